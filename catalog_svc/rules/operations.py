"""The closed set of things that a product can do with figures."""

import math
import operator
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import date
from decimal import ROUND_DOWN, ROUND_HALF_UP, ROUND_UP, Decimal
from enum import Enum, auto
from fractions import Fraction
from functools import partial

from catalog_svc.rules.ages import age, insurance_age, months_after
from catalog_svc.rules.figures import Figure, Kind

NUMBER, AMOUNT, DATE = Kind.NUMBER, Kind.AMOUNT, Kind.DATE
_Kinds = Mapping[tuple[Kind, ...], Kind]  # What an operation can take, and what it then gives.
_WHOLE: Mapping[str, Callable[[Fraction], int]] = {
    ROUND_HALF_UP: lambda size: math.floor(size + Fraction(1, 2)),
    ROUND_DOWN: math.floor,
    ROUND_UP: math.ceil,
}


class Shape(Enum):
    """The operands that an operation takes. Given lists, all but TOTAL work item by item."""

    SINGLE = auto()
    CHAIN = auto()  # Two or more, combined from the left.
    PAIR = auto()
    ROUNDING = auto()  # A figure, and the unit to round it to.
    TOTAL = auto()  # A list, and any more lists or figures, which all become one figure.


@dataclass(frozen=True, slots=True)
class Operation:
    shape: Shape
    kinds: _Kinds
    apply: Callable[..., Figure]
    sign: str | None = None  # In the working, it stands between the operands.


def _rounding(mode: str) -> Callable[[Decimal | Fraction, Decimal], Decimal]:
    def round_to(figure: Decimal | Fraction, unit: Decimal) -> Decimal:
        if isinstance(figure, Decimal):
            return (figure / unit).to_integral_value(mode) * unit
        units = _WHOLE[mode](abs(figure) / Fraction(unit))
        return (units if figure >= 0 else -units) * unit

    return round_to


def _divide(dividend: Decimal | Fraction, divisor: Decimal | Fraction) -> Fraction | None:
    return Fraction(dividend) / Fraction(divisor) if divisor else None


def _add_months(day: date, months: Decimal) -> date | None:
    try:
        return months_after(day, int(months))
    except (ValueError, OverflowError):  # Off the calendar.
        return None


_ALIKE: _Kinds = {(NUMBER, NUMBER): NUMBER, (AMOUNT, AMOUNT): AMOUNT}
_SCALED: _Kinds = {(NUMBER, NUMBER): NUMBER, (AMOUNT, NUMBER): AMOUNT, (NUMBER, AMOUNT): AMOUNT}
_DIVIDED: _Kinds = {(NUMBER, NUMBER): NUMBER, (AMOUNT, NUMBER): AMOUNT, (AMOUNT, AMOUNT): NUMBER}
_SAME: _Kinds = {(NUMBER,): NUMBER, (AMOUNT,): AMOUNT, (DATE,): DATE}
_DAYS: _Kinds = {(DATE, DATE): NUMBER}
_YEARS: _Kinds = {(Kind.BIRTH_DATE, DATE): NUMBER, (DATE, DATE): NUMBER}
_TOTALLED: _Kinds = {(NUMBER,): NUMBER, (AMOUNT,): AMOUNT}
_COUNTED: _Kinds = {(Kind.RECORD,): NUMBER, (Kind.COUNTRY,): NUMBER, (Kind.BIRTH_DATE,): NUMBER}

OPERATIONS = {
    "value": Operation(Shape.SINGLE, _SAME, lambda figure: figure),
    "add": Operation(Shape.CHAIN, _ALIKE, operator.add, "+"),
    "subtract": Operation(Shape.CHAIN, _ALIKE, operator.sub, "−"),
    "multiply": Operation(Shape.CHAIN, _SCALED, operator.mul, "×"),
    "divide": Operation(Shape.PAIR, _DIVIDED, _divide, "÷"),
    "greater_of": Operation(Shape.CHAIN, _ALIKE, max),
    "lesser_of": Operation(Shape.CHAIN, _ALIKE, min),
    "round_half_up": Operation(Shape.ROUNDING, _ALIKE, _rounding(ROUND_HALF_UP)),
    "round_down": Operation(Shape.ROUNDING, _ALIKE, _rounding(ROUND_DOWN)),
    "round_up": Operation(Shape.ROUNDING, _ALIKE, _rounding(ROUND_UP)),
    "days_between": Operation(Shape.PAIR, _DAYS, lambda a, b: Decimal((b - a).days)),
    "days_inclusive": Operation(Shape.PAIR, _DAYS, lambda a, b: Decimal((b - a).days + 1)),
    "add_months": Operation(Shape.PAIR, {(DATE, NUMBER): DATE}, _add_months),
    "year_of": Operation(Shape.SINGLE, {(DATE,): NUMBER}, lambda day: Decimal(day.year)),
    "age": Operation(Shape.PAIR, _YEARS, lambda a, b: Decimal(age(a, b))),
    "insurance_age": Operation(Shape.PAIR, _YEARS, lambda a, b: Decimal(insurance_age(a, b))),
    "prefix": Operation(
        Shape.PAIR,
        {(Kind.POSTAL_CODE, NUMBER): Kind.POSTAL_CODE},
        lambda code, digits: code[: int(digits)],
    ),
    "sum": Operation(Shape.TOTAL, _TOTALLED, lambda items: sum(items) if items else Decimal()),
    "highest": Operation(Shape.TOTAL, _TOTALLED, partial(max, default=None)),
    "lowest": Operation(Shape.TOTAL, _TOTALLED, partial(min, default=None)),
    "first": Operation(Shape.TOTAL, _TOTALLED, lambda items: items[0] if items else None),
    "count": Operation(Shape.TOTAL, _COUNTED, lambda items: Decimal(len(items))),
}

# These read a table, so each step that uses one has an operation of its own.
TABLE_OPERATIONS = {
    "band": "one operand",
    "lookup": "one or more operands",
    "grid": "two or more operands",
}
