"""Facts as plain JSON, where a value's shape says what kind it is."""

import re
from datetime import date
from decimal import Decimal
from typing import Annotated, Any

from pydantic import AfterValidator, Field
from pydantic_core import PydanticCustomError
from typing_extensions import TypeAliasType

from servicekit.types.facts import Fact, VagueDate
from servicekit.types.money import Money

_DAY = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")
_DESCRIPTION = (
    "A boolean, a number, text, a date as YYYY-MM-DD, a vague date as `{earliest, latest}`, money "
    "as `{amount_minor, currency}`, or a list or a record of facts."
)


def _fact(value: object) -> Fact:
    match value:
        case str() if _DAY.fullmatch(value):
            return _day(value)
        case bool() | int() | str():
            return value
        case float():
            return int(value) if value.is_integer() else Decimal(str(value))
        case list():
            return [_fact(item) for item in value]
        case dict() if "amount_minor" in value:
            return _money({name: _fact(item) for name, item in value.items()})
        case {"earliest": str(first), "latest": str(last), **rest} if not rest:
            return VagueDate(_day(first), _day(last))
        case dict():
            return {name: _fact(item) for name, item in value.items() if item is not None}
    raise PydanticCustomError("fact", "Must not be null. Leave it out instead")


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise PydanticCustomError("fact", "Must be a real date, as YYYY-MM-DD") from None


def _money(record: dict[str, Fact]) -> Money:
    match record:
        case {"amount_minor": int(amount), "currency": str(currency), **rest}:
            if not rest and not isinstance(amount, bool):
                return Money(amount, currency)
    raise PydanticCustomError("fact", "Money must be a whole amount_minor and a currency")


# With no type to go by, pydantic writes each kind of fact in just this form.
PlainFact = TypeAliasType("PlainFact", Annotated[Any, Field(description=_DESCRIPTION)])
GivenFact = Annotated[PlainFact, AfterValidator(_fact)]
