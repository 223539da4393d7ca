"""Numbers that are not money: ages, and those with no unit at all."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal

from orchestrator.nlu.extractors.conflicts import settle
from orchestrator.nlu.extractors.context import is_denied
from orchestrator.nlu.form import Entry, Filled, Form
from orchestrator.nlu.model import Evidence, SlotType, Span
from orchestrator.nlu.text import MessageText, span_of
from orchestrator.nlu.vocabulary import cue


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
_DIGITS = re.compile(r"\d{1,3}")
_GLUED_AGE = re.compile(r"(?<=\d)(?:y[or]|[mf](?![a-z]))")
_YOUNGEST, _OLDEST = 14, 120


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
    text = _GLUED_AGE.sub(lambda match: " " * len(match[0]), page.rest)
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


def is_own_age(page: MessageText, span: Span, value: Decimal) -> bool:
    """Whether a number is the speaker's age, and not that of a relative, a dog or a house."""
    lead = cue("statement.end").pattern.split(page.before(span))[-1]
    digits = _DIGITS.match(page.plain, span.start)
    trail = page.after(span_of(digits) if digits else span)
    if not _YOUNGEST <= value < _OLDEST or cue("age.not_own_after").opens(trail):
        return False
    if cue("age.own_before").closes(lead) or cue("age.sex_before").closes(page.before(span)):
        return bool(cue("age.marked_after").opens(trail)) or not cue("number.unit_after").opens(
            trail
        )
    is_marked = cue("age.own_after").opens(trail) or cue("age.labelled_before").closes(lead)
    return bool(is_marked) and cue("age.nobody_before").is_all(f"{lead}|")


def fill_ages(page: MessageText, form: Form, ages: list[Figure]) -> Iterator[Entry]:
    slot = form.slot(SlotType.AGE)
    if slot is None:
        return
    figures = [f for f in (*ages, *find_numbers(page)) if not is_denied(page, f.span)]
    own = [figure for figure in figures if is_own_age(page, figure.span, figure.value)]
    evidence = Evidence.EXPLICIT if own else None  # Its own words rule out any rival.
    if not own and form.asks_first(SlotType.AGE):
        bare = [f for f in figures if f in (*ages, *bare_numbers(page)) and f.value < _OLDEST]
        theirs = [f for f in bare if cue("people.relation").within(page.before(f.span))]
        own = [figure for figure in bare if not (slot.question and figure in theirs)]
    page.take(figure.span for figure in own)
    for entry in settle(page, slot, {figure.span: int(figure.value) for figure in own}):
        yield entry._replace(evidence=evidence) if isinstance(entry, Filled) else entry
