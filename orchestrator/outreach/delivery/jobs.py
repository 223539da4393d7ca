"""Finds the messages that are due, and makes one attempt at each.

The outbox is the schedule, for first attempts, retries and follow-ups alike. A job only spreads
the work over the replicas, so one that is lost or repeated does no harm.
"""

import asyncio
from dataclasses import dataclass
from datetime import UTC
from uuid import UUID, uuid4

from google.protobuf.timestamp_pb2 import Timestamp

from coverline.application.v1 import outreach_outbox_pb2 as pb
from coverline.identity.v1 import contacts_pb2
from orchestrator.clients import ANY_TENANT, Clients, system
from orchestrator.outreach.retired_products import OffSale
from orchestrator.runtime import jobs
from orchestrator.sessions.links import Links
from servicekit.auth.tokens import Caller
from servicekit.clock import Clock
from servicekit.db.engine import Engine
from servicekit.rpc.convert import encode, enum_name

_BATCH = 200
_QUIET_SECONDS = 1  # An extra pause when nothing is due, since polling is costly when idle.
_DELIVER_DEADLINE_SECONDS = 60


class DeliverMessage(jobs.Job):
    name = "DeliverMessage"

    tenant_id: UUID
    message_id: UUID


@dataclass(frozen=True, slots=True)
class OutboxDispatcher:
    engine: Engine
    clients: Clients
    links: Links
    off_sale: OffSale
    public_url: str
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
        if not message.HasField("due_time") or message.due_time.ToDatetime(UTC) > self.clock():
            return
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
            await self._deliver(caller, message, authorization)
        else:
            until = authorization.not_before if authorization.HasField("not_before") else None
            await self._withhold(caller, message, enum_name(authorization, "verdict"), until)

    async def _deliver(
        self, caller: Caller, message: pb.OutboundMessage, authorization: contacts_pb2.Authorization
    ) -> None:
        clients, base = self.clients, self.public_url.rstrip("/")
        link = f"{base}/?lang={message.locale}"
        if message.session_id and (token := await self.links.for_mailing(UUID(message.session_id))):
            link = f"{base}/s/{token}?lang={message.locale}"
        request = pb.DeliverRequest(
            request_id=str(uuid4()),
            message_id=message.message_id,
            address=authorization.address,
            name=authorization.full_name,
            link=link,
            unsubscribe_link=f"{base}/unsubscribe/{authorization.unsubscribe_token}",
            other_party_ids=await self._sharing_an_address(caller, message.party_id),
        )
        deadline = _DELIVER_DEADLINE_SECONDS
        await clients.call(clients.outbox.Deliver, request, caller, deadline=deadline)

    async def _sharing_an_address(self, caller: Caller, party_id: str) -> set[str]:
        """The parties with this one's email or phone: the same person's other sessions."""
        call, contacts = self.clients.call, self.clients.contacts
        this = contacts_pb2.BatchGetContactsRequest(party_ids=[party_id])
        parties: set[str] = set()
        for contact in (await call(contacts.BatchGetContacts, this, caller)).contacts:
            for address in filter(None, (contact.email, contact.phone)):
                wanted = contacts_pb2.FindContactsRequest(address=address)
                found = await call(contacts.FindContacts, wanted, caller)
                parties.update(other.party_id for other in found.contacts)
        return parties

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
