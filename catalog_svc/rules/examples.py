"""Runs the worked examples that a product carries."""

from collections.abc import Iterable, Iterator, Mapping
from datetime import date
from typing import Any, NamedTuple

from catalog_svc.rules import literals
from catalog_svc.rules.answers import broken_by_answers
from catalog_svc.rules.evaluation import Enquiry, Verdict, evaluate
from catalog_svc.rules.fields import read_facts
from catalog_svc.rules.flaws import Flaw, Place, WrongPremium, at
from catalog_svc.rules.product import Example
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
        return f"a premium of {_amount(self.premium)}{referral}"


def wrong_examples(terms: Terms) -> Iterator[Flaw]:
    """The examples that give the wrong result. One that cannot be read raises a Flaw."""
    examples = terms.product.examples
    with at("examples", "given"):
        usual = _read(terms, examples.given)
    for name, example in examples.cases.items():
        place = "examples", "cases", name
        with at(*place):
            try:
                flaw = _flaw(terms, place, example, usual | _read(terms, example.given))
            except ServiceError as error:
                raise ValueError(error.message) from None
        if flaw:
            yield flaw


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
                given |= read_facts({**terms.product.questions, **terms.fields}, {name: value})
    return given


def _flaw(terms: Terms, place: Place, example: Example, given: dict[str, Any]) -> Flaw | None:
    if TODAY not in given:
        raise ValueError(f"Give '{TODAY}', so that the example holds whenever it is run.")
    today: date = given.pop(TODAY)
    born = given.pop(BIRTH_DATES, [])
    facts = {name: fact for name, fact in given.items() if name in terms.fields}
    enquiry = Enquiry(objective=terms.product.objective.code, facts=facts, insured_birth_dates=born)
    verdict = evaluate([terms], enquiry, today)
    if example.asks:
        cause = _mismatch((_asking(example.asks), _asking(verdict.missing_facts)))
        return Flaw(place, cause) if cause else None
    premium = literals.money(example.premium) if example.premium else None
    expected = _Outcome(premium, {*example.refers, *example.fails})
    outcome = _outcome(terms, verdict, given)
    cause = _mismatch((str(expected), str(outcome)))
    price = verdict.evaluations[0].price if outcome.premium else None
    if not (price and premium and expected.rules == outcome.rules):
        return Flaw(place, cause) if cause else None
    lines = {line.id: _amount(line.amount) for line in price.lines} if example.lines else None
    commission = _amount(price.commission) if example.commission else None
    cause = cause or _mismatch(
        (
            _lines({name: str(_tidy(text)) for name, text in example.lines.items()}),
            _lines(lines or {}),
        ),
        (f"a commission of {_tidy(example.commission)}", f"a commission of {commission}"),
    )
    return WrongPremium(place, cause, _amount(price.premium), lines, commission) if cause else None


def _mismatch(*pairs: tuple[str, str]) -> str | None:
    return next((f"Expects {a}, but gets {b}." for a, b in pairs if a != b), None)


def _outcome(terms: Terms, verdict: Verdict, answers: Mapping[str, Any]) -> _Outcome:
    if verdict.conflicts:
        return _Outcome(None, {conflict.rule for conflict in verdict.conflicts})
    chosen = verdict.evaluations[0]
    if chosen.price and (broken := broken_by_answers(terms, chosen.price.inputs, answers)):
        return _Outcome(None, broken)
    decisive = "REFER" if chosen.price else "DECLINE"
    rules = {result.rule for result in chosen.rule_results if result.outcome == decisive}
    return _Outcome(chosen.price.premium if chosen.price else None, rules)


def _asking(facts: Iterable[str]) -> str:
    return f"to be asked for {', '.join(sorted(facts)) or 'nothing'}"


def _lines(lines: Mapping[str, str]) -> str:
    return "the lines {" + ", ".join(f"{name}: {lines[name]}" for name in sorted(lines)) + "}"


def _tidy(amount: str | None) -> str | None:
    return amount and _amount(literals.money(amount))


def _amount(money: Money | None) -> str:
    return f"{money.amount} {money.currency}" if money else "nothing"
