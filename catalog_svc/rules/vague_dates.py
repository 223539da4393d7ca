"""Lists the exact days that vague dates could be, so that each can be priced."""

import itertools
from collections.abc import Mapping
from datetime import date, timedelta
from math import prod

from catalog_svc.rules.fields import Field
from catalog_svc.rules.terms import Terms
from servicekit.types.facts import Fact, VagueDate

# Any day of a year, or any two days in a fortnight each. Beyond that it is better to ask.
MOST_POSSIBILITIES = 400
_SHORTEST_YEAR = 365

Possibility = dict[str, date]  # One day for each vague date, by its path.


def find_vague_dates(facts: Mapping[str, Fact]) -> dict[str, VagueDate]:
    """By path: `start_date`, or `incidents.0.date` for one in a record."""
    found = {}
    for name, fact in facts.items():
        if isinstance(fact, VagueDate):
            found[name] = fact
        elif isinstance(fact, list):
            for position, record in enumerate(fact):
                inner = find_vague_dates(record) if isinstance(record, dict) else {}
                found |= {f"{name}.{position}.{column}": day for column, day in inner.items()}
    return found


def possibilities(terms: Terms, facts: Mapping[str, Fact]) -> list[Possibility] | None:
    """Every way that the product could tell apart, earliest first. None if there are too many."""
    if not (vague := find_vague_dates(facts)):
        return [{}]
    offsets = [_offsets(terms, path, each) for path, each in vague.items()]
    if prod(map(len, offsets)) > MOST_POSSIBILITIES:
        return None
    every = (
        {path: vague[path].earliest + timedelta(n) for path, n in zip(vague, chosen, strict=True)}
        for chosen in itertools.product(*offsets)
    )
    return [each for each in every if _in_order(terms.fields, {**facts, **each})]


def made_exact(facts: Mapping[str, Fact], days: Possibility) -> dict[str, Fact]:
    exact = dict(facts)
    for path, day in days.items():
        name, *place = path.split(".")
        if isinstance(records := exact[name], list):
            exact[name] = [
                record | {place[1]: day}
                if isinstance(record, dict) and str(n) == place[0]
                else record
                for n, record in enumerate(records)
            ]
        else:
            exact[name] = day
    return exact


def _offsets(terms: Terms, path: str, vague: VagueDate) -> range | list[int]:
    """Where only the whole years since a record's day count, one day of each year is enough."""
    name, *place = path.split(".")
    last = (vague.latest - vague.earliest).days
    if place and terms.counts_only_years_since(f"{name}.{place[1]}"):
        return [*range(0, last, _SHORTEST_YEAR), last]
    return range(last + 1)


def _in_order(needs: Mapping[str, Field], facts: Mapping[str, Fact]) -> bool:
    days = {name: fact for name, fact in facts.items() if isinstance(fact, date)}
    return all(
        days[name] >= days[need.not_before]
        for name, need in needs.items()
        if name in days and need.not_before in days
    )
