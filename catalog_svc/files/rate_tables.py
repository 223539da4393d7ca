"""Reads a rate table from CSV as a spreadsheet saves it. docs/rate-tables.md is the manual."""

import csv
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import pairwise, zip_longest
from typing import Any, NamedTuple

from catalog_svc.files.cells import Notation, is_band, is_figure, unit_in
from catalog_svc.files.documents import Document, Line, Problem, ProductFileError
from catalog_svc.rules.flaws import Place, unknown

_MOST_CELLS = 20_000
_LONGEST_CELL = 500
_DELIMITERS = ",;\t|"

_FROM = r"from|min|minimum|lower|low|start|이상|부터|최소|하한|시작"
_TO = r"to|max|maximum|upper|high|end|until|through|이하|까지|최대|상한"
_UNDER = r"under|below|less than|미만"
_RATE = r"factor|rate|relativity|multiplier|loading|premium|points|요율|계수|보험료"
_VERSION = r"current|proposed|old|new|previous|prior|revised|existing|현행|기존|개정|변경"
_NO_END = r"|[-–—+∞]|inf|none|no limit|max|(?:and|or|&) (?:over|above|more|older|up)|이상"
_UNIT = r"|[-–—%$₩]|\(.*\)|\[.*\]|usd|krw|years|months|days|miles|세|원"
_NOTE = r"#(?!\S+[!?]$|n/a)|\*|(?:notes?|source)\b|주[):]|※|출처"


class _Row(NamedTuple):
    line: int
    cells: Sequence[str]
    after_a_break: bool

    @property
    def filled(self) -> int:
        return sum(map(bool, self.cells))


@dataclass(frozen=True, slots=True)
class _Sheet:
    path: str
    header: _Row
    rows: Sequence[_Row]
    notation: Notation

    def has_figures(self, column: int) -> bool:
        return any(is_figure(row.cells[column]) for row in self.rows)

    def headed(self, words: str) -> list[int]:
        pattern = re.compile(rf"(?<![a-z])(?:{words})(?![a-z])")
        spaced = [re.sub(r"(?<=[a-z])(?=[A-Z])", " ", cell).lower() for cell in self.header.cells]
        return [n for n, cell in enumerate(spaced) if pattern.search(cell) and not is_band(cell)]


def read_table(path: str, content: bytes, operation: str, column: str | None) -> Document:
    """The table as a product file would write it, with the line of each row."""
    sheet = _sheet(path, content, is_grid=operation == "grid")
    with _at(path, sheet.header.line):
        keys, heading_of = _keys(sheet, operation)
        rest = [n for n in range(len(sheet.header.cells)) if n not in keys]
        value_of = _across(sheet, rest) if operation == "grid" else _down(sheet, rest, column)
    table: dict[str, Any] = {}
    lines: dict[Place, Line] = {(): Line(path, sheet.header.line)}
    for row in sheet.rows:
        with _at(path, row.line):
            if (heading := heading_of(row.cells)) in table:
                raise ValueError(f"Line {lines[heading,].number} is already for '{heading}'.")
            table[heading] = value_of(row.cells)
            lines[heading,] = Line(path, row.line)
    _check_percents(table, lines)
    return Document(table, lines)


def _check_percents(table: dict[str, Any], lines: dict[Place, Line]) -> None:
    """Among 1.25% and 2.10%, a 1.50 has most likely lost its sign, and is a hundred times off."""
    rates = [
        (lines[heading,], rate)
        for heading, row in table.items()
        for rate in (row.values() if isinstance(row, dict) else [row])
        if re.search(r"[1-9]", rate)
    ]
    percents = [each for each in rates if each[1].endswith("%")]
    others = [each for each in rates if not each[1].endswith("%")]
    if percents and others:
        odd, usual = sorted((others, percents), key=len)
        (line, rate), (_, example) = odd[0], usual[0]
        cause = f"Has {rate} beside {example}. Write every rate with a percent sign, or none."
        raise ProductFileError(Problem(*line, cause))


