"""Dates written in figures alone, which the market puts in order."""

import re
from collections.abc import Iterator
from datetime import date
from functools import cache

from orchestrator.nlu.days import Day, Lean, resolve
from orchestrator.nlu.extractors.context import is_marked
from orchestrator.nlu.model import Span
from orchestrator.nlu.text import MessageText, span_of
from orchestrator.nlu.vocabulary import cue
from servicekit.types.markets import Market

_ALONE = r"(?<!\d)(?<!\d[/.:])"
_THREE_PARTS = re.compile(
    rf"{_ALONE}(\d{{4}}|\d\d?) ?([/.-]) ?(\d\d?) ?\2 ?(\d{{4}}|\d\d?)(?![\d/]|\.\d)"
)
_SPACED = re.compile(
    r"(?<!\d)(?:(?:19|20)\d\d(?:[ ,]\d\d?){2}|(?:\d\d?[ ,]){2}(?:19|20)\d\d)(?!\d)"
)
_TWO_PARTS = re.compile(rf"{_ALONE}(\d\d?)( ?/ ?|-|\. ?)(\d\d?)(?![\d/]|[.,]\d)")
_HANGUL = re.compile("[가-힣]")
_DAY_FIRST = re.compile(rf"{_ALONE}(?!24/7)(?:1[3-9]|2\d|3[01])/(?:0?[1-9]|1[0-2])(?!\d)")
_PACKED = re.compile(r"(?<![\d.,-])(?:\d{8}|\d{6})(?!\d|[.,]\d)")
_MONTH_AND_DAY = re.compile(r"(?<![\d.,])(0[1-9]|1[0-2])([0-3]\d)(?!\d|[.,]\d)")


def order_on(page: MessageText, market: Market) -> str:
    """Someone who writes 28/03 also means April by 02/04."""
    order = market.date_order
    return "dmy" if order == "mdy" and _DAY_FIRST.search(page.rest) else order


@cache
def full_figures(page: MessageText, order: str, expected: bool) -> Iterator[tuple[Span, Day]]:
    for match in _THREE_PARTS.finditer(page.rest):
        if day := _in_order((match[1], match[3], match[4]), order):
            yield span_of(match), day
    for match in _SPACED.finditer(page.rest):
        if day := _in_order(tuple(re.split("[ ,]", match[0])), order):
            yield span_of(match), day
    for match in _PACKED.finditer(page.rest):
        digits, span = match[0], span_of(match)
        if len(digits) == 8:
            splits = (digits[:4], digits[4:6], digits[6:]), (digits[:2], digits[2:4], digits[4:])
            readings = [_in_order(parts, order) for parts in splits]
        elif (
            expected
            or cue("people.birth").within(page.before(span))
            or cue("date.birth_after").within(page.after(span))
        ):
            # Whoever writes in Korean writes 050312 as an ID card does, in any market.
            packed = "ymd" if _HANGUL.search(page.before(span) + page.after(span)) else order
            readings = [_in_order((digits[:2], digits[2:4], digits[4:]), packed)]
        else:
            continue
        yield from ((span, day) for day in readings if day and _exists(day))


def short_figures(page: MessageText, order: str, expected: bool) -> Iterator[tuple[Span, Day]]:
    """A slash makes a date. "3.10", "3-10" and "0310" need a reason to be one."""
    for match in _TWO_PARTS.finditer(page.rest):
        span, slashed = span_of(match), "/" in match[2]
        day = _in_order((match[1], match[3]), order)
        if day is None or match[0] == "24/7":
            continue
        dated = cue("date.figures_after").opens(page.after(span))
        if not dated and cue("number.unit_after").opens(page.after(span)):
            continue
        in_range = "~" in page.plain[max(0, span.start - 2) : span.end + 3]
        if slashed or (
            _exists(day) and (expected or in_range or is_marked(page, span, "date.figures"))
        ):
            yield span, day
    for match in _MONTH_AND_DAY.finditer(page.rest) if expected else ():
        if _exists(day := Day(month=int(match[1]), day=int(match[2]))):
            yield span_of(match), day


def _in_order(parts: tuple[str, ...], market_order: str) -> Day | None:
    """The market's order, unless only another gives a real day: 21/04 is in April anywhere."""
    readings = []
    for order in (market_order, "mdy", "dmy", "ymd"):
        named = dict(zip(order if len(parts) == 3 else order.replace("y", ""), parts, strict=True))
        year = named.get("y")
        if len(named["m"]) > 2 or len(named["d"]) > 2:
            continue
        if year is None or len(year) == 2 or year[:2] in {"19", "20"}:
            readings.append(Day(int(year) if year else None, int(named["m"]), int(named["d"])))
    return next(filter(_exists, readings), readings[0] if readings else None)


def _exists(day: Day) -> bool:
    return resolve(day, date(2000, 1, 1), Lean.NEAREST) is not None
