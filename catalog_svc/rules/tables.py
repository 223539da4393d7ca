"""Rate tables: by band, by value, or by any number of figures. None can have a gap."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal
from functools import partial
from itertools import pairwise
from typing import Any

from catalog_svc.rules import literals
from catalog_svc.rules.fields import Choice
from catalog_svc.rules.figures import NAMED, ORDERED, Figure, Kind, Type, read_constant, read_figure
from catalog_svc.rules.flaws import Flaw, at
from catalog_svc.rules.product import Step

_OTHERWISE = "otherwise"
_KEYS = {"band": ORDERED, "lookup": NAMED | {Kind.NUMBER}, "grid": ORDERED | NAMED}
_PLACES = {Kind.STATE, Kind.POSTAL_CODE}  # One that a table leaves out has no price.
_NEGATION = r"(?i)(?:non|not|no|without)[- _]?(?=\w\w\w)"

Finder = Callable[[Figure], Any]  # Gives the row for a figure, or None if there is none.


def bind_table(
    step: Step, keys: Sequence[Type], currency: str
) -> tuple[Type, Callable[..., Figure | None]]:
    """The type of what the table gives, and the function that reads it."""
    if wrong := [key.kind for key in keys if key.kind not in _KEYS[step.operation]]:
        raise ValueError(f"'{step.operation}' cannot take a {wrong[0]}.")
    cells: dict[str, tuple[Type, Figure]] = {}  # A long table has few different ones.

    def cell(written: Any) -> Figure:
        if not isinstance(written, str) or not written:
            raise ValueError("Must be a single value.")
        if written not in cells:
            cells[written] = _read_cell(written, step, currency, next(iter(cells.values()), None))
        return cells[written][1]

    def axis(written: Any, keys: Sequence[Type]) -> Finder:
        if not isinstance(written, Mapping) or not written:
            raise ValueError("Must be a table, with a level for each of the step's operands.")
        rows = {}
        for heading, row in written.items():
            with at(heading):
                rows[heading] = axis(row, keys[1:]) if keys[1:] else cell(row)
        if step.operation != "lookup" and keys[0].kind in ORDERED:
            return _by_band(rows, keys[0], currency)
        return _by_value(rows, keys[0], currency, may_have_gaps=bool(step.otherwise or step.when))

    with at("table"):
        find = axis(step.table, keys)
    types, figures = zip(*cells.values(), strict=True)
    result = Type(types[0].kind, whole=all(each.whole for each in types))
    if step.gives == "class":
        codes = dict.fromkeys([*figures, *([step.otherwise.upper()] if step.otherwise else [])])
        result = Type(Kind.CHOICE, choices={code: Choice(label={"en": code}) for code in codes})
    return result, partial(_descend, find) if keys[1:] else find


def _read_cell(
    written: str, step: Step, currency: str, first: tuple[Type, Figure] | None
) -> tuple[Type, Figure]:
    if step.gives == "class":
        return Type(Kind.CHOICE), written.upper()
    type_, figure = read_constant(written, currency)
    if type_.kind is Kind.DATE or (first and type_.kind is not first[0].kind):
        raise ValueError("A table must give only numbers or only amounts.")
    return type_, figure


def _descend(find: Any, *figures: Figure) -> Figure | None:
    for figure in figures:
        if (find := find(figure)) is None:
            break
    return find


def _by_value(rows: Mapping[str, Any], key: Type, currency: str, *, may_have_gaps: bool) -> Finder:
    table: dict[Figure, Any] = {}  # The row for `otherwise` is under None.
    for heading, row in rows.items():
        with at(heading):
            value = None if heading.lower() == _OTHERWISE else _read_key(heading, key, currency)
            if value in table:
                raise ValueError("The table already has this row.")
            table[value] = row
    if None not in table and key.kind not in _PLACES and not may_have_gaps:
        if key.kind not in {Kind.CHOICE, Kind.BOOLEAN}:
            raise ValueError(f"A table by {key.kind} needs a row for '{_OTHERWISE}'.")
        if gaps := [str(value) for value in key.choices or (True, False) if value not in table]:
            raise ValueError(f"Has no row for {', '.join(gaps)}, and none for '{_OTHERWISE}'.")
    otherwise = table.get(None)
    return lambda figure: table.get(figure, otherwise)


def _read_key(text: str, key: Type, currency: str) -> Figure:
    """A choice can go by its label, a yes or no by its field's, and an amount needs no currency."""
    if key.kind in NAMED:  # A grid's heading that is a figure arrives as a band of itself alone.
        text = re.sub(r"^(.+) to \1$", r"\1", text)
    if key.kind is Kind.BOOLEAN:
        for words, answer in (text, True), (re.sub(_NEGATION, "", text, count=1), False):
            if _bare(words) in map(_bare, key.names):
                return answer
    if key.choices and text not in key.choices:
        wanted = _bare(text.removesuffix(f" {currency}"))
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
