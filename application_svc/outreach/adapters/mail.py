"""Sending mail by SMTP."""

import asyncio
import re
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from email import policy
from email.headerregistry import Address
from email.message import EmailMessage
from typing import Literal

import aiosmtplib
from email_validator import validate_email
from pydantic import SecretStr

from application_svc.outreach.adapters.reply_addresses import ReplyAddresses
from application_svc.outreach.model.messages import Letter, Reason, SendFailure
from application_svc.outreach.model.texts import one_line
from application_svc.outreach.requests import Deliver
from servicekit.telemetry.http_client import calling
from servicekit.types.brand import Brand

Security = Literal["starttls", "tls", "none"]

# Folding would turn a long link into encoded words, which no mail program can follow.
_POLICY = policy.SMTP.clone(refold_source="none")
# A long name loses its quotes when it is folded, and these would then make further addresses.
_NEEDS_QUOTES = re.compile(r'[()<>@,;:\\"\[\]]')
_QUIT_SECONDS = 1


@dataclass(frozen=True, slots=True)
class MailServer:
    host: str
    port: int
    security: Security
    username: str | None
    password: SecretStr | None
    ca_file: str | None
    from_name: str
    from_address: str
    timeout_seconds: float
    replies: ReplyAddresses | None = None  # Set if a mailbox is read.

    def under(self, brand: Brand | None) -> "MailServer":
        """The same server, sending in a brand's name, and from its address if it has one."""
        if brand is None:
            return self
        return replace(
            self, from_name=brand.name, from_address=brand.mail_from or self.from_address
        )

    async def send(self, letter: Letter, to: Deliver, now: datetime) -> SendFailure | None:
        """Makes one attempt. None if the server took the mail."""
        returns_to = self.replies.of(to.message_id) if self.replies else self.from_address
        sender, recipient = (_mailbox("", a).addr_spec for a in (returns_to, to.address))
        is_utf8 = not (sender + recipient + self.from_address).isascii()
        mail = self.compose(letter, to, now).as_bytes(policy=_POLICY.clone(utf8=is_utf8))
        encoding, options = ("utf-8", ["SMTPUTF8"]) if is_utf8 else ("ascii", [])
        smtp, reason_if_cut_off = self.client(), Reason.UNAVAILABLE
        try:
            with calling("mail", "SMTP"):
                async with asyncio.timeout(self.timeout_seconds):
                    await smtp.connect()
                    await smtp.mail(sender, options=options, encoding=encoding)
                    await smtp.rcpt(recipient, encoding=encoding)
                    reason_if_cut_off = Reason.IN_DOUBT
                    await smtp.data(mail)
        except aiosmtplib.SMTPResponseException as error:
            reason = {4: Reason.UNAVAILABLE, 5: Reason.REFUSED}.get(
                error.code // 100, reason_if_cut_off
            )
            return SendFailure(reason, str(error.code))
        except aiosmtplib.SMTPNotSupported:
            return SendFailure(Reason.REFUSED)
        except (aiosmtplib.SMTPException, OSError):
            return SendFailure(reason_if_cut_off)
        else:
            with suppress(aiosmtplib.SMTPException, OSError):
                await smtp.quit(timeout=_QUIT_SECONDS)
            return None
        finally:
            smtp.close()

    def compose(self, letter: Letter, to: Deliver, now: datetime) -> EmailMessage:
        sender = _mailbox(self.from_name, self.from_address)
        mail = EmailMessage(_POLICY)
        mail["From"] = sender
        mail["To"] = _mailbox(to.name, to.address)
        mail["Subject"] = _inert(letter.subject)
        mail["Date"] = now
        # The same on every attempt: webhooks name it, and a mailbox can drop a second copy.
        mail.set_raw("Message-ID", f"<{to.message_id}@{sender.domain}>")
        if to.unsubscribe_link:  # A follow-up. A reply to a notice is for a person to read.
            if self.replies:
                mail["Reply-To"] = _mailbox(self.from_name, self.replies.of(to.message_id))
            mail.set_raw("List-Unsubscribe", f"<{to.unsubscribe_link}>")
            mail["List-Unsubscribe-Post"] = "List-Unsubscribe=One-Click"
        mail.set_content(letter.text, cte="quoted-printable")
        return mail

    def client(self) -> aiosmtplib.SMTP:
        return aiosmtplib.SMTP(
            hostname=self.host,
            port=self.port,
            username=self.username,
            password=self.password.get_secret_value() if self.password else None,
            local_hostname=_mailbox("", self.from_address).domain,
            use_tls=self.security == "tls",
            start_tls=self.security == "starttls",
            cert_bundle=self.ca_file,
            timeout=None,
        )


def _mailbox(name: str, address: str) -> Address:
    # The standard library's IDNA is the old one, which sends mail for straße.de to strasse.de.
    parts = validate_email(address, check_deliverability=False, test_environment=True)
    return Address(_inert(_NEEDS_QUOTES.sub(" ", name)), parts.local_part, parts.ascii_domain)


def _inert(text: str) -> str:
    """Text that is safe in a header. The library would decode `=?...?=`, line breaks and all."""
    return one_line(text).replace("=?", "= ?")
