"""Checks, prices and ranks a market's products for one customer."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal

from catalog_svc.rules.eligibility import RuleResult, apply_rules, why_not
from catalog_svc.rules.expressions import work_through
from catalog_svc.rules.facts import Possibility, admit, possibilities, vague_dates
from catalog_svc.rules.figures import Figures, figures_of
from catalog_svc.rules.ranking import Evaluation, matched_targets, rank
from catalog_svc.rules.rating import inputs_of, premium_of, price
from catalog_svc.rules.terms import PREMIUM, Terms
from servicekit.errors import Violation, invalid, invalid_fields
from servicekit.facts import Fact, Facts
from servicekit.records import Record


class Enquiry(Record):
    objective: str
    facts: Facts
    insured_birth_dates: list[date]


class Verdict(Record):
    """One of the two is empty."""

    evaluations: Sequence[Evaluation] = ()
    inexact_facts: Sequence[str] = ()


@dataclass(frozen=True, slots=True)
class _Trial:
    """What a product makes of one of the ways in which the facts could be exact."""

    days: Possibility
    figures: Figures
    premium: Decimal | None  # None if it would not be sold.


def evaluate(market: Sequence[Terms], enquiry: Enquiry, today: date) -> Verdict:
    """`market` is every product on sale in one market, whatever its objective."""
    candidates = [terms for terms in market if terms.product.objective.code == enquiry.objective]
    if not candidates:
        raise invalid("objective", "No product in this market has that objective.")
    known = {name for terms in market for name in terms.product.needs}
    if strange := [name for name in enquiry.facts if name not in known]:
        raise invalid_fields(
            Violation(f"facts.{name}", "No product in this market needs it.") for name in strange
        )

    evaluations: list[Evaluation] = []
    inexact: list[str] = []
    for terms in candidates:
        facts = admit(terms, enquiry.facts, enquiry.insured_birth_dates, today)
        if (every := possibilities(terms, facts)) is None:
            inexact += vague_dates(facts)
            continue
        trials = [_try(terms, facts, days) for days in every]
        if decisive := [name for name in vague_dates(facts) if _matters(name, trials)]:
            inexact += decisive
        else:
            evaluations.append(_evaluation(terms, facts, trials))
    if inexact:
        return Verdict(inexact_facts=list(dict.fromkeys(inexact)))
    return Verdict(evaluations=rank(evaluations))


def _try(terms: Terms, facts: Mapping[str, Fact], days: Possibility) -> _Trial:
    figures = work_through(terms.derived, figures_of(terms.types, {**facts, **days}))
    passes = all(rule.holds(figures) for rule in terms.eligibility.values())
    return _Trial(days, figures, premium_of(terms, figures) if passes else None)


def _matters(name: str, trials: Sequence[_Trial]) -> bool:
    """Whether moving this date alone can change the outcome."""
    outcomes: dict[tuple[date, ...], Decimal | None] = {}
    for trial in trials:
        others = tuple(day for other, day in trial.days.items() if other != name)
        if outcomes.setdefault(others, trial.premium) != trial.premium:
            return True
    return False


def _evaluation(terms: Terms, facts: Mapping[str, Fact], trials: Sequence[_Trial]) -> Evaluation:
    cases = [trial.figures for trial in trials]
    eligible = trials[0].premium is not None
    results = apply_rules(terms, cases)
    if not eligible and all(result.passed for result in results):
        results.append(RuleResult(rule=PREMIUM, passed=False))
    targets = matched_targets(terms, cases)
    return Evaluation(
        product_code=terms.product.code,
        eligible=eligible,
        rule_results=results,
        score=sum(target.weight for target in targets),
        reasons=[target.reason for target in targets] if eligible else why_not(terms, cases),
        price=price(terms, inputs_of(terms, facts, cases[0])) if eligible else None,
    )
