"""Comparisons whose names are bound and whose types are checked, and the rules made of them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from catalog_svc.rules.figures import (
    INAPPLICABLE,
    NAMED,
    ORDERED,
    Figure,
    Figures,
    Kind,
    read_figure,
)
from catalog_svc.rules.flaws import at
from catalog_svc.rules.operands import Operand, Scope, bind_name, bind_operand
from catalog_svc.rules.sections import Condition
from servicekit.types import conditions
from servicekit.types.conditions import COMPARISONS, MEMBERSHIPS


@dataclass(frozen=True, slots=True)
class Comparison:
    actual: Operand
    verb: conditions.Comparison
    holds_for: Callable[[Figure, Figure], bool]
    limit: Operand

    @property
    def per(self) -> str | None:
        """The list of which it can be asked item by item."""
        return None if self.verb == "any_of" else self.actual.type.per

    def offenders(self, figures: Figures) -> list[Figure] | None:
        """The values that fail it. What does not apply never fails. None if it is not known."""
        actual = figures.get(self.actual.name or "")
        limit = figures.get(self.limit.name) if self.limit.name else self.limit.constant
        if actual is INAPPLICABLE or limit is INAPPLICABLE:
            return []
        if actual is None or limit is None:
            return None
        if not isinstance(actual, list):
            return [] if self.holds_for(actual, limit) else [actual]
        if self.verb == "any_of":
            failed = actual or [INAPPLICABLE]  # An empty list fails too.
            return [] if any(self.holds_for(item, limit) for item in actual) else failed
        return [it for it in actual if it is not INAPPLICABLE and not self.holds_for(it, limit)]

    def verdict(self, figures: Figures, position: int | None = None) -> bool | None:
        """As a `when`, which what does not apply never meets. A position picks an item."""
        position = position if self.per else None
        actual, limit = self.actual.among(figures, position), self.limit.among(figures)
        if actual is INAPPLICABLE or limit is INAPPLICABLE:
            return False
        if actual is None or limit is None:
            return None
        if isinstance(actual, list):
            return not self.offenders(figures)
        return self.holds_for(actual, limit)


When = tuple[Comparison, ...]


def verdict(
    when: When, figures: Figures, per: str | None = None, position: int | None = None
) -> bool | None:
    """False if any condition fails, and otherwise None if any lacks a fact.

    Those on the list `per` are asked only of its item at `position`.
    """
    found: bool | None = True
    for each in when:
        holds = each.verdict(figures, position if each.per == per else None)
        if holds is False:
            return False
        found = found and holds
    return found


def operands_in(when: Iterable[Comparison]) -> list[Operand]:
    return [side for each in when for side in (each.actual, each.limit)]


def names_in(when: Iterable[Comparison]) -> list[str]:
    return [each.name for each in operands_in(when) if each.name]


@dataclass(frozen=True, slots=True)
class Rule:
    """A comparison that must hold wherever its conditions do."""

    when: When
    test: Comparison
    otherwise: str

    @property
    def comparisons(self) -> When:
        return *self.when, self.test

    def offenders(self, figures: Figures) -> list[Figure] | None:
        """None if it lacks a fact, even one that would say whether it applies."""
        if self.when and not (applies := verdict(self.when, figures)):
            return None if applies is None else []
        return self.test.offenders(figures)

    def holds(self, figures: Figures) -> bool:
        return self.offenders(figures) == []


def bind_conditions(written: Iterable[Condition], scope: Scope) -> When:
    with at("when"):
        return tuple(bind_condition(each, scope) for each in written)


def bind_condition(condition: Condition, scope: Scope) -> Comparison:
    actual = bind_name(condition.fact, scope)
    verb, kind = condition.comparison, actual.type.kind
    if kind not in (ORDERED | NAMED if verb in MEMBERSHIPS else ORDERED):
        parts = " Name its '.state' or '.postal_code'." if kind is Kind.ADDRESS else ""
        raise ValueError(f"'{verb}' cannot compare '{condition.fact}', which is a {kind}.{parts}")
    if verb in MEMBERSHIPS:
        members = [read_figure(text, actual.type, scope.currency) for text in condition.limits]
        whole = kind is not Kind.NUMBER or all(member % 1 == 0 for member in members)
        allowed = Operand(replace(actual.type, whole=whole), constant=members)
        return Comparison(actual, verb, COMPARISONS[verb], allowed)
    limit, *others = (bind_operand(text, scope) for text in condition.limits)
    if others or limit.type.per or limit.type.kind is not kind:
        raise ValueError(f"The limit must be one {kind}, as '{condition.fact}' is.")
    return Comparison(actual, verb, COMPARISONS[verb], limit)
