"""Finds days, periods and lengths of stay, without yet deciding what they are the dates of."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date
from functools import cache

from dateutil.relativedelta import relativedelta

from orchestrator.reading.days import DateRule, Day, When, length_of
from orchestrator.reading.language import languages_in
from orchestrator.reading.model import Scene, Span
from orchestrator.reading.text import REACH, Page, span_of
from orchestrator.reading.values.context import is_marked
from orchestrator.reading.values.numeric_dates import full_figures, order_in, short_figures
from orchestrator.reading.vocabulary import cue, table


@dataclass(frozen=True, slots=True)
class Dated:
    span: Span
    when: When
    until: When | None = None  # The other end, if a period was written.


@dataclass(frozen=True, slots=True)
class Length:
    span: Span
    to_last_day: relativedelta  # Both ends count, so ten days reach nine ahead.


_LONGEST_LINK = 20
_DAY_AFTER = re.compile(r"(?:the )?([0-3]?\d)(?!\d|[,./:]\d{1,3}(?!\d))(?:st|nd|rd|th)?")
_YEAR_AFTER = re.compile(r",? (?:of |in )?((?:19|20)\d\d)(?!\d)")
_DAY_BEFORE = re.compile(r"(?<![\d.,/a-z])([0-3]?\d)(\D{1,12})$")


def find_dates(page: Page, scene: Scene, *, expected: bool) -> tuple[list[Dated], list[Length]]:
    """`expected`: only a date is likely, so "920304" and "3.10" are taken for one."""
    rules = [rule for language in languages_in(page.plain) for rule in language.date_rules]
    order = order_in(scene.market)
    found = _take(page, full_figures(page, order, expected))
    found += _take(page, _by_rule(page, [rule for rule in rules if not rule.weak], scene.today))
    found = [_shifted(page, dated) for dated in found]
    lengths = _take_lengths(page)
    found += _take(page, short_figures(page, order, expected))
    found += _take(page, _by_rule(page, [rule for rule in rules if rule.weak], scene.today))
    found = _joined(page, _merged(page, sorted(found, key=lambda dated: dated.span)))
    found = [whole for dated in found for whole in _with_bare_numbers(page, dated)]
    page.take(dated.span for dated in found)
    return found, lengths


def _take(page: Page, candidates: Iterator[tuple[Span, When]]) -> list[Dated]:
    """Where readings overlap, the one that starts first and then runs longest."""
    chosen: list[Dated] = []
    for span, when in sorted(candidates, key=lambda found: (found[0].start, -found[0].end)):
        if not chosen or span.start >= chosen[-1].span.end:
            chosen.append(Dated(span, when))
    page.take(dated.span for dated in chosen)
    return chosen


def _by_rule(page: Page, rules: list[DateRule], today: date) -> Iterator[tuple[Span, When]]:
    for rule in rules:
        for match in rule.pattern.finditer(page.rest):
            if when := rule.build(match, today):
                yield span_of(match), when


@cache
def _length_pattern() -> tuple[re.Pattern[str], dict[str, str]]:
    units = dict(table("words", "lengths"))
    names = "|".join(sorted(units, key=len, reverse=True))
    count = rf"(?<![\d.,/])(?P<count>\d{{1,3}})[ -]?|(?P<article>{cue('date.article').source})"
    return re.compile(rf"(?:{count})(?P<unit>{names})(?![a-z])"), units


def _counted(match: re.Match[str]) -> tuple[int, str]:
    count, unit = int(match["count"] or 1), _length_pattern()[1][match["unit"]]
    return (2 * count, "week") if unit == "fortnight" else (count, unit)


def _shifted(page: Page, dated: Dated) -> Dated:
    """Takes in a distance before a day: "three weeks from tomorrow", "the day before Easter"."""
    floor = max(0, dated.span.start - REACH)
    for match in _length_pattern()[0].finditer(page.rest, floor, dated.span.start):
        link = page.rest[match.end() : dated.span.start]
        sign = cue("date.later_than").is_all(link) - cue("date.earlier_than").is_all(link)
        count, unit = _counted(match)
        stay = cue("date.stay_before").closes(page.before(span_of(match)))
        if sign and unit != "night" and not stay and isinstance(dated.when, Day):
            span = Span(match.start(), dated.span.end)
            page.take([span])
            return Dated(span, dated.when.shifted(length_of(sign * count, unit)))
    return dated


def _take_lengths(page: Page) -> list[Length]:
    lengths: list[Length] = []
    for match in _length_pattern()[0].finditer(page.rest):
        span = span_of(match)
        count, unit = _counted(match)
        last = lengths[-1] if lengths else None
        if not count or unit == "year" or cue("date.no_count").is_all(match["article"] or "1"):
            continue
        whole = relativedelta(days=count + 1) if unit == "night" else length_of(count, unit)
        length = Length(span, whole - relativedelta(days=1))
        if last and unit == "day" and span.start - last.span.end <= len(", "):
            # "3박 4일". An overnight flight makes it 3박 5일, and the days are what is insured.
            lengths[-1] = replace(length, span=Span(last.span.start, span.end))
        elif not cue("date.also_a_day").is_all(match["unit"]) or _is_stay(page, span):
            lengths.append(length)
    page.take(length.span for length in lengths)
    return lengths


def _is_stay(page: Page, span: Span) -> bool:
    dated = cue("date.figures_after").opens(page.after(span))
    return bool(cue("date.stay_after").opens(page.after(span))) or (
        not dated and is_marked(page, span, "date.stay")
    )


def _merged(page: Page, found: list[Dated]) -> list[Dated]:
    """Neighbours that name one day: "tomorrow, Friday", "next week, March 3", "설날 다음날"."""
    kept: list[Dated] = []
    for dated in found:
        one = None
        if kept:
            gap = page.plain[kept[-1].span.end : dated.span.start]
            one = _as_one(kept[-1].when, gap, dated.when)
        if one:
            kept[-1] = Dated(Span(kept[-1].span.start, dated.span.end), one)
        else:
            kept.append(dated)
    return kept


def _as_one(first: When, gap: str, second: When) -> When | None:
    if (
        isinstance(first, Day)
        and isinstance(second, Day)
        and second.is_relative
        and second.shift is not None
    ):
        return first.shifted(second.shift) if cue("date.counted_from").is_all(gap) else None
    exact = [when for when in (first, second) if isinstance(when, Day) and (when.day or when.nth)]
    if not cue("date.apposition").is_all(gap):
        return None
    return exact[0] if len(exact) == 1 or first == second else None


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
            year = _YEAR_AFTER.match(page.rest, dated.span.end)  # "March 3rd to 10th, 2027"
            first = (
                replace(last.when, year=int(year[1]))
                if year and isinstance(last.when, Day)
                else last.when
            )
            joined[-1] = Dated(
                Span(last.span.start, year.end() if year else dated.span.end), first, dated.when
            )
        else:
            joined.append(dated)
    return joined


def _with_bare_numbers(page: Page, dated: Dated) -> Iterator[Dated]:
    """A number is a day when it is linked to one: "March 3-10", "3 to 10 May", "May 3 or 4"."""
    start, end = dated.span
    if dated.until or not isinstance(dated.when, Day) or dated.when.day is None:
        yield dated
        return
    before = _DAY_BEFORE.search(page.rest, max(0, start - _LONGEST_LINK), start)
    after = _DAY_AFTER.search(page.rest, end, end + _LONGEST_LINK)
    if after and cue("number.unit_after").opens(page.after(span_of(after))):
        after = None
    if after and _links(page, dated.span, page.plain[end : after.start()]):
        year = _YEAR_AFTER.match(page.rest, after.end())
        first = replace(dated.when, year=int(year[1])) if year else dated.when
        yield Dated(Span(start, (year or after).end()), first, Day(day=int(after[1])))
    elif before and _links(page, span_of(before, 1), before[2]):
        yield Dated(Span(before.start(), end), Day(day=int(before[1])), dated.when)
    elif after and cue("repair.or").is_all(page.plain[end : after.start()]):
        yield from (dated, Dated(span_of(after), Day(day=int(after[1]))))
    else:
        yield dated
