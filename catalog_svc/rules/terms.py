"""A product whose every name, type and formula has been bound, ready to apply to facts."""

from collections.abc import Mapping
from dataclasses import dataclass

from catalog_svc.rules.conditions import Comparison, Rule, bind_condition, bind_conditions
from catalog_svc.rules.expressions import Formula, Scope, bind_step
from catalog_svc.rules.fields import Field
from catalog_svc.rules.figure_reader import FigureReader
from catalog_svc.rules.figures import Kind, Type, types_of
from catalog_svc.rules.flaws import at
from catalog_svc.rules.periods import CIRCUMSTANCES
from catalog_svc.rules.product import Product, Step
from catalog_svc.rules.tiers import Ladder, bind_tiers
from servicekit.types.markets import MARKETS

# Every product has these two facts without asking for them.
TODAY = "today"
BIRTH_DATES = "insured_birth_dates"
_GIVEN = {TODAY: Type(Kind.DATE), BIRTH_DATES: Type(Kind.BIRTH_DATE, per=BIRTH_DATES)}

PREMIUM = "premium"  # The last step of rating, and the rule that fails if it gives no price.


@dataclass(frozen=True, slots=True)
class Terms:
    product: Product
    currency: str
    fields: Mapping[str, Field]  # Its needs, and what its look-ups give.
    types: Mapping[str, Type]  # Of those, of the facts that are given, and of derived ones.
    figures_of: FigureReader
    derived: Mapping[str, Formula]
    eligibility: Mapping[str, Rule]
    target_markets: Mapping[str, tuple[Comparison, ...]]
    rating: Mapping[str, Formula]
    ladder: Ladder | None
    withdrawal: Mapping[str, tuple[Comparison, ...]]

    def facts_behind(self, *figures: str | None) -> set[str]:
        """The facts that figures are worked out from, however indirectly."""
        names = set(filter(None, figures))
        for step, formula in reversed({**self.derived, **self.rating}.items()):
            if step in names:
                names.remove(step)
                names |= {each.name for each in formula.operands if each.name}
        return names

    def facts_read(self) -> set[str]:
        """The facts that decide whether there is a price, and what it is."""
        tests = [test for rule in self.eligibility.values() for test in (*rule.when, rule.test)]
        return self.facts_behind(PREMIUM, *(s.name for t in tests for s in (t.actual, t.limit)))

    def counts_only_years_since(self, day: str) -> bool:
        """Whether nothing reads a date but `age: [day, today]`."""
        tests = [test for rule in self.eligibility.values() for test in (*rule.when, rule.test)]
        tests += [test for target in self.target_markets.values() for test in target]
        if any(day in (test.actual.name, test.limit.name) for test in tests):
            return False
        steps = (*self.derived.values(), *self.rating.values())
        uses = ((step.operation, *(each.name for each in step.operands)) for step in steps)
        return all(use == ("age", day, TODAY) for use in uses if day in use[1:])

    def to_ask_again(self, rule: str) -> list[str]:
        """The needs by which a customer can settle a conflict."""
        written = self.product.eligibility[rule]
        behind = {fact.partition(".")[0] for fact in self.facts_behind(written.fact)}
        return list(written.ask_again) or [name for name in self.product.needs if name in behind]


def terms_of(product: Product) -> Terms:
    """Raises the first Flaw that it finds."""
    currency = MARKETS[product.market].currency
    fields = {**product.needs, **product.findings}
    types = _GIVEN | types_of(fields)
    with at("derived"):
        derived = _bind_steps(product.derived, types, currency)
    types |= {name: formula.type for name, formula in derived.items()}
    scope = Scope(types, currency)
    with at("rating"):
        rating = _bind_steps(product.rating, types, currency)
    return Terms(
        product,
        currency,
        fields,
        types,
        FigureReader(types, currency),
        derived,
        _bind_eligibility(product, scope),
        _bind_target_markets(product, scope),
        rating,
        bind_tiers(product),
        _bind_withdrawal(product, Scope(types | CIRCUMSTANCES, currency)),
    )


def _bind_steps(
    steps: Mapping[str, Step], given: Mapping[str, Type], currency: str
) -> dict[str, Formula]:
    types, formulas = dict(given), {}
    for name, step in steps.items():
        with at(name):
            if name in types:
                raise ValueError("That name is taken.")
            formulas[name] = bind_step(step, Scope(types, currency))
            types[name] = formulas[name].type
    return formulas


def _bind_eligibility(product: Product, scope: Scope) -> dict[str, Rule]:
    rules = {}
    for name, rule in product.eligibility.items():
        with at("eligibility", name):
            when = bind_conditions(rule.when, scope)
            rules[name] = Rule(when, bind_condition(rule, scope), rule.otherwise)
    return rules


def _bind_target_markets(product: Product, scope: Scope) -> dict[str, tuple[Comparison, ...]]:
    comparisons = {}
    for name, target in product.target_markets.items():
        with at("target_markets", name):
            comparisons[name] = bind_conditions(target.when, scope)
    return comparisons


def _bind_withdrawal(product: Product, scope: Scope) -> dict[str, tuple[Comparison, ...]]:
    comparisons = {}
    for name, rule in product.withdrawal.items():
        with at("withdrawal", name):
            comparisons[name] = bind_conditions(rule.when, scope)
    return comparisons
