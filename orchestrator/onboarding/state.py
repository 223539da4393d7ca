"""What the graph passes between nodes: IDs, enums and counts. Values live in the database.

Paused conversations hold these names and values, sealed, where no migration can reach them. So
none is renamed or removed: docs/upgrades.md says how to add a field, and how to replace one.
"""

from typing import Literal, TypedDict

from orchestrator.engine.flow import Failure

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
Part = Literal[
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
    "REOPEN",
    "ASIDE",
    "PERSON",
    "STOP",
    "WITHDRAW",
]


class Unfinished(TypedDict):
    """An input whose turn failed, and what was left to do with it."""

    input_id: str
    pending: list[Part]


class OnboardingState(TypedDict, total=False):
    # Fixed at the start.
    session_id: str
    party_id: str
    market: str

    # The turn in progress. The event log is the transcript.
    turn_id: str  # The input that began this turn.
    last_input: str  # The input being acted on: the same, unless a failed turn is being re-run.
    actor: str
    pending: list[Part]  # What is left to do with it.
    progressed: bool
    secret_outcome: str | None  # What identity made of the code or ID number in it.
    messages: list[bytes]  # Serialized `Message`s.
    question: bytes | None  # A serialized `Question`.

    # The conversation.
    mode: str
    locale: str
    stage: Stage
    waiting_for: Wait | None
    topic: str | None  # The topic that owns the turn, if the product groups its needs in topics.
    shown_revision: int | None  # The case as the customer last saw it, in offers or a summary.

    # Identity.
    details_input: str | None  # The input that holds the fullest details so far.
    consented: bool
    identity_result: str | None  # An `Outcome` of identity.proto, or DETAILS_RECORDED.
    otp_request_id: str | None
    tries_left: int
    verified: bool  # Whether the case holds the evidence.
    purchases_due: bool
    allows_transfer: bool  # Whether their words may go to a model abroad.

    # The case, as its service last described it.
    case_revision: int  # 0 until it is opened.
    case_status: str
    needs_assessment_id: str | None
    insurable_object_ids: list[str]
    recommendation_ids: list[str]
    quote_ids: dict[str, str]
    application_id: str | None
    needs_complete: bool
    offers_current: bool
    eligible_count: int
    accepted: bool
    parties_complete: bool
    parties_reopened: bool
    answers_complete: bool
    confirmed: bool
    awaiting_approval: bool

    # Look-ups. Each worker clears its own flag, and the join clears the list.
    object_lookup_due: bool
    person_lookup_due: bool
    lookups_to_join: list[str]

    stay_days: int | None  # A length that was said before there was a start to count it from.

    # What was last decided.
    decision: Decision | None
    repriced: bool  # The accepted offer has a new quote that the customer has not been told of.
    conflicted: bool  # The catalog found choices that cannot go together, and priced nothing.
    choice_off_sale: bool  # The accepted product is off sale, and only others could be priced.
    correcting: bool  # The customer's details are open again, so a verification may be void.
    withdrawing: bool

    # Loop guards.
    needs_rounds: int
    parties_rounds: int
    answers_rounds: int
    confirm_rejections: int

    # Handoff.
    handoff_reason: HandoffReason | None
    handoff_resolution: Resolution | None
    question_for_agent: str | None  # The last turn in which a question was passed to a person.
    last_error: Failure | None
    resume_node: str | None
    resume_stage: Stage | None
    unfinished: Unfinished | None


DEFAULTS: OnboardingState = {
    "pending": [],
    "progressed": False,
    "secret_outcome": None,
    "messages": [],
    "question": None,
    "mode": "AUTO",
    "stage": "IDENTITY",
    "waiting_for": None,
    "topic": None,
    "shown_revision": None,
    "details_input": None,
    "consented": False,
    "identity_result": None,
    "otp_request_id": None,
    "tries_left": 0,
    "verified": False,
    "purchases_due": False,
    "allows_transfer": False,
    "case_revision": 0,
    "case_status": "OPEN",
    "needs_assessment_id": None,
    "insurable_object_ids": [],
    "recommendation_ids": [],
    "quote_ids": {},
    "application_id": None,
    "needs_complete": False,
    "offers_current": False,
    "eligible_count": 0,
    "accepted": False,
    "parties_complete": False,
    "parties_reopened": False,
    "answers_complete": False,
    "confirmed": False,
    "awaiting_approval": False,
    "object_lookup_due": False,
    "person_lookup_due": False,
    "lookups_to_join": [],
    "stay_days": None,
    "decision": None,
    "repriced": False,
    "conflicted": False,
    "choice_off_sale": False,
    "correcting": False,
    "withdrawing": False,
    "needs_rounds": 0,
    "parties_rounds": 0,
    "answers_rounds": 0,
    "confirm_rejections": 0,
    "handoff_reason": None,
    "handoff_resolution": None,
    "question_for_agent": None,
    "last_error": None,
    "resume_node": None,
    "resume_stage": None,
    "unfinished": None,
}

# Only a turn owner speaks, waits or ends the conversation.
OWNERS_FIELDS = {
    "messages", "question", "stage", "waiting_for", "topic", "pending", "handoff_reason",
}  # fmt: skip


def has_passing_failure(state: OnboardingState) -> bool:
    failure = state["last_error"]
    return failure is not None and failure.get("is_passing", False)
