"""Devices, by their kind ("my laptop") or by the names that people use for them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from orchestrator.nlu.extractors.context import corrects, is_denied, is_marked
from orchestrator.nlu.form import Entry, Filled, Form
from orchestrator.nlu.lexicon import Lexicon, squeeze
from orchestrator.nlu.model import Ambiguity, SlotType, Span, Trouble
from orchestrator.nlu.text import MessageText, blanked, covering, fold, span_of
from orchestrator.nlu.vocabulary import cue, table, word_set

_OTHER = "OTHER"
_LONGEST_MODEL = 6  # Parts after the family's name.
_LONG_NUMBER = re.compile(r"(?<![\d+])\d(?:[ /-]?\d){11,17}(?!\d)")
_MODEL_NAME = re.compile(r"\w[\w +-]{0,80}")
_YEAR_BEFORE = re.compile(r"(?<!\S)20[12]\d $")
_YEAR_AFTER = re.compile(r" \(?20[12]\d(?=$|[,)]| [a-z])")
_PART = re.compile(
    r"[ -]?(?:[a-z]{1,4}\d[a-z\d]{0,10}|\d{1,4}(?:\.\d)?(?:[a-z]{1,3}\d?)?)(?![a-z\d]|[,./]\d)\+?"
)


@dataclass(frozen=True, slots=True)
class Device:
    span: Span
    category: str | None  # A brand alone has none.
    named: bool  # More than its kind was given, so the words can serve as its model.


@cache
def _lexicon() -> Lexicon[tuple[str | None, bool]]:
    return Lexicon(
        [
            *((brand, (None, True)) for brand in word_set("devices", "brands")),
            *((word, (kind, False)) for word, kind in table("devices", "kinds")),
            *((word, (kind, True)) for word, kind in table("devices", "families")),
        ]
    )


def find_devices(page: MessageText, form: Form) -> list[Device]:
    expected = bool(form.asked(SlotType.DEVICE_CATEGORY, SlotType.DEVICE_MODEL))
    is_model_asked = form.asks_first(SlotType.DEVICE_MODEL)
    devices: list[Device] = []
    for span, (category, named) in _lexicon().find(page.rest):
        last = devices[-1] if devices else None
        if last and span.end <= last.span.end:
            continue
        joins = last is not None and not page.plain[last.span.end : span.start].strip()
        joins = joins and bool(last and (named or last.named or last.category == category))
        end = _end_of_model(page, span.end) if named or joins else span.end
        wary = squeeze(page.plain[span.start : span.end]) in word_set("devices", "wary")
        if last and joins:  # "Samsung Galaxy Tab", "LG OLED TV": the last word says what it is.
            devices[-1] = Device(Span(last.span.start, end), category or last.category, True)
        elif cue("device.not_after").opens(page.after(Span(span.start, end))):
            continue
        elif not wary or end > span.end or expected or is_marked(page, span, "device.owned"):
            devices.append(Device(Span(span.start, end), category, named))
    devices = [device for device in devices if device.category or expected]
    if is_model_asked and devices and (whole := _whole_answer(page)):
        kinds = [device.category for device in devices if device.category]
        whole = covering([whole, *(device.span for device in devices)])
        if len(set(kinds)) < 2 and (whole != devices[0].span or devices[0].named):
            devices = [Device(whole, next(iter(kinds), None), named=True)]
    page.take(device.span for device in devices)
    page.take(year for device in devices if (year := _model_year(page, device.span)))
    return devices


def _whole_answer(page: MessageText) -> Span | None:
    """A short answer that has no everyday word in it, and so can be nothing but a name."""
    lead = cue("device.model_before").opens(page.rest)
    ending = cue("word.copula").closes(words := page.rest.rstrip(".!~ "))
    span = Span(lead.end() if lead else 0, ending.start() if ending else len(words))
    words = page.rest[slice(*span)]
    is_short = 0 < len(words.split()) <= _LONGEST_MODEL and _MODEL_NAME.fullmatch(words)
    is_talk = word_set("words", "common").intersection(words.split())
    return span if is_short and not (is_talk or cue("device.talk").within(words)) else None


def _model_year(page: MessageText, span: Span) -> Span | None:
    """The 2024 of a 2024 MacBook is neither its price nor the day it was bought."""
    year = _YEAR_BEFORE.search(page.rest, max(0, span.start - 6), span.start)
    year = year or _YEAR_AFTER.match(page.rest, span.end)
    return span_of(year) if year else None


def _end_of_model(page: MessageText, end: int) -> int:
    """Takes in "15 Pro Max 256GB", and stops before the price or the date that follows."""
    numbered = False
    for _ in range(_LONGEST_MODEL):
        ahead = page.rest[end : end + 24]
        if trim := cue("device.trim").opens(ahead):
            end += trim.end()
            continue
        part = _PART.match(page.rest, end)
        if part is None:
            break
        if part[0].strip(" -+").replace(".", "").isdigit():
            trail = page.rest[part.end() : part.end() + 16]
            counts = cue("number.unit_after").opens(trail) or cue("device.date_after").opens(trail)
            if numbered or counts or float(part[0].strip(" -+")) >= 100:
                break
        numbered = numbered or not re.match(r" ?m\d$", part[0])
        end = part.end()
    return end


def fill_devices(page: MessageText, form: Form, devices: list[Device]) -> Iterator[Entry]:
    kind, model = form.slot(SlotType.DEVICE_CATEGORY), form.slot(SlotType.DEVICE_MODEL)
    devices = [device for device in devices if not is_denied(page, device.span)]
    devices = [d for d in devices if not is_marked(page, d.span, "device.former")] or devices
    if not devices:
        return
    if corrects(page, devices[-1].span):
        devices = devices[-1:]
    # A bare kind says nothing new about a device that is already known: "text my phone".
    stated = corrects(page, devices[-1].span) or any(device.named for device in devices)
    categories = list(dict.fromkeys(device.category for device in devices if device.category))
    if kind and categories and (stated or form.is_open(kind) or kind.name not in form.scene.known):
        options = tuple(
            dict.fromkeys(
                c if c in kind.choices or not kind.choices else _OTHER for c in categories
            )
        )
        span = next(device.span for device in devices if device.category)
        if len(options) > 1:
            yield Ambiguity(kind.name, Trouble.AMBIGUOUS, span, options)
            return
        if options[0] in kind.choices or not kind.choices:
            yield Filled(kind.name, options[0], span)
    is_asked = form.asks_first(SlotType.DEVICE_MODEL)
    named = [d for d in devices if d.named and (d.category or (is_asked and _has_more(page, d)))]
    if model and named:
        best = max(named, key=lambda device: device.span.end - device.span.start)
        typed, known = page.text.as_typed(best.span), str(form.scene.known.get(model.name, ""))
        if is_only_a_family(typed) and not is_asked:
            return  # Its model is still to be asked for.
        if squeeze(typed.casefold()) not in squeeze(known.casefold()) or corrects(page, best.span):
            yield Filled(model.name, typed, best.span)


def _has_more(page: MessageText, device: Device) -> bool:
    return " " in page.plain[slice(*device.span)]


def is_only_a_family(model: str) -> bool:
    """ "iPhone" and "Samsung Galaxy" say what kind of device it is, but not which."""
    plain = fold(model)
    names = list(_lexicon().find(plain))
    is_phone = any(category == "PHONE" for _, (category, _) in names)
    has_more = any(map(str.isalpha, blanked(plain, (span for span, _ in names), " ")))
    return bool(names) and not any(map(str.isdigit, plain)) and (is_phone or not has_more)


def replaced_details(form: Form, entries: list[Entry]) -> tuple[str, ...]:
    """A phone is not the MacBook that was described, nor did it cost the same."""
    kind, model = form.slot(SlotType.DEVICE_CATEGORY), form.known(SlotType.DEVICE_MODEL)
    said = {entry.slot: entry.value for entry in entries if isinstance(entry, Filled)}
    known = kind and form.known(kind.sense)
    if kind is None or known is None or said.get(kind.name) in (None, known):
        return ()
    kinds = {category for _, (category, _) in _lexicon().find(fold(str(model or "")))}
    if said[kind.name] in kinds:
        return ()
    details = form.all(SlotType.DEVICE_MODEL, SlotType.PAST_DAY, SlotType.AMOUNT)
    return tuple(s.name for s in details if s.name in form.scene.known and s.name not in said)


def fill_unknown_model(page: MessageText, form: Form, devices: list[Device]) -> Iterator[Entry]:
    """A model that no table knows, when it was asked for and looks like one: "Nokia XR21"."""
    lead = cue("device.model_before").opens(page.plain)
    span = Span(lead.end() if lead else 0, len(page.plain.rstrip(".! ")))
    words = page.plain[span.start : span.end].split()
    coded = any(re.search(r"[a-z]-?\d|\d[a-z]", word) for word in words)
    numbered = len(words) > 1 and any(word.isdigit() for word in words)
    plain_talk = any(word in word_set("words", "common") for word in words)
    branded = any(device.named for device in devices) and len(words) > 1
    if (coded or numbered or branded) and len(words) <= _LONGEST_MODEL and not plain_talk:
        for slot in form.asked(SlotType.DEVICE_MODEL):
            yield Filled(slot.name, page.text.as_typed(span), span)


def find_imeis(page: MessageText, *, expected: bool) -> list[Span]:
    """Fifteen digits, or about as many when asked, so that validation can say what is wrong."""
    spans = [
        span_of(match)
        for match in _LONG_NUMBER.finditer(page.rest)
        if sum(map(str.isdigit, match[0])) == 15
        or (
            sum(map(str.isdigit, match[0])) >= 12
            and (expected or cue("device.imei").within(page.before(span_of(match))))
        )
    ]
    page.take(spans)
    return spans


def fill_imei(page: MessageText, form: Form, imeis: list[Span]) -> Iterator[Entry]:
    slot = form.slot(SlotType.IMEI)
    if slot and (spans := [span for span in imeis if not is_denied(page, span)]):
        # A phone with two SIMs has two, and either identifies it.
        digits = "".join(filter(str.isdigit, page.plain[spans[0].start : spans[0].end]))
        yield Filled(slot.name, digits, spans[0])
