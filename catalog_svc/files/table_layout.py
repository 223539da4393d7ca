"""Finds the table on a page: under any titles and notes, with a header of one row or several."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, pairwise, zip_longest

from catalog_svc.files.cells import Notation, is_band, is_figure, unit_in
from catalog_svc.files.table_files import Page, Row, at_line

RATE = r"factor|rate|relativity|multiplier|loading|premium|points|요율|계수|보험료"
_CLASS = r"territory|class|zone|group|tier|symbol|등급"
_MOST_ROWS_ABOVE = 200
_MOST_COLUMNS = 1_000
_MOST_HEADER_ROWS = 4
_UNIT = r"|[-–—%$₩]|\(.*\)|\[.*\]|usd|krw|years|months|days|miles|세|원"
_NOTE = r"#(?!\S+[!?]$|n/a)|\*|(?:notes?|source)\b|주[):]|※|출처"
# What the lines of a block of notes are about.
_ABOUT = (
    r"version|revision|edition|effective|date|filing|serff|naic|author|prepared|approved|table"
    r"|company|insurer|currency|버전|시행일|작성|상품명"
)


@dataclass(frozen=True, slots=True)
class Shape:
    """What a step expects of its table, which tells a header from a note."""

    by_band: bool  # Its rows start with bands.
    runs_across: bool  # Its headings can be figures.
    gives_text: bool
    column: str | None

    def names_results(self, heading: str) -> bool:
        return says(heading, _CLASS if self.gives_text else RATE)


@dataclass(frozen=True, slots=True)
class Table:
    path: str
    line: int  # The header's last.
    headings: Sequence[tuple[str, ...]]  # For each column, what stands over it, from the top.
    rows: Sequence[Row]
    notation: Notation

    def name(self, column: int) -> str:
        return " ".join(self.headings[column])

    def own_heading(self, column: int) -> str:
        """The lowest, which it shares with no neighbour."""
        return "".join(self.headings[column][-1:])

    def cells(self, column: int) -> Iterator[str]:
        return (row.cells[column] for row in self.rows)

    def has_figures(self, column: int) -> bool:
        return any(map(is_figure, self.cells(column)))

    def headed(self, words: str) -> list[int]:
        own = map(self.own_heading, range(len(self.headings)))
        return [n for n, heading in enumerate(own) if says(heading, words) and not is_band(heading)]

    def unit(self, column: int, keys: Sequence[str]) -> str:
        """What a column's headings say that its figures are in.

        `keys` are the values that it has in a grid, such as "$500", which are no units. A row above
        its own heading may be a title, so there a unit must be in brackets.
        """
        others = " ".join(each for each in self.headings[column] if each not in keys)
        bracketed = re.findall(r"[(\[]([^()\[\]]*)[)\]]", others)
        said = bracketed if keys else [self.own_heading(column), *bracketed]
        return self.notation.unit_of(next(filter(None, map(unit_in, said)), ""))


def says(cell: str, words: str) -> bool:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", cell).lower()
    return bool(re.search(rf"(?<![a-z])(?:{words})(?![a-z])", spaced))


def has_table(page: Page, shape: Shape) -> bool:
    return any(True for _ in _possible_headers(page.rows, shape))


def table_on(page: Page, path: str, shape: Shape, currency: str) -> Table:
    with at_line(path, 1):
        position = _header_position(page.rows, shape)
    first, last = _header_extent(page.rows, position)
    header = page.rows[first : last + 1]
    repeats = [row.cells for row in header]  # As at the top of each printed page.
    body = [row for row in page.rows[last + 1 :] if not _is_note(row) and row.cells not in repeats]
    width = max(n for row in header for n, cell in enumerate(row.cells) if cell) + 1
    for row in body:
        if any(row.cells[width:]):
            advice = f" Quote any with '{page.delimiter}'." if page.delimiter else ""
            with at_line(path, row.line):
                raise ValueError(f"Has more cells than the header.{advice}")
    with at_line(path, header[-1].line):
        if not body:
            raise ValueError("Has no rows under its header.")
        used = sorted({n for row in (*header, *body) for n, cell in enumerate(row.cells) if cell})
        if len(used) > _MOST_COLUMNS or len(used) * len(body) > _MOST_COLUMNS**2:
            raise ValueError(f"Has over {_MOST_COLUMNS:,} columns, or a million cells in all.")
    header, body = ([_only(row, used) for row in rows] for rows in (header, body))
    return Table(path, header[-1].line, _headings(header), body, _notation(page, body, currency))


def _only(row: Row, columns: Sequence[int]) -> Row:
    cells = row.cells
    return row._replace(cells=[cells[n] if n < len(cells) else "" for n in columns])


def _notation(page: Page, body: Sequence[Row], currency: str) -> Notation:
    if not page.delimiter:  # A workbook holds numbers, however it shows them.
        return Notation(".", currency)
    cells = dict.fromkeys(cell for row in body for cell in row.cells)
    figures = (cell for cell in cells if ("." in cell or "," in cell) and is_band(cell))
    # Spreadsheets save with semicolons where the decimal point is a comma, but not only there.
    return Notation.of(figures, None if page.delimiter == ";" else ".", currency)


def _header_position(rows: Sequence[Row], shape: Shape) -> int:
    found = list(_possible_headers(rows, shape))
    if not found:
        raise ValueError(
            "Has no header above rows of figures. Start with one, such as From,To,Factor."
        )
    for position, later in pairwise(found):
        if not _are_notes(rows[position:later], rows[later], shape):
            return position
    return found[-1]


def _possible_headers(rows: Sequence[Row], shape: Shape) -> Iterator[int]:
    [(usual, _)] = Counter(row.filled for row in rows if row.filled > 1).most_common(1) or [(2, 0)]
    for position, (row, below) in enumerate(islice(pairwise(rows), _MOST_ROWS_ABOVE)):
        if row.filled < 2 or _is_labelled(below):
            continue
        if shape.gives_text:
            is_header = row.filled >= usual - shape.runs_across and not below.after_a_break
        elif not any(map(is_figure, below.cells)):
            continue
        elif shape.runs_across:
            is_header = row.filled >= usual - 1 or _is_merged_down(row, below)
        else:
            is_header = not any(map(is_figure, row.cells)) or _is_numbered(row, below, shape)
        if is_header:
            yield position


def _is_labelled(row: Row) -> bool:
    """Such as "Effective:,2027-01-01"."""
    return row.first.endswith((":", "="))


def _is_numbered(row: Row, below: Row, shape: Shape) -> bool:
    r"""Such as "Age,2026,2027", or "Row\Column,1"."""
    corner, *numbers = filter(None, row.cells)
    is_numbered = all(map(str.isdecimal, numbers)) and not re.search(r"[0-9]", corner)
    is_above_bands = shape.by_band and is_band(below.first) and not below.after_a_break
    return "\\" in corner or (is_numbered and is_above_bands)


def _are_notes(block: Sequence[Row], header: Row, shape: Shape) -> bool:
    """Whether rows that could be a table are only notes above `header`.

    It takes evidence, since a row that has lost its rate looks like a header too.
    """

    def names_rates(row: Row) -> bool:
        headings = [cell for cell in row.cells if cell][1:]
        wanted = (shape.column or "").casefold()
        return any(shape.names_results(cell) or cell.casefold() == wanted for cell in headings)

    top = block[0]
    is_rates = is_band(header.first) and bool(header.cells[0])
    if is_rates or any(is_band(row.first) for row in block) or top.first == header.first:
        return False
    is_apart = header.after_a_break
    if any(_is_labelled(row) or says(row.first, _ABOUT) for row in block[:2]):
        # Where any full row could be a header, one of the same width is only the next row.
        is_next_row = (shape.runs_across or shape.gives_text) and top.filled == header.filled
        return is_apart or names_rates(header) or not (names_rates(top) or is_next_row)
    is_wider = header.filled > 2 == max(row.filled for row in block)
    return not names_rates(top) and (names_rates(header) or (is_wider and is_apart))


def _header_extent(rows: Sequence[Row], position: int) -> tuple[int, int]:
    """The header's first and last rows."""
    first = last = position
    while last - first + 1 < _MOST_HEADER_ROWS:
        header, below = rows[first : last + 1], rows[last + 1 : last + 3]
        if first and _needs_row_above(rows[first - 1], header, below[0]):
            first -= 1
        elif len(below) == 2 and _continues(header, *below):
            last += 1
        else:
            break
    return first, last


