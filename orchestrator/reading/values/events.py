"""Lists of things that happened, each of a kind and on a day: "a ticket last March"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date
from itertools import pairwise
from typing import NamedTuple

from orchestrator.reading.days import Lean, latest, resolve
from orchestrator.reading.form import Entry, Filled, Form, column_of, rows_of
from orchestrator.reading.model import Sense, Slot, Span
from orchestrator.reading.text import Page, blanked, covering, fold, span_of
from orchestrator.reading.values.answers import mentions_of
from orchestrator.reading.values.context import corrects, is_denied, is_marked, is_negated
from orchestrator.reading.values.dates import Dated
from orchestrator.reading.vocabulary import cue, literal_cue
from servicekit.facts import Facts

_MOST_EVENTS = 20
_YEAR = re.compile(r"(?<![\d$₩.,/-])(?:(?:19|20)\d\d|(?<=')\d\d|\d\d(?=년))(?![\d/-]|[,.]\d)")


class _Word(NamedTuple):
    span: Span
    kind: str


@dataclass(slots=True)
class _Event:
    words: list[_Word]  # "An accident that wasn't my fault" has two.
    days: list[date] = field(default_factory=list)

    @property
    def span(self) -> Span:
        return covering(word.span for word in self.words)


def take_events(page: Page, form: Form, dates: list[Dated]) -> tuple[list[Entry], list[Dated]]:
    """Also returns the dates that are no event's."""
    entries: list[Entry] = []
    for slot in form.all(Sense.EVENTS):
        kind, day = column_of(slot, Sense.CHOICE), column_of(slot, Sense.PAST_DAY)
        if kind is None or day is None:
            continue
        events, asked = _events(page, kind), slot.name in form.scene.asked
        days = dict(_days(page, dates, form.scene.today)) if events or asked else {}
        _share_out(page, events, days)
        if not asked:
            events = [event for event in events if _is_told(page, event)]
        known = rows_of(form.scene.known.get(slot.name))
        rows = _revised(page, known, events, kind, day.name)
        if not events:
            gaps = (row for row in rows if day.name not in row)
            for row, when in zip(gaps, days.values(), strict=False):
                row[day.name] = when
        may_clear = not known or (not events and form.may_change(slot, corrected=False))
        clean = _says_none(page, slot) if asked or may_clear else None
        if clean and not any(_happened(page, event) for event in events):
            entries.append(Filled(slot.name, [], clean))
        elif events or rows != known:
            span = covering([*(event.span for event in events), *days])
            entries.append(Filled(slot.name, [*rows], span))
        if events or rows != known:
            page.take([*days, *(event.span for event in events)])
            dates = [dated for dated in dates if dated.span not in days]
    return entries, dates


def _says_none(page: Page, slot: Slot) -> Span | None:
    spans = map(span_of, literal_cue(slot.cues).pattern.finditer(page.plain))
    clean = cue("event.none").within(page.plain)
    if clean and not is_negated(page, span_of(clean)):
        return span_of(clean)
    kinds = [words for column in slot.fields for words in column.choices.values()]
    of_a_kind = literal_cue(tuple(word for words in kinds for word in words))
    general = (span for span in spans if not of_a_kind.is_all(page.plain[slice(*span)]))
    return next((span for span in general if is_negated(page, span)), None)


def _events(page: Page, kind: Slot) -> list[_Event]:
    text = blanked(page.plain, map(span_of, cue("event.harmless").pattern.finditer(page.plain)))
    words = [_turned_round(page, kind, _Word(*found)) for found in mentions_of(text, kind.choices)]
    events: list[_Event] = []
    for word, following in zip(words, [*words[1:], None], strict=False):
        if events and _qualifies(page, events[-1].words[-1], word, following):
            events[-1].words.append(word)
        else:
            events.append(_Event([word]))
    return events[:_MOST_EVENTS]


def _turned_round(page: Page, kind: Slot, word: _Word) -> _Word:
    """ "Wasn't my fault" is the product's "not my fault", and "I rear-ended him" its "my fault"."""
    lead, words = page.before(word.span), page.plain[slice(*word.span)]
    denial = cue("event.not_before").closes(lead)
    is_doer = cue("event.two_sided").is_all(words) and cue("event.doer_before").closes(lead)
    for value, cues in kind.choices.items():
        if denial and f"not {words}" in map(fold, cues):
            return _Word(Span(word.span.start - len(lead) + denial.start(), word.span.end), value)
        if is_doer and any(cue("event.own_fault").is_all(fold(each)) for each in cues):
            return _Word(word.span, value)
    return word


