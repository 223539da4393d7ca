"""Fields that are lists of records, which words can leave half filled in. No I/O."""

from collections.abc import Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

from orchestrator.conversation.model import Field
from orchestrator.nlu import Person, Role, SlotType
from orchestrator.product_cache import FieldDefinition
from servicekit.types.addresses import Address
from servicekit.types.conditions import holds
from servicekit.types.facts import Fact, Facts
from servicekit.types.same_person import is_same_person

Column = TypeVar("Column", FieldDefinition, Field)


class Gap(NamedTuple, Generic[Column]):
    position: int
    record: Facts
    column: Column


def rows(fact: Fact | None) -> list[Facts]:
    return [row for row in fact if isinstance(row, dict)] if isinstance(fact, list) else []


def is_partial(fact: Fact | None) -> bool:
    return isinstance(fact, Address) and bool(fact.missing)


def first_gap(
    definition: Column, fact: Fact | None, known: Mapping[str, Fact] | None = None
) -> Gap[Column] | None:
    """The first cell that applies, given its record and the `known` answers, and is not filled."""
    known = known or {}
    gaps = (
        Gap(position, record, column)
        for position, record in enumerate(rows(fact))
        for column in definition.fields
        if is_partial(record.get(column.name))
        or (
            column.required
            and column.name not in record
            and holds(column.when, {**known, **record})
        )
    )
    return next(gaps, None)


def people(definition: FieldDefinition, fact: Fact | None) -> list[Person]:
    """Those named by a need that lists the insured."""
    return [_person(definition, record) for record in rows(fact)]


def distinct(definition: FieldDefinition, fact: Fact, applicant: Person) -> Fact:
    """Without the applicant, and with each other person once, as they were last described."""
    listed = rows(fact)
    once = positions_once([_person(definition, record) for record in listed], applicant)
    return [listed[position] for position in once]


def positions_once(people: Sequence[Person], applicant: Person) -> list[int]:
    """Where each person is last listed in each role, leaving out the applicant as an insured."""
    others = [(n, person) for n, person in enumerate(people) if not is_same(person, applicant)]
    return [n for n, person in others if not any(is_same(person, p) for p in people[n + 1 :])]


def is_same(one: Person, other: Person) -> bool:
    """Whether two mentions are of one person in one role."""
    return one.role is other.role and is_same_person(one, other)


def following(
    definition: FieldDefinition, fact: Fact, before: list[Person], after: list[Person]
) -> Fact:
    """Records that name a person take their corrected name, and leave when they do."""
    column = next((c.name for c in definition.fields if c.sense is SlotType.PERSON_NAME), "")
    old, new = ({p.full_name: p.date_of_birth for p in each} for each in (before, after))
    renamed = {born: name for name, born in new.items() if name not in old}
    changes = {name: renamed.get(born) for name, born in old.items() if name and name not in new}
    kept: list[Fact] = []
    for record in rows(fact):
        if (name := str(record.get(column))) not in changes:
            kept.append(record)
        elif corrected := changes[name]:
            kept.append(record | {column: corrected})
    return kept


def _person(definition: FieldDefinition, record: Facts) -> Person:
    said = {column.sense: record.get(column.name) for column in definition.fields}
    name, born = said.get(SlotType.PERSON_NAME), said.get(SlotType.BIRTH_DATE)
    return Person.model_validate({"role": Role.INSURED, "full_name": name, "date_of_birth": born})
