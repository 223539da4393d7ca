"""Proto messages as pydantic models, which check requests, write answers and describe both.

They hold what `servicekit.rpc.convert` encodes from and decodes to. In an answer every key is
sent, as null if it is not set. In a request any key can be left out, and an unknown one is refused.
"""

import base64
from collections.abc import Collection, Iterable
from datetime import UTC, datetime
from enum import StrEnum
from functools import cache
from typing import Annotated, Any, Self

from google.protobuf.descriptor import FieldDescriptor
from google.protobuf.message import Message
from pydantic import (
    AfterValidator,
    AwareDatetime,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainSerializer,
    create_model,
    model_validator,
)
from pydantic_core import PydanticCustomError

from gateway.schemas.plain_facts import GivenFact, PlainFact
from gateway.schemas.proto_comments import comment
from servicekit.rpc.convert import to_dict
from servicekit.types.money import Money
from servicekit.types.record import Record

_LOWER_CASE = {"coverline.orchestrator.v1.Role", "coverline.common.v1.FieldType"}
# Strings for display, which are empty where another string would be null.
_NEVER_NULL = {"text", "label", "value", "display_name"}
_NULL_WHEN_EMPTY = {"coverline.orchestrator.v1.Prompt.proposed"}

# An instance of a model from `answer_of`. It has its message's fields, which mypy cannot see.
Decoded = Any


class _Answer(Record):
    # Answers are many and large, so each is built when it is first used.
    model_config = ConfigDict(defer_build=True, json_schema_serialization_defaults_required=True)


class Resource(_Answer):
    """An answer that has no proto. Its docstrings become the API's manual."""

    model_config = ConfigDict(use_attribute_docstrings=True)


def _from_base64(text: str) -> bytes:
    try:
        return base64.b64decode("".join(text.split()), validate=True)
    except ValueError:
        raise PydanticCustomError("base64", "Must be in base64") from None


def _in_utc(moment: datetime) -> datetime:
    try:
        return moment.astimezone(UTC)
    except OverflowError:
        raise PydanticCustomError("moment", "Must be in the years 1 to 9999") from None


def _to_base64(content: bytes) -> str:
    return base64.b64encode(content).decode()


_BASE64 = Field(json_schema_extra={"contentEncoding": "base64"})
_SHARED: dict[int | str, Any] = {
    FieldDescriptor.TYPE_BOOL: bool,
    FieldDescriptor.TYPE_STRING: str,
    FieldDescriptor.TYPE_DOUBLE: float,
    "coverline.common.v1.Text": dict[str, str],
    "google.protobuf.Struct": dict[str, Any],
}
_REQUEST_TYPES = _SHARED | {
    "google.protobuf.Timestamp": Annotated[AwareDatetime, AfterValidator(_in_utc)],
    FieldDescriptor.TYPE_INT32: Annotated[int, Field(ge=-(2**31), lt=2**31)],
    FieldDescriptor.TYPE_INT64: Annotated[int, Field(gt=-(2**53), lt=2**53)],
    FieldDescriptor.TYPE_BYTES: Annotated[str, AfterValidator(_from_base64), _BASE64],
    "coverline.common.v1.Value": GivenFact,
}
_ANSWER_TYPES = _SHARED | {
    "google.protobuf.Timestamp": datetime,
    FieldDescriptor.TYPE_INT32: int,
    FieldDescriptor.TYPE_INT64: int,
    FieldDescriptor.TYPE_BYTES: Annotated[bytes, PlainSerializer(_to_base64), _BASE64],
    "coverline.common.v1.Value": PlainFact,
}


@cache
def answer_of(message: Any) -> type[BaseModel]:
    fields: dict[str, Any] = {}
    for field in message.fields:
        kind, about = _kind(field, is_request=False), comment(message, field.name)
        if field.type == FieldDescriptor.TYPE_STRING and field.name in _NEVER_NULL:
            fields[field.name] = kind, Field("", description=about)
        elif field.full_name in _NULL_WHEN_EMPTY:
            or_null = AfterValidator(lambda held: held or None)
            fields[field.name] = Annotated[kind | None, or_null], Field(description=about)
        elif _can_be_unset(field):
            fields[field.name] = kind | None, Field(None, description=about)
        else:
            fields[field.name] = kind, Field(description=about)
    return create_model(_name(message), __base__=_Answer, __doc__=comment(message), **fields)


