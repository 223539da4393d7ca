"""HANDOFF: a person takes over, and later says how to go on."""

from collections.abc import Sequence

from coverline.application.v1 import application_pb2
from coverline.identity.v1 import identity_pb2
from coverline.orchestrator.v1 import orchestrator_pb2 as pb
from orchestrator.conversation import case_view, fields
from orchestrator.conversation.model import RETURN
from orchestrator.conversation.state import (
    HandoffReason,
    Resolution,
    failed_step,
    is_retried_by_itself,
)
from orchestrator.graphs.onboarding import needs, pricing, routes, state_updates
from orchestrator.graphs.onboarding.context import Turn
from orchestrator.graphs.onboarding.state import NO_ROUNDS, OnboardingState
from orchestrator.runtime.nodes import Failure

_OVER: OnboardingState = {"handoff_reason": None, "resume_stage": None, "failure": None}
_CAN_GO_BACK: set[HandoffReason] = {
    "CUSTOMER_REQUEST",
    "NEEDS_INCOMPLETE",
    "PARTIES_INCOMPLETE",
    "ANSWERS_INCOMPLETE",
    "SUMMARY_REJECTED",
}


def after_failures(state: OnboardingState, failures: Sequence[Failure]) -> OnboardingState:
    """Nodes have run out of retries. Notes where, so that a retry runs them and none before."""
    notes = [
        pb.Message(role=pb.ROLE_SYSTEM, text="{node} failed: {kind}".format(**each), private=True)
        for each in failures
    ]
    messages = [*state["turn"]["messages"], *(note.SerializeToString() for note in notes)]
    worst = min(failures, key=lambda failure: failure["is_passing"])
    if state["failure"]:
        # The input whose failure caused the handoff is kept. But what was said since has failed
        # too, and may have undone it, so it is no longer run again with nobody looking.
        worst = worst | {"is_passing": False}
    step = failed_step(state["failure"] or state["turn"], worst)
    return {
        "turn": {"messages": messages, "pending": []},
        "handoff_reason": "ERROR",
        "failure": step,
    }


async def call_agent(turn: Turn) -> OnboardingState:
    if turn.state["failure"]:  # They still want a person if a retry ends this handoff.
        turn.pass_to_agent()
    return {"handoff_reason": turn.state["handoff_reason"] or "CUSTOMER_REQUEST"}


async def take_withdrawal(_: Turn) -> OnboardingState:
    """A yes to "stop" ends a handoff too."""
    return _OVER | {"notes": {"withdrawing": True}}


async def hand_off(turn: Turn) -> OnboardingState:
    """Calls no service, since it may be a service's failure that led here."""
    state, t = turn.state, turn.t
    reason = state["handoff_reason"] or routes.stalled(state)
    is_waiting = state["stage"] == "HANDOFF"
    # With a correction still to be recorded, it is the old details that would be verified.
    is_unsettled = state["failure"] and "DETAILS" in state["failure"]["pending"]
    identity = state["identity"]
    can_verify = identity["consented"] and not is_unsettled and not identity["verified"]
    resolutions = ["VERIFIED", "CONTINUE", "END"] if can_verify else ["CONTINUE", "END"]
    form = [
        fields.choice(t, "resolution", resolutions, required=True),
        fields.own(t, "note", "TEXT"),
    ]
    key: str | None = (
        "retrying" if is_retried_by_itself(state) else "waiting" if is_waiting else reason
    )
    if reason == "NO_ELIGIBLE_PRODUCT" and _is_refused_on_facts(state):
        turn.suggest(t("buttons.CORRECT"), reply=RETURN)
        key = "correctable" if key == reason else key
    elif reason in _CAN_GO_BACK:
        turn.suggest(t("buttons.RETURN"), reply=RETURN)
    text = t(f"conversation.handoff.{key}")
    last = turn.input.question
    interrupted = last if turn.answering == "NEEDS" else last and last.interrupted
    turn.ask("AGENT", text, form, interrupted=interrupted)
    return {
        "handoff_reason": reason,
        "resume_stage": state["resume_stage"] if is_waiting else state["stage"],
    }


def _is_refused_on_facts(state: OnboardingState) -> bool:
    """Whether the rules refused the needs, and not a declaration or a child's birth date."""
    case = state["case"]
    return routes.is_selling(state) and case["has_offers"] and not case["has_quote"]


async def take_resolution(turn: Turn) -> OnboardingState:
    return await _resolve(turn, turn.reply.resolution)


async def take_retry(turn: Turn) -> OnboardingState:
    turn.rerun_failed_step()
    return _resolved(turn.state)


async def take_return(turn: Turn) -> OnboardingState:
    """An agent hands the session back, or its customer stops waiting for one."""
    if turn.state["handoff_reason"]:
        return await _resolve(turn, "CONTINUE")
    _say_back(turn)
    return {"rounds": NO_ROUNDS, "shown_revision": None}


async def _resolve(turn: Turn, resolution: Resolution | None) -> OnboardingState:
    state = turn.state
    resolved = _resolved(state)
    if resolution == "END":
        return resolved | {"notes": {"withdrawing": True}}

    if resolution == "VERIFIED":
        attempt = await turn.tell_identity(
            turn.identity.VerifyByAgent, identity_pb2.VerifyByAgentRequest
        )
        resolved |= state_updates.of_attempt(attempt)
    elif state["failure"]:
        turn.rerun_failed_step()
    else:
        resolved |= await _ask_afresh(turn)
    _say_back(turn)
    return resolved


def _resolved(state: OnboardingState) -> OnboardingState:
    return _OVER | {"rounds": NO_ROUNDS, "stage": state["resume_stage"] or "IDENTITY"}


def _say_back(turn: Turn) -> None:
    if turn.state["turn"]["mode"] == "AUTO" and "TEXT" not in turn.pending:
        turn.say("handoff.back")


async def _ask_afresh(turn: Turn) -> OnboardingState:
    state = turn.state
    if state["identity"]["result"] == "DOC_FAILED":
        await turn.tell_identity(
            turn.identity.ResetVerification, identity_pb2.ResetVerificationRequest
        )
        return {"identity": {"result": None}}
    progress = state["case"]
    if progress["needs_complete"] and progress["has_offers"] and not progress["has_quote"]:
        step = "PARTIES" if await _is_refused_over_people(turn) else "NEEDS"
        case = await turn.change_case(
            turn.application.ReopenStep, application_pb2.ReopenStepRequest, step=step
        )
        return state_updates.of_case(case)
    return {"shown_revision": None}


async def _is_refused_over_people(turn: Turn) -> bool:
    """Whether there would be an offer, were everyone insured of the applicant's age."""
    case = await turn.case()
    if not (case_view.people(case) and case.HasField("applicant")):
        return False
    if needs.people_field(await turn.product_set(), case.needs.objective):
        return False
    born = [case.applicant.date_of_birth] * len(case.progress.insured_birth_dates)
    return any(each.eligible for each in (await pricing.evaluate(turn, case, born)).evaluations)
