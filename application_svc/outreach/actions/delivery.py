"""One attempt at a message: claim it, hand it over with no connection held, record the outcome.

The claim commits before the provider is called. So if we die in between, the message is found
still claimed, and becomes a dead letter in doubt: it is never sent twice unless a manager asks.
"""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from functools import partial
from uuid import UUID

from sqlalchemy.ext.asyncio import AsyncConnection

from application_svc.outreach.actions.context import OutreachContext
from application_svc.outreach.actions.history import Addressed, History
from application_svc.outreach.adapters.mail import MailServer
from application_svc.outreach.adapters.whatsapp import WhatsApp
from application_svc.outreach.model.drafts import Channel
from application_svc.outreach.model.messages import (
    Letter,
    Message,
    Reason,
    Receipt,
    SendFailure,
    Status,
)
from application_svc.outreach.requests import Deliver, TextAttempt
from application_svc.outreach.rules import compose, message_status
from servicekit.auth.tokens import Caller
from servicekit.errors import invalid, not_ready
from servicekit.i18n.translator import translator_for
from servicekit.types.brand import Brand

Attempt = Deliver | TextAttempt
Send = Callable[[], Awaitable[Receipt | SendFailure | None]]

# These make a dead letter, which a manager can resend once the cause is dealt with.
_RESENDABLE = {Reason.TOO_LONG, Reason.NOT_CONFIGURED, Reason.NO_TEMPLATE, Reason.TEMPLATE_BLOCKED}


