"""Taking a provider's word for what became of our messages."""

import hmac
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from uuid import UUID

from pydantic import SecretStr

from application_svc.outreach.actions.books import Books
from application_svc.outreach.model.drafts import Channel
from application_svc.outreach.model.messages import Event
from application_svc.outreach.requests import Webhook
from application_svc.outreach.rules import news
from servicekit.auth import Caller
from servicekit.errors import denied, not_found
from servicekit.records import Record

# Checks a webhook's signature, and only then reads it.
Reader = Callable[[Webhook, datetime], list[Event]]


class Objection(Record):
    tenant_id: UUID
    party_id: UUID
    message_id: UUID


@dataclass(frozen=True, slots=True)
class Webhooks:
    books: Books
    readers: Mapping[Channel, Reader]
    verify_token: SecretStr

    def check_subscriber(self, token: str) -> None:
        ours = self.verify_token.get_secret_value()
        if not (ours and hmac.compare_digest(token.encode(), ours.encode())):
            raise denied("WRONG_VERIFY_TOKEN", "That is not COVERLINE_WHATSAPP_VERIFY_TOKEN.")

    async def record(self, caller: Caller, webhook: Webhook) -> list[Objection]:
        if (read := self.readers.get(webhook.channel)) is None:
            raise not_found("webhook")
        events = read(webhook, self.books.clock())
        objections = [await self._record(caller, webhook.channel, event) for event in events]
        return list(filter(None, objections))

    async def _record(self, caller: Caller, channel: Channel, event: Event) -> Objection | None:
        """News of no message of ours is dropped: to refuse it would only bring it again."""
        books, now, message_id = self.books, self.books.clock(), event.message_id
        if event.phone:
            # On its own, since an attempt takes the lead's lock and then this row's.
            async with books.engine.begin() as db:
                written_at = min(event.written_at or now, now)
                message_id = await books.messages.note_heard_from(db, event.phone, written_at)
        async with books.engine.begin() as db:
            is_news = await books.messages.is_news(db, channel, event.event_id, now)
            tenant_id = await books.messages.tenant_of(db, channel, message_id)
            if tenant_id is None or message_id is None:
                return None
            caller = replace(caller, tenant_id=tenant_id)
            _, message = await books.lock_message(db, caller, message_id)
            if message.attempt_id is None:
                return None
            if is_news:
                await books.audit.record(db, caller, "outbox.heard", message_id, of=event.happening)
                await books.save_messages(db, caller, news.heard(message, event, now))
        if not news.is_objection(event):
            return None
        return Objection(tenant_id=tenant_id, party_id=message.party_id, message_id=message_id)
