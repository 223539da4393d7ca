"""When a field is asked or a choice is offered. Every service decides it with this code."""

import operator
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Literal, Protocol, TypeVar

from servicekit.types.addresses import Address
from servicekit.types.facts import Fact, StoredFact, VagueDate
from servicekit.types.money import Money
from servicekit.types.record import Record

Comparison = Literal["one_of", "any_of", "none_of", "at_least", "at_most", "over", "under"]
MEMBERSHIPS = {"one_of", "any_of", "none_of"}
# Each takes one value and its limit, which for a membership is a collection.
COMPARISONS: Mapping[str, Callable[[Any, Any], bool]] = {
    "one_of": lambda value, members: value in members,
    "any_of": lambda value, members: value in members,
    "none_of": lambda value, members: value not in members,
    "at_least": operator.ge,
    "at_most": operator.le,
    "over": operator.gt,
    "under": operator.lt,
}


class Condition(Record):
    """common.proto says what each field means."""

    fact: str
    comparison: Comparison
    limits: tuple[StoredFact, ...]

    @property
    def field(self) -> str:
        return self.fact.partition(".")[0]

    def holds(self, facts: Mapping[str, Fact]) -> bool | None:
        """None while its fact is not known, or not exactly enough."""
        return self._holds_for(facts.get(self.field), self.fact.partition(".")[2])

    def _holds_for(self, value: Fact | None, part: str = "") -> bool | None:
        match value:
            case None:
                return None
            case list() if self.comparison == "any_of":
                return _any(self._holds_for(item, part) for item in value)
            case list():
                return _all(self._holds_for(item, part) for item in value)
            case dict():
                return self._holds_for(value.get(part))
            case Address():
                return self._holds_for(value.parts.get(part))
            case VagueDate(earliest, latest):
                first, last = self._holds_for(earliest), self._holds_for(latest)
                return first if first == last else None
        limits = [_size(limit) for limit in self.limits]
        try:
            limit = limits if self.comparison in MEMBERSHIPS else limits[0]
            return COMPARISONS[self.comparison](_size(value), limit)
        except TypeError:  # A value of the wrong type is refused where it is checked.
            return None


class Conditional(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def when(self) -> tuple[Condition, ...]: ...


F = TypeVar("F", bound=Conditional)


def holds(when: Iterable[Condition], facts: Mapping[str, Fact]) -> bool | None:
    """False if any condition fails, and otherwise None if any lacks its fact."""
    return _all(condition.holds(facts) for condition in when)


def statuses(fields: Iterable[Conditional], facts: Mapping[str, Fact]) -> dict[str, bool | None]:
    """Whether each field applies, or None if that depends on an answer that is still to come.

    A follow-up of a field that does not apply does not apply either, whatever was once answered.
    """
    found: dict[str, bool | None] = {}
    for field in fields:
        found[field.name] = _all(
            found.get(condition.field, True) and condition.holds(facts) for condition in field.when
        )
    return found


def in_force(fields: Iterable[F], facts: Mapping[str, Fact]) -> list[F]:
    """The fields that are known to apply."""
    listed = list(fields)
    applies = statuses(listed, facts)
    return [field for field in listed if applies[field.name]]


def _all(verdicts: Iterable[bool | None]) -> bool | None:
    seen = set(verdicts)
    return False if False in seen else None if None in seen else True


def _any(verdicts: Iterable[bool | None]) -> bool | None:
    seen = set(verdicts)
    return True if True in seen else None if None in seen else False


def _size(value: Fact) -> Fact:
    return value.amount if isinstance(value, Money) else value
