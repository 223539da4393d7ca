"""Whether and when someone may be sent marketing. No I/O."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from datetime import datetime, timedelta
from uuid import UUID
from zoneinfo import ZoneInfo

from identity_svc.marketing.model import Channel, ConsentAnswer, Contact, ContactVerdict
from identity_svc.parties.model import Purpose
from servicekit.types.markets import MARKETS

PURPOSES = (Purpose.MARKETING, Purpose.WHATSAPP)
CONSENTS_NEEDED = {Channel.EMAIL: (Purpose.MARKETING,), Channel.WHATSAPP: PURPOSES}


def current_consents(history: Iterable[ConsentAnswer]) -> Mapping[UUID, dict[Purpose, bool]]:
    """Each party's latest answer, unless another party with its email has said no since.

    A yes stays with its party, since anyone can type someone else's address.
    """
    answers: dict[UUID, dict[Purpose, bool]] = defaultdict(dict)
    agreed: dict[tuple[str, Purpose], list[UUID]] = defaultdict(list)
    for email, party_id, purpose, granted in history:
        answers[party_id][purpose] = granted
        if granted:
            agreed[email, purpose].append(party_id)
        else:
            for overruled in agreed.pop((email, purpose), ()):
                answers[overruled][purpose] = False
    return answers


def refusals(
    earliest: Iterable[tuple[str, Purpose]], history: Iterable[ConsentAnswer]
) -> set[tuple[str, Purpose]]:
    """Each email address and purpose whose latest answer, from any party, is no.

    `earliest` are those that were refused before any party had the address.
    """
    latest = dict.fromkeys(earliest, False) | {
        (answer.email, answer.purpose): answer.granted for answer in history
    }
    return {subject for subject, granted in latest.items() if not granted}


def verdict(contact: Contact, channel: Channel) -> ContactVerdict:
    """Whether a message may be sent, leaving quiet hours aside."""
    address = contact.address(channel)
    # A phone may be shared, as in an office, so its opt-out does not bar a colleague's email.
    if contact.barred & {contact.email, address}:
        return ContactVerdict.OPTED_OUT
    if address is None:
        return ContactVerdict.NO_ADDRESS
    return (
        ContactVerdict.ALLOWED
        if all(map(contact.answers.get, CONSENTS_NEEDED[channel]))
        else ContactVerdict.NO_CONSENT
    )


def quiet_until(market: str, channel: Channel, address: str, now: datetime) -> datetime | None:
    """When a message may go, if that is not now."""
    night = MARKETS[market].marketing.quiet_hours
    if night is None or channel not in night.channels:
        return None
    by_number = _zones_of(address) if channel is Channel.WHATSAPP else ()
    zones = by_number or night.time_zones or (MARKETS[market].zone,)
    day = now.astimezone(zones[0]).date()
    if any(now >= datetime.combine(day, night.starts, zone) for zone in zones):
        day += timedelta(days=1)
    opens = max(datetime.combine(day, night.ends, zone) for zone in zones)
    return opens if now < opens else None


def _zones_of(phone: str) -> tuple[ZoneInfo, ...]:
    """Where a number shows its holder to be, whichever market they are a lead in."""
    found = {
        start: zones
        for market in MARKETS.values()
        if (night := market.marketing.quiet_hours)
        for start, zones in night.by_number.items()
        if phone.startswith(start)
    }
    return found[max(found, key=len)] if found else ()
