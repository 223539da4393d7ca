"""Turns what a service said into the state that routes read."""

from collections.abc import Sequence

from coverline.application.v1 import application_pb2 as pb
from coverline.identity.v1 import identity_pb2
from orchestrator.graphs.onboarding.state import CaseProgress, OnboardingState
from orchestrator.product_cache import Lookup
from servicekit.rpc.convert import enum_name

_CONFIRMED = {pb.APPLICATION_STATUS_CONFIRMED, pb.APPLICATION_STATUS_SUBMITTING}


def of_case(case: pb.Case) -> OnboardingState:
    return {"case_revision": case.revision, "case": progress_of(case)}


def progress_of(case: pb.Case) -> CaseProgress:
    progress, application = case.progress, case.application
    unanswered = progress.missing_answers or progress.inexact_needs
    return {
        "status": enum_name(case, "status"),
        "application_id": application.application_id,
        "needs_complete": case.needs.complete,
        "has_offers": bool(case.recommendations),
        "has_quote": any(offer.quote.quote_id for offer in case.recommendations),
        "offers_current": progress.offers_current,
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
        "lookups": {
            "to_join": [lookup.id for lookup in due],
            "object_due": "OBJECT" in subjects,
            "person_due": "PERSON" in subjects,
        }
    }


def of_attempt(attempt: identity_pb2.Attempt) -> OnboardingState:
    return {"identity": {"result": enum_name(attempt, "outcome")}}
