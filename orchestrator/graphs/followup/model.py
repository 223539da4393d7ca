"""A follow-up run, as its row records it."""

from datetime import datetime
from typing import Literal
from uuid import UUID

from orchestrator.llm.routes import Plan
from servicekit.auth.tokens import Caller, Role
from servicekit.types.record import Record

Status = Literal["RUNNING", "AWAITING_APPROVAL", "FAILED", "CANCELLED", "COMPLETED"]
OVER: tuple[Status, ...] = ("COMPLETED", "CANCELLED")


class Run(Record):
    run_id: UUID
    tenant_id: UUID
    lead_id: UUID
    actor_role: Role  # Whoever last set it going, for whom it acts.
    actor_id: UUID
    model_plan: Plan  # Routes and prompt versions as they were at its start.
    status: Status = "RUNNING"
    approval_id: UUID | None = None
    failed_node: str | None = None
    revision: int = 1
    create_time: datetime
    update_time: datetime

    @property
    def caller(self) -> Caller:
        return Caller(self.tenant_id, self.actor_role, self.actor_id)
