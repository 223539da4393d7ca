"""Typed values that travel between services without any of them knowing what they describe."""

from dataclasses import asdict, dataclass
from datetime import date
from decimal import Decimal
from typing import Annotated, Any

from pydantic import GetPydanticSchema
from pydantic_core import core_schema
from typing_extensions import TypeAliasType

from servicekit.types.addresses import PARTS, Address
from servicekit.types.money import Money


@dataclass(frozen=True, slots=True)
class VagueDate:
    """One day that is only known to lie in a stretch ("last week"), both ends included."""

    earliest: date
    latest: date


Fact = TypeAliasType(
    "Fact",
    "bool | int | Decimal | str | date | VagueDate | Money | Address"
    " | list[Fact] | dict[str, Fact]",
)


def is_within(new: Fact, old: Fact) -> bool:
    """Whether a fact says the same, or only gives a vague date more exactly."""
    match new, old:
        case date() as day, VagueDate(earliest, latest):
            return earliest <= day <= latest
        case VagueDate(first, last), VagueDate(earliest, latest):
            return earliest <= first and last <= latest
        case dict(ours), dict(theirs) if ours.keys() == theirs.keys():
            return all(is_within(ours[name], theirs[name]) for name in ours)
        case list(items), list(others) if len(items) == len(others):
            return all(map(is_within, items, others))
    return new == old


def tag(fact: Fact) -> dict[str, Any]:
    """A fact in the shape of `common.v1.Value`, which is also how it is stored as JSON."""
    match fact:
        case bool():
            return {"boolean": fact}
        case int():
            return {"integer": fact}
        case Decimal():
            return {"decimal": str(fact)}
        case str():
            return {"text": fact}
        case date():
            return {"date": fact.isoformat()}
        case VagueDate(earliest, latest):
            return {"vague_date": {"earliest": earliest.isoformat(), "latest": latest.isoformat()}}
        case Money(amount_minor, currency):
            return {"money": {"amount_minor": amount_minor, "currency": currency}}
        case Address():
            return {"address": asdict(fact)}
        case list():
            return {"list": {"values": [tag(item) for item in fact]}}
        case dict():
            return {"record": {"fields": {name: tag(item) for name, item in fact.items()}}}


def untag(tagged: dict[str, Any]) -> Fact:
    """The inverse of `tag`. Raises ValueError for anything else."""
    # As a pair, since a pattern for a mapping is slow to try.
    match next(iter(tagged.items()), None) if isinstance(tagged, dict) else None:
        case ("boolean", bool(value)) | ("integer", int(value)) | ("text", str(value)):
            return value
        case "decimal", str(digits) if digits.lstrip("-")[:1].isdigit():
            try:
                return Decimal(digits)
            except ArithmeticError:
                raise ValueError("not a decimal number") from None
        case "date", str(day):
            return date.fromisoformat(day)
        case "vague_date", {"earliest": str(first), "latest": str(last)} if first <= last:
            return VagueDate(date.fromisoformat(first), date.fromisoformat(last))
        case "money", {"amount_minor": int(amount_minor), "currency": str(currency)}:
            return Money(amount_minor, currency)
        case "address", dict(parts):
            return Address(*(str(parts.get(name, "")) for name in PARTS))
        case "list", {"values": list(items)}:
            return [untag(item) for item in items]
        case "record", {"fields": dict(items)}:
            return {name: untag(item) for name, item in items.items()}
    raise ValueError("not a typed value")


_SCHEMA = core_schema.json_or_python_schema(
    json_schema=core_schema.no_info_plain_validator_function(untag),
    python_schema=core_schema.any_schema(),
    serialization=core_schema.plain_serializer_function_ser_schema(tag, when_used="json"),
)

# A fact as a field of a record: itself in Python, tagged in JSON.
StoredFact = Annotated[Fact, GetPydanticSchema(lambda _type, _handler: _SCHEMA)]
Facts = dict[str, StoredFact]