@contextmanager
def _at(path: str, line: int) -> Iterator[None]:
    try:
        yield
    except (ValueError, csv.Error) as error:
        raise ProductFileError(Problem(path, line, str(error))) from None


def _sheet(path: str, content: bytes, *, is_grid: bool) -> _Sheet:
    with _at(path, 1):
        try:
            text = content.decode("utf-8-sig")
        except UnicodeDecodeError:
            raise ValueError("Is not UTF-8. Save it as 'CSV UTF-8'.") from None
        delimiter, rows = max(((each, _rows(text, each)) for each in _DELIMITERS), key=_fit)
        start = _header_position(rows, is_grid=is_grid)
    header, *body = rows[start:]
    if start and all(re.fullmatch(_UNIT, cell, re.IGNORECASE) for cell in header.cells):
        names = zip_longest(rows[start - 1].cells, header.cells, fillvalue="")
        header = header._replace(cells=[f"{name} {unit}".strip(" -–—") for name, unit in names])
    body = [row for row in body if not _is_note(row) and row.cells != header.cells]
    width = max(n for n, cell in enumerate(header.cells) if cell) + 1
    for row in body:
        with _at(path, row.line):
            if any(row.cells[width:]):
                raise ValueError(f"Has more cells than the header. Quote any with '{delimiter}'.")
    used = [n for n in range(width) if any(any(row.cells[n : n + 1]) for row in (header, *body))]
    header, *body = (
        row._replace(cells=["".join(row.cells[n : n + 1]) for n in used]) for row in (header, *body)
    )
    with _at(path, header.line):
        if not body:
            raise ValueError("Has no rows under its header.")
    figures = [cell for row in body for cell in row.cells if is_band(cell)]
    # Spreadsheets save with semicolons where the decimal point is a comma, but not only there.
    return _Sheet(path, header, body, Notation.of(figures, None if delimiter == ";" else "."))


def _rows(text: str, delimiter: str) -> list[_Row]:
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)
    rows, count, is_after_a_break = [], 0, False
    for cells in reader:
        tidy = [" ".join(unicodedata.normalize("NFKC", cell).split()) for cell in cells]
        if (count := count + sum(map(bool, tidy))) > _MOST_CELLS:
            raise ValueError(f"Has more than {_MOST_CELLS:,} cells.")
        if any(tidy):
            clipped = [cell[:_LONGEST_CELL] for cell in tidy]
            rows.append(_Row(reader.line_num, clipped, is_after_a_break))
        is_after_a_break = not any(tidy)
    return rows


def _fit(reading: tuple[str, list[_Row]]) -> int:
    """How many rows a delimiter splits to the same width. The right one scores highest."""
    widths = Counter(len(row.cells) for row in reading[1] if row.filled > 1)
    return max(widths.values(), default=0)


def _header_position(rows: Sequence[_Row], *, is_grid: bool) -> int:
    """The header's position. Whatever is above it is a title."""
    usual = Counter(row.filled for row in rows if row.filled > 1).most_common(1)
    for position, (row, below) in enumerate(pairwise(rows)):
        if is_grid:
            is_header = usual and row.filled >= max(usual[0][0] - 1, 2)
        else:
            is_header = row.filled > 1 and not any(map(is_figure, row.cells))
        if is_header and any(map(is_figure, below.cells)):
            return position
    raise ValueError("Has no header above rows of figures. Start with one, such as From,To,Factor.")


def _is_note(row: _Row) -> bool:
    """Whether a row is a footnote. A row that has only lost its rate is not one."""
    first = next(filter(None, row.cells))
    if re.match(_NOTE, first, re.IGNORECASE):
        return True
    return row.filled == 1 and row.after_a_break and " " in first and not is_band(first)


