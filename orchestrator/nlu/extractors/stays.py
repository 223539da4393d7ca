"""Lengths of time, and the dates that follow from them: "for ten days", "하루 늦출게요"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date
from functools import cache

from dateutil.relativedelta import relativedelta

from orchestrator.nlu.days import as_day, length_of, moved
from orchestrator.nlu.extractors.context import corrects, is_denied, is_marked
from orchestrator.nlu.form import Filled, Form
from orchestrator.nlu.model import SlotType, Span
from orchestrator.nlu.text import BLANK, MessageText, span_of
from orchestrator.nlu.vocabulary import cue, table
from servicekit.types.facts import VagueDate

_A_DAY = relativedelta(days=1)


@dataclass(frozen=True, slots=True)
class Length:
    span: Span
    time: relativedelta
    nights: bool = False
    definite: bool = False  # "The day before Easter" measures a distance and never a stay.
    of_a_stop: bool = False  # "Also 2 days in Spain" is not how long the trip is.

    @property
    def to_last_day(self) -> relativedelta:
        """Both ends of a stay count, so ten days reach nine ahead."""
        return self.time if self.nights else self.time - _A_DAY


@cache
def _pattern() -> tuple[re.Pattern[str], dict[str, str]]:
    units = dict(table("words", "lengths"))
    names = "|".join(sorted(units, key=len, reverse=True))
    count = rf"(?<![\d.,/])(?P<count>\d{{1,3}})[ -]?|(?P<article>{cue('date.article').source})"
    return re.compile(rf"(?:{count})(?P<unit>{names})(?![a-z])"), units


def find_lengths(page: MessageText) -> list[Length]:
    pattern, units = _pattern()
    lengths: list[Length] = []
    for match in pattern.finditer(page.rest):
        span, unit = span_of(match), units[match["unit"]]
        time = length_of(int(match["count"] or 1), unit)
        last = lengths[-1] if lengths else None
        if (
            last
            and unit == "day"
            and cue("date.length_link").is_all(page.plain[last.span.end : span.start])
        ):
            # "2 weeks and 3 days" adds up. "3박 5일" does not: its days are what is insured.
            lengths[-1] = Length(
                Span(last.span.start, span.end), time if last.nights else last.time + time
            )
        elif time and (not cue("date.also_a_day").is_all(match["unit"]) or _is_stay(page, span)):
            definite = match["count"] is None and not cue("date.one").is_all(match["article"])
            lengths.append(Length(span, time, unit == "night", definite))
    page.take(length.span for length in lengths if not length.definite)
    return lengths


def _is_stay(page: MessageText, span: Span) -> bool:
    trail = page.after(span)
    if page.rest[max(0, span.start - 4) : span.start].replace(" ", "")[-2:] in {
        f"{BLANK}~",
        f"{BLANK}-",
    }:
        return False  # The 9일 of "3~9일 여행" closes a period.
    if cue("date.stay_after").opens(trail):
        return True
    return not cue("date.figures_after").opens(trail) and is_marked(page, span, "date.stay")


def with_stops(page: MessageText, lengths: list[Length], stops: list[Span]) -> list[Length]:
    """Marks each length that follows an added stop or leads up to one, unless it is a total."""

    def is_of_a_stop(span: Span) -> bool:
        return not is_marked(page, span, "date.whole") and any(
            stop < span or not cue("date.leg_break").within(page.plain[span.end : stop.start])
            for stop in stops
        )

    return [replace(length, of_a_stop=is_of_a_stop(length.span)) for length in lengths]


def fill_by_length(
    page: MessageText, form: Form, lengths: list[Length], new_start: date | VagueDate | None
) -> Iterator[Filled]:
    """The end of a period that gave only its length, or a known date moved by one."""
    lengths = _of_the_whole(page, lengths)
    if len({length.to_last_day for length in lengths}) != 1:
        return
    length, span = lengths[0], lengths[0].span
    around = f"{page.before(span)}{page.plain[span.start : span.end]}{page.after(span)}"
    if not new_start and (changes := list(_moves(form, length, around))):
        yield from changes
        return
    end = form.slot(SlotType.PERIOD_END)
    start = new_start or as_day(form.known(SlotType.PERIOD_START))
    later = cue("date.afterwards").opens(page.after(span))
    if length.of_a_stop:
        return
    if end and start and not cue("date.and_a_bit").opens(page.after(span)):
        if (
            new_start
            or form.is_open(end)
            or corrects(page, span)
            or cue("date.stay").within(around)
        ):
            yield Filled(end.name, moved(start, length.time if later else length.to_last_day), span)
    elif later:
        for slot in form.asked(SlotType.PERIOD_START, SlotType.FUTURE_DAY)[:1]:
            yield Filled(slot.name, form.scene.today + length.time, span)


def unplaced_stay(page: MessageText, form: Form, lengths: list[Length]) -> int | None:
    """The days of a stay that has no start yet. A month has no fixed number of them."""
    if not form.slot(SlotType.PERIOD_END) or form.known(SlotType.PERIOD_START):
        return None
    if any(length.of_a_stop for length in lengths):
        return None
    times = {length.to_last_day for length in _of_the_whole(page, lengths)}
    return time.days + 1 if len(times) == 1 and not (time := times.pop()).months else None


def _of_the_whole(page: MessageText, lengths: list[Length]) -> list[Length]:
    """None of them, if one is of a first leg: "Sydney for a week, then Auckland"."""
    if any(is_marked(page, length.span, "date.first_leg") for length in lengths):
        return []
    return [length for length in lengths if not is_denied(page, length.span)]


def _moves(form: Form, length: Length, around: str) -> Iterator[Filled]:
    """Staying longer moves the end. Putting off moves the end that is named, or both."""

    def says(name: str) -> bool:
        return cue(f"date.{name}").within(around) is not None

    sign, senses = says("longer") - says("shorter"), [SlotType.PERIOD_END]
    if not sign and as_day(form.known(SlotType.PERIOD_END)):
        sign = says("put_off") - says("brought_forward")
        ends = {SlotType.PERIOD_START: says("of_start"), SlotType.PERIOD_END: says("of_end")}
        senses = [sense for sense, named in ends.items() if named] or list(ends)
    for slot in form.all(*senses) if sign else ():
        if known := as_day(form.scene.known.get(slot.name)):
            yield Filled(slot.name, moved(known, sign * length.time), length.span)
