"""The `read` task: a model's reading of a message, less all that the message does not bear out."""

import re
import unicodedata
from datetime import date
from typing import Any, Literal

from pydantic import Field

from orchestrator import nlu
from orchestrator.llm.fallback import Ask, closed_object, one_of
from orchestrator.llm.redaction import Redactor
from orchestrator.llm.routes import Task
from orchestrator.nlu import (
    Agreement,
    Ambiguity,
    Found,
    Intent,
    Parse,
    ParseContext,
    Slot,
    SlotType,
    Span,
)
from servicekit.types.record import Record

_NONE = "NONE"
# Asides only. To stop, go back or call an agent would let a model hold up a sale.
_INTENTS = (
    Intent.COVER_QUESTION,
    Intent.WHY,
    Intent.IS_BOT,
    Intent.REPEAT,
    Intent.SMALL_TALK,
    Intent.OFF_TOPIC,
)
_DAY = "YYYY-MM-DD"
# What a model may read, and in what form. Contact details and declarations are not among them.
_FORMS = {
    SlotType.PERIOD_START: f"the first day, {_DAY}",
    SlotType.PERIOD_END: f"the last day, {_DAY}",
    SlotType.PAST_DAY: f"a day in the past, {_DAY}",
    SlotType.FUTURE_DAY: f"a day to come, {_DAY}",
    SlotType.AMOUNT: "an amount and its currency, such as 2400.50 USD",
    SlotType.NUMBER: "a whole number",
    SlotType.AGE: "an age in years",
    SlotType.PARTY_SIZE: "how many people, the customer included",
    SlotType.DESTINATIONS: "the ISO 3166 codes of where they go, such as JP, TH",
    SlotType.DEVICE_CATEGORY: "one of its choices",
    SlotType.CHOICE: "one of its choices",
    SlotType.DEVICE_MODEL: "the name of a device, as written",
}
_MOST_VALUES = 6
_MOST_PEOPLE = 3
_TEXT = {"type": "string"}
_TELLING_WORD_BYTES = 5  # Five letters, or two Korean syllables.


class _Value(Record):
    field: str
    quote: str
    value: str


class _Person(Record):
    role: nlu.Role
    full_name: str
    date_of_birth: str
    birth_quote: str


class Answer(Record):
    intent: str
    objective: str
    agreement: Literal["YES", "NO", "NONE"]
    values: tuple[_Value, ...] = Field(max_length=30)
    people: tuple[_Person, ...] = Field(max_length=20)


def is_guess(heard: Parse) -> bool:
    """Whether the built-in reader found nothing. "Off topic" is what it calls unfamiliar words."""
    return heard in (Parse(), Parse(intent=Intent.OFF_TOPIC))


def is_understood(text: str, scene: ParseContext, heard: Parse) -> bool:
    """Whether the built-in reader left nothing in a message that a model could add."""
    if is_guess(heard):
        return False
    if heard.people is not None:
        return all(person.full_name for person in heard.people)
    if heard.intent or heard.agreement or heard.offer is not None:
        return True
    if any(d.trouble is nlu.Trouble.AMBIGUOUS and not d.candidates for d in heard.doubts):
        return False
    slots = _objective_slots(scene, heard.objective or scene.objective)
    settled = {*heard.found, *scene.known, *(doubt.slot for doubt in heard.doubts)}
    if all(slot.name in settled or slot.sense is SlotType.PARTY_SIZE for slot in slots):
        return True
    unread = list(text)
    for start, end in (*(f.span for f in heard.found.values()), *(d.span for d in heard.doubts)):
        unread[start:end] = " " * (end - start)
    cues = tuple(cue.casefold() for o in scene.objectives for cue in o.cues)
    words = re.findall(r"\w+", "".join(unread).casefold())
    telling = [
        w for w in words if len(w.encode()) >= _TELLING_WORD_BYTES and not w.startswith(cues)
    ]
    return len(telling) < 3


