"""Figures with a unit of time or distance: "uninsured for 3 months", "1,000 miles a month"."""

import re
from collections.abc import Iterator
from functools import cache
from math import ceil

from orchestrator.nlu.extractors.conflicts import settle
from orchestrator.nlu.extractors.context import corrects, is_denied, is_marked, is_negated
from orchestrator.nlu.extractors.numbers import NUMBER, value_of
from orchestrator.nlu.form import Entry, Form
from orchestrator.nlu.model import Slot, SlotType, Span
from orchestrator.nlu.text import MessageText, span_of
from orchestrator.nlu.vocabulary import cue, literal_cue, table

_NUMBER = re.compile(rf"(?<![$₩a-z#/-])(?<![$₩] ){NUMBER}(?!%|/(?! ?[a-z]))")
_DIGITS = re.compile(r"\d{1,2}")
_PER_YEAR = {"decade": 0.1, "year": 1, "month": 12, "week": 52, "day": 365}
_PERIODS = {"year": "measure.yearly", "month": "measure.monthly"}
_PERIODS |= {"week": "measure.weekly", "day": "measure.daily"}
_MILES_IN_A_KILOMETRE = 0.621371
_LIKELY_YEARLY_DISTANCE = range(500, 40_001)  # Above it, a figure with no period is an odometer's.
_SHORTEST_BARE_DISTANCE = 100
_NEARBY = 32


@cache
def _duration() -> tuple[re.Pattern[str], dict[str, str]]:
    units = dict(table("words", "durations"))
    names = "|".join(sorted(units, key=len, reverse=True))
    count = r"(?<![\d.,/])(?P<count>\d\d?(?:\.5)?)\+?[ -]?(?P<half>and a half )?|(?<![a-z])an? "
    return re.compile(rf"(?:{count})(?P<unit>{names})(?![a-z])"), units


def durations(page: MessageText) -> Iterator[tuple[Span, float]]:
    """In years."""
    pattern, units = _duration()
    for match in pattern.finditer(page.rest):
        span, count = span_of(match), float(match["count"] or 1)
        if cue("measure.half_before").closes(page.before(span)):
            count /= 2
        count += 0.5 * bool(match["half"] or cue("date.and_a_bit").opens(page.after(span)))
        is_rate = not match["count"] and cue("measure.rate_before").closes(page.before(span))
        if not (is_rate or is_marked(page, span, "measure.not_duration") or is_denied(page, span)):
            yield span, count / _PER_YEAR[units[match["unit"]]]


def is_cued(page: MessageText, span: Span, slots: list[Slot]) -> bool:
    """Whether a slot's cue is in the figure's own clause."""
    lead = cue("measure.break").pattern.split(page.before(span)[-_NEARBY:])[-1]
    trail = cue("measure.break").pattern.split(page.after(span)[:_NEARBY])[0]
    return any(literal_cue(slot.cues).within(f"{lead} {trail}") for slot in slots)


def bare_counts(
    page: MessageText, others: list[Span], *, is_asked: bool, cues: tuple[str, ...] = ()
) -> dict[Span, int]:
    """Counts whose unit goes without saying: "about 12", "licensed 10", "9 years, sorry, 10"."""
    found: dict[Span, int] = {}
    # Among other digits, a number by itself may be a piece of a date.
    is_alone = is_asked and not others and len(_DIGITS.findall(page.plain[: 4 * _NEARBY])) <= 2
    for match in cue("measure.unitless").pattern.finditer(page.rest):
        span, lead = span_of(match), page.before(span_of(match))
        if any(other.start <= span.start < other.end for other in others) or is_denied(page, span):
            continue
        lead = cue("measure.link").removed_from(lead[-_NEARBY:])
        last = max((other for other in (*others, *found) if other < span), default=None)
        is_slip = last and cue("repair.slip").is_all(page.plain[last.end : span.start])
        follows = is_slip or (last and is_asked and cue("measure.likewise_before").closes(lead))
        opens = is_alone and not last and cue("measure.opening").is_all(lead.rpartition(",")[2])
        is_age = cue("people.relation").within(lead)
        if follows or literal_cue(cues).closes(lead.removesuffix("for ")) or (opens and not is_age):
            found[span] = int(match[0])
    return found


def take_months(page: MessageText, form: Form) -> Iterator[Entry]:
    for slot in form.all(SlotType.MONTHS):
        first = form.scene.asked[:1] == (slot.name,)
        found = {
            span: ceil(round(years * 12, 1))
            for span, years in durations(page)
            if not cue("measure.ago_after").opens(page.after(span))
            and (
                is_cued(page, span, [slot])
                or (first and not is_marked(page, span, "measure.insured"))
            )
        }
        cued = [span_of(match) for match in literal_cue(slot.cues).pattern.finditer(page.rest)]
        if none := [span for span in cued if is_negated(page, span)]:
            found = {none[0]: 0}  # Even "no gap in 5 years".
        elif not found and (unbroken := cue("measure.unbroken").within(page.rest)):
            found = {span_of(unbroken): 0}
        elif not found and first:
            found = bare_counts(page, [], is_asked=True)
        page.take(found)
        yield from settle(page, slot, found)


def take_distances(page: MessageText, form: Form) -> Iterator[Entry]:
    for slot in form.all(SlotType.YEARLY_DISTANCE):
        asked, in_miles = slot.name in form.scene.asked, form.scene.market.distances == "miles"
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
            if period or asked or corrects(page, span) or is_cued(page, span, [slot]):
                found[_with_period(page, span, period)] = round(value)
        page.take(found)
        yield from settle(page, slot, found, is_sure=is_sure)


def _with_period(page: MessageText, span: Span, period: str | None) -> Span:
    after = cue(f"{_PERIODS[period]}_after").opens(page.after(span)) if period else None
    return Span(span.start, span.end + after.end()) if after else span


def _is_distance(
    page: MessageText, span: Span, slot: Slot, period: str | None, *, asked: bool
) -> bool:
    """A number with no unit. "400 a month" is more likely a payment."""
    if is_marked(page, span, "money.price") or cue("measure.other_unit").opens(page.after(span)):
        return False
    if is_cued(page, span, [slot]) or cue("measure.covering").within(page.before(span)[-_NEARBY:]):
        return True
    is_year = re.fullmatch(r"(?:19|20)\d[1-9]|20[123]0", page.plain[slice(*span)])
    return asked and not is_year and (period in {None, "year"} or span.start < _NEARBY // 2)
