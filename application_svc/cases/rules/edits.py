"""Recording who applies and what they need, and what follows from any edit."""

from collections.abc import Callable, Iterable
from datetime import date
from uuid import UUID

from application_svc.cases.model.case import Application, ApplicationStatus, Case, CaseStatus, Step
from application_svc.cases.model.needs import (
    InsurableObject,
    Needs,
    NeedsAssessment,
    Purchase,
    Source,
)
from application_svc.cases.model.parties import Applicant, Author, PolicyParties, SellingPartner
from application_svc.cases.rules import answers, offers, progress, submission
from application_svc.cases.rules.preconditions import check_editable
from servicekit.errors import invalid
from servicekit.types.applicant_age import AGES, APPLICANT_AGE
from servicekit.types.facts import Facts, is_within
from servicekit.types.ids import derive_id


def open_case(case_id: UUID, market: str, partner: SellingPartner | None = None) -> Case:
    application = Application(application_id=derive_id(case_id, "application"))
    needs = _assessment(case_id, 1, Needs(), complete=False)
    return Case(
        case_id=case_id, market=market, partner=partner, needs=needs, application=application
    )


def edit(before: Case, rule: Callable[[Case], Case]) -> Case:
    """Applies a rule, then clears any answers, look-ups, quotes and confirmation it outdates."""
    check_editable(before)
    if (case := rule(before)) == before:
        return case
    facts, old_facts = case.needs.without_age().facts, before.needs.without_age().facts
    changed = {name for name in old_facts if facts.get(name) != old_facts[name]}
    if _insured(case) != _insured(before):
        changed.add("insured")
    requirements = [q for r in case.recommendations for q in r.offer.requirements]
    stale = {q.name for q in requirements if changed.intersection(q.depends_on)}
    case = answers.forget(case, stale)
    # Before there is an applicant, only things can have been looked up.
    lookups = case.lookups if _identity(before) in {None, _identity(case)} else ()
    case = case.but(lookups=tuple(r for r in lookups if case.needs.among(r.sends) == r.sent))
    if _price_basis(case) != _price_basis(before):
        case = offers.expire(case)
    if case.needs.objective != before.needs.objective or not is_within(facts, old_facts):
        case = offers.release(case)
    return submission.unconfirm(case)


def record_applicant(case: Case, applicant: Applicant | None) -> Case:
    if applicant is None:
        return case.but(applicant=None, objects=())
    needs = case.needs.without_age()
    if case.needs.objective and set(case.needs.missing_fields) == {APPLICANT_AGE}:
        needs = needs.but(complete=True)
    return case.but(applicant=applicant, needs=needs)


def record_objects(case: Case, purchases: Iterable[Purchase]) -> Case:
    by_order = {
        p.order_id: InsurableObject(**vars(p), object_id=derive_id(case.case_id, p.order_id))
        for p in purchases
    }
    return case.but(objects=tuple(by_order.values()))


def record_needs(case: Case, needs: Needs, author: Author) -> Case:
    current = case.needs
    if case.applicant:
        needs = needs.without_age()
    elif needs.facts.get(APPLICANT_AGE, 0) not in AGES:
        raise invalid(f"needs.facts.{APPLICANT_AGE}", f"Must be from 0 to {AGES[-1]}.")
    complete = bool(needs.objective) and not needs.missing_fields
    is_same = (needs.objective, needs.facts) == (current.objective, current.facts)
    if current.complete and complete and is_same:
        return case
    if current.objective and needs.objective != current.objective:
        case = _begun_again(case)
    needs = needs.but(sources=answers.attributed(needs.sources, current.sources, author))
    version = current.version + current.complete
    return case.but(needs=_assessment(case.case_id, version, needs, complete=complete))


def record_parties(case: Case, parties: PolicyParties, author: Author) -> Case:
    if not parties.insured_count:
        raise invalid("parties", "Someone must be insured.")
    if parties.insure_twice(case.applicant):
        raise invalid("parties", "Someone is insured twice.")
    named = parties.but(captured_by=author.actor, staff_id=author.staff_id)
    return _close(case, Step.PARTIES).with_application(parties=named)


def record_answers(case: Case, given: Facts, sources: dict[str, Source], author: Author) -> Case:
    sources = answers.attributed(sources, case.application.sources, author)
    return answers.add(_close(case, Step.ANSWERS), given, sources)


def reopen(case: Case, step: Step) -> Case:
    version = case.needs.version + case.needs.complete
    match step:
        case Step.START:
            needs = _assessment(case.case_id, version, Needs(), complete=False)
            return _begun_again(case).but(needs=needs, recommendations=())
        case Step.NEEDS:
            return case.but(needs=_assessment(case.case_id, version, case.needs, complete=False))
        case Step.DECISION:
            return offers.unchosen(case)
        case Step.PARTIES | Step.ANSWERS:
            return case.with_application(reopened=step)


def withdraw(case: Case) -> Case:
    case = offers.expire(case).but(status=CaseStatus.WITHDRAWN)
    return case.with_application(status=ApplicationStatus.WITHDRAWN)


def _begun_again(case: Case) -> Case:
    application = Application(application_id=case.application.application_id)
    return case.but(application=application, lookups=())


def _assessment(case_id: UUID, version: int, needs: Needs, *, complete: bool) -> NeedsAssessment:
    return NeedsAssessment(
        **{name: getattr(needs, name) for name in Needs.model_fields},
        needs_assessment_id=derive_id(case_id, "needs", version),
        version=version,
        complete=complete,
    )


def _price_basis(case: Case) -> object:
    """What a quote rests on. Verification always changes it, so that no estimate can be sold."""
    own = case.applicant.date_of_birth if case.applicant else date.min
    birth_dates = sorted(progress.insured_birth_dates(case, own))
    return case.needs.needs_assessment_id, case.applicant is None, birth_dates, case.looked_up


def _identity(case: Case) -> object:
    return case.applicant and (case.applicant.full_name, case.applicant.date_of_birth)


def _insured(case: Case) -> object:
    if (parties := case.application.parties) is None:
        return None
    return _identity(case) if parties.applicant_insured else None, parties.insured_others


def _close(case: Case, step: Step) -> Case:
    return case.with_application(reopened=None) if case.application.reopened is step else case
