"""Translates between proto messages and records, field by field of the same name.

Enums lose their prefix (`STAGE_IDENTITY` is "IDENTITY"), a `Timestamp` is a datetime, a `Value` is
a fact and a `Text` is a dict by locale. An empty string and an unspecified enum are "not set".
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import fields as fields_of
from dataclasses import is_dataclass
from datetime import UTC, datetime, timedelta
from functools import cache, partial
from typing import Any, NamedTuple, TypeVar

from google.protobuf.descriptor import FieldDescriptor
from google.protobuf.json_format import MessageToDict
from google.protobuf.message import Message
from pydantic import BaseModel, ValidationError

from servicekit.errors import Violation, invalid, invalid_fields
from servicekit.types.facts import Fact, tag, untag

M = TypeVar("M", bound=Message)
R = TypeVar("R", bound=BaseModel)

_VALUE = "coverline.common.v1.Value"
_TEXT = "coverline.common.v1.Text"
_TIMESTAMP = "google.protobuf.Timestamp"
_STRUCT = "google.protobuf.Struct"
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)

_Convert = Callable[[Any], Any]


def encode(kind: type[M], record: BaseModel | None = None, /, **fields: Any) -> M:
    """Builds a message from a record and keywords. Record fields that it lacks are skipped."""
    shared = {} if record is None else _shared(kind.DESCRIPTOR, record)
    return kind(**_pack(kind.DESCRIPTOR, shared | fields))


def decode(kind: type[R], message: Message, /, **instead: Any) -> R:
    """Reads a record from a message, and refuses one that does not fit, naming the fields."""
    try:
        return kind.model_validate(to_dict(message) | instead)
    except ValidationError as error:
        raise invalid_fields(
            Violation(".".join(map(str, found["loc"])), found["msg"].removeprefix("Value error, "))
            for found in error.errors()
        ) from None


def to_dict(message: Message) -> dict[str, Any]:
    """A message as Python values, less the fields that are not set."""
    zeros, containers, readers = _read_plan(message.DESCRIPTOR)
    values = zeros.copy()
    for name, empty in containers:
        values[name] = empty()
    for field, raw in message.ListFields():
        name, read = readers[field]
        if (value := read(raw) if read else raw) != "":
            values[name] = value
    return values


def enum_name(message: Message, field: str) -> str:
    """An enum field's value, less its prefix. Empty if it is unspecified."""
    enum = message.DESCRIPTOR.fields_by_name[field].enum_type
    return _enum_names(enum).get(getattr(message, field), "")


def facts(values: Mapping[str, Any]) -> dict[str, Fact]:
    """A `map<string, Value>` as facts."""
    return {name: _fact(values[name]) for name in sorted(values)}


class _ReadPlan(NamedTuple):
    """How to read one type of message, cached since descriptor look-ups are slow."""

    zeros: dict[str, Any]  # Of the numbers, booleans and bytes that are never "not set".
    containers: list[tuple[str, type]]
    readers: dict[FieldDescriptor, tuple[str, _Convert | None]]


@cache
def _read_plan(descriptor: Any) -> _ReadPlan:
    plan = _ReadPlan({}, [], {})
    for field in descriptor.fields:
        name, entry = field.name, _map_value(field)
        read = _reader(entry or field, name)
        if entry:
            plan.containers.append((name, dict))
            read = partial(_each_by_key, read)
        elif field.is_repeated:
            plan.containers.append((name, list))
            read = partial(_each, read)
        elif not (field.has_presence or field.enum_type or field.default_value == ""):
            plan.zeros[name] = field.default_value
        plan.readers[field] = name, read
    return plan


def _reader(field: Any, name: str) -> _Convert | None:
    if field.enum_type:
        names = _enum_names(field.enum_type)
        return lambda number: names.get(number, "")
    if not field.message_type:
        return None
    special: dict[str, _Convert] = {
        _TEXT: lambda text: dict(sorted(text.by_locale.items())),
        _STRUCT: MessageToDict,
        _VALUE: partial(_checked, _fact, name),
        _TIMESTAMP: partial(_checked, _moment, name),
    }
    return special.get(field.message_type.full_name, to_dict)


