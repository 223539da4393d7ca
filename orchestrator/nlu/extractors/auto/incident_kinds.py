"""What happened, in a product's own words for it, and whose fault it was."""

from bisect import insort
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from orchestrator.nlu.extractors.auto.incident_dates import EventDay
from orchestrator.nlu.extractors.choices import mentions_of
from orchestrator.nlu.extractors.context import is_denied, is_marked, is_negated
from orchestrator.nlu.extractors.names import parts_of
from orchestrator.nlu.form import Form
from orchestrator.nlu.model import Slot, Span
from orchestrator.nlu.text import MessageText, blanked, covering, fold, span_of, words_of
from orchestrator.nlu.vocabulary import Cue, cue, literal_cue, word_set

_MOST_EVENTS = 20


class Word(NamedTuple):
    span: Span
    kind: str


@dataclass(slots=True)
class Event:
    words: list[Word]  # "An accident that wasn't my fault" has two.
    days: list[EventDay] = field(default_factory=list)
    former_days: list[EventDay] = field(default_factory=list)  # The 2024 of "2023, not 2024".
    clause: tuple[int, int] = (0, 0)  # The part of the message that is about it.
    owner: str | None = None

    @property
    def span(self) -> Span:
        return covering(word.span for word in self.words)


def find_events(page: MessageText, kind: Slot, others: list[str]) -> list[Event]:
    """`others` names those insured beside the speaker, whose fault counts as the speaker's does."""
    text = blanked(page.plain, map(span_of, cue("event.harmless").pattern.finditer(page.plain)))
    words = [_turned_round(page, kind, Word(*found)) for found in mentions_of(text, kind.choices)]
    blamed = literal_cue(tuple(f"{part}'s fault" for name in others for part in parts_of(name)))
    for said, meant in (cue("event.speed"), "event.speeding"), (blamed, "event.own_fault"):
        for span in map(span_of, said.pattern.finditer(text)):
            is_not = cue("event.not_before").closes(page.before(span))
            if not is_not and (value := _choice_with(kind, cue(meant))):
                insort(words, Word(span, value))
    events: list[Event] = []
    for word, following in zip(words, [*words[1:], None], strict=False):
        if events and (
            _qualifies(page, events[-1].words[-1], word, following)
            or _results_from(page, kind, events[-1], word)
        ):
            events[-1].words.append(word)
        else:
            events.append(Event([word]))
    return events[:_MOST_EVENTS]


def with_unnamed(
    page: MessageText, form: Form, events: list[Event], days: list[EventDay]
) -> list[Event]:
    """A day among unknown words is of an event too, whose kind is then asked for."""
    joins = [match.start() for match in cue("event.joined").pattern.finditer(page.rest)]
    found = list(events)
    for start, end in pairwise([0, *joins, len(page.rest)]):
        clause = page.rest[start:end]
        dated = [day.span for day in days if start <= day.span.start < end]
        if not dated or any(start <= w.span.start < end for event in events for w in event.words):
            continue
        unknown = {word[0] for word in words_of(clause)} - word_set("words", "common")
        is_other = any(literal_cue(slot.cues).within(clause) for slot in form.slots)
        if unknown and not is_other and not cue("declaration.negated").within(clause):
            found.append(Event([Word(dated[0], "")]))
    return sorted(found, key=lambda event: event.span)[:_MOST_EVENTS]


def kinds_of(page: MessageText, kind: Slot, event: Event) -> set[str]:
    """ "The accident", or "the crash", can be of any kind that has such a word in its name."""
    general = cue("event.general")
    vague = {word.kind for word in event.words if general.is_all(_said(page, word))}
    names = [name for value in vague for name in kind.choices[value] if general.is_all(name)]
    named = {v for v, cues in kind.choices.items() if any(n in c for n in names for c in cues)}
    return named | {word.kind for word in event.words}


