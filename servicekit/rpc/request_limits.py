"""Limits on every request: nesting, list length and NUL characters."""

from collections.abc import Mapping
from typing import TypeVar

from google.protobuf.message import DecodeError, Message
from google.protobuf.struct_pb2 import ListValue, Struct, Value

from coverline.common.v1 import common_pb2
from servicekit.errors import invalid

MAX_DEPTH = 8
MAX_ENTRIES = 1_000
TOO_DEEP = f"Must not be nested more than {MAX_DEPTH} levels deep."
TOO_LONG = f"Must have at most {MAX_ENTRIES:,} entries."

# Only these can nest without end. The depth of any other message is fixed by its proto.
_VALUES = (Value, common_pb2.Value)
_WRAPPERS = (Value, Struct, ListValue)

M = TypeVar("M", bound=Message)


def parse_request(kind: type[M], sent: bytes, *, is_trusted: bool) -> M:
    """Parses and checks a request. A trusted caller (another service) may send longer lists."""
    try:
        request = kind.FromString(sent)
    except DecodeError:
        why = f"Is not a well-formed {kind.DESCRIPTOR.name}, or is nested too deeply."
        raise invalid("request", why) from None
    # A zero byte is usually a number. In the text form, which C writes, a string's NUL is \000.
    if not is_trusted or (b"\0" in sent and "\\000" in str(request)):
        _check(request, "", 0, is_trusted)
    return request


def _check(value: object, path: str, depth: int, is_trusted: bool) -> None:
    if isinstance(value, str):
        if "\0" in value:  # PostgreSQL cannot store one.
            raise invalid(path, "Must not contain a NUL character.")
    elif isinstance(value, Message):
        depth += isinstance(value, _VALUES)
        if depth >= MAX_DEPTH and not is_trusted:
            raise invalid(path, TOO_DEEP)
        is_named = not isinstance(value, _WRAPPERS)
        for field, inner in value.ListFields():
            name = f"{path}.{field.name}".lstrip(".") if is_named else path
            _check(inner, name, depth, is_trusted)
    elif isinstance(value, Mapping) or hasattr(value, "extend"):  # A map, or a repeated field.
        if len(value) > MAX_ENTRIES and not is_trusted:  # type: ignore[arg-type]
            raise invalid(path, TOO_LONG)
        for entry in value:  # type: ignore[attr-defined]
            _check(entry, path, depth, is_trusted)
            if isinstance(value, Mapping):
                _check(value[entry], f"{path}.{entry}", depth, is_trusted)