def _checked(read: _Convert, name: str, raw: Any) -> Any:
    try:
        return read(raw)
    except (ValueError, OverflowError):
        raise invalid(name, "Holds a malformed value.") from None


def _moment(stamp: Any) -> datetime:
    if not 0 <= stamp.nanos < 10**9:
        raise ValueError("not a part of a second")
    return _EPOCH + timedelta(0, stamp.seconds, stamp.nanos // 1000)


def _fact(value: Any) -> Fact:
    match kind := value.WhichOneof("kind"):
        case None:
            raise ValueError("no kind is set")
        case "list":
            return [_fact(item) for item in value.list.values]
        case "record":
            return facts(value.record.fields)
        case "money" | "vague_date" | "address":
            return untag({kind: to_dict(getattr(value, kind))})
        case _:
            return untag({kind: getattr(value, kind)})


def _pack(descriptor: Any, values: Mapping[str, Any]) -> dict[str, Any]:
    writers, packed = _writers(descriptor), {}
    for name, value in values.items():
        write = writers[name]
        if value is not None:
            packed[name] = write(value) if write else value
    return packed


@cache
def _writers(descriptor: Any) -> dict[str, _Convert | None]:
    writers: dict[str, _Convert | None] = {}
    for field in descriptor.fields:
        if entry := _map_value(field):
            writers[field.name] = partial(_each_by_key, _writer(entry))
        elif field.is_repeated:
            writers[field.name] = partial(_each, _writer(field))
        else:
            writers[field.name] = _writer(field)
    return writers


def _writer(field: Any) -> _Convert | None:
    if field.enum_type:
        return _enum_numbers(field.enum_type).__getitem__
    if not field.message_type:
        # IDs and dates travel as strings.
        return str if field.type == FieldDescriptor.TYPE_STRING else None
    special: dict[str, _Convert] = {
        _TEXT: lambda text: {"by_locale": text},
        _STRUCT: lambda struct: struct,
        _VALUE: tag,
        _TIMESTAMP: _stamp,
    }
    write = special.get(field.message_type.full_name, partial(_pack_part, field.message_type))
    return lambda value: value if isinstance(value, Message) else write(value)


def _stamp(moment: datetime) -> dict[str, int]:
    since = moment - _EPOCH
    return {"seconds": since.days * 86_400 + since.seconds, "nanos": since.microseconds * 1000}


def _pack_part(descriptor: Any, part: Any) -> dict[str, Any]:
    if isinstance(part, BaseModel):
        part = _shared(descriptor, part)
    elif is_dataclass(part):
        part = {each.name: getattr(part, each.name) for each in fields_of(part)}
    return _pack(descriptor, part)


def _each(convert: _Convert | None, items: Iterable[Any]) -> list[Any]:
    return list(map(convert, items) if convert else items)


def _each_by_key(convert: _Convert | None, items: Mapping[Any, Any]) -> dict[Any, Any]:
    return {key: convert(items[key]) if convert else items[key] for key in sorted(items)}


def _shared(descriptor: Any, record: BaseModel) -> dict[str, Any]:
    names = _writers(descriptor)
    return {name: value for name, value in vars(record).items() if name in names}


def _map_value(field: Any) -> Any:
    is_map = field.message_type and field.message_type.GetOptions().map_entry
    return field.message_type.fields_by_name["value"] if is_map else None


@cache
def _enum_names(enum: Any) -> dict[int, str]:
    prefix = enum.values_by_number[0].name.removesuffix("UNSPECIFIED")
    return {v.number: v.name.removeprefix(prefix) for v in enum.values if v.number}


def _enum_numbers(enum: Any) -> dict[str, int]:
    return {name: number for number, name in _enum_names(enum).items()}
