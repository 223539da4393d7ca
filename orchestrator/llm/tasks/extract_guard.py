"""Turns a model's answer to the `read` task into those commands that the message bears out.

Every command is weak evidence, so on a model's word alone nothing is stored.
"""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from typing import Annotated, NamedTuple, TypeVar

from pydantic import Field, StringConstraints

from orchestrator import nlu
from orchestrator.llm.redaction import Redactor
from orchestrator.nlu import Evidence, Found, Intent, ParseContext, Role, Slot, SlotType, Span
from orchestrator.nlu.commands import (
    OBJECTIVE,
    PARTIES,
    AddRecord,
    AdjustValue,
    Affirm,
    Ask,
    Change,
    Command,
    Deny,
    RemoveRecord,
    Request,
    SetValue,
)
from orchestrator.nlu.form import rows_of
from servicekit.types.facts import Fact, Facts, VagueDate
from servicekit.types.money import Money
from servicekit.types.record import Record

T = TypeVar("T")

NONE = "NONE"
# To stop, go back or call an agent would let a model hold up a sale.
ASIDES = (
    Intent.COVER_QUESTION,
    Intent.WHY,
    Intent.IS_BOT,
    Intent.REPEAT,
    Intent.SMALL_TALK,
    Intent.OFF_TOPIC,
)
_WEAK = Evidence.WEAK
_DAYS = {SlotType.PERIOD_START, SlotType.PERIOD_END, SlotType.PAST_DAY, SlotType.FUTURE_DAY}
_COUNTS = {
    SlotType.NUMBER,
    SlotType.AGE,
    SlotType.PARTY_SIZE,
    SlotType.MODEL_YEAR,
    SlotType.YEARLY_DISTANCE,
    SlotType.YEARS,
    SlotType.MONTHS,
}
# Free text is only ever the customer's own words.
_TYPED = {
    SlotType.PERSON_NAME,
    SlotType.DEVICE_MODEL,
    SlotType.VEHICLE_MODEL,
    SlotType.IMEI,
    SlotType.VIN,
    SlotType.TEXT,
}
_READ_BY_FORM = {*_DAYS, SlotType.BIRTH_DATE, SlotType.AMOUNT, SlotType.DESTINATIONS}
_LONGEST_VALUE = 200

# Claude can answer with an enum's value in another case than the schema's.
_Enum = Annotated[str, StringConstraints(strip_whitespace=True, to_upper=True)]


class _Value(Record):
    field: str
    quote: str
    operation: _Enum = "SET"
    value: str


class _Cell(Record):
    column: str
    value: str


class _Record(Record):
    field: str
    quote: str
    operation: _Enum
    number: int  # Of the known record that is updated or removed, from 1.
    cells: tuple[_Cell, ...] = Field(max_length=30)


class _Person(Record):
    role: _Enum
    full_name: str
    date_of_birth: str
    birth_quote: str


class Answer(Record):
    values: tuple[_Value, ...] = Field(max_length=30)
    records: tuple[_Record, ...] = Field((), max_length=20)
    people: tuple[_Person, ...] = Field(max_length=20)
    objective: str
    agreement: _Enum
    intent: _Enum


class Reading(NamedTuple):
    commands: list[Command]
    # Amounts that code read from the model's quote, differently. They are no second opinion.
    overruled: set[str]