def decoded(message: Message) -> Decoded:
    """A message as the API answers with it, which is also how the pages see it."""
    return answer_of(message.DESCRIPTOR)(**to_dict(message))


def money_of(money: Decoded) -> Money:
    return Money(money.amount_minor, money.currency)


def request_of(
    message: Any, names: Iterable[str], required: Collection[str] = (), *, is_query: bool = False
) -> type[BaseModel]:
    """A request model with only the named fields. `required` can name fields or oneofs."""
    fields: dict[str, Any] = {}
    for name in names:
        kind, about = _kind(message.fields_by_name[name], is_request=True), comment(message, name)
        if name in required:
            fields[name] = kind, Field(description=about)
        else:
            fields[name] = kind | None, Field(None, description=about)
    return create_model(
        _name(message) + ("" if message.name.endswith("Request") else "Input"),
        __config__=ConfigDict(extra="ignore" if is_query else "forbid", hide_input_in_errors=True),
        __doc__=comment(message),
        __validators__={
            f"_{oneof.name}": _one_of([each.name for each in oneof.fields], oneof.name in required)
            for oneof in message.oneofs
            if len(oneof.fields) > 1  # An `optional` field is a oneof by itself.
        },
        **fields,
    )


@cache
def _part_of_request(message: Any) -> type[BaseModel]:
    return request_of(message, message.fields_by_name)


def _one_of(names: list[str], is_required: bool) -> Any:
    def check(request: BaseModel) -> BaseModel:
        given = sum(getattr(request, name) is not None for name in names)
        if given > 1 or (is_required and not given):
            count = "exactly" if is_required else "at most"
            values = {"count": count, "names": ", ".join(names)}
            raise PydanticCustomError("one_of", "Send {count} one of {names}", values)
        return request

    return model_validator(mode="after")(check)


def _kind(field: Any, *, is_request: bool) -> Any:
    inner = field.message_type
    if inner and inner.GetOptions().map_entry:
        value = _kind(inner.fields_by_name["value"], is_request=is_request)
        return dict[str, value]  # type: ignore[valid-type]
    known = _REQUEST_TYPES if is_request else _ANSWER_TYPES
    if field.enum_type:
        kind = _enum(field.enum_type)
    elif not inner or inner.full_name in known:
        kind = known[inner.full_name if inner else field.type]
    elif inner is field.containing_type:
        kind = Self
    else:
        kind = _part_of_request(inner) if is_request else answer_of(inner)
    return list[kind] if field.is_repeated else kind  # type: ignore[valid-type]


def _can_be_unset(field: Any) -> bool:
    """A zero and a false are values, but an empty string and an unspecified enum are not."""
    is_blankable = field.type in {FieldDescriptor.TYPE_STRING, FieldDescriptor.TYPE_ENUM}
    return not field.is_repeated and (field.has_presence or is_blankable)


@cache
def _enum(enum: Any) -> Any:
    spell = str.lower if enum.full_name in _LOWER_CASE else str
    unspecified, *values = enum.values
    prefix = unspecified.name.removesuffix("UNSPECIFIED")
    notes = {spell(each.name.removeprefix(prefix)): comment(enum, each.name) for each in values}
    kind: Any = StrEnum(_name(enum), {name: name for name in notes})  # type: ignore[misc]
    lines = [f"- `{name}`: {note}" for name, note in notes.items() if note]
    kind.__doc__ = "\n".join([comment(enum) or "", "", *lines]).strip()
    return kind if spell is str else Annotated[kind, BeforeValidator(spell)]


def _name(descriptor: Any) -> str:
    """A model's name, prefixed with its service unless it is the orchestrator's or a common one."""
    service = descriptor.full_name.split(".")[1]
    prefix = "" if service in {"common", "orchestrator"} else service.title()
    return f"{prefix}{descriptor.name}"
