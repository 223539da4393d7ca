"""Checks, prices and ranks a market's products for one customer."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from typing import NamedTuple

from catalog_svc.rules import eligibility
from catalog_svc.rules.eligibility import Conflict
from catalog_svc.rules.facts import checked_facts
from catalog_svc.rules.figures import Figures
from catalog_svc.rules.gates import closed_choices
from catalog_svc.rules.lacking import lacking_facts, unneeded_facts
from catalog_svc.rules.market import Disclosure, Rulebook, own_disclosures
from catalog_svc.rules.offers import offer, refusal
from catalog_svc.rules.ranking import Evaluation, rank
from catalog_svc.rules.rating import premium_of
from catalog_svc.rules.terms import CHOICE, Terms
from catalog_svc.rules.tiers import OFFERED, Ladder
from catalog_svc.rules.vague_dates import Possibility, find_vague_dates, made_exact, possibilities
from servicekit.errors import Violation, invalid, invalid_fields
from servicekit.types.facts import Fact, Facts
from servicekit.types.record import Record


class CustomerFacts(Record):
    facts: Facts
    insured_birth_dates: list[date]


class Enquiry(CustomerFacts):
    objective: str
    partial: bool = False


class Verdict(Record):
    """The result of evaluating. Only one of the first three fields is filled."""

    evaluations: Sequence[Evaluation] = ()
    inexact_facts: Sequence[str] = ()
    conflicts: Sequence[Conflict] = ()
    missing_facts: Sequence[str] = ()
    unneeded_facts: Sequence[str] = ()


class Outcome(NamedTuple):
    premium: Decimal | None  # None if it would not be sold.
    failed: Sequence[str]  # The rules that do not pass.

    @property
    def referred(self) -> bool:
        return self.premium is not None and bool(self.failed)


@dataclass(frozen=True, slots=True)
class _Trial:
    """What a product makes of one of the ways in which the facts could be exact."""

    days: Possibility
    figures: Figures
    outcome: Outcome


def evaluate(
    market: Sequence[Terms], enquiry: Enquiry, today: date, rulebook: Rulebook | None = None
) -> Verdict:
    """`market` is every product on sale in one market, whatever its objective."""
    candidates = [terms for terms in market if terms.product.objective.code == enquiry.objective]
    if not candidates:
        raise invalid("objective", "No product in this market has that objective.")
    check_known(market, enquiry.facts)
    if enquiry.partial:
        found = [each for terms in candidates for each in _conflicts_so_far(terms, enquiry, today)]
        return Verdict(conflicts=found)
    verdicts = [assess(terms, enquiry, today, rulebook) for terms in candidates]
    if inexact := [name for verdict in verdicts for name in verdict.inexact_facts]:
        return Verdict(inexact_facts=list(dict.fromkeys(inexact)))
    if conflicts := [conflict for verdict in verdicts for conflict in verdict.conflicts]:
        return Verdict(conflicts=conflicts)
    pairs = list(zip(candidates, verdicts, strict=True))
    askable = (
        path
        for terms, verdict in pairs
        for path in verdict.missing_facts
        if path.partition(".")[0] in terms.product.needs
    )
    needed = {name for t, v in pairs for name in t.fields if name not in v.unneeded_facts}
    unneeded = (name for v in verdicts for name in v.unneeded_facts if name not in needed)
    return Verdict(
        evaluations=rank(verdict.evaluations for verdict in verdicts),
        missing_facts=list(dict.fromkeys(askable)),
        unneeded_facts=list(dict.fromkeys(unneeded)),
    )


def check_known(market: Sequence[Terms], facts: Mapping[str, Fact]) -> None:
    known = {name for terms in market for name in terms.fields}
    if unknown_names := [name for name in facts if name not in known]:
        raise invalid_fields(
            Violation(f"facts.{name}", "No product in this market needs it.")
            for name in unknown_names
        )


def assess(terms: Terms, given: CustomerFacts, today: date, rulebook: Rulebook | None) -> Verdict:
    """What one product makes of the facts: an offer for each of its tiers, or why there is none."""
    product = terms.product
    required = rulebook.disclosures(product, today) if rulebook else own_disclosures(product)
    facts = checked_facts(terms, given.facts, given.insured_birth_dates, today)
    verdict = _verdict(terms, facts, required)
    if people := [name for name in verdict.unneeded_facts if terms.fields[name].lists_insured]:
        # They were counted among the insured before it was known that the list does not apply.
        without = {name: fact for name, fact in given.facts.items() if name not in people}
        facts = checked_facts(terms, without, given.insured_birth_dates, today)
        verdict = _verdict(terms, facts, required).but(unneeded_facts=verdict.unneeded_facts)
    offers = [each for each in verdict.evaluations if each.eligible]
    if not offers:
        return verdict
    if terms.ladder:
        offers = _tiers(terms, terms.ladder, facts, required, verdict)
    years = rulebook.retention_years(product, today) if rulebook else 0
    return verdict.but(evaluations=[each.but(retention_years=years) for each in offers])


def outcome_of(terms: Terms, figures: Figures) -> Outcome:
    rules = terms.eligibility
    failed = [name for name, rule in rules.items() if rule.offenders(figures) != []]
    if terms.choices and any(closed_choices(terms.choices, figures)):
        return Outcome(None, [*failed, CHOICE])
    is_barred = any(rules[name].otherwise != "REFER" for name in failed)
    return Outcome(None if is_barred else premium_of(terms, figures), failed)


def _conflicts_so_far(terms: Terms, given: CustomerFacts, today: date) -> list[Conflict]:
    facts = checked_facts(terms, given.facts, given.insured_birth_dates, today)
    vague = {path.partition(".")[0] for path in find_vague_dates(facts)}
    exact = {name: fact for name, fact in facts.items() if name not in vague}
    figures = terms.figures_for(exact)
    broken = {name: rule for name, rule in terms.eligibility.items() if rule.offenders(figures)}
    closed = eligibility.choice_conflicts(terms, terms.choices, [figures])
    return closed or eligibility.conflicts(terms, broken, [figures])


def _tiers(
    terms: Terms,
    ladder: Ladder,
    facts: Mapping[str, Fact],
    required: Sequence[Disclosure],
    chosen: Verdict,
) -> list[Evaluation]:
    """A tier that would take another question is not offered."""
    offers: list[Evaluation] = []
    for tier in ladder.around(facts):
        verdict = _verdict(terms, {**facts, **tier.changes}, required) if tier.changes else chosen
        if set(verdict.missing_facts) <= set(chosen.missing_facts):
            offers += (
                each.but(tier=tier.code, tier_label=tier.label, changed_facts=tier.changes)
                for each in verdict.evaluations
                if each.eligible
            )
        if len(offers) == OFFERED:
            break
    return offers


def _verdict(terms: Terms, facts: Mapping[str, Fact], required: Sequence[Disclosure]) -> Verdict:
    if (every := possibilities(terms, facts)) is None:
        return Verdict(inexact_facts=list(find_vague_dates(facts)))
    trials = [_try(terms, facts, days) for days in every]
    if decisive := [name for name in find_vague_dates(facts) if _matters(name, trials)]:
        return Verdict(inexact_facts=decisive)
    cases = [trial.figures for trial in trials]
    if closed := eligibility.choice_conflicts(terms, terms.choices, cases):
        return Verdict(conflicts=closed)
    if (outcome := trials[0].outcome).premium is not None:
        evaluation = offer(terms, facts, cases, required, is_referred=outcome.referred)
    elif conflicts := eligibility.conflicts(terms, terms.eligibility, cases):
        return Verdict(conflicts=conflicts)
    else:
        evaluation = refusal(terms, facts, cases)
    is_settled = not (outcome.premium is None or outcome.failed or terms.gates or terms.disclosures)
    return Verdict(
        evaluations=[evaluation],
        missing_facts=() if is_settled else lacking_facts(terms, facts, cases),
        unneeded_facts=unneeded_facts(terms, facts, cases),
    )


def _try(terms: Terms, facts: Mapping[str, Fact], days: Possibility) -> _Trial:
    figures = terms.figures_for(made_exact(facts, days))
    return _Trial(days, figures, outcome_of(terms, figures))


def _matters(name: str, trials: Sequence[_Trial]) -> bool:
    """Whether moving this date alone can change the outcome."""
    outcomes: dict[tuple[date, ...], object] = {}
    for trial in trials:
        others = tuple(day for other, day in trial.days.items() if other != name)
        outcome = trial.outcome.premium, trial.outcome.referred
        if outcomes.setdefault(others, outcome) != outcome:
            return True
    return False
