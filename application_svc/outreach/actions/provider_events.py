"""Records a provider's webhook: what became of our messages, and replies to them."""

import hmac
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from uuid import UUID

from pydantic import SecretStr

from application_svc.outreach.actions.context import OutreachContext
from application_svc.outreach.model.drafts import Channel
from application_svc.outreach.model.messages import EventKind, ProviderEvent
from application_svc.outreach.requests import RecordTextStatus, Webhook
from application_svc.outreach.rules import provider_events
from servicekit.auth.tokens import Caller
from servicekit.errors import denied, not_found
from servicekit.types.record import Record

# Checks a webhook's signature, and only then reads it.
WebhookParser = Callable[[Webhook, datetime], list[ProviderEvent]]

# On WhatsApp these name the person and not our message.
_FROM_THE_PERSON = {EventKind.REPLIED, EventKind.COMPLAINED}


class Objection(Record):
    tenant_id: UUID
    party_id: UUID
    message_id: UUID


@dataclass(frozen=True, slots=True)
class ProviderEvents:
    context: OutreachContext
    parsers: Mapping[Channel, WebhookParser]
    verify_token: SecretStr

    def check_subscriber(self, token: str) -> None:
        ours = self.verify_token.get_secret_value()
        if not (ours and hmac.compare_digest(token.encode(), ours.encode())):
            raise denied("WRONG_VERIFY_TOKEN", "That is not COVERLINE_WHATSAPP_VERIFY_TOKEN.")

    async def record(self, caller: Caller, webhook: Webhook) -> list[Objection]:
        if (read := self.parsers.get(webhook.channel)) is None:
            raise not_found("webhook")
        events = read(webhook, self.context.clock())
        objections = []
        for event in events:
            if webhook.channel is Channel.WHATSAPP and event.kind in _FROM_THE_PERSON:
                objections += await self._record_chat(caller, event)
            else:
                objections += await self.record_event(caller, webhook.channel, event)
        return objections

    async def record_text(self, caller: Caller, status: RecordTextStatus) -> None:
        async with self.context.engine.autocommit() as db:
            message = await self.context.messages.get(db, caller.tenant_id, status.message_id)
        kind = EventKind.DELIVERED if status.delivered else EventKind.BOUNCED
        event_id, code = f"{message.attempt_id} {kind}", status.provider_code
        event = ProviderEvent(event_id, kind, message.message_id, provider_code=code)
        await self.record_event(caller, Channel.SMS, event)

    async def _record_chat(self, caller: Caller, event: ProviderEvent) -> list[Objection]:
        """A reply goes to one tenant, but a STOP applies to all: the person sees a single chat."""
        context, now, objections = self.context, self.context.clock(), []
        is_reply, quote = event.kind is EventKind.REPLIED, event.provider_id
        async with context.engine.begin() as db:
            quoted = await context.chats.message_id_for(db, quote) if quote else None
            chat = await context.chats.find(db, event.user_ids, quoted)
            if is_reply:
                await context.chats.record_heard_from(db, chat, min(event.written_at or now, now))
            for key in chat.sent if provider_events.is_objection(event) else ():
                message = await context.messages.get(db, *key)
                objections.append(Objection(**key._asdict(), party_id=message.party_id))
        if not is_reply or not (quoted or chat.sent):
            return objections
        about = replace(event, message_id=quoted or chat.sent[0].message_id, provider_id=None)
        theirs = await self.record_event(caller, Channel.WHATSAPP, about)
        return theirs + [each for each in objections if each not in theirs]

    async def record_event(
        self, caller: Caller, channel: Channel, event: ProviderEvent
    ) -> list[Objection]:
        """Records an event. One for an unknown message is dropped: a refusal brings a retry."""
        context, now, message_id = self.context, self.context.clock(), event.message_id
        async with context.engine.begin() as db:
            is_new = await context.messages.is_new(db, channel, event.event_id, now)
            tenant_id = await context.messages.tenant_of(db, channel, message_id)
            if tenant_id is None or message_id is None:
                return []
            caller = replace(caller, tenant_id=tenant_id)
            message = await context.lock_message(db, caller, message_id)
            if message.attempt_id is None:
                return []
            if event.provider_id:
                await context.chats.record_provider_id(db, event.provider_id, message_id)
                await context.chats.record_recipient(db, event.user_ids, message_id)
            if is_new:
                await context.audit.record(db, caller, "outbox.heard", message_id, of=event.kind)
                await context.save_messages(
                    db, caller, provider_events.apply_event(message, event, now)
                )
        if not provider_events.is_objection(event):
            return []
        return [Objection(tenant_id=tenant_id, party_id=message.party_id, message_id=message_id)]
