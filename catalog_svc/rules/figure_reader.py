"""Turns facts into the figures that formulas work on.

A past case's facts may be of an older version, or a sale file's may have been tampered with. So a
fact that is not of its name's type is taken as not known, and no formula ever meets it.
"""

from collections.abc import Callable, Mapping
from datetime import date
from decimal import Decimal
from typing import Any

from catalog_svc.rules.figures import INAPPLICABLE, Figure, Kind, Type
from servicekit.types.addresses import Address
from servicekit.types.facts import Fact, VagueDate
from servicekit.types.money import Money

_Read = Callable[[Any], Figure | None]


class FigureReader:
    def __init__(self, types: Mapping[str, Type], currency: str) -> None:
        self._readers = []
        for name, type_ in types.items():
            fact, _, column = name.partition(".")
            read = _one(type_, currency)
            if not type_.per:
                self._readers.append((name, fact, _part(read, column) if column else read))
            elif column and type_.optional:
                self._readers.append((cells_key(name), fact, _cells(read, column)))
            else:
                self._readers.append((name, fact, _each(read, column)))

    def __call__(self, facts: Mapping[str, Fact]) -> dict[str, Figure]:
        return {
            name: figure
            for name, fact, read in self._readers
            if fact in facts and (figure := read(facts[fact])) is not None
        }


def cells_key(column: str) -> str:
    """Where a column that may not apply waits for its gate, with None in its empty cells."""
    return f"{column}?"


def _one(of: Type, currency: str) -> _Read:
    match of.kind:
        case Kind.NUMBER:
            return lambda fact: Decimal(fact) if type(fact) in (int, Decimal) else None
        case Kind.AMOUNT:
            return _amount(currency)
        case Kind.DATE | Kind.BIRTH_DATE:
            return _day
        case Kind.CHOICE | Kind.STATE:
            return lambda fact: fact if type(fact) is str and fact in of.choices else None
        case _:
            wanted = {Kind.BOOLEAN: bool, Kind.RECORD: dict, Kind.ADDRESS: Address}.get(
                of.kind, str
            )
            return lambda fact: fact if type(fact) is wanted else None


def _amount(currency: str) -> _Read:
    minor_unit = Money(1, currency).amount

    def read(fact: Any) -> Decimal | None:
        if type(fact) is Money and fact.currency == currency:
            return fact.amount_minor * minor_unit
        return fact if type(fact) is Decimal else None  # A step's, with a fraction of a cent.

    return read


def _day(fact: Any) -> date | None:
    if type(fact) is VagueDate:
        return fact.earliest  # It is only priced when all of its days cost the same.
    return fact if type(fact) is date else None


def _part(read: _Read, part: str) -> _Read:
    return lambda fact: read(getattr(fact, part) or None) if type(fact) is Address else None


def _cells(read: _Read, column: str) -> _Read:
    def read_all(items: Any) -> list[Figure | None] | None:
        if type(items) is not list:
            return None
        return [read(item.get(column)) if type(item) is dict else None for item in items]

    return read_all


def _each(read: _Read, column: str) -> _Read:
    """A list, or one field of a list of records. It is known only if all of its items are."""

    def read_all(items: Any) -> list[Figure] | None:
        if type(items) is not list:
            return None
        figures = []
        for item in items:
            figure = read(item.get(column) if column and type(item) is dict else item)
            if figure is None and item != []:
                return None
            figures.append(INAPPLICABLE if figure is None else figure)
        return figures

    return read_all
