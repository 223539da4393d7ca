"""REFERRED: a confirmed application waits for a manager, who can decide in three ways."""

from coverline.application.v1 import application_pb2 as pb
from orchestrator.conversation.manager_decisions import record_verdict
from orchestrator.graphs.onboarding import state_updates
from orchestrator.graphs.onboarding.context import Turn
from orchestrator.graphs.onboarding.state import OnboardingState
from servicekit.rpc.convert import enum_name


async def ask_manager(turn: Turn) -> OnboardingState:
    key = "waiting" if turn.state["stage"] == "REFERRED" else "sent"
    turn.ask("APPROVAL", turn.t(f"conversation.referral.{key}"), [])
    return {}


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
    if turn.answering == "CONFIRM_STOP" and outcome != "REJECTED":
        turn.pending = ["STOP"]
    return state_updates.of_case(case)


def _announce(turn: Turn, case: pb.Case, outcome: str) -> None:
    turn.notify(f"referral.{outcome}")
    if case.approval.note:
        turn.notify("referral.note", note=case.approval.note)
    elif outcome != "APPROVED":
        reasons = (turn.t.pick(reason.by_locale) for reason in case.approval.content.reasons)
        turn.notify("referral.because", why=" ".join(reasons))
