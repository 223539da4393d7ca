"""Writes out what a product has decided: an offer with its price, or a refusal with its reasons."""

from collections.abc import Mapping, Sequence

from catalog_svc.rules import eligibility
from catalog_svc.rules.conditions import When, verdict
from catalog_svc.rules.eligibility import RuleResult
from catalog_svc.rules.figures import Figures
from catalog_svc.rules.market import Disclosure
from catalog_svc.rules.ranking import Evaluation, matched_targets
from catalog_svc.rules.rating import inputs_of, price
from catalog_svc.rules.terms import PREMIUM, Terms
from servicekit.types.facts import Fact


def offer(
    terms: Terms,
    facts: Mapping[str, Fact],
    cases: Sequence[Figures],
    required: Sequence[Disclosure],
    *,
    is_referred: bool,
) -> Evaluation:
    targets = matched_targets(terms, cases)
    return Evaluation(
        product_code=terms.product.code,
        eligible=True,
        rule_results=eligibility.apply_rules(terms, cases),
        score=sum(target.weight for target in targets),
        reasons=[target.reason for target in targets],
        price=price(terms, inputs_of(terms, facts, cases[0])),
        referred=is_referred,
        referral_reasons=eligibility.why_referred(terms, cases) if is_referred else (),
        disclosures=[each for each in required if _is_said(terms, each, cases)],
        skipped_questions=[
            name
            for name, gate in terms.application.gates.items()
            if name in terms.product.questions
            if _fail(tuple(each for each in gate.when if not terms.is_plain((each,))), cases)
        ],
        carrier=terms.product.carrier,
    )


def _is_said(terms: Terms, disclosure: Disclosure, cases: Sequence[Figures]) -> bool:
    """A product's `when` holds only for its own wording, so it cannot silence the market's."""
    when = terms.disclosures.get(disclosure.id)
    is_own = when and disclosure.text == terms.product.disclosures[disclosure.id].text
    return not (when and is_own and _fail(when, cases))


def _fail(when: When, cases: Sequence[Figures]) -> bool:
    return all(verdict(when, figures) is False for figures in cases)


def refusal(terms: Terms, facts: Mapping[str, Fact], cases: Sequence[Figures]) -> Evaluation:
    results = eligibility.apply_rules(terms, cases)
    if all(result.outcome != "DECLINE" for result in results):
        results.append(RuleResult(rule=PREMIUM, passed=False))
    return Evaluation(
        product_code=terms.product.code,
        eligible=False,
        rule_results=results,
        score=sum(target.weight for target in matched_targets(terms, cases)),
        reasons=eligibility.why_not(terms, cases),
        declined_inputs=inputs_of(terms, facts, cases[0]),
    )
