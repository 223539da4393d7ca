"""Figures with a unit of time or distance: "licensed 12 years", "1,000 miles a month"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from functools import cache
from math import ceil

from orchestrator.reading.form import Entry, Filled, Form
from orchestrator.reading.model import Doubt, Sense, Slot, Span, Trouble
from orchestrator.reading.text import Page, covering, span_of
from orchestrator.reading.values.context import corrects, is_denied, is_marked, is_negated
from orchestrator.reading.values.numbers import NUMBER, value_of
from orchestrator.reading.vocabulary import cue, literal_cue, table

_NUMBER = re.compile(rf"(?<![$₩a-z#/-])(?<![$₩] ){NUMBER}(?![/%])")
_PER_YEAR = {"year": 1, "month": 12, "week": 52, "day": 365}
_PERIODS = {"year": "measure.yearly", "month": "measure.monthly"}
_PERIODS |= {"week": "measure.weekly", "day": "measure.daily"}
_MILES_IN_A_KILOMETRE = 0.621371
_MARKETS_IN_MILES = {"US"}
_LIKELY_YEARLY_DISTANCE = range(500, 40_001)  # Above it, a figure with no period is an odometer's.
_SHORTEST_BARE_DISTANCE = 100
_NEARBY = 32


@dataclass(frozen=True, slots=True)
class Tenure:
    """How long something has lasted. Whose it is, and so how old they are, is not yet known."""

    span: Span
    years: int = 0
    since_age: int | None = None

    def years_of(self, born: date | None, today: date) -> int | None:
        if self.since_age is None:
            return self.years
        if born is None:
            return None
        age = today.year - born.year - ((today.month, today.day) < (born.month, born.day))
        return max(0, age - self.since_age)


@cache
def _duration() -> tuple[re.Pattern[str], dict[str, str]]:
    units = dict(table("words", "durations"))
    names = "|".join(sorted(units, key=len, reverse=True))
    count = r"(?<![\d.,/])(?P<count>\d\d?(?:\.5)?)\+?[ -]?(?P<half>and a half )?|(?<![a-z])an? "
    return re.compile(rf"(?:{count})(?P<unit>{names})(?![a-z])"), units


def _durations(page: Page) -> Iterator[tuple[Span, float]]:
    """In years."""
    pattern, units = _duration()
    for match in pattern.finditer(page.rest):
        span, count = span_of(match), float(match["count"] or 1)
        if cue("measure.half_before").closes(page.before(span)):
            count /= 2
        count += 0.5 * bool(match["half"] or cue("date.and_a_bit").opens(page.after(span)))
        if not is_marked(page, span, "measure.not_duration") and not is_denied(page, span):
            yield span, count / _PER_YEAR[units[match["unit"]]]


def _is_cued(page: Page, span: Span, slots: list[Slot]) -> bool:
    """Whether a slot's cue is in the figure's own clause."""
    lead = cue("measure.break").pattern.split(page.before(span)[-_NEARBY:])[-1]
    trail = cue("measure.break").pattern.split(page.after(span)[:_NEARBY])[0]
    return any(literal_cue(slot.cues).within(f"{lead} {trail}") for slot in slots)


def find_tenures(page: Page, form: Form) -> list[Tenure]:
    lists = form.all(Sense.PEOPLE)
    columns = [column for slot in lists for column in slot.fields if column.sense is Sense.YEARS]
    if not (slots := form.all(Sense.YEARS) + columns):
        return []
    novices = (
        page.take_all(cue("measure.just_begun").pattern)
        if form.asked(Sense.YEARS, Sense.PEOPLE)
        else []
    )
    found = [Tenure(span_of(match)) for match in novices]
    found += [Tenure(span, int(years)) for span, years in _durations(page)]
    for match in cue("measure.since_year").pattern.finditer(page.rest):
        years = form.scene.today.year - int(re.findall(r"\d{4}", match[0])[0])
        found.append(Tenure(span_of(match), years))
    for match in cue("measure.since_age").pattern.finditer(page.rest):
        found.append(Tenure(span_of(match), since_age=int(re.findall(r"\d\d", match[0])[0])))
    found += list(_unitless(page, slots, found))
    asked = bool(form.asked(Sense.YEARS) or (columns and form.asked(Sense.PEOPLE)))
    found = [
        tenure
        for tenure in found
        if not cue("date.birth_before").closes(page.before(tenure.span))
        and not is_denied(page, tenure.span)
        and (asked or (_is_cued(page, tenure.span, slots) and not form.asked(Sense.EVENTS)))
    ]
    if not found and asked:
        bare = (m for m in _NUMBER.finditer(page.rest) if len(m[0]) <= 2 and m[0].isdigit())
        found = [Tenure(span_of(m), int(m[0])) for m in bare if _stands_alone(page, span_of(m))]
    page.take(tenure.span for tenure in found)
    return sorted(found, key=lambda tenure: tenure.span)


def _unitless(page: Page, slots: list[Slot], others: list[Tenure]) -> Iterator[Tenure]:
    """The 10 of "she's had her license 10", and of "9 years, sorry, 10"."""
    for match in cue("measure.unitless").pattern.finditer(page.rest):
        span = span_of(match)
        lead = cue("measure.link").removed_from(page.before(span)[-_NEARBY:])
        is_free = not any(other.span.start <= span.start < other.span.end for other in others)
        is_cued = any(literal_cue(slot.cues).closes(lead) for slot in slots)
        slips = (cue("repair.slip").is_all(page.plain[o.span.end : span.start]) for o in others)
        if is_free and (is_cued or any(slips)):
            yield Tenure(span, int(match[0]))


def _stands_alone(page: Page, span: Span) -> bool:
    """It is a whole clause: the 12 of "just me, 12"."""
    return bool(
        cue("measure.opening").is_all(page.before(span).rpartition(",")[2])
        and cue("measure.closing").is_all(page.after(span).partition(",")[0])
        and not cue("people.relation").within(page.before(span))
        and sum(map(str.isdigit, page.plain[: 4 * _NEARBY])) <= 2
    )


def take_months(page: Page, form: Form) -> Iterator[Entry]:
    for slot in form.all(Sense.MONTHS):
        first = form.scene.asked[:1] == (slot.name,)
        found = {
            span: ceil(round(years * 12, 1))
            for span, years in _durations(page)
            if not cue("measure.ago_after").opens(page.after(span))
            and (first or _is_cued(page, span, [slot]))
        }
        cued = [span_of(match) for match in literal_cue(slot.cues).pattern.finditer(page.rest)]
        if none := [span for span in cued if is_negated(page, span)]:
            found = {none[0]: 0}  # Even "no gap in 5 years".
        elif not found and (unbroken := cue("measure.unbroken").within(page.rest)):
            found = {span_of(unbroken): 0}
        elif not found and first:
            numbers = (m for m in _NUMBER.finditer(page.rest) if m[0].isdigit())
            found = {span_of(m): int(m[0]) for m in numbers if _stands_alone(page, span_of(m))}
        yield from _one_of(page, slot, found)


def take_distances(page: Page, form: Form) -> Iterator[Entry]:
    for slot in form.all(Sense.YEARLY_DISTANCE):
        asked, in_miles = slot.name in form.scene.asked, form.scene.market.code in _MARKETS_IN_MILES
        found: dict[Span, int] = {}
        is_sure = True
        for match in _NUMBER.finditer(page.rest):
            span, value = span_of(match), float(value_of(match["number"]))
            unit = cue("measure.distance").pattern.match(
                page.rest, span.end + (page.rest[span.end : span.end + 1] == " ")
            )
            if not unit and value < _SHORTEST_BARE_DISTANCE:
                continue
            span = Span(span.start, unit.end()) if unit else span
            period = next((p for p, mark in _PERIODS.items() if is_marked(page, span, mark)), None)
            if is_denied(page, span) or (not period and is_marked(page, span, "measure.odometer")):
                continue
            if not unit and not _is_distance(page, span, slot, period, asked=asked):
                continue
            value *= _PER_YEAR[period or "year"]
            if unit and bool(cue("measure.metric").opens(unit[0])) == in_miles:
                value = round(value * _MILES_IN_A_KILOMETRE ** (1 if in_miles else -1), -2)
                is_sure = False
            elif not period and round(value) not in _LIKELY_YEARLY_DISTANCE:
                if not (asked and (unit or page.is_all(span))):
                    continue
                is_sure = page.is_all(span) and form.scene.asked == (slot.name,) and not unit
            if period or asked or corrects(page, span) or _is_cued(page, span, [slot]):
                found[_with_period(page, span, period)] = round(value)
        yield from _one_of(page, slot, found, is_sure=is_sure)


def _with_period(page: Page, span: Span, period: str | None) -> Span:
    after = cue(f"{_PERIODS[period]}_after").opens(page.after(span)) if period else None
    return Span(span.start, span.end + after.end()) if after else span


def _is_distance(page: Page, span: Span, slot: Slot, period: str | None, *, asked: bool) -> bool:
    """A number with no unit. "400 a month" is more likely a payment."""
    if is_marked(page, span, "money.price") or cue("measure.other_unit").opens(page.after(span)):
        return False
    if _is_cued(page, span, [slot]) or cue("measure.covering").within(page.before(span)[-_NEARBY:]):
        return True
    is_year = re.fullmatch(r"(?:19|20)\d[1-9]|20[123]0", page.plain[slice(*span)])
    return asked and not is_year and (period in {None, "year"} or span.start < _NEARBY // 2)


def _one_of(
    page: Page, slot: Slot, found: dict[Span, int], *, is_sure: bool = True
) -> Iterator[Entry]:
    page.take(found)
    if found and corrects(page, last := max(found)):
        found = {last: found[last]}
    values = tuple(dict.fromkeys(found.values()))
    if len(values) == 1 and is_sure:
        yield Filled(slot.name, values[0], covering(found))
    elif values:
        yield Doubt(slot.name, Trouble.AMBIGUOUS, covering(found), values)
