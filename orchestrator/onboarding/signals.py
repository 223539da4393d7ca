"""Turns what a service said into the state that routes read."""

from collections.abc import Sequence

from coverline.application.v1 import application_pb2 as pb
from coverline.identity.v1 import identity_pb2
from orchestrator.onboarding.state import OnboardingState, Wait
from orchestrator.products import Lookup
from servicekit.wire import enum_name

NO_ROUNDS: OnboardingState = {
    "needs_rounds": 0,
    "parties_rounds": 0,
    "answers_rounds": 0,
    "confirm_rejections": 0,
}

_CONFIRMED = {pb.APPLICATION_STATUS_CONFIRMED, pb.APPLICATION_STATUS_SUBMITTING}


def of_case(case: pb.Case) -> OnboardingState:
    progress, application = case.progress, case.application
    quotes = {r.recommendation_id: r.quote.quote_id for r in case.recommendations}
    eligible = {offer: quote for offer, quote in quotes.items() if quote}
    unanswered = progress.missing_answers or progress.inexact_needs
    return {
        "case_revision": case.revision,
        "case_status": enum_name(case, "status"),
        "needs_assessment_id": case.needs.needs_assessment_id,
        "insurable_object_ids": [thing.object_id for thing in case.objects],
        "recommendation_ids": list(quotes),
        "quote_ids": eligible,
        "application_id": application.application_id,
        "needs_complete": case.needs.complete,
        "offers_current": progress.offers_current,
        "eligible_count": len(eligible),
        "accepted": bool(application.product_code),
        "parties_complete": progress.parties_complete,
        "parties_reopened": application.reopened == pb.STEP_PARTIES,
        "answers_complete": not unanswered and application.reopened != pb.STEP_ANSWERS,
        "confirmed": application.status in _CONFIRMED,
        "awaiting_approval": progress.awaiting_approval,
    }


def of_lookups(due: Sequence[Lookup]) -> OnboardingState:
    subjects = {lookup.subject for lookup in due}
    return {
        "object_lookup_due": "OBJECT" in subjects,
        "person_lookup_due": "PERSON" in subjects,
        "lookups_to_join": [lookup.id for lookup in due],
    }


def of_attempt(attempt: identity_pb2.Attempt) -> OnboardingState:
    return {"identity_result": enum_name(attempt, "outcome"), "tries_left": attempt.tries_left}


def of_round(state: OnboardingState, wait: Wait | None, *, progressed: bool) -> OnboardingState:
    """Counts an answer that added nothing, once its last part has been taken."""
    if progressed:
        return NO_ROUNDS | {"progressed": True}
    if state["progressed"] or state["pending"][1:]:
        return {}
    match wait:
        case "NEEDS":
            return {"needs_rounds": state["needs_rounds"] + 1}
        case "PARTIES":
            return {"parties_rounds": state["parties_rounds"] + 1}
        case "ANSWERS":
            return {"answers_rounds": state["answers_rounds"] + 1}
    return {}


CASE_FIELDS = set(of_case(pb.Case()))
LOOKUP_FIELDS = set(of_lookups([]))
ATTEMPT_FIELDS = set(of_attempt(identity_pb2.Attempt()))
