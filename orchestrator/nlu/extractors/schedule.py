"""Gives each date its slot."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date, timedelta
from enum import StrEnum, auto

from dateutil.relativedelta import relativedelta

from orchestrator.nlu.days import (
    Day,
    Lean,
    When,
    as_day,
    as_last,
    latest,
    length_of,
    moved,
    resolve,
)
from orchestrator.nlu.extractors.calendar import AHEAD, completed, entry_for
from orchestrator.nlu.extractors.context import (
    corrects,
    is_denied,
    is_marked,
    named_slot,
    offers_a_choice,
)
from orchestrator.nlu.extractors.dates import Dated
from orchestrator.nlu.extractors.stays import Length, fill_by_length
from orchestrator.nlu.form import Entry, Filled, Form
from orchestrator.nlu.model import Slot, SlotType
from orchestrator.nlu.text import MessageText, covering, fold
from orchestrator.nlu.vocabulary import cue
from servicekit.types.facts import VagueDate

DATE_SENSES = (*AHEAD, SlotType.PAST_DAY, SlotType.BIRTH_DATE)

_FURTHEST_PLAN = timedelta(days=2 * 365)
_YOUNGEST_CUSTOMER = timedelta(days=12 * 365)


class Occasion(StrEnum):
    """What the words around a date say happens on it."""

    BIRTH = auto()
    PURCHASE = auto()
    END = auto()
    START = auto()


_SENSES = {
    Occasion.BIRTH: (SlotType.BIRTH_DATE,),
    Occasion.PURCHASE: (SlotType.PAST_DAY,),
    Occasion.END: (SlotType.PERIOD_END, SlotType.FUTURE_DAY),
    Occasion.START: (SlotType.PERIOD_START, SlotType.FUTURE_DAY),
}


def day_sense(*wordings: str) -> SlotType:
    """For a date whose product does not say which way it lies: by the tense of its question."""
    if any(cue("date.birth_before").within(fold(each)) for each in wordings):
        return SlotType.BIRTH_DATE
    is_past = any(cue("date.of_the_past").within(fold(each)) for each in wordings)
    return SlotType.PAST_DAY if is_past else SlotType.FUTURE_DAY


def fill_dates(
    page: MessageText, form: Form, dates: list[Dated], lengths: list[Length]
) -> list[Entry]:
    written: dict[Slot, list[Dated]] = {}
    for slot, dated in _placed(page, form, _legs_joined(page, dates)):
        written.setdefault(slot, []).append(dated)
    start, end = form.slot(SlotType.PERIOD_START), form.slot(SlotType.PERIOD_END)
    if start in written and end in written:
        first, last = written[start].pop(), written[end].pop()
        opens, closes = completed(first.when, last.when, form.scene.today)
        if is_marked(page, covering([first.span, last.span]), "date.happened"):
            opens = as_last(opens, form.scene.today) or opens
        written[start].append(replace(first, when=opens))
        written[end].append(replace(last, when=closes))
    entries: list[Entry] = []
    begins = as_day(form.known(SlotType.PERIOD_START))
    for slot in sorted(written, key=lambda slot: slot.sense is SlotType.PERIOD_END):
        entry = entry_for(page, form, slot, written[slot], begins)
        entries.append(entry)
        if slot == start:
            begins = as_day(entry.value) if isinstance(entry, Filled) else None
    if end not in written and (begins or start not in written):
        entries += fill_by_length(page, form, lengths, begins if start in written else None)
    stay = None if lengths or form.known(SlotType.PERIOD_END) else form.scene.stay_days
    if stay and begins and start in written and end and end not in written:
        last_day = moved(begins, length_of(stay - 1, "day"))
        entries.append(Filled(end.name, last_day, written[start][-1].span))
    return entries


def _with_occasions(
    page: MessageText, form: Form, dates: list[Dated]
) -> list[tuple[Dated, Occasion | None]]:
    """Of two days, leaves out the first if it only leads up to the one that was asked for.

    "The wedding is on the 21st but I leave on the 18th", and of the way home, "leaves on the 3rd,
    lands on the 4th".
    """
    said = list(zip(dates, occasions(page, dates), strict=True))
    if len(dates) != 2 or any(each.until or is_denied(page, each.span) for each in dates):
        return said
    (first, before), (second, after) = said
    if (before, after) == (None, Occasion.END) and not form.known(SlotType.PERIOD_START):
        return [(first, Occasion.START), said[1]]
    if form.asks_first(SlotType.PERIOD_END):
        is_new = not (corrects(page, first.span) or _holder(form, first.when))
        is_leading_up, after = before is Occasion.START and is_new, Occasion.END
    else:
        is_contrast = cue("date.contrast").within(page.plain[first.span.end : second.span.start])
        is_other = before is not Occasion.END and (is_contrast or before is not Occasion.START)
        is_leading_up = after is Occasion.START and bool(is_other)
    if not is_leading_up:
        return said
    match first.when, second.when:
        case Day() as day, Day(day=None, weekday=None, shift=relativedelta() as shift):
            return [(replace(second, when=day.shifted(shift)), after)]
    return [(_in_month_of(first.when, second), after)]


def _legs_joined(page: MessageText, dates: list[Dated]) -> list[Dated]:
    """One trip runs from its first leg to its last: "Japan March 3-10, then Korea 10th-15th"."""
    legs = [dated for dated in dates if dated.until]
    if len(legs) < 2 or any(
        is_denied(page, leg.span) or corrects(page, leg.span) or offers_a_choice(page, leg.span)
        for leg in legs
    ):
        return dates
    first, last = legs[0], legs[-1]
    until = _in_month_of(last.when, Dated(last.span, last.until or last.when)).when
    whole = Dated(covering([first.span, last.span]), first.when, until)
    return [
        whole if dated is first else dated for dated in dates if dated is first or not dated.until
    ]


def birth_date(when: When, today: date) -> date | None:
    if isinstance(when, VagueDate) or when.year is None:
        return None
    day = resolve(when, today, Lean.BEHIND)
    return day if isinstance(day, date) else None


def is_soon(when: When, today: date) -> bool:
    """A year written 27 is next year's trip before it is a centenarian's birth."""
    day = resolve(when, today, Lean.AHEAD)
    return day is not None and today <= latest(day) <= today + _FURTHEST_PLAN


def occasions(page: MessageText, dates: list[Dated]) -> Iterator[Occasion | None]:
    """A cue serves one date only, so "3일 출국 10일 귀국" and "출국 3일 귀국 10일" read alike."""
    floor = 0
    for dated, following in zip(dates, [*dates[1:], None], strict=False):
        lead = page.before(dated.span, floor)
        trail = page.after(dated.span, following.span.start if following else None)
        floor = dated.span.end
        before = {
            match.end(): occasion
            for occasion in reversed(Occasion)
            for match in cue(f"date.{occasion}_before").pattern.finditer(lead)
        }
        after = [
            (match.span(), occasion)
            for occasion in Occasion
            if (match := cue(f"date.{occasion}_after").within(trail))
        ]
        if before:
            yield before[max(before)]
        elif after:
            (_, used), occasion = min(after, key=lambda found: found[0][0])
            floor += used
            yield occasion
        else:
            yield None


def _placed(page: MessageText, form: Form, dates: list[Dated]) -> Iterator[tuple[Slot, Dated]]:
    start, end = form.slot(SlotType.PERIOD_START), form.slot(SlotType.PERIOD_END)
    said = _with_occasions(page, form, dates)
    dates = [dated for dated, _ in said]
    denied = [dated for dated in dates if is_denied(page, dated.span)]
    replaced = _holder(form, denied[0].when) if denied else None
    has_period = any(dated.until for dated in dates)
    taken: list[Slot] = []
    inherited = None
    for index, (dated, occasion) in enumerate(said):
        occasion, inherited = occasion or inherited, None
        if is_denied(page, dated.span):
            inherited = occasion
            continue
        if index + 1 < len(dates) and _explains(page, dated, dates[index + 1]):
            continue
        previous = dates[index - 1] if index else None
        if taken and occasion is not Occasion.START and _is_landing(page, dated):
            continue
        if previous and (previous in denied or _explains(page, previous, dated)):
            dated = _in_month_of(dates[index - 1].when, dated)
        slot: Slot | None
        if dated.until and (slot := _moved_slot(page, form, dated)):
            yield slot, Dated(dated.span, dated.until)
        elif dated.until and start and end and occasion is not Occasion.BIRTH:
            taken += start, end
            yield start, Dated(dated.span, dated.when)
            yield end, Dated(dated.span, dated.until)
        elif dated.until:
            if slot := _slot_for(page, form, dated, occasion, taken):
                yield slot, dated
        elif taken and offers_a_choice(page, dated.span):
            yield taken[-1], _in_month_of(dates[index - 1].when, dated)
        elif slot := replaced or _slot_for(page, form, dated, occasion, taken):
            # Beside a whole period, a stray day is neither of its ends: "I need it today".
            if has_period and slot in (start, end) and not corrects(page, dated.span):
                continue
            taken.append(slot)
            yield slot, dated


def _is_landing(page: MessageText, dated: Dated) -> bool:
    """ "We fly on the 10th and land the next day" gives no day of return."""
    is_counted = isinstance(dated.when, Day) and dated.when.shift and not dated.when.day
    return bool(is_counted) and is_marked(page, dated.span, "date.landing")


def _explains(page: MessageText, dated: Dated, following: Dated) -> bool:
    """The first day of "my policy ends January 14, so the 15th" is only the reason for the next."""
    return cue("date.therefore").is_all(page.plain[dated.span.end : following.span.start][:30])


def _in_month_of(earlier: When, dated: Dated) -> Dated:
    """The 4 of "March 3 or 4" is in March."""
    match earlier, dated.when:
        case Day(year, month), Day(year=None, month=None, day=int()) as day:
            return replace(dated, when=replace(day, year=year, month=month))
    return dated


def _moved_slot(page: MessageText, form: Form, dated: Dated) -> Slot | None:
    """The slot that "move it from the 10th to the 12th" corrects; that is no period."""
    moving = cue("date.move_before").closes(page.before(dated.span))
    if moving or cue("date.move_after").opens(page.after(dated.span)):
        return _holder(form, dated.when)
    return None


def _holder(form: Form, when: When) -> Slot | None:
    """The slot whose known value this is."""
    for slot in form.all(*DATE_SENSES):
        known = form.scene.known.get(slot.name)
        if isinstance(known, date) and resolve(when, known, Lean.NEAREST) == known:
            return slot
    return None


def _narrowed(form: Form, when: When) -> Slot | None:
    """The slot whose vague day this makes exact: "November 20", after "last month"."""
    for slot in form.all(*DATE_SENSES):
        if isinstance(known := form.scene.known.get(slot.name), VagueDate):
            day = resolve(when, known.earliest, Lean.AHEAD)
            if isinstance(day, date) and known.earliest <= day <= known.latest:
                return slot
    return None


def _slot_for(
    page: MessageText, form: Form, dated: Dated, occasion: Occasion | None, taken: list[Slot]
) -> Slot | None:
    today = form.scene.today
    day = resolve(dated.when, today, Lean.AHEAD)
    gone = day is not None and latest(day) < today
    if gone and isinstance(day, VagueDate) and not form.slot(SlotType.PAST_DAY):
        return None  # "We went last year" is no departure.
    around = page.before(dated.span) + " " + page.after(dated.span)
    if occasion is Occasion.PURCHASE and not form.slot(SlotType.PAST_DAY):
        if gone or cue("date.booked_on").closes(page.before(dated.span)):
            return None
        occasion = None  # "I bought tickets for March 3."
    past_tense = cue("date.past_tense").within(around) is not None
    if occasion in {Occasion.START, Occasion.END} and past_tense and form.slot(SlotType.PAST_DAY):
        return form.slot(SlotType.PAST_DAY)
    if (
        occasion is Occasion.BIRTH
        and isinstance(day, VagueDate)
        and not form.asked(SlotType.BIRTH_DATE)
    ):
        return None  # "My birthday is next week" corrects nothing.
    if occasion:
        slot = form.slot(*_SENSES[occasion])
        if slot is None or slot not in taken or corrects(page, dated.span):
            return slot
    if slot := named_slot(page, dated.span, [s for s in form.all(*DATE_SENSES) if s not in taken]):
        return slot
    if not form.scene.asked and (slot := _narrowed(form, dated.when)) and slot not in taken:
        return slot
    born = birth_date(dated.when, today)
    long_ago = (
        born is not None and today - born > _YOUNGEST_CUSTOMER and not is_soon(dated.when, today)
    )
    if taken and corrects(page, dated.span):
        return taken[-1]
    free = [slot for slot in form.all(*DATE_SENSES) if slot not in taken]
    details = [s for s in free if s.sense is not SlotType.BIRTH_DATE and form.is_open(s)]
    if form.asked(SlotType.BIRTH_DATE) and (long_ago or not (details or form.describing)):
        return next((slot for slot in free if slot.sense is SlotType.BIRTH_DATE), None)
    if long_ago and not any(slot.name in form.scene.asked for slot in details):
        return None
    if any(slot.sense is SlotType.PERIOD_START for slot in taken):
        details += [slot for slot in free if slot.sense is SlotType.PERIOD_END]
    if not details and corrects(page, dated.span):
        details = [slot for slot in free if slot.sense is not SlotType.BIRTH_DATE]
        return details[0] if len(details) == 1 else None
    if form.describing and not taken:
        details.sort(
            key=lambda slot: slot.sense is SlotType.PERIOD_END and not form.asked(slot.sense)
        )
    past = gone or past_tense
    if past and not form.asked(SlotType.FUTURE_DAY):
        details = [slot for slot in details if slot.sense is not SlotType.FUTURE_DAY]
    return min(details, key=lambda slot: (slot.sense is SlotType.PAST_DAY) != past, default=None)
