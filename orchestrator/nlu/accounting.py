"""Accounts for a message: which of its words gave a value, and what is left over."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from orchestrator.nlu.described.words import content_words
from orchestrator.nlu.extractors.context import is_denied
from orchestrator.nlu.form import Entry, Filled, Form
from orchestrator.nlu.intents.intents import Sentence, sentences_of
from orchestrator.nlu.mentions import Mentions
from orchestrator.nlu.model import Slot, SlotType, Span
from orchestrator.nlu.text import BLANK, MessageText, blanked, overlap, span_of, words_of
from orchestrator.nlu.vocabulary import Cue, cue, literal_cue, word_set

# The span of one of these runs from its first mention to its last, over words it does not explain.
_SCATTERED = {SlotType.DESTINATIONS, SlotType.PARTY_SIZE, SlotType.PEOPLE, SlotType.EVENTS}
_NUMBER = re.compile(r"(?<![a-z\d])[$₩]?\d{1,13}(?:[,.:/]\d{1,4}){0,4}")
_TAKEN = re.compile(f"{BLANK}{{1,200}}")


@dataclass(frozen=True)
class Account:
    """One message, after the extractors have filled `entries` from it."""

    page: MessageText
    form: Form
    mentions: Mentions
    entries: list[Entry]

    @property
    def whole(self) -> Span:
        return Span(0, len(self.page.plain))

    @cached_property
    def rest(self) -> str:
        """The message without its values, and with every offset as it was."""
        return blanked(self.page.rest, self._used)

    @cached_property
    def clauses(self) -> list[Span]:
        ends = {match.end() for match in cue("plain.clause_end").pattern.finditer(self.rest)}
        return [Span(*pair) for pair in pairwise(sorted({*self.whole, *ends}))]

    @cached_property
    def questions(self) -> list[Sentence]:
        """The sentences that ask something, those that were set aside included."""
        sentences = sentences_of(MessageText(self.page.text))
        return [s for s in sentences if s.asks or cue("doubt.question").within(s.gist)]

    @cached_property
    def unknown_words(self) -> list[Span]:
        rest = self.rest
        for words in _vocabulary(self.form):
            rest = words.pattern.sub(lambda match: BLANK * len(match[0]), rest)
        return list(unknown_words_in(rest))

    @cached_property
    def stray_numbers(self) -> list[Span]:
        """Those that no value used, and that some field might have taken."""
        harmless = [span_of(m) for m in cue("plain.number").pattern.finditer(self.page.plain)]
        harmless += [age.span for age in self.mentions.ages]
        harmless += [device.span for device in self.mentions.devices]
        return [
            number
            for number in map(span_of, _NUMBER.finditer(self.page.plain))
            if self.is_stray(number) and not any(overlap(number, each) for each in harmless)
        ]

    @cached_property
    def turns_down(self) -> bool:
        """Whether something is said not to be so: "the 12th, not the 10th"."""
        spans = [*_TAKEN.finditer(self.page.rest), *_NUMBER.finditer(self.page.rest)]
        return any(is_denied(self.page, span_of(match)) for match in spans)

    def slot_of(self, entry: Entry) -> Slot:
        return next(slot for slot in self.form.slots if slot.name == entry.slot)

    def clauses_of(self, span: Span) -> list[Span]:
        return [clause for clause in self.clauses if overlap(clause, span)] or [self.whole]

    def says(self, name: str, span: Span) -> bool:
        """Whether a cue is among the words that are left over in the span."""
        return cue(name).pattern.search(self.rest, *span) is not None

    def names(self, slot: Slot, span: Span) -> bool:
        words = self.page.plain[slice(*span)]
        return any(c.within(words) for c in (literal_cue(slot.cues), cue(f"sense.{slot.sense}")))

    def unknown_in(self, span: Span) -> int:
        return sum(overlap(word, span) for word in self.unknown_words)

    def is_stray(self, span: Span) -> bool:
        is_used = any(overlap(span, used) for used in self._used)
        return not (is_used or is_denied(self.page, span))

    def unexplained(self) -> int:
        """How many words and numbers neither gave a value nor are known to be harmless."""
        return len({*self.unknown_words, *self.stray_numbers})

    def unused(self) -> list[Span]:
        """Clauses that ask for a change to a known slot, and gave it no value."""
        used = [self.slot_of(entry) for entry in self.entries]
        known = [slot for slot in self.form.slots if slot.name in self.form.scene.known]
        return [
            clause
            for clause in self.clauses
            if self.says("doubt.change", clause)
            and any(self.names(slot, clause) for slot in known)
            and not any(self.names(slot, clause) for slot in used)
            and not any(overlap(clause, entry.span) for entry in self.entries)
        ]

    def unsettled(self, kept: list[Entry]) -> tuple[str, ...]:
        """The party's size, if the message speaks of company before anyone has counted it."""
        slot, scene = self.form.slot(SlotType.PARTY_SIZE), self.form.scene
        if slot is None or scene.offers or slot.name in scene.known.keys() - scene.assumed:
            return ()
        is_counted = any(entry.slot == slot.name for entry in kept)
        has_company = self.mentions.groups or cue("doubt.company").within(self.page.plain)
        return (slot.name,) if has_company and not is_counted else ()

    @cached_property
    def _used(self) -> list[Span]:
        used = [length.span for length in self.mentions.lengths if length.of_a_stop]
        for entry in self.entries:
            # A bare yes or no claims the whole message, and explains none of the rest of it.
            is_bare = isinstance(entry, Filled) and entry.value in (True, False)
            if self.slot_of(entry).sense in _SCATTERED or (is_bare and entry.span == self.whole):
                used += map(span_of, _TAKEN.finditer(self.page.rest, *entry.span))
            else:
                used.append(entry.span)
        return used


def unknown_words_in(text: str) -> Iterator[Span]:
    for word in words_of(text):
        is_ending = text[word.start() - 1 : word.start()] == BLANK
        is_common = word[0] in word_set("words", "common") or cue("plain.word").is_all(word[0])
        if not (is_ending or is_common):
            yield span_of(word)


def _vocabulary(form: Form) -> Iterator[Cue]:
    """The words that the products give for what is being asked, and those of any conversation."""
    slots = [*form.slots, *(column for slot in form.slots for column in slot.fields)]
    words = [word for slot in slots for word in slot.cues]
    words += [word for slot in slots for cues in slot.choices.values() for word in cues]
    if form.is_described_only:
        texts = (text for slot in slots for text in (*slot.label, *slot.question))
        words += [word for text in texts for word in content_words(text, with_generic=True)]
    words += [word for objective in form.scene.objectives for word in objective.cues]
    yield literal_cue(tuple(words))
    yield from map(cue, ("people.relation", "word.courtesy", "repair.correction"))
