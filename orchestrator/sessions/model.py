"""A session's row: all that a list or a check needs, so that neither opens a checkpoint."""

from datetime import datetime
from typing import Literal
from uuid import UUID

from pydantic import Field

from coverline.orchestrator.v1 import orchestrator_pb2 as pb
from orchestrator.conversation.model import RETURN, Prompt
from orchestrator.conversation.state import HandoffReason, Stage
from orchestrator.llm.routes import Plan
from orchestrator.sessions.handover import Handover
from servicekit.i18n.translator import Translator
from servicekit.rpc.convert import encode
from servicekit.types.markets import MARKETS
from servicekit.types.record import Record

FUNNEL: tuple[Stage, ...] = ("IDENTITY", "PROFILING", "RECOMMENDATION", "APPLICATION", "SUBMITTED")
PRICE_FIRST_FUNNEL: tuple[Stage, ...] = (
    "PROFILING", "RECOMMENDATION", "IDENTITY", "APPLICATION", "SUBMITTED",
)  # fmt: skip
ENDINGS: tuple[Stage, ...] = ("SUBMITTED", "DECLINED", "WITHDRAWN", "CANCELLED", "EXPIRED")

_OF_CONVERSATION = {
    *("topic", "handoff_reason", "resume_stage", "question", "interrupt_id", "turn_id"),
    *("mode", "agent_id", "claim_expire_time", "agent_wanted_time", "has_asked_agent"),
    *("draft", "is_held", "is_stuck", "failure_count", "retry_time"),
}
_OF_PERSON = {"name", "handover", "case_revision"}


def stage_of_interest(furthest: Stage, *, price_first: bool) -> Stage:
    """How near a session came to a sale. To give details after a price is to have had the price."""
    return "RECOMMENDATION" if price_first and furthest == "IDENTITY" else furthest


