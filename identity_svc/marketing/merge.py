"""Merges the rows of a list into the contacts that earlier lists made. No I/O."""

from collections.abc import Iterable, Iterator, Set
from uuid import UUID

from identity_svc.marketing.model import Contact
from identity_svc.parties.model import Addressee, Purpose
from servicekit.types.contact_details import name_key
from servicekit.types.markets import MarketCode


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
        for contact in known:
            self._put(contact)

    def merge(self, listing: Listing, unused_id: UUID, *, is_current: bool) -> UUID:
        """Merges a listing and returns its party's ID, which is `unused_id` if it matches none."""
        if party_id := next(filter(None, map(self._ids.get, _keys(listing))), None):
            contact = self.contacts[party_id]
        else:
            contact = Contact(**vars(listing) | {"party_id": unused_id}, answers={})
        contact = contact.but(phone=contact.phone or listing.phone)
        if listing.opted_out:
            addresses = {*contact.addresses, *filter(None, (listing.email, listing.phone))}
            self.opted_out |= addresses
            self._barred |= addresses
        answers = dict(contact.answers)
        for purpose, said, given, held in (
            (Purpose.MARKETING, listing.marketing_consent, listing.email, contact.email),
            (Purpose.WHATSAPP, listing.whatsapp_consent, listing.phone, contact.phone),
        ):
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
        return contact.party_id

    def _put(self, contact: Contact) -> None:
        self.contacts[contact.party_id] = contact
        for key in _keys(contact):
            self._ids.setdefault(key, contact.party_id)


def phone_key(person: Contact | Listing) -> str | None:
    """The phone number with the name, since colleagues and families share a number."""
    return person.phone and f"{person.phone} {name_key(person.full_name)}"


def _keys(person: Contact | Listing) -> Iterator[str]:
    return filter(None, (person.email, phone_key(person)))
