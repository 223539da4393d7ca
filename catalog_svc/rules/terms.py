"""A product whose every name, type and formula has been bound, ready to apply to facts."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from catalog_svc.rules.conditions import Rule, When, names_in
from catalog_svc.rules.expressions import Formula, work_through
from catalog_svc.rules.fields import Field
from catalog_svc.rules.figure_reader import FigureReader
from catalog_svc.rules.figures import Figures, Type
from catalog_svc.rules.product import Product
from catalog_svc.rules.tiers import Ladder
from servicekit.types.facts import Fact

# Every product has these two facts without asking for them.
TODAY = "today"
BIRTH_DATES = "insured_birth_dates"

PREMIUM = "premium"  # The last step of rating, and the rule that fails if it gives no price.
CHOICE = "choice"  # The rule that fails if a choice is not offered with the other facts.
LINE = "lines."  # Among the steps of rating, it stands before the ID of each line.

Choices = Mapping[str, Mapping[str, When]]  # The conditions of a choice, by field and by code.


@dataclass(frozen=True, slots=True)
class ApplicationTerms:
    """The part of a product that reads an application's answers."""

    figures_of: FigureReader
    gates: Mapping[str, Formula]
    prepared: Mapping[str, Formula]  # Gates and derived facts, each after all that it reads.
    choices: Choices
    rules: Mapping[str, Rule]


@dataclass(frozen=True)
class Terms:
    product: Product
    currency: str
    fields: Mapping[str, Field]  # Its needs, and what its look-ups give.
    types: Mapping[str, Type]  # Of those, of the facts that are given, and of derived ones.
    figures_of: FigureReader
    gates: Mapping[str, Formula]
    derived: Mapping[str, Formula]
    prepared: Mapping[str, Formula]  # Gates and derived facts, each after all that it reads.
    choices: Choices
    eligibility: Mapping[str, Rule]
    target_markets: Mapping[str, When]
    rating: Mapping[str, Formula]
    commission: Mapping[str, Formula]
    ladder: Ladder | None
    disclosures: Mapping[str, When]  # Of those that have conditions.
    withdrawal: Mapping[str, When]
    application: ApplicationTerms

    def figures_for(self, facts: Mapping[str, Fact]) -> Figures:
        """All that a rule can read, from a customer's facts."""
        return work_through(self.prepared, self.figures_of(facts))

    def figures_in(self, inputs: Mapping[str, Fact]) -> Figures:
        """The same from a price's inputs, which leave out what does not apply and round ratios."""
        return work_through(self._not_in_inputs, self.figures_of(inputs))

    @cached_property
    def _not_in_inputs(self) -> dict[str, Formula]:
        return {name: f for name, f in self.prepared.items() if f.type.optional or f.type.ratio}

    @property
    def term_facts(self) -> list[str]:
        """The fact that gives the length of cover, if one does."""
        months = self.product.cover_months
        return [months] if isinstance(months, str) else []

    @cached_property
    def on_demand(self) -> set[str]:
        """The needs and columns whose `when` takes more than the customer's own answers."""
        found: set[str] = set()
        for name, formula in self.prepared.items():
            whole, _, part = name.partition(".")
            is_field = name in self.gates and (not part or part in self.fields[whole].fields)
            if is_field and not self._is_plain(formula.when, found):
                found.add(name)
        return found

    def is_plain(self, when: When) -> bool:
        """Whether a conversation can tell for itself if conditions hold."""
        return self._is_plain(when, self.on_demand)

    def _is_plain(self, when: When, on_demand: set[str]) -> bool:
        asked = self.product.needs.keys() | (self.product.questions.keys() - self.types.keys())
        return not any(each.limit.name for each in when) and all(
            (whole := name.partition(".")[0]) in asked and not {name, whole} & on_demand
            for name in names_in(when)
        )

    def facts_behind(self, *figures: str | None) -> set[str]:
        """The facts that figures are worked out from, however indirectly."""
        names = set(filter(None, figures))
        gates = self.gates.keys() | self.application.gates.keys()
        steps = {**self.prepared, **self.application.prepared, **self.rating}
        for step, formula in reversed(steps.items()):
            if step in names:
                names = (names if step in gates else names - {step}) | set(formula.reads)
        return names

    def facts_read(self) -> set[str]:
        """The facts that decide whether there is a price, what it is, and what is said with it."""
        return self.facts_behind(PREMIUM, *self.term_facts, *names_in(self._deciding))

    @property
    def reads_age(self) -> bool:
        later = [gate.when for gate in self.application.gates.values()]
        later += [rule.comparisons for rule in self.application.rules.values()]
        read = self.facts_behind(*(name for when in later for name in names_in(when)))
        return BIRTH_DATES in read | self.facts_read()

    @cached_property
    def _deciding(self) -> When:
        whens = [rule.comparisons for rule in self.eligibility.values()]
        whens += [when for each in self.choices.values() for when in each.values()]
        whens += [gate.when for gate in self.gates.values()]
        return tuple(each for when in (*whens, *self.disclosures.values()) for each in when)

    def counts_only_years_since(self, day: str) -> bool:
        """Whether nothing reads a date but `age: [day, today]`."""
        targets = [test for target in self.target_markets.values() for test in target]
        if day in names_in([*self._deciding, *targets]):
            return False
        steps = (*self.derived.values(), *self.rating.values())
        return all(
            (step.operation, *(each.name for each in step.operands)) == ("age", day, TODAY)
            and day not in names_in(step.when)
            for step in steps
            if day in step.reads
        )

    def rule(self, name: str) -> Rule:
        return self.eligibility.get(name) or self.application.rules[name]

    def askable_for(self, rule: str) -> Mapping[str, Field]:
        return self.product.needs if rule in self.eligibility else self.product.questions

    def to_ask_again(self, rule: str) -> list[str]:
        """The needs, or the questions, by which a customer can settle a conflict."""
        written = self.product.eligibility[rule]
        behind = {fact.partition(".")[0] for fact in self.facts_behind(written.fact)}
        return list(written.ask_again) or [
            each for each in self.askable_for(rule) if each in behind
        ]
