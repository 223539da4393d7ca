"""A session's row: all that a list or a check needs, so that neither opens a checkpoint."""

from datetime import datetime
from uuid import UUID

from pydantic import Field

from coverline.orchestrator.v1 import orchestrator_pb2 as pb
from orchestrator.models.routes import Plan
from orchestrator.onboarding.dialogue import Question
from orchestrator.onboarding.state import HandoffReason, Stage
from servicekit.records import Record
from servicekit.wire import encode

_ENDINGS = {"SUBMITTED", "DECLINED", "WITHDRAWN"}


class Session(Record):
    session_id: UUID
    tenant_id: UUID
    party_id: UUID
    market: str
    locale: str
    model_plan: Plan = Field(default_factory=dict)
    stage: Stage = "IDENTITY"
    mode: str = "AUTO"
    handoff_reason: HandoffReason | None = None
    name: str | None = None  # Only while the customer is verified.
    question: Question | None = None
    interrupt_id: str | None = None  # The graph's wait for that question.
    turn_id: UUID | None = None  # The input whose turn is running.
    case_revision: int = 0
    last_sequence: int = 0
    agent_wanted_time: datetime | None = None
    has_asked_agent: bool = False  # A question was passed to a person, so messages can be sent.
    create_time: datetime
    update_time: datetime

    @property
    def has_ended(self) -> bool:
        return self.stage in _ENDINGS

    def summary(self) -> pb.Session:
        return encode(
            pb.Session,
            self,
            status=self.stage if self.has_ended or self.stage == "HANDOFF" else "ACTIVE",
            waiting_for=self.question and self.question.waiting_for,
            display_name=self.name or f"Unverified #{self.session_id.hex[:4]}",
            turn_running=self.turn_id is not None,
        )

    def prompt(self) -> pb.Prompt | None:
        return encode(pb.Prompt, self.question) if self.question else None
