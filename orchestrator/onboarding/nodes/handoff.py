"""HANDOFF: a person takes over, and later says how to go on."""

from coverline.application.v1 import application_pb2
from coverline.identity.v1 import identity_pb2
from coverline.orchestrator.v1 import orchestrator_pb2 as pb
from orchestrator.engine.flow import Failure
from orchestrator.onboarding import cases, fields, needs, pricing, routes, signals
from orchestrator.onboarding.state import (
    OnboardingState,
    Resolution,
    Unfinished,
    has_passing_failure,
)
from orchestrator.onboarding.turn import Turn

_OVER: OnboardingState = {
    "handoff_reason": None,
    "last_error": None,
    "resume_node": None,
    "resume_stage": None,
    "unfinished": None,
}


class HandoffFailed(Exception):
    """The run is given up, and another replica finishes the turn."""


def on_error(state: OnboardingState, failure: Failure) -> OnboardingState:
    """A node has run out of retries. Notes where, so that CONTINUE runs it and none before it."""
    if failure["node"] == hand_off.__name__:
        raise HandoffFailed
    text = "{node} failed: {kind}".format(**failure)
    note = pb.Message(role=pb.ROLE_SYSTEM, text=text, private=True)
    failed: OnboardingState = {
        "messages": [*state["messages"], note.SerializeToString()],
        "pending": [],
        "handoff_reason": "ERROR",
        "last_error": failure,
    }
    if state["unfinished"]:  # A failure during the handoff must not bury the one that caused it.
        return failed
    unfinished = Unfinished(input_id=state["last_input"], pending=state["pending"])
    return failed | {"resume_node": failure["node"], "unfinished": unfinished}


async def call_agent(turn: Turn) -> OnboardingState:
    return {"handoff_reason": turn.state["handoff_reason"] or "CUSTOMER_REQUEST"}


async def take_withdrawal(_: Turn) -> OnboardingState:
    """A yes to "stop" ends a handoff too."""
    return _OVER | {"withdrawing": True}


async def hand_off(turn: Turn) -> OnboardingState:
    """Calls no service, since it may be a service's failure that led here."""
    state, words = turn.state, turn.words
    reason = state["handoff_reason"] or routes.stalled(state)
    is_waiting = state["stage"] == "HANDOFF"
    # With a correction still to be recorded, it is the old details that would be verified.
    is_unsettled = state["unfinished"] and "DETAILS" in state["unfinished"]["pending"]
    can_verify = state["consented"] and not is_unsettled and not state["verified"]
    resolutions = ["VERIFIED", "CONTINUE", "END"] if can_verify else ["CONTINUE", "END"]
    form = [
        fields.choice(words, "resolution", resolutions, required=True),
        fields.own(words, "note", "TEXT"),
    ]
    is_retried = state["mode"] == "AUTO" and has_passing_failure(state)
    key = "retrying" if is_retried else "waiting" if is_waiting else reason
    text = words(f"conversation.handoff.{key}")
    last = turn.input.question
    interrupted = last if turn.answering == "NEEDS" else last and last.interrupted
    turn.ask("AGENT", text, form, interrupted=interrupted)
    return {
        "handoff_reason": reason,
        "resume_stage": state["resume_stage"] if is_waiting else state["stage"],
    }


async def take_resolution(turn: Turn) -> OnboardingState:
    return await _resolve(turn, turn.reply.resolution)


async def take_retry(turn: Turn) -> OnboardingState:
    return _resolved(turn.state) | _again(turn.state)


async def take_return(turn: Turn) -> OnboardingState:
    """An agent hands the session back. The route then leads to the pending question."""
    if turn.state["handoff_reason"]:
        return await _resolve(turn, "CONTINUE")
    _say_back(turn)
    return signals.NO_ROUNDS | {"shown_revision": None}


async def _resolve(turn: Turn, resolution: Resolution | None) -> OnboardingState:
    state = turn.state
    resolved = _resolved(state) | {"handoff_resolution": resolution}
    if resolution == "END":
        return resolved | {"withdrawing": True}

    if resolution == "VERIFIED":
        attempt = await turn.tell_identity(
            turn.identity.VerifyByAgent, identity_pb2.VerifyByAgentRequest
        )
        resolved |= signals.of_attempt(attempt)
    elif state["unfinished"]:
        resolved |= _again(state)
    else:
        resolved |= await _ask_afresh(turn)
    _say_back(turn)
    return resolved


def _resolved(state: OnboardingState) -> OnboardingState:
    return _OVER | signals.NO_ROUNDS | {"stage": state["resume_stage"] or "IDENTITY"}


def _again(state: OnboardingState) -> OnboardingState:
    """The state as the failed node found it, so that the route leads there again."""
    unfinished = state["unfinished"]
    assert unfinished, "only a failure is retried"
    return {"last_input": unfinished["input_id"], "pending": unfinished["pending"]}


def _say_back(turn: Turn) -> None:
    if turn.state["mode"] == "AUTO":
        turn.say("handoff.back")


async def _ask_afresh(turn: Turn) -> OnboardingState:
    state = turn.state
    if state["identity_result"] == "DOC_FAILED":
        await turn.tell_identity(
            turn.identity.ResetVerification, identity_pb2.ResetVerificationRequest
        )
        return {"identity_result": None}
    if state["needs_complete"] and state["recommendation_ids"] and not state["eligible_count"]:
        step = "PARTIES" if await _is_refused_over_people(turn) else "NEEDS"
        case = await turn.change_case(
            turn.application.ReopenStep, application_pb2.ReopenStepRequest, step=step
        )
        return signals.of_case(case)
    return {"shown_revision": None}


async def _is_refused_over_people(turn: Turn) -> bool:
    """Whether there would be an offer, were everyone insured of the applicant's age."""
    case = await turn.case()
    if not cases.people(case) or needs.people_field(await turn.shelf(), case.needs.objective):
        return False
    born = [case.applicant.date_of_birth] * len(case.progress.insured_birth_dates)
    return any(each.eligible for each in (await pricing.evaluate(turn, case, born)).evaluations)
