"""A lifecycle event: a milestone of a session, for other systems to read."""

from datetime import datetime
from typing import Literal
from uuid import UUID

from orchestrator.conversation.state import HandoffReason, Stage
from servicekit.types.carriers import DEFAULT_CARRIER
from servicekit.types.money import Money
from servicekit.types.record import Record

EventType = Literal[
    "STARTED",
    "HANDED_OFF",
    "REFERRED",
    "RESUMED",
    "SUBMITTED",
    "DECLINED",
    "WITHDRAWN",
    "CANCELLED",
    "EXPIRED",
    "ERASED",
    "ISSUED",
    "CARRIER_DECLINED",
]


class Sale(Record):
    application_id: UUID
    submission_ref: str
    product_code: str
    product_version: int
    tier: str | None
    premium: Money
    billing_period: str
    refund: Money | None
    cancellation_ref: str | None
    carrier: str = DEFAULT_CARRIER
    policy_number: str | None = None


class LifecycleEvent(Record):
    event_id: UUID
    sequence: int = 0  # It gets one as it commits.
    type: EventType
    occur_time: datetime
    tenant_id: UUID
    session_id: UUID
    party_id: UUID
    partner_id: UUID | None = None
    market: str
    stage: Stage
    previous_stage: Stage | None = None
    handoff_reason: HandoffReason | None = None
    sale: Sale | None = None
