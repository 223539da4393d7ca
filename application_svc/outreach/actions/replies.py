"""Reads replies, bounces and complaints from the operator's mailbox, so no relay is needed.

Our place moves on only once the caller has passed any opt-outs to identity. Until then the same
mails are read again, and each still counts once.
"""

import logging
from dataclasses import dataclass
from datetime import timedelta
from hashlib import sha256

from application_svc.outreach.actions.provider_events import Objection, ProviderEvents
from application_svc.outreach.adapters.incoming_mail import read_incoming
from application_svc.outreach.adapters.mailbox import Fetched, Mailbox
from application_svc.outreach.adapters.reply_addresses import ReplyAddresses
from application_svc.outreach.model.drafts import Channel
from application_svc.outreach.model.messages import ProviderEvent
from application_svc.outreach.requests import MailboxPosition
from application_svc.outreach.store import mailboxes
from servicekit.auth.tokens import Caller
from servicekit.types.record import Record

log = logging.getLogger(__name__)


class MailboxRead(Record):
    objections: tuple[Objection, ...] = ()
    position: MailboxPosition | None = None
    configured: bool = True


@dataclass(frozen=True, slots=True)
class Replies:
    events: ProviderEvents
    mailbox: Mailbox
    addresses: ReplyAddresses
    rest: timedelta

    async def read(self, caller: Caller, done: MailboxPosition | None) -> MailboxRead:
        context, name = self.events.context, self.mailbox.name
        async with context.engine.begin() as db:
            if done:
                await mailboxes.advance(db, name, done, context.clock())
            start = done or await mailboxes.take_turn(db, name, context.clock(), self.rest)
        if not (fetched := await self.mailbox.after(start) if start else []):
            return MailboxRead()
        objections = []
        for event in filter(None, map(self._event_in, fetched)):
            objections += await self.events.record_event(caller, Channel.EMAIL, event)
        return MailboxRead(objections=objections, position=fetched[-1].position)

    def _event_in(self, mail: Fetched) -> ProviderEvent | None:
        # By its content, so that it still counts once if the server numbers its mails anew.
        event_id = sha256(mail.content).hexdigest()
        try:
            return read_incoming(mail.content, event_id, self.addresses)
        except Exception as error:  # Anyone can send one, and it must not hold up the rest.
            log.warning("mail not readable", exc_info=error, extra={"uid": mail.position.uid})
            return None
