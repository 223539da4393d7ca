"""Fills in what the writer left out of a date, once its slot is known."""

from dataclasses import replace
from datetime import date, timedelta

from orchestrator.nlu.days import Day, Lean, When, as_day, earliest, latest, resolve
from orchestrator.nlu.extractors.context import corrects, is_marked
from orchestrator.nlu.extractors.dates import Dated
from orchestrator.nlu.form import Entry, Filled, Form
from orchestrator.nlu.model import Ambiguity, Slot, SlotType, Trouble
from orchestrator.nlu.text import MessageText
from servicekit.types.facts import VagueDate

AHEAD = (SlotType.PERIOD_START, SlotType.PERIOD_END, SlotType.FUTURE_DAY)

# An end this far after its start is more likely a slip, which validation should get to refuse.
_IMPLAUSIBLE_STAY = timedelta(days=330)


def completed(first: When, last: When, today: date) -> tuple[When, When]:
    """A start borrows what only the end says: "3 to 10 March", "Dec 28 to Jan 3, 2028"."""
    if isinstance(first, VagueDate) or isinstance(last, VagueDate):
        return first, last
    if first.is_relative and last.is_relative and last.shift and last.shift.days > 1:
        # "2주 후 출국, 3주 후 귀국" counts both from today.
        end = resolve(last, today, Lean.AHEAD)
        return first, Day.of(end) if isinstance(end, date) else last
    if last.counted and first.month and not first.counted:
        return first, replace(last, year=None, month=None)  # "March 30 to the 2nd of next month"
    if first.day and first.year is None and (last.year or (last.month and not first.month)):
        end = resolve(last, today, Lean.AHEAD)
        start = resolve(first, earliest(end), Lean.BEHIND) if end else None
        if isinstance(start, date) and (last.year or start >= today):
            return Day.of(start), last
        return replace(first, month=first.month or last.month), last
    return first, last


def entry_for(
    page: MessageText, form: Form, slot: Slot, dates: list[Dated], begins: date | VagueDate | None
) -> Entry:
    span = dates[-1].span
    if corrects(page, span):
        dates = dates[-1:]
    whens = [when for dated in dates for when in (dated.when, dated.until) if when]
    if slot.sense is SlotType.BIRTH_DATE:
        known = form.scene.known.get(slot.name)
        year = known.year if isinstance(known, date) else None
        whens = [
            replace(w, year=year) if w.year is None else w for w in whens if isinstance(w, Day)
        ]
        if not whens or any(None in (w.year, w.day) for w in whens if isinstance(w, Day)):
            return Ambiguity(slot.name, Trouble.AMBIGUOUS, span)
    days = [_resolved(form, slot, when, begins) for when in whens]
    options = tuple(dict.fromkeys(day for day in days if day))
    if None in days:
        return Ambiguity(slot.name, Trouble.IMPOSSIBLE, span)
    if is_marked(page, span, "date.bound"):  # "After March 3" is any day but that one.
        return Ambiguity(slot.name, Trouble.AMBIGUOUS, span)
    # "Three business days after March 3": the day that was understood is not the one meant.
    if len(options) > 1 or is_marked(page, span, "date.loose"):
        return Ambiguity(slot.name, Trouble.AMBIGUOUS, span, options)
    return Filled(slot.name, options[0], span)


def _resolved(
    form: Form, slot: Slot, when: When, begins: date | VagueDate | None
) -> date | VagueDate | None:
    today = form.scene.today
    ahead = slot.sense in AHEAD
    floor = earliest(begins) if begins and slot.sense is SlotType.PERIOD_END else today
    known = as_day(form.scene.known.get(slot.name))
    unchanged_start = begins == form.known(SlotType.PERIOD_START)
    if isinstance(when, Day) and when.month is None and when.day and known and unchanged_start:
        # "The 12th" corrects or narrows the day that we have.
        middle = earliest(known) + (latest(known) - earliest(known)) / 2
        same_month = replace(when, year=middle.year, month=middle.month)
        for day in resolve(same_month, middle, Lean.NEAREST), resolve(when, middle, Lean.NEAREST):
            near = isinstance(day, date) and abs(day - middle) <= timedelta(days=20)
            if day and near and (earliest(day) >= floor if ahead else earliest(day) <= today):
                return day
    day = resolve(when, floor, Lean.AHEAD if ahead else Lean.BEHIND)
    if day and floor != today and isinstance(when, Day):
        if when == Day(weekday=floor.weekday()):
            return floor + timedelta(weeks=1)
        if earliest(day) - floor > _IMPLAUSIBLE_STAY:
            return resolve(when, floor, Lean.NEAREST)
    return day
