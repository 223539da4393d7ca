"""Rate tables: by band, by value, or a grid by two figures. None can have a gap."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal
from itertools import pairwise
from typing import Any

from catalog_svc.rules import literals
from catalog_svc.rules.figures import NAMED, ORDERED, Figure, Kind, Type, read_constant, read_figure
from catalog_svc.rules.flaws import Flaw, at

_OTHERWISE = "otherwise"

Finder = Callable[[Figure], Any]  # Gives the row for a figure, or None if there is none.


def bind_table(
    operation: str, keys: Sequence[Type], table: Mapping[str, Any], currency: str
) -> tuple[Type, Callable[..., Figure | None]]:
    """The type of what the table gives, and the function that reads it."""
    allowed = {"band": ORDERED, "lookup": NAMED | {Kind.NUMBER}, "grid": ORDERED | NAMED}[operation]
    if wrong := [key.kind for key in keys if key.kind not in allowed]:
        raise ValueError(f"'{operation}' cannot take a {wrong[0]}.")
    results: list[Type] = []

    def cell(written: Any) -> Figure:
        if not isinstance(written, str) or not written:
            raise ValueError("Must be a single value.")
        type_, figure = read_constant(written, currency)
        if type_.kind is Kind.DATE or (results and type_.kind is not results[0].kind):
            raise ValueError("A table must give only numbers or only amounts.")
        results.append(type_)
        return figure

    def axis(written: Any, key: Type, read: Callable[[Any], Any]) -> Finder:
        if not isinstance(written, Mapping) or not written:
            raise ValueError("Each row of a grid must be a table of its columns.")
        rows = {}
        for heading, row in written.items():
            with at(heading):
                rows[heading] = read(row)
        by_band = operation != "lookup" and key.kind in ORDERED
        return (_by_band if by_band else _by_value)(rows, key, currency)

    with at("table"):
        if operation == "grid":
            find = _crossed(axis(table, keys[0], lambda row: axis(row, keys[1], cell)))
        else:
            find = axis(table, keys[0], cell)
    return Type(results[0].kind, whole=all(each.whole for each in results)), find


def _crossed(find_row: Finder) -> Callable[..., Figure | None]:
    return lambda down, across: (row := find_row(down)) and row(across)


def _by_value(rows: Mapping[str, Any], key: Type, currency: str) -> Finder:
    table: dict[Figure, Any] = {}  # The row for `otherwise` is under None.
    for heading, row in rows.items():
        with at(heading):
            value = None if heading.lower() == _OTHERWISE else _read_key(heading, key, currency)
            if value in table:
                raise ValueError("The table already has this row.")
            table[value] = row
    if None not in table:
        if key.kind not in {Kind.CHOICE, Kind.BOOLEAN}:
            raise ValueError(f"A table by {key.kind} needs a row for '{_OTHERWISE}'.")
        if gaps := [str(value) for value in key.choices or (True, False) if value not in table]:
            raise ValueError(f"Has no row for {', '.join(gaps)}, and none for '{_OTHERWISE}'.")
    otherwise = table.get(None)
    return lambda figure: table.get(figure, otherwise)


def _read_key(text: str, key: Type, currency: str) -> Figure:
    """A choice can go by its label, and an amount without its currency."""
    if key.kind is Kind.CHOICE and text not in key.choices:
        # A grid's heading that is a figure arrives as a band of itself alone.
        wanted = _bare(re.sub(r"(.+) to \1", r"\1", text).removesuffix(f" {currency}"))
        named = [
            code
            for code, choice in key.choices.items()
            if wanted in map(_bare, [code, *choice.label.values()])
        ]
        if len(named) == 1:
            return named[0]
    if key.kind is Kind.AMOUNT and text[-1:].isdigit():
        return literals.number(text)
    return read_figure(text, key, currency)


def _bare(words: str) -> str:
    return re.sub(r"[\W_]+", "", words).casefold()


@dataclass(frozen=True, slots=True)
class _Band:
    heading: str
    start: Figure | None  # None if it has no floor.
    beyond: Figure | None  # The first figure that it leaves out. None if it has no ceiling.
    over: Decimal | None = None  # It takes all above this, even what is short of `start`.

    @property
    def least(self) -> Figure | None:
        return self.start if self.over is None else self.over.next_plus()


def _by_band(rows: Mapping[str, Any], key: Type, currency: str) -> Finder:
    # With no end anywhere, each heading is where a band starts. Otherwise "3" is 3 alone.
    ranged = any(re.search(r"\b(to|under)\b", heading) for heading in rows)
    unit = _unit(rows, key)
    bands = []
    for heading in rows:
        with at(heading):
            bands.append(_read_band(heading, key, currency, unit, ranged=ranged))
    floor: Figure = date.min if key.kind is Kind.DATE else Decimal("-Infinity")
    bands.sort(key=lambda band: floor if band.start is None else band.start)
    for lower, upper in pairwise(bands):
        if fault := _fault_between(lower, upper, ranged=ranged):
            raise Flaw((upper.heading,), fault)

    starts = [floor if band.least is None else band.least for band in bands]
    found = [None, *(rows[band.heading] for band in bands)]
    if bands[-1].beyond is not None:
        starts.append(bands[-1].beyond)
        found.append(None)
    return lambda figure: found[bisect_right(starts, figure)]


def _unit(headings: Iterable[str], key: Type) -> Decimal | timedelta:
    """The finest that the table counts in. After 9,999 comes 10,000, and after 9.99 comes 10."""
    if key.kind is Kind.DATE:
        return timedelta(1)
    places = [
        len(fraction.rstrip("0")) + 2 * bool(percent)
        for heading in headings
        for fraction, percent in re.findall(r"[0-9](?:\.([0-9]+))? ?(%?)", heading)
    ]
    return Decimal(1).scaleb(-max(places, default=0))


def _fault_between(lower: _Band, upper: _Band, *, ranged: bool) -> str | None:
    if (lower.start, lower.beyond) == (upper.start, upper.beyond):
        return "The table already has this row."
    if not ranged and not lower.heading.endswith("+") and lower.start != upper.start:
        return None
    if lower.beyond is None or upper.start is None or upper.start < lower.beyond:
        return f"Overlaps '{lower.heading}'. A band includes its end, unless that is 'under'."
    if upper.start > lower.beyond:
        return f"Leaves a gap after '{lower.heading}'. The next band must start at {lower.beyond}."
    return None


def _read_band(heading: str, key: Type, currency: str, unit: Figure, *, ranged: bool) -> _Band:
    def read(text: str) -> Figure:
        return _read_key(text.strip(), key, currency)

    def after(text: str) -> Figure:
        try:
            return read(text) + unit
        except OverflowError:  # 9999-12-31, for "no end".
            return date.max

    if match := re.fullmatch(r"(?:(.+) to )?under (.+)", heading):
        band = _Band(heading, read(match[1]) if match[1] else None, read(match[2]))
    elif match := re.fullmatch(r"(?:up|(.+)) to (.+)", heading):
        band = _Band(heading, read(match[1]) if match[1] else None, after(match[2]))
    elif heading.startswith("over "):
        limit = heading.removeprefix("over ")
        band = _Band(heading, after(limit), None, None if key.kind is Kind.DATE else read(limit))
    elif heading.endswith("+") or not ranged:
        band = _Band(heading, read(heading.removesuffix("+")), None)
    else:
        band = _Band(heading, read(heading), after(heading))
    if band.start is not None and band.beyond is not None and band.beyond <= band.start:
        raise ValueError("Ends before it starts.")
    return band