@dataclass(frozen=True, slots=True)
class Guard:
    text: str
    context: ParseContext
    slots: Mapping[str, Slot]  # Those that the model was told of.
    redactor: Redactor

    def __call__(self, answer: Answer) -> Reading | None:
        reading = Reading([], set())
        objectives = {each.code: each.code for each in self.context.objectives}
        if objective := _named(objectives, answer.objective):
            reading.commands.append(SetValue(field=OBJECTIVE, value=objective, evidence=_WEAK))
        for claim in answer.values:
            self._add_value(reading, claim)
        for slot in self.slots.values():
            claims = [each for each in answer.records if _named(self.slots, each.field) is slot]
            reading.commands.extend(self._record_changes(slot, claims) if slot.fields else ())
        reading.commands.extend(self._parties(answer.people))
        if answer.agreement in {"YES", "NO"}:
            reading.commands.append(Affirm(_WEAK) if answer.agreement == "YES" else Deny())
        if answer.intent in ASIDES:
            intent = Intent(answer.intent)
            reading.commands.append(Request(intent) if intent is Intent.REPEAT else Ask(intent))
        return reading if reading.commands else None

    def _add_value(self, reading: Reading, claim: _Value) -> None:
        slot, span = _named(self.slots, claim.field), self._place(claim.quote)
        if slot is None or span is None:
            return
        claimed, sign = claim.value.strip(), 1
        if claim.operation == "ADJUST":
            claimed, sign = claimed.lstrip("+-"), -1 if claimed.startswith("-") else 1
            slot = Slot(slot.name, SlotType.NUMBER) if slot.sense in _DAYS else slot
        value = self._value(slot, claimed, span)
        if slot.sense is SlotType.AMOUNT and (amount := self._amount(slot, value, span)) != value:
            value = amount
            reading.overruled.add(slot.name)
        by: Money | int
        match claim.operation, value:
            case "SET", _ if value is not None:
                change = SetValue(field=slot.name, value=value, evidence=_WEAK, span=span)
                reading.commands.append(change)
                return
            case "ADJUST", Money() as money:
                by = Money(sign * money.amount_minor, money.currency)
            case "ADJUST", int() as count if slot.sense in _COUNTS:
                by = sign * count
            case _:
                return
        reading.commands.append(AdjustValue(field=slot.name, by=by, evidence=_WEAK, span=span))

    def _value(self, slot: Slot, claimed: str, quote: Span) -> Fact | None:
        if len(claimed) > _LONGEST_VALUE or not claimed.isprintable() or claimed.startswith("-"):
            return None
        if slot.fields:
            return [] if claimed.upper() == NONE else None
        if slot.choices:
            return _named({code: code for code in slot.choices}, claimed) or self._read(
                slot, claimed
            )
        if slot.sense in _TYPED:
            words = self.text[slice(*(self._place(claimed) or quote))].strip()
            return self._read(slot, words) if slot.sense in {SlotType.IMEI, SlotType.VIN} else words
        if slot.sense is SlotType.VEHICLE_MAKE:  # "Chevy" is Chevrolet, if we know the name.
            return self._read(slot, claimed) or self.text[slice(*quote)]
        if slot.sense is SlotType.FLAG:
            return {"YES": True, "TRUE": True, "NO": False, "FALSE": False}.get(claimed.upper())
        if slot.sense is SlotType.ADDRESS:
            return self._read(slot, self.text[slice(*quote)])
        if slot.places:
            return Decimal(claimed) if re.fullmatch(r"\d{1,12}(\.\d{1,6})?", claimed) else None
        if slot.sense in _COUNTS:
            return (
                int(claimed.replace(",", "")) if re.fullmatch(r"\d[\d,]{0,11}", claimed) else None
            )
        if slot.sense in _DAYS and "~" in claimed:
            first, last = (self._read(slot, each) for each in claimed.split("~", 1))
            if isinstance(first, date) and isinstance(last, date) and first < last:
                return VagueDate(first, last)
            return None
        return self._read(slot, claimed) if slot.sense in _READ_BY_FORM else None

    def _read(self, slot: Slot, words: str) -> Fact | None:
        """By the reader of form fields, like anything else that is typed."""
        read = nlu.read_value(words, slot, self.context)
        return read.value if isinstance(read, Found) else None

    def _amount(self, slot: Slot, claimed: Fact | None, quote: Span) -> Fact | None:
        """Where code can read all that was quoted, a model has only pointed to it."""
        today, market = self.context.today, self.context.market
        whole = nlu.parse(self.text, ParseContext(today, market, slots=(slot,), asked=(slot.name,)))
        if any(doubt.trouble is nlu.Trouble.OTHER_CURRENCY for doubt in whole.doubts):
            return None
        literal = whole.found.get(slot.name)
        if literal and literal.span.start <= quote.start and quote.end <= literal.span.end:
            return literal.value
        return self._read(slot, self.text[slice(*quote)]) or claimed

    def _record_changes(self, slot: Slot, claims: list[_Record]) -> Iterator[Change]:
        """An update rewrites the whole list, so it comes before what is added and removed."""
        rows = dict(enumerate(rows_of(self.context.known.get(slot.name)), 1))
        quoted = [(claim, span) for claim in claims if (span := self._place(claim.quote))]
        for claim, span in quoted:
            if claim.operation == "UPDATE" and claim.number in rows:
                rows[claim.number] = rows[claim.number] | self._cells(slot, claim, span)
                yield SetValue(field=slot.name, value=[*rows.values()], evidence=_WEAK, span=span)
        for claim, span in quoted:
            if claim.operation == "REMOVE" and (record := rows.pop(claim.number, None)):
                yield RemoveRecord(field=slot.name, record=record, evidence=_WEAK, span=span)
            elif claim.operation == "ADD" and (record := self._cells(slot, claim, span)):
                yield AddRecord(field=slot.name, record=record, evidence=_WEAK, span=span)

    def _cells(self, slot: Slot, claim: _Record, quote: Span) -> Facts:
        columns, record = {column.name: column for column in slot.fields}, {}
        for cell in claim.cells:
            column = _named(columns, cell.column)
            # A cell has no quote of its own, so its free text must itself be in the message.
            words = self._place(cell.value) if column and column.sense in _TYPED else quote
            if not (column and words):
                continue
            value = self._value(column, cell.value.strip(), words)
            value = self._amount(column, value, words) if column.sense is SlotType.AMOUNT else value
            if value is not None:
                record[column.name] = value
        return record

    def _parties(self, claims: tuple[_Person, ...]) -> Iterator[Change]:
        """Those who are named now take the place of any who were only counted."""
        people = {person.full_name: person for person in self.context.people if person.full_name}
        before = dict(people)
        is_listed = any(slot.sense is SlotType.PEOPLE for slot in self.slots.values())
        roles = {Role.PAYER} if is_listed and self.context.objective else set(Role)
        for claim in claims:
            span = self._place(claim.full_name)
            if span is None or claim.role not in roles:
                continue
            name, born = self.text[slice(*span)], None
            if quote := self._place(claim.birth_quote):
                born = self._value(Slot("born", SlotType.BIRTH_DATE), claim.date_of_birth, quote)
            known = people.get(name) or nlu.Person(role=Role(claim.role), full_name=name)
            if name != self.context.known.get("full_name") and not known.date_of_birth:
                people[name] = known.but(date_of_birth=born if isinstance(born, date) else None)
        if people != before:
            rows: list[Fact] = [person.model_dump(exclude_none=True) for person in people.values()]
            yield SetValue(field=PARTIES, value=rows, evidence=_WEAK)

    def _place(self, quote: str) -> Span | None:
        """Where the customer typed these words, if they did."""
        quote = self.redactor.restore(quote).strip()
        if not any(map(str.isalnum, quote)):
            return None
        # The model saw the text in its compatibility form, which is mostly character for character.
        forms = ((c, unicodedata.normalize("NFKC", c)) for c in self.text)
        plain = "".join(form if len(form) == 1 else c for c, form in forms)
        whole_words = rf"(?<![a-z\d])(?<!\d[,.]){re.escape(quote)}(?![a-z\d]|[,.]\d)"
        found = re.search(whole_words, plain, re.IGNORECASE)
        return Span(*found.span()) if found else None


def _named(things: Mapping[str, T], name: str) -> T | None:
    wanted = name.strip().casefold()
    return next((thing for key, thing in things.items() if key.casefold() == wanted), None)
