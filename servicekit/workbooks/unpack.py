"""A program that reads a workbook from its input, and writes a line of JSON for each row.

It has a process to itself because calamine holds each sheet as a full rectangle: two cells far
apart can ask for gigabytes, and a failed allocation ends the process.
"""

import io
import json
import resource
import sys
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from enum import IntEnum
from typing import NamedTuple

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from servicekit.workbooks.formats import signs_shown

_PIECE = 1_000_000


class Limits(NamedTuple):
    rows: int  # That are not empty, in all sheets.
    title_rows: int  # As many more for each sheet.
    cells: int  # Counting the empty ones.
    cell_length: int  # A longer one is cut.
    unpacked_bytes: int
    xml_tags: int
    memory_bytes: int
    seconds: int


class Fault(IntEnum):
    """The program's exit codes."""

    UNREADABLE = 10
    TOO_LARGE = 11
    TOO_MANY_ROWS = 12


def _rows(content: bytes, limits: Limits) -> Iterator[tuple[str, bool, int, list[str]]]:
    """A sheet's name, whether it is hidden, a row's number and its cells. A chart has no cells."""
    archive = zipfile.ZipFile(io.BytesIO(content)) if content.startswith(b"PK") else None
    if archive and _is_too_large(archive, limits):
        sys.exit(Fault.TOO_LARGE)
    book = CalamineWorkbook.from_filelike(io.BytesIO(content))
    cells_left, rows_left = limits.cells, limits.rows
    for about in book.sheets_metadata:
        is_hidden = about.visible != SheetVisibleEnum.Visible
        if about.typ != SheetTypeEnum.WorkSheet:
            yield about.name, is_hidden, 0, []
            continue
        sheet = book.get_sheet_by_name(about.name)
        if sheet.end is None:
            continue
        cells_left -= (sheet.end[0] + 1) * (sheet.end[1] + 1)
        if cells_left < 0:
            sys.exit(Fault.TOO_LARGE)
        rows_left += limits.title_rows
        rows_left -= sum(row.count("") < len(row) for row in sheet.iter_rows())
        if rows_left < 0:
            sys.exit(Fault.TOO_MANY_ROWS)
        shown = signs_shown(archive, about.name) if archive else {}
        for number, row in enumerate(sheet.iter_rows(), 1):
            signs, first = shown.get(number, {}), sheet.end[1] + 2 - len(row)
            cells = [
                _text(cell, signs.get(n, ""))[: limits.cell_length]
                for n, cell in enumerate(row, first)
            ]
            if any(cells):
                yield about.name, is_hidden, number, cells


def _is_too_large(archive: zipfile.ZipFile, limits: Limits) -> bool:
    """Checks the unpacked size and counts tags, which is ten times as quick as parsing them."""
    if sum(part.file_size for part in archive.infolist()) > limits.unpacked_bytes:
        return True
    tags = 0
    for name in (each for each in archive.namelist() if each.endswith(".xml")):
        with archive.open(name) as part:
            while piece := part.read(_PIECE):
                tags += piece.count(b"<")
                is_one_cell = len(piece) == _PIECE and b"<" not in piece
                if is_one_cell or tags > limits.xml_tags:
                    return True
    return False


def _text(cell: object, sign: str) -> str:
    """A cell as text. Workbooks store every number as a float, a phone number too."""
    if not isinstance(cell, float | int) or isinstance(cell, bool):
        return str(cell)
    if sign == "%":
        return f"{cell * 100:.10g}%"
    # A spreadsheet keeps 15 digits, so that 1.1 × 1.1 is 1.21.
    return sign + (f"{cell:.0f}" if float(cell).is_integer() else f"{cell:.15g}")


def main() -> None:
    limits = Limits(*map(int, sys.argv[1:]))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    with suppress(ValueError):  # macOS has no such limit.
        resource.setrlimit(resource.RLIMIT_AS, (limits.memory_bytes,) * 2)
    room = limits.unpacked_bytes // 2  # One shared string can fill any number of cells.
    try:
        for row in _rows(sys.stdin.buffer.read(), limits):
            room -= sys.stdout.buffer.write(f"{json.dumps(row, ensure_ascii=False)}\n".encode())
            if room < 0:
                sys.exit(Fault.TOO_LARGE)
    except (CalamineError, zipfile.BadZipFile) as error:
        sys.exit(Fault.TOO_LARGE if "limit exceeded" in str(error) else Fault.UNREADABLE)
    except MemoryError:
        sys.exit(Fault.TOO_LARGE)


if __name__ == "__main__":
    main()
