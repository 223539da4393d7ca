"""The outbox, and what is remembered in order to make sense of webhooks."""

from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from sqlalchemy import func, select
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.ext.asyncio import AsyncConnection

from application_svc.outreach.model.drafts import Channel
from application_svc.outreach.model.messages import Message, Thread
from application_svc.outreach.requests import ListMessages
from application_svc.outreach.store.pages import Cursor, Page, page
from application_svc.outreach.tables import messages, webhook_events, whatsapp_chats
from application_svc.store.rows import RecordSealer, upsert
from servicekit.errors import not_found
from servicekit.sealing import Hasher


class Owned(NamedTuple):
    tenant_id: UUID
    message_id: UUID


@dataclass(frozen=True, slots=True)
class MessageStore:
    sealer: RecordSealer
    hasher: Hasher

    async def get(self, db: AsyncConnection, tenant_id: UUID, message_id: UUID) -> Message:
        this = messages.c.tenant_id == tenant_id, messages.c.id == message_id
        if (sealed := await db.scalar(select(messages.c.sealed).where(*this))) is None:
            raise not_found("message")
        return self.sealer.open(Message, sealed, message_id)

    async def thread(self, db: AsyncConnection, lead_id: UUID) -> Thread:
        these = select(messages).where(messages.c.lead_id == lead_id).order_by(messages.c.number)
        return tuple(self.sealer.open(Message, r.sealed, r.id) for r in await db.execute(these))

    async def put(self, db: AsyncConnection, tenant_id: UUID, changed: Thread) -> None:
        rows = [
            {"id": m.message_id, "tenant_id": tenant_id, "due_at": m.due_time}
            | {"sealed": self.sealer.seal(m, m.message_id)}
            | m.model_dump(include={"lead_id", "approval_id", "channel", "status"})
            for m in changed
        ]
        await upsert(db, messages, rows)

    async def page(
        self,
        db: AsyncConnection,
        tenant_id: UUID,
        only: ListMessages,
        size: int,
        after: Cursor | None,
    ) -> Page[Message]:
        chosen = [messages.c.tenant_id == tenant_id]
        if only.status:
            chosen.append(messages.c.status == only.status)
        if only.lead_id:
            chosen.append(messages.c.lead_id == only.lead_id)
        rows = await page(db, messages, chosen, size, after)
        return rows.of([self.sealer.open(Message, row.sealed, row.id) for row in rows.items])

    async def due(self, db: AsyncConnection, now: datetime, size: int) -> list[Owned]:
        due = select(messages.c.tenant_id, messages.c.id).where(messages.c.due_at <= now)
        return [Owned(*r) for r in await db.execute(due.order_by(messages.c.due_at).limit(size))]

    async def tenant_of(
        self, db: AsyncConnection, channel: Channel, message_id: UUID | None
    ) -> UUID | None:
        this = messages.c.id == message_id, messages.c.channel == channel
        tenant_id: UUID | None = await db.scalar(select(messages.c.tenant_id).where(*this))
        return tenant_id

    async def is_news(
        self, db: AsyncConnection, channel: Channel, event_id: str, now: datetime
    ) -> bool:
        """True once for each event. A twin that is under way is waited for."""
        row = {"digest": self.hasher.digest("webhook", channel, event_id), "received_at": now}
        return bool(
            (await db.execute(insert(webhook_events).on_conflict_do_nothing(), row)).rowcount
        )

    async def last_heard_from(self, db: AsyncConnection, phone: str) -> datetime | None:
        this = whatsapp_chats.c.phone_digest == self._digest(phone)
        heard_at: datetime | None = await db.scalar(select(whatsapp_chats.c.heard_at).where(this))
        return heard_at

    async def note_sent_to(self, db: AsyncConnection, phone: str, message_id: UUID) -> None:
        row = {"phone_digest": self._digest(phone), "message_id": message_id}
        await upsert(db, whatsapp_chats, [row])

    async def note_heard_from(self, db: AsyncConnection, phone: str, at: datetime) -> UUID | None:
        """Gives the latest message that was sent to that number."""
        adding = insert(whatsapp_chats).values(phone_digest=self._digest(phone), heard_at=at)
        latest = {"heard_at": func.greatest(whatsapp_chats.c.heard_at, at)}
        noting = adding.on_conflict_do_update(constraint=whatsapp_chats.primary_key, set_=latest)
        message_id: UUID | None = await db.scalar(noting.returning(whatsapp_chats.c.message_id))
        return message_id

    def _digest(self, phone: str) -> bytes:
        return self.hasher.digest("whatsapp", phone)
