"""Taking a provider's word for what became of our messages."""

import hmac
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from uuid import UUID

from pydantic import SecretStr

from application_svc.outreach.actions.context import Books
from application_svc.outreach.model.drafts import Channel
from application_svc.outreach.model.messages import Event, Happening
from application_svc.outreach.requests import Webhook
from application_svc.outreach.rules import provider_events
from servicekit.auth.tokens import Caller
from servicekit.errors import denied, not_found
from servicekit.types.record import Record

# Checks a webhook's signature, and only then reads it.
Reader = Callable[[Webhook, datetime], list[Event]]

# On WhatsApp these name the person and not our message.
_FROM_THE_PERSON = {Happening.REPLIED, Happening.COMPLAINED}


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
        objections = []
        for event in events:
            if webhook.channel is Channel.WHATSAPP and event.happening in _FROM_THE_PERSON:
                objections += await self._record_chat(caller, event)
            else:
                objections += await self._record(caller, webhook.channel, event)
        return objections

    async def _record_chat(self, caller: Caller, event: Event) -> list[Objection]:
        """Only one tenant reads a reply, but a STOP is to all: the sender sees a single chat."""
        books, now, objections = self.books, self.books.clock(), []
        is_reply, quote = event.happening is Happening.REPLIED, event.provider_id
        async with books.engine.begin() as db:
            quoted = await books.chats.known_as(db, quote) if quote else None
            chat = await books.chats.find(db, event.user_ids, quoted)
            if is_reply:
                await books.chats.note_heard_from(db, chat, min(event.written_at or now, now))
            for owned in chat.sent if provider_events.is_objection(event) else ():
                message = await books.messages.get(db, *owned)
                objections.append(Objection(**owned._asdict(), party_id=message.party_id))
        if not is_reply or not (quoted or chat.sent):
            return objections
        about = replace(event, message_id=quoted or chat.sent[0].message_id, provider_id=None)
        theirs = await self._record(caller, Channel.WHATSAPP, about)
        return theirs + [each for each in objections if each not in theirs]

    async def _record(self, caller: Caller, channel: Channel, event: Event) -> list[Objection]:
        """News of no message of ours is dropped: to refuse it would only bring it again."""
        books, now, message_id = self.books, self.books.clock(), event.message_id
        async with books.engine.begin() as db:
            is_news = await books.messages.is_news(db, channel, event.event_id, now)
            tenant_id = await books.messages.tenant_of(db, channel, message_id)
            if tenant_id is None or message_id is None:
                return []
            caller = replace(caller, tenant_id=tenant_id)
            _, message = await books.lock_message(db, caller, message_id)
            if message.attempt_id is None:
                return []
            if event.provider_id:
                await books.chats.note_id(db, event.provider_id, message_id)
                await books.chats.note_recipient(db, event.user_ids, message_id)
            if is_news:
                await books.audit.record(db, caller, "outbox.heard", message_id, of=event.happening)
                await books.save_messages(db, caller, provider_events.heard(message, event, now))
        if not provider_events.is_objection(event):
            return []
        return [Objection(tenant_id=tenant_id, party_id=message.party_id, message_id=message_id)]
