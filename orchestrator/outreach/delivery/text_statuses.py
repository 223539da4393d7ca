"""TextStatusService: tells a customer of a code that did not arrive, and the outbox of a text."""

from dataclasses import dataclass
from datetime import timedelta
from uuid import UUID

from sqlalchemy import select

from coverline.application.v1.outreach_outbox_pb2 import RecordTextStatusRequest
from coverline.identity.v1.phones_pb2 import TextStatus
from coverline.orchestrator.v1 import texts_pb2 as pb
from coverline.orchestrator.v1.orchestrator_pb2 import ROLE_SYSTEM, Event, Message
from orchestrator.clients import ANY_TENANT, Clients, system
from orchestrator.sessions.inputs import InputService
from orchestrator.tables import rate_limits, sessions
from servicekit.db.rate_limit import Limit
from servicekit.errors import not_found
from servicekit.rpc.admission import PublicCaller
from servicekit.rpc.server import public_rpc

_ONCE = Limit(rate_limits, 1, timedelta(days=1))  # For each code.


@dataclass(frozen=True, slots=True)
class TextStatusHandlers:
    clients: Clients
    inputs: InputService

    @public_rpc
    async def ReceiveTextStatus(
        self, request: pb.ReceiveTextStatusRequest, _caller: PublicCaller
    ) -> None:
        clients = self.clients
        status = await clients.call(clients.phones.ReadTextStatus, request.callback, ANY_TENANT)
        if status.message_id:
            last = RecordTextStatusRequest(
                message_id=status.message_id,
                delivered=status.delivered,
                provider_code=status.provider_code,
            )
            await clients.call(
                clients.outbox.RecordTextStatus, last, system(UUID(status.tenant_id))
            )
        elif status.challenge_id and not status.delivered:
            await self._tell_of_code(status)

    async def _tell_of_code(self, status: TextStatus) -> None:
        inputs, caller, now = self.inputs, system(UUID(status.tenant_id)), self.inputs.clock()
        theirs = select(sessions.c.id).where(sessions.c.party_id == UUID(status.party_id))
        async with inputs.engine.autocommit() as db:
            if (session_id := await db.scalar(theirs)) is None:
                raise not_found("session")
        await inputs.wait_until_idle(
            caller, session_id
        )  # The turn that sent it may not have ended.
        async with inputs.engine.begin() as db:
            session = await inputs.store.get_for(db, caller, session_id, lock=True)
            is_awaited = session.question and session.question.waiting_for == "OTP_CODE"
            if is_awaited and not await _ONCE.spend(db, UUID(status.challenge_id).bytes, now):
                text = session.words("way_back.code_undelivered")
                said = Event(message_appended=Message(role=ROLE_SYSTEM, text=text, notice=True))
                await inputs.store.save(db, session, session.but(update_time=now), [said])