def _keys(sheet: _Sheet, operation: str) -> tuple[list[int], Callable[[Sequence[str]], str]]:
    """The columns that say what a row is for, and how to read them."""
    notation, header, rates = sheet.notation, sheet.header.cells, sheet.headed(_RATE)
    starts, unders, ends = (
        [n for n in sheet.headed(words) if n not in rates] if operation != "lookup" else []
        for words in (_FROM, _UNDER, _TO)
    )
    ends = [n for n in unders + ends if n not in starts]
    if starts and ends:
        start, end, to = starts[0], ends[0], "to under" if ends[0] in unders else "to"

        def between(cells: Sequence[str]) -> str:
            if re.fullmatch(_NO_END, cells[end], re.IGNORECASE):
                return f"{notation.end(cells[start].removesuffix('+').strip())}+"
            if not cells[start]:
                return f"{'under' if end in unders else 'up to'} {notation.end(cells[end])}"
            return f"{notation.end(cells[start])} {to} {notation.end(cells[end])}"

        return [start, end], between
    if ends:
        raise ValueError(f"'{header[ends[0]]}' says where bands end. Add a 'From' column.")
    if starts and all(is_figure(row.cells[starts[0]].removesuffix("+")) for row in sheet.rows):
        return starts[:1], lambda cells: notation.end(cells[starts[0]].removesuffix("+"))

    first = sheet.rows[0].cells
    named = [n for n, heading in enumerate(header) if heading and n not in rates]
    if operation == "grid":  # Its rates are figures too, and its corner can be empty.
        key = next((n for n, cell in enumerate(first) if is_band(cell) and not is_figure(cell)), 0)
    else:
        banded = [n for n in named if operation == "band" and is_band(first[n])]
        key = next(iter(starts + banded + named), 0)
    are_bands = operation == "band" or (operation == "grid" and is_band(first[key]))

    def heading(cells: Sequence[str]) -> str:
        if not cells[key]:
            raise ValueError("The row does not say what it is for.")
        return notation.band(cells[key]) if are_bands else cells[key]

    return [key], heading


def _down(sheet: _Sheet, rest: list[int], column: str | None) -> Callable[[Sequence[str]], str]:
    header = sheet.header.cells
    if column:
        found = [n for n in rest if header[n].casefold() == column.casefold()]
        if not found:
            raise unknown("a column", column, [header[n] for n in rest])
    else:
        found = [n for n in rest if header[n] and sheet.has_figures(n)]
        rates = [n for n in found if n in sheet.headed(_RATE)]
        if rates:  # Beside "Current rate", "Proposed" is a rate too.
            found = [n for n in found if n in rates or n in sheet.headed(_VERSION)]
    if not found:
        raise ValueError("Has no column of rates.")
    if len(found) > 1:
        names = ", ".join(header[n] for n in found)
        raise ValueError(f"Has several columns of rates ({names}). Give the step a 'column'.")
    return lambda cells: _rate(sheet, cells, found[0], unit_in(header[found[0]]))


def _across(sheet: _Sheet, rest: list[int]) -> Callable[[Sequence[str]], dict[str, str]]:
    header = sheet.header.cells
    rest = [n for n in rest if is_band(header[n]) or sheet.has_figures(n)]
    if not rest or not all(header[n] for n in rest):
        raise ValueError("Each column of a grid needs a heading.")
    are_bands = all(is_band(header[n]) for n in rest)
    headings = {sheet.notation.band(header[n]) if are_bands else header[n]: n for n in rest}
    if len(headings) < len(rest):
        raise ValueError("Two columns have the same heading.")
    return lambda cells: {name: _rate(sheet, cells, n, "") for name, n in headings.items()}


def _rate(sheet: _Sheet, cells: Sequence[str], position: int, unit: str) -> str:
    if not cells[position]:
        raise ValueError(f"Has nothing under '{sheet.header.cells[position]}'.")
    return sheet.notation.figure(cells[position], unit)
