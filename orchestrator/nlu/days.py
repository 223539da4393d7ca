"""Days as people write them, with parts left out, and the calendar that fills those in."""

import re
from calendar import monthrange
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from enum import Enum, auto
from typing import Self, TypeVar

from dateutil.relativedelta import relativedelta

from servicekit.types.facts import VagueDate

# The days of a month that its "early", "middle" and "late" can mean.
EARLY, MIDDLE, LATE, WHOLE = (1, 10), (11, 20), (21, 31), (1, 31)
LAST = -1
_FURTHEST_SHIFT = 150  # Years.


@dataclass(frozen=True, slots=True)
class Day:
    year: int | None = None  # Two digits leave the century open.
    month: int | None = None
    day: int | None = None  # Or LAST.
    weekday: int | None = None  # Monday is 0.
    nth: int | None = None  # With a weekday and a month: "the first Friday of July". Or LAST.
    stretch: tuple[int, int] | None = None  # Somewhere in these days of the month.
    feast: Callable[[int], date] | None = None  # From a year to its Easter or Chuseok.
    counted: bool = False  # The month was not named, but counted: "next month".
    shift: relativedelta | None = None  # "Five days before" the rest.
    run: int = 0  # It opens a period of this many days: "the first two weeks of July".

    @property
    def is_relative(self) -> bool:
        """Nothing but a shift: "the next day" counts from whatever day is being spoken of."""
        return self.shift is not None and self == Day(shift=self.shift)

    def shifted(self, by: relativedelta) -> Self:
        return replace(self, shift=by + (self.shift or relativedelta()))

    @classmethod
    def of(cls, day: date) -> Self:
        return cls(day.year, day.month, day.day)


When = Day | VagueDate


@dataclass(frozen=True, slots=True)
class DateRule:
    """One way of writing a day. A weak rule reads only what the strong ones have left."""

    pattern: re.Pattern[str]
    build: Callable[[re.Match[str], date], When | None]
    weak: bool = False


Build = TypeVar("Build", bound=Callable[[re.Match[str], date], When | None])


@dataclass(frozen=True, slots=True)
class DateGrammar:
    """A language's rules, each declared beside the function that builds its day."""

    frame: str = "{}"  # Goes around every pattern.
    rules: list[DateRule] = field(default_factory=list)

    def rule(self, *patterns: str, weak: bool = False) -> Callable[[Build], Build]:
        def register(build: Build) -> Build:
            framed = (re.compile(self.frame.format(pattern)) for pattern in patterns)
            self.rules.extend(DateRule(pattern, build, weak) for pattern in framed)
            return build

        return register


class Lean(Enum):
    """Which occurrence is meant, seen from an anchor."""

    AHEAD = auto()
    BEHIND = auto()
    NEAREST = auto()


def resolve(when: When, anchor: date, lean: Lean) -> date | VagueDate | None:
    """The day meant, or None if the calendar has no such day."""
    if isinstance(when, VagueDate):
        return _clipped(when, anchor, lean)
    options = list(_occurrences(when, anchor, lean))
    leaning = [
        option
        for option in options
        if (lean is not Lean.AHEAD or latest(option) >= anchor)
        and (lean is not Lean.BEHIND or earliest(option) <= anchor)
    ]
    best = min(leaning or options, key=lambda day: abs(earliest(day) - anchor), default=None)
    return _clipped(best, anchor, lean) if isinstance(best, VagueDate) else best


def as_last(when: When, today: date) -> When | None:
    """Pins a day to its latest occurrence before today."""
    found = resolve(when, today - timedelta(days=1), Lean.BEHIND)
    return Day.of(found) if isinstance(found, date) else found


def as_day(fact: object) -> date | VagueDate | None:
    return fact if isinstance(fact, date | VagueDate) else None


def earliest(day: date | VagueDate) -> date:
    return day.earliest if isinstance(day, VagueDate) else day


def latest(day: date | VagueDate) -> date:
    return day.latest if isinstance(day, VagueDate) else day


def moved(day: date | VagueDate, by: relativedelta) -> date | VagueDate:
    return VagueDate(day.earliest + by, day.latest + by) if isinstance(day, VagueDate) else day + by


def edge_of(month: Day, length: int, *, closing: bool) -> Day:
    """The first or the last so many days of a month."""
    opening = replace(month, day=LAST if closing else 1, run=length)
    return opening.shifted(relativedelta(days=1 - length)) if closing else opening


