"""A product's choices, found by their own words or by those of the question."""

from collections.abc import Iterator, Mapping

from orchestrator.nlu.extractors.conflicts import settle
from orchestrator.nlu.extractors.context import (
    corrects,
    is_denied,
    is_marked,
    is_negated,
    named_slot,
)
from orchestrator.nlu.form import Entry, Filled, Form
from orchestrator.nlu.model import Ambiguity, Slot, SlotType, Span, Trouble
from orchestrator.nlu.text import MessageText, covering, fold, span_of
from orchestrator.nlu.vocabulary import cue, literal_cue, word_set


def mentions_of(text: str, choices: Mapping[str, tuple[str, ...]]) -> Iterator[tuple[Span, str]]:
    """Each choice's words, the longest winning: "not married" is not also "married"."""
    found = sorted(
        (match.start(), -match.end(), value)
        for value, words in choices.items()
        for match in literal_cue(_in_either_order(words)).pattern.finditer(text)
    )
    done = 0
    for start, negated_end, value in found:
        if start >= done:
            yield Span(start, -negated_end), value
        done = max(done, -negated_end)


def _in_either_order(phrases: tuple[str, ...]) -> tuple[str, ...]:
    """ "Comp and collision" is also "collision and comp"."""
    pairs = (words for words in map(str.split, phrases) if words[1:-1] == ["and"])
    return *phrases, *(" ".join(reversed(words)) for words in pairs)


def choices_in(page: MessageText, slot: Slot) -> dict[str, Span]:
    chosen: dict[str, Span] = {}
    spelled = {value: (*words, value.replace("_", " ")) for value, words in slot.choices.items()}
    for span, value in mentions_of(page.plain, spelled):
        is_out = is_denied(page, span) or is_negated(page, span, listed=False)
        if not (is_out or _is_unwanted(page, span) or is_marked(page, span, "choice.not_now")):
            chosen.setdefault(value, span)
    return chosen


def fill_choices(page: MessageText, form: Form, *, device_found: bool) -> Iterator[Entry]:
    """A product's own words for kinds of device ("something else") serve where ours do not."""
    kinds = [] if device_found else form.asked(SlotType.DEVICE_CATEGORY)
    for slot in form.all(SlotType.CHOICE) + kinds:
        chosen = {
            v: s for v, s in choices_in(page, slot).items() if _is_meant(page, form, slot, v, s)
        }
        chosen = chosen or dict(_with_or_without(page, form, slot))
        if not chosen and form.scene.asked[:1] == (slot.name,):
            chosen = dict(_shortened(page, slot))
            chosen = chosen or dict(_the_other(page, slot))
        if len({*chosen.values()}) < len(chosen):  # The same words fit several.
            yield Ambiguity(slot.name, Trouble.AMBIGUOUS, covering(chosen.values()), tuple(chosen))
        else:
            yield from settle(page, slot, {span: value for value, span in chosen.items()})


def fill_by_position(page: MessageText, form: Form) -> Iterator[Entry]:
    """ "The second one", of the choices that the question listed."""
    for slot in form.asked(SlotType.SCALE):
        is_asked = slot.name == form.scene.asked[0] and not form.scene.candidates
        if is_asked and (ordinal := cue("choice.ordinal").pattern.fullmatch(_core(page))):
            place = int(ordinal[0][0])
            for value in list(slot.choices)[place - 1 : place]:
                yield Filled(slot.name, value, Span(0, len(page.plain)))


def _is_meant(page: MessageText, form: Form, slot: Slot, value: str, span: Span) -> bool:
    if slot.name in form.scene.asked or named_slot(page, span, [slot]):
        return True
    words = page.plain[span.start : span.end]
    if slot.choices[value] and not literal_cue(_in_either_order(slot.choices[value])).is_all(words):
        return False  # Only its code: the "full" of "paid in full".
    is_phrase = " " in words and (
        form.may_change(slot, corrected=False) or is_marked(page, span, "choice.settled")
    )
    stated = is_phrase or page.is_all(span) or is_marked(page, span, "repair.stated")
    return stated or form.is_open(slot) or corrects(page, span)


def _is_unwanted(page: MessageText, span: Span) -> bool:
    return is_marked(page, span, "repair.removed") or is_marked(page, span, "choice.unwanted")


def _with_or_without(page: MessageText, form: Form, slot: Slot) -> Iterator[tuple[str, Span]]:
    """A product lists "no collision", and the customer writes "drop collision", or "add" it."""
    lacking = [
        value
        for value, words in slot.choices.items()
        if any(f"no {name}" in words for name in slot.cues)
    ]
    if not lacking:
        return
    having = [value for value in slot.choices if value not in lacking]
    for span in map(span_of, literal_cue(slot.cues).pattern.finditer(page.plain)):
        if is_negated(page, span) or _is_unwanted(page, span):
            yield from ((value, span) for value in lacking)
        elif any(is_marked(page, span, mark) for mark in ("repair.added", "choice.wanted")):
            yield from ((value, span) for value in having)
    if form.scene.asked[:1] == (slot.name,):
        for name, values in ("choice.without", lacking), ("choice.with", having):
            if cue(name).is_all(_core(page)):
                yield from ((value, Span(0, len(page.plain))) for value in values)


def _shortened(page: MessageText, slot: Slot) -> Iterator[tuple[str, Span]]:
    """The whole answer is a word that only one choice has: "liability", for "liability only"."""
    core = _core(page)
    if not core or core in word_set("words", "common") or literal_cue(slot.cues).is_all(core):
        return
    for value, phrases in slot.choices.items():
        if any(core in fold(phrase).split() for phrase in phrases):
            yield value, Span(0, len(page.plain))


def _the_other(page: MessageText, slot: Slot) -> Iterator[tuple[str, Span]]:
    """Of two choices, to turn one down is to take the other."""
    for span, value in mentions_of(page.plain, slot.choices) if len(slot.choices) == 2 else ():
        if is_negated(page, span) or _is_unwanted(page, span):
            yield from ((other, span) for other in slot.choices if other != value)


def _core(page: MessageText) -> str:
    """An answer without its courtesies and endings."""
    words = cue("word.courtesy").removed_from(page.plain).strip(" ,.!~")
    return cue("choice.padding").removed_from(words).strip(" ,.!~")
