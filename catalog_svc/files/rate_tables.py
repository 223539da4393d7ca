"""Reads a rate table as a spreadsheet saves it. docs/rate-tables.md is the manual."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from catalog_svc.files.cells import is_band
from catalog_svc.files.documents import Document, Line, Problem, ProductFileError
from catalog_svc.files.table_files import Page, at_line
from catalog_svc.files.table_keys import filled_down, keys_down
from catalog_svc.files.table_layout import Shape, Table, has_table, table_on
from catalog_svc.rules.flaws import Place, unknown

_VERSION = r"current|proposed|old|new|previous|prior|revised|existing|현행|기존|개정|변경"

# For each column of rates, the values that it has for the keys that run across.
_Across = Mapping[int, tuple[str, ...]]


@dataclass(frozen=True, slots=True)
class TableStep:
    """What a step says about the table in its file."""

    operation: str
    operands: Sequence[str]
    currency: str
    column: str | None = None
    columns: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    sheet: str | None = None
    gives_text: bool = False

    @property
    def shape(self) -> Shape:
        runs_across = self.operation == "grid" or len(self.operands) > 1
        return Shape(self.operation == "band", runs_across, self.gives_text, self.column)


def page_for(path: str, pages: Sequence[Page], step: TableStep) -> Page:
    """The sheet that the step names, or else the only one on show that has a table."""
    with at_line(path, 1):
        if step.sheet:
            if not pages[0].name:
                raise ValueError("Is not a workbook, so the step can have no 'sheet'.")
            found = [page for page in pages if page.name.casefold() == step.sheet.casefold()]
            if not found:
                raise unknown("a sheet", step.sheet, [page.name for page in pages])
        else:
            found = [page for page in pages if not page.is_hidden and has_table(page, step.shape)]
        if len(found) > 1:
            names = ", ".join(page.name for page in found)
            raise ValueError(f"Has several sheets of rates ({names}). Give the step a 'sheet'.")
    return found[0] if found else next((page for page in pages if not page.is_hidden), Page("", []))


def read_table(path: str, page: Page, step: TableStep) -> Document:
    """The table as a product file would write it, a level for each key, with each row's line."""
    table = table_on(page, path, step.shape, step.currency)
    with at_line(path, table.line):
        named_across = len(next(iter(step.columns.values()), ()))
        if named_across >= len(step.operands):
            raise ValueError("The step's 'columns' leave no key for the rows.")
        down = step.operands[: len(step.operands) - named_across]
        keys = keys_down(table, step.operation, down)
        taken = {n for key in keys for n in key.columns}
        rest = [n for n in range(len(table.headings)) if n not in taken]
        across = _across(table, rest, step, len(step.operands) - len(keys))
    units = {n: table.unit(n, () if step.columns else values) for n, values in across.items()}
    inner = max(keys, key=lambda key: key.columns)
    rates: dict[tuple[str, ...], tuple[str, Line]] = {}
    line = table.line
    try:
        outer = filled_down(table, [key for key in keys if key is not inner])
        for (line, *_), cells in zip(table.rows, outer, strict=True):
            row = tuple(key.read(cells) for key in keys)
            for n, values in across.items():
                if not cells[n]:
                    raise ValueError(f"Has nothing under '{table.name(n)}'.")
                rate = cells[n] if step.gives_text else table.notation.figure(cells[n], units[n])
                earlier, where = rates.setdefault(row + values, (rate, Line(path, line)))
                # A list of postal codes has a row for each town that shares one.
                if where.number != line and (earlier != rate or step.operation != "lookup"):
                    raise ValueError(f"Line {where.number} is already for '{', '.join(row)}'.")
    except ValueError as error:
        raise ProductFileError(Problem(path, line, str(error))) from None
    _check_percents(list(rates.values()))
    return _nested(rates, Line(path, table.line))


def _nested(rates: Mapping[tuple[str, ...], tuple[str, Line]], header: Line) -> Document:
    content: dict[str, Any] = {}
    lines: dict[Place, Line] = {(): header}
    for place, (rate, line) in rates.items():
        level = content
        for depth, heading in enumerate(place[:-1], 1):
            level = level.setdefault(heading, {})
            lines.setdefault(place[:depth], line)
        level[place[-1]], lines[place] = rate, line
    return Document(content, lines)


