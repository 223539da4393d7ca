"""The outbox: queuing, withholding, stopping, requeuing and listing messages."""

from dataclasses import dataclass
from uuid import UUID

from sqlalchemy.ext.asyncio import AsyncConnection

from application_svc.outreach import requests
from application_svc.outreach.actions.context import OutreachContext
from application_svc.outreach.model.messages import Message, MessageThread, Reason, Status
from application_svc.outreach.rules import message_status
from application_svc.outreach.store.messages import MessageKey
from application_svc.pagination import Page
from servicekit.auth.tokens import Caller
from servicekit.types.record import Record


class Queued(Record):
    messages: MessageThread


@dataclass(frozen=True, slots=True)
class Outbox:
    context: OutreachContext

    async def queue(self, caller: Caller, request: requests.QueueMessages) -> Queued:
        context = self.context

        async def write(db: AsyncConnection) -> Queued:
            lead, approval = await context.lock_approval(db, caller, request.approval_id)
            thread = await context.messages.thread(db, lead.lead_id)
            if made := [m for m in thread if m.approval_id == approval.approval_id]:
                return Queued(messages=made)
            new = message_status.queue(approval, lead, context.clock())
            return Queued(messages=await context.save_messages(db, caller, *new))

        return await context.idempotency.once(caller, request, Queued, write)

    async def queue_notice(self, caller: Caller, request: requests.QueueNotice) -> Queued:
        context, new = self.context, message_status.queue_notice(request, self.context.clock())
        async with context.engine.begin() as db:
            await context.messages.lock_case(db, caller, request.case_id)
            ids = {m.message_id for m in new}
            earlier = await context.messages.notices(db, request.case_id)
            made = [m for m in earlier if m.message_id in ids]
            return Queued(messages=made or await context.save_messages(db, caller, *new))

    async def withhold(self, caller: Caller, request: requests.WithholdMessage) -> Message:
        context, reason, now = self.context, Reason(request.reason), self.context.clock()

        async def write(db: AsyncConnection) -> Message:
            message = await context.lock_message(db, caller, request.message_id)
            if not message_status.is_due(message, now):
                return message
            if message.status is Status.SENDING:
                message = message_status.dead(message, Reason.IN_DOUBT, now)
            elif request.not_before:
                message = message_status.postponed(message, reason, request.not_before)
            else:
                message = message_status.stopped(message, reason, now)
            return (await context.save_messages(db, caller, message))[0]

        return await context.idempotency.once(caller, request, Message, write)

    async def stop(self, caller: Caller, request: requests.StopMessages) -> None:
        context, tenant_id, now = self.context, caller.tenant_id, self.context.clock()

        def waiting(thread: MessageThread) -> list[Message]:
            return [m for m in thread if (m.status, m.channel) == (Status.QUEUED, request.channel)]

        async with context.engine.begin() as db:
            theirs = await context.messages.to_parties(db, tenant_id, request.party_ids)
            lead_ids = {m.lead_id for m in waiting(theirs) if m.lead_id}
            for lead in await context.leads.lock_many(db, tenant_id, lead_ids):
                if still := waiting(await context.messages.thread(db, lead.lead_id)):
                    stopped = (
                        message_status.stopped(m, Reason(request.reason), now) for m in still
                    )
                    await context.save_messages(db, caller, *stopped)

    async def requeue(self, caller: Caller, request: requests.RequeueMessage) -> Message:
        context = self.context

        async def write(db: AsyncConnection) -> Message:
            message = await context.lock_message(db, caller, request.message_id)
            message = message_status.requeued(message, context.clock())
            return (await context.save_messages(db, caller, message))[0]

        return await context.idempotency.once(caller, request, Message, write)

    async def dismiss(self, caller: Caller, message_id: UUID) -> Message:
        context = self.context
        async with context.engine.begin() as db:
            before = await context.lock_message(db, caller, message_id)
            if (message := message_status.dismissed(before, context.clock())) != before:
                await context.save_messages(db, caller, message)
        return message

    async def due(self, size: int) -> list[MessageKey]:
        async with self.context.engine.autocommit() as db:
            return await self.context.messages.due(db, self.context.clock(), size)

    async def get(self, caller: Caller, message_id: UUID) -> Message:
        async with self.context.engine.autocommit() as db:
            return await self.context.messages.get(db, caller.tenant_id, message_id)

    async def page(self, caller: Caller, request: requests.ListMessages) -> Page[Message]:
        async with self.context.engine.autocommit() as db:
            return await self.context.messages.page(db, caller.tenant_id, request)
