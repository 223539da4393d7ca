"""What a finished turn makes of its session, and which of its words are said. No I/O.

The mode is that of the locked row, so a takeover silences even a turn that was already running.
"""

from datetime import datetime
from typing import cast

from coverline.application.v1.application_pb2 import Case
from coverline.orchestrator.v1 import orchestrator_pb2 as pb
from orchestrator.conversation import case_view
from orchestrator.conversation.model import Prompt
from orchestrator.conversation.state import NEW_CONVERSATION, NEW_TURN, ConversationState, Stage
from orchestrator.graphs.onboarding.state import OnboardingState
from orchestrator.sessions import assignment, retry_schedule
from orchestrator.sessions.model import Session
from servicekit.rpc.convert import enum_name
from servicekit.types.ids import derive_id


def after_turn(
    before: Session, state: ConversationState, interrupt_id: str | None, now: datetime
) -> tuple[Session, list[pb.Message]]:
    asked = state["turn"]["question"]
    session = before.but(
        price_first=cast(OnboardingState, state).get("price_first", before.price_first),
        was_asked_for_code=before.was_asked_for_code or state["waiting_for"] == "OTP_CODE",
        stage=state["stage"],
        topic=state["topic"],
        locale=state["locale"],
        handoff_reason=state["handoff_reason"],
        resume_stage=state["resume_stage"],
        question=Prompt.model_validate_json(asked) if asked else None,
        interrupt_id=interrupt_id,
        turn_id=None,
        is_stuck=False,
        case_revision=state["case_revision"],
        has_asked_agent=before.has_asked_agent or state["turn"]["needs_agent"],
        update_time=now,
    )
    said = [pb.Message.FromString(message) for message in state["turn"]["messages"]]
    session = _with_retry_time(session, state, now)
    if _has_failed_again(before, session, said):
        session, said = session.but(question=before.question), []
        if before.retry_time is None:  # They were paused while this one ran.
            session = session.but(retry_time=None)
    elif session.mode == "ASSIST":
        session, said = _kept_as_draft(session, said, state, was_handoff=before.stage == "HANDOFF")
        if session.has_ended and session.agent_id is None:
            session = assignment.handed_back(session, now)

    if assignment.needs_taking(session) or session.draft or state["turn"]["needs_agent"]:
        session = assignment.wanting_agent(session, now)
    elif not session.agent_id and (_staff_are_done(before, state) or not session.has_asked_agent):
        session = session.but(agent_wanted_time=None)
    return _with_funnel_facts(before, session), said


def ended_on(
    before: Session, case: Case, news: str, now: datetime
) -> tuple[Session, list[pb.Event]]:
    """What a graph's last node would have made of a session whose case stands so."""
    last_word = pb.Message(role=pb.ROLE_ASSISTANT, text=news, notice=True)
    turn = NEW_TURN | {
        "turn_id": str(before.turn_id),
        "messages": [last_word.SerializeToString()],
        "needs_agent": case_view.has_lost_terms(case),
    }
    state = NEW_CONVERSATION | {
        "turn": turn,
        "locale": before.locale,
        "stage": cast(Stage, enum_name(case, "status")),
        "case_revision": case.revision,
    }
    session, said = after_turn(before, state, None, now)
    return session, [pb.Event(message_appended=message) for message in said]


def _staff_are_done(before: Session, state: ConversationState) -> bool:
    """Whether a handoff has ended. One that a retry ends leaves the customer's words unread."""
    is_by_retry = before.is_retrying or (
        before.handoff_reason == "ERROR" and state["turn"]["actor"] == "CUSTOMER"
    )
    return before.stage == "HANDOFF" and not is_by_retry


def _with_retry_time(session: Session, state: ConversationState, now: datetime) -> Session:
    """Schedules a retry after a passing failure, but not while "shall I stop?" is being asked."""
    if session.waits_after_error and state["failure"] and state["failure"]["is_passing"]:
        return retry_schedule.after_failure(session, now)
    return retry_schedule.cleared(session)


def _has_failed_again(before: Session, session: Session, said: list[pb.Message]) -> bool:
    """Whether a background retry has nothing to say but the question that is already up."""
    is_public = [not message.private for message in said]
    return before.is_retrying and session.failure_count > 0 and sum(is_public) == 1


def _kept_as_draft(
    session: Session, said: list[pb.Message], state: ConversationState, *, was_handoff: bool
) -> tuple[Session, list[pb.Message]]:
    passed = [message for message in said if message.notice or message.private]
    unsaid = [message for message in said if message not in passed]
    if was_handoff and session.question and session.question.waiting_for == "AGENT":
        unsaid = unsaid[:-1]  # That a person is on the way is nothing for that person to say.
    for message in passed:
        message.role = pb.ROLE_SYSTEM
    is_held = session.question is not None and not said[-1].notice  # A question is said last.
    is_owed = session.question is not None and state["turn"]["actor"] == "CUSTOMER"
    draft = pb.Draft(
        draft_id=str(derive_id(state["turn"]["turn_id"], "draft")),
        text="\n\n".join(message.text for message in unsaid if not message.recommendation_ids),
        messages=unsaid,
    )
    return session.but(
        draft=draft.SerializeToString() if unsaid and (is_held or is_owed) else None,
        is_held=is_held,
    ), passed


def _with_funnel_facts(before: Session, session: Session) -> Session:
    funnel = session.funnel
    if funnel != before.funnel:  # What it had reached in the other order says nothing of this one.
        session = session.but(furthest_stage=funnel[0])
    if session.stage in funnel:
        furthest = max(session.stage, session.furthest_stage, key=funnel.index)
        session = session.but(furthest_stage=furthest)
    if session.stage == "SUBMITTED":
        session = session.but(submit_time=session.submit_time or session.update_time)
    if session.handoff_reason and session.handoff_reason not in session.past_handoffs:
        session = session.but(past_handoffs=(*session.past_handoffs, session.handoff_reason))
    return session
