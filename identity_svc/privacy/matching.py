"""Which parties are one person. No I/O."""

from collections.abc import Collection, Iterable
from datetime import date, datetime
from typing import NamedTuple
from uuid import UUID

from servicekit.types.contact_details import name_key
from servicekit.types.record import Record


class PartyDetails(Record):
    full_name: str
    email: str
    phone: str | None
    date_of_birth: date | None


class PartySummary(Record):
    """As much of a party as is needed to tell which person it belongs to."""

    party_id: UUID
    session_id: UUID | None
    details: PartyDetails | None
    verified: bool
    proof: str | None
    create_time: datetime

    @property
    def addresses(self) -> set[str]:
        return (
            set(filter(None, (self.details.email, self.details.phone))) if self.details else set()
        )


class DataSubject(Record):
    parties: tuple[PartySummary, ...]
    others: tuple[PartySummary, ...] = ()

    @property
    def addresses(self) -> set[str]:
        return {address for party in self.parties for address in party.addresses}

    @property
    def proofs(self) -> set[str]:
        return {party.proof for party in self.parties if party.proof}


class RequestedAddresses(NamedTuple):
    """The addresses that a request named. Staff may have checked the requester by any of them."""

    email: str
    phone: str | None = None

    def reaches(self, details: PartyDetails, *, is_verified: bool) -> bool:
        is_strangers = is_verified and self.phone not in {None, details.phone}
        return details.email == self.email and not is_strangers


def add_matches(
    person: DataSubject, neighbours: Iterable[PartySummary], asked: Collection[RequestedAddresses]
) -> DataSubject:
    """Adds the `neighbours` (parties with an address or a proof in common) that are this person.

    An address in common is not enough. Families share them, phone numbers pass to strangers, and
    anyone can type another's details into a session of their own and then ask for its export.
    """
    parties, others = {party.party_id: party for party in person.parties}, []
    known = [party.details for party in person.parties if party.details]
    names = {name_key(details.full_name) for details in known}
    births = {details.date_of_birth for details in known} - {None}
    proofs = person.proofs
    proven = [party.details for party in person.parties if party.proof and party.details]
    phones = {details.phone for details in proven} - {None}
    for summary in neighbours:
        if summary.party_id in parties or (details := summary.details) is None:
            continue
        born = details.date_of_birth
        is_alike = name_key(details.full_name) in names and (not births or born in {None, *births})
        is_asked = any(each.reaches(details, is_verified=summary.verified) for each in asked)
        is_tied = is_asked or summary.proof in proofs or details.phone in phones
        if is_alike and is_tied:
            parties[summary.party_id] = summary
            births |= {born} - {None}
        else:
            others.append(summary)
    oldest_first = sorted(parties.values(), key=lambda party: party.create_time)
    return DataSubject(parties=oldest_first, others=others)
