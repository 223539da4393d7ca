"""Translates between proto messages and records, field by field of the same name.

Enums lose their prefix (`STAGE_IDENTITY` is "IDENTITY"), a `Timestamp` is a datetime, a `Value` is
a fact and a `Text` is a dict by locale. An empty string and an unspecified enum are "not set".
"""

from collections.abc import Mapping
from dataclasses import fields as fields_of
from dataclasses import is_dataclass
from datetime import UTC
from functools import cache
from typing import Any, TypeVar

from google.protobuf.descriptor import FieldDescriptor
from google.protobuf.json_format import MessageToDict
from google.protobuf.message import Message
from pydantic import BaseModel, ValidationError

from servicekit.errors import Violation, invalid, invalid_fields
from servicekit.facts import Fact, tag, untag

M = TypeVar("M", bound=Message)
R = TypeVar("R", bound=BaseModel)

_VALUE = "coverline.common.v1.Value"
_TEXT = "coverline.common.v1.Text"
_TIMESTAMP = "google.protobuf.Timestamp"
_STRUCT = "google.protobuf.Struct"


def encode(kind: type[M], record: BaseModel | None = None, /, **fields: Any) -> M:
    """Builds a message from a record's fields that it has, and from keywords, which it must."""
    shared = {} if record is None else _shared(kind.DESCRIPTOR, record)
    return kind(**_pack(kind.DESCRIPTOR, shared | fields))


def decode(kind: type[R], message: Message, /, **instead: Any) -> R:
    """Reads a record from a message, and refuses one that does not fit, naming the fields."""
    try:
        return kind.model_validate(plain(message) | instead)
    except ValidationError as error:
        raise invalid_fields(
            Violation(".".join(map(str, found["loc"])), found["msg"].removeprefix("Value error, "))
            for found in error.errors()
        ) from None


def plain(message: Message) -> dict[str, Any]:
    """A message as Python values, less the fields that are not set."""
    values: dict[str, Any] = {}
    for field in message.DESCRIPTOR.fields:
        if field.has_presence and not message.HasField(field.name):
            continue
        raw = getattr(message, field.name)
        if entry := _map_value(field):
            values[field.name] = {key: _unpack(entry, raw[key], field.name) for key in sorted(raw)}
        elif field.is_repeated:
            values[field.name] = [_unpack(field, item, field.name) for item in raw]
        elif (value := _unpack(field, raw, field.name)) != "":
            values[field.name] = value
    return values


def enum_name(message: Message, field: str) -> str:
    """An enum field's value, less its prefix. Empty if it is unspecified."""
    enum = message.DESCRIPTOR.fields_by_name[field].enum_type
    return _enum_names(enum).get(getattr(message, field), "")


def facts(values: Mapping[str, Any]) -> dict[str, Fact]:
    """A `map<string, Value>` as facts."""
    return {name: _fact(values[name]) for name in sorted(values)}


def _unpack(field: Any, raw: Any, name: str) -> Any:
    if field.enum_type:
        return _enum_names(field.enum_type).get(raw, "")
    if not field.message_type:
        return raw
    kind = field.message_type.full_name
    if kind == _TEXT:
        return dict(sorted(raw.by_locale.items()))
    if kind == _STRUCT:
        return MessageToDict(raw)
    try:
        if kind == _VALUE:
            return _fact(raw)
        if kind == _TIMESTAMP:
            return raw.ToDatetime(UTC)
    except ValueError:
        raise invalid(name, "Holds a malformed value.") from None
    return plain(raw)


def _fact(value: Any) -> Fact:
    match kind := value.WhichOneof("kind"):
        case None:
            raise ValueError("no kind is set")
        case "list":
            return [_fact(item) for item in value.list.values]
        case "record":
            return facts(value.record.fields)
        case "money" | "vague_date":
            return untag({kind: plain(getattr(value, kind))})
        case _:
            return untag({kind: getattr(value, kind)})


def _pack(descriptor: Any, values: Mapping[str, Any]) -> dict[str, Any]:
    packed: dict[str, Any] = {}
    for name, value in values.items():
        field = descriptor.fields_by_name[name]
        if value is None:
            continue
        if entry := _map_value(field):
            packed[name] = {key: _pack_one(entry, item) for key, item in value.items()}
        elif field.is_repeated:
            packed[name] = [_pack_one(field, item) for item in value]
        else:
            packed[name] = _pack_one(field, value)
    return packed


def _pack_one(field: Any, value: Any) -> Any:
    if field.enum_type:
        return _enum_numbers(field.enum_type)[value]
    if not field.message_type:
        # IDs and dates travel as strings.
        return str(value) if field.type == FieldDescriptor.TYPE_STRING else value
    kind = field.message_type.full_name
    if isinstance(value, Message) or kind in {_TIMESTAMP, _STRUCT}:
        return value
    if kind == _VALUE:
        return tag(value)
    if kind == _TEXT:
        return {"by_locale": value}
    if isinstance(value, BaseModel):
        value = _shared(field.message_type, value)
    elif is_dataclass(value):
        value = {each.name: getattr(value, each.name) for each in fields_of(value)}
    return _pack(field.message_type, value)


def _shared(descriptor: Any, record: BaseModel) -> dict[str, Any]:
    return {
        name: value for name, value in vars(record).items() if name in descriptor.fields_by_name
    }


@cache
def _map_value(field: Any) -> Any:
    is_map = field.message_type and field.message_type.GetOptions().map_entry
    return field.message_type.fields_by_name["value"] if is_map else None


@cache
def _enum_names(enum: Any) -> dict[int, str]:
    prefix = enum.values_by_number[0].name.removesuffix("UNSPECIFIED")
    return {v.number: v.name.removeprefix(prefix) for v in enum.values if v.number}


@cache
def _enum_numbers(enum: Any) -> dict[str, int]:
    return {name: number for number, name in _enum_names(enum).items()}
