"""The state that onboarding and withdrawal share. It holds IDs and enums, and no customer's values.

LangGraph saves a top-level string or number as plain JSON, and anything else as a sealed blob. So
only IDs and enums stand at the top level, and the rest is in groups. An update to a group names
only the fields that change. All of these names are a stored format: see docs/upgrades.md.
"""

from operator import or_
from typing import Annotated, Literal, TypedDict

from orchestrator.runtime.nodes import Failure

Stage = Literal[
    "IDENTITY",
    "PROFILING",
    "RECOMMENDATION",
    "APPLICATION",
    "REFERRED",
    "SUBMITTED",
    "HANDOFF",
    "DECLINED",
    "WITHDRAWN",
    "EXPIRED",
    "CANCELLED",
]
Wait = Literal[
    "IDENTITY_INFO",
    "OTP_CODE",
    "NEEDS",
    "DECISION",
    "PARTIES",
    "ANSWERS",
    "CONFIRM",
    "CONFIRM_STOP",
    "AGENT",
    "APPROVAL",
    "WITHDRAWAL",
]
HandoffReason = Literal[
    "IDENTITY_FAILED",
    "NO_ELIGIBLE_PRODUCT",
    "NEEDS_INCOMPLETE",
    "PARTIES_INCOMPLETE",
    "ANSWERS_INCOMPLETE",
    "SUMMARY_REJECTED",
    "CUSTOMER_REQUEST",
    "ERROR",
]
Decision = Literal["ACCEPT", "DECLINE", "CHANGE"]
Resolution = Literal["VERIFIED", "CONTINUE", "END"]

# One thing that an input does. "Only me, and we come back on the 12th" has two.
CommandKind = Literal[
    "START",
    "TEXT",
    "DETAILS",
    "CODE",
    "NEEDS",
    "DECISION",
    "PARTIES",
    "ANSWERS",
    "CONFIRM",
    "RESOLUTION",
    "RETRY",
    "RETURN",
    "RESUME",
    "APPROVAL",
    "RESEND",
    "PRICE_FIRST",
    "REOPEN",
    "ASIDE",
    "PERSON",
    "STOP",
    "WITHDRAW",
]


class TurnState(TypedDict, total=False):
    """The turn in progress. The event log, and not the state, is the transcript."""

    turn_id: str  # The input that began it.
    input_id: str  # The input being acted on: the same, unless a failed step is being run again.
    actor: str
    mode: str
    pending: list[CommandKind]  # What is left to do with that input.
    has_progressed: bool
    secret_outcome: str | None  # What identity made of the code or ID number in the input.
    tries_left: int  # At that code.
    messages: list[bytes]  # Serialized `Message`s.
    question: bytes | None  # A serialized `Question`.
    suggestions: list[bytes]  # Serialized `Suggestion`s that nodes have added for that question.
    needs_agent: bool  # Something in the input has been passed on to a person.


class FailedStep(Failure):
    """A failure, with the input that it cut short and what was left to do with that input."""

    input_id: str
    pending: list[CommandKind]


class ConversationState(TypedDict, total=False):
    turn: Annotated[TurnState, or_]
    failure: FailedStep | None

    # Copied to the session's row when a turn ends.
    locale: str
    stage: Stage
    waiting_for: Wait | None
    topic: str | None  # The topic that owns the turn, if the product groups its needs in topics.
    handoff_reason: HandoffReason | None
    resume_stage: Stage | None  # The stage that a handoff left.
    case_revision: int  # 0 until the case is opened.


NEW_TURN: TurnState = {
    "pending": [],
    "has_progressed": False,
    "secret_outcome": None,
    "tries_left": 0,
    "messages": [],
    "question": None,
    "suggestions": [],
    "needs_agent": False,
}
NEW_CONVERSATION: ConversationState = {
    "turn": NEW_TURN,
    "failure": None,
    "stage": "IDENTITY",
    "waiting_for": None,
    "topic": None,
    "handoff_reason": None,
    "resume_stage": None,
    "case_revision": 0,
}


def failed_step(at: TurnState | FailedStep, failure: Failure) -> FailedStep:
    return {**failure, "input_id": at["input_id"], "pending": at["pending"]}


def is_retried_by_itself(state: ConversationState) -> bool:
    """Whether the customer can be told that a failed step will be run again in the background."""
    failure = state["failure"]
    return failure is not None and failure["is_passing"] and state["turn"]["mode"] == "AUTO"
