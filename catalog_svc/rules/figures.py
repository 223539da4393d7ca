"""The values that formulas work on, and their types.

Every number and amount is a `Decimal` here, since an amount can hold a fraction of a cent until a
step rounds it. A quotient is a `Fraction`, since a third has no exact decimal. A figure's type,
known when the product is checked, turns it back into a fact.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from enum import Enum, StrEnum
from fractions import Fraction
from typing import Any, Final, TypeAlias

from catalog_svc.rules import literals
from catalog_svc.rules.fields import Choice, Field
from servicekit.types.addresses import STATES
from servicekit.types.facts import Fact
from servicekit.types.money import Money

# A number, date, bool or code, or a list of one of them. Its `Type` says which.
Figure: TypeAlias = Any
Figures: TypeAlias = Mapping[str, Figure]  # By name. One that is not known is absent.


class _Absence(Enum):
    INAPPLICABLE = "does not apply"


# The figure of a field or a step whose `when` fails. Unlike one that is not known, it is an answer.
INAPPLICABLE: Final = _Absence.INAPPLICABLE

_RATIO_PLACES = 6  # To which a quotient is shown and stored. Formulas have all of it.
_POSTAL_DIGITS = 5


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
    ADDRESS = "whole address"
    STATE = "state"
    POSTAL_CODE = "postal code"


ORDERED = {Kind.NUMBER, Kind.AMOUNT, Kind.DATE}
NAMED = {Kind.CHOICE, Kind.BOOLEAN, Kind.COUNTRY, Kind.STATE, Kind.POSTAL_CODE}


@dataclass(frozen=True, slots=True)
class Type:
    kind: Kind
    per: str | None = None  # Set on a list: it has one item for each item of this fact.
    whole: bool = True  # Whether it is sure to have no fraction of one, or of a minor unit.
    choices: Mapping[str, Choice] = field(default_factory=dict)
    optional: bool = False  # Whether it, or an item of it, can be INAPPLICABLE.
    ratio: bool = False  # Whether it can be a Fraction.
    answered: bool = False  # Whether it rests on an application's answers.
    digits: int = _POSTAL_DIGITS  # Of a postal code, or of the start of one.
    names: tuple[str, ...] = ()  # What a table can call the yes of a yes or no.


_KINDS = {
    "TEXT": Kind.TEXT,
    "INTEGER": Kind.NUMBER,
    "DECIMAL": Kind.NUMBER,
    "ADDRESS": Kind.ADDRESS,
    "BOOLEAN": Kind.BOOLEAN,
    "DATE": Kind.DATE,
    "MONEY": Kind.AMOUNT,
    "CHOICE": Kind.CHOICE,
    "COUNTRIES": Kind.COUNTRY,
    "RECORDS": Kind.RECORD,
}
_STATES = {code: Choice(label={"en": name}) for code, name in STATES.items()}


def types_of(needs: Mapping[str, Field]) -> dict[str, Type]:
    """A list of records also gives a list for each of its fields, and an address two parts."""
    types = {}
    for name, need in needs.items():
        optional = bool(need.when)
        per = name if need.type in {"COUNTRIES", "RECORDS"} else None
        types[name] = _type_of(name, need, per, optional=optional)
        for key, inner in need.fields.items():
            if inner.type != "COUNTRIES":  # No operation takes a list of lists.
                types[f"{name}.{key}"] = _type_of(
                    key, inner, name, optional=optional or bool(inner.when)
                )
        if need.type == "ADDRESS":
            types[f"{name}.state"] = Type(Kind.STATE, choices=_STATES, optional=optional)
            types[f"{name}.postal_code"] = Type(Kind.POSTAL_CODE, optional=optional)
    return types


def _type_of(name: str, need: Field, per: str | None, *, optional: bool) -> Type:
    kind = Kind.BIRTH_DATE if need.sense == "birth_date" else _KINDS[need.type]
    names = (name, *need.label.values()) if kind is Kind.BOOLEAN else ()
    return Type(kind, per, need.type != "DECIMAL", need.choices, optional, names=names)


def applicable(items: list[Figure]) -> list[Figure]:
    return [item for item in items if item is not INAPPLICABLE]


def as_decimal(figure: Decimal | Fraction) -> Decimal:
    if isinstance(figure, Decimal):
        return figure
    rounded = round(figure, _RATIO_PLACES)
    return Decimal(rounded.numerator) / rounded.denominator


def fact_of(figure: Figure, of: Type, currency: str) -> Fact:
    """An item that does not apply becomes an empty list, so that the others keep their places."""
    if isinstance(figure, list):
        return [fact_of(item, of, currency) for item in figure]
    if figure is INAPPLICABLE:
        return []
    if isinstance(figure, Fraction):
        figure = as_decimal(figure)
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
        case Kind.POSTAL_CODE:
            return literals.postal_code(text, like.digits)
        case Kind.CHOICE | Kind.STATE:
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
