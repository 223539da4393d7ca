"""Which columns of a rate table say what a row is for, and how to read them."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from catalog_svc.files.cells import is_band, is_figure
from catalog_svc.files.table_layout import RATE, Table, says

_FROM = r"from|min|minimum|lower|low|start|이상|부터|최소|하한|시작"
_TO = r"to|max|maximum|upper|high|end|until|through|이하|까지|최대|상한"
_UNDER = r"under|below|less than|미만"
_NO_END = r"|[-–—+∞]|inf|none|no limit|max|(?:and|or|&) (?:over|above|more|older|up)|이상"
_POSTAL_CODE = r"zip|zipcode|zcta|postal|postcode|우편번호"
# With fewer distinct rows than this, the keys so far are not all. With more, a row is repeated.
_MOSTLY = 2 / 3


class Key(NamedTuple):
    """One column, or the two between which a band runs."""

    columns: tuple[int, ...]
    read: Callable[[Sequence[str]], str]


def keys_down(table: Table, operation: str, operands: Sequence[str]) -> list[Key]:
    """A key for each of the first operands, until they tell the rows apart. The rest run across."""
    first = _first_key(table, operation, operands[0])
    if len(operands) == 1 or _distinct(table, [first]) == 1:
        return [first]
    free = list(_all_keys(table, operation))
    named = {operand: _named(table, free, operand) for operand in operands}
    found: list[Key] = []
    for operand in operands:
        others = [key for name, key in named.items() if name != operand]
        choices = [key for key in (named[operand], *free) if key in free and key not in others]
        if not choices:
            break
        key = choices[0]
        share = _distinct(table, found) if found else 0
        if share == 1 or (share > _MOSTLY and all(map(is_figure, table.cells(key.columns[0])))):
            break
        found.append(key)
        free.remove(key)
    return found or [first]


def _distinct(table: Table, keys: Sequence[Key]) -> float:
    """The share of rows that these keys tell apart."""
    columns = [n for key in keys for n in key.columns]
    seen = {tuple(cells[n] for n in columns) for cells in filled_down(table, keys)}
    return len(seen) / len(table.rows)


def filled_down(table: Table, keys: Sequence[Key]) -> Iterator[Sequence[str]]:
    """Each row's cells. A key that is left empty repeats the one above, as in a pivot table."""
    above: Sequence[str] = ()
    for row in table.rows:
        cells = list(row.cells)
        for key in sorted(keys, key=lambda key: key.columns):
            if not above or any(cells[n] for n in key.columns):
                break
            for n in key.columns:
                cells[n] = above[n]
        yield (above := cells)


def _first_key(table: Table, operation: str, operand: str) -> Key:
    starts, ends = _band_columns(table, operation)
    if starts and ends:
        return _between(table, starts[0], ends[0])
    if ends:
        raise ValueError(f"'{table.name(ends[0])}' says where bands end. Add a 'From' column.")
    if starts and _are_starts(table, starts[0]):
        return _starting(table, starts[0])

    first, rates = table.rows[0].cells, table.headed(RATE)
    named = [n for n, heading in enumerate(table.headings) if heading and n not in rates]
    if says(operand, _POSTAL_CODE) and (postal := table.headed(_POSTAL_CODE)):
        column = postal[0]
    elif operation == "grid":  # Its rates are figures too, and its corner can be empty.
        column = next((n for n, c in enumerate(first) if is_band(c) and not is_figure(c)), 0)
    else:
        banded = [n for n in named if operation == "band" and _has_bands(table, n)]
        column = next(iter(starts + banded + named), 0)
    key = _single(table, column, operation)
    if operation == "lookup" and _distinct(table, [key]) < 1:  # Such as a region, beside a state.
        return _named(table, list(_all_keys(table, operation)), operand) or key
    return key


def _all_keys(table: Table, operation: str) -> Iterator[Key]:
    """Every column that could be a key, from the left."""
    (starts, ends), rates = _band_columns(table, operation), table.headed(RATE)
    pairs = dict(zip(starts, ends, strict=False))
    for n in range(len(table.headings)):
        if n in pairs:
            yield _between(table, n, pairs[n])
        elif n in starts and _are_starts(table, n):
            yield _starting(table, n)
        elif n not in pairs.values() and not (n in rates and table.has_figures(n)):
            yield _single(table, n, operation)


def _named(table: Table, keys: Sequence[Key], operand: str) -> Key | None:
    """The one key whose heading has most words of an operand's name: "Age" for `issue_age`."""
    words = [re.escape(word) for word in re.split(r"[\W_]+", operand.rpartition(".")[2]) if word]
    words += [_POSTAL_CODE] * says(operand, _POSTAL_CODE)
    scores = [sum(says(table.name(key.columns[0]), word) for word in words) for key in keys]
    best = max(scores, default=0)
    return keys[scores.index(best)] if best and scores.count(best) == 1 else None


def _band_columns(table: Table, operation: str) -> tuple[list[int], list[int]]:
    """Those that say where bands start, and where they end."""
    if operation == "lookup":
        return [], []
    rates = table.headed(RATE)
    starts, ends = (
        [n for n in table.headed(words) if n not in rates] for words in (_FROM, f"{_UNDER}|{_TO}")
    )
    return starts, [n for n in ends if n not in starts]


def _has_bands(table: Table, column: int) -> bool:
    """By most of its first cells, so that one mistyped cell is the one blamed."""
    sample = list(islice(table.cells(column), 20))
    return 2 * sum(map(is_band, sample)) >= len(sample)


def _are_starts(table: Table, column: int) -> bool:
    return all(is_figure(cell.removesuffix("+")) for cell in table.cells(column))


def _starting(table: Table, column: int) -> Key:
    return Key((column,), lambda cells: table.notation.end(cells[column].removesuffix("+")))


def _between(table: Table, start: int, end: int) -> Key:
    figure, is_left_out = table.notation.end, end in table.headed(_UNDER)

    def read(cells: Sequence[str]) -> str:
        if re.fullmatch(_NO_END, cells[end], re.IGNORECASE):
            return f"{figure(cells[start].removesuffix('+').strip())}+"
        if not cells[start]:
            return f"{'under' if is_left_out else 'up to'} {figure(cells[end])}"
        return f"{figure(cells[start])} {'to under' if is_left_out else 'to'} {figure(cells[end])}"

    return Key((start, end), read)


def _single(table: Table, column: int, operation: str) -> Key:
    is_code = says(table.own_heading(column), _POSTAL_CODE)  # 02134 is not 2,134.
    is_banded = is_band(table.rows[0].cells[column]) and not is_code
    are_bands = operation == "band" or (operation == "grid" and is_banded)

    def read(cells: Sequence[str]) -> str:
        if not (cell := cells[column]):
            raise ValueError("The row does not say what it is for.")
        return table.notation.band(cell) if are_bands and cell.lower() != "otherwise" else cell

    return Key((column,), read)
