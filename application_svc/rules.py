"""How a case may change. Each rule takes a case and returns the next, or refuses. No I/O."""

from collections.abc import Iterable, Mapping
from datetime import datetime, timedelta
from uuid import UUID

from application_svc import progress
from application_svc.case import (
    Applicant,
    Application,
    ApplicationStatus,
    Case,
    CaseStatus,
    InsurableObject,
    Needs,
    NeedsAssessment,
    Offer,
    Parties,
    Price,
    Purchase,
    Quote,
    Recommendation,
    RecommendationStatus,
    Source,
    Step,
)
from servicekit.auth import Actor
from servicekit.errors import conflict, denied, invalid, not_ready
from servicekit.facts import Facts
from servicekit.ids import derive_id
from servicekit.markets import MARKETS

QUOTE_LIFETIME = timedelta(hours=24)


def open_case(case_id: UUID, market: str) -> Case:
    application = Application(application_id=derive_id(case_id, "application"))
    needs = _assessment(case_id, 1, Needs(), complete=False)
    return Case(case_id=case_id, market=market, needs=needs, application=application)


def check_editable(case: Case) -> None:
    if case.status is not CaseStatus.OPEN:
        raise not_ready("CASE_CLOSED", f"The case is {case.status}.")
    if case.application.status is ApplicationStatus.SUBMITTING:
        message = "The contract system may have this application. Submit it again to find out."
        raise not_ready("SUBMISSION_IN_DOUBT", message)


def settle(before: Case, case: Case) -> Case:
    """What follows from any edit: all that rested on the old values is undone, and no more."""
    if case == before:
        return case
    facts, old_facts = case.needs.facts, before.needs.facts
    changed = {name for name in old_facts if facts.get(name) != old_facts[name]}
    if _insured(case) != _insured(before):
        changed.add("insured")
    requirements = [q for r in case.recommendations for q in r.offer.requirements]
    case = _forget(case, {q.name for q in requirements if changed.intersection(q.depends_on)})
    if _price_basis(case) != _price_basis(before):
        case = _restate(case, RecommendationStatus.EXPIRED)
    if case.application.status is ApplicationStatus.CONFIRMED:
        case = case.with_application(status=ApplicationStatus.DRAFT, confirm_time=None)
    return case


def record_applicant(case: Case, applicant: Applicant | None) -> Case:
    return case.but(applicant=applicant, objects=case.objects if applicant else ())


def record_objects(case: Case, purchases: Iterable[Purchase]) -> Case:
    by_order = {
        p.order_id: InsurableObject(**vars(p), object_id=derive_id(case.case_id, p.order_id))
        for p in purchases
    }
    return case.but(objects=tuple(by_order.values()))


def record_needs(case: Case, needs: Needs) -> Case:
    current = case.needs
    complete = bool(needs.objective) and not needs.missing_fields
    is_same = (needs.objective, needs.facts) == (current.objective, current.facts)
    if current.complete and complete and is_same:
        return case
    if current.objective and needs.objective != current.objective:
        case = case.but(application=Application(application_id=case.application.application_id))
    version = current.version + current.complete
    return case.but(needs=_assessment(case.case_id, version, needs, complete=complete))


def record_offers(case: Case, revision: int, offers: Iterable[Offer], now: datetime) -> Case:
    _check_revision(case, revision)
    _check_verified(case)
    if not case.needs.complete:
        raise not_ready("NEEDS_INCOMPLETE", "The needs are not complete.")
    earlier = case.chosen
    case = case.but(recommendations=tuple(_recommend(case, offer, now) for offer in offers))
    if earlier and earlier.decided_by and case.chosen and case.chosen.quote:
        return accept(case, case.chosen.recommendation_id, earlier.decided_by)
    return case.with_application(product_code=None)


