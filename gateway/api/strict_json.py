"""Refuses what FastAPI would ignore, and JSON that a proto message could not carry unchanged."""

import json
import re
from collections.abc import Callable, Coroutine
from functools import cached_property
from typing import Any

from fastapi import Request, Response
from fastapi.dependencies.utils import get_flat_params
from fastapi.params import Header, Path
from fastapi.routing import APIRoute
from pydantic import BaseModel, ValidationError

from gateway.middleware.limits import takes_file
from gateway.problems import UnreadableRequest, validation_error
from servicekit.errors import Violation, invalid
from servicekit.rpc.request_limits import MAX_DEPTH, MAX_ENTRIES, TOO_DEEP, TOO_LONG

_MAX_NUMBER = 2**53 - 1  # A Struct holds numbers as doubles.
_FROM_PROVIDERS = "/api/webhooks/"  # They add parameters of their own.
_NOT_TEXT = re.compile("[\0\ud800-\udfff]")


class _NoFields(BaseModel, extra="forbid"):
    pass


class StrictJsonRoute(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def check_then_handle(request: Request) -> Response:
            if request.scope["query_string"] and not self.path.startswith(_FROM_PROVIDERS):
                self._check_query(request)
            if body := self.body_field:
                if body.field_info.is_required() or await request.body():
                    _check(await _parse(request), ())
            elif request.method != "GET" and not takes_file(self) and await request.body():
                _check_empty(await _parse(request))
            return await handle(request)

        return check_then_handle

    def _check_query(self, request: Request) -> None:
        """A misspelt filter would otherwise give every row."""
        if unknown := request.query_params.keys() - self._query_names:
            raise invalid(min(unknown), "This route takes no such parameter.")

    @cached_property
    def _query_names(self) -> set[str]:
        every = get_flat_params(self.dependant)  # A query model's fields are not marked as `Query`.
        return {each.alias for each in every if not isinstance(each.field_info, Path | Header)}


async def _parse(request: Request) -> object:
    media_type = request.headers.get("content-type", "").partition(";")[0]
    if media_type.strip().lower() != "application/json":
        wanted = Violation("Content-Type", "Must be application/json.")
        raise UnreadableRequest(415, "UNSUPPORTED_MEDIA_TYPE", wanted)
    body = await request.body()
    try:
        # As a float, an integer of any length is read in linear time.
        return json.loads(body.decode(), parse_int=float)
    except RecursionError:
        raise invalid("body", TOO_DEEP) from None
    except UnicodeDecodeError:
        fault = "Must be UTF-8."
    except json.JSONDecodeError as error:
        fault = f"Is not valid JSON, at line {error.lineno}, column {error.colno}."
    raise UnreadableRequest(400, "MALFORMED_JSON", Violation("body", fault))


def _check_empty(value: object) -> None:
    """Refuses a body on a route that takes none. FastAPI would ignore it."""
    _check(value, ())
    try:
        _NoFields.model_validate({} if value is None else value)
    except ValidationError as error:
        raise validation_error(error) from None


def _check(value: object, path: tuple[str, ...]) -> None:
    field = ".".join(path) or "body"
    if len(path) > MAX_DEPTH:
        raise invalid(field, TOO_DEEP)
    match value:
        case str() if _NOT_TEXT.search(value):
            raise invalid(field, "Must not contain a NUL character or a lone surrogate.")
        case float() if not abs(value) <= _MAX_NUMBER:  # NaN fails every comparison.
            raise invalid(field, f"Must be a finite number, no larger than {_MAX_NUMBER:,}.")
        case list() | dict() if len(value) > MAX_ENTRIES:
            raise invalid(field, TOO_LONG)
        case list():
            for index, item in enumerate(value):
                _check(item, (*path, str(index)))
        case dict():
            for key, item in value.items():
                _check(key, path)
                _check(item, (*path, key))