def _check_percents(found: Sequence[tuple[str, Line]]) -> None:
    """Among 1.25% and 2.10%, a 1.50 has most likely lost its sign, and is a hundred times off."""
    rates = [each for each in found if re.search(r"[1-9]", each[0])]
    percents = [each for each in rates if each[0].endswith("%")]
    others = [each for each in rates if not each[0].endswith("%")]
    if percents and others:
        odd, usual = sorted((others, percents), key=len)
        (rate, line), (example, _) = odd[0], usual[0]
        cause = f"Has {rate} beside {example}. Write every rate with a percent sign, or none."
        raise ProductFileError(Problem(*line, cause))


def _across(table: Table, rest: list[int], step: TableStep, count: int) -> _Across:
    """`count` is how many of the step's keys have no column of their own."""
    if step.columns:
        found = {_column(table, rest, name): values for name, values in step.columns.items()}
        if any(len(values) != count for values in found.values()):
            raise ValueError(f"Each of the step's 'columns' must give {count} of its keys.")
        return found
    if not count:
        return {_column(table, rest, step.column) if step.column else _only(table, rest, step): ()}
    rest = [n for n in rest if step.gives_text or is_band(table.name(n)) or table.has_figures(n)]
    if not rest or not all(table.headings[n] for n in rest):
        raise ValueError("Each column of a grid needs a heading.")
    headings = _values_in(table, rest, step.column, count)
    levels = [_as_keys(table, level, step) for level in zip(*headings.values(), strict=True)]
    found = dict(zip(headings, zip(*levels, strict=True), strict=True))
    if len(set(found.values())) < len(found):
        raise ValueError("Two columns have the same heading.")
    return found


def _values_in(table: Table, columns: list[int], group: str | None, count: int) -> _Across:
    """Each column's headings, cut to one for each key. `group` picks those under a heading."""
    found = {n: table.headings[n] for n in columns}
    if group and any(len(headings) > count for headings in found.values()):
        found = {
            n: tuple(each for each in headings if not _is_same(each, group))
            for n, headings in found.items()
            if any(_is_same(each, group) for each in headings)
        }
        if not found:
            raise unknown("a heading", group, {h: n for n in columns for h in table.headings[n]})
    shared = set.intersection(*map(set, found.values()))  # Such as "Deductible", over them all.
    for n, headings in found.items():
        if len(headings) > count:
            found[n] = tuple(each for each in headings if each not in shared)
        elif len(headings) < count:  # Such as "Male / Smoker" in one cell.
            name = " / ".join(headings)
            parts = re.split(r" ?[/|,_] ?| [-–] ", name)
            found[n] = tuple(parts if len(parts) == count else name.split())
        if len(found[n]) != count:
            advice = "'column' that names their group" if len(headings) > count else "'columns'"
            raise ValueError(
                f"'{table.name(n)}' does not name {count} of the step's keys. Give it {advice}."
            )
    return found


def _as_keys(table: Table, headings: Sequence[str], step: TableStep) -> Sequence[str]:
    are_bands = step.operation == "grid" and all(map(is_band, headings))
    return list(map(table.notation.band, headings)) if are_bands else headings


def _column(table: Table, rest: list[int], name: str) -> int:
    """The column that has this name, in full or by the headings that tell it from the others."""
    found = [n for n in rest if _is_same(table.name(n), name)] or [
        n for n in rest if any(_is_same(part, name) for part in _parts(table.headings[n]))
    ]
    if not found:
        raise unknown("a column", name, [table.name(n) for n in rest])
    if len(found) > 1:
        names = list(dict.fromkeys(f"'{table.name(n)}'" for n in found))
        if len(names) == 1:
            raise ValueError(f"Two columns are headed {names[0]}.")
        raise ValueError(f"'{name}' could be {' or '.join(names)}. Name one of them in full.")
    return found[0]


def _parts(headings: tuple[str, ...]) -> Iterator[str]:
    for start in range(len(headings)):
        for end in range(start + 1, len(headings) + 1):
            yield " ".join(headings[start:end])


def _is_same(heading: str, name: str) -> bool:
    return heading.casefold() == name.casefold()


def _only(table: Table, rest: list[int], step: TableStep) -> int:
    """The column of rates, if the step names none and there is no doubt."""
    found = [n for n in rest if table.headings[n] and (step.gives_text or table.has_figures(n))]
    names_results = step.shape.names_results
    rates = [n for n in found if names_results(table.own_heading(n))]
    if rates := rates or [n for n in found if names_results(table.name(n))]:
        # Beside "Current rate", "Proposed" is a rate too.
        found = [n for n in found if n in rates or n in table.headed(_VERSION)]
    if not found:
        raise ValueError("Has no column of rates.")
    if len(found) > 1:
        names = ", ".join(map(table.name, found))
        raise ValueError(f"Has several columns of rates ({names}). Give the step a 'column'.")
    return found[0]