def accept(case: Case, recommendation_id: UUID, actor: Actor) -> Case:
    by_id = {r.recommendation_id: r for r in _unchosen(case).recommendations}
    choice = by_id.get(recommendation_id)
    if choice is None or choice.status is not RecommendationStatus.OFFERED:
        raise invalid("recommendation_id", "Is not an eligible offer of this case.")
    by_id[recommendation_id] = choice.but(status=RecommendationStatus.ACCEPTED, decided_by=actor)
    case = case.but(recommendations=tuple(by_id.values()))
    case = _forget(case, case.application.answers.keys() - _question_names(choice))
    return _prefill(case.with_application(product_code=choice.product_code), choice, actor)


def decline(case: Case, actor: Actor) -> Case:
    declined = tuple(
        r.but(status=RecommendationStatus.DECLINED, decided_by=actor) if r.quote else r
        for r in case.recommendations
    )
    return _unchosen(case).but(status=CaseStatus.DECLINED, recommendations=declined)


def record_parties(case: Case, parties: Parties, actor: Actor) -> Case:
    if not parties.insured_count:
        raise invalid("parties", "Someone must be insured.")
    return _close(case, Step.PARTIES).with_application(parties=parties.but(captured_by=actor))


def record_answers(case: Case, answers: Facts, sources: Mapping[str, Source]) -> Case:
    return _answer(_close(case, Step.ANSWERS), answers, sources)


def reopen(case: Case, step: Step) -> Case:
    version = case.needs.version + case.needs.complete
    match step:
        case Step.START:
            fresh = open_case(case.case_id, case.market)
            needs = _assessment(case.case_id, version, Needs(), complete=False)
            return case.but(needs=needs, application=fresh.application, recommendations=())
        case Step.NEEDS:
            return case.but(needs=_assessment(case.case_id, version, case.needs, complete=False))
        case Step.DECISION:
            return _unchosen(case)
        case Step.PARTIES | Step.ANSWERS:
            return case.with_application(reopened=step)


def withdraw(case: Case) -> Case:
    case = _restate(case, RecommendationStatus.EXPIRED).but(status=CaseStatus.WITHDRAWN)
    return case.with_application(status=ApplicationStatus.WITHDRAWN)


def confirm(case: Case, revision: int, actor: Actor, now: datetime) -> Case:
    if actor is not Actor.CUSTOMER:
        raise denied("CUSTOMER_ONLY", "Only the customer can confirm an application.")
    check_editable(case)
    _check_revision(case, revision)
    _check_complete(case, now)
    return case.with_application(status=ApplicationStatus.CONFIRMED, confirm_time=now)


def start_submission(case: Case, now: datetime) -> Case:
    if case.application.status in {ApplicationStatus.SUBMITTING, ApplicationStatus.SUBMITTED}:
        return case  # It was in order when it was first sent.
    check_editable(case)
    _check_complete(case, now)
    if case.application.status is not ApplicationStatus.CONFIRMED:
        raise not_ready("NOT_CONFIRMED", "The customer has not confirmed this application.")
    return case.with_application(status=ApplicationStatus.SUBMITTING)


def abandon_submission(case: Case) -> Case:
    """For when the contract system is known not to have it."""
    if case.application.status is not ApplicationStatus.SUBMITTING:
        return case
    return case.with_application(status=ApplicationStatus.CONFIRMED)


def finish_submission(case: Case, submission_ref: str, now: datetime) -> Case:
    if case.status is CaseStatus.SUBMITTED:
        return case
    return case.but(status=CaseStatus.SUBMITTED).with_application(
        status=ApplicationStatus.SUBMITTED, submission_ref=submission_ref, submit_time=now
    )


def _check_revision(case: Case, revision: int) -> None:
    if revision != case.revision:
        raise conflict("CASE_CHANGED", "The case has changed since it was read.")


def _check_verified(case: Case) -> None:
    if case.applicant is None:
        raise not_ready("NOT_VERIFIED", "The customer is not verified.")


def _check_complete(case: Case, now: datetime) -> None:
    _check_verified(case)
    if case.chosen is None:
        raise not_ready("NOT_ACCEPTED", "No offer has been accepted.")
    if not progress.offers_current(case, now):
        raise not_ready("QUOTE_EXPIRED", "The quote has expired.")
    unfinished = progress.missing_answers(case) or progress.inexact_needs(case)
    if unfinished or case.application.reopened or not progress.parties_complete(case):
        raise not_ready("APPLICATION_INCOMPLETE", "The application is not complete.")


