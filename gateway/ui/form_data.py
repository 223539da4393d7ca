"""Reads a posted form. Strings go on as they were typed, for the orchestrator to parse.

A prompt's controls are named as the API names them in an error: `fields.email`, or
`fields.parties.0.full_name`. So a post can be read without knowing the prompt that it answers,
which may have passed.
"""

import re
from collections import defaultdict
from collections.abc import Mapping
from typing import Annotated, Any
from urllib.parse import parse_qsl

from fastapi import Depends, Request
from pydantic import ValidationError

from coverline.orchestrator.v1.orchestrator_pb2 import SubmitInputRequest
from gateway.problems import validation_error
from gateway.schemas.models import Decoded, request_of

MOST_ROWS = 100
# The checkbox `incidents_none` says that the list `incidents` is empty.
NONE_SUFFIX = "_none"

_Input = request_of(
    SubmitInputRequest.DESCRIPTOR,
    ("prompt_id", "text", "fields", "action", "locale"),
    required=("prompt_id", "answer"),
)
_CONTROL = re.compile(r"fields\.(?P<name>\w+)(?:\.(?P<row>\d{1,2})\.(?P<column>\w+))?")


async def _posted(request: Request) -> Mapping[str, str]:
    """The last of two values wins, so a ticked box overrides its hidden "false"."""
    body = await request.body()
    return dict(parse_qsl(body.decode(errors="replace"), keep_blank_values=True))


Posted = Annotated[Mapping[str, str], Depends(_posted)]


def edits_rows(posted: Mapping[str, str]) -> bool:
    """Whether it only asks for the form again, with a row added or removed."""
    return "add_row" in posted or "remove_row" in posted


def input_of(posted: Mapping[str, str]) -> Decoded:
    answer: dict[str, Any] = {key: posted[key] for key in posted.keys() & _Input.model_fields}
    if "text" in answer:
        answer["text"] = answer["text"].replace("\r\n", "\n").strip()
    try:
        return _Input.model_validate(answer | {"fields": _fields(posted) or None})
    except ValidationError as error:
        raise validation_error(error) from None


def rows_of(posted: Mapping[str, str]) -> dict[str, list[Mapping[str, str]]]:
    """Each list's posted rows. Blank ones are kept, so an error's row number matches the page."""
    tables: dict[str, dict[int, dict[str, str]]] = defaultdict(lambda: defaultdict(dict))
    for key, value in posted.items():
        if (control := _CONTROL.fullmatch(key)) and control["row"]:
            tables[control["name"]][int(control["row"])][control["column"]] = value
    return {name: [rows[index] for index in range(max(rows) + 1)] for name, rows in tables.items()}


def _fields(posted: Mapping[str, str]) -> dict[str, object]:
    controls = filter(None, map(_CONTROL.fullmatch, posted))
    values = {each["name"]: posted[each.string] for each in controls if not each["row"]}
    # A list that is said to be empty is hidden, and what cannot be seen is not sent.
    shown = rows_of(posted).items()
    return values | {name: rows for name, rows in shown if values.get(name + NONE_SUFFIX) != "true"}
