"""The rows of a rate table's file, whether it is CSV or a workbook."""

import csv
import io
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

from catalog_svc.files.documents import Problem, ProductFileError
from servicekit.delimited import delimiter_of
from servicekit.workbooks.reading import WorkbookError, is_workbook, worksheets
from servicekit.workbooks.unpack import Fault, Limits

_MOST_CELLS = 500_000  # Filled ones. Every ZIP code, with a dozen columns.
_LONGEST_CELL = 500
_WORKBOOK = Limits(
    rows=100_000,
    title_rows=0,
    cells=2_000_000,
    cell_length=_LONGEST_CELL,
    unpacked_bytes=50_000_000,
    xml_tags=5_000_000,
    memory_bytes=250_000_000,
    seconds=20,
)
_TOO_LARGE = f"Has more than {_MOST_CELLS:,} cells."
_UNREADABLE = "Cannot be opened as a workbook. Save it as xlsx, with no password."


class Row(NamedTuple):
    line: int
    cells: Sequence[str]
    after_a_break: bool

    @property
    def filled(self) -> int:
        return sum(map(bool, self.cells))

    @property
    def first(self) -> str:
        return next(filter(None, self.cells), "")


@dataclass(frozen=True, slots=True)
class Page:
    """A CSV file or one sheet of a workbook, less its empty rows."""

    name: str  # Empty for CSV.
    rows: Sequence[Row]
    delimiter: str = ""
    is_hidden: bool = False

    @property
    def size(self) -> int:
        """In characters, as CSV."""
        return sum(len(row.cells) + sum(map(len, row.cells)) for row in self.rows)


def read_pages(path: str, content: bytes) -> list[Page]:
    with at_line(path, 1):
        return _sheets(content) if is_workbook(content) else [_csv(content)]


@contextmanager
def at_line(path: str, line: int) -> Iterator[None]:
    try:
        yield
    except (ValueError, csv.Error) as error:
        raise ProductFileError(Problem(path, line, str(error))) from None


def _sheets(content: bytes) -> list[Page]:
    try:
        pages = [
            Page(sheet.name, _tidied(sheet.rows), is_hidden=sheet.is_hidden)
            for sheet in worksheets(content, _WORKBOOK)
        ]
    except WorkbookError as error:
        raise ValueError(_UNREADABLE if error.fault is Fault.UNREADABLE else _TOO_LARGE) from None
    return pages or [Page("", [])]


def _csv(content: bytes) -> Page:
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise ValueError("Is not UTF-8. Save it as 'CSV UTF-8', or as xlsx.") from None
    delimiter = delimiter_of(text)
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)
    return Page("", _tidied((reader.line_num, cells) for cells in reader), delimiter)


def _tidied(lines: Iterable[tuple[int, list[str]]]) -> list[Row]:
    rows: list[Row] = []
    count = 0
    for number, cells in lines:
        tidy = [cell and " ".join(unicodedata.normalize("NFKC", cell).split()) for cell in cells]
        if filled := len(tidy) - tidy.count(""):
            if (count := count + filled) > _MOST_CELLS:
                raise ValueError(_TOO_LARGE)
            # A line break inside a cell is no break between rows.
            starts = number - sum(cell.count("\n") for cell in cells)
            is_apart = bool(rows) and starts > rows[-1].line + 1
            rows.append(Row(number, [cell[:_LONGEST_CELL] for cell in tidy], is_apart))
    return rows
