"""Filling the outbox, reading it, and all that can hold a message back or let it go again."""

from dataclasses import dataclass
from uuid import UUID

from sqlalchemy.ext.asyncio import AsyncConnection

from application_svc.outreach import requests
from application_svc.outreach.actions.context import Books
from application_svc.outreach.model.messages import Message, Reason, Status, Thread
from application_svc.outreach.pagination import Cursor, Page
from application_svc.outreach.rules import message_status
from application_svc.outreach.store.messages import Owned
from servicekit.auth.tokens import Caller
from servicekit.types.record import Record


class Queued(Record):
    messages: Thread


@dataclass(frozen=True, slots=True)
class Outbox:
    books: Books

    async def queue(self, caller: Caller, request: requests.QueueMessages) -> Queued:
        books = self.books

        async def write(db: AsyncConnection) -> Queued:
            lead, approval = await books.lock_approval(db, caller, request.approval_id)
            thread = await books.messages.thread(db, lead.lead_id)
            if made := [m for m in thread if m.approval_id == approval.approval_id]:
                return Queued(messages=made)
            new = message_status.queue(approval, lead, books.clock())
            return Queued(messages=await books.save_messages(db, caller, *new))

        return await books.ledger.once(caller, request, Queued, write)

    async def withhold(self, caller: Caller, request: requests.WithholdMessage) -> Message:
        books, reason, now = self.books, Reason(request.reason), self.books.clock()

        async def write(db: AsyncConnection) -> Message:
            _, message = await books.lock_message(db, caller, request.message_id)
            if not message_status.is_due(message, now):
                return message
            if message.status is Status.SENDING:
                message = message_status.dead(message, Reason.IN_DOUBT, now)
            elif request.not_before:
                message = message_status.postponed(message, reason, request.not_before)
            else:
                message = message_status.stopped(message, reason, now)
            return (await books.save_messages(db, caller, message))[0]

        return await books.ledger.once(caller, request, Message, write)

    async def stop(self, caller: Caller, request: requests.StopMessages) -> None:
        books, tenant_id, now = self.books, caller.tenant_id, self.books.clock()

        def waiting(thread: Thread) -> list[Message]:
            return [m for m in thread if (m.status, m.channel) == (Status.QUEUED, request.channel)]

        async with books.engine.begin() as db:
            theirs = await books.messages.to_parties(db, tenant_id, request.party_ids)
            for lead in await books.leads.some(db, tenant_id, {m.lead_id for m in waiting(theirs)}):
                if still := waiting(await books.messages.thread(db, lead.lead_id)):
                    stopped = (
                        message_status.stopped(m, Reason(request.reason), now) for m in still
                    )
                    await books.save_messages(db, caller, *stopped)

    async def requeue(self, caller: Caller, request: requests.RequeueMessage) -> Message:
        books = self.books

        async def write(db: AsyncConnection) -> Message:
            _, message = await books.lock_message(db, caller, request.message_id)
            message = message_status.requeued(message, books.clock())
            return (await books.save_messages(db, caller, message))[0]

        return await books.ledger.once(caller, request, Message, write)

    async def due(self, size: int) -> list[Owned]:
        async with self.books.engine.autocommit() as db:
            return await self.books.messages.due(db, self.books.clock(), size)

    async def get(self, caller: Caller, message_id: UUID) -> Message:
        async with self.books.engine.autocommit() as db:
            return await self.books.messages.get(db, caller.tenant_id, message_id)

    async def page(
        self, caller: Caller, only: requests.ListMessages, size: int, after: Cursor | None
    ) -> Page[Message]:
        async with self.books.engine.autocommit() as db:
            return await self.books.messages.page(db, caller.tenant_id, only, size, after)
