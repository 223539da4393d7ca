"""Answers to a product's own questions: choices, declarations and free text."""

from collections.abc import Iterator

from orchestrator.reading.form import Entry, Filled, Form
from orchestrator.reading.model import Agreement, Doubt, Sense, Slot, Span, Trouble
from orchestrator.reading.text import Page, covering, span_of
from orchestrator.reading.values.context import corrects, is_denied, named_slot
from orchestrator.reading.vocabulary import cue, literal_cue


def choices_in(page: Page, slot: Slot) -> dict[str, Span]:
    found = sorted(
        (match.start(), -match.end(), value)
        for value, words in slot.choices.items()
        for match in literal_cue((*words, value.replace("_", " "))).pattern.finditer(page.plain)
    )
    chosen: dict[str, Span] = {}
    done = 0
    for start, negated_end, value in found:  # "Not married" is not also "married".
        span = Span(start, -negated_end)
        if start >= done and not is_denied(page, span):
            chosen.setdefault(value, span)
        done = max(done, span.end)
    return chosen


def fill_choices(page: Page, form: Form, *, device_found: bool) -> Iterator[Entry]:
    """A product's own words for kinds of device ("something else") serve where ours do not."""
    kinds = [] if device_found else form.asked(Sense.DEVICE_CATEGORY)
    for slot in form.all(Sense.CHOICE) + kinds:
        chosen = {
            value: span
            for value, span in choices_in(page, slot).items()
            if form.is_open(slot) or corrects(page, span) or named_slot(page, span, [slot])
        }
        if len(chosen) == 1:
            yield Filled(slot.name, *chosen.popitem())
        elif chosen:
            yield Doubt(slot.name, Trouble.AMBIGUOUS, covering(chosen.values()), tuple(chosen))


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
    elif agreement in {Agreement.UNMISTAKABLE_YES, Agreement.NO}:
        yield from (Filled(slot.name, agreement is not Agreement.NO, whole) for slot in asked)


def fill_text(page: Page, form: Form) -> Iterator[Entry]:
    if len(form.scene.asked) == 1 and page.plain:
        for slot in form.asked(Sense.TEXT):
            yield Filled(slot.name, page.text.typed.strip(), Span(0, len(page.plain)))
