"""The values that formulas work on, and their types.

Every number and amount is a `Decimal` here, since an amount can hold a fraction of a cent until a
step rounds it. A figure's type, known when the product is checked, turns it back into a fact.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, TypeAlias

from catalog_svc.rules import literals
from catalog_svc.rules.fields import Choice, Field
from servicekit.types.facts import Fact
from servicekit.types.money import Money

# A Decimal, date, bool or code, or a list of one of them. Its `Type` says which.
Figure: TypeAlias = Any
Figures: TypeAlias = Mapping[str, Figure]  # By name. One that is not known is absent.


class Kind(StrEnum):
    NUMBER = "number"
    AMOUNT = "amount"
    DATE = "date"
    BIRTH_DATE = "birth date"
    BOOLEAN = "yes or no"
    CHOICE = "choice"
    COUNTRY = "country"
    TEXT = "text"
    RECORD = "record"


ORDERED = {Kind.NUMBER, Kind.AMOUNT, Kind.DATE}
NAMED = {Kind.CHOICE, Kind.BOOLEAN, Kind.COUNTRY}


@dataclass(frozen=True, slots=True)
class Type:
    kind: Kind
    per: str | None = None  # Set on a list: it has one item for each item of this fact.
    whole: bool = True  # Whether it is sure to have no fraction of one, or of a minor unit.
    choices: Mapping[str, Choice] = field(default_factory=dict)


_KINDS = {
    "TEXT": Kind.TEXT,
    "INTEGER": Kind.NUMBER,
    "BOOLEAN": Kind.BOOLEAN,
    "DATE": Kind.DATE,
    "MONEY": Kind.AMOUNT,
    "CHOICE": Kind.CHOICE,
    "COUNTRIES": Kind.COUNTRY,
    "RECORDS": Kind.RECORD,
}


def types_of(needs: Mapping[str, Field]) -> dict[str, Type]:
    """A list of records also gives a list for each of its fields, such as `drivers.age`."""
    types = {}
    for name, need in needs.items():
        types[name] = _type_of(need, name if need.type in {"COUNTRIES", "RECORDS"} else None)
        for key, inner in need.fields.items():
            if inner.type != "COUNTRIES":  # No operation takes a list of lists.
                types[f"{name}.{key}"] = _type_of(inner, name)
    return types


def _type_of(need: Field, per: str | None) -> Type:
    kind = Kind.BIRTH_DATE if need.sense == "birth_date" else _KINDS[need.type]
    return Type(kind, per, choices=need.choices)


def fact_of(figure: Figure, of: Type, currency: str) -> Fact:
    if isinstance(figure, list):
        return [fact_of(item, of, currency) for item in figure]
    if of.kind is Kind.AMOUNT and of.whole:
        return Money.of(figure, currency)
    fact: Fact = int(figure) if of.kind is Kind.NUMBER and of.whole else figure
    return fact


def read_figure(text: str, like: Type, currency: str) -> Figure:
    """A value that is written to be compared with figures of some type."""
    match like.kind:
        case Kind.NUMBER:
            return literals.number(text)
        case Kind.AMOUNT:
            if (amount := literals.money(text)).currency != currency:
                raise ValueError(f"'{text}' is not in this market's currency, {currency}.")
            return amount.amount
        case Kind.DATE:
            return literals.day(text)
        case Kind.BOOLEAN:
            return literals.boolean(text)
        case Kind.CHOICE:
            return literals.choice(text, like.choices)
        case Kind.COUNTRY:
            return literals.country(text)
        case _:
            raise ValueError(f"A {like.kind} cannot be compared or looked up.")


def read_constant(text: str, currency: str) -> tuple[Type, Figure]:
    """A date, number or amount, whose spelling says which."""
    if re.match(r"[0-9]+[-/][0-9]+[-/]", text):
        kind = Kind.DATE
    else:
        kind = Kind.NUMBER if re.fullmatch(r"[-+.0-9][-+.,_0-9eE %]*", text) else Kind.AMOUNT
    figure = read_figure(text, Type(kind), currency)
    return Type(kind, whole=kind is not Kind.NUMBER or figure == int(figure)), figure
