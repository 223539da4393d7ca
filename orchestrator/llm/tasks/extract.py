"""The `read` task: what a model is told about a message, and the one shape that it answers in.

The schema is the same for every product and prompt, since a provider compiles each new schema
slowly. So fields, choices and objectives are plain strings, which `extract_guard` checks.
"""

from datetime import date
from typing import Any

from orchestrator.llm.fallback import Ask, closed_object, one_of
from orchestrator.llm.redaction import Redactor
from orchestrator.llm.routes import Task
from orchestrator.llm.tasks.extract_guard import ASIDES, NONE, Answer, Guard, Reading
from orchestrator.nlu import ParseContext, Role, Slot, SlotType
from orchestrator.nlu.form import rows_of
from servicekit.types.facts import Fact

_DAY = "YYYY-MM-DD"
_AS_WRITTEN = "as written"
# What a model may read, and in what form.
_FORMS = {
    SlotType.PERIOD_START: f"the first day, {_DAY}",
    SlotType.PERIOD_END: f"the last day, {_DAY}",
    SlotType.PAST_DAY: f"a day in the past, {_DAY}",
    SlotType.FUTURE_DAY: f"a day to come, {_DAY}",
    SlotType.BIRTH_DATE: f"a date of birth, {_DAY}",
    SlotType.AMOUNT: "an amount in all and its currency, such as 2400.50 USD",
    SlotType.NUMBER: "a whole number",
    SlotType.AGE: "an age in years",
    SlotType.PARTY_SIZE: "how many people, the customer included",
    SlotType.MODEL_YEAR: "a year, in four digits",
    SlotType.YEARLY_DISTANCE: "a whole number, for a year",
    SlotType.YEARS: "a whole number of years",
    SlotType.MONTHS: "a whole number of months",
    SlotType.DESTINATIONS: "the ISO 3166 codes of where they go, such as JP, TH",
    SlotType.FLAG: "YES or NO",
    SlotType.VEHICLE_MAKE: "the maker's name",
    SlotType.VEHICLE_MODEL: f"the model without its make or year, {_AS_WRITTEN}",
    SlotType.DEVICE_MODEL: f"the name of a device, {_AS_WRITTEN}",
    SlotType.PERSON_NAME: f"a person's name, {_AS_WRITTEN}",
    SlotType.IMEI: _AS_WRITTEN,
    SlotType.VIN: _AS_WRITTEN,
    SlotType.TEXT: _AS_WRITTEN,
}
# What only the customer can give. Another person's name and birth date, in a record, can be read.
_CUSTOMERS_OWN = {
    SlotType.PERSON_NAME,
    SlotType.BIRTH_DATE,
    SlotType.EMAIL,
    SlotType.PHONE,
    SlotType.DECLARATION,
}
_NEVER_IN_A_RECORD = _CUSTOMERS_OWN - {SlotType.PERSON_NAME, SlotType.BIRTH_DATE}


def _list_of(item: dict[str, Any], most: int) -> dict[str, Any]:
    """Unbounded, a small model repeats an entry until it runs out of tokens."""
    return {"type": "array", "items": item, "maxItems": most}


_TEXT = {"type": "string"}
_VALUE = closed_object(field=_TEXT, quote=_TEXT, operation=one_of(["SET", "ADJUST"]), value=_TEXT)
_RECORD = closed_object(
    field=_TEXT,
    quote=_TEXT,
    operation=one_of(["ADD", "UPDATE", "REMOVE"]),
    number={"type": "integer"},
    cells=_list_of(closed_object(column=_TEXT, value=_TEXT), 5),
)
_PERSON = closed_object(role=one_of(Role), full_name=_TEXT, date_of_birth=_TEXT, birth_quote=_TEXT)
SCHEMA = closed_object(
    "reading",
    values=_list_of(_VALUE, 8),
    records=_list_of(_RECORD, 3),
    people=_list_of(_PERSON, 3),
    objective=_TEXT,
    agreement=one_of(["YES", "NO", NONE]),
    intent=one_of([*ASIDES, NONE]),
)


def ask(
    text: str, context: ParseContext, question: str, redactor: Redactor
) -> Ask[Answer, Reading]:
    """Once an objective is chosen, the model hears only of that one's fields."""
    objectives = [each for each in context.objectives if context.objective in {None, each.code}]
    slots = {
        slot.name: slot
        for slot in (*(slot for each in objectives for slot in each.slots), *context.slots)
        if slot.sense not in _CUSTOMERS_OWN and slot.name != "purchase"
    }
    known = {
        name: _shown(slots[name], context.known[name], redactor)
        for name in slots
        if name in context.known
    }
    data = {
        "today": f"{context.today:%A} {context.today}",
        "currency": context.market.currency,
        "objectives": {o.code: [s.name for s in o.slots if s.name in slots] for o in objectives},
        "chosen_objective": context.objective,
        "fields": {name: _described(slot) for name, slot in slots.items()},
        "known": {name: value for name, value in known.items() if value},
        "question": redactor.hide(question),
        "message": redactor.hide(text),
    }
    return Ask(Task.READ, data, SCHEMA, Answer, Guard(text, context, slots, redactor), 700)


def _described(slot: Slot) -> Any:
    if slot.fields:
        columns = (column for column in slot.fields if column.sense not in _NEVER_IN_A_RECORD)
        return {"list_of": {column.name: _described(column) for column in columns}}
    if slot.choices:
        return {"one_of": list(slot.choices)}
    form = "a decimal number" if slot.places else _FORMS.get(slot.sense, _AS_WRITTEN)
    return f"{form}, in {slot.unit}" if slot.unit else form


def _shown(slot: Slot, fact: Fact, redactor: Redactor) -> Any:
    """Only what a message can refer back to: a day, a choice, and which record is which."""
    if slot.fields:
        return {
            str(number): {
                column.name: _shown(column, row[column.name], redactor) or "given"
                for column in slot.fields
                if column.name in row
            }
            for number, row in enumerate(rows_of(fact), 1)
        }
    if slot.sense is SlotType.PERSON_NAME:
        return hidden if (hidden := redactor.hide(str(fact))) != fact else None
    is_day = isinstance(fact, date) and slot.sense is not SlotType.BIRTH_DATE
    return str(fact) if is_day or slot.choices else None
