"""Numbers that are not money: ages, a product's own figures, and those with no unit at all."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from itertools import pairwise

from orchestrator.nlu.extractors.context import is_denied, is_marked, named_slot, offers_a_choice
from orchestrator.nlu.form import Entry, Filled, Form
from orchestrator.nlu.model import Ambiguity, Slot, SlotType, Span, Trouble
from orchestrator.nlu.text import MessageText, covering, span_of
from orchestrator.nlu.vocabulary import cue, literal_cue


@dataclass(frozen=True, slots=True)
class Figure:
    span: Span
    value: Decimal
    currency: str | None = None

    @property
    def whole(self) -> int | None:
        return int(self.value) if self.value == int(self.value) else None


# 2,400.50 and 1,20,000; 2.400,50; 2 400; $1 299; 1'299; 2400.5
NUMBER = (
    r"(?<![\d.])(?P<number>\d{1,3}(?:,\d\d){0,2}(?:,\d{3}){1,4}(?:\.\d\d?)?"
    r"|\d{1,3}(?:\.\d{3}){1,3},\d\d|\d{1,3}(?:\.\d{3}){2,3}|\d{1,3}(?: \d00){1,3}"
    r"|(?:(?<=[$€£₩])|(?<=[$€£₩] ))\d\d?(?: \d{3}){1,3}|\d{1,3}(?:'\d{3}){1,3}"
    r"|\d{1,13}(?:\.\d{1,3}|,\d\d)?|\.\d\d)(?!\d)"
)
_BARE = re.compile(rf"(?<![a-z#])(?<!\d:){NUMBER}(?!(?!ish)[a-z%]|:\d|\.\d{{1,3}}[a-z])")
_QUANTITY = re.compile(rf"(?<![a-z#$₩/-]){NUMBER}")
_GLUED_AGE = re.compile(r"(?<=\d)y[or]")
_OLDEST = 120


def find_ages(page: MessageText) -> list[Figure]:
    ages = [
        figure
        for figure in find_numbers(page)
        if (figure.whole or _OLDEST) < _OLDEST
        and (
            cue("age.marked_after").opens(trail := page.after(figure.span))
            or (
                cue("age.marked_before").closes(page.before(figure.span))
                and not cue("number.unit_after").opens(trail)
            )
        )
    ]
    page.take(age.span for age in ages)
    return ages


def find_numbers(page: MessageText) -> list[Figure]:
    """Every number still on the page, where it stays."""
    text = _GLUED_AGE.sub("  ", page.rest)
    return [Figure(span_of(match), value_of(match["number"])) for match in _BARE.finditer(text)]


def bare_numbers(page: MessageText) -> list[Figure]:
    """Those that no unit explains."""
    return [
        figure
        for figure in find_numbers(page)
        if not cue("number.unit_after").opens(page.after(figure.span))
        and not cue("number.label_before").closes(page.before(figure.span))
    ]


def value_of(written: str) -> Decimal:
    if re.search(r",\d\d$", written) or written.count(".") > 1:
        written = written.replace(".", "").replace(",", ".")
    return Decimal(re.sub("[, ']", "", written))


def fill_ages(page: MessageText, form: Form, ages: list[Figure]) -> Iterator[Entry]:
    slot = form.slot(SlotType.AGE)
    if slot is None:
        return
    if not ages and form.asked(SlotType.AGE):
        ages = [figure for figure in bare_numbers(page) if (figure.whole or _OLDEST) < _OLDEST]
    ages = [age for age in ages if not is_denied(page, age.span)]
    if slot.name not in form.scene.asked:
        ages = [age for age in ages if not cue("people.relation").within(page.before(age.span))]
    yield from _one_of(page, slot, ages)


def take_with_units(page: MessageText, form: Form) -> Iterator[Entry]:
    """A number with a slot's cue for its unit, as in "22 feet", is no price, age or day."""
    for slot in form.all(SlotType.NUMBER):
        unit = literal_cue(slot.cues)
        figures = [
            Figure(span_of(match), value_of(match["number"]))
            for match in _QUANTITY.finditer(page.rest)
            if unit.opens(page.after(span_of(match)).removeprefix("-"))
        ]
        wanted = [f for f in figures if f.whole is not None and not is_denied(page, f.span)]
        yield from _one_of(page, slot, wanted)


def awaited_numbers(page: MessageText, form: Form, measured: list[Entry]) -> list[Figure]:
    """Those that answer a question about a number, and so are no price: "22", or "22 or 23"."""
    if not form.asks_first(SlotType.NUMBER) or form.scene.asked[0] in {e.slot for e in measured}:
        return []
    figures = [f for f in find_numbers(page) if not is_marked(page, f.span, "money.price")]
    return figures[:1] + [
        figure
        for before, figure in pairwise(figures)
        if offers_a_choice(page, figure.span) or is_denied(page, before.span)
    ]


def fill_numbers(page: MessageText, form: Form, measured: list[Entry]) -> Iterator[Entry]:
    done = {entry.slot for entry in measured}
    slots = [slot for slot in form.all(SlotType.NUMBER) if slot.name not in done]
    asked = [slot for slot in form.asked(SlotType.NUMBER) if slot.name not in done]
    meant: dict[str, list[Figure]] = {slot.name: [] for slot in slots}
    for figure in find_numbers(page) if slots else ():
        in_turn = [slot for slot in asked if not meant[slot.name]] + asked[-1:]
        slot = named_slot(page, figure.span, slots) or next(iter(in_turn), None)
        if slot and figure.whole is not None and not is_denied(page, figure.span):
            meant[slot.name].append(figure)
    for slot in slots:
        yield from _one_of(page, slot, meant[slot.name])


def _one_of(page: MessageText, slot: Slot, figures: list[Figure]) -> Iterator[Entry]:
    page.take(figure.span for figure in figures)
    values = tuple(dict.fromkeys(int(figure.value) for figure in figures))
    if len(values) == 1:
        yield Filled(slot.name, values[0], figures[0].span)
    elif values:
        yield Ambiguity(slot.name, Trouble.AMBIGUOUS, covering(f.span for f in figures), values)