def _kinds_of(page: Page, kind: Slot, event: _Event) -> set[str]:
    """ "The accident" can be one of any kind that has the word in its name."""
    said = [page.plain[slice(*word.span)] for word in event.words]
    general = [words.removesuffix("s") for words in said if cue("event.general").is_all(words)]
    named = {v for v, cues in kind.choices.items() if any(g in c for g in general for c in cues)}
    return named | {word.kind for word in event.words}


def _qualifies(page: Page, previous: _Word, word: _Word, following: _Word | None) -> bool:
    """Whether the word says more of the last event, and starts no new one."""
    gap = page.plain[previous.span.end : word.span.start]
    if gap == ", " and word.kind == previous.kind and not is_negated(page, previous.span):
        return True  # "One ticket, speeding."
    if not cue("event.break").within(gap) or cue("event.about_before").closes(gap):
        return True
    leads_on = following and not page.plain[word.span.end : following.span.start].strip()
    return not leads_on and cue("event.blame").closes(page.plain[slice(*word.span)]) is not None


def _days(page: Page, dates: list[Dated], today: date) -> Iterator[tuple[Span, date]]:
    """A vague day becomes the latest that it can be, which is the cautious one for a price."""
    found = [(d.span, resolve(d.until or d.when, today, Lean.BEHIND)) for d in dates]
    days = [(span, latest(day)) for span, day in found if day]
    for match in _YEAR.finditer(page.rest):
        year = (
            int(match[0]) if len(match[0]) == 4 else today.year - (today.year - int(match[0])) % 100
        )
        days.append((span_of(match), today if year == today.year else date(year, 12, 31)))
    yield from sorted((span, day) for span, day in days if not is_denied(page, span))


def _share_out(page: Page, events: list[_Event], days: dict[Span, date]) -> None:
    """A day goes to the event in its clause, on whichever side of it that stands."""
    bounds = [0]
    for first, second in pairwise(events):
        breaks = list(
            cue("event.break").pattern.finditer(page.plain, first.span.end, second.span.start)
        )
        joins = [match for match in breaks if any(map(str.isalpha, match[0]))] or breaks
        bounds.append(joins[-1].start() if joins else second.span.start)
    for event, (start, end) in zip(events, pairwise([*bounds, len(page.plain)]), strict=False):
        event.days = [day for span, day in days.items() if start <= span.start < end]


def _happened(page: Page, event: _Event) -> bool:
    if is_marked(page, event.span, "repair.removed") or is_denied(page, event.words[0].span):
        return False
    return not is_negated(page, event.words[0].span, listed=not event.days)


def _is_told(page: Page, event: _Event) -> bool:
    """Unasked, "cover for accidents" tells of none."""
    marks = ("event.had", "event.known", "repair.removed")
    told = (
        event.days
        or cue("event.doer").opens(page.plain[slice(*event.span)])
        or any(is_marked(page, event.span, mark) for mark in marks)
    )
    return bool(told) or is_negated(page, event.span) or corrects(page, event.span)


def _kind_of(page: Page, kind: Slot, event: _Event) -> str | None:
    """None for "an accident", if the product has more than one kind. It is then asked for."""
    general = cue("event.general")
    telling = [word for word in event.words if not general.is_all(page.plain[slice(*word.span)])]
    if not telling and len(_kinds_of(page, kind, event)) > 1:
        return None
    return max(telling or event.words, key=lambda word: word.span.end - word.span.start).kind


def _revised(
    page: Page, known: list[Facts], events: list[_Event], kind: Slot, day: str
) -> list[Facts]:
    """Adding keeps the list. "The accident" is one that is already on it."""
    rows, added = [dict(row) for row in known], list[Facts]()
    for event in events:
        kinds = _kinds_of(page, kind, event)
        alike = [row for row in rows if row.get(kind.name) in kinds]
        unsorted = [row for row in rows if kind.name not in row]
        if not _happened(page, event):
            rows = [row for row in rows if row not in (alike or unsorted[:1])]
            continue
        meant = [row for row in alike if day not in row or row[day] in event.days]
        if unsorted and not event.days:
            meant = unsorted
        elif is_marked(page, event.span, "event.known") and len(alike or rows) == 1:
            meant = alike or rows
        value = _kind_of(page, kind, event)
        for index in range(max(_count(page, event), len(event.days))):
            said: Facts = {kind.name: value} if value else {}
            if event.days:
                said[day] = event.days[min(index, len(event.days) - 1)]
            if index < len(meant):
                meant[index] |= said
            else:
                added.append(said)
    return rows + added


def _count(page: Page, event: _Event) -> int:
    counted = cue("event.count_before").closes(page.before(event.span)) or cue(
        "event.count_after"
    ).opens(page.after(event.span))
    digits = re.search(r"\d", counted[0]) if counted else None
    return int(digits[0]) if digits else 2 if counted else 1
