"""An address for each mail, so that whatever comes back to it says which mail it is about.

A Message-ID cannot do that, since some providers replace it.
"""

import hmac
import re
from base64 import b32decode, b32encode
from dataclasses import dataclass
from uuid import UUID

from servicekit.crypto.sealing import Hasher

TOKEN_LENGTH = 40  # An ID of 16 bytes and a signature of 9, in base 32: servers may change case.
_TOKEN = re.compile(rf"\+([a-z2-7]{{{TOKEN_LENGTH}}})@", re.IGNORECASE | re.ASCII)


@dataclass(frozen=True, slots=True)
class ReplyAddresses:
    mailbox: str  # Such as replies@example.com, which must also take replies+anything@example.com.
    hasher: Hasher

    def of(self, message_id: UUID) -> str:
        name, _, domain = self.mailbox.rpartition("@")
        return f"{name}+{self._token(message_id)}@{domain}"

    def message_in(self, text: str) -> UUID | None:
        """The mail whose address is in the text, if we made that address."""
        for token in _TOKEN.findall(text):
            message_id = UUID(bytes=b32decode(token, casefold=True)[:16])
            if hmac.compare_digest(token.lower(), self._token(message_id)):
                return message_id
        return None

    def _token(self, message_id: UUID) -> str:
        signature = self.hasher.digest("reply-address", message_id)[:9]
        return b32encode(message_id.bytes + signature).decode().lower()
