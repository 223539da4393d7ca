"""gRPC clients for the services behind the gateway. A caller's token is passed on as it is."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager
from typing import Annotated, Any, TypeVar

import grpc
from fastapi import Depends, Request
from grpc_health.v1 import health_pb2, health_pb2_grpc
from pydantic import BaseModel

from coverline.application.v1.approvals_pb2_grpc import ApprovalServiceStub
from coverline.application.v1.archive_pb2 import SaleSummary
from coverline.application.v1.archive_pb2_grpc import ArchiveServiceStub
from coverline.application.v1.outreach_outbox_pb2_grpc import OutboxServiceStub
from coverline.application.v1.outreach_pb2_grpc import OutreachServiceStub
from coverline.catalog.v1.catalog_pb2_grpc import CatalogServiceStub
from coverline.catalog.v1.publishing_pb2_grpc import PublishingServiceStub
from coverline.identity.v1.account_pb2_grpc import AccountServiceStub
from coverline.identity.v1.api_keys_pb2_grpc import ApiKeyServiceStub
from coverline.identity.v1.brands_pb2_grpc import BrandServiceStub
from coverline.identity.v1.contacts_pb2_grpc import ContactServiceStub
from coverline.identity.v1.identity_pb2_grpc import IdentityServiceStub
from coverline.identity.v1.partners_pb2_grpc import PartnerServiceStub
from coverline.identity.v1.people_pb2_grpc import PersonServiceStub
from coverline.identity.v1.second_factors_pb2_grpc import SecondFactorServiceStub
from coverline.identity.v1.sign_in_pb2_grpc import SignInServiceStub
from coverline.identity.v1.staff_pb2_grpc import StaffServiceStub
from coverline.orchestrator.v1 import orchestrator_pb2 as pb
from coverline.orchestrator.v1.delivery_pb2_grpc import DeliveryServiceStub
from coverline.orchestrator.v1.desk_pb2_grpc import DeskServiceStub
from coverline.orchestrator.v1.leads_pb2_grpc import LeadServiceStub
from coverline.orchestrator.v1.lifecycle_pb2_grpc import LifecycleServiceStub
from coverline.orchestrator.v1.models_pb2_grpc import ModelServiceStub
from coverline.orchestrator.v1.orchestrator_pb2_grpc import SessionServiceStub
from coverline.orchestrator.v1.privacy_pb2_grpc import PrivacyServiceStub
from coverline.orchestrator.v1.runs_pb2_grpc import RunServiceStub
from coverline.orchestrator.v1.webhooks_pb2_grpc import WebhookServiceStub
from gateway.middleware.client_address import ClientAddress
from gateway.schemas.models import Decoded, decoded
from servicekit.errors import ServiceError, overloaded, unavailable
from servicekit.rpc.client import Stream, call
from servicekit.rpc.convert import encode
from servicekit.rpc.health import DATABASE
from servicekit.rpc.pagination import MAX_PAGE_SIZE
from servicekit.settings import MAX_STREAMS

log = logging.getLogger(__name__)

Stub = TypeVar("Stub")
RequestT = TypeVar("RequestT")
Item = TypeVar("Item")

# The orchestrator waits up to 10 s for a turn, and then reads the view.
TURN_SECONDS = 20
# A client that is still there reconnects and carries on from its last event.
_STREAM_SECONDS = 3_600
_PROBE_SECONDS = 1.5  # A service gives its database one.


class Clients:
    def __init__(
        self, channels: Mapping[str, grpc.aio.Channel], max_streams: int = MAX_STREAMS
    ) -> None:
        self.channels = channels
        self._stubs: dict[tuple[object, str | None], Any] = {}
        self._streams: set[Stream[Any]] = set()
        self._max_streams = max_streams
        self._is_closed = False

        self.approvals = self.stub(ApprovalServiceStub)
        self.archive = self.stub(ArchiveServiceStub)
        self.outbox = self.stub(OutboxServiceStub)
        self.outreach = self.stub(OutreachServiceStub)
        self.catalog = self.stub(CatalogServiceStub)
        self.publishing = self.stub(PublishingServiceStub)
        self.account = self.stub(AccountServiceStub)
        self.api_keys = self.stub(ApiKeyServiceStub)
        self.brands = self.stub(BrandServiceStub)
        self.partners = self.stub(PartnerServiceStub)
        self.contacts = self.stub(ContactServiceStub)
        self.identity = self.stub(IdentityServiceStub)
        self.people = self.stub(PersonServiceStub)
        self.second_factors = self.stub(SecondFactorServiceStub)
        self.sign_in = self.stub(SignInServiceStub)
        self.staff = self.stub(StaffServiceStub)
        self.delivery = self.stub(DeliveryServiceStub)
        self.desk = self.stub(DeskServiceStub)
        self.leads = self.stub(LeadServiceStub)
        self.lifecycle = self.stub(LifecycleServiceStub)
        self.models = self.stub(ModelServiceStub)
        self.sessions = self.stub(SessionServiceStub)
        self.privacy = self.stub(PrivacyServiceStub)
        self.runs = self.stub(RunServiceStub)
        self.webhooks = self.stub(WebhookServiceStub)

    def stub(self, kind: Callable[[grpc.aio.Channel], Stub], service: str | None = None) -> Stub:
        """A cached stub, on the service that its package names. Give `service` for a shared one."""
        if (kind, service) not in self._stubs:
            channel = self.channels[service or kind.__module__.split(".")[1]]
            self._stubs[kind, service] = kind(channel)
        stub: Stub = self._stubs[kind, service]
        return stub

    async def start(
        self, request: pb.CreateSessionRequest, client_address: ClientAddress, token: str | None
    ) -> pb.IssuedLink:
        create = self.sessions.CreateSession
        return await call(
            create, request, token, deadline=TURN_SECONDS, metadata=client_address.metadata
        )

    async def resolve_link(self, token: str) -> Decoded:
        return decoded(await call(self.sessions.ResolveLink, pb.ResolveLinkRequest(), token))

    async def view(self, session_id: str, token: str | None, messages: int = 0) -> Decoded:
        """A session's view, with at most `messages` of its latest messages."""
        request = pb.GetSessionRequest(session_id=session_id, message_limit=messages)
        return decoded(await call(self.sessions.GetSession, request, token))

    async def transcript(
        self, session_id: str, after: int, token: str | None, before: int = 0
    ) -> pb.ListTranscriptResponse:
        request = pb.ListTranscriptRequest(
            session_id=session_id,
            after_sequence=after,
            before_sequence=before,
            page_size=MAX_PAGE_SIZE,
        )
        return await call(self.sessions.ListTranscript, request, token)

    async def submit(
        self,
        session_id: str,
        answer: BaseModel,
        token: str | None,
        request_id: str | None,
        error_locale: str | None = None,
    ) -> None:
        about = {"session_id": session_id, "request_id": request_id, "error_locale": error_locale}
        request = encode(pb.SubmitInputRequest, answer, message_limit=0, **about)
        await call(self.sessions.SubmitInput, request, token, deadline=TURN_SECONDS)

    async def send(
        self, session_id: str, text: str, token: str | None, request_id: str | None
    ) -> None:
        request = encode(
            pb.SendMessageRequest, session_id=session_id, request_id=request_id, text=text
        )
        await call(self.sessions.SendMessage, request, token)

    async def withdraw(self, session_id: str, token: str, request_id: str | None) -> None:
        request = encode(
            pb.RequestWithdrawalRequest,
            session_id=session_id,
            request_id=request_id,
            message_limit=0,
        )
        await call(self.sessions.RequestWithdrawal, request, token, deadline=TURN_SECONDS)

    async def resume(
        self, session_id: str, token: str, request_id: str | None = None, *, reopen: bool = False
    ) -> None:
        request = encode(
            pb.ResumeSessionRequest,
            session_id=session_id,
            request_id=request_id,
            reopen=reopen,
            message_limit=0,
        )
        await call(self.sessions.ResumeSession, request, token, deadline=TURN_SECONDS)

    async def summary(self, session_id: str, token: str) -> SaleSummary:
        request = pb.GetSaleSummaryRequest(session_id=session_id)
        return await call(self.sessions.GetSaleSummary, request, token)

    @asynccontextmanager
    async def events(
        self, session_id: str, after: int, token: str | None
    ) -> AsyncIterator[AsyncIterator[pb.Event]]:
        """A session's events. Entering raises any error, while a status can still be sent."""
        await self.view(session_id, token)
        request = pb.StreamEventsRequest(session_id=session_id, after_sequence=after)
        async with self.stream(self.sessions.StreamEvents, request, token) as events:
            yield events

    @asynccontextmanager
    async def stream(
        self,
        method: "grpc.aio.UnaryStreamMultiCallable[RequestT, Item]",
        request: RequestT,
        token: str | None,
        *,
        wait: bool = False,
    ) -> AsyncIterator[AsyncIterator[Item]]:
        """Opens a stream. Entering raises any error. After that, an error just ends it.

        With `wait`, it is open only once it has sent an item. Leaving ends the stream.
        """
        if self._is_closed:
            raise unavailable("STOPPING", "This replica is stopping. Call again.")
        if len(self._streams) >= self._max_streams:
            raise overloaded()
        items = Stream(method, request, token, deadline=_STREAM_SECONDS)
        self._streams.add(items)
        try:
            await items.admitted()
            yield _until_cut_off(await anext(items, None) if wait else None, items)
        finally:
            self._streams.remove(items)
            items.close()

    def close_streams(self) -> None:
        """Ends every event stream. None would end by itself, and shutdown waits for responses."""
        self._is_closed = True
        for stream in self._streams:
            stream.close()

    async def unready(self) -> list[str]:
        """The services that are not serving, or cannot use their database."""
        serving = await asyncio.gather(*map(_is_serving, self.channels.values()))
        return [name for name, ready in zip(self.channels, serving, strict=True) if not ready]


async def _until_cut_off(first: Item | None, rest: AsyncIterator[Item]) -> AsyncIterator[Item]:
    if first is not None:
        yield first
    try:
        async for item in rest:
            yield item
    except ServiceError as error:
        log.info("event stream ended", extra={"reason": error.reason})


async def _is_serving(channel: grpc.aio.Channel) -> bool:
    check = health_pb2_grpc.HealthStub(channel).Check  # type: ignore[attr-defined]
    request = health_pb2.HealthCheckRequest(service=DATABASE)
    try:
        health = await call(check, request, None, deadline=_PROBE_SECONDS)
    except ServiceError:
        return False
    return bool(health.status == health_pb2.HealthCheckResponse.SERVING)


async def _clients(request: Request) -> Clients:
    clients: Clients = request.app.state.clients
    return clients


ClientsDep = Annotated[Clients, Depends(_clients)]
