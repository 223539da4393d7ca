"""Answers that are little more than a yes or a no: declarations, "none" and "right away"."""

from collections.abc import Iterator

from orchestrator.nlu.extractors.context import (
    corrects,
    is_denied,
    named_slot,
)
from orchestrator.nlu.form import Entry, Filled, Form
from orchestrator.nlu.model import Agreement, SlotType, Span
from orchestrator.nlu.text import MessageText, span_of
from orchestrator.nlu.vocabulary import cue
from servicekit.types.facts import Fact


def fill_by_agreement(
    page: MessageText, form: Form, agreement: Agreement | None
) -> Iterator[Entry]:
    """A bare no answers "anyone else?", "any accidents?" and "any gap?"."""
    nothing: dict[SlotType, Fact] = {SlotType.PEOPLE: [], SlotType.EVENTS: [], SlotType.MONTHS: 0}
    asked = form.asked(*nothing)
    if agreement is not Agreement.NO or not asked or asked[0].name != form.scene.asked[0]:
        return
    is_for_all = cue("declaration.all").within(cue("word.emphatic").removed_from(page.plain))
    for slot in asked if is_for_all else asked[:1]:
        if not form.scene.known.get(slot.name):
            yield Filled(slot.name, nothing[slot.sense], Span(0, len(page.plain)))


def fill_at_once(page: MessageText, form: Form) -> Iterator[Entry]:
    """Asked when cover should start, "as soon as possible" is today."""
    for slot in form.asked(SlotType.FUTURE_DAY)[:1]:
        match = cue("date.at_once").within(page.plain)
        if match and not is_denied(page, span_of(match)):
            yield Filled(slot.name, form.scene.today, span_of(match))


def fill_declarations(
    page: MessageText, form: Form, agreement: Agreement | None
) -> Iterator[Filled]:
    """True needs an unmistakable yes or statement, and nothing in the message against it."""
    asked = form.asked(SlotType.DECLARATION)
    if not form.all(SlotType.DECLARATION) or cue("agreement.unsure").within(page.plain):
        return
    whole = Span(0, len(page.plain))
    holds = list(cue("declaration.holds").pattern.finditer(page.plain))
    remainder = cue("declaration.holds").pattern.sub(lambda m: " " * len(m[0]), page.plain)
    if breach := cue("declaration.breach").within(remainder):
        span = span_of(breach)
        slots = form.all(SlotType.DECLARATION)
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


def _states(page: MessageText) -> bool:
    rest = cue("declaration.approval").removed_from(page.plain)
    return cue("agreement.firm").within(rest) is not None
