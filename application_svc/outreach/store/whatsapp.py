"""Who has written to whom on WhatsApp, where every tenant shares the operator's number."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from sqlalchemy import func, select
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.ext.asyncio import AsyncConnection

from application_svc.outreach.store.messages import MessageKey
from application_svc.outreach.tables import whatsapp_chats, whatsapp_ids, whatsapp_windows
from servicekit.crypto.sealing import Hasher
from servicekit.db.compiled import put_rows
from servicekit.db.types import among


class Chat(NamedTuple):
    digests: list[bytes]  # Of the person's phone number, and of each ID that Meta has for them.
    sent: list[MessageKey]  # Each tenant's latest message to them, the latest first.


@dataclass(frozen=True, slots=True)
class ChatStore:
    hasher: Hasher

    async def record_sent_to(
        self, db: AsyncConnection, tenant_id: UUID, phone: str, message_id: UUID
    ) -> None:
        chat = {"phone_digest": self._digest(phone), "tenant_id": tenant_id}
        # The row that is not inserted still draws the next number, which the update then takes.
        adding = insert(whatsapp_chats).values(**chat, message_id=message_id)
        latest = {"message_id": message_id, "number": adding.excluded.number}
        key = whatsapp_chats.primary_key
        await db.execute(adding.on_conflict_do_update(constraint=key, set_=latest))

    async def record_recipient(
        self, db: AsyncConnection, user_ids: Collection[str], message_id: UUID
    ) -> None:
        """Files a message under Meta's IDs for its recipient too, unless a later one is."""
        chats = whatsapp_chats.c
        this = select(chats.tenant_id, chats.number).where(chats.message_id == message_id)
        if not user_ids or not (chat := (await db.execute(this)).mappings().first()):
            return
        rows = [
            {**chat, "phone_digest": digest, "message_id": message_id}
            for digest in sorted(map(self._digest, user_ids))
        ]
        adding = insert(whatsapp_chats).values(rows)
        await db.execute(
            adding.on_conflict_do_update(
                constraint=whatsapp_chats.primary_key,
                set_={"message_id": message_id, "number": adding.excluded.number},
                where=chats.number < adding.excluded.number,
            )
        )

    async def find(
        self, db: AsyncConnection, user_ids: Collection[str], quoted: UUID | None
    ) -> Chat:
        """The chat with whoever has one of these IDs, or was sent the message that they quote."""
        chats, digests = whatsapp_chats.c, set(map(self._digest, user_ids))
        theirs = select(chats.message_id).where(among(chats.phone_digest, digests))
        message_ids = {*await db.scalars(theirs), *filter(None, [quoted])}
        aliases = select(chats.phone_digest).where(among(chats.message_id, message_ids))
        digests.update(await db.scalars(aliases))
        sent = select(chats.tenant_id, chats.message_id).where(among(chats.phone_digest, digests))
        rows = await db.execute(sent.order_by(chats.number.desc()))
        return Chat(sorted(digests), list(dict.fromkeys(MessageKey(*row) for row in rows)))

    async def record_provider_id(
        self, db: AsyncConnection, provider_id: str, message_id: UUID
    ) -> None:
        row = {"digest": self._digest(provider_id), "message_id": message_id}
        await put_rows(db, whatsapp_ids, [row])

    async def message_id_for(self, db: AsyncConnection, provider_id: str) -> UUID | None:
        this = whatsapp_ids.c.digest == self._digest(provider_id)
        message_id: UUID | None = await db.scalar(select(whatsapp_ids.c.message_id).where(this))
        return message_id

    async def record_heard_from(self, db: AsyncConnection, chat: Chat, at: datetime) -> None:
        latest = {"heard_at": func.greatest(whatsapp_windows.c.heard_at, at)}
        key = whatsapp_windows.primary_key
        for digest in chat.digests:
            adding = insert(whatsapp_windows).values(phone_digest=digest, heard_at=at)
            await db.execute(adding.on_conflict_do_update(constraint=key, set_=latest))

    async def last_heard_from(self, db: AsyncConnection, phone: str) -> datetime | None:
        this = whatsapp_windows.c.phone_digest == self._digest(phone)
        heard_at: datetime | None = await db.scalar(select(whatsapp_windows.c.heard_at).where(this))
        return heard_at

    def _digest(self, text: str) -> bytes:
        return self.hasher.digest("whatsapp", text)
