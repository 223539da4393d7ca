"""Fields and choices that have a `when`.

A gate is a formula that stands under its field's name. It gives what the customer said where the
field applies, and INAPPLICABLE elsewhere, so nothing later can read an answer that does not count.
"""

from collections.abc import Iterator, Mapping
from functools import partial

from catalog_svc.rules.conditions import When, bind_conditions, verdict
from catalog_svc.rules.expressions import Formula
from catalog_svc.rules.fields import Field
from catalog_svc.rules.figure_reader import cells_key
from catalog_svc.rules.figures import INAPPLICABLE, Figure, Figures
from catalog_svc.rules.flaws import Place, at
from catalog_svc.rules.operands import Scope, bind_name
from catalog_svc.rules.sections import Condition

GATE = "when"  # The operation of a gate.


def bind_gates(fields: Mapping[str, Field], scope: Scope) -> dict[str, Formula]:
    """One for each figure of a field with a `when`: itself, its columns or its address's parts."""
    whens = {}
    for place, name, field, siblings in _with_columns(fields):
        with at(*place):
            whens[name] = _bind(field.when, name, siblings, scope)
    gates = {}
    for name, type_ in scope.types.items():
        whole, _, part = name.partition(".")
        if whole not in fields or not type_.optional:
            continue
        if part and type_.per:
            when, work_out = whens[name], partial(_cells, name, whens[name])
            gates[name] = Formula(GATE, (bind_name(whole, scope),), type_, work_out, when)
        else:
            when = whens[whole]
            gates[name] = Formula(GATE, (), type_, partial(_answer, name, when), when)
    return gates


def bind_choices(fields: Mapping[str, Field], scope: Scope) -> dict[str, dict[str, When]]:
    """The conditions of each choice that has any, by its field or column."""
    bound: dict[str, dict[str, When]] = {}
    for place, name, field, siblings in _with_columns(fields):
        for code, choice in field.choices.items():
            if choice.when:
                with at(*place, "choices", code):
                    when = _bind(choice.when, name, siblings, scope)
                bound.setdefault(name, {})[code] = when
    return bound


def closed_choices(
    choices: Mapping[str, Mapping[str, When]], figures: Figures
) -> Iterator[tuple[str, str]]:
    """Each field or column whose choice is not offered with the other facts, and that choice."""
    for name, whens in choices.items():
        chosen, per = figures.get(name, []), name.rpartition(".")[0] or None
        for position, code in enumerate(chosen if isinstance(chosen, list) else [chosen]):
            if verdict(whens.get(code, ()), figures, per, position if per else None) is False:
                yield name, code


def _with_columns(
    fields: Mapping[str, Field],
) -> Iterator[tuple[Place, str, Field, Mapping[str, Field]]]:
    for name, field in fields.items():
        yield (name,), name, field, {}
        for key, column in field.fields.items():
            yield (name, "fields", key), f"{name}.{key}", column, field.fields


def _bind(
    written: tuple[Condition, ...], name: str, siblings: Mapping[str, Field], scope: Scope
) -> When:
    """In a record, a bare name is another of its fields."""
    whole = name.partition(".")[0]
    return bind_conditions(
        (
            each.but(fact=f"{whole}.{each.fact}") if each.fact in siblings else each
            for each in written
        ),
        scope,
    )


def _answer(name: str, when: When, known: Figures) -> Figure | None:
    return INAPPLICABLE if verdict(when, known) is False else known.get(name)


def _cells(name: str, when: When, known: Figures) -> Figure | None:
    per = name.partition(".")[0]
    if known.get(per) is INAPPLICABLE:
        return INAPPLICABLE
    if (given := known.get(cells_key(name))) is None:
        return None
    cells = [
        INAPPLICABLE if verdict(when, known, per, position) is False else cell
        for position, cell in enumerate(given)
    ]
    return None if any(cell is None for cell in cells) else cells
