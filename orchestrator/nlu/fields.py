"""Reads one field of a form, where the whole text must be the value."""

import re

from orchestrator.nlu.extractors.choices import choices_in
from orchestrator.nlu.extractors.gazetteer import country_codes, gazetteer
from orchestrator.nlu.model import Ambiguity, Found, ParseContext, Slot, SlotType, Span
from orchestrator.nlu.parser import page_of, parse
from orchestrator.nlu.text import MessageText, blanked, fold
from orchestrator.nlu.vocabulary import cue
from servicekit.types.facts import Fact

_VERBATIM = {SlotType.PERSON_NAME, SlotType.DEVICE_MODEL, SlotType.TEXT}
_LIST_BREAK = re.compile(r"[,;/+]")


def read_value(text: str, slot: Slot, scene: ParseContext) -> Found | Ambiguity | None:
    """None if the text is not a value of the slot's kind, or is more than one."""
    page = page_of(text)
    if not page.plain:
        return None
    whole = Span(0, len(page.plain))
    if slot.sense in _VERBATIM:
        nameless = slot.sense is SlotType.PERSON_NAME and (
            re.search(r"[\d@]", text) or not any(map(str.isalpha, text))
        )
        return None if nameless else Found(page.text.as_typed(whole), page.text.source(whole))
    if slot.choices and (value := _choice(page, slot)):
        return Found(value, page.text.source(whole))
    if slot.sense is SlotType.DESTINATIONS and (listed := _listed_places(text, slot, page)):
        return listed
    # A field replaces its value outright, so only a period's start is of any use to it.
    starts = [s for o in scene.objectives for s in o.slots if s.sense is SlotType.PERIOD_START]
    context = tuple(starts[:1]) if slot.sense is SlotType.PERIOD_END else ()
    known = {s.name: scene.known[s.name] for s in context if s.name in scene.known}
    if slot.sense is SlotType.AMOUNT:  # With no label it is read as a price, which is stricter.
        slot = Slot(slot.name, slot.sense)
    alone = ParseContext(
        scene.today, scene.market, slots=(slot, *context), asked=(slot.name,), known=known
    )
    reading = parse(text, alone)
    results: list[Found | Ambiguity] = [*reading.found.values(), *reading.doubts]
    if len(results) != 1 or reading.intent or set(reading.found) - {slot.name}:
        return None
    leftover = cue("word.padding").removed_from(fold(blanked(text, [results[0].span], " ")))
    return None if any(map(str.isalnum, leftover)) else results[0]


def _choice(page: MessageText, slot: Slot) -> str | None:
    return next(
        (value for value, span in choices_in(page, slot).items() if page.is_all(span)), None
    )


def _listed_places(text: str, slot: Slot, page: MessageText) -> Found | None:
    """A list such as "JP, Thailand". Only in a field is a code a country: LA is Laos here."""
    codes: list[Fact] = []
    for item in filter(None, map(str.strip, _LIST_BREAK.split(fold(text)))):
        names = [name for span, name in gazetteer().find(item) if span == (0, len(item))]
        if item.upper() in country_codes():
            codes.append(item.upper())
        elif names and len(names[0].countries) == 1:
            codes.append(names[0].countries[0])
        else:
            return None
    span = page.text.source(Span(0, len(page.plain)))
    return Found([*dict.fromkeys(codes)], span) if codes else None
