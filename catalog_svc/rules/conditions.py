"""Comparisons whose names are bound and whose types are checked, and the rules made of them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from catalog_svc.rules.expressions import Operand, Scope, bind_name, bind_operand
from catalog_svc.rules.figures import NAMED, ORDERED, Figure, Figures, Kind, read_figure
from catalog_svc.rules.flaws import at
from catalog_svc.rules.operations import COMPARISONS, MEMBERSHIPS
from catalog_svc.rules.product import Condition


@dataclass(frozen=True, slots=True)
class Comparison:
    actual: Operand
    holds_for: Callable[[Figure, Figure], bool]
    limit: Operand

    def offenders(self, figures: Figures) -> list[Figure] | None:
        """The values that fail it, since every item of a list must pass. None if not known."""
        actual = figures.get(self.actual.name or "")
        limit = figures.get(self.limit.name) if self.limit.name else self.limit.constant
        if actual is None or limit is None:
            return None
        if isinstance(actual, list):
            return [item for item in actual if not self.holds_for(item, limit)]
        return [] if self.holds_for(actual, limit) else [actual]

    def holds(self, figures: Figures) -> bool:
        return self.offenders(figures) == []


@dataclass(frozen=True, slots=True)
class Rule:
    """A comparison that must hold wherever its conditions do."""

    when: tuple[Comparison, ...]
    test: Comparison
    otherwise: str

    def offenders(self, figures: Figures) -> list[Figure] | None:
        """None if it lacks a fact, even one that would say whether it applies."""
        if self.when:
            unmet = [condition.offenders(figures) for condition in self.when]
            if any(unmet):
                return []
            if None in unmet:
                return None
        return self.test.offenders(figures)

    def holds(self, figures: Figures) -> bool:
        return self.offenders(figures) == []


def bind_conditions(conditions: Iterable[Condition], scope: Scope) -> tuple[Comparison, ...]:
    with at("when"):
        return tuple(bind_condition(each, scope) for each in conditions)


def bind_condition(condition: Condition, scope: Scope) -> Comparison:
    actual = bind_name(condition.fact, scope)
    verb, kind = condition.comparison, actual.type.kind
    if kind not in (ORDERED | NAMED if verb in MEMBERSHIPS else ORDERED):
        raise ValueError(f"'{verb}' cannot compare '{condition.fact}', which is a {kind}.")
    if verb in MEMBERSHIPS:
        members = [read_figure(text, actual.type, scope.currency) for text in condition.limits]
        whole = kind is not Kind.NUMBER or all(member % 1 == 0 for member in members)
        allowed = Operand(replace(actual.type, whole=whole), constant=members)
        return Comparison(actual, COMPARISONS[verb], allowed)
    limit, *others = (bind_operand(text, scope) for text in condition.limits)
    if others or limit.type.per or limit.type.kind is not kind:
        raise ValueError(f"The limit must be one {kind}, as '{condition.fact}' is.")
    return Comparison(actual, COMPARISONS[verb], limit)
