"""Which parties are one person. No I/O."""

from collections.abc import Collection, Iterable
from datetime import date, datetime
from typing import NamedTuple
from uuid import UUID

from servicekit.types.contact_details import name_key
from servicekit.types.record import Record


class Particulars(Record):
    full_name: str
    email: str
    phone: str | None
    date_of_birth: date | None


class Entry(Record):
    """A party, in as much detail as tells whose it is."""

    party_id: UUID
    session_id: UUID | None
    details: Particulars | None
    verified: bool
    proof: str | None
    create_time: datetime

    @property
    def addresses(self) -> set[str]:
        return (
            set(filter(None, (self.details.email, self.details.phone))) if self.details else set()
        )


class Person(Record):
    parties: tuple[Entry, ...]
    others: tuple[Entry, ...] = ()

    @property
    def addresses(self) -> set[str]:
        return {address for party in self.parties for address in party.addresses}

    @property
    def proofs(self) -> set[str]:
        return {party.proof for party in self.parties if party.proof}


class Asked(NamedTuple):
    """The addresses that a request named, by any of which the asker may have been checked."""

    email: str
    phone: str | None = None

    def reaches(self, details: Particulars, *, is_verified: bool) -> bool:
        is_strangers = is_verified and self.phone not in {None, details.phone}
        return details.email == self.email and not is_strangers


def gathered(person: Person, neighbours: Iterable[Entry], asked: Collection[Asked]) -> Person:
    """`neighbours` have an address or a proof in common with the person.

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
    for entry in neighbours:
        if entry.party_id in parties or (details := entry.details) is None:
            continue
        born = details.date_of_birth
        is_alike = name_key(details.full_name) in names and (not births or born in {None, *births})
        is_asked = any(each.reaches(details, is_verified=entry.verified) for each in asked)
        is_tied = is_asked or entry.proof in proofs or details.phone in phones
        if is_alike and is_tied:
            parties[entry.party_id] = entry
            births |= {born} - {None}
        else:
            others.append(entry)
    oldest_first = sorted(parties.values(), key=lambda party: party.create_time)
    return Person(parties=oldest_first, others=others)
