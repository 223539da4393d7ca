"""When things happened. A day is never more exact than the words that gave it."""

import re
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from orchestrator.reading.days import (
    Day,
    Lean,
    When,
    as_day,
    earliest,
    latest,
    resolve,
    roughly,
    whole_year,
    year_of,
)
from orchestrator.reading.model import Span
from orchestrator.reading.text import Page, span_of
from orchestrator.reading.values.context import is_denied
from orchestrator.reading.values.dates import Dated
from orchestrator.reading.vocabulary import cue
from servicekit.facts import VagueDate

_YEAR = re.compile(r"(?<![\d$₩.,/-])(?:(?:19|20)\d\d|(?<=')\d\d|\d\d(?=년))(?![\d/-]|[,.]\d)")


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


def find_event_days(page: Page, dates: list[Dated], today: date) -> list[EventDay]:
    said = [(dated.span, _loosened(page, dated, today)) for dated in dates]
    for match in _YEAR.finditer(page.rest):
        said.append((span_of(match), whole_year(year_of(match[0], today.year))))
    return [
        EventDay(span, when, day, is_denied(page, span))
        for span, when in sorted(said, key=lambda each: each[0])
        if (day := resolve(when, today, Lean.BEHIND))
    ]


def _loosened(page: Page, dated: Dated, today: date) -> When:
    """ "Three years ago" does not mean to the day, and a period is some day within it."""
    when = dated.when
    if dated.until and (last := resolve(dated.until, today, Lean.BEHIND)):
        first = resolve(when, latest(last), Lean.BEHIND) or last
        return VagueDate(min(earliest(first), earliest(last)), latest(last))
    words = page.plain[slice(*dated.span)]
    for unit in "year", "month", "week":
        is_counted = cue(f"event.{unit}s_ago").within(words)
        if is_counted and isinstance(day := resolve(when, today, Lean.BEHIND), date):
            return roughly(day, 0, unit)
    return when
