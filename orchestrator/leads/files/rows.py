"""Finds each sheet's header, and takes from every row below it the cells that matter."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from orchestrator.leads.files import limits, spellings
from orchestrator.leads.files.sheets import Line, Sheet, label, most_lines, sheets_of, unusable

_NAMES = {"full_name", "first_name", "last_name"}
_MOST_COLUMNS = 1_000
_MOST_NOTED = 50

# A field's cells that are not empty. A file can have two columns of phone numbers.
Cells = dict[str, list[str]]


class Row(NamedTuple):
    sheet: str | None
    number: int
    cells: Cells
    overflows: bool  # It is longer than its header, so its cells may be under the wrong headings.


class _Body(NamedTuple):
    header: list[str]
    lines: Iterator[Line]


@dataclass(slots=True)
class Table:
    rows: list[Row] = field(default_factory=list)
    ignored_columns: list[str] = field(default_factory=list)
    ignored_sheets: list[str] = field(default_factory=list)


def read_table(content: bytes, encoding: str = "") -> Table:
    """Refuses a file that cannot be read. What is wrong with one row is found later."""
    if most_lines(content) > limits.MOST_ROWS:  # Counting takes a fraction of what reading does.
        for sheet in sheets_of(content, encoding, _is_header):
            if body := _body(sheet):
                _check_count(sum(1 for _ in islice(body.lines, limits.MOST_ROWS + 1)))
    table, has_header = Table(), False
    for sheet in sheets_of(content, encoding, _is_header):
        if body := _body(sheet):
            has_header = True
            table.rows += _rows(sheet.name, body)
            _check_count(len(table.rows))
            unknown = (each for each in body.header[:_MOST_COLUMNS] if not spellings.heading(each))
            _note(table.ignored_columns, *unknown)
        else:
            _note(table.ignored_sheets, sheet.name or "")
    if not has_header:
        raise unusable("NO_HEADER" if content.strip() else "EMPTY")
    return table


def _body(sheet: Sheet) -> _Body | None:
    lines = (line for line in sheet.lines if any(map(str.strip, line.cells)))
    top = islice(lines, limits.MOST_TITLE_ROWS + 1)
    if not (header := next((line.cells for line in top if _is_header(line.cells)), None)):
        return None
    # Lists that were pasted together each bring their header.
    return _Body(header, (line for line in lines if line.cells != header))


def _check_count(rows: int) -> None:
    if rows > limits.MOST_ROWS:
        raise unusable("TOO_MANY_ROWS")


def _columns(header: list[str]) -> list[tuple[int, str]]:
    """Each known column's place and field, those to be read first coming first."""
    known = [
        (found, place)
        for place, text in enumerate(header[:_MOST_COLUMNS])
        if (found := spellings.heading(text[: limits.MOST_CELL_LENGTH]))
    ]
    return [(place, name) for (_, name), place in sorted(known)]


def _is_header(cells: list[str]) -> bool:
    fields = {name for _, name in _columns(cells)}
    return "email" in fields and not fields.isdisjoint(_NAMES)


def _rows(sheet: str | None, body: _Body) -> Iterator[Row]:
    columns, width = _columns(body.header), len(body.header)
    for number, line in body.lines:
        cells: Cells = {}
        for place, name in columns:
            if place < len(line) and line[place].strip():
                cells.setdefault(name, []).append(line[place][: limits.MOST_CELL_LENGTH])
        yield Row(sheet, number, cells, overflows=any(map(str.strip, line[width:])))


def _note(noted: list[str], *names: str) -> None:
    for shown in map(label, names):
        if shown and shown not in noted and len(noted) < _MOST_NOTED:
            noted.append(shown)
