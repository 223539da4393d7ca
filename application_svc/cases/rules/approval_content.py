"""What a manager reads of a referral or a withdrawal.

An approval is bound to the hash of this content. So it holds all that a manager could care about,
and nothing that changes when the same application is priced again: no ID and no time.
"""

from collections.abc import Iterable

from application_svc.approvals.model import ApprovalContent
from application_svc.cases.model.case import Case
from application_svc.cases.model.needs import LookupResult
from application_svc.cases.model.offers import RuleResult, WorkingStep
from application_svc.cases.model.parties import Applicant, PolicyParty
from application_svc.cases.model.product_snapshot import FieldDefinition, Product
from application_svc.cases.model.withdrawals import Withdrawal
from servicekit.i18n.labelled_values import Line
from servicekit.i18n.translator import LOCALES, translator_for
from servicekit.types.facts import Fact, Facts
from servicekit.types.markets import MARKETS


def of_referral(case: Case, product: Product) -> ApprovalContent:
    sale = case.sale
    given = {field.name: field for lookup in product.lookups for field in lookup.gives}
    failed = [result for result in sale.evaluation.rule_results if not result.passed]
    return ApprovalContent(
        customer=sale.applicant.full_name,
        product=product.name,
        amount=sale.price.premium,
        reasons=sale.evaluation.referral_reasons,
        sections=_sections(rules=map(_rule, failed), offer=_offer(case))
        + particulars(case, product)
        + _sections(
            lookups=_facts(given.values(), case.looked_up), working=_steps(sale.price.working)
        ),
    )


def of_withdrawal(case: Case, withdrawal: Withdrawal, product: Product) -> ApprovalContent:
    market, application = MARKETS[case.market], case.application
    assert application.submit_time, "checked before a withdrawal is recorded"
    request = [
        Line(name="reference", value=application.submission_ref),
        Line(name="applied", value=market.day_of(application.submit_time)),
        Line(name="requested", value=market.day_of(withdrawal.create_time)),
        Line(name="claim_made", value=withdrawal.claim_made),
    ]
    adjudication = withdrawal.adjudication
    assert adjudication, "it is what asks for a review"
    return ApprovalContent(
        customer=case.sale.applicant.full_name,
        product=product.name,
        amount=adjudication.refund,
        reasons=(adjudication.reason,),
        sections=_sections(
            withdrawal=request, refund_working=_steps(adjudication.working), offer=_offer(case)
        )
        + particulars(case, product),
    )


def particulars(case: Case, product: Product) -> tuple[Line, ...]:
    """Who and what is insured, and what the customer answered."""
    sale = case.sale
    people = [_person("POLICYHOLDER", sale.applicant)]
    in_order = sorted(sale.parties, key=lambda party: party.role)
    people += [_person(party.role, party) for party in in_order]
    return _sections(
        people=people,
        needs=_facts(product.needs, sale.needs),
        answers=_facts(product.questions, case.application.answers),
    )


def findings(product: Product, results: Iterable[LookupResult]) -> tuple[Line, ...]:
    """Look-up results about the thing insured. Those about people may concern someone else."""
    fields = (f for lookup in product.lookups if lookup.subject == "OBJECT" for f in lookup.gives)
    found = {name: fact for result in results for name, fact in result.facts.items()}
    return _sections(lookups=_facts(fields, found))


def _sections(**sections: Iterable[Line]) -> tuple[Line, ...]:
    every = (Line(name=f"section.{name}", lines=tuple(rows)) for name, rows in sections.items())
    return tuple(section for section in every if section.lines)


def _offer(case: Case) -> list[Line]:
    evaluation, price = case.sale.evaluation, case.sale.price
    lines = [
        Line(name="product_code", value=evaluation.product_code),
        Line(name="product_version", value=evaluation.product_version),
        Line(name="tier", wording=evaluation.tier_label),
        Line(name=f"premium.{price.billing_period}", value=price.premium),
        *(Line(name=f"line.{it.id}", label=it.label, value=it.amount) for it in price.lines),
    ]
    return [line for line in lines if line.value is not None or line.wording]


def _person(role: str, person: Applicant | PolicyParty) -> Line:
    assert person.full_name and person.date_of_birth, "checked at confirmation"
    return Line(name=f"role.{role}", value=[person.full_name, person.date_of_birth])


def _facts(fields: Iterable[FieldDefinition], facts: Facts) -> tuple[Line, ...]:
    return tuple(_fact(field, facts[field.name]) for field in fields if field.name in facts)


def _fact(field: FieldDefinition, fact: Fact) -> Line:
    line = Line(name=field.name, label=field.label or _spelled(field.name))
    if choice := next((c for c in field.choices if c.value == fact and c.label), None):
        return line.but(wording=choice.label)
    if field.type == "COUNTRIES" and fact and isinstance(fact, list):
        return line.but(wording={locale: _countries(fact, locale) for locale in LOCALES})
    if field.type == "RECORDS" and fact and isinstance(fact, list):
        rows = (Line(lines=_facts(field.fields, row)) for row in fact if isinstance(row, dict))
        return line.but(lines=tuple(rows))
    return line.but(value=fact)


def _countries(codes: list[Fact], locale: str) -> str:
    return ", ".join(translator_for(locale).country(str(code)) for code in codes)


def _rule(result: RuleResult) -> Line:
    compared = {"actual": result.actual, "limit": result.limit}
    parts = (Line(name=name, value=fact) for name, fact in compared.items() if fact is not None)
    return Line(name=result.rule, label=_spelled(result.rule), lines=tuple(parts))


def _steps(working: Iterable[WorkingStep]) -> list[Line]:
    return [
        Line(name=s.name, label=_spelled(s.name), value=s.result, wording={"en": s.formula})
        for s in working
    ]


def _spelled(name: str) -> dict[str, str]:
    """A label made from the name of a step or a rule, which products do not translate."""
    return {"en": name.replace("_", " ").capitalize()}
