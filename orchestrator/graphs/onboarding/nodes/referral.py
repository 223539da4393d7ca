"""REFERRED: a confirmed application waits for a manager, who can decide in three ways."""

from coverline.application.v1 import application_pb2 as pb
from orchestrator.conversation.manager_decisions import record_verdict
from orchestrator.conversation.model import Reply
from orchestrator.graphs.onboarding import state_updates
from orchestrator.graphs.onboarding.context import Turn, Work
from orchestrator.graphs.onboarding.state import OnboardingState
from orchestrator.nlu import Intent
from servicekit.rpc.convert import enum_name

AS_IT_IS = Reply(parts=("NEEDS",))
_LONGEST_ANSWER = 2_000  # Characters, as the application service allows.
# What an explanation can be taken for, by a reader that expected a change.
_NOT_A_REQUEST = {Intent.OFF_TOPIC, Intent.SMALL_TALK, Intent.COVER_QUESTION, Intent.WHY}


async def ask_manager(turn: Turn) -> OnboardingState:
    key = "waiting" if turn.state["stage"] == "REFERRED" else "sent"
    turn.ask("APPROVAL", turn.t(f"conversation.referral.{key}"), [])
    return {}


async def take_approval(turn: Turn) -> OnboardingState:
    case = await record_verdict(turn)
    outcome = enum_name(case.approval, "status")
    awaited: OnboardingState = {}
    if outcome in {"APPROVED", "REJECTED", "CHANGES_REQUESTED"}:
        _announce(turn, case, outcome)
    if outcome == "CHANGES_REQUESTED":
        case = await turn.change_case(
            turn.application.ReopenStep, pb.ReopenStepRequest, step="NEEDS"
        )
        turn.say("referral.how_to_answer")
        turn.suggest(turn.t("buttons.AS_IT_IS"), reply=AS_IT_IS)
        awaited = {"notes": {"answers_to_manager": []}}
    # Someone who was about to stop must not find that their application has been submitted.
    if turn.answering == "CONFIRM_STOP" and outcome != "REJECTED":
        turn.pending = ["STOP"]
    return state_updates.of_case(case) | awaited


def _announce(turn: Turn, case: pb.Case, outcome: str) -> None:
    turn.notify(f"referral.{outcome}")
    if case.approval.note:
        turn.notify("referral.note", note=case.approval.note)
    elif outcome != "APPROVED":
        reasons = (turn.t.pick(reason.by_locale) for reason in case.approval.content.reasons)
        turn.notify("referral.because", why=" ".join(reasons))


def as_answer_to_manager(turn: Turn, text: str, read: Reply) -> Reply | None:
    """What some words do if they answer a manager's note. None if they are something else.

    Words that change a value are an answer too. Words that change nothing send the application on.
    """
    question = turn.input.question
    is_awaited = turn.state["notes"]["answers_to_manager"] is not None
    if not (is_awaited and question and question.waiting_for == "NEEDS") or question.asked:
        return None
    if turn.input.caller.actor != "CUSTOMER" or text.rstrip().endswith(("?", "？")):
        return None
    if read.query or {"NEEDS", "PARTIES", "ANSWERS"}.intersection(read.parts):
        return read
    if read.parts and read.intent not in _NOT_A_REQUEST:
        return None
    turn.take_back()
    turn.say("referral.answer_kept")
    return AS_IT_IS


async def answer_to_manager(work: Work) -> str:
    """All that the customer has written in answer, or the end of it if that is too long."""
    answers = [await work.run.input(i) for i in work.state["notes"]["answers_to_manager"] or ()]
    return "\n".join(each.text or "" for each in answers)[-_LONGEST_ANSWER:]