@dataclass(frozen=True, slots=True)
class Delivery:
    context: OutreachContext
    sender: compose.Sender
    mail: MailServer | None
    whatsapp: WhatsApp | None
    retry_seconds: Sequence[float]

    async def preview(
        self, caller: Caller, approval_id: UUID, brand: Brand | None
    ) -> tuple[str, list[Letter]]:
        """The sender, and each message as it would arrive."""
        async with self.context.engine.begin() as db:
            lead, approval = await self.context.lock_approval(db, caller, approval_id)
        t, draft, sender = translator_for(lead.locale), approval.draft, self.sender.under(brand)
        links = t("outreach.letter.link"), t("outreach.letter.unsubscribe_link")
        recipient = compose.Recipient(lead.market, lead.locale, *links)
        if draft.channel is Channel.WHATSAPP:
            return sender.name, [compose.whatsapp(part, sender, recipient) for part in draft.parts]
        address = f" <{self.mail.under(brand).from_address}>" if self.mail else ""
        letters = [compose.mail(part, sender, recipient) for part in draft.parts]
        return sender.name + address, letters

    async def deliver(self, caller: Caller, request: Deliver) -> Message:
        # A caller that hangs up must not leave the message in doubt.
        return await asyncio.shield(self._attempt(caller, request))

    async def begin_text(self, caller: Caller, attempt: TextAttempt) -> bool:
        """Claims a text for the caller to have sent, since identity has the SMS provider."""
        async with self.context.engine.begin() as db:
            message, is_ours = await self._lock_if_due(db, caller, attempt, is_text=True)
            if is_ours:
                await self._begin(db, caller, message, attempt)
        return is_ours

    async def end_text(self, caller: Caller, attempt: TextAttempt) -> Message:
        failure = SendFailure(Reason(attempt.reason)) if attempt.reason else None
        return await self._record(caller, attempt, failure)

    async def _attempt(self, caller: Caller, request: Deliver) -> Message:
        message, send = await self._claim(caller, request)
        return await self._record(caller, request, await send()) if send else message

    async def _claim(self, caller: Caller, request: Deliver) -> tuple[Message, Send | None]:
        context, now = self.context, self.context.clock()
        async with context.engine.begin() as db:
            message, is_ours = await self._lock_if_due(db, caller, request, is_text=False)
            if not is_ours:
                return message, None
            if message.notice:
                letter = compose.notice(message, self.sender.under(request.brand), request.link)
                send = self._by_mail(letter, request)
            else:
                send = await self._prepare_follow_up(db, caller, message, request)
            if isinstance(send, Reason):
                end = message_status.dead if send in _RESENDABLE else message_status.stopped
                return (await context.save_messages(db, caller, end(message, send, now)))[0], None
            digest = context.messages.address_digest(caller.tenant_id, request.address)
            return await self._begin(db, caller, message.but(address_digest=digest), request), send

    async def _lock_if_due(
        self, db: AsyncConnection, caller: Caller, attempt: Attempt, *, is_text: bool
    ) -> tuple[Message, bool]:
        """Locks the message, and says whether this attempt may send it.

        If an earlier attempt began and never ended, the message becomes a dead letter instead.
        """
        context, now = self.context, self.context.clock()
        message = await context.lock_message(db, caller, attempt.message_id)
        if is_text != (message.channel is Channel.SMS):
            raise not_ready("WRONG_CHANNEL", f"This message goes by {message.channel}.")
        if message.attempt_id == attempt.request_id or not message_status.is_due(message, now):
            return message, False
        if message.status is Status.SENDING:
            lost = message_status.dead(message, Reason.IN_DOUBT, now)
            return (await context.save_messages(db, caller, lost))[0], False
        return message, True

    async def _begin(
        self, db: AsyncConnection, caller: Caller, message: Message, attempt: Attempt
    ) -> Message:
        begun = message_status.begun(message, attempt.request_id, self.context.clock())
        return (await self.context.save_messages(db, caller, begun))[0]

    async def _prepare_follow_up(
        self, db: AsyncConnection, caller: Caller, message: Message, request: Deliver
    ) -> Send | Reason:
        """A call that sends the message, or the reason not to send it."""
        context, tenant_id = self.context, caller.tenant_id
        assert message.approval_id, "only a notice has none"
        if request.unsubscribe_link is None:
            raise invalid("unsubscribe_link", "Is required for a follow-up.")
        lead, approval = await context.lock_approval(db, caller, message.approval_id)
        if not message_status.is_approved(message, approval):
            return Reason.NOT_APPROVED
        to = Addressed(lead, message.channel, request.address, request.other_party_ids)
        if reason := await History(context).hindrance(db, tenant_id, to, approval, message.step):
            return reason
        to_others = await context.messages.to_parties(db, tenant_id, request.other_party_ids)
        if message_status.is_answered(message, to_others):
            return Reason.REPLIED
        links = request.link, request.unsubscribe_link
        recipient = compose.Recipient(message.market, message.locale, *links)
        if message.channel is Channel.WHATSAPP:
            return await self._by_whatsapp(db, tenant_id, message, request, recipient)
        part, sender = message_status.part_of(message), self.sender.under(request.brand)
        return self._by_mail(compose.mail(part, sender, recipient), request)

    def _by_mail(self, letter: Letter, request: Deliver) -> Send | Reason:
        if self.mail is None:
            return Reason.NOT_CONFIGURED
        return partial(self.mail.under(request.brand).send, letter, request, self.context.clock())

    async def _by_whatsapp(
        self,
        db: AsyncConnection,
        tenant_id: UUID,
        message: Message,
        request: Deliver,
        recipient: compose.Recipient,
    ) -> Send | Reason:
        chats, part, whatsapp = self.context.chats, message_status.part_of(message), self.whatsapp
        phone, sender = request.address, self.sender.under(request.brand)
        if whatsapp is None:
            return Reason.NOT_CONFIGURED
        text = compose.whatsapp(part, sender, recipient).text
        if compose.is_window_open(await chats.last_heard_from(db, phone), self.context.clock()):
            send = partial(whatsapp.send_text, message, phone, text)
        elif not compose.takes_marketing_templates(phone):
            return Reason.TEMPLATE_BLOCKED
        elif whatsapp.template is None:
            return Reason.NO_TEMPLATE
        elif len(compose.whatsapp(part, self.sender, recipient).text) > compose.TEMPLATE_LENGTH:
            return Reason.TOO_LONG  # A template's own words name the operator, not the brand.
        else:
            parameter = compose.whatsapp_parameter(part, recipient)
            send = partial(whatsapp.send_template, message, phone, parameter)
        await chats.record_sent_to(db, tenant_id, phone, message.message_id)
        return send

    async def _record(
        self, caller: Caller, request: Attempt, outcome: Receipt | SendFailure | None
    ) -> Message:
        context, now = self.context, self.context.clock()
        async with context.engine.begin() as db:
            message = await context.lock_message(db, caller, request.message_id)
            if isinstance(outcome, Receipt):
                await context.chats.record_provider_id(db, outcome.provider_id, message.message_id)
                await context.chats.record_recipient(db, outcome.user_ids, message.message_id)
                if outcome.provider_id in message.failed_ids:  # Its webhook was quicker.
                    return message
            if not isinstance(outcome, SendFailure):
                message = message_status.accepted(message, now)
            elif (message.status, message.attempt_id) == (Status.SENDING, request.request_id):
                message = message_status.failed(message, outcome, self.retry_seconds, now)
            return (await context.save_messages(db, caller, message))[0]
