"""Settles on one value for a field, of those that a message mentions, and weighs its evidence."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property
from itertools import pairwise

from orchestrator.nlu.described.description import Description
from orchestrator.nlu.described.figures import is_foreign, quantities_of
from orchestrator.nlu.described.flags import is_turned_down
from orchestrator.nlu.described.gauges import CALENDAR, gauge_of
from orchestrator.nlu.described.history import is_beyond_reach
from orchestrator.nlu.described.message import Mention, Message, Statement
from orchestrator.nlu.described.options import offered
from orchestrator.nlu.described.texts import TEXT_SENSES
from orchestrator.nlu.described.units import YEAR, dimension_of
from orchestrator.nlu.extractors.conflicts import settle
from orchestrator.nlu.extractors.context import is_marked
from orchestrator.nlu.extractors.money import amount_entry
from orchestrator.nlu.extractors.numbers import Figure
from orchestrator.nlu.extractors.scales import step_along
from orchestrator.nlu.form import Entry, Filled, Form
from orchestrator.nlu.model import Ambiguity, Evidence, SlotType, Span, Trouble
from orchestrator.nlu.text import covering, overlap
from orchestrator.nlu.vocabulary import cue
from servicekit.types.conditions import holds
from servicekit.types.money import Money

# Their own readers know what puts these in doubt.
_SELF_JUDGED = {*TEXT_SENSES, SlotType.FLAG, SlotType.DECLARATION, SlotType.ADDRESS}
_MOST_UNKNOWN = 2  # Words, in the statement of a value that was not asked for.
_MOST_UNKNOWN_IN_AN_ANSWER = 4
_TELLING_MINIMUM = 10  # Few stray numbers are in a range that starts so high.
_MOST_CANDIDATES = 6
_BESIDE_A_COUNT = "word.courtesy", "plain.word", "quantity.no_figure", "quantity.counting"
_OF_CHANGING = (
    *("statement.wish", "flag.adding", "repair.correction"),
    *("scale.up", "scale.down", "scale.highest", "scale.lowest"),
)


def entries_for(
    message: Message, form: Form, field: Description, found: Sequence[Mention]
) -> Iterator[Entry]:
    slot, scene = field.slot, message.scene
    mentions = _likeliest(message, field, [each for each in found if each.slot is slot])
    if not mentions:
        yield from _along_the_scale(message, form, field)
        return
    entry, is_asked = _settled(message, form, mentions), scene.asked[:1] == (slot.name,)
    counts = [each.value for each in mentions if isinstance(each.value, int | Decimal)]
    is_listed = cue("record.and").within(message.said(entry.span))
    if isinstance(entry, Filled):
        meant = (each for each in mentions if overlap(each.span, entry.span))
        answers = [each.span for each in found if scene.asked[:1] == (each.slot.name,)]
        best = max(meant, key=lambda each: each.is_named)
        if evidence := _Claim(message, field, best, answers).evidence():
            yield entry._replace(evidence=evidence)
    elif is_asked and len(counts) > 1 and is_listed and not gauge_of(field, scene.market).unit:
        yield Filled(slot.name, sum(counts), entry.span, evidence=Evidence.WEAK)
    elif is_asked or (slot.name in scene.known and mentions[0].is_named):
        yield _briefly(entry)


def _likeliest(message: Message, field: Description, mentions: list[Mention]) -> list[Mention]:
    if len(mentions) < 2:
        return mentions
    has_rivals = message.says("repair.correction", "quantity.several")
    preferences: tuple[Callable[[Mention], bool], ...] = (
        lambda each: not message.statement_at(each.span).is_anothers,
        lambda each: not message.statement_at(each.span).says("statement.past"),
        lambda each: not is_marked(message.page, each.span, "quantity.former"),
        gauge_of(field, message.scene.market).fits,
        lambda each: is_marked(message.page, each.span, "quantity.concluded"),
        lambda each: is_marked(message.page, each.span, "money.total"),
    )
    hunches: tuple[Callable[[Mention], bool], ...] = (
        lambda each: has_rivals or not _is_stray(message, each),
        lambda each: each.is_named or has_rivals,
        lambda each: each.is_sure,
    )
    mentions = offered(mentions, message.scene.known)
    is_split = any(_are_one_measure(message, field, *pair) for pair in pairwise(mentions))
    for is_better in preferences:
        mentions = list(filter(is_better, mentions)) or mentions
    rivals = {str(each.value) for each in mentions if each.is_sure}
    for is_better in hunches:
        mentions = list(filter(is_better, mentions)) or mentions
    is_hunch = is_split or bool(rivals - {str(each.value) for each in mentions})
    return [each._replace(is_sure=False) for each in mentions] if is_hunch else mentions


def _are_one_measure(message: Message, field: Description, one: Mention, other: Mention) -> bool:
    """Whether neither may be the whole of it: "5 feet tall 3 inches"."""
    dimension = dimension_of(gauge_of(field, message.scene.market).unit)
    gap = message.plain[one.span.end : other.span.start]
    return dimension == "length" and cue("quantity.within_a_length").is_all(gap)


def _is_stray(message: Message, mention: Mention) -> bool:
    """Beside a number with a unit or of the right size: "25 ft, seats 12", "it's a 2004, 6k"."""
    words = message.said(mention.span)
    is_money = isinstance(mention.value, Money)
    return words.isdigit() and (not is_money or len(words) < 3 or int(words) in CALENDAR)


def _settled(message: Message, form: Form, mentions: list[Mention]) -> Entry:
    slot, page = mentions[0].slot, message.page
    sums = [(each.span, each.value) for each in mentions if isinstance(each.value, Money)]
    if sums:
        amounts = [Figure(span, money.amount, money.currency) for span, money in sums]
        return amount_entry(page, form, slot.name, amounts, party=1)
    if len(mentions) == 1:
        return Filled(slot.name, mentions[0].value, mentions[0].span)
    values, spans = tuple(dict.fromkeys(m.value for m in mentions)), {m.span for m in mentions}
    if len(values) > len(spans):  # The same words fit several.
        return Ambiguity(slot.name, Trouble.AMBIGUOUS, covering(spans), values)
    return next(settle(page, slot, {each.span: each.value for each in mentions}))


def _along_the_scale(message: Message, form: Form, field: Description) -> Iterator[Entry]:
    """ "The lowest", "raise the deductible", or a figure that is none of the choices."""
    slot, scene = field.slot, message.scene
    bands = gauge_of(field, scene.market).bands
    is_meant = scene.asked[:1] == (slot.name,) or (
        slot.name in scene.known and message.find(field.names)
    )
    if len(bands) < 2 or not is_meant:
        return
    rungs = sorted(bands, key=lambda value: bands[value])
    for stray in quantities_of(message):
        if stray.unit != YEAR and not is_foreign(message, field, stray):
            yield _briefly(Ambiguity(slot.name, Trouble.AMBIGUOUS, stray.span, tuple(rungs)))
            return
    rungs += [value for value in slot.choices if cue("option.endless").within(value.lower())]
    for entry in step_along(message.page, form, replace(slot, cues=slot.cues + slot.label), rungs):
        if isinstance(entry, Ambiguity):
            yield entry
        elif weight := _Claim(
            message, field, Mention(slot, entry.value, entry.span, True, True)
        ).evidence():
            yield entry._replace(evidence=weight)


def _briefly(doubt: Ambiguity) -> Ambiguity:
    return doubt if len(doubt.candidates) <= _MOST_CANDIDATES else replace(doubt, candidates=())


@dataclass(frozen=True)
class _Claim:
    """That a mention is the field's value."""

    message: Message
    field: Description
    mention: Mention
    answers: Sequence[Span] = ()  # The words of the message that answer the question.

    def evidence(self) -> Evidence | None:
        """None if it is not worth proposing: a field that is still empty will be asked for."""
        slot, scene = self.field.slot, self.message.scene
        if scene.asked[:1] != (slot.name,):
            return self._unasked()
        if not self.mention.is_sure:
            return Evidence.WEAK
        is_anothers = self._is_anothers and slot.sense is not SlotType.BIRTH_DATE
        is_rambling = self._unknown > _MOST_UNKNOWN_IN_AN_ANSWER or (
            self._could_be_of_anything and bool(self._rest_of_the_answer())
        )
        is_bare_choice = slot.choices and self.message.said(self.mention.span).isdigit()
        is_rambling = is_rambling or bool(is_bare_choice and self._unknown)  # "10 is overkill."
        is_judged = slot.sense in _SELF_JUDGED or slot.fields
        if not is_judged and (is_anothers or is_rambling or self._is_qualified or self._is_opposed):
            return Evidence.WEAK
        return Evidence.EXPLICIT if self._is_anchored else Evidence.PLAIN

    @property
    def _is_anchored(self) -> bool:
        """Whether the words could be nothing but an answer to this question."""
        mention, slot = self.mention, self.field.slot
        if slot.fields or slot.sense in TEXT_SENSES:
            return mention.is_named
        words = self.message.said(mention.span)
        is_outright = cue("flag.yes").is_all(words) or cue("flag.no").is_all(words)
        is_measured = isinstance(mention.value, int | Decimal) and words[0].isdigit()
        is_measured = is_measured and (
            not words.isdigit() or (slot.minimum or 0) >= _TELLING_MINIMUM
        )
        is_measured = is_measured or (isinstance(mention.value, Money) and not self._unknown)
        if mention.is_named or is_outright or is_measured or slot.choices:
            return True
        own = [each for each in self.message.statements if not each.is_anothers]
        is_figure = any(map(str.isdigit, words))
        return not any(self._talk(each.span) for each in ([self._statement] if is_figure else own))

    def _unasked(self) -> Evidence | None:
        message, slot, scene = self.message, self.field.slot, self.message.scene
        corrects = message.says("repair.correction") or self._statement.says("doubt.change")
        is_change = corrects or self._statement.says("statement.wish")
        replaces = slot.name in scene.known.keys() - scene.assumed
        if self._is_beside_the_point(is_change) or (replaces and self.answers and not corrects):
            return None
        is_stated = self._is_a_word and cue("option.stated").opens(self._statement.words)
        is_tied = self.mention.is_named or is_change or is_stated
        if not self._is_in_doubt() and (is_tied or not replaces):
            is_a_choice = bool(slot.choices) and self.mention.is_named
            is_explicit = self._unknown <= is_change * (1 + is_a_choice)
            return Evidence.EXPLICIT if is_explicit else Evidence.PLAIN
        is_alone = not (self._unknown or scene.asked) and len(message.statements) == 1
        is_never_asked = replaces or scene.offers or not slot.is_required
        return Evidence.WEAK if is_never_asked and (is_tied or is_alone) else None

    def _is_beside_the_point(self, is_change: bool) -> bool:
        if not self.field.slot.fields:
            return self._is_anothers
        # A list can be of relatives, who at an offer are heard only in talk of changing it.
        is_wanted = is_change or self.message.says("record.new") or not self.message.scene.offers
        return self._is_past or (self._statement.is_anothers and not is_wanted)

    def _is_in_doubt(self) -> bool:
        mention, start, slot = self.mention, self.mention.span.start, self.field.slot
        if not mention.is_sure or self._is_past or self._is_qualified:
            return True
        is_loose = self._is_a_word and not mention.is_named
        if self._is_in_passing() or (is_loose and not holds(slot.when, self.message.scene.known)):
            return True
        if mention.is_named or not self._is_a_word:
            return self._unknown > (_MOST_UNKNOWN if mention.is_named else 0)
        # "A baby girl" is not the customer. An opening is expected to say more than its values.
        is_modified = self._talk(Span(start - 2, start))
        return bool(is_modified) or self._unknown > (not self.message.scene.objective)

    def _is_in_passing(self) -> bool:
        """Beside the answer to another question, words are a value only if they do nothing else."""
        scene, statement = self.message.scene, self._statement
        if not (scene.asked and scene.objective) or self.message.says("repair.correction"):
            return False
        is_shared = any(overlap(answer, statement.span) for answer in self.answers)
        is_loose = self._is_a_word and not self.mention.is_named
        return bool(self._unknown) or (is_loose and is_shared)

    def _talk(self, within: Span) -> list[Span]:
        return self.message.other_words(within, self.message.explained)

    @property
    def _is_a_word(self) -> bool:
        has_figures = gauge_of(self.field, self.message.scene.market).bands
        return isinstance(self.mention.value, str) and not has_figures

    @property
    def _could_be_of_anything(self) -> bool:
        """A small number with no unit, or a length of time: "10 years working for my uncle"."""
        words = self.message.said(self.mention.span)
        unit = gauge_of(self.field, self.message.scene.market).unit
        is_lasting = dimension_of(unit) == "time" and not self.field.says("quantity.of_age")
        return (
            isinstance(self.mention.value, int)
            and (len(words) < 3 or not words[0].isdigit() or (is_lasting and words.isascii()))
            and (self.field.slot.minimum or 0) < _TELLING_MINIMUM
        )

    @property
    def _is_opposed(self) -> bool:
        """Whether a figure is set against other words: "brand new, but 12 years in the trade"."""
        message, span = self.message, self.mention.span
        if not isinstance(self.mention.value, int | Decimal | Money):
            return False
        if is_marked(message.page, span, "quantity.concluded"):
            return False
        rivals = message.spans_of("quantity.new") if self.field.slot.unit == "years" else []
        own = (s for s in message.statements if not (s.is_anothers or s == self._statement))
        others = (each for each in own if not any(map(str.isdigit, each.words)))
        has_contrast = any(each.says("flag.but") for each in message.statements)
        return any(not overlap(span, each) for each in rivals) or (
            has_contrast and any(self._talk(each.span) for each in others)
        )

    def _rest_of_the_answer(self) -> list[Span]:
        """ "One, but that was in 2019" and "two, but only one lately" give no plain count."""
        message = self.message
        own = (each.span for each in message.statements if not each.is_anothers)
        courtesy = message.spans_of(*_BESIDE_A_COUNT)
        rest = [word for span in own for word in message.unexplained(span, *courtesy)]
        return [*rest, *(message.spans_of("quantity.none") if self.mention.value else ())]

    @property
    def _is_past(self) -> bool:
        return self._statement.says("statement.past") and self.field.slot.sense is not SlotType.FLAG

    @cached_property
    def _statement(self) -> Statement:
        return self.message.statement_at(self.mention.span)

    @cached_property
    def _unknown(self) -> int:
        within = self.mention.span if self.field.slot.fields else self._statement.span
        unknown = self.message.unknown_words(within)
        known = self.message.spans_of(*_OF_CHANGING) if unknown else []
        return sum(not any(overlap(word, each) for each in known) for word in unknown)

    @property
    def _is_anothers(self) -> bool:
        return self._statement.is_anothers and not self.field.is_about_others

    @property
    def _is_qualified(self) -> bool:
        """Whether it is only supposed, or is a limit, the price of each, or a count of others."""
        message, page, span = self.message, self.message.page, self.mention.span
        words = message.said(span)
        if self._statement.says("statement.unreal"):
            return True
        if self.field.slot.fields or not words.strip("$₩ ")[:1].isdigit():
            return False
        is_each = is_marked(page, span, "money.each") and not self.field.says("quantity.of_each")
        is_count = words[-1].isdigit() and not isinstance(self.mention.value, Money)
        is_times = cue("quantity.counting").opens(page.after(span))
        is_followed = message.unknown_words(Span(span.end, span.end + 2))
        counts_others = is_count and is_followed and not is_times
        is_limit = is_marked(page, span, "quantity.limit") and not self.field.slot.choices
        is_long_ago = is_count and any(
            is_beyond_reach(message, self.field, each) for each in message.statements
        )
        is_refused = words.isascii() and is_turned_down(message, span)
        is_refused = is_refused and not message.says("repair.correction")
        return bool(is_each or counts_others or is_limit or is_long_ago or is_refused)
