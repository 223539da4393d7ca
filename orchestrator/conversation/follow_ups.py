"""Fields, columns and choices that apply only given other answers. No I/O."""

from collections.abc import Iterable, Iterator, Mapping, Set
from typing import NamedTuple

from orchestrator.conversation import list_needs
from orchestrator.conversation.model import Choice, Field
from orchestrator.product_cache import FieldDefinition
from servicekit.types.addresses import Address
from servicekit.types.conditions import Condition, holds, statuses
from servicekit.types.facts import Fact, Facts

Definitions = Mapping[str, FieldDefinition]


class Misfit(NamedTuple):
    """A value that another answer rules out."""

    field: FieldDefinition
    value: Fact
    cause: FieldDefinition


def is_lacking(definition: FieldDefinition, known: Facts) -> bool:
    """Whether it applies, and has no answer or only part of one."""
    if not holds(definition.when, known):
        return False
    if (fact := known.get(definition.name)) is None:
        return definition.required
    if definition.fields and len(list_needs.rows(fact)) < (definition.minimum or 0):
        return True
    return list_needs.is_partial(fact) or bool(list_needs.first_gap(definition, fact, known))


def is_offered(definition: FieldDefinition | Field, value: Fact, known: Facts) -> bool:
    """False for a choice that other answers rule out."""
    return holds(_choice_conditions(definition, value), known) is not False


def applicable(definitions: Definitions, values: Facts, around: Facts | None = None) -> Facts:
    """The values less any that others rule out. `around` is what else their conditions can read."""
    around = around or {}
    applies = statuses(definitions.values(), around | values)
    kept = {name: value for name, value in values.items() if applies.get(name) is not False}
    for name, definition in definitions.items():
        if name in kept and definition.fields:
            columns, listed = by_name(definition.fields), list_needs.rows(kept[name])
            kept[name] = [applicable(columns, row, around | kept) for row in listed]
        elif name in kept and not is_offered(definition, kept[name], around | kept):
            del kept[name]
    return kept


def completed(definitions: Definitions, said: Facts, stated: Facts) -> Facts:
    """What was said, with what follows from it and from what was stated before.

    A beagle is a dog, a ZIP code finishes an address, and a record takes its columns' defaults.
    """
    whole = dict(said)
    for name, definition in reversed(list(definitions.items())):
        match whole.get(name), stated.get(name):
            case Address() as more, Address() as begun:
                whole[name] = begun.continued(more)
            case list() as listed, _ if definition.fields:
                columns = by_name(definition.fields)
                defaults = {n: c.default for n, c in columns.items() if c.default is not None}
                whole[name] = [
                    defaults | completed(columns, row, {}) for row in list_needs.rows(listed)
                ]
            case str() as value, _:
                for each in _choice_conditions(definition, value):
                    is_open = each.fact in definitions and each.fact not in stated
                    if is_open and each.comparison == "one_of" and len(each.limits) == 1:
                        whole.setdefault(each.fact, each.limits[0])
    return whole


def misfits(definitions: Definitions, said: Facts, known: Facts) -> Iterator[Misfit]:
    """What was said in vain. A no to a follow-up that does not apply has lost nothing."""
    for name, value in said.items():
        if (definition := definitions.get(name)) is None or value is False or value == []:
            continue
        conditions = *definition.when, *_choice_conditions(definition, value)
        failed = next((each for each in conditions if each.holds(known) is False), None)
        if failed and failed.field in definitions:
            yield Misfit(definition, value, definitions[failed.field])
        elif definition.fields:
            for row in list_needs.rows(value):
                yield from misfits({**definitions, **by_name(definition.fields)}, row, known | row)


def narrowed(form: Iterable[Field], known: Facts) -> list[Field]:
    """A form of the fields that apply, without the columns and choices that cannot.

    The conditions that are left are on the form's own fields, for a page to follow as it is filled.
    """
    fields = [field for field in form if holds(field.when, known)]
    editable = {field.name for field in fields}
    return [_narrowed(field, known, editable) for field in fields]


def by_name(definitions: Iterable[FieldDefinition]) -> dict[str, FieldDefinition]:
    return {definition.name: definition for definition in definitions}


def _narrowed(field: Field, known: Facts, editable: Set[str]) -> Field:
    if not (field.when or field.fields or any(choice.when for choice in field.choices)):
        return field
    editable = {*editable, *(column.name for column in field.fields)}

    def settled(part: Field | Choice) -> bool | None:
        return holds((each for each in part.when if each.field not in editable), known)

    def live(part: Field | Choice) -> tuple[Condition, ...]:
        return tuple(each for each in part.when if each.field in editable)

    return field.but(
        when=live(field),
        choices=tuple(c.but(when=live(c)) for c in field.choices if settled(c) is not False),
        fields=tuple(_narrowed(c, known, editable) for c in field.fields if settled(c)),
    )


def _choice_conditions(definition: FieldDefinition | Field, value: Fact) -> tuple[Condition, ...]:
    return next((choice.when for choice in definition.choices if choice.value == value), ())
