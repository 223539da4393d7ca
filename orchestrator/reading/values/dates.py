"""Finds days, periods and lengths of stay, without yet deciding what they are the dates of."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date
from functools import cache

from babel import Locale
from dateutil.relativedelta import relativedelta

from orchestrator.reading.days import DateRule, Day, Lean, When, length_of, resolve
from orchestrator.reading.language import languages_in
from orchestrator.reading.model import Scene, Span
from orchestrator.reading.text import REACH, Page, span_of
from orchestrator.reading.vocabulary import cue, table
from servicekit.markets import Market


@dataclass(frozen=True, slots=True)
class Dated:
    span: Span
    when: When
    until: When | None = None  # The other end, if a period was written.


@dataclass(frozen=True, slots=True)
class Length:
    span: Span
    to_last_day: relativedelta  # Both ends count, so ten days reach nine ahead.


_ALONE = r"(?<![\d:])(?<!\d[/.])"
_THREE_PARTS = re.compile(
    rf"{_ALONE}(\d{{4}}|\d\d?) ?([/.-]) ?(\d\d?) ?\2 ?(\d{{4}}|\d\d?)(?![\d/]|\.\d)"
)
_SPACED = re.compile(r"(?<!\d)(?:(?:19|20)\d\d \d\d? \d\d?|\d\d? \d\d? (?:19|20)\d\d)(?!\d)")
_TWO_PARTS = re.compile(rf"{_ALONE}(\d\d?)( ?/ ?|-|\. ?)(\d\d?)(?![\d/]|[.,]\d)")
_PACKED = re.compile(r"(?<![\d.,-])(?:\d{8}|\d{6})(?!\d|[.,]\d)")
_DAY_AFTER = re.compile(r"(?:the )?([0-3]?\d)(?!\d|[,./:]\d{1,3}(?!\d))(?:st|nd|rd|th)?")
_YEAR_AFTER = re.compile(r",? (?:of |in )?((?:19|20)\d\d)(?!\d)")
_DAY_BEFORE = re.compile(r"(?<![\d.,/a-z])([0-3]?\d)(\D{1,12})$")


def find_dates(
    page: Page, scene: Scene, *, expected: bool, priced: bool
) -> tuple[list[Dated], list[Length]]:
    """`expected`: a date was asked for, so "920304" and "3.10" are likely to be one.

    `priced`: so was a price, which those two could be as well.
    """
    rules = [rule for language in languages_in(page.plain) for rule in language.date_rules]
    order = _order_in(scene.market)
    found = _take(page, _full_figures(page, order, expected and not priced))
    found += _take(page, _by_rule(page, [rule for rule in rules if not rule.weak], scene.today))
    found = [_shifted(page, dated) for dated in found]
    lengths = _take_lengths(page)
    found += _take(page, _short_figures(page, order, expected))
    weak = _take(page, _by_rule(page, [rule for rule in rules if rule.weak], scene.today))
    found = sorted([*found, *weak], key=lambda dated: dated.span)
    periods = [_with_bare_end(page, dated) for dated in _joined(page, _without_echoes(page, found))]
    page.take(dated.span for dated in periods)
    return periods, lengths


def _take(page: Page, candidates: Iterator[Dated]) -> list[Dated]:
    """Where readings overlap, the one that starts first and then runs longest."""
    chosen: list[Dated] = []
    for dated in sorted(candidates, key=lambda dated: (dated.span.start, -dated.span.end)):
        if not chosen or dated.span.start >= chosen[-1].span.end:
            chosen.append(dated)
    page.take(dated.span for dated in chosen)
    return chosen


def _by_rule(page: Page, rules: list[DateRule], today: date) -> Iterator[Dated]:
    for rule in rules:
        for match in rule.pattern.finditer(page.rest):
            if when := rule.build(match, today):
                yield Dated(span_of(match), when)


@cache
def _order_in(market: Market) -> str:
    """ "mdy" in the United States and "ymd" in Korea."""
    pattern = Locale(market.locale, market.code).date_formats["short"].pattern.lower()
    return "".join(sorted("ymd", key=pattern.index))


def _full_figures(page: Page, order: str, expected: bool) -> Iterator[Dated]:
    for match in _THREE_PARTS.finditer(page.rest):
        if day := _in_order((match[1], match[3], match[4]), order):
            yield Dated(span_of(match), day)
    for match in _SPACED.finditer(page.rest):
        if day := _in_order(tuple(match[0].split()), order):
            yield Dated(span_of(match), day)
    for match in _PACKED.finditer(page.rest):
        digits, span = match[0], span_of(match)
        if len(digits) == 8:
            splits = (digits[:4], digits[4:6], digits[6:]), (digits[:2], digits[2:4], digits[4:])
            readings = [_in_order(parts, order) for parts in splits]
        elif expected or cue("date.birth_before").within(page.before(span)):
            readings = [_in_order((digits[:2], digits[2:4], digits[4:]), order)]
        else:
            continue
        yield from (Dated(span, day) for day in readings if day and _exists(day))


def _short_figures(page: Page, order: str, expected: bool) -> Iterator[Dated]:
    for match in _TWO_PARTS.finditer(page.rest):
        span = span_of(match)
        if cue("number.unit_after").opens(page.after(span)) or match[0] == "24/7":
            continue
        in_range = "~" in page.plain[max(0, span.start - 2) : span.end + 3]
        cued = cue("date.figures_before").closes(page.before(span)) or cue(
            "date.figures_after"
        ).opens(page.after(span))
        if "/" in match[2] or expected or in_range or cued:
            day = _in_order((match[1], match[3]), order)
            if day and ("/" in match[2] or _exists(day)):
                yield Dated(span, day)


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


@cache
def _length_pattern() -> tuple[re.Pattern[str], dict[str, str]]:
    units = dict(table("words", "lengths"))
    names = "|".join(sorted(units, key=len, reverse=True))
    return re.compile(
        rf"(?:(?<![\d.,/])(?P<count>\d{{1,3}})[ -]?|(?<![a-z])(?:an?|the) )(?P<unit>{names})(?![a-z])"
    ), units


def _counted(match: re.Match[str]) -> tuple[int, str]:
    count, unit = int(match["count"] or 1), _length_pattern()[1][match["unit"]]
    return (2 * count, "week") if unit == "fortnight" else (count, unit)


def _shifted(page: Page, dated: Dated) -> Dated:
    """ "Three weeks from tomorrow", "the day before Christmas"."""
    floor = max(0, dated.span.start - REACH)
    lead = page.rest[floor : dated.span.start].replace("day after", "a day after", 1)
    grown = len(lead) - (dated.span.start - floor)
    for match in _length_pattern()[0].finditer(lead):
        link = lead[match.end() :]
        sign = cue("date.later_than").is_all(link) - cue("date.earlier_than").is_all(link)
        count, unit = _counted(match)
        stay = cue("date.stay_before").closes(lead[: match.start()]) and "from" in link
        if sign and unit != "night" and not stay and isinstance(dated.when, Day):
            shift = length_of(sign * count, unit) + (dated.when.shift or relativedelta())
            span = Span(max(floor, floor + match.start() - grown), dated.span.end)
            page.take([span])
            return Dated(span, replace(dated.when, shift=shift))
    return dated


def _take_lengths(page: Page) -> list[Length]:
    lengths: list[Length] = []
    spans: list[Span] = []
    for match in _length_pattern()[0].finditer(page.rest):
        span = span_of(match)
        count, unit = _counted(match)
        paired = bool(spans) and span.start - spans[-1].end <= len(" and ")  # "3박 4일"
        if match[0].startswith("the") or unit == "year":
            continue
        if cue("date.also_a_day").is_all(match["unit"]) and not paired:
            if not cue("date.stay_after").opens(page.after(span)):
                continue
        spans.append(span)
        if paired and cue("date.also_a_day").is_all(match["unit"]):
            # An overnight flight makes 3박 5일: the days are what is insured.
            lengths[-1] = Length(
                Span(lengths[-1].span.start, span.end), relativedelta(days=count - 1)
            )
        elif count:
            whole = relativedelta(days=count + 1) if unit == "night" else length_of(count, unit)
            lengths.append(Length(span, whole - relativedelta(days=1)))
        else:
            spans.pop()
    page.take(spans)
    return lengths


def _without_echoes(page: Page, found: list[Dated]) -> list[Dated]:
    """ "Tomorrow, Friday" and "next week, March 3" each name one day: keep the exact one."""
    kept: list[Dated] = []
    for dated in found:
        if kept and cue("date.apposition").is_all(page.plain[kept[-1].span.end : dated.span.start]):
            exact = [d for d in (kept[-1], dated) if _is_exact(d.when)]
            if len(exact) == 1:
                kept[-1] = Dated(Span(kept[-1].span.start, dated.span.end), exact[0].when)
                continue
        kept.append(dated)
    return kept


def _is_exact(when: When) -> bool:
    return isinstance(when, Day) and when.day is not None


def _links(page: Page, first: Span, gap: str) -> bool:
    if cue("date.range_link").is_all(gap):
        return True
    opener = page.before(first) + page.plain[first.start : first.end]
    return cue("date.between_link").is_all(gap) and bool(cue("date.between").within(opener))


def _joined(page: Page, found: list[Dated]) -> list[Dated]:
    joined: list[Dated] = []
    for dated in found:
        last = joined[-1] if joined and joined[-1].until is None else None
        if last and _links(page, last.span, page.plain[last.span.end : dated.span.start]):
            joined[-1] = Dated(Span(last.span.start, dated.span.end), last.when, dated.when)
        else:
            joined.append(dated)
    return joined


def _with_bare_end(page: Page, dated: Dated) -> Dated:
    """A number that is a day only because it is linked to one: "March 3-10", "3 to 10 March"."""
    if not isinstance(dated.when, Day) or dated.when.day is None:
        return dated
    start, end = dated.span
    if dated.until is None:
        number = _DAY_AFTER.search(page.rest, end, end + 20)
        if number and _links(page, dated.span, page.plain[end : number.start()]):
            if not cue("number.unit_after").opens(page.after(span_of(number))):
                dated = Dated(Span(start, number.end()), dated.when, Day(day=int(number[1])))
        elif number := _DAY_BEFORE.search(page.rest, max(0, start - 16), start):
            if _links(page, span_of(number, 1), number[2]):
                return Dated(Span(number.start(), end), Day(day=int(number[1])), dated.when)
    year = _YEAR_AFTER.match(page.rest, dated.span.end)
    if year and dated.until and isinstance(dated.when, Day) and dated.when.year is None:
        return Dated(Span(start, year.end()), replace(dated.when, year=int(year[1])), dated.until)
    return dated
