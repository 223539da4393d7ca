"""A workbook's rows as text, unpacked in a process of its own."""

import io
import json
import subprocess
import sys
from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from servicekit.workbooks import unpack
from servicekit.workbooks.unpack import Fault, Limits

# A zip archive, and the older container of an .xls file or of a workbook with a password.
_SIGNATURES = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


class WorkbookError(Exception):
    def __init__(self, fault: Fault) -> None:
        super().__init__(fault.name)
        self.fault = fault


class Worksheet(NamedTuple):
    name: str
    is_hidden: bool
    rows: Iterator[tuple[int, list[str]]]  # Those that are not empty, each with its number.


def is_workbook(content: bytes) -> bool:
    return content.startswith(_SIGNATURES)


def worksheets(content: bytes, limits: Limits) -> Iterator[Worksheet]:
    """Read a sheet's rows before asking for the next sheet. Raises WorkbookError."""
    try:
        unpacked = subprocess.run(
            [sys.executable, "-m", unpack.__name__, *map(str, limits)],
            input=content,
            capture_output=True,
            timeout=limits.seconds,
            check=False,
        )
    except subprocess.TimeoutExpired:
        raise WorkbookError(Fault.TOO_LARGE) from None
    if code := unpacked.returncode:
        killed = Fault.TOO_LARGE if code < 0 else Fault.UNREADABLE
        raise WorkbookError(Fault(code) if code in set(Fault) else killed)
    rows = map(json.loads, io.BytesIO(unpacked.stdout))
    for (name, is_hidden), its_rows in groupby(rows, itemgetter(0, 1)):
        yield Worksheet(name, is_hidden, ((number, cells) for *_, number, cells in its_rows))
