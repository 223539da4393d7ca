"""Recommendations and their quotes, and the customer's choice among them."""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from uuid import UUID

from application_svc.cases.model.case import ApplicationStatus, Case, CaseStatus
from application_svc.cases.model.offers import (
    Evaluation,
    Offer,
    Price,
    Quote,
    Recommendation,
    RecommendationStatus,
)
from application_svc.cases.model.parties import Author
from application_svc.cases.rules import answers, progress
from application_svc.cases.rules.preconditions import check_revision
from servicekit.errors import invalid, not_ready
from servicekit.types.facts import Facts
from servicekit.types.ids import derive_id
from servicekit.types.markets import MARKETS

QUOTE_LIFETIME = timedelta(hours=24)


def record(case: Case, revision: int, offers: Sequence[Offer], now: datetime) -> Case:
    check_revision(case, revision)
    if not case.needs.complete:
        raise not_ready("NEEDS_INCOMPLETE", "The needs are not complete.")
    if len({offer.evaluation.key for offer in offers}) < len(offers):
        raise invalid("offers", "Two are of the same product and tier.")
    earlier = case.chosen
    case = case.but(recommendations=tuple(_recommend(case, offer, now) for offer in offers))
    if earlier and earlier.decided_by and case.chosen and _is_same_cover(case.chosen, earlier):
        chooser = Author(actor=earlier.decided_by, staff_id=earlier.staff_id)
        return accept(case, case.chosen.recommendation_id, chooser)
    return case.with_application(product_code=None, tier=None)


def accept(case: Case, recommendation_id: UUID, author: Author) -> Case:
    by_id = {r.recommendation_id: r for r in unchosen(case).recommendations}
    choice = by_id.get(recommendation_id)
    if choice is None or choice.status is not RecommendationStatus.OFFERED:
        raise invalid("recommendation_id", "Is not an eligible offer of this case.")
    by_id[recommendation_id] = _decided(choice, RecommendationStatus.ACCEPTED, author)
    code, tier = choice.evaluation.key
    case = case.but(recommendations=tuple(by_id.values()))
    return answers.fit_to(case.with_application(product_code=code, tier=tier), choice.offer, author)


def decline(case: Case, author: Author) -> Case:
    declined = tuple(
        _decided(r, RecommendationStatus.DECLINED, author) if r.quote else r
        for r in case.recommendations
    )
    return unchosen(case).but(status=CaseStatus.DECLINED, recommendations=declined)


def is_declined_by_customer(case: Case) -> bool:
    is_rejected = case.application.status is ApplicationStatus.REJECTED
    return case.status is CaseStatus.DECLINED and not is_rejected


def reconsider(case: Case) -> Case:
    """Reopens a case that the customer declined. It must then be priced again."""
    return release(expire(case)).but(status=CaseStatus.OPEN)


def expire(case: Case) -> Case:
    expired = tuple(r.but(status=RecommendationStatus.EXPIRED) for r in case.recommendations)
    return case.but(recommendations=expired)


def release(case: Case) -> Case:
    """Frees the quotes' product versions, so that the next quotes use those now on sale."""
    released = (r.but(quote=r.quote and r.quote.but(released=True)) for r in case.recommendations)
    return case.but(recommendations=tuple(released))


def unchosen(case: Case) -> Case:
    offered = tuple(
        r.but(status=RecommendationStatus.OFFERED, decided_by=None, staff_id=None)
        if r.status is RecommendationStatus.ACCEPTED
        else r
        for r in case.recommendations
    )
    case = case.but(recommendations=offered)
    return case.with_application(product_code=None, tier=None, reopened=None)


def rating_inputs(recommendations: Iterable[Recommendation]) -> Facts:
    """The rating inputs of the offers made on the customer's own choices. They identify nobody."""
    inputs: Facts = {}
    for evaluation in (r.evaluation for r in recommendations if not r.evaluation.changed_facts):
        inputs |= evaluation.price.inputs if evaluation.price else evaluation.declined_inputs
    return inputs


def _is_same_cover(new: Recommendation, old: Recommendation) -> bool:
    """A tier is relative to the customer's choices, so after an edit it can mean other cover."""
    return new.quote is not None and new.evaluation.changed_facts == old.evaluation.changed_facts


def _decided(offered: Recommendation, status: RecommendationStatus, by: Author) -> Recommendation:
    return offered.but(status=status, decided_by=by.actor, staff_id=by.staff_id)


def _recommend(case: Case, offer: Offer, now: datetime) -> Recommendation:
    key, price = offer.evaluation.key, offer.evaluation.price
    recommendation_id = derive_id(case.case_id, "recommendation", case.revision, *key)
    quote = None
    if offer.evaluation.eligible and price:
        earlier = next((r for r in case.recommendations if r.evaluation.key == key), None)
        old_price = earlier.evaluation.price if earlier else None
        quote = Quote(
            quote_id=derive_id(recommendation_id, "quote"),
            create_time=now,
            expire_time=_expiry(case, offer.evaluation, price, now),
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


def _expiry(case: Case, evaluation: Evaluation, price: Price, now: datetime) -> datetime:
    """When a quote expires. It keeps an earlier deadline, or edits could keep an old rate alive."""
    version = evaluation.product_code, evaluation.product_version
    ends = [
        r.quote.expire_time
        for r in progress.held(case, now)
        if r.quote and (r.evaluation.product_code, r.evaluation.product_version) == version
    ]
    if price.cover_start_date:
        ends.append(MARKETS[case.market].end_of(price.cover_start_date))
    return min([now + QUOTE_LIFETIME, *ends])
