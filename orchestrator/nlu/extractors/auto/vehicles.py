"""Vehicles: their year, make, model and VIN."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from orchestrator.nlu.days import year_of
from orchestrator.nlu.extractors.conflicts import settle
from orchestrator.nlu.extractors.context import corrects, is_denied, is_marked
from orchestrator.nlu.form import Entry, Filled, Form
from orchestrator.nlu.lexicon import Lexicon, squeeze
from orchestrator.nlu.model import Ambiguity, SlotType, Span, Trouble
from orchestrator.nlu.text import MessageText, covering, fold, span_of
from orchestrator.nlu.vocabulary import cue, literal_cue, table, word_set

SENSES = SlotType.MODEL_YEAR, SlotType.VEHICLE_MAKE, SlotType.VEHICLE_MODEL, SlotType.VIN
_VIN_LENGTH = 17
_VIN = re.compile(r"(?<![a-z\d])(?=[a-z]{0,9}\d)(?=\d{0,16}[a-z])[a-z\d]{11,19}(?![a-z\d@])")
_YEAR = re.compile(
    r"(?<![\d$₩.,/-])(?:19[4-9]\d|20[0-4]\d|'?\d\d)(?![\d%/]|[,.-]\d)(?: ?년[식형]?)?"
)
_MODEL_WORD = re.compile(r" ?([a-z\d][a-z\d-]{0,15}|[가-힣]{2,6}?(?=[이요예에입]{0,3}(?![가-힣])))")
_GAP = re.compile(r"[ ,(]{0,2}")


class Word(NamedTuple):
    span: Span
    value: str


@dataclass(frozen=True, slots=True)
class Vehicle:
    span: Span
    make: Word | None = None
    model: Word | None = None
    year: Word | None = None


@cache
def _lexicon() -> Lexicon[tuple[str, str | None]]:
    """From a name to its make, and its model if it is one."""
    makes = dict(table("vehicles", "models"))
    return Lexicon(
        [
            *((name, (make, None)) for name, make in table("vehicles", "makes")),
            *((fold(model), (make, model)) for model, make in makes.items()),
            *((name, (makes[model], model)) for name, model in table("vehicles", "model_names")),
        ]
    )


def is_listed_model(name: str) -> bool:
    return squeeze(fold(name)) in _lexicon().meanings


def find_vins(page: MessageText, *, expected: bool) -> list[Span]:
    """Seventeen characters, or about as many when it is called one, so that a slip is noticed."""
    spans = [
        span_of(match)
        for match in _VIN.finditer(page.rest)
        if (len(match[0]) == _VIN_LENGTH and match[0][-4:].isdigit())
        or expected
        or is_marked(page, span_of(match), "vehicle.vin")
    ]
    page.take(spans)
    return spans


def find_vehicles(page: MessageText, form: Form) -> list[Vehicle]:
    expected = bool(form.asked(*SENSES))
    years = [span_of(match) for match in _YEAR.finditer(page.rest)]
    by_end = {_past_gap(page, span.end): span for span in years}
    by_start = {span.start: span for span in years}
    vehicles: list[Vehicle] = []
    for span, (make, model) in _lexicon().find(page.rest):
        if vehicles and span.start < vehicles[-1].span.end:
            continue
        named = Word(span, model) if model else _model_after(page, form, span.end)
        whole = covering([span, named.span]) if named else span
        if trim := cue("vehicle.trim_after").pattern.match(page.rest, _past_gap(page, whole.end)):
            whole = Span(whole.start, trim.end())
        after = by_start.get(_past_gap(page, whole.end))
        if link := cue("vehicle.year_link").pattern.match(page.rest, _past_gap(page, whole.end)):
            after = by_start.get(_past_gap(page, link.end()))
            after = None if after and is_denied(page, after) else after
        year = _year(page, form, by_end.get(span.start)) or _year(page, form, after, alone=True)
        listed = named and not model and _lexicon().at(page.rest, named.span.start)
        wary = squeeze(page.plain[slice(*span)]) in word_set("vehicles", "wary")
        if not wary or listed or expected or (year and year.span < span):
            whole = covering([whole, year.span]) if year else whole
            vehicles.append(Vehicle(whole, Word(span, make), named, year))
    page.take(vehicle.span for vehicle in vehicles)
    if form.slot(SlotType.MODEL_YEAR):
        lacking = not any(vehicle.year for vehicle in vehicles)
        slips = bool(vehicles) and any(cue("repair.slip").closes(page.before(y)) for y in years)
        is_due = slips or (lacking and bool(form.asked(SlotType.MODEL_YEAR)))
        vehicles += _years_alone(page, form, years, is_due)
    return vehicles


def _past_gap(page: MessageText, index: int) -> int:
    gap = _GAP.match(page.rest, index)
    return gap.end() if gap else index


def _model_after(page: MessageText, form: Form, start: int) -> Word | None:
    known = _lexicon().at(page.rest, start + page.rest.startswith(" ", start))
    if known and known[1][1]:
        return Word(known[0], known[1][1])
    word = _MODEL_WORD.match(page.rest, start)
    if word is None or word[1] in word_set("words", "common"):
        return None
    span, cues = span_of(word, 1), _product_words(form)
    is_year = re.fullmatch(r"(?:19|20)\d\d", word[1])
    counts = word[1].isdigit() and cue("vehicle.not_model_after").opens(page.after(span))
    meant = page.rest[span.start : span.start + 24]
    if is_year or counts or cue("vehicle.not_model").opens(meant) or literal_cue(cues).opens(meant):
        return None
    typed = page.text.as_typed(span)
    if typed.islower() and typed[0].isalpha():
        typed = typed.capitalize() if typed.isalpha() else typed.upper()
    return Word(span, typed)


def _product_words(form: Form) -> tuple[str, ...]:
    """In "a Honda, leased" and "Honda financed" the word after the make answers something else."""
    slots = (slot for objective in form.scene.objectives for slot in objective.slots)
    choices = (slot.choices for slot in slots if slot.sense is SlotType.CHOICE)
    return tuple(word for each in choices for words in each.values() for word in words)


def _year(page: MessageText, form: Form, span: Span | None, *, alone: bool = False) -> Word | None:
    """`alone`: it does not lead into a make, so two digits need their own mark to be a year."""
    if span is None or cue("vehicle.not_year_after").opens(page.after(span)):
        return None
    written = page.rest[slice(*span)]
    digits = "".join(filter(str.isdigit, written))
    if len(digits) == 2 and alone and written == digits:
        return None
    return Word(span, str(year_of(digits, form.scene.today.year + 1)))


def _years_alone(page: MessageText, form: Form, years: list[Span], asked: bool) -> list[Vehicle]:
    spans = [
        span
        for span in years
        if page.rest[span.start] == page.plain[span.start]
        and not cue("vehicle.not_year_before").closes(page.before(span))
        and (asked or is_marked(page, span, "vehicle.year") or page.plain[span.end - 1] in "식형")
    ]
    words = [w for s in spans if (w := _year(page, form, s, alone=not page.is_all(s)))]
    page.take(word.span for word in words)
    return [Vehicle(word.span, year=word) for word in words]


def fill_vehicles(
    page: MessageText, form: Form, vehicles: list[Vehicle], vins: list[Span]
) -> Iterator[Entry]:
    make, further = form.slot(SlotType.VEHICLE_MAKE), cue("vehicle.further").within(page.plain)
    if make and further and make.name in form.scene.known:
        yield Ambiguity(make.name, Trouble.ONLY_ONE, span_of(further))
        return
    vehicles = [v for v in vehicles if not is_denied(page, v.span)]
    vehicles = [v for v in vehicles if _is_present(page, v)]
    current = [v for v in vehicles if not is_marked(page, v.span, "repair.outdated")]
    vehicles = current if any(vehicle.make for vehicle in current) else vehicles
    for sense, words in (
        (SlotType.MODEL_YEAR, [vehicle.year for vehicle in vehicles if vehicle.year]),
        (SlotType.VEHICLE_MAKE, [vehicle.make for vehicle in vehicles if vehicle.make]),
        (SlotType.VEHICLE_MODEL, [vehicle.model for vehicle in vehicles if vehicle.model]),
    ):
        slot = form.slot(sense)
        if slot is None or not words or not form.may_change(slot, corrects(page, words[-1].span)):
            continue
        kind = int if sense is SlotType.MODEL_YEAR else str
        yield from settle(page, slot, {word.span: kind(word.value) for word in words})
    for slot, span in zip(form.all(SlotType.VIN), reversed(vins), strict=False):
        vin = page.plain[slice(*span)].upper()
        is_whole = len(vin) == _VIN_LENGTH and not set(vin) & set("IOQ")
        yield (
            Filled(slot.name, vin, span)
            if is_whole
            else Ambiguity(slot.name, Trouble.IMPOSSIBLE, span)
        )


def _is_present(page: MessageText, vehicle: Vehicle) -> bool:
    """ "My old Civic" has gone, but "an old Civic" is only old."""
    return is_marked(page, vehicle.span, "vehicle.aged") or not is_marked(
        page, vehicle.span, "device.former"
    )


def fill_unknown_name(page: MessageText, form: Form) -> Iterator[Entry]:
    """A make or a model that no table knows, when it is what was asked for first."""
    words = page.plain.rstrip(".! ")
    is_short = 0 < len(words.split()) <= 2 and words.replace(" ", "").replace("-", "").isalnum()
    if is_short and words.isascii() and not set(words.split()) & word_set("words", "common"):
        span = Span(0, len(words))
        for slot in form.asked(SlotType.VEHICLE_MAKE, SlotType.VEHICLE_MODEL):
            if slot.name == form.scene.asked[0]:
                yield Filled(slot.name, page.text.as_typed(span), span)


def replaced_details(form: Form, entries: list[Entry]) -> tuple[str, ...]:
    """Another make has another model, and another model has another VIN."""
    said = {entry.slot: entry.value for entry in entries if isinstance(entry, Filled)}
    known = form.scene.known
    for index, sense in enumerate(SENSES[1:], 1):
        slot = form.slot(sense)
        if slot is None or slot.name not in said.keys() & known.keys():
            continue
        if fold(str(said[slot.name])) != fold(str(known[slot.name])):
            stale = (later.name for later in form.all(*SENSES[index + 1 :]))
            return tuple(name for name in stale if name in known and name not in said)
    return ()
