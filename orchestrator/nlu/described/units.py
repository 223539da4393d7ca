"""Units of measure, and the numbers that a text gives in them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cache
from itertools import pairwise

from orchestrator.nlu.described.words import Keys, keys_of
from orchestrator.nlu.extractors.money import find_money
from orchestrator.nlu.extractors.numbers import NUMBER, value_of
from orchestrator.nlu.model import Span
from orchestrator.nlu.text import MessageText, blanked, span_of
from orchestrator.nlu.vocabulary import cue, table
from servicekit.types.markets import Market

MONEY = "money"
YEAR = "calendar"  # The unit of a number that can only be a year: "in 2019".
# What each measures, and its size among the others that measure the same.
_UNITS = {
    name: (dimension, Decimal(size))
    for dimension, sizes in {
        "length": {"cm": "1", "m": "100", "inches": "2.54", "feet": "30.48", "yards": "91.44"},
        "distance": {"km": "1", "miles": "1.609344"},
        "weight": {"kg": "1", "pounds": "0.45359237", "stone": "6.35029318"},
        "area": {"square_meters": "1", "square_feet": "0.09290304", "pyeong": "3.305785"},
        "time": {"days": "1", "weeks": "7", "months": "30.4375", "years": "365.25"},
        "hours": {"hours": "1"},
        "share": {"percent": "1"},
        "power": {"horsepower": "1"},
        "displacement": {"cc": "1"},
        "speed": {"mph": "1.609344", "kph": "1"},
        MONEY: {MONEY: "1"},
        YEAR: {YEAR: "1"},
    }.items()
    for name, size in sizes.items()
}
_SMALLER = {"feet": "inches", "m": "cm", "years": "months", "stone": "pounds"}  # As in 5'6".
_NUMBER = re.compile(rf"(?:(?<![a-z#])|(?<=\dft))(?<!\d:){NUMBER}(?!:\d)")
_JOINT = re.compile(r"\.?,? ?(?:and |[-&+] ?)?")  # With the full stop of "5 ft. 3 in."
_POUNDS = re.compile("pounds?|파운드")  # A weight, where it is not the currency.
_PRECISION = Decimal("0.000001")


@dataclass(frozen=True, slots=True)
class Quantity:
    span: Span
    value: Decimal
    unit: str | None = None
    currency: str | None = None


def dimension_of(unit: str | None) -> str | None:
    return _UNITS[unit][0] if unit in _UNITS else None


def converted(value: Decimal, unit: str, to: str) -> Decimal:
    return round(value * _UNITS[unit][1] / _UNITS[to][1] / _PRECISION) * _PRECISION


def is_unit(word: str) -> bool:
    return keys_of(word) in _unit_keys()


@cache
def _unit_keys() -> frozenset[Keys]:
    return frozenset(map(keys_of, _spellings()[1]))


def units_in(plain: str) -> Iterator[str]:
    """Those that follow no number: "Height in inches", and not "in the last 5 years"."""
    pattern, units = _spellings()
    for match in pattern.finditer(plain):
        lead, trail = plain[: match.start()], plain[match.end() :]
        is_ended = not trail[:1].isalpha() or cue("quantity.unit_ending").pattern.match(trail)
        is_word = len(match[0].encode()) > 1 and not lead[-1:].isalnum() and match[0] != "in"
        is_counted = cue("quantity.counted_before").closes(lead)
        if ((is_word and is_ended) or match[0] == "%") and not is_counted:
            yield units[match[0]]


def quantities_on(page: MessageText, market: Market) -> list[Quantity]:
    """Amounts of money too, which are taken off the page."""
    words = page.rest
    if market.currency != "GBP":
        page.take_all(_POUNDS)
    sums = find_money(page, market.currency)
    found = [Quantity(each.span, each.value, MONEY, each.currency) for each in sums]
    found += quantities_in(blanked(words, (each.span for each in sums)))
    return sorted(found, key=lambda each: each.span)


def quantities_in(plain: str) -> list[Quantity]:
    """Money is not looked for."""
    found = [each for match in _NUMBER.finditer(plain) if (each := _quantity(plain, match))]
    whole = found[:1]
    for first, second in pairwise(found):
        smaller = _SMALLER.get(first.unit or "")
        is_next = _JOINT.fullmatch(plain, first.span.end, second.span.start) and whole[-1] is first
        # Only a length leaves its smaller unit unsaid: "4 years, 60" is an age and a weight.
        is_unsaid = dimension_of(smaller) == "length" and "," not in plain[first.span.end :][:1]
        if (
            smaller
            and first.unit
            and is_next
            and (second.unit or (is_unsaid and smaller)) == smaller
        ):
            part = converted(second.value, smaller, first.unit)
            if part < 1:
                value = converted(first.value, first.unit, smaller) + second.value
                whole[-1] = Quantity(Span(first.span.start, second.span.end), value, smaller)
                continue
        whole.append(second)
    return whole


def _quantity(plain: str, match: re.Match[str]) -> Quantity | None:
    pattern, units = _spellings()
    found = _with_half(plain, Quantity(span_of(match), value_of(match["number"])))
    start, end = found.span
    unit = pattern.match(plain, end + (plain[end : end + 1] in {" ", "-"}))
    if unit and not cue("quantity.no_unit").pattern.match(plain, unit.start()):
        return _with_half(plain, Quantity(Span(start, unit.end()), found.value, units[unit[0]]))
    return None if cue("quantity.code_after").pattern.match(plain, end) else found


def _with_half(plain: str, found: Quantity) -> Quantity:
    half = cue("quantity.half").pattern.match(plain, found.span.end)
    if not half:
        return found
    return replace(
        found, span=Span(found.span.start, half.end()), value=found.value + Decimal("0.5")
    )


@cache
def _spellings() -> tuple[re.Pattern[str], dict[str, str]]:
    units = dict(table("described", "units"))
    names = "|".join(map(re.escape, sorted(units, key=len, reverse=True)))
    return re.compile(rf"(?:{names})(?:(?![a-z])|(?<![a-z]))"), units
