"""Finds days, periods and lengths of stay, without yet deciding what they are the dates of."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date

from dateutil.relativedelta import FR, MO, SA, SU, TH, TU, WE, relativedelta

from orchestrator.nlu.days import LAST, WHOLE, DateRule, Day, When, whole_year
from orchestrator.nlu.extractors.context import is_marked
from orchestrator.nlu.extractors.numeric_dates import full_figures, order_on, short_figures
from orchestrator.nlu.extractors.stays import Length, find_lengths
from orchestrator.nlu.language import languages_in
from orchestrator.nlu.model import ParseContext, SlotType, Span
from orchestrator.nlu.text import MessageText, span_of
from orchestrator.nlu.vocabulary import cue
from servicekit.types.facts import VagueDate


@dataclass(frozen=True, slots=True)
class Dated:
    span: Span
    when: When
    until: When | None = None  # The other end, if a period was written.


_LONGEST_LINK = 20
_WEEKDAYS = MO, TU, WE, TH, FR, SA, SU
_DAY_AFTER = re.compile(r"(?:the )?([0-3]?\d)(?!\d|[,./:]\d{1,3}(?!\d))(?:st|nd|rd|th)?")
# A round number after a period is its price.
_YEAR_AFTER = re.compile(r",? (?:of |in )?(?!\d\d[05]0)((?:19|20)\d\d)(?!\d)")
_DAY_BEFORE = re.compile(r"(?<![\d.,/a-z])([0-3]?\d)(\D{1,12})$")


def find_dates(
    page: MessageText, scene: ParseContext, *, expected: bool
) -> tuple[list[Dated], list[Length]]:
    """`expected`: only a date is likely, so "920304" and "3.10" are taken for one."""
    rules = [rule for language in languages_in(page.plain) for rule in language.date_rules]
    order = order_on(page, scene.market)
    found = _take(page, full_figures(page, order, expected))
    found += _take(page, _by_rule(page, [rule for rule in rules if not rule.weak], scene.today))
    lengths = find_lengths(page)
    found += _take(page, short_figures(page, order, expected))
    found += _take(page, _by_rule(page, [rule for rule in rules if rule.weak], scene.today))
    found, lengths = _shifted(page, scene, sorted(found, key=lambda dated: dated.span), lengths)
    found = _joined(page, _merged(page, found))
    found = [whole for dated in found for whole in _with_bare_numbers(page, _spread(page, dated))]
    page.take(dated.span for dated in found)
    return found, lengths


def _take(page: MessageText, candidates: Iterator[tuple[Span, When]]) -> list[Dated]:
    """Where readings overlap, the one that starts first and then runs longest."""
    chosen: list[Dated] = []
    for span, when in sorted(candidates, key=lambda found: (found[0].start, -found[0].end)):
        if not chosen or span.start >= chosen[-1].span.end:
            chosen.append(Dated(span, when))
    page.take(dated.span for dated in chosen)
    return chosen


def _by_rule(page: MessageText, rules: list[DateRule], today: date) -> Iterator[tuple[Span, When]]:
    for rule in rules:
        for match in rule.pattern.finditer(page.rest):
            if when := rule.build(match, today):
                yield span_of(match), when


def _shifted(
    page: MessageText, scene: ParseContext, found: list[Dated], lengths: list[Length]
) -> tuple[list[Dated], list[Length]]:
    """Moves each day by the distance before it, and returns the lengths that are stays."""
    found, stays = list(found), []
    starts = [dated.span.start for dated in found]
    slots = [*scene.slots, *(slot for objective in scene.objectives for slot in objective.slots)]
    periods = any(slot.sense is SlotType.PERIOD_END for slot in slots)
    for length in lengths:
        index = bisect_left(starts, length.span.end)
        sign = _direction(page, length, found[index], periods) if index < len(found) else 0
        if sign and isinstance(when := found[index].when, Day):
            span = Span(length.span.start, found[index].span.end)
            found[index] = Dated(span, when.shifted(sign * length.time))
        elif not length.definite and not length.time.years:
            stays.append(length)
    return found, stays


def _direction(page: MessageText, length: Length, dated: Dated, periods: bool) -> int:
    """A week from Monday is a day. Ten days from March 3 is a stay, if a period is wanted."""
    link = page.plain[length.span.end : dated.span.start]
    if length.nights or cue("date.stay_before").closes(page.before(length.span)):
        return 0
    if cue("date.counting_from").is_all(link):
        return not (periods and any(map(str.isdigit, page.plain[slice(*dated.span)])))
    return cue("date.later_than").is_all(link) - cue("date.earlier_than").is_all(link)


def _merged(page: MessageText, found: list[Dated]) -> list[Dated]:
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
    match first, second:
        case Day() as day, Day(shift=relativedelta() as shift, is_relative=True):
            return day.shifted(shift) if cue("date.counted_from").is_all(gap) else None
        case Day(weekday=int() as weekday), Day() as day if first == Day(weekday=weekday):
            # "The Monday after March 3"
            if way := cue("date.later_than").is_all(gap) - cue("date.earlier_than").is_all(gap):
                return day.shifted(relativedelta(days=way, weekday=_WEEKDAYS[weekday](way)))
        case Day(weekday=int() as weekday), VagueDate(start, end) if first == Day(weekday=weekday):
            # "Wednesday evening next week"
            if (end - start).days < len(_WEEKDAYS) and cue("date.time_of_day").is_all(gap):
                return Day.of(start + relativedelta(weekday=_WEEKDAYS[weekday]))
        case VagueDate(start), Day(year=None, month=int()) as day if first == whole_year(
            start.year
        ):
            in_year = cue("date.within_year").is_all(gap)  # "In 2028, from May 2"
            return replace(day, year=start.year) if in_year else None
    exact = [when for when in (first, second) if isinstance(when, Day) and (when.day or when.nth)]
    same = len(exact) == 1 or (exact and first == second)
    return exact[0] if same and cue("date.apposition").is_all(gap) else None


def _links(page: MessageText, first: Span, gap: str) -> bool:
    if cue("date.range_link").is_all(gap):
        return True
    opener = page.before(first) + page.plain[first.start : first.end]
    return cue("date.between_link").is_all(gap) and bool(cue("date.between").within(opener))


def _joined(page: MessageText, found: list[Dated]) -> list[Dated]:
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


def _spread(page: MessageText, dated: Dated) -> Dated:
    """All of a week or a month is a period, where the week or month alone is a vague day."""
    when = dated.when
    if isinstance(when, Day) and when.run and not dated.until:
        return Dated(dated.span, when, Day(shift=relativedelta(days=when.run - 1)))
    vague = isinstance(when, VagueDate) or when.stretch == WHOLE
    if dated.until or not vague or not is_marked(page, dated.span, "date.whole"):
        return dated
    if isinstance(when, VagueDate):
        return Dated(dated.span, Day.of(when.earliest), Day.of(when.latest))
    month = replace(when, stretch=None)
    return Dated(dated.span, replace(month, day=1), replace(month, day=LAST))


def _with_bare_numbers(page: MessageText, dated: Dated) -> Iterator[Dated]:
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
