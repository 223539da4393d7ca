"""Everyone that a message speaks of, with the list of people and their number kept in step."""

from dataclasses import dataclass, replace
from datetime import date

from orchestrator.nlu.days import year_of
from orchestrator.nlu.extractors.amendments import Amendment
from orchestrator.nlu.extractors.contact import is_anothers
from orchestrator.nlu.extractors.numbers import Figure
from orchestrator.nlu.form import Entry, Filled, Form
from orchestrator.nlu.model import Person, Role, SlotType, Span
from orchestrator.nlu.text import MessageText, span_of
from orchestrator.nlu.vocabulary import cue


@dataclass(frozen=True, slots=True)
class Company:
    others: tuple[Person, ...] | None = None  # The whole new list, if it changed.
    entries: tuple[Entry, ...] = ()
    is_unclear: bool = False  # Something about someone is to change, and nothing was taken.


def everyone(form: Form) -> list[Person]:
    """The speaker, and then the others."""
    name, born = form.known(SlotType.PERSON_NAME), form.known(SlotType.BIRTH_DATE)
    speaker = Person(
        role=Role.INSURED,
        full_name=name if isinstance(name, str) else None,
        date_of_birth=born if isinstance(born, date) else None,
    )
    return [speaker, *form.scene.people]


def amended(form: Form, amendment: Amendment) -> Company:
    if amendment.who is None:
        return Company(is_unclear=True)
    name, born = amendment.full_name, amendment.date_of_birth
    if amendment.who == 0:
        slots = form.all(SlotType.PERSON_NAME if name else SlotType.BIRTH_DATE)[:1]
        value = name or born
        return Company(entries=tuple(Filled(s.name, value, amendment.span) for s in slots if value))
    old = form.scene.people[amendment.who - 1]
    new = old.but(full_name=name or old.full_name, date_of_birth=born or old.date_of_birth)
    # Someone who is insured and also pays is listed twice.
    same = [
        (p.full_name, p.date_of_birth) == (old.full_name, old.date_of_birth)
        for p in form.scene.people
    ]
    people = zip(form.scene.people, same, strict=True)
    return Company(tuple(new.but(role=p.role) if is_same else p for p, is_same in people))


def in_step(page: MessageText, form: Form, company: Company) -> Company:
    """Someone taken off lowers the count, and a lower count drops anyone half described."""
    before, slot = form.scene.people, form.slot(SlotType.PARTY_SIZE)
    known = fact if isinstance(fact := form.known(SlotType.PARTY_SIZE), int) else 1
    sizes = (
        e.value for e in company.entries if isinstance(e, Filled) and slot and e.slot == slot.name
    )
    size = next((size for size in sizes if isinstance(size, int)), None)
    people = before if company.others is None else company.others
    dropped = _described(before) - (0 if size == 1 else _described(people))
    if dropped > 0 and not cue("people.leaving").within(page.plain):
        return Company(is_unclear=True)  # "All fine except Ann" looks like a removal.
    if slot and size is None and dropped > 0:
        size = max(1, known - dropped)
        count = Filled(slot.name, size, Span(0, len(page.plain)))
        company = replace(company, entries=(*company.entries, count))
    if size is not None and size < known:
        people = tuple(p for p in people if p.date_of_birth and (size > 1 or p.role is Role.PAYER))
    return company if people == before else replace(company, others=people)


def _described(people: tuple[Person, ...]) -> int:
    return sum(bool(p.full_name and p.date_of_birth) for p in people if p.role is Role.INSURED)


def age_of_another(
    page: MessageText, form: Form, ages: list[Figure], company: Company
) -> int | None:
    """The oldest, unless the message lists someone, whose birth date is then asked for anyway."""
    lists = {slot.name for slot in form.all(SlotType.PEOPLE)}
    if company.others or any(e.slot in lists for e in company.entries):
        return None
    theirs = [age.whole for age in ages if age.whole and is_anothers(page, age.span)]
    this_year = form.scene.today.year
    for match in cue("people.birth_year").pattern.finditer(page.plain):
        if is_anothers(page, span_of(match)) and not form.scene.people:
            theirs.append(this_year - year_of("".join(filter(str.isdigit, match[0])), this_year))
    return max(theirs, default=None)