def _assessment(case_id: UUID, version: int, needs: Needs, *, complete: bool) -> NeedsAssessment:
    return NeedsAssessment(
        **{name: getattr(needs, name) for name in Needs.model_fields},
        needs_assessment_id=derive_id(case_id, "needs", version),
        version=version,
        complete=complete,
    )


def _recommend(case: Case, offer: Offer, now: datetime) -> Recommendation:
    code, price = offer.evaluation.product_code, offer.evaluation.price
    recommendation_id = derive_id(case.case_id, "recommendation", case.revision, code)
    quote = None
    if offer.evaluation.eligible and price:
        earlier = next((r for r in case.recommendations if r.product_code == code), None)
        old_price = earlier.offer.evaluation.price if earlier else None
        quote = Quote(
            quote_id=derive_id(recommendation_id, "quote"),
            expire_time=_expiry(case, price, now),
            previous_premium=old_price.premium if old_price else None,
            renewal=earlier is not None and earlier.status is not RecommendationStatus.EXPIRED,
        )
    return Recommendation(
        recommendation_id=recommendation_id,
        needs_assessment_id=case.needs.needs_assessment_id,
        status=RecommendationStatus.OFFERED if quote else RecommendationStatus.INELIGIBLE,
        offer=offer,
        quote=quote,
    )


def _expiry(case: Case, price: Price, now: datetime) -> datetime:
    if price.cover_start_date is None:
        return now + QUOTE_LIFETIME
    return min(now + QUOTE_LIFETIME, MARKETS[case.market].end_of(price.cover_start_date))


def _price_basis(case: Case) -> object:
    return case.needs.needs_assessment_id, sorted(progress.insured_birth_dates(case))


def _insured(case: Case) -> object:
    if (parties := case.application.parties) is None:
        return None
    applicant = case.applicant if parties.applicant_insured else None
    return applicant and (applicant.full_name, applicant.date_of_birth), parties.insured_others


def _restate(case: Case, status: RecommendationStatus) -> Case:
    return case.but(recommendations=tuple(r.but(status=status) for r in case.recommendations))


def _unchosen(case: Case) -> Case:
    offered = tuple(
        r.but(status=RecommendationStatus.OFFERED, decided_by=None)
        if r.status is RecommendationStatus.ACCEPTED
        else r
        for r in case.recommendations
    )
    return case.but(recommendations=offered).with_application(product_code=None, reopened=None)


def _close(case: Case, step: Step) -> Case:
    return case.with_application(reopened=None) if case.application.reopened is step else case


def _question_names(recommendation: Recommendation) -> set[str]:
    return {requirement.name for requirement in recommendation.offer.requirements}


def _forget(case: Case, questions: set[str]) -> Case:
    application = case.application
    return case.with_application(
        answers={k: v for k, v in application.answers.items() if k not in questions},
        sources={k: v for k, v in application.sources.items() if k not in questions},
    )


def _prefill(case: Case, choice: Recommendation, actor: Actor) -> Case:
    """Answers what is already known, but never a declaration."""
    owned = next((o.facts for o in case.objects if o.object_id == case.needs.object_id), {})
    partner = Source(origin="PARTNER", captured_by=actor, event_sequence=0, start=0, end=0)
    known = owned | case.needs.facts
    answers = {
        q.name: known[q.name]
        for q in choice.offer.requirements
        if q.name in known and not q.declaration and q.name not in case.application.answers
    }
    return _answer(case, answers, {name: case.needs.sources.get(name, partner) for name in answers})


def _answer(case: Case, answers: Facts, sources: Mapping[str, Source]) -> Case:
    """An answer that is only repeated keeps its first source, and so changes nothing."""
    old = case.application
    fresh = {name: s for name, s in sources.items() if answers.get(name) != old.answers.get(name)}
    return case.with_application(answers=old.answers | answers, sources=old.sources | fresh)
