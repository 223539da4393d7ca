"""Finds the messages that are due, and makes one attempt at each.

The outbox is the schedule, for first attempts, retries and follow-ups alike. A job only spreads
the work over the replicas, so one that is lost or repeated does no harm.
"""

import asyncio
import logging
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC
from uuid import UUID, uuid4

from google.protobuf.timestamp_pb2 import Timestamp

from coverline.application.v1 import outreach_outbox_pb2 as pb
from coverline.identity.v1 import contacts_pb2
from coverline.identity.v1.identity_pb2 import GetPartyRequest
from coverline.identity.v1.phones_pb2 import SendTextRequest
from orchestrator.brand_cache import BrandCache
from orchestrator.clients import ANY_TENANT, Clients, system
from orchestrator.graphs.followup.draft_writer import LINK
from orchestrator.outreach.delivery.hindrances import sharing_an_address
from orchestrator.outreach.retired_products import OffSale
from orchestrator.runtime import jobs
from orchestrator.sessions.links import Links, link_url
from servicekit.auth.tokens import Caller
from servicekit.clock import Clock
from servicekit.db.engine import Engine
from servicekit.errors import ServiceError
from servicekit.rpc.convert import encode, enum_name
from servicekit.types.brand import Brand

log = logging.getLogger(__name__)

_BATCH = 200
_QUIET_SECONDS = 1  # An extra pause when nothing is due, since polling is costly when idle.
_DELIVER_DEADLINE_SECONDS = 60


class DeliverMessage(jobs.Job):
    name = "DeliverMessage"

    tenant_id: UUID
    message_id: UUID


async def sending_brand(brands: BrandCache, caller: Caller) -> Brand | None:
    """What a message needs of the brand that the tenant has set, if it has."""
    brand = await brands.chosen_by(caller.tenant_id)
    return brand and brand.but(logo=b"")


@dataclass(frozen=True, slots=True)
class OutboxDispatcher:
    engine: Engine
    clients: Clients
    links: Links
    off_sale: OffSale
    brands: BrandCache
    clock: Clock

    async def queue_due(self) -> None:
        clients, request = self.clients, pb.ListDueMessagesRequest(page_size=_BATCH)
        due = await clients.call(clients.outbox.ListDueMessages, request, ANY_TENANT)
        if not due.messages:
            await asyncio.sleep(_QUIET_SECONDS)
            return
        async with self.engine.begin() as db:
            # In one order, or two replicas could each wait for a key that the other holds.
            for each in sorted(due.messages, key=lambda each: each.message_id):
                job = DeliverMessage(tenant_id=each.tenant_id, message_id=each.message_id)
                await jobs.enqueue(db, job.tenant_id, job, key=f"message/{job.message_id}")

    async def attempt(self, job: DeliverMessage) -> None:
        clients, caller = self.clients, system(job.tenant_id)
        this = pb.GetMessageRequest(message_id=str(job.message_id))
        message = await clients.call(clients.outbox.GetMessage, this, caller)
        if not self._is_due(message):
            return
        if message.notice:
            await self._attempt_notices(caller, [message])
        else:
            await self._attempt_follow_up(caller, message)

    async def send_notices(self, tenant_id: UUID, messages: Iterable[pb.OutboundMessage]) -> None:
        """A first attempt at one person's new notices, which saves a job for each of them."""
        if due := [message for message in messages if self._is_due(message)]:
            try:
                await self._attempt_notices(system(tenant_id), due)
            except ServiceError as error:  # They are still due, and so are tried again.
                log.warning("notices left to the outbox", exc_info=error)

    def _is_due(self, message: pb.OutboundMessage) -> bool:
        return message.HasField("due_time") and message.due_time.ToDatetime(UTC) <= self.clock()

    async def _attempt_notices(self, caller: Caller, messages: list[pb.OutboundMessage]) -> None:
        """A notice is no marketing, so no consent, opt-out or quiet hour holds it back."""
        clients, whose = self.clients, GetPartyRequest(party_id=messages[0].party_id)
        # Before a text too: if identity is down, the attempt must not begin and end in doubt.
        details = (await clients.call(clients.identity.GetParty, whose, caller)).details
        for message in messages:
            if enum_name(message, "channel") == "SMS":
                await self._text(caller, message)
            else:
                await self._deliver(caller, message, address=details.email, name=details.full_name)

    async def _text(self, caller: Caller, message: pb.OutboundMessage) -> None:
        call, outbox = self.clients.call, self.clients.outbox
        text = SendTextRequest(
            party_id=message.party_id,
            message_id=message.message_id,
            locale=message.locale,
            text=message.body.replace(LINK, await self._link(caller, message, locked=False)),
        )
        attempt = {"request_id": uuid4(), "message_id": message.message_id}
        begun = await call(outbox.BeginText, encode(pb.BeginTextRequest, **attempt), caller)
        if not begun.may_send:
            return
        try:
            outcome = enum_name(await call(self.clients.phones.SendText, text, caller), "outcome")
        except ServiceError:
            outcome = "IN_DOUBT"
        ended = encode(pb.EndTextRequest, **attempt, reason=None if outcome == "SENT" else outcome)
        await call(outbox.EndText, ended, caller)

    async def _attempt_follow_up(self, caller: Caller, message: pb.OutboundMessage) -> None:
        clients = self.clients
        if await self.off_sale.affects(caller, message.market, message.session_id):
            await self._withhold(caller, message, "OFF_SALE")
            return
        authorize = encode(
            contacts_pb2.AuthorizeContactRequest,
            party_id=message.party_id,
            channel=enum_name(message, "channel"),
            locale=message.locale,
        )
        authorization = await clients.call(clients.contacts.AuthorizeContact, authorize, caller)
        if authorization.verdict == contacts_pb2.CONTACT_VERDICT_ALLOWED:
            base = await self.brands.site_of(caller.tenant_id)
            await self._deliver(
                caller,
                message,
                address=authorization.address,
                name=authorization.full_name,
                unsubscribe_link=f"{base}/unsubscribe/{authorization.unsubscribe_token}",
                other_party_ids=await sharing_an_address(clients, caller, message.party_id),
            )
        else:
            until = authorization.not_before if authorization.HasField("not_before") else None
            await self._withhold(caller, message, enum_name(authorization, "verdict"), until)

    async def _deliver(self, caller: Caller, message: pb.OutboundMessage, **to: object) -> None:
        request = encode(
            pb.DeliverRequest,
            **to,
            request_id=uuid4(),
            message_id=message.message_id,
            link=await self._link(caller, message, locked=True),
            brand=await sending_brand(self.brands, caller),
        )
        deadline = _DELIVER_DEADLINE_SECONDS
        await self.clients.call(self.clients.outbox.Deliver, request, caller, deadline=deadline)

    async def _link(self, caller: Caller, message: pb.OutboundMessage, *, locked: bool) -> str:
        """To the message's session, or to the start page if there is none to go back to."""
        session_id, site = message.session_id, await self.brands.site_of(caller.tenant_id)
        token = session_id and await self.links.for_sending(UUID(session_id), locked=locked)
        url = link_url(site, token)
        return f"{url}?lang={message.locale}" if locked or not token else url

    async def _withhold(
        self,
        caller: Caller,
        message: pb.OutboundMessage,
        reason: str,
        until: Timestamp | None = None,
    ) -> None:
        request = encode(
            pb.WithholdMessageRequest,
            request_id=uuid4(),
            message_id=message.message_id,
            reason=reason,
            not_before=until,
        )
        await self.clients.call(self.clients.outbox.WithholdMessage, request, caller)
