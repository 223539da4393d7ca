"""Folds what a list says into the contacts that earlier lists made. No I/O."""

from collections.abc import Hashable, Iterable, Iterator, Set
from uuid import UUID

from identity_svc.contacts.rules import Contact
from identity_svc.rules import Addressee, Purpose, name_key
from servicekit.markets import MarketCode


class Listing(Addressee):
    market: MarketCode
    marketing_consent: bool | None = None
    whatsapp_consent: bool | None = None


class Book:
    """The listed contacts that one batch may touch, as they stand."""

    def __init__(self, known: Iterable[Contact], barred: Set[str]) -> None:
        self.contacts: dict[UUID, Contact] = {}
        self._barred = barred
        self._ids: dict[Hashable, UUID] = {}
        for contact in known:
            self._put(contact)

    def enter(self, listing: Listing, unused_id: UUID, *, is_current: bool) -> UUID:
        """The party that the listing is about, which is a new one if it matches none."""
        if party_id := next(filter(None, map(self._ids.get, _keys(listing))), None):
            contact = self.contacts[party_id]
        else:
            contact = Contact(party_id=unused_id, answers={}, **vars(listing))
        contact = contact.but(phone=contact.phone or listing.phone)
        barred = frozenset(address for address in contact.addresses if address in self._barred)
        answers = dict(contact.answers)
        for purpose, said, addresses in (
            (Purpose.MARKETING, listing.marketing_consent, {contact.email, listing.email}),
            (Purpose.WHATSAPP, listing.whatsapp_consent, {listing.email, *contact.addresses}),
        ):
            if said is not None:
                stays_no = answers.get(purpose) is False and not is_current
                answers[purpose] = said and not stays_no and self._barred.isdisjoint(addresses)
        self._put(contact.but(answers=answers, barred=barred))
        return contact.party_id

    def _put(self, contact: Contact) -> None:
        self.contacts[contact.party_id] = contact
        for key in _keys(contact):
            self._ids.setdefault(key, contact.party_id)


def _keys(person: Contact | Listing) -> Iterator[Hashable]:
    yield person.email
    if person.phone:
        # Colleagues and families share a number, so it takes the name too.
        yield name_key(person.full_name), person.phone
