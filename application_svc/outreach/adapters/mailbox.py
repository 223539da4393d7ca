"""Reading the operator's mailbox over IMAP. Nothing in it is changed, not even a flag."""

import asyncio
import imaplib
import ssl
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from pydantic import SecretStr

from application_svc.outreach.requests import MailboxPosition
from servicekit.errors import unavailable
from servicekit.telemetry.http_client import calling

MailboxSecurity = Literal["tls", "starttls"]

_BATCH = 50
_MOST_BYTES = 256_000  # Of each mail. The words and the report come before any attachment.


class Fetched(NamedTuple):
    position: MailboxPosition
    content: bytes


@dataclass(frozen=True, slots=True)
class Mailbox:
    host: str
    port: int
    security: MailboxSecurity
    username: str
    password: SecretStr
    ca_file: str | None
    folder: str
    timeout_seconds: float

    @property
    def name(self) -> str:
        return f"{self.username}@{self.host}/{self.folder}"

    async def after(self, position: MailboxPosition) -> list[Fetched]:
        """The next mails, oldest first. If the server has numbered them anew, from the first."""
        with calling("mailbox", "IMAP"):
            return await asyncio.to_thread(self._after, position)

    async def check(self) -> None:
        """Signs in and opens the folder."""

        def look() -> None:
            with self._opened():
                pass

        await asyncio.to_thread(look)

    def _after(self, position: MailboxPosition) -> list[Fetched]:
        with self._opened() as (imap, validity):
            last = position.uid if position.validity == validity else 0
            [found] = _answer(imap.uid("SEARCH", f"UID {last + 1}:*"))
            # A range that ends in * always takes in the last mail, even one that is before it.
            uids = sorted(uid for uid in map(int, (found or b"").split()) if uid > last)
            return [
                Fetched(MailboxPosition(validity=validity, uid=uid), _content(imap, uid))
                for uid in uids[:_BATCH]
            ]

    @contextmanager
    def _opened(self) -> Iterator[tuple[imaplib.IMAP4, int]]:
        tls, address = ssl.create_default_context(cafile=self.ca_file), (self.host, self.port)
        imap: imaplib.IMAP4 | None = None
        try:
            if self.security == "tls":
                imap = imaplib.IMAP4_SSL(*address, ssl_context=tls, timeout=self.timeout_seconds)
            else:
                imap = imaplib.IMAP4(*address, timeout=self.timeout_seconds)
                imap.starttls(tls)
            imap.login(self.username, self.password.get_secret_value())
            _answer(imap.select(f'"{self.folder}"', readonly=True))
            yield imap, int(imap.response("UIDVALIDITY")[1][0] or 0)
        except OSError:
            raise unavailable(
                "MAILBOX_UNAVAILABLE", "The mailbox gave no trusted answer."
            ) from None
        except imaplib.IMAP4.error:  # Its words are the server's, and can name the account.
            raise unavailable(
                "MAILBOX_REFUSED", "The mailbox refused the sign-in or the folder."
            ) from None
        finally:
            if imap:
                with suppress(OSError, imaplib.IMAP4.error):
                    imap.logout()


def _content(imap: imaplib.IMAP4, uid: int) -> bytes:
    """Empty if someone has deleted the mail since it was listed."""
    _, parts = imap.uid("FETCH", str(uid), f"(BODY.PEEK[]<0.{_MOST_BYTES}>)")
    return next((bytes(part[1]) for part in parts if isinstance(part, tuple)), b"")


def _answer(reply: tuple[str, list[Any]]) -> list[Any]:
    status, data = reply
    if status != "OK":
        raise imaplib.IMAP4.error(status)
    return data
