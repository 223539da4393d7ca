"""Runs the worked examples that a product carries."""

from collections.abc import Mapping
from datetime import date
from typing import Any

from catalog_svc.rules import literals
from catalog_svc.rules.evaluation import Enquiry, evaluate
from catalog_svc.rules.fields import read_facts
from catalog_svc.rules.flaws import at
from catalog_svc.rules.terms import BIRTH_DATES, TODAY, Terms
from servicekit.errors import Refusal
from servicekit.money import Money


def check_examples(terms: Terms) -> None:
    """Raises a Flaw at the first example that does not come out as it says."""
    examples = terms.product.examples
    with at("examples", "given"):
        usual = _read(terms, examples.given)
    for name, example in examples.cases.items():
        with at("examples", "cases", name):
            expected = literals.money(example.premium) if example.premium else set(example.fails)
            outcome = _outcome(terms, usual | _read(terms, example.given))
            if outcome != expected:
                raise ValueError(f"Expects {_shown(expected)}, but gets {_shown(outcome)}.")


def _read(terms: Terms, written: Mapping[str, Any]) -> dict[str, Any]:
    given: dict[str, Any] = {}
    for name, value in written.items():
        with at(name):
            if name == TODAY:
                given[name] = literals.day(str(value))
            elif name == BIRTH_DATES:
                days = value if isinstance(value, list) else [value]
                given[name] = [literals.day(str(day)) for day in days]
            else:
                given |= read_facts(terms.product.needs, {name: value})
    return given


def _outcome(terms: Terms, given: dict[str, Any]) -> Money | set[str]:
    """The premium, or the rules that fail."""
    if TODAY not in given:
        raise ValueError(f"Give '{TODAY}', so that the example holds whenever it is run.")
    today: date = given.pop(TODAY)
    born = given.pop(BIRTH_DATES, [])
    enquiry = Enquiry(objective=terms.product.objective.code, facts=given, insured_birth_dates=born)
    try:
        [evaluation] = evaluate([terms], enquiry, today).evaluations
    except Refusal as refusal:
        raise ValueError(refusal.message) from None
    if evaluation.price:
        return evaluation.price.premium
    return {result.rule for result in evaluation.rule_results if not result.passed}


def _shown(outcome: Money | set[str]) -> str:
    if isinstance(outcome, Money):
        return f"a premium of {outcome.amount} {outcome.currency}"
    return f"a refusal by {', '.join(sorted(outcome))}"
