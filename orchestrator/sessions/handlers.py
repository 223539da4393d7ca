"""Translates gRPC calls into work on sessions, and says who may ask for what."""

from collections.abc import AsyncGenerator
from dataclasses import dataclass
from typing import Any

from coverline.application.v1.archive_pb2 import SaleSummary
from coverline.orchestrator.v1 import orchestrator_pb2 as pb
from orchestrator.sessions.actions import SessionActions
from orchestrator.sessions.create import SessionCreator
from orchestrator.sessions.link_codes import LinkCodes
from orchestrator.sessions.partner_view import for_partner
from orchestrator.sessions.queue import Queue
from orchestrator.sessions.turn_runner import FinishedTurn, TurnRunner
from orchestrator.sessions.views import Views
from servicekit.auth.policies import (
    agents,
    anyone,
    customers,
    either,
    participants,
    partners,
    staff,
)
from servicekit.auth.tokens import Caller
from servicekit.errors import denied, invalid
from servicekit.i18n.translator import LOCALES, translator_for
from servicekit.rpc.admission import PublicCaller
from servicekit.rpc.convert import encode
from servicekit.rpc.pagination import MAX_PAGE_SIZE
from servicekit.rpc.server import public_rpc, rpc
from servicekit.types.ids import parse_id


@dataclass(frozen=True, slots=True)
class SessionHandlers:
    creator: SessionCreator
    actions: SessionActions
    link_codes: LinkCodes
    views: Views
    queue: Queue
    runner: TurnRunner

    @public_rpc
    async def CreateSession(
        self, request: pb.CreateSessionRequest, visitor: PublicCaller
    ) -> pb.IssuedLink:
        if visitor.caller and not either(agents, partners)(visitor.caller):
            raise denied("NOT_ALLOWED", "This token cannot start a session.")
        with self.runner.room(is_start=True):
            return await self.creator.start(visitor, request)

    @public_rpc
    async def GetStorefront(
        self, request: pb.GetStorefrontRequest, visitor: PublicCaller
    ) -> pb.Storefront:
        if (locale := request.locale.lower() or "en") not in LOCALES:
            raise invalid("locale", f"Must be one of {', '.join(LOCALES)}.")
        return await self.creator.storefront.on_sale(visitor, translator_for(locale))

    @rpc(customers)
    async def ResolveLink(self, _: pb.ResolveLinkRequest, caller: Caller) -> pb.Link:
        return encode(pb.Link, session_id=caller.session_id, expire_time=caller.expires_at)

    @public_rpc
    async def SendUnlockCode(
        self, request: pb.SendUnlockCodeRequest, visitor: PublicCaller
    ) -> None:
        await self.link_codes.send_code(visitor, request.token)

    @public_rpc
    async def UnlockLink(self, request: pb.UnlockLinkRequest, _: PublicCaller) -> pb.IssuedLink:
        return await self.link_codes.unlock(request.token, request.code)

    @rpc(customers)
    async def ResumeSession(
        self, request: pb.ResumeSessionRequest, caller: Caller
    ) -> pb.SessionView:
        limit = _take_message_limit(request)
        with self.runner.room():
            finished = await self.actions.resume(caller, request)
        return await self._view(caller, request.session_id, finished, limit)

    @rpc(either(anyone, partners))
    async def GetSession(self, request: pb.GetSessionRequest, caller: Caller) -> pb.SessionView:
        if partners(caller):
            return for_partner(await self._view(caller, request.session_id, None, 0))
        return await self._view(caller, request.session_id, None, _take_message_limit(request))

    @rpc(anyone)
    async def ListTranscript(
        self, request: pb.ListTranscriptRequest, caller: Caller
    ) -> pb.ListTranscriptResponse:
        return await self.views.transcript(caller, request)

    @rpc(staff)
    async def ListSessions(
        self, request: pb.ListSessionsRequest, caller: Caller
    ) -> pb.ListSessionsResponse:
        return await self.queue.page(caller, request)

    @rpc(participants)
    async def SubmitInput(self, request: pb.SubmitInputRequest, caller: Caller) -> pb.SessionView:
        limit = _take_message_limit(request)
        with self.runner.room():
            finished = await self.actions.submit(caller, request)
        return await self._view(caller, request.session_id, finished, limit)

    @rpc(participants)
    async def SendMessage(self, request: pb.SendMessageRequest, caller: Caller) -> pb.Message:
        return await self.actions.send(caller, request)

    @rpc(participants)
    async def RequestWithdrawal(
        self, request: pb.RequestWithdrawalRequest, caller: Caller
    ) -> pb.SessionView:
        limit = _take_message_limit(request)
        with self.runner.room():
            finished = await self.actions.withdraw(caller, request)
        return await self._view(caller, request.session_id, finished, limit)

    @rpc(anyone)
    async def GetSaleSummary(
        self, request: pb.GetSaleSummaryRequest, caller: Caller
    ) -> SaleSummary:
        return await self.views.summary(caller, request)

    @rpc(anyone)
    def StreamEvents(
        self, request: pb.StreamEventsRequest, caller: Caller
    ) -> AsyncGenerator[pb.Event, None]:
        session_id = parse_id(request.session_id, "session")
        return self.views.stream(caller, session_id, request.after_sequence)

    async def _view(
        self,
        caller: Caller,
        session_id: str,
        finished: FinishedTurn | None,
        message_limit: int | None,
    ) -> pb.SessionView:
        return await self.views.view(
            caller, parse_id(session_id, "session"), finished, message_limit
        )


def _take_message_limit(request: Any) -> int | None:
    """Removes it from the request: a repeat that asks for fewer messages is still a repeat."""
    if not request.HasField("message_limit"):
        return None
    limit: int = request.message_limit
    if not 0 <= limit <= MAX_PAGE_SIZE:
        raise invalid("message_limit", f"Must be from 0 to {MAX_PAGE_SIZE}.")
    request.ClearField("message_limit")
    return limit
