"""What followed a decision on a case, as its session now shows it. No I/O.

A decision is recorded whether or not the step after it works, so it does not say by itself that
an application was sent or that its customer has heard.
"""

from typing import Literal

from gateway.schemas.models import Decoded

Sequel = Literal[
    "RUNNING", "FAILED", "WITH_AGENT", "ASKED_AGAIN", "WITH_CUSTOMER",
    "SUBMITTED", "CARRIER_DECLINED", "ENDED", "CANCELLED", "COVER_STANDS",
]  # fmt: skip

# Those that a member of staff must do something about.
NEEDS_STAFF: frozenset[Sequel] = frozenset({"FAILED", "WITH_AGENT"})


def sequel_of(kind: str, view: Decoded) -> Sequel:
    session, application = view.session, view.application
    is_asked_to_retry = view.prompt is not None and "retry" in view.prompt.asked
    if application and application.outcome and application.outcome.status == "DECLINED":
        return "CARRIER_DECLINED"
    if session.status == "CANCELLED":
        return "CANCELLED"
    if kind == "REFERRAL" and session.status not in {"ACTIVE", "HANDOFF"}:
        return "SUBMITTED" if session.status == "SUBMITTED" else "ENDED"
    if session.stuck or session.handoff_reason == "ERROR" or is_asked_to_retry:
        return "FAILED"
    if session.turn_running:
        return "RUNNING"
    if view.approval_id:
        return "ASKED_AGAIN"
    if session.status == "HANDOFF" or (view.prompt is not None and view.prompt.held):
        return "WITH_AGENT"
    return "WITH_CUSTOMER" if view.prompt else "COVER_STANDS"
