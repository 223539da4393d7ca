"""Whom a list's objection to marketing is about, and what it does to them. No I/O."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import product
from typing import Annotated

from pydantic import AfterValidator

from identity_svc.marketing.model import Contact
from identity_svc.parties.model import Phone, Purpose
from servicekit.types.contact_details import clean_email, name_key
from servicekit.types.record import Record


class Objection(Record):
    full_name: str | None = None
    emails: tuple[Annotated[str, AfterValidator(clean_email)], ...]
    phones: tuple[Phone, ...]
    opted_out: bool
    phone_opted_out: bool
    withdraws_marketing: bool
    withdraws_whatsapp: bool
    is_unreadable: bool = False

    @property
    def withdrawn(self) -> Iterator[Purpose]:
        if self.withdraws_marketing:
            yield Purpose.MARKETING
        if self.withdraws_whatsapp:
            yield Purpose.WHATSAPP


def changes(objection: Objection, answer: bool | None) -> bool:
    """Whether it replaces a contact's answer. A consent that cannot be read only ends a yes."""
    return bool(answer) if objection.is_unreadable else answer is not False


def strangers_refusals(
    objection: Objection, emails: set[str], known: dict[str, list[Contact]]
) -> set[tuple[str, Purpose]]:
    """What it refuses at addresses that no contact has, so that no consent can record it."""
    if objection.is_unreadable or objection.opted_out:
        return set()
    return set(product((emails or set(objection.phones)) - known.keys(), objection.withdrawn))


def by_address(contacts: Iterable[Contact]) -> dict[str, list[Contact]]:
    found = defaultdict(list)
    for contact in contacts:
        for address in contact.addresses:
            found[address].append(contact)
    return found


def emails_of(objection: Objection, known: dict[str, list[Contact]]) -> set[str]:
    """The emails of whoever objects. A phone matches only with the name, or with a sole holder."""
    emails = set(objection.emails)
    name = objection.full_name and name_key(objection.full_name)
    for phone in objection.phones:
        holders = known.get(phone, [])
        if not objection.emails and len({each.email for each in holders}) == 1 and not name:
            emails.add(holders[0].email)
        elif name:
            emails.update(each.email for each in holders if name_key(each.full_name) == name)
    return emails


def addresses_to_bar(objection: Objection, emails: set[str], theirs: list[Contact]) -> set[str]:
    phones = {*objection.phones, *(contact.phone for contact in theirs if contact.phone)}
    if objection.opted_out:
        return emails | phones
    return phones if objection.phone_opted_out else set()
