"""A contact (a party as marketing sees it), its channels and its consents."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple
from uuid import UUID

from identity_svc.parties.model import Purpose
from servicekit.types.record import Record


class Channel(StrEnum):
    EMAIL = "EMAIL"
    WHATSAPP = "WHATSAPP"


class ContactVerdict(StrEnum):
    ALLOWED = "ALLOWED"
    NO_CONSENT = "NO_CONSENT"
    OPTED_OUT = "OPTED_OUT"
    NO_ADDRESS = "NO_ADDRESS"
    QUIET_HOURS = "QUIET_HOURS"


class ConsentAnswer(NamedTuple):
    email: str
    party_id: UUID
    purpose: Purpose
    granted: bool


class Contact(Record):
    party_id: UUID
    market: str
    full_name: str
    email: str
    phone: str | None = None
    verified: bool = False
    answers: Mapping[Purpose, bool]  # From `rules.current_consents`.
    barred: frozenset[str] = frozenset()  # Those of its addresses that are on the opt-out list.

    @property
    def addresses(self) -> tuple[str, ...]:
        return (self.email, self.phone) if self.phone else (self.email,)

    def address(self, channel: Channel) -> str | None:
        return self.email if channel is Channel.EMAIL else self.phone
