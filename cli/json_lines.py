"""Reads a JSON Lines file into records, and names the line of the first fault."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from pydantic import ValidationError

from cli.failure import Failure

T = TypeVar("T")


def read_lines(file: Path, parse: Callable[[str], T], noun: str) -> dict[int, T]:
    """The records by line number. `noun` is what they are, in the plural."""
    content = file.read_bytes()
    try:
        text = content.decode(json.detect_encoding(content))
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise Failure(f"{file}, line {line}: not UTF-8. Save the file as UTF-8.") from None
    records = {}
    for number, line_text in enumerate(text.split("\n"), 1):
        try:
            if line_text.strip():
                records[number] = parse(line_text)
        except ValidationError as error:
            raise Failure(f"{file}, line {number}: {_first_fault(error)}") from None
    if not records:
        raise Failure(f"{file} has no {noun}.")
    return records


def _first_fault(error: ValidationError) -> str:
    fault = error.errors()[0]
    cause = fault["msg"].replace("line 1 column", "column").removeprefix("Value error, ")
    if fault["type"] == "json_invalid":
        cause += ". Each line must hold one whole JSON object."
    return ": ".join(filter(None, [".".join(map(str, fault["loc"])), cause]))