def run_from(first: Day, numbers: list[int]) -> Day | None:
    """Days that are listed one by one are a period, if none is skipped."""
    is_unbroken = numbers == list(range(numbers[0], numbers[0] + len(numbers)))
    return replace(first, run=len(numbers)) if is_unbroken else None


def weekday_in(today: date, weeks_ahead: int, weekday: int) -> date:
    """Weeks run from Monday to Sunday."""
    return today + timedelta(weeks=weeks_ahead, days=weekday - today.weekday())


def part_of_week(today: date, weeks_ahead: int, first: int = 0, last: int = 6) -> VagueDate:
    return VagueDate(weekday_in(today, weeks_ahead, first), weekday_in(today, weeks_ahead, last))


def whole_year(year: int) -> VagueDate:
    return VagueDate(date(year, 1, 1), date(year, 12, 31))


def year_of(digits: str, newest: int) -> int:
    """Two digits are the latest such year that is not after the newest."""
    return int(digits) if len(digits) == 4 else newest - (newest - int(digits)) % 100


def month_from(today: date, months_ahead: int) -> tuple[int, int]:
    years, month = divmod(today.month - 1 + months_ahead, 12)
    return today.year + years, month + 1


def between(one: date, other: date) -> VagueDate:
    return VagueDate(min(one, other), max(one, other))


def length_of(count: int, unit: str) -> relativedelta:
    return count * _UNITS[unit]


def roughly(today: date, count: int, unit: str) -> VagueDate:
    """Half a unit either way, and at least a day: "about two weeks ago"."""
    slack = timedelta(days=max(1, (today + _UNITS[unit] - today).days // 2))
    day = today + length_of(count, unit)
    return VagueDate(day - slack, day + slack)


_UNITS = {
    "day": relativedelta(days=1),
    "night": relativedelta(days=1),
    "fortnight": relativedelta(weeks=2),
    "week": relativedelta(weeks=1),
    "month": relativedelta(months=1),
    "year": relativedelta(years=1),
}


def _clipped(vague: VagueDate, anchor: date, lean: Lean) -> date | VagueDate:
    """Something bought "this month" was not bought later than today."""
    first, last = vague.earliest, vague.latest
    if first <= anchor <= last and lean is not Lean.NEAREST:
        first, last = (anchor, last) if lean is Lean.AHEAD else (first, anchor)
    return first if first == last else VagueDate(first, last)


def _occurrences(day: Day, anchor: date, lean: Lean) -> Iterator[date | VagueDate]:
    found: Iterator[date | VagueDate]
    if day.shift and abs(day.shift.years) + abs(day.shift.days) / 365 > _FURTHEST_SHIFT:
        return iter(())
    if day.is_relative:
        found = iter([anchor])
    elif day.feast:
        found = map(day.feast, _years(day, anchor, lean))
    elif day.month is not None:
        found = (d for year in _years(day, anchor, lean) for d in _in_month(day, year, day.month))
    elif day.day is None and day.weekday is not None:
        ahead = (day.weekday - anchor.weekday()) % 7
        behind = lean is Lean.BEHIND or (lean is Lean.NEAREST and ahead > 3)
        found = iter([anchor + timedelta(ahead - 7 if behind and ahead else ahead)])
    else:
        reach = 2 if day.weekday is None else 12  # Friday the 13th may be a year away.
        found = (
            d
            for months in range(-reach, reach + 1)
            for d in _in_month(day, *month_from(anchor, months))
            if day.weekday in (None, earliest(d).weekday())
        )
    return (moved(d, day.shift) if day.shift else d for d in found)


def _years(day: Day, anchor: date, lean: Lean) -> list[int]:
    if day.year is None:
        return [anchor.year - 1, anchor.year, anchor.year + 1]
    if day.year >= 100:
        return [day.year]
    horizon = anchor.year if lean is Lean.BEHIND else anchor.year + 20
    return [horizon - (horizon - day.year) % 100]


def _in_month(day: Day, year: int, month: int) -> Iterator[date | VagueDate]:
    if not 1 <= month <= 12:
        return
    days = monthrange(year, month)[1]
    if day.stretch:
        first, last = day.stretch
        yield VagueDate(date(year, month, min(first, days)), date(year, month, min(last, days)))
    elif day.nth is not None:
        matching = [d for d in range(1, days + 1) if date(year, month, d).weekday() == day.weekday]
        if day.nth <= len(matching):
            yield date(year, month, matching[LAST if day.nth == LAST else day.nth - 1])
    elif day.day == LAST:
        yield date(year, month, days)
    elif day.day is not None and 1 <= day.day <= days:
        yield date(year, month, day.day)