def kind_of(page: MessageText, kind: Slot, event: Event) -> str | None:
    """None for "an accident", or for words that point two ways. It is then asked for."""
    telling = [word for word in event.words if _is_telling(page, word)]
    verdicts = [word for word in telling if cue("event.verdict").within(_said(page, word))]
    kinds = {word.kind for word in verdicts or telling} or kinds_of(page, kind, event)
    first = event.words[0]
    if "," in page.plain[slice(*event.span)] and not _is_telling(page, first) and not verdicts:
        kinds &= kinds_of(page, kind, Event([first]))  # "An accident, I was speeding."
    return kinds.pop() if len(kinds) == 1 else None


def _said(page: MessageText, word: Word) -> str:
    return page.plain[slice(*word.span)]


def _is_telling(page: MessageText, word: Word) -> bool:
    """In a tale about one's son, "his fault" may well be the son's."""
    if cue("event.anothers_fault").is_all(_said(page, word)):
        return not cue("people.relation").within(page.before(word.span))
    return not cue("event.general").is_all(_said(page, word))


def _turned_round(page: MessageText, kind: Slot, word: Word) -> Word:
    """ "Wasn't my fault" is the product's "not my fault", and "I rear-ended him" its "my fault"."""
    lead, words, trail = page.before(word.span), _said(page, word), page.after(word.span)
    denial = cue("event.not_before").closes(lead)
    if denial and (value := _choice_with(kind, literal_cue((f"not {words}",)))):
        return Word(Span(word.span.start - len(lead) + denial.start(), word.span.end), value)
    own, anothers = cue("event.own_fault"), cue("event.anothers_fault")
    # The span takes in the words that tell, so that it is no longer only "an accident".
    tellings = [(cue("event.caused_after"), own), (cue("event.suffered_after"), anothers)]
    tellings += [(cue("event.not_after"), anothers)] if own.is_all(words) else []
    for telling, fault in tellings:
        if (told := telling.opens(trail)) and (value := _choice_with(kind, fault)):
            return Word(Span(word.span.start, word.span.end + told.end()), value)
    if cue("event.other_doer_before").closes(lead):
        return Word(word.span, _choice_with(kind, anothers) or word.kind)
    is_active = is_marked(page, word.span, "event.doer") and not cue("event.passive").closes(lead)
    if is_active and cue("event.two_sided").is_all(words):
        return Word(word.span, _choice_with(kind, own) or word.kind)
    return word


def _choice_with(kind: Slot, words: Cue) -> str | None:
    named = (
        value for value, cues in kind.choices.items() if any(words.is_all(fold(c)) for c in cues)
    )
    return next(named, None)


def _qualifies(page: MessageText, previous: Word, word: Word, following: Word | None) -> bool:
    """Whether the word says more of the last event, and starts no new one."""
    gap = page.plain[previous.span.end : word.span.start]
    if gap == ", " and word.kind == previous.kind and not is_negated(page, previous.span):
        return True  # "One ticket, speeding."
    if is_denied(page, previous.span) and "," in gap:
        return False
    if cue("repair.denied_before").closes(gap) or cue("repair.denied_after").opens(gap):
        return False
    if not cue("event.break").within(gap) or cue("event.about_before").closes(gap):
        return True
    if cue("event.other_doer_before").closes(gap) and not cue("event.joined").within(gap):
        return not any(map(str.isdigit, page.after(word.span)))  # ", someone ran a red light"
    leads_on = following and not page.plain[word.span.end : following.span.start].strip()
    return not leads_on and cue("event.blame").closes(_said(page, word)) is not None


def _results_from(page: MessageText, kind: Slot, event: Event, word: Word) -> bool:
    """ "I ran a stop sign and got a ticket" is one event. An accident and a ticket are two."""
    if _is_telling(page, word) or not cue("event.result_before").closes(page.before(word.span)):
        return False
    is_last = not any(map(str.isalnum, page.after(word.span).removeprefix(" for it")))
    return is_last and event.words[-1].kind in kinds_of(page, kind, Event([word]))
