"""A chart's geometry, in percentages, so that it fits any width and its text keeps its size."""

from collections.abc import Sequence
from decimal import Decimal
from itertools import count
from typing import NamedTuple

Number = int | Decimal

# The part of its slot that a column fills.
_FILL = 0.72


class Column(NamedTuple):
    x: float
    width: float
    heights: list[float]  # One for each series, drawn over one another.


class Columns(NamedTuple):
    top: Decimal  # The value at the top of the scale.
    columns: list[Column]


def share(value: Number, whole: Number) -> float:
    return round(100 * float(value) / float(whole), 2) if whole else 0


def scale_top(highest: Number, least: Number) -> Decimal:
    """The first round number that is high enough. Its half, which is labelled too, is round."""
    tops = (Decimal(least * step).scaleb(power) for power in count() for step in (2, 4, 6, 8, 10))
    return next(top for top in tops if top >= highest)


def columns(series: Sequence[Sequence[Number]], least: Number = 1) -> Columns:
    """Lays out a column chart. `least` is the smallest value that the scale can label."""
    points = list(zip(*series, strict=True))
    top = scale_top(max((value for point in points for value in point), default=0), least)
    slot = 100 / max(len(points), 1)
    return Columns(
        top,
        [
            Column(
                x=round(slot * (index + (1 - _FILL) / 2), 3),
                width=round(slot * _FILL, 3),
                heights=[share(value, top) for value in point],
            )
            for index, point in enumerate(points)
        ],
    )
