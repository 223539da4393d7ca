"""Who has written to whom on WhatsApp, where every tenant shares the operator's number."""

from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from sqlalchemy import func, select
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.ext.asyncio import AsyncConnection

from application_svc.outreach.store.messages import Owned
from application_svc.outreach.tables import whatsapp_chats, whatsapp_ids, whatsapp_windows
from application_svc.store.rows import upsert
from servicekit.sealing import Hasher


@dataclass(frozen=True, slots=True)
class ChatStore:
    hasher: Hasher

    async def note_sent_to(
        self, db: AsyncConnection, tenant_id: UUID, phone: str, message_id: UUID
    ) -> None:
        chat = {"phone_digest": self._digest(phone), "tenant_id": tenant_id}
        # The row that is not inserted still draws the next number, which the update then takes.
        adding = insert(whatsapp_chats).values(**chat, message_id=message_id)
        latest = {"message_id": message_id, "number": adding.excluded.number}
        key = whatsapp_chats.primary_key
        await db.execute(adding.on_conflict_do_update(constraint=key, set_=latest))

    async def sent_to(self, db: AsyncConnection, phone: str) -> list[Owned]:
        """Each tenant's latest message to that number, the latest first."""
        chats = whatsapp_chats.c
        these = select(chats.tenant_id, chats.message_id).order_by(chats.number.desc())
        rows = await db.execute(these.where(chats.phone_digest == self._digest(phone)))
        return [Owned(*row) for row in rows]

    async def note_id(self, db: AsyncConnection, provider_id: str, message_id: UUID) -> None:
        row = {"digest": self._digest(provider_id), "message_id": message_id}
        await upsert(db, whatsapp_ids, [row])

    async def known_as(self, db: AsyncConnection, provider_id: str) -> UUID | None:
        this = whatsapp_ids.c.digest == self._digest(provider_id)
        message_id: UUID | None = await db.scalar(select(whatsapp_ids.c.message_id).where(this))
        return message_id

    async def note_heard_from(self, db: AsyncConnection, phone: str, at: datetime) -> None:
        adding = insert(whatsapp_windows).values(phone_digest=self._digest(phone), heard_at=at)
        latest = {"heard_at": func.greatest(whatsapp_windows.c.heard_at, at)}
        key = whatsapp_windows.primary_key
        await db.execute(adding.on_conflict_do_update(constraint=key, set_=latest))

    async def last_heard_from(self, db: AsyncConnection, phone: str) -> datetime | None:
        this = whatsapp_windows.c.phone_digest == self._digest(phone)
        heard_at: datetime | None = await db.scalar(select(whatsapp_windows.c.heard_at).where(this))
        return heard_at

    def _digest(self, text: str) -> bytes:
        return self.hasher.digest("whatsapp", text)
