"""Puts a labelled sentence to the reader, as the answer to the question that its kind names."""

from dataclasses import replace
from datetime import UTC, date, datetime
from decimal import Decimal, InvalidOperation
from enum import StrEnum, auto
from typing import Literal

from pydantic import BaseModel, Field, JsonValue

from orchestrator.nlu.model import (
    MAX_TEXT_LENGTH,
    Agreement,
    Intent,
    Objective,
    Parse,
    ParseContext,
    Slot,
    SlotType,
    Trouble,
)
from orchestrator.nlu.parser import is_about_insurance, parse
from servicekit.types.markets import MARKETS
from servicekit.types.money import Money


class Kind(StrEnum):
    DATE = auto()
    DATE_RANGE = auto()
    MONEY = auto()
    AGE = auto()
    COUNT = auto()
    DESTINATION = auto()
    YES_NO = auto()
    OFF_TOPIC = auto()


class Verdict(StrEnum):
    RIGHT = auto()
    ASKED = auto()
    WRONG = auto()


class Case(BaseModel, frozen=True):
    id: str | int
    locale: Literal["en", "ko"]
    kind: Kind
    text: str = Field(max_length=MAX_TEXT_LENGTH)
    today: date | None = None
    expect: JsonValue = None  # An explicit null expects a question.

    @property
    def is_labelled(self) -> bool:
        return "expect" in self.model_fields_set


_ASKS = {
    Kind.DATE: (SlotType.FUTURE_DAY, SlotType.PAST_DAY, SlotType.BIRTH_DATE),
    Kind.DATE_RANGE: (SlotType.PERIOD_START, SlotType.PERIOD_END),
    Kind.MONEY: (SlotType.AMOUNT,),
    Kind.AGE: (SlotType.AGE,),
    Kind.COUNT: (SlotType.PARTY_SIZE,),
    Kind.DESTINATION: (SlotType.DESTINATIONS,),
}
_INSURABLE = tuple(
    Objective(code, tuple(Slot(sense, sense) for sense in senses), implied_by=senses[:1])
    for code, senses in {
        "TRAVEL": (
            SlotType.DESTINATIONS,
            SlotType.PERIOD_START,
            SlotType.PERIOD_END,
            SlotType.AMOUNT,
        ),
        "DEVICE": (SlotType.DEVICE_CATEGORY, SlotType.PAST_DAY, SlotType.AMOUNT),
    }.items()
)


def scene_of(case: Case) -> ParseContext:
    market = next(market for market in MARKETS.values() if market.locale == case.locale)
    senses = _ASKS.get(case.kind, ())
    today = case.today or market.day_of(datetime.now(UTC))
    scene = ParseContext(
        today, market, slots=tuple(Slot(sense, sense) for sense in senses), asked=senses
    )
    return replace(scene, objectives=_INSURABLE) if case.kind is Kind.OFF_TOPIC else scene


def answer(case: Case) -> JsonValue:
    """The value read, or None for "I would ask"."""
    if case.kind is Kind.OFF_TOPIC:
        return not is_about_insurance(case.text, scene_of(case))
    return value_of(case.kind, parse(case.text, scene_of(case)))


def value_of(kind: Kind, reading: Parse) -> JsonValue:
    values = [reading.found[sense].value for sense in _ASKS.get(kind, ()) if sense in reading.found]
    # The conversation asks about another currency, but it has read the amount.
    for doubt in reading.doubts:
        if doubt.trouble is not Trouble.OTHER_CURRENCY:
            return None
        values += doubt.candidates
    if kind is Kind.DATE and not values:
        values += [p.date_of_birth for p in reading.people or () if p.date_of_birth]
    match kind, values:
        case Kind.YES_NO, _ if reading.agreement:
            return reading.agreement is not Agreement.NO
        case Kind.YES_NO, _ if reading.intent in {Intent.STOP, Intent.DECLINE}:
            return False
        case Kind.DATE, [date() as day]:
            return day.isoformat()
        case Kind.DATE_RANGE, [date() as start, date() as end]:
            return {"start": start.isoformat(), "end": end.isoformat()}
        case Kind.MONEY, [Money() as money]:
            return {"amount": f"{money.amount.normalize():f}", "currency": money.currency}
        case Kind.AGE | Kind.COUNT, [int() as number]:
            return number
        case Kind.DESTINATION, [[str() as country]]:
            return country
    return None


def judge(case: Case, value: JsonValue) -> Verdict:
    if value == case.expect or _same_money(value, case.expect):
        return Verdict.RIGHT
    return Verdict.ASKED if value is None else Verdict.WRONG


def _same_money(value: JsonValue, expected: JsonValue) -> bool:
    if not (isinstance(value, dict) and isinstance(expected, dict) and "amount" in value):
        return False
    try:
        same = Decimal(str(value["amount"])) == Decimal(str(expected.get("amount")))
    except InvalidOperation:
        return False
    return same and expected.get("currency") in (None, value["currency"])