class Session(Record):
    session_id: UUID
    tenant_id: UUID
    party_id: UUID
    market: str
    locale: str
    model_plan: Plan = Field(default_factory=dict)
    name: str | None = None  # Only while the customer is verified.
    partner_id: UUID | None = None
    handover: Handover | None = None
    create_time: datetime
    update_time: datetime
    last_sequence: int = 0
    customer_inputs: int = 0

    # Where its graph stands.
    price_first: bool = False
    was_asked_for_code: bool = False
    stage: Stage = "IDENTITY"
    topic: str | None = None
    handoff_reason: HandoffReason | None = None
    resume_stage: Stage | None = None
    question: Prompt | None = None
    interrupt_id: str | None = None  # The graph's wait for that question.
    turn_id: UUID | None = None  # The input whose turn is running.
    is_stuck: bool = False  # That turn has failed too often for it to be a passing fault.
    failure_count: int = 0  # Turns in a row that a passing failure has cut short.
    retry_time: datetime | None = None  # When the failed step is next tried, if no agent has it.
    case_revision: int = 0

    # Who has it.
    mode: Literal["AUTO", "ASSIST"] = "AUTO"
    agent_id: UUID | None = None
    claim_expire_time: datetime | None = None
    agent_wanted_time: datetime | None = None
    has_asked_agent: bool = False  # A question was passed to a person, so messages can be sent.
    draft: bytes | None = None  # A serialized `Draft`.
    is_held: bool = False  # The customer has not been asked `question`.

    # For the dashboard.
    furthest_stage: Stage = "IDENTITY"
    past_handoffs: tuple[HandoffReason, ...] = ()
    submit_time: datetime | None = None

    outcome: Literal["ISSUED", "DECLINED"] | None = None  # The carrier's, once it has been told.

    # Retention.
    purge_time: datetime | None = None  # When its conversation was last deleted.
    erased: bool = False  # Its party and its case have gone too.

    @property
    def words(self) -> Translator:
        """Its language, as it is written in its market."""
        return MARKETS[self.market].translator(self.locale)

    @property
    def is_closed(self) -> bool:
        """Whether nothing more can happen in it. A sale can be cancelled with no conversation."""
        is_purged = self.purge_time is not None and self.purge_time >= self.update_time
        return self.erased or (is_purged and not self.is_sold)

    @property
    def funnel(self) -> tuple[Stage, ...]:
        """Its stages, in the order in which it takes them."""
        return PRICE_FIRST_FUNNEL if self.price_first else FUNNEL

    @property
    def may_hold_code(self) -> bool:
        """Whether six digits from its customer could be a code that is still good."""
        return self.name is None and (self.was_asked_for_code or not self.price_first)

    @property
    def is_settled(self) -> bool:
        """Whether the sale is over, one way or another. A cancellation can still be under way."""
        return self.stage in ENDINGS

    @property
    def is_sold(self) -> bool:
        """Whether its inputs now belong to the withdrawal graph."""
        return self.stage == "SUBMITTED"

    @property
    def has_ended(self) -> bool:
        return self.is_settled and self.question is None and self.turn_id is None

    @property
    def messages_open(self) -> bool:
        return self.waits_for_staff or self.has_asked_agent

    @property
    def waits_for_staff(self) -> bool:
        return self.stage == "HANDOFF" or self.mode == "ASSIST" or self.waits_after_error

    @property
    def waits_after_error(self) -> bool:
        """Whether its question is what to do about a step that failed."""
        if self.question is None:
            return False
        is_handoff = self.question.waiting_for == "AGENT" and self.handoff_reason == "ERROR"
        return is_handoff or self.question.asked == ("retry",)

    @property
    def may_return(self) -> bool:
        """Whether its customer can end its handoff, and go on with the assistant."""
        suggestions = self.question.open_suggestions if self.question else ()
        return self.mode == "AUTO" and any(each.reply == RETURN for each in suggestions)

    @property
    def next_retry_time(self) -> datetime | None:
        return self.retry_time if self.mode == "AUTO" else None

    @property
    def is_retrying(self) -> bool:
        """Whether a background retry is running. Unlike any other turn, it leaves the prompt up."""
        return self.turn_id is not None and self.question is not None

    @property
    def needs_resolution(self) -> bool:
        """Whether an agent must choose how to go on, since that would undo a check or a refusal."""
        return self.handoff_reason in {"IDENTITY_FAILED", "NO_ELIGIBLE_PRODUCT", "ERROR"}

    def purged(self, now: datetime, *, erase: bool) -> "Session":
        """The session once its conversation is deleted. Only its outcome is left."""
        kept = self.model_dump(exclude=_OF_CONVERSATION | (_OF_PERSON if erase else set()))
        stage = self.stage if self.is_settled else "EXPIRED"
        return Session(**kept).but(stage=stage, purge_time=max(now, self.update_time), erased=erase)

    def summary(self) -> pb.Session:
        nameless = "Erased" if self.erased else "Unverified"
        return encode(
            pb.Session,
            self,
            status=self.stage if self.is_settled or self.stage == "HANDOFF" else "ACTIVE",
            waiting_for=self.question and self.question.waiting_for,
            display_name=self.name or f"{nameless} #{self.session_id.hex[:4]}",
            turn_running=self.turn_id is not None and not self.is_retrying,
            retry_time=self.next_retry_time,
            stuck=self.is_stuck,
            closed=self.is_closed,
            messages_open=self.messages_open,
            needs_resolution=self.needs_resolution,
            **dict(self.handover or ()),
        )

    def prompt(self) -> pb.Prompt | None:
        if (question := self.question) is None:
            return None
        return encode(
            pb.Prompt,
            question,
            held=self.is_held,
            asked=question.asked_fields,
            proposed=question.proposed,
            suggestions=[
                s for s in question.open_suggestions if s.reply != RETURN or self.may_return
            ],
        )

    def drafted(self) -> pb.Draft | None:
        return pb.Draft.FromString(self.draft) if self.draft else None
