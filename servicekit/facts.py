"""Typed values that travel between services without any of them knowing what they describe."""

from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from typing import TypeAlias

from servicekit.money import Money


@dataclass(frozen=True, slots=True)
class VagueDate:
    """One day that is only known to lie in a stretch ("last week"), both ends included."""

    earliest: date
    latest: date


Fact: TypeAlias = (
    "bool | int | Decimal | str | date | VagueDate | Money | list[Fact] | dict[str, Fact]"
)
