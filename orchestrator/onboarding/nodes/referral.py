"""REFERRED: a confirmed application waits for a manager, who can decide in three ways."""

from coverline.application.v1 import application_pb2 as pb
from coverline.application.v1 import approvals_pb2
from orchestrator.onboarding import signals
from orchestrator.onboarding.state import OnboardingState
from orchestrator.onboarding.turn import Turn
from servicekit.errors import Refusal
from servicekit.wire import encode, enum_name

# The approval is no longer this manager's to decide, and the case says what became of it.
_OVERTAKEN = {"ALREADY_DECIDED", "APPROVAL_SUPERSEDED"}


async def ask_manager(turn: Turn) -> OnboardingState:
    key = "waiting" if turn.state["stage"] == "REFERRED" else "sent"
    turn.ask("APPROVAL", turn.words(f"conversation.referral.{key}"), [])
    return {}


async def record_verdict(turn: Turn) -> pb.Case:
    verdict = turn.reply.verdict
    assert verdict, "only a verdict has this part"
    kind = approvals_pb2.DecideApprovalRequest
    try:
        request = encode(kind, verdict, request_id=turn.request_id(kind))
        turn.run.case = await turn.call(turn.run.services.approvals.DecideApproval, request)
    except Refusal as refusal:
        if refusal.reason not in _OVERTAKEN:
            raise
    return await turn.case()


async def take_approval(turn: Turn) -> OnboardingState:
    case = await record_verdict(turn)
    outcome = enum_name(case.approval, "status")
    if outcome in {"APPROVED", "REJECTED", "CHANGES_REQUESTED"}:
        _announce(turn, case, outcome)
    if outcome == "CHANGES_REQUESTED":
        case = await turn.change_case(
            turn.application.ReopenStep, pb.ReopenStepRequest, step="NEEDS"
        )
    # Someone who was about to stop must not find that their application has been submitted.
    is_stopping = turn.answering == "CONFIRM_STOP" and outcome != "REJECTED"
    return signals.of_case(case) | {"pending": ["STOP"] if is_stopping else []}


def _announce(turn: Turn, case: pb.Case, outcome: str) -> None:
    turn.notify(f"referral.{outcome}")
    if case.approval.note:
        turn.notify("referral.note", note=case.approval.note)
    elif outcome != "APPROVED":
        reasons = (turn.words.pick(reason.by_locale) for reason in case.approval.content.reasons)
        turn.notify("referral.because", why=" ".join(reasons))
