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
from typing import TypeVar

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from orchestrator.outreach.leads.files import limits
from orchestrator.outreach.leads.files.percentages import percentages

UNREADABLE, TOO_LARGE, TOO_MANY_ROWS = 10, 11, 12

Cell = TypeVar("Cell")


def _rows(content: bytes) -> Iterator[tuple[str, bool, int, list[str]]]:
    """A sheet's name, whether it is hidden, a row's number and its cells. A chart has no cells."""
    archive = zipfile.ZipFile(io.BytesIO(content)) if content.startswith(b"PK") else None
    if archive and _is_too_large(archive):
        sys.exit(TOO_LARGE)
    book = CalamineWorkbook.from_filelike(io.BytesIO(content))
    cells_left, rows_left = limits.MOST_CELLS, limits.MOST_ROWS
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
            sys.exit(TOO_LARGE)
        rows_left += limits.MOST_TITLE_ROWS + 1
        rows_left -= sum(row.count("") < len(row) for row in sheet.iter_rows())
        if rows_left < 0:
            sys.exit(TOO_MANY_ROWS)
        scaled = percentages(archive, about.name) if archive else {}
        for number, row in enumerate(sheet.iter_rows(), 1):
            if columns := scaled.get(number):
                first = sheet.end[1] + 2 - len(row)
                row = [_percent(c) if n in columns else c for n, c in enumerate(row, first)]
            if any(cells := [_text(cell) for cell in row]):
                yield about.name, is_hidden, number, cells


def _is_too_large(archive: zipfile.ZipFile) -> bool:
    """Checks the unpacked size and counts tags, which is ten times as quick as parsing them."""
    if sum(part.file_size for part in archive.infolist()) > limits.MOST_UNPACKED_BYTES:
        return True
    tags = 0
    for name in (each for each in archive.namelist() if each.endswith(".xml")):
        with archive.open(name) as part:
            while piece := part.read(limits.MOST_ROW_LENGTH):
                tags += piece.count(b"<")
                is_one_cell = len(piece) == limits.MOST_ROW_LENGTH and b"<" not in piece
                if is_one_cell or tags > limits.MOST_XML_TAGS:
                    return True
    return False


def _percent(cell: Cell) -> Cell | str:
    return f"{cell * 100:.10g}%" if isinstance(cell, float | int) else cell


def _text(cell: object) -> str:
    """A cell as text. Workbooks store every number as a float, a phone number too."""
    is_whole = isinstance(cell, float) and cell.is_integer()
    return (f"{cell:.0f}" if is_whole else str(cell))[: limits.MOST_CELL_LENGTH]


def main() -> None:
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    with suppress(ValueError):  # macOS has no such limit.
        resource.setrlimit(resource.RLIMIT_AS, (limits.MOST_MEMORY_BYTES,) * 2)
    room = limits.MOST_UNPACKED_BYTES // 2  # One shared string can fill any number of cells.
    try:
        for row in _rows(sys.stdin.buffer.read()):
            room -= sys.stdout.buffer.write(f"{json.dumps(row, ensure_ascii=False)}\n".encode())
            if room < 0:
                sys.exit(TOO_LARGE)
    except (CalamineError, zipfile.BadZipFile) as error:
        sys.exit(TOO_LARGE if "limit exceeded" in str(error) else UNREADABLE)
    except MemoryError:
        sys.exit(TOO_LARGE)


if __name__ == "__main__":
    main()