def ask(text: str, scene: ParseContext, question: str, redactor: Redactor) -> Ask[Answer, Parse]:
    slots = {
        slot.name: slot
        for slot in (*(s for o in scene.objectives for s in o.slots), *scene.slots)
        if slot.sense in _FORMS
    }
    data = {
        "today": f"{scene.today:%A} {scene.today}",
        "currency": scene.market.currency,
        "objectives": {
            o.code: [s.name for s in o.slots if s.name in slots] for o in scene.objectives
        },
        "chosen_objective": scene.objective,
        "fields": {name: _described(slot) for name, slot in slots.items()},
        "known_days": {
            name: str(day)
            for name, day in scene.known.items()
            if name in slots and isinstance(day, date)
        },
        "question": redactor.hide(question),
        "message": redactor.hide(text),
    }
    value = closed_object(field=one_of([*slots, _NONE]), quote=_TEXT, value=_TEXT)
    person = closed_object(
        role=one_of(nlu.Role), full_name=_TEXT, date_of_birth=_TEXT, birth_quote=_TEXT
    )
    schema = closed_object(
        "reading",
        # Unbounded, a small model repeats an entry until it runs out of tokens.
        values={"type": "array", "items": value, "maxItems": _MOST_VALUES},
        people={"type": "array", "items": person, "maxItems": _MOST_PEOPLE},
        objective=one_of([*(o.code for o in scene.objectives), _NONE]),
        agreement=one_of(["YES", "NO", _NONE]),
        intent=one_of([*_INTENTS, _NONE]),
    )

    def guard(answer: Answer) -> Parse | None:
        heard = _borne_out(answer, text, scene, slots, redactor)
        return None if heard == Parse() else heard

    return Ask(Task.READ, data, schema, Answer, guard, max_tokens=500)


def _described(slot: Slot) -> Any:
    return {"one_of": list(slot.choices)} if slot.choices else _FORMS[slot.sense]


def _objective_slots(scene: ParseContext, code: str | None) -> tuple[Slot, ...]:
    return next((o.slots for o in scene.objectives if o.code == code), ())


def _borne_out(
    answer: Answer, text: str, scene: ParseContext, slots: dict[str, Slot], redactor: Redactor
) -> Parse:
    found = {}
    for claim in answer.values:
        span = _place(redactor.restore(claim.quote), text)
        if span and (slot := slots.get(claim.field)):
            if slot.sense is SlotType.AMOUNT:
                read = _amount(claim.value, slot, span, text, scene)
            else:
                read = _value(claim.value, slot, text[span.start : span.end], scene)
            if isinstance(read, Found):
                found[slot.name] = Found(read.value, span)
    people = [p for claim in answer.people if (p := _person(claim, text, scene, redactor))]
    codes = {objective.code for objective in scene.objectives}
    return Parse(
        intent=next((intent for intent in _INTENTS if intent == answer.intent), None),
        objective=answer.objective if found and answer.objective in codes else None,
        found=found,
        agreement={"YES": Agreement.YES, "NO": Agreement.NO}.get(answer.agreement),
        people=tuple(people) or None,
    )


def _place(quote: str, text: str) -> Span | None:
    """Where the customer typed these words, if they did."""
    if not any(map(str.isalnum, quote)):
        return None
    # The model saw the text in its compatibility form, which is mostly character for character.
    plain = "".join(c if len(n := unicodedata.normalize("NFKC", c)) != 1 else n for c in text)
    whole_words = rf"(?<![a-z\d])(?<!\d[,.]){re.escape(quote.strip())}(?![a-z\d]|[,.]\d)"
    found = re.search(whole_words, plain, re.IGNORECASE)
    return Span(*found.span()) if found else None


def _value(claimed: str, slot: Slot, quote: str, scene: ParseContext) -> Found | Ambiguity | None:
    """A value goes through the reader of form fields, like anything else that is typed."""
    if slot.sense is SlotType.DEVICE_MODEL:
        return nlu.read_value(quote, slot, scene)  # Free text is only ever the customer's own.
    if len(claimed) > 200 or not claimed.isprintable() or claimed.startswith("-"):
        return None
    return nlu.read_value(claimed, slot, scene)


def _amount(
    claimed: str, slot: Slot, quote: Span, text: str, scene: ParseContext
) -> Found | Ambiguity | None:
    """Where code can read an amount in the message, a model has only pointed to it."""
    alone = ParseContext(scene.today, scene.market, slots=(slot,), asked=(slot.name,))
    whole = nlu.parse(text, alone)
    if any(doubt.trouble is nlu.Trouble.OTHER_CURRENCY for doubt in whole.doubts):
        return None
    literal = whole.found.get(slot.name)
    if literal and literal.span.start < quote.end and quote.start < literal.span.end:
        return literal
    words = text[quote.start : quote.end]
    return nlu.read_value(words, slot, scene) or _value(claimed, slot, words, scene)


def _person(
    claim: _Person, text: str, scene: ParseContext, redactor: Redactor
) -> nlu.Person | None:
    if not (name := _place(redactor.restore(claim.full_name), text)):
        return None
    born = None
    if _place(claim.birth_quote, text):
        day = _value(claim.date_of_birth, Slot("born", SlotType.BIRTH_DATE), "", scene)
        born = day.value if isinstance(day, Found) and isinstance(day.value, date) else None
    return nlu.Person(role=claim.role, full_name=text[name.start : name.end], date_of_birth=born)
