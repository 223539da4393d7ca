"""Whether and when someone may be sent marketing. No I/O."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from enum import StrEnum
from uuid import UUID

from identity_svc.rules import Purpose
from servicekit.markets import MARKETS
from servicekit.records import Record


class Channel(StrEnum):
    EMAIL = "EMAIL"
    WHATSAPP = "WHATSAPP"


class Verdict(StrEnum):
    ALLOWED = "ALLOWED"
    NO_CONSENT = "NO_CONSENT"
    OPTED_OUT = "OPTED_OUT"
    NO_ADDRESS = "NO_ADDRESS"
    QUIET_HOURS = "QUIET_HOURS"


@dataclass(frozen=True, slots=True)
class SendingHours:
    channels: frozenset[Channel]
    opens: time
    closes: time


SENDING_HOURS = {
    "KR": SendingHours(frozenset(Channel), opens=time(8), closes=time(21)),
    "US": SendingHours(frozenset({Channel.WHATSAPP}), opens=time(8), closes=time(21)),
}


class Contact(Record):
    party_id: UUID
    market: str
    full_name: str
    email: str
    phone: str | None = None
    verified: bool = False
    answers: Mapping[Purpose, bool]  # The latest word on each purpose.
    barred: frozenset[str] = frozenset()  # Those of its addresses that are on the opt-out list.

    @property
    def addresses(self) -> tuple[str, ...]:
        return (self.email, self.phone) if self.phone else (self.email,)

    def address(self, channel: Channel) -> str | None:
        return self.email if channel is Channel.EMAIL else self.phone


def verdict(contact: Contact, channel: Channel) -> Verdict:
    """Whether a message may go, the hour aside."""
    address = contact.address(channel)
    # A phone may be shared, as in an office, so its opt-out does not bar a colleague's email.
    if contact.barred & {contact.email, address}:
        return Verdict.OPTED_OUT
    needed = [Purpose.MARKETING, *([Purpose.WHATSAPP] if channel is Channel.WHATSAPP else [])]
    if not all(map(contact.answers.get, needed)):
        return Verdict.NO_CONSENT
    return Verdict.ALLOWED if address else Verdict.NO_ADDRESS


def quiet_until(market: str, channel: Channel, now: datetime) -> datetime | None:
    """When a message may go, if that is not now."""
    hours, zone = SENDING_HOURS[market], MARKETS[market].zone
    local = now.astimezone(zone)
    if channel not in hours.channels or hours.opens <= local.time() < hours.closes:
        return None
    day = local.date() + timedelta(days=1 if local.time() >= hours.closes else 0)
    return datetime.combine(day, hours.opens, zone)
