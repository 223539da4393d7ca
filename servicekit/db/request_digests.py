"""A request's digest, which tells a repeat from another write that reuses its request ID."""

import hmac
import json
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any, ClassVar
from uuid import UUID

from pydantic import BaseModel

from servicekit.crypto.sealing import Hasher
from servicekit.types.record import Record

# The names of a request's fields, by the name of the field that holds them. Its own are under "".
_FieldNames = Mapping[str, list[str]]


class WriteRequest(Record):
    """A write that is safe to repeat under the same request ID."""

    # Part of every digest that is stored. The class can be renamed, and this cannot.
    stored_name: ClassVar[str]
    request_id: UUID


def digest_of(hasher: Hasher, request: WriteRequest) -> bytes:
    """Fields that have their defaults are left out, so adding one changes no digest."""
    given = request.model_dump_json(exclude_defaults=True)
    return hasher.digest("request-fields", request.stored_name, given)


def is_digest_of(hasher: Hasher, request: WriteRequest, stored: bytes) -> bool:
    if hmac.compare_digest(stored, digest_of(hasher, request)):
        return True
    # Release 0.1.0 wrote out every field that it had, under another key.
    if names := fields_in_0_1_0().get(request.stored_name):
        whole = request.model_dump_json(include=_only(names, request))
        return hmac.compare_digest(stored, hasher.digest("request", request.stored_name, whole))
    return False


@cache
def fields_in_0_1_0() -> Mapping[str, _FieldNames]:
    """The fields that each request had in 0.1.0, by its stored name."""
    listed = files("servicekit.db").joinpath("request_fields_0_1_0.json").read_bytes()
    return dict(json.loads(listed))


def _only(names: _FieldNames, value: object, holder: str = "") -> Any:
    """Pydantic's `include` for those fields of `value`, at any depth."""
    match value:
        case BaseModel():
            held = (name for name in vars(value) if name in names.get(holder, ()))
            return {name: _only(names, getattr(value, name), name) for name in held}
        case tuple() | list() if holder in names:
            return {index: _only(names, item, holder) for index, item in enumerate(value)}
        case dict() if holder in names:
            return {key: _only(names, item, holder) for key, item in value.items()}
    return True
