"""Accounts for a message: what is left once its values are taken says how far to trust them.

The extractors take whatever looks like a value. This looks at the words that they did not use:
a rival value, a word that modifies such a value, a sign that it is someone else's or no longer
so, and words that we do not know. It knows types of slot, and no product.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date
from enum import StrEnum, auto
from functools import cached_property
from itertools import pairwise

from orchestrator.nlu.extractors.contact import mentions_another
from orchestrator.nlu.extractors.context import corrects, is_denied, is_marked
from orchestrator.nlu.extractors.devices import is_only_a_family
from orchestrator.nlu.form import Entry, Filled, Form
from orchestrator.nlu.intents.intents import sentences_of
from orchestrator.nlu.mentions import Mentions
from orchestrator.nlu.model import Evidence, Slot, SlotType, Span
from orchestrator.nlu.text import BLANK, MessageText, blanked, span_of, words_of
from orchestrator.nlu.vocabulary import Cue, cue, literal_cue, word_set


class Kind(StrEnum):
    """Values that the same words can put in doubt. Each has a cue, `doubt.<kind>`."""

    AMOUNT = auto()
    NUMBER = auto()
    DAY = auto()
    PLACE = auto()
    PARTY = auto()
    THING = auto()
    CHOICE = auto()
    RECORDS = auto()
    DECLARATION = auto()
    IDENTITY = auto()
    VERBATIM = auto()


_SLOT_TYPES = {
    Kind.AMOUNT: "amount",
    Kind.NUMBER: "number age years months yearly_distance",
    Kind.DAY: "period_start period_end past_day future_day",
    Kind.PLACE: "destinations",
    Kind.PARTY: "party_size",
    Kind.THING: "device_category device_model vehicle_make vehicle_model model_year",
    Kind.CHOICE: "choice scale flag",
    Kind.RECORDS: "people events",
    Kind.DECLARATION: "declaration",
    Kind.IDENTITY: "person_name birth_date email phone",
    Kind.VERBATIM: "text imei vin",
}
_KINDS = {SlotType(name): kind for kind, names in _SLOT_TYPES.items() for name in names.split()}
# The span of one of these takes in words that it does not explain.
_SCATTERED = {Kind.PLACE, Kind.PARTY, Kind.RECORDS}
# Of these, it is natural to speak of other people.
_SHARED = {Kind.PARTY, Kind.RECORDS, Kind.THING, Kind.DECLARATION, Kind.IDENTITY, Kind.VERBATIM}

# Only words in its own clause can change one of these.
_SELF_CONTAINED = {Kind.THING, Kind.CHOICE, Kind.NUMBER}
_WEEK = 7
_LONGEST_LIST = 20

# How many unknown words a value's own clause can have.
_MOST_UNKNOWN = {Evidence.EXPLICIT: 1, Evidence.PLAIN: 2}
_NUMBER = re.compile(r"(?<![a-z\d])[$₩]?\d{1,13}(?:[,.:/]\d{1,4}){0,4}")


@dataclass(frozen=True)
class Account:
    """One message, after the extractors have filled `entries` from it."""

    page: MessageText
    form: Form
    mentions: Mentions
    entries: list[Entry]
    of_people: tuple[Entry, ...]  # Those that were read knowing who is who.

    def evidence_for(self, entry: Filled) -> Evidence | None:
        """None if the value is about something else, and is not even worth proposing."""
        slot, span = self._slot(entry.slot), entry.span
        kind, clause = _KINDS[slot.sense], self._clause(span)
        if kind is Kind.VERBATIM:
            return Evidence.EXPLICIT
        if kind is Kind.IDENTITY:
            return self._for_identity(slot, entry)
        is_asked = slot.name in self.form.scene.asked[:1]
        if not corrects(self.page, span) and self._is_beside_the_point(slot, clause):
            return None
        is_anothers = kind not in _SHARED and self._says("doubt.anothers", clause)
        if is_anothers or self._is_questioned(slot, span) or self._is_modified(entry, kind, clause):
            return Evidence.WEAK
        is_tied = is_asked or self._is_corrected(span) or self._names(slot, clause)
        if not is_tied and self._is_bare_number(slot, span):
            return Evidence.WEAK
        evidence = self._by_unknown_words(clause, is_tied=is_tied)
        # The name of a thing means that thing, whatever the talk around it.
        return max(evidence, Evidence.PLAIN) if kind is Kind.THING else evidence

    def evidence_for_objective(self) -> Evidence:
        """An objective rests on the whole message. Leaving one takes more than choosing one."""
        whole = self._whole
        if not self.form.scene.objective:
            return Evidence.PLAIN
        is_doubted = self._says("doubt.unreal", whole) or self._says("doubt.addition", whole)
        if is_doubted or any(sentence.asks for sentence in sentences_of(self.page)):
            return Evidence.WEAK
        return self._by_unknown_words(whole, is_tied=True)

    def evidence_for_people(self) -> Evidence:
        if self._is_questioned(None, self._whole) or self._says("doubt.unreal", self._whole):
            return Evidence.WEAK
        is_known = len(self._unknown(self._whole)) <= _MOST_UNKNOWN[Evidence.PLAIN]
        return Evidence.EXPLICIT if is_known else Evidence.PLAIN

    def evidence_for_assent(self) -> Evidence:
        """For a yes or a choice of offer, beside which any other matter might be a condition."""
        names = tuple(name for offer in self.form.scene.offers for name in offer.names)
        words = tuple({word for name in names for word in name.split()})
        rest = literal_cue(words).removed_from(self._rest)
        for name in "agreement.idiom", "agreement.firm", "agreement.right", "agreement.yes":
            rest = cue(name).removed_from(rest)
        for name in "cheapest", "dearest", "own", "this", "choosing", "padding":
            rest = cue(f"pick.{name}").removed_from(rest)
        rest = cue("plain.assent").removed_from(rest)
        is_doubted = "?" in rest or cue("doubt.assent").within(rest) or any(_unknown_in(rest))
        return Evidence.PLAIN if is_doubted else Evidence.EXPLICIT

    def unsettled(self, kept: list[Entry]) -> tuple[str, ...]:
        """The party's size, if the message speaks of company and does not count it."""
        slot, scene = self.form.slot(SlotType.PARTY_SIZE), self.form.scene
        if slot is None or scene.offers or slot.name in scene.known.keys() - scene.assumed:
            return ()
        is_counted = any(entry.slot == slot.name for entry in kept)
        has_company = self.mentions.groups or cue("doubt.company").within(self.page.plain)
        return (slot.name,) if has_company and not is_counted else ()

    def unused(self) -> list[Span]:
        """Clauses that gave no value though they name a stored field, and a change or a figure."""
        used = {entry.slot for entry in self.entries}
        slots = [s for s in self.form.slots if s.name in self.form.scene.known.keys() - used]
        return [
            clause
            for clause in self._clauses
            if not any(_overlap(clause, entry.span) for entry in self.entries)
            and any(self._names(slot, clause) for slot in slots)
            and (
                cue("doubt.change").within(self.page.plain[slice(*clause)])
                or any(_overlap(clause, number) for number in self._stray_numbers)
            )
        ]

    def unexplained(self) -> int:
        """How many words and numbers neither gave a value nor are known to be harmless."""
        return len({*self._unknown_words, *self._stray_numbers})

    def _is_beside_the_point(self, slot: Slot, clause: Span) -> bool:
        """Said of someone else, or of a further thing, when we already have such a value."""
        kind = _KINDS[slot.sense]
        if kind in {Kind.AMOUNT, Kind.DAY, Kind.PLACE} and slot.name in self.form.scene.known:
            return slot.name not in self.form.scene.asked and self._says("doubt.anothers", clause)
        things = (s for s in self.form.slots if _KINDS[s.sense] is Kind.THING)
        has_thing = any(thing.name in self.form.scene.known for thing in things)
        is_extra = self._says("doubt.addition", clause) and self._is_questioned(None, clause)
        return kind is Kind.THING and has_thing and is_extra

    def _is_bare_number(self, slot: Slot, span: Span) -> bool:
        """An amount with neither a currency nor a word of price, among other things."""
        is_money = any(_overlap(span, figure.span) for figure in self.mentions.money)
        is_priced = is_money or is_marked(self.page, span, "money.price")
        stands_alone = self.page.plain[slice(*self._clause(span))].strip(" ,.!")
        is_alone = stands_alone == self.page.plain[slice(*span)]
        return slot.sense is SlotType.AMOUNT and not (is_priced or is_alone)

    def _for_identity(self, slot: Slot, entry: Filled) -> Evidence:
        """A name or a birth date replaces the applicant's only if it is said to be theirs."""
        if self._is_questioned(slot, entry.span) and slot.name in self.form.scene.known:
            return Evidence.WEAK
        is_checked = slot.sense in {SlotType.EMAIL, SlotType.PHONE} or entry in self.of_people
        is_only_one = not self.form.scene.people and not mentions_another(self.page)
        is_named = is_only_one and self._names(slot, self._whole)
        is_own = is_checked or is_named or cue("plain.own").within(self.page.plain)
        return Evidence.EXPLICIT if is_own else Evidence.PLAIN

    def _by_unknown_words(self, clause: Span, *, is_tied: bool) -> Evidence:
        unknown = len(self._unknown(clause))
        is_all_known = not self._unknown(self._whole) and not self._stray_numbers
        if is_all_known or (is_tied and unknown <= _MOST_UNKNOWN[Evidence.EXPLICIT]):
            return Evidence.EXPLICIT
        return Evidence.PLAIN if unknown <= _MOST_UNKNOWN[Evidence.PLAIN] else Evidence.WEAK

    def _is_modified(self, entry: Filled, kind: Kind, clause: Span) -> bool:
        """Whether something that is left over could change what the value means."""
        reach = clause if kind in _SELF_CONTAINED else self._whole
        if self._says(f"doubt.{kind}", reach) or self._says("doubt.unreal", clause):
            return True
        if any(self._rivals(entry, kind, clause)) or self._is_incomplete(entry, kind):
            return True
        # A negation is accounted for by a value that is a no, or by something turned down.
        is_negative = not entry.value or kind in {Kind.RECORDS, Kind.PARTY} or self._turns_down
        return not is_negative and self._says("doubt.negation", clause)

    def _is_incomplete(self, entry: Filled, kind: Kind) -> bool:
        """Whether the words, though understood, may give only a part or one of two readings."""
        inside = [clause for clause in self._clauses if _overlap(clause, entry.span)]
        match kind, entry.value:
            case Kind.PLACE, list(countries):
                is_mixed = self._says("doubt.places", self._whole) or any(
                    map(self._unknown, inside)
                )
                return self._lists_unknown_place() or (len(countries) > 1 and is_mixed)
            case Kind.PARTY, _:
                return len(inside) > 1 and any(map(self._unknown, inside))
            case Kind.THING, str(model) if self._slot(entry.slot).sense is SlotType.DEVICE_MODEL:
                return is_only_a_family(model)
            case Kind.DAY, date() as day:  # "Next Friday", with a Friday before it.
                is_far = abs(day - self.form.scene.today).days > _WEEK
                is_either = is_far and cue("doubt.weekday").is_all(
                    self.page.plain[slice(*entry.span)]
                )
                return is_either or is_marked(self.page, entry.span, "doubt.roughly")
        return False

    def _lists_unknown_place(self) -> bool:
        places = [place.span for place in self.mentions.destinations][:_LONGEST_LIST]
        spans = sorted([*places, *self._unknown_words])
        return any(
            (one in places) != (other in places)
            and cue("doubt.listed").is_all(self.page.plain[one.end : other.start])
            and len(self._unknown(self._clause(other if one in places else one))) == 1
            for one, other in pairwise(spans)
        )

    def _rivals(self, entry: Filled, kind: Kind, clause: Span) -> Iterator[Span]:
        """Mentions that could have been a value of this kind, and went unused."""
        mentions, page = self.mentions, self.page
        spans: Iterable[Span] = ()
        match kind:
            case Kind.AMOUNT | Kind.NUMBER if entry.value:
                is_open = kind is Kind.AMOUNT or len(self.entries) == 1
                spans = (
                    number
                    for number in self._stray_numbers
                    if _overlap(number, clause)
                    or (is_open and not cue("number.unit_after").opens(page.after(number)))
                )
            case Kind.DAY:
                spans = [each.span for each in mentions.dates] + [
                    length.span for length in mentions.lengths
                ]
            case Kind.PLACE:
                spans = (place.span for place in mentions.destinations)
            case Kind.THING if self._slot(entry.slot).sense is SlotType.DEVICE_MODEL:
                spans = [device.span for device in mentions.devices if device.named]
            case Kind.PARTY | Kind.CHOICE | Kind.RECORDS if entry.value:
                spans = (number for number in self._stray_numbers if _overlap(number, clause))
        return (span for span in spans if self._is_stray(span))

    def _is_questioned(self, slot: Slot | None, span: Span) -> bool:
        """Whether the span is in a question, other than a polite request or a bare "March 3?"."""
        scene = self.form.scene
        sentence = next((s for s in sentences_of(self.page) if _overlap(s.span, span)), None)
        if sentence is None or not (sentence.asks or cue("doubt.question").within(sentence.gist)):
            return False
        if not scene.objective or (slot and slot.name in scene.asked):
            forms = cue("question.form"), cue("doubt.question")
            return bool(scene.objective) and any(form.within(sentence.gist) for form in forms)
        return not cue("plain.request").within(sentence.gist)

    def _is_corrected(self, span: Span) -> bool:
        marks = "repair.added", "repair.removed", "party.joining", "party.absent"
        return corrects(self.page, span) or any(is_marked(self.page, span, m) for m in marks)

    def _is_stray(self, span: Span) -> bool:
        is_used = any(_overlap(span, used) for used in self._used)
        return not (is_used or is_denied(self.page, span))

    def _names(self, slot: Slot, clause: Span) -> bool:
        words = self.page.plain[slice(*clause)]
        return bool(
            literal_cue(slot.cues).within(words) or cue(f"sense.{slot.sense}").within(words)
        )

    def _says(self, name: str, span: Span) -> bool:
        return cue(name).pattern.search(self._rest, *span) is not None

    def _unknown(self, span: Span) -> list[Span]:
        return [word for word in self._unknown_words if _overlap(word, span)]

    def _slot(self, name: str) -> Slot:
        return next(slot for slot in self.form.slots if slot.name == name)

    def _clause(self, span: Span) -> Span:
        within = [clause for clause in self._clauses if _overlap(clause, span)] or [self._whole]
        return Span(within[0].start, within[-1].end)

    @property
    def _whole(self) -> Span:
        return Span(0, len(self.page.plain))

    @cached_property
    def _clauses(self) -> list[Span]:
        ends = {match.end() for match in cue("plain.clause_end").pattern.finditer(self._rest)}
        return [Span(*pair) for pair in pairwise(sorted({*self._whole, *ends}))]

    @cached_property
    def _used(self) -> list[Span]:
        """What the values explain. Of a scattered one, that is only what an extractor took."""
        used: list[Span] = []
        for entry in self.entries:
            kind = _KINDS[self._slot(entry.slot).sense]
            is_a_bare_answer = isinstance(entry, Filled) and entry.value in (True, False)
            if kind in _SCATTERED or (is_a_bare_answer and entry.span == self._whole):
                taken = re.compile(f"{BLANK}{{1,200}}").finditer(self.page.rest, *entry.span)
                used += map(span_of, taken)
            else:
                used.append(entry.span)
        return used

    @cached_property
    def _rest(self) -> str:
        """The message without its values, and with every offset as it was."""
        return blanked(self.page.rest, self._used)

    @cached_property
    def _unknown_words(self) -> list[Span]:
        rest = self._rest
        for words in _vocabulary(self.form):
            rest = words.pattern.sub(lambda match: BLANK * len(match[0]), rest)
        return list(_unknown_in(rest))

    @cached_property
    def _stray_numbers(self) -> list[Span]:
        numbers = map(span_of, _NUMBER.finditer(self.page.plain))
        harmless = [span_of(m) for m in cue("plain.number").pattern.finditer(self.page.plain)]
        harmless += [age.span for age in self.mentions.ages]
        harmless += [device.span for device in self.mentions.devices]
        return [
            number
            for number in numbers
            if self._is_stray(number) and not any(_overlap(number, each) for each in harmless)
        ]

    @cached_property
    def _turns_down(self) -> bool:
        taken = map(span_of, re.finditer(rf"{BLANK}{{1,200}}|\d{{1,13}}", self.page.rest))
        return any(is_denied(self.page, span) for span in taken)


def _vocabulary(form: Form) -> Iterator[Cue]:
    """The words that the products give for what is being asked, and those for people."""
    slots = [*form.slots, *(column for slot in form.slots for column in slot.fields)]
    words = [word for slot in slots for word in slot.cues]
    words += [word for slot in slots for cues in slot.choices.values() for word in cues]
    words += [word for objective in form.scene.objectives for word in objective.cues]
    yield literal_cue(tuple(words))
    yield from map(cue, ("people.relation", "word.courtesy", "repair.correction"))


def _unknown_in(text: str) -> Iterator[Span]:
    for word in words_of(text):
        is_ending = text[word.start() - 1 : word.start()] == BLANK
        is_common = word[0] in word_set("words", "common") or cue("plain.word").is_all(word[0])
        if not (is_ending or is_common):
            yield span_of(word)


def _overlap(one: Span, other: Span) -> bool:
    return one.start < other.end and other.start < one.end
