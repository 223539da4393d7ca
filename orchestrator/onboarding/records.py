"""Needs that are lists of records, which words can leave half filled in. No I/O."""

from typing import NamedTuple

from orchestrator.products import Definition
from orchestrator.reading import Person, Role, Sense
from servicekit.facts import Fact, Facts


class Gap(NamedTuple):
    record: Facts
    column: Definition


def rows(fact: Fact | None) -> list[Facts]:
    return [row for row in fact if isinstance(row, dict)] if isinstance(fact, list) else []


def with_defaults(definition: Definition, fact: Fact) -> Fact:
    if definition.type != "RECORDS":
        return fact
    defaults = {c.name: c.default for c in definition.fields if c.default is not None}
    return [defaults | record for record in rows(fact)]


def first_gap(definition: Definition, fact: Fact | None) -> Gap | None:
    gaps = (
        Gap(record, column)
        for record in rows(fact)
        for column in definition.fields
        if column.required and column.name not in record
    )
    return next(gaps, None)


def people(definition: Definition, fact: Fact | None) -> list[Person]:
    """Those named by a need that lists the insured."""
    return [_person(definition, record) for record in rows(fact)]


def without(definition: Definition, fact: Fact, applicant: Person) -> Fact:
    """Someone who lists themselves among the others is not two people."""

    def is_applicant(person: Person) -> bool:
        names = (str(each.full_name).casefold() for each in (person, applicant))
        born = applicant.date_of_birth
        return born is not None and person.date_of_birth == born and len(set(names)) == 1

    return [record for record in rows(fact) if not is_applicant(_person(definition, record))]


def following(
    definition: Definition, fact: Fact, before: list[Person], after: list[Person]
) -> Fact:
    """Records that name a person take their corrected name, and leave when they do."""
    column = next((c.name for c in definition.fields if c.sense is Sense.PERSON_NAME), "")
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


def _person(definition: Definition, record: Facts) -> Person:
    said = {column.sense: record.get(column.name) for column in definition.fields}
    name, born = said.get(Sense.PERSON_NAME), said.get(Sense.BIRTH_DATE)
    return Person.model_validate({"role": Role.INSURED, "full_name": name, "date_of_birth": born})
