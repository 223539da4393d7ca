"""What every action of outreach works with."""

from dataclasses import dataclass
from uuid import UUID

from sqlalchemy.ext.asyncio import AsyncConnection

from application_svc.outreach.model.drafts import DraftApproval
from application_svc.outreach.model.leads import Lead
from application_svc.outreach.model.messages import Message, MessageThread
from application_svc.outreach.rules import message_status
from application_svc.outreach.store.leads import LeadStore
from application_svc.outreach.store.messages import MessageStore
from application_svc.outreach.store.runs import RunStore
from application_svc.outreach.store.whatsapp import ChatStore
from servicekit.audit.log import Audit
from servicekit.auth.tokens import Caller
from servicekit.clock import Clock
from servicekit.db.engine import Engine
from servicekit.db.idempotency import IdempotencyStore


@dataclass(frozen=True, slots=True)
class OutreachContext:
    engine: Engine
    leads: LeadStore
    runs: RunStore
    messages: MessageStore
    chats: ChatStore
    idempotency: IdempotencyStore
    audit: Audit
    clock: Clock

    async def lock_approval(
        self, db: AsyncConnection, caller: Caller, approval_id: UUID
    ) -> tuple[Lead, DraftApproval]:
        found = await self.runs.approval(db, caller.tenant_id, approval_id)
        lead = await self.leads.lock(db, caller.tenant_id, found.lead_id)
        return lead, await self.runs.approval(db, caller.tenant_id, approval_id)

    async def lock_message(self, db: AsyncConnection, caller: Caller, message_id: UUID) -> Message:
        """A follow-up is locked by its lead, since it bears on the lead's other messages."""
        found = await self.messages.get(db, caller.tenant_id, message_id)
        if found.lead_id:
            await self.leads.lock(db, caller.tenant_id, found.lead_id)
        return await self.messages.get(db, caller.tenant_id, message_id, lock=not found.lead_id)

    async def save_messages(
        self, db: AsyncConnection, caller: Caller, *given: Message
    ) -> MessageThread:
        """Saves and returns locked messages, and stops or schedules their lead's others."""
        if (lead_id := given[0].lead_id) is None:
            await self._put(db, caller, given)
            return given
        before = {m.message_id: m for m in await self.messages.thread(db, lead_id)}
        latest = before | {m.message_id: m for m in given}
        after = {
            m.message_id: m for m in message_status.settled(tuple(latest.values()), self.clock())
        }
        changed = tuple(m for message_id, m in after.items() if m != before.get(message_id))
        await self._put(db, caller, changed)
        return tuple(after[m.message_id] for m in given)

    async def _put(self, db: AsyncConnection, caller: Caller, changed: MessageThread) -> None:
        await self.messages.put(db, caller.tenant_id, changed)
        for m in changed:
            detail = m.model_dump(mode="json", include={"approval_id", "reason", "attempts"})
            await self.audit.record(
                db, caller, f"outbox.{m.status.lower()}", m.message_id, **detail
            )
