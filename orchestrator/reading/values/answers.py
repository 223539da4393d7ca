"""Answers to a product's own questions: choices, declarations and free text."""

from collections.abc import Iterator, Mapping

from orchestrator.reading.form import Entry, Filled, Form
from orchestrator.reading.model import Agreement, Doubt, Sense, Slot, Span, Trouble
from orchestrator.reading.text import Page, covering, span_of
from orchestrator.reading.values.context import (
    corrects,
    is_denied,
    is_marked,
    is_negated,
    named_slot,
)
from orchestrator.reading.vocabulary import cue, literal_cue
from servicekit.facts import Fact


def mentions_of(text: str, choices: Mapping[str, tuple[str, ...]]) -> Iterator[tuple[Span, str]]:
    """Each choice's words, the longest winning: "not married" is not also "married"."""
    found = sorted(
        (match.start(), -match.end(), value)
        for value, words in choices.items()
        for match in literal_cue(words).pattern.finditer(text)
    )
    done = 0
    for start, negated_end, value in found:
        if start >= done:
            yield Span(start, -negated_end), value
        done = max(done, -negated_end)


def choices_in(page: Page, slot: Slot) -> dict[str, Span]:
    chosen: dict[str, Span] = {}
    spelled = {value: (*words, value.replace("_", " ")) for value, words in slot.choices.items()}
    for span, value in mentions_of(page.plain, spelled):
        if not (is_denied(page, span) or is_negated(page, span, listed=False)):
            chosen.setdefault(value, span)
    return chosen


def fill_choices(page: Page, form: Form, *, device_found: bool) -> Iterator[Entry]:
    """A product's own words for kinds of device ("something else") serve where ours do not."""
    kinds = [] if device_found else form.asked(Sense.DEVICE_CATEGORY)
    for slot in form.all(Sense.CHOICE) + kinds:
        chosen = {
            v: s for v, s in choices_in(page, slot).items() if _is_meant(page, form, slot, v, s)
        }
        chosen = chosen or dict(_gone_without(page, slot))
        if len(chosen) == 1:
            yield Filled(slot.name, *chosen.popitem())
        elif chosen:
            yield Doubt(slot.name, Trouble.AMBIGUOUS, covering(chosen.values()), tuple(chosen))


def _gone_without(page: Page, slot: Slot) -> Iterator[tuple[str, Span]]:
    """A product lists "no collision", and the customer writes "drop collision"."""
    for match in literal_cue(slot.cues).pattern.finditer(page.plain):
        span = span_of(match)
        if is_negated(page, span) or is_marked(page, span, "repair.removed"):
            yield from ((v, span) for v, words in slot.choices.items() if f"no {match[0]}" in words)


def _is_meant(page: Page, form: Form, slot: Slot, value: str, span: Span) -> bool:
    if slot.name in form.scene.asked or named_slot(page, span, [slot]):
        return True
    words = page.plain[span.start : span.end]
    if slot.choices[value] and not literal_cue(slot.choices[value]).is_all(words):
        return False  # Only its code: the "full" of "paid in full".
    is_phrase = " " in words and form.may_change(slot, corrected=False)
    stated = is_phrase or page.is_all(span) or is_marked(page, span, "repair.stated")
    return stated or form.is_open(slot) or corrects(page, span)


def fill_flags(page: Page, form: Form) -> Iterator[Entry]:
    for slot in form.all(Sense.FLAG):
        if match := literal_cue(slot.cues).within(page.plain):
            span = span_of(match)
            refused = is_negated(page, span) or is_marked(page, span, "repair.removed")
            if form.may_change(slot, corrects(page, span)):
                yield Filled(slot.name, not (refused or is_denied(page, span)), span)


def fill_by_agreement(page: Page, form: Form, agreement: Agreement | None) -> Iterator[Entry]:
    """A bare no answers "anyone else?", "any accidents?" and "any gap?"."""
    nothing: dict[Sense, Fact] = {Sense.PEOPLE: [], Sense.EVENTS: [], Sense.MONTHS: 0}
    asked = form.asked(*nothing, Sense.FLAG)
    if agreement is None or not asked or asked[0].name != form.scene.asked[0]:
        return
    for slot in asked if cue("declaration.all").within(page.plain) else asked[:1]:
        if slot.sense is Sense.FLAG:
            yield Filled(slot.name, agreement is not Agreement.NO, Span(0, len(page.plain)))
        elif agreement is Agreement.NO and not form.scene.known.get(slot.name):
            yield Filled(slot.name, nothing[slot.sense], Span(0, len(page.plain)))


def fill_declarations(page: Page, form: Form, agreement: Agreement | None) -> Iterator[Filled]:
    """True needs an unmistakable yes or statement, and nothing in the message against it."""
    asked = form.asked(Sense.DECLARATION)
    if not form.all(Sense.DECLARATION) or cue("agreement.unsure").within(page.plain):
        return
    whole = Span(0, len(page.plain))
    holds = list(cue("declaration.holds").pattern.finditer(page.plain))
    remainder = cue("declaration.holds").pattern.sub(lambda m: " " * len(m[0]), page.plain)
    if breach := cue("declaration.breach").within(remainder):
        span = span_of(breach)
        slots = form.all(Sense.DECLARATION)
        stated = asked or (slots if corrects(page, span) else [])
        slot = named_slot(page, span, slots) or (stated[0] if len(stated) == 1 else None)
        if (slot and not cue("declaration.negated").within(remainder)) or (
            slot and cue("declaration.unfit").is_all(breach[0])
        ):
            yield Filled(slot.name, False, span)
    elif len(asked) > 1 and not cue("declaration.all").within(page.plain):
        return
    elif holds:
        hedged = cue("declaration.hedge").within(remainder) or "?" in page.plain
        if not hedged and not cue("declaration.negated").within(remainder):
            yield from (Filled(slot.name, True, span_of(holds[0])) for slot in asked)
    elif agreement is Agreement.NO or (agreement is Agreement.UNMISTAKABLE_YES and _states(page)):
        yield from (Filled(slot.name, agreement is not Agreement.NO, whole) for slot in asked)


def _states(page: Page) -> bool:
    rest = cue("declaration.approval").removed_from(page.plain)
    return cue("agreement.firm").within(rest) is not None


def fill_text(page: Page, form: Form) -> Iterator[Entry]:
    if len(form.scene.asked) == 1 and page.plain:
        for slot in form.asked(Sense.TEXT):
            yield Filled(slot.name, page.text.typed.strip(), Span(0, len(page.plain)))
