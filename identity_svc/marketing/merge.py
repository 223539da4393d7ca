"""Merges the rows of a list into the contacts that earlier lists made. No I/O."""

from collections.abc import Iterable, Iterator, Set
from functools import lru_cache
from uuid import UUID

from identity_svc.marketing.model import Contact
from identity_svc.parties.model import Addressee, Purpose
from servicekit.errors import conflict, not_found, not_ready
from servicekit.types.contact_details import name_key
from servicekit.types.markets import MarketCode

_name_key = lru_cache(maxsize=2048)(name_key)  # A batch asks for each several times.


class Listing(Addressee):
    market: MarketCode
    marketing_consent: bool | None = None
    whatsapp_consent: bool | None = None
    opted_out: bool = False
    party_id: UUID | None = None  # The contact that it corrects.


class ContactMerger:
    """Merges one batch of listings, and collects the consents and opt-outs that it adds."""

    def __init__(
        self, known: Iterable[Contact], barred: Set[str], refusals: Set[tuple[str, Purpose]]
    ) -> None:
        self.contacts: dict[UUID, Contact] = {}
        self.answers: dict[tuple[UUID, Purpose], bool] = {}  # Those that the batch adds.
        self.opted_out: set[str] = set()  # The addresses that the batch bars.
        self._barred = set(barred)
        self._refusals = refusals
        self._ids: dict[str, UUID] = {}
        self._seen: set[UUID] = set()  # A second row for someone is a duplicate, not a correction.
        self._new: list[UUID] = []
        for contact in known:
            self._put(contact)

    def merge(
        self, listing: Listing, unused_id: UUID, *, is_current: bool, corrects: bool = False
    ) -> UUID:
        """Merges a listing and returns its party's ID, which is `unused_id` if it matches none."""
        if was := self._match(listing):
            contact = self._updated(was, listing, corrects=corrects)
        else:
            contact = was = Contact(**vars(listing) | {"party_id": unused_id}, answers={})
            self._new.append(unused_id)
        if listing.opted_out:
            addresses = {*was.addresses, *filter(None, (listing.email, listing.phone))}
            self.opted_out |= addresses
            self._barred |= addresses
        answers = dict(contact.answers)
        for purpose, stated, given, held, earlier in (
            (Purpose.MARKETING, listing.marketing_consent, listing.email, contact.email, was.email),
            (Purpose.WHATSAPP, listing.whatsapp_consent, listing.phone, contact.phone, was.phone),
        ):
            has_lapsed = answers.get(purpose) and earlier != held  # It was for the old address.
            said = bool(stated and held) if has_lapsed else stated
            # A no is about the person, and a yes only about the address that came with it.
            if said is None or (said and (given is None or given != held)):
                continue
            if said and self._barred & {contact.email, listing.email, held}:
                continue
            # A file may be older than a no, and may be imported twice. A current answer is recorded
            # even if it is a repeat, since another party may have said otherwise in between.
            before = answers.get(purpose)
            is_refused = before is False or (contact.email, purpose) in self._refusals
            if is_current or not (said == before or (said and is_refused)):
                answers[purpose] = self.answers[contact.party_id, purpose] = said
        self._put(contact.but(answers=answers))
        self._seen.add(contact.party_id)
        return contact.party_id

    def new_contacts(self) -> list[Contact]:
        """Those that the batch adds, as the store will give them back."""
        return [
            contact.but(barred=frozenset(barred))
            if (barred := self._barred.intersection(contact.addresses))
            else contact
            for contact in map(self.contacts.__getitem__, self._new)
        ]

    def _match(self, listing: Listing) -> Contact | None:
        """The contact that a listing is about. One that it names must be free to be changed."""
        if listing.party_id is None:
            party_id = next(filter(None, map(self._ids.get, _keys(listing))), None)
            return self.contacts[party_id] if party_id else None
        if (contact := self.contacts.get(listing.party_id)) is None:
            raise not_found("contact")
        if self._ids.get(listing.email, contact.party_id) != contact.party_id:
            raise conflict("ALREADY_LISTED", "Another lead has that email address.")
        if self._barred & (set(contact.addresses) - {listing.email, listing.phone}):
            raise not_ready("OPTED_OUT", "An address that has opted out cannot be changed.")
        return contact

    def _updated(self, contact: Contact, listing: Listing, *, corrects: bool) -> Contact:
        if listing.party_id:
            return contact.but(**listing.model_dump(include={"full_name", "email", "phone"}))
        if not corrects or listing.email != contact.email or contact.party_id in self._seen:
            return contact.but(phone=contact.phone or listing.phone)
        # A file cannot take someone off the opt-out list by giving them another number.
        phone = contact.phone if contact.phone in self._barred else listing.phone or contact.phone
        return contact.but(full_name=listing.full_name, phone=phone)

    def _put(self, contact: Contact) -> None:
        self.contacts[contact.party_id] = contact
        for key in _keys(contact):
            self._ids.setdefault(key, contact.party_id)


def phone_key(person: Contact | Listing) -> str | None:
    """The phone number with the name, since colleagues and families share a number."""
    return person.phone and f"{person.phone} {_name_key(person.full_name)}"


def _keys(person: Contact | Listing) -> Iterator[str]:
    return filter(None, (person.email, phone_key(person)))
