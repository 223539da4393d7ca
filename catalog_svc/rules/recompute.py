"""Works an offer out again from what a sale file holds, with no catalog at hand."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import NamedTuple

from catalog_svc.rules.answers import broken_by_answers
from catalog_svc.rules.definitions import restore
from catalog_svc.rules.evaluation import CustomerFacts, assess
from catalog_svc.rules.flaws import Flaw
from catalog_svc.rules.ranking import Evaluation
from catalog_svc.rules.rating import Price, price
from catalog_svc.rules.terms import TODAY, Terms
from servicekit.errors import ServiceError
from servicekit.types.facts import Fact


class Recomputed(NamedTuple):
    price: Price
    referred_by: Sequence[str]
    disclosures: Sequence[str]  # The IDs of the product's own that apply.


def recompute(
    definition: str, given: CustomerFacts, answers: Mapping[str, Fact], inputs: Mapping[str, Fact]
) -> Recomputed:
    """Raises ValueError unless the product would be sold on these facts, with these inputs."""
    terms, today = _terms(definition), inputs.get(TODAY)
    if not isinstance(today, date):
        raise ValueError("The inputs do not say on what day it was priced.")
    try:
        offer = _offer(terms, given, today)
        checks_answers = terms.application.rules or terms.application.choices
        broken = broken_by_answers(terms, inputs, answers) if checks_answers else ()
    except ServiceError as refusal:
        raise ValueError(f"The product does not take its facts: {refusal.message}") from None
    if broken:
        raise ValueError(f"The product's rules refuse its answers: {', '.join(sorted(broken))}.")
    assert offer.price, "it is eligible"
    found = offer.price.inputs
    if wrong := [n for n in sorted({*inputs, *found}) if not _is_same(inputs.get(n), found.get(n))]:
        raise ValueError(f"The needs and birth dates do not give its {', '.join(wrong)}.")
    failed = [result.rule for result in offer.rule_results if not result.passed]
    return Recomputed(price(terms, inputs), failed, [each.id for each in offer.disclosures])


def _terms(definition: str) -> Terms:
    try:
        terms = restore(definition)
    except Flaw as flaw:
        raise ValueError(f"The definition is not a sound product: {flaw}") from None
    if not isinstance(terms, Terms):
        raise ValueError("The definition is not a product.")
    return terms


def _offer(terms: Terms, given: CustomerFacts, today: date) -> Evaluation:
    verdict = assess(terms, given, today, None)
    offer = next((each for each in verdict.evaluations if not each.changed_facts), None)
    if offer and offer.eligible:
        return offer
    failed = [result.rule for result in offer.rule_results if not result.passed] if offer else []
    causes = [*failed, *(each.rule for each in verdict.conflicts), *verdict.inexact_facts]
    raise ValueError(f"The product's rules refuse it: {', '.join(causes)}.")


def _is_same(stated: Fact | None, found: Fact | None) -> bool:
    """A quote stands when the same people are named in another order, so their ages may be too."""
    if isinstance(stated, list) and isinstance(found, list):
        return len(stated) == len(found) and all(stated.count(x) == found.count(x) for x in stated)
    return stated == found
