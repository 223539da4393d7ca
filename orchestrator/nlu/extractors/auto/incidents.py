"""Lists of things that happened, each of a kind and on a day: "a ticket last March"."""

import re
from dataclasses import dataclass, field
from datetime import date
from itertools import pairwise

from orchestrator.nlu.extractors.auto.incident_dates import EventDay, find_event_days
from orchestrator.nlu.extractors.auto.incident_drivers import others_insured, owner_of
from orchestrator.nlu.extractors.auto.incident_kinds import (
    Event,
    find_events,
    kind_of,
    kinds_of,
    with_unnamed,
)
from orchestrator.nlu.extractors.context import corrects, is_denied, is_marked, is_negated
from orchestrator.nlu.extractors.dates import Dated
from orchestrator.nlu.form import Entry, Filled, Form, column_of, rows_of
from orchestrator.nlu.model import Ambiguity, Slot, SlotType, Span, Trouble
from orchestrator.nlu.text import MessageText, covering, span_of
from orchestrator.nlu.vocabulary import cue, literal_cue
from servicekit.types.facts import Facts, VagueDate


def take_events(
    page: MessageText, form: Form, dates: list[Dated]
) -> tuple[list[Entry], list[Dated]]:
    """Also returns the dates that are no event's."""
    entries: list[Entry] = []
    others = others_insured(form)
    for slot in form.all(SlotType.EVENTS):
        kind, day = column_of(slot, SlotType.CHOICE), column_of(slot, SlotType.PAST_DAY)
        if kind is None or day is None:
            continue
        events, asked = find_events(page, kind, others), slot.name in form.scene.asked
        days = find_event_days(page, dates, form.scene.today) if events or asked else []
        known = rows_of(form.scene.known.get(slot.name))
        if asked and not known and not _says_none(page, slot):
            events = with_unnamed(page, form, events, days)
        _share_out(page, events, days)
        if not asked:
            events = [event for event in events if _is_told(page, event)]
        owner = column_of(slot, SlotType.PERSON_NAME)
        for event in events if owner else ():
            event.owner = owner_of(page, form, event)
        columns = day.name, owner.name if owner else ""
        history = _History(
            page, kind, *columns, others, form.scene.today, [dict(row) for row in known]
        )
        is_clear = all(history.revise(event) for event in events)
        if not events and asked:
            history.complete(days, _asked_row(form, slot))
        rows = history.rows + history.added
        spans = [event.span for event in events] + [said.span for said in days]
        may_clear = not known or (not events and form.may_change(slot, corrected=False))
        clean = _says_none(page, slot) if asked or may_clear else None
        if not known and events and all(is_marked(page, e.span, "event.void") for e in events):
            entries.append(Filled(slot.name, [], covering(spans)))
        elif not is_clear:
            entries.append(Ambiguity(slot.name, Trouble.WHICH_RECORD, covering(spans)))
        elif _denies_one_kind(page, form, slot, events):
            entries.append(Ambiguity(slot.name, Trouble.PARTLY_DENIED, covering(spans)))
        elif clean and not any(_happened(page, event) for event in events):
            entries.append(Filled(slot.name, [], clean))
        elif events or rows != known:
            entries.append(
                Filled(slot.name, [*rows], covering(spans or [Span(0, len(page.plain))]))
            )
        if events or rows != known:
            page.take(spans)
            dates = [dated for dated in dates if dated.span not in spans]
    return entries, dates


@dataclass(slots=True)
class _History:
    """The list as a message changes it. Adding keeps it, and "the accident" is already on it."""

    page: MessageText
    kind: Slot
    day: str
    owner: str
    others: list[str]
    today: date
    rows: list[Facts]
    added: list[Facts] = field(default_factory=list)

    def revise(self, event: Event) -> bool:
        """False if it cannot be told which of those on the list is meant."""
        kinds = kinds_of(self.page, self.kind, event)
        alike = [row for row in self.rows if row.get(self.kind.name) in kinds]
        unsorted = [row for row in self.rows if self.kind.name not in row]
        theirs = [row for row in alike if event.owner and row.get(self.owner) == event.owner]
        theirs = theirs or [row for row in alike if not (event.owner and self.owner in row)]
        if not _happened(self.page, event):
            return self._remove(event, theirs or unsorted[:1])
        if is_marked(self.page, event.span, "event.further"):
            self._write(event, [])
        elif unsorted and not event.days:
            self._write(event, unsorted)
        elif self.rows and is_marked(self.page, event.span, "event.retold"):
            return self._correct(event, self.rows)
        elif (alike or unsorted) and _refers_back(self.page, event):
            return self._correct(event, theirs or alike or unsorted)
        else:
            undated = [row for row in theirs if self.day not in row]
            self._write(event, self._on(event.days, theirs + unsorted) + undated)
        return True

    def complete(self, days: list[EventDay], asked: int | None) -> None:
        """Days alone answer "when was it?" in the order asked, and "neither" answers "which?"."""
        if cue("event.neither").within(self.page.plain):
            self.rows = [row for row in self.rows if self.kind.name in row]
        gaps = [row for row in self.rows if self.day not in row]
        gaps += [row for row in self.rows if isinstance(row.get(self.day), VagueDate)]
        gaps = gaps if asked is None else self.rows[asked : asked + 1]
        for row, said in zip(gaps, (day for day in days if not day.is_denied), strict=False):
            row[self.day] = said.over(row.get(self.day), self.today)

    def _on(self, days: list[EventDay], rows: list[Facts]) -> list[Facts]:
        return [row for row in rows if any(d.fits(row.get(self.day), self.today) for d in days)]

    def _remove(self, event: Event, alike: list[Facts]) -> bool:
        meant = self._on(event.days, alike) if event.days else alike
        is_each = cue("event.each").within(self.page.plain[: event.span.end][-40:])
        is_sure = len(meant) == 1 or (bool(meant) and is_each is not None)
        if not is_sure and _is_removed(self.page, event):
            return False
        self.rows = [row for row in self.rows if row not in meant]
        return True

    def _correct(self, event: Event, alike: list[Facts]) -> bool:
        """In "the 2024 ticket was in 2023", the first day says which and the last says when."""
        naming = event.former_days or event.days[:-1] or event.days
        vague = [row for row in alike if not isinstance(row.get(self.day), date)]
        meant = alike if len(alike) == 1 else self._on(naming, alike) or vague[:1]
        if len(meant) != 1 and meant != vague:
            return False
        if meant:
            self._fill(meant[0], event, event.days[-1] if event.days else None)
        return bool(meant)

    def _write(self, event: Event, meant: list[Facts]) -> None:
        for index in range(max(_count(self.page, event), len(event.days))):
            if index >= len(meant):
                self.added.append({})
            row = meant[index] if index < len(meant) else self.added[-1]
            self._fill(row, event, event.days[: index + 1][-1] if event.days else None)

    def _fill(self, row: Facts, event: Event, said: EventDay | None) -> None:
        # Of Carl's accident, "his fault" may be Carl's or the other driver's.
        is_others = (event.owner or row.get(self.owner)) in self.others
        is_unclear = is_others and cue("event.his_fault").within(
            self.page.plain[slice(*event.span)]
        )
        if not is_unclear and (value := kind_of(self.page, self.kind, event)):
            row[self.kind.name] = value
        old = row.get(self.day)
        # Never less exact.
        if said and not (isinstance(old, date) and said.fits(old, self.today)):
            row[self.day] = said.over(old, self.today)
        if event.owner:
            row[self.owner] = event.owner