def _continues(header: Sequence[Row], row: Row, below: Row) -> bool:
    """Whether a row of figures is a row of headings, as "500,1000" is under "Deductible"."""
    start = below.cells.index(below.first)
    return _is_lacking(header, row) and not any(row.cells[: start + 1]) and any(header[-1].cells)


def _needs_row_above(above: Row, header: Sequence[Row], body: Row) -> bool:
    if header[0].after_a_break or (_is_labelled(above) and above.filled == 2):
        return False
    if _is_units(header[0]):
        return True
    start = body.cells.index(body.first)
    has_groups = any(above.cells[start + 1 :])
    is_clear_of_keys = not any(above.cells[: start + 1])
    is_needed = _is_lacking(header, body) or _is_merged_down(above, header[0])
    return has_groups and (is_clear_of_keys or is_needed)


def _is_merged_down(upper: Row, lower: Row) -> bool:
    """Whether the lower row is empty under the upper's first cell, as a merged cell leaves it."""
    return not any(lower.cells[: upper.cells.index(upper.first) + 1])


def _is_lacking(header: Sequence[Row], row: Row) -> bool:
    """Whether the header fails to tell the columns that a row fills from each other."""
    headings = _headings(header)
    named = [headings[n] if n < len(headings) else () for n, cell in enumerate(row.cells) if cell]
    return () in named[1:] or len(set(named)) < len(named)


def _is_units(row: Row) -> bool:
    return all(re.fullmatch(_UNIT, cell, re.IGNORECASE) for cell in row.cells)


def _headings(header: Sequence[Row]) -> list[tuple[str, ...]]:
    """A heading spreads over the empty cells to its right, which is how merged cells are saved."""
    columns = [list(each) for each in zip_longest(*(row.cells for row in header), fillvalue="")]
    if len(header) > 1 and _is_units(header[-1]):
        columns = [[*above, f"{name} {unit}".strip(" -–—")] for *above, name, unit in columns]
    for left, column in pairwise(columns):
        for level in range(len(column) - 1):
            if column[level] or not (any(column[level + 1 :]) and any(left[level + 1 :])):
                break
            column[level] = left[level]
    return [tuple(filter(None, column)) for column in columns]


def _is_note(row: Row) -> bool:
    """Whether a row is a footnote. A row that has only lost its rate is not one."""
    first = row.first
    if re.match(_NOTE, first, re.IGNORECASE):
        return True
    if _is_labelled(row):
        return not any(map(is_figure, row.cells))
    return row.after_a_break and row.filled == 1 and " " in first and not is_band(first)
