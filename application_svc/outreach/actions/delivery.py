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

from application_svc.outreach.actions.context import Books
from application_svc.outreach.adapters.mail import MailServer
from application_svc.outreach.adapters.whatsapp import WhatsApp
from application_svc.outreach.model.drafts import Channel
from application_svc.outreach.model.leads import Lead
from application_svc.outreach.model.messages import (
    Failure,
    Letter,
    Message,
    Reason,
    Receipt,
    Status,
)
from application_svc.outreach.requests import Deliver
from application_svc.outreach.rules import compose, message_status
from servicekit.auth.tokens import Caller
from servicekit.i18n.translator import translator_for

Send = Callable[[], Awaitable[Receipt | Failure | None]]

# A manager can resend after these, once their cause has been dealt with.
_MENDABLE = {Reason.IN_DOUBT, Reason.NOT_CONFIGURED, Reason.NO_TEMPLATE, Reason.TEMPLATE_BLOCKED}


@dataclass(frozen=True, slots=True)
class Delivery:
    books: Books
    sender: compose.Sender
    mail: MailServer | None
    whatsapp: WhatsApp | None
    rests: Sequence[float]

    async def preview(self, caller: Caller, approval_id: UUID) -> tuple[str, list[Letter]]:
        """Who it would be from, and each letter."""
        async with self.books.engine.begin() as db:
            lead, approval = await self.books.lock_approval(db, caller, approval_id)
        t, draft, name = translator_for(lead.locale), approval.draft, self.sender.name
        links = t("outreach.letter.link"), t("outreach.letter.unsubscribe_link")
        reader = compose.Reader(lead.market, lead.locale, *links)
        if draft.channel is Channel.WHATSAPP:
            return name, [compose.whatsapp(part, self.sender, reader) for part in draft.parts]
        sender = f"{name} <{self.mail.from_address}>" if self.mail else name
        return sender, [compose.mail(part, self.sender, reader) for part in draft.parts]

    async def deliver(self, caller: Caller, request: Deliver) -> Message:
        # A caller that hangs up must not leave the message in doubt.
        return await asyncio.shield(self._attempt(caller, request))

    async def _attempt(self, caller: Caller, request: Deliver) -> Message:
        message, send = await self._claim(caller, request)
        return await self._record(caller, request, await send()) if send else message

    async def _claim(self, caller: Caller, request: Deliver) -> tuple[Message, Send | None]:
        books, now = self.books, self.books.clock()
        async with books.engine.begin() as db:
            lead, message = await books.lock_message(db, caller, request.message_id)
            if message.attempt_id == request.request_id or not message_status.is_due(message, now):
                return message, None
            way = await self._way(db, caller, lead, message, request)
            if isinstance(way, Reason):
                end = message_status.dead if way in _MENDABLE else message_status.stopped
                return (await books.save_messages(db, caller, end(message, way, now)))[0], None
            message = message_status.begun(message, request.request_id, now)
            await books.save_messages(db, caller, message)
            return message, way

    async def _way(
        self, db: AsyncConnection, caller: Caller, lead: Lead, message: Message, request: Deliver
    ) -> Send | Reason:
        """How to send it, or why not."""
        books, tenant_id = self.books, caller.tenant_id
        if message.status is Status.SENDING:
            return Reason.IN_DOUBT
        approval = await books.runs.approval(db, tenant_id, message.approval_id)
        if not message_status.is_approved(message, approval):
            return Reason.NOT_APPROVED
        if await books.leads.has_applied(db, tenant_id, lead, request.other_party_ids):
            return Reason.SUBMITTED
        to_others = await books.messages.to_parties(db, tenant_id, request.other_party_ids)
        if message_status.is_answered(message, to_others):
            return Reason.REPLIED
        links = request.link, request.unsubscribe_link
        reader = compose.Reader(message.market, message.locale, *links)
        if message.channel is Channel.WHATSAPP:
            return await self._by_whatsapp(db, tenant_id, message, request.address, reader)
        if self.mail is None:
            return Reason.NOT_CONFIGURED
        letter = compose.mail(message_status.part_of(message), self.sender, reader)
        return partial(self.mail.send, letter, request, books.clock())

    async def _by_whatsapp(
        self,
        db: AsyncConnection,
        tenant_id: UUID,
        message: Message,
        phone: str,
        reader: compose.Reader,
    ) -> Send | Reason:
        chats, part, whatsapp = self.books.chats, message_status.part_of(message), self.whatsapp
        if whatsapp is None:
            return Reason.NOT_CONFIGURED
        if compose.is_window_open(await chats.last_heard_from(db, phone), self.books.clock()):
            text = compose.whatsapp(part, self.sender, reader).text
            send = partial(whatsapp.send_text, message, phone, text)
        elif not compose.takes_marketing_templates(phone):
            return Reason.TEMPLATE_BLOCKED
        elif whatsapp.template is None:
            return Reason.NO_TEMPLATE
        else:
            parameter = compose.whatsapp_parameter(part, reader)
            send = partial(whatsapp.send_template, message, phone, parameter)
        await chats.note_sent_to(db, tenant_id, phone, message.message_id)
        return send

    async def _record(
        self, caller: Caller, request: Deliver, outcome: Receipt | Failure | None
    ) -> Message:
        books, now = self.books, self.books.clock()
        async with books.engine.begin() as db:
            _, message = await books.lock_message(db, caller, request.message_id)
            if isinstance(outcome, Receipt):
                await books.chats.note_id(db, outcome.provider_id, message.message_id)
                await books.chats.note_recipient(db, outcome.user_ids, message.message_id)
            if not isinstance(outcome, Failure):
                message = message_status.accepted(message, now)
            elif (message.status, message.attempt_id) == (Status.SENDING, request.request_id):
                message = message_status.failed(message, outcome, self.rests, now)
            return (await books.save_messages(db, caller, message))[0]