def _asked_row(form: Form, slot: Slot) -> int | None:
    cells = (name.split(".") for name in form.scene.asked if name.startswith(f"{slot.name}."))
    return next((int(position) for _, position, _ in cells), None)


def _says_none(page: MessageText, slot: Slot) -> Span | None:
    spans = map(span_of, literal_cue(slot.cues).pattern.finditer(page.plain))
    clean = cue("event.none").within(page.plain)
    if clean and not is_negated(page, span_of(clean)):
        return span_of(clean)
    kinds = [words for column in slot.fields for words in column.choices.values()]
    of_a_kind = literal_cue(tuple(word for words in kinds for word in words))
    general = (span for span in spans if not of_a_kind.is_all(page.plain[slice(*span)]))
    return next((span for span in general if is_negated(page, span)), None)


def _denies_one_kind(page: MessageText, form: Form, slot: Slot, events: list[Event]) -> bool:
    """ "No tickets" leaves the rest open. "No accidents or tickets" is how people say none."""
    if len(events) != 1 or form.scene.asks_back or slot.name in form.scene.known:
        return False
    if _says_none(page, slot) or cue("event.none").within(page.plain):
        return False
    return is_negated(page, events[0].words[0].span) and not _happened(page, events[0])


def _share_out(page: MessageText, events: list[Event], days: list[EventDay]) -> None:
    """A day goes to the event in its clause, on whichever side of it that stands."""
    bounds = [0]
    for first, second in pairwise(events):
        breaks = list(
            cue("event.break").pattern.finditer(page.plain, first.span.end, second.span.start)
        )
        joins = [match for match in breaks if any(map(str.isalpha, match[0]))] or breaks
        bounds.append(joins[-1].start() if joins else second.span.start)
    for event, (start, end) in zip(events, pairwise([*bounds, len(page.plain)]), strict=False):
        event.clause = start, end
        own = [day for day in days if start <= day.span.start < end]
        event.days = [day for day in own if not day.is_denied]
        event.former_days = [day for day in own if day.is_denied]


def _is_removed(page: MessageText, event: Event) -> bool:
    if is_marked(page, event.span, "event.kept"):
        return False
    if is_marked(page, event.span, "event.removed_too"):  # "Remove the ticket and the accident."
        return not cue("word.courtesy").removed_from(page.after(event.span)).strip(" ,")
    marks = "repair.removed", "event.removed", "event.void"
    return any(is_marked(page, event.span, mark) for mark in marks)


def _happened(page: MessageText, event: Event) -> bool:
    if is_marked(page, event.span, "event.excepted"):
        return True
    if _is_removed(page, event) or is_denied(page, event.words[0].span):
        return False
    return not is_negated(page, event.words[0].span, listed=not event.days)


def _refers_back(page: MessageText, event: Event) -> bool:
    if is_marked(page, event.span, "event.known") or event.former_days:
        return True
    return corrects(page, event.span) and not is_marked(page, event.span, "event.had")


def _is_told(page: MessageText, event: Event) -> bool:
    """Unasked, "cover for accidents" tells of none."""
    if is_marked(page, event.span, "event.feared"):
        return False
    marks = ("event.had", "event.known", "event.retold")
    told = (
        event.days
        or cue("event.doer").opens(page.plain[slice(*event.span)])
        or any(is_marked(page, event.span, mark) for mark in marks)
        or _is_removed(page, event)
    )
    return bool(told) or is_negated(page, event.span) or corrects(page, event.span)


def _count(page: MessageText, event: Event) -> int:
    counted = cue("event.count_before").closes(page.before(event.span)) or cue(
        "event.count_after"
    ).opens(page.after(event.span))
    digits = re.search(r"\d", counted[0]) if counted else None
    return int(digits[0]) if digits else 2 if counted else 1
