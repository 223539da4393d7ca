"""Runs the worked examples that a product carries."""

from collections.abc import Iterator, Mapping
from datetime import date
from typing import Any, NamedTuple

from catalog_svc.rules import literals
from catalog_svc.rules.evaluation import Enquiry, evaluate
from catalog_svc.rules.fields import read_facts
from catalog_svc.rules.flaws import Flaw, at
from catalog_svc.rules.terms import BIRTH_DATES, TODAY, Terms
from servicekit.errors import ServiceError
from servicekit.types.money import Money


class _Outcome(NamedTuple):
    premium: Money | None
    rules: set[str]  # Those that refer it or, if there is no premium, that stop it.

    def __str__(self) -> str:
        rules = ", ".join(sorted(self.rules))
        if self.premium is None:
            return f"a refusal by {rules}"
        referral = f" and a referral by {rules}" if rules else ""
        return f"a premium of {self.premium.amount} {self.premium.currency}{referral}"


def wrong_examples(terms: Terms) -> Iterator[Flaw]:
    """The examples that give the wrong result. One that cannot be read raises a Flaw."""
    examples = terms.product.examples
    with at("examples", "given"):
        usual = _read(terms, examples.given)
    for name, example in examples.cases.items():
        with at("examples", "cases", name):
            premium = literals.money(example.premium) if example.premium else None
            expected = _Outcome(premium, {*example.refers, *example.fails})
            outcome = _outcome(terms, usual | _read(terms, example.given))
        if outcome != expected:
            yield Flaw(("examples", "cases", name), f"Expects {expected}, but gets {outcome}.")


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
                given |= read_facts(terms.fields, {name: value})
    return given


def _outcome(terms: Terms, given: dict[str, Any]) -> _Outcome:
    if TODAY not in given:
        raise ValueError(f"Give '{TODAY}', so that the example holds whenever it is run.")
    today: date = given.pop(TODAY)
    born = given.pop(BIRTH_DATES, [])
    enquiry = Enquiry(objective=terms.product.objective.code, facts=given, insured_birth_dates=born)
    try:
        verdict = evaluate([terms], enquiry, today)
    except ServiceError as error:
        raise ValueError(error.message) from None
    if verdict.conflicts:
        return _Outcome(None, {conflict.rule for conflict in verdict.conflicts})
    chosen = verdict.evaluations[0]
    decisive = "REFER" if chosen.price else "DECLINE"
    rules = {result.rule for result in chosen.rule_results if result.outcome == decisive}
    return _Outcome(chosen.price.premium if chosen.price else None, rules)
