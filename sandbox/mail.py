"""A mail provider: an SMTP server, and Standard Webhooks that say what became of each mail."""

import asyncio
import hmac
import json
import logging
from base64 import b64decode, b64encode
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from email import message_from_bytes, policy
from functools import partial
from uuid import uuid4

from aiosmtpd.smtp import SMTP, Envelope, Session

from sandbox.faults import LONGEST_HOLD_SECONDS, Faults, Kind, Target
from sandbox.inbox import Message, Reaction
from sandbox.record_store import RecordStore
from sandbox.webhooks import Webhooks
from servicekit.clock import Clock

_REFUSALS = {
    Kind.ERROR: "451 4.3.0 This failure was asked for at /faults",
    Kind.RATE_LIMIT: "450 4.7.1 Too many mails. This failure was asked for at /faults",
    Kind.REFUSAL: "550 5.7.1 This refusal was asked for at /faults",
    Kind.TIMEOUT: "421 4.4.2 This delay was asked for at /faults",
}
_TYPES = {"reply": "replied", "complaint": "complained", "bounce": "bounced"}


# No slots: aiosmtpd lists its members, which Debian 12's Python 3.11.2 cannot do if it has them.
@dataclass(frozen=True)
class MailProvider:
    sent: RecordStore[Message]
    faults: Faults
    webhooks: Webhooks
    secret: str
    clock: Clock

    async def handle_MAIL(
        self, _smtp: SMTP, _session: Session, envelope: Envelope, sender: str, options: list[str]
    ) -> str:
        """Applies every fault but a lost reply, before the mail itself has been sent."""
        kind = self.faults.take(Target.MAIL, *_REFUSALS)
        if kind is Kind.TIMEOUT:
            await asyncio.sleep(LONGEST_HOLD_SECONDS)  # Cancelled when the caller hangs up.
        if kind:
            return _REFUSALS[kind]
        envelope.mail_from, envelope.mail_options = sender, options
        return "250 OK"

    async def handle_DATA(self, smtp: SMTP, _session: Session, envelope: Envelope) -> str:
        mail = message_from_bytes(envelope.original_content or b"", policy=policy.default)
        body = mail.get_body(("plain", "html"))
        for recipient in envelope.rcpt_tos:
            message = Message(
                channel="email",
                to=recipient.lower(),
                subject=str(mail["Subject"] or ""),
                text=body.get_content().replace("\r\n", "\n").rstrip() if body else "",
                sent_at=self.clock(),
                headers={name: str(value) for name, value in mail.items()},
                reference=str(mail["Message-ID"] or ""),
            )
            self.sent.add(message)
            self.webhooks.post_later(partial(self._send_webhook, uuid4().hex, "delivered", message))
        if self.faults.take(Target.MAIL, Kind.LOST_REPLY) and smtp.transport:
            smtp.transport.close()
        return "250 OK"

    async def react(self, message: Message, reaction: Reaction) -> bool:
        return await self._send_webhook(uuid4().hex, _TYPES[reaction.kind], message, reaction.text)

    async def _send_webhook(
        self, event_id: str, kind: str, message: Message, text: str = ""
    ) -> bool:
        data = {"message_id": message.reference, "text": text}
        body = json.dumps({"type": f"email.{kind}", "data": data}).encode()
        stamp, key = int(self.clock().timestamp()), b64decode(self.secret.removeprefix("whsec_"))
        signature = hmac.digest(key, f"{event_id}.{stamp}.".encode() + body, "sha256")
        headers = {
            "webhook-id": event_id,
            "webhook-timestamp": str(stamp),
            "webhook-signature": f"v1,{b64encode(signature).decode()}",
        }
        return await self.webhooks.post("mail", body, headers)


@asynccontextmanager
async def receiving(provider: MailProvider, host: str, port: int | None) -> AsyncIterator[None]:
    if port is None:
        yield
        return
    logging.getLogger("mail.log").setLevel(logging.WARNING)  # It would log every address.
    smtp = partial(SMTP, provider, hostname="sandbox", enable_SMTPUTF8=True)
    server = await asyncio.get_running_loop().create_server(smtp, host, port)
    try:
        yield
    finally:
        server.close()
