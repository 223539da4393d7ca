"""What a case still lacks. It is worked out, never stored, so it cannot fall out of step."""

from datetime import date, datetime, timedelta

from application_svc.approvals.model import ApprovalStatus
from application_svc.cases.model.case import Case, Progress, Step
from application_svc.cases.model.offers import Recommendation, RecommendationStatus
from application_svc.cases.rules import answers
from servicekit.types.applicant_age import assumed_birth_date
from servicekit.types.facts import VagueDate
from servicekit.types.lookup_sources import signature
from servicekit.types.markets import MARKETS

LOOKUP_LIFETIME = timedelta(days=7)


def progress(case: Case, now: datetime) -> Progress:
    return Progress(
        offers_current=offers_current(case, now),
        parties_complete=parties_complete(case),
        missing_answers=answers.missing(case),
        inexact_needs=inexact_needs(case),
        insured_birth_dates=insured_birth_dates(case, _own_birth_date(case, now)),
        awaiting_approval=bool(case.approval and case.approval.status is ApprovalStatus.PENDING),
        held_versions={
            r.evaluation.product_code: r.evaluation.product_version for r in held(case, now)
        },
        answered_lookups=answered_lookups(case, now),
    )


def held(case: Case, now: datetime) -> list[Recommendation]:
    """The recommendations with open quotes. Pricing again keeps their product versions."""
    return [
        r
        for r in case.recommendations
        if r.quote and not r.quote.released and now < r.quote.expire_time
    ]


def answered_lookups(case: Case, now: datetime) -> tuple[str, ...]:
    return tuple(
        signature(result.lookup_id, result.source, result.sends, result.facts)
        for result in case.lookups
        if now < result.lookup_time + LOOKUP_LIFETIME
    )


def offers_current(case: Case, now: datetime) -> bool:
    return bool(case.recommendations) and all(
        r.status is not RecommendationStatus.EXPIRED and (not r.quote or now < r.quote.expire_time)
        for r in case.recommendations
    )


def parties_complete(case: Case) -> bool:
    parties = case.application.parties
    return (
        parties is not None
        and case.application.reopened is not Step.PARTIES
        and all(party.full_name and party.date_of_birth for party in parties.others)
        and not parties.insure_twice(case.applicant)
        and parties.insured_count == (case.needs.insured_count or parties.insured_count or 1)
    )


def inexact_needs(case: Case) -> tuple[str, ...]:
    return tuple(name for name, fact in case.needs.facts.items() if isinstance(fact, VagueDate))


def _own_birth_date(case: Case, now: datetime) -> date | None:
    if case.applicant:
        return case.applicant.date_of_birth
    return assumed_birth_date(case.needs.facts, MARKETS[case.market].day_of(now))


def insured_birth_dates(case: Case, own: date | None) -> tuple[date, ...]:
    """One for each person to price. `own`, the applicant's, stands in for any that is not known."""
    if own is None:
        return ()
    parties = case.application.parties
    named = [own] if parties is None or parties.applicant_insured else []
    named += [party.date_of_birth or own for party in parties.insured_others] if parties else []
    count = case.needs.insured_count or len(named) or 1
    return tuple((named + [own] * count)[:count])
