"""Facts as plain JSON, where a value's shape says what kind it is."""

import re
from datetime import date
from decimal import Decimal
from typing import Annotated, Any

from pydantic import AfterValidator, Field
from pydantic_core import PydanticCustomError
from typing_extensions import TypeAliasType

from servicekit.types.addresses import PARTS, address_of
from servicekit.types.facts import Fact, VagueDate
from servicekit.types.money import Money

_DAY = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")
_DESCRIPTION = (
    "A boolean, a number, text, a date as YYYY-MM-DD, a vague date as `{earliest, latest}`, money "
    "as `{amount_minor, currency}`, an address as `{street, city, state, postal_code}`, or a list "
    "or a record of facts."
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
            return [_item(item) for item in value]
        case dict() if "amount_minor" in value:
            return _money({name: _fact(item) for name, item in value.items()})
        case {"earliest": str(first), "latest": str(last), **rest} if not rest:
            return VagueDate(_day(first), _day(last))
        case dict() if value and value.keys() <= set(PARTS):
            return _address(value)
        case dict():
            return _record(value)
    raise PydanticCustomError("fact", "Must not be null. Leave it out instead")


def _item(value: object) -> Fact:
    """In a list, `{"state": ...}` is a record that has such a column, and not an address."""
    if isinstance(value, dict) and value.keys() <= set(PARTS):
        return _record(value)
    return _fact(value)


def _record(value: dict[str, object]) -> dict[str, Fact]:
    return {name: _fact(item) for name, item in value.items() if item is not None}


def _address(parts: dict[str, object]) -> Fact:
    texts = {name: part for name, part in parts.items() if isinstance(part, str)}
    if any(part is not None and name not in texts for name, part in parts.items()):
        raise PydanticCustomError("fact", "Each part of an address must be text, as 02134 is")
    return address_of(**texts)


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
