"""When things happened. A day is never more exact than the words that gave it."""

import re
from dataclasses import replace
from datetime import date
from itertools import pairwise
from typing import NamedTuple

from dateutil.relativedelta import relativedelta

from orchestrator.nlu.days import (
    Day,
    Lean,
    When,
    as_day,
    earliest,
    latest,
    length_of,
    resolve,
    roughly,
    whole_year,
    year_of,
)
from orchestrator.nlu.extractors.context import is_denied, is_marked
from orchestrator.nlu.extractors.dates import Dated
from orchestrator.nlu.model import Span
from orchestrator.nlu.text import MessageText, span_of
from orchestrator.nlu.vocabulary import cue
from servicekit.types.facts import VagueDate

_YEAR = re.compile(r"(?<![\d$₩.,/-])(?:(?:19|20)\d\d|(?<=')\d\d|\d\d(?=년))(?![\d/-]|[,.]\d)")
_SEASON = 3
# The first month, and how many there are.
_PARTS_OF_YEAR = {
    "event.spring": (3, _SEASON),
    "event.summer": (6, _SEASON),
    "event.autumn": (9, _SEASON),
    "event.winter": (12, _SEASON),
    "event.early": (1, 4),
    "event.middle": (5, 4),
    "event.late": (9, 4),
}
_BESIDE = len(" of ")


class EventDay(NamedTuple):
    span: Span
    when: When
    day: date | VagueDate
    is_denied: bool

    def fits(self, known: object, today: date) -> bool:
        """Whether it can be the day that is known."""
        old, new = as_day(known), self.over(known, today)
        return old is not None and earliest(new) <= latest(old) and earliest(old) <= latest(new)

    def over(self, known: object, today: date) -> date | VagueDate:
        """Of something known to have been in 2021, "June 5" is in 2021."""
        old, when = as_day(known), self.when
        if old is None or not isinstance(when, Day) or when.year or when.shift:
            return self.day
        first, last = earliest(old), latest(old)
        if when.month is None and when.feast is None:
            if when.day is None or (first.year, first.month) != (last.year, last.month):
                return old
            when = replace(when, month=first.month)
        years = range(first.year, last.year + 1)
        days = [resolve(replace(when, year=year), today, Lean.BEHIND) for year in years]
        past = [day for day in days if day and earliest(day) <= today]
        within = [day for day in past if earliest(day) <= last and first <= latest(day)]
        return (within or past)[0] if len(within or past) == 1 else old if past else self.day


def find_event_days(page: MessageText, dates: list[Dated], today: date) -> list[EventDay]:
    said = [(dated.span, _loosened(page, dated, today)) for dated in dates]
    for match in _YEAR.finditer(page.rest):
        said.append((span_of(match), whole_year(year_of(match[0], today.year))))
    said = _in_parts_of_years(page, said, today)
    said.sort(key=lambda each: each[0])
    gaps = {one: page.plain[one.end : other.start] for (one, _), (other, _) in pairwise(said)}
    slips = {span for span, gap in gaps.items() if cue("repair.slip").is_all(gap)}
    return [
        EventDay(span, when, day, span in slips or is_denied(page, span))
        for span, when in said
        if (day := resolve(when, today, Lean.BEHIND))
    ]


def _in_parts_of_years(
    page: MessageText, said: list[tuple[Span, When]], today: date
) -> list[tuple[Span, When]]:
    """ "Early 2025", "작년 봄". A season with no year is the last one that has begun."""
    found = dict(said)
    for name, (month, months) in _PARTS_OF_YEAR.items():
        for part in map(span_of, cue(name).pattern.finditer(page.plain)):
            near = (s for s in found if max(s.start - part.end, part.start - s.end) <= _BESIDE)
            span = next(near, None)
            if span is None and months == _SEASON:
                year = today.year - (today.month < month)
                is_running = (today.month - month) % 12 < months
                year -= is_running and bool(
                    cue("event.gone_by").within(page.plain[max(0, part.start - 3) : part.end])
                )
            elif span and isinstance(whole := found[span], VagueDate):
                year = whole.earliest.year
                if whole != whole_year(year) or month + months > 13:  # Winter is at both ends.
                    continue
                del found[span]
            else:
                continue
            first = date(year, month, 1)
            last = first + relativedelta(months=months, days=-1)
            found[span or part] = VagueDate(first, last) if first <= today else whole_year(year)
    return list(found.items())


def _loosened(page: MessageText, dated: Dated, today: date) -> When:
    """ "Three years ago" does not mean to the day, and a period is some day within it."""
    when = dated.when
    if dated.until and (last := resolve(dated.until, today, Lean.BEHIND)):
        first = resolve(when, latest(last), Lean.BEHIND) or last
        return VagueDate(min(earliest(first), earliest(last)), latest(last))
    words, day = page.plain[slice(*dated.span)], resolve(when, today, Lean.BEHIND)
    for unit in "year", "month", "week":
        is_counted = cue(f"event.{unit}s_ago").within(words)
        if is_counted and isinstance(day, date):
            stretch = roughly(day, 0, unit)
            if cue("event.or_before").closes(page.before(dated.span)):  # "2 or 3 years ago"
                return VagueDate(stretch.earliest, stretch.latest + length_of(1, unit))
            return stretch
    if isinstance(day, date) and is_marked(page, dated.span, "event.roughly"):
        return roughly(day, 0, "month")
    return when
