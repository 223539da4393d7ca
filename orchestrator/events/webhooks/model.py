"""An endpoint and its secrets; a delivery, and what an attempt makes of it. No I/O."""

from base64 import b64encode
from datetime import datetime, timedelta
from secrets import token_bytes
from typing import Any, Literal, NamedTuple, get_args
from uuid import UUID

from pydantic import Field

from orchestrator.events.model import EventType, LifecycleEvent
from servicekit.types.record import Record

Status = Literal["PENDING", "DELIVERED", "FAILED"]
Fault = Literal["REFUSED", "UNREACHABLE", "TIMEOUT", "NOT_ALLOWED", "INTERNAL"]

# Anyone can start a session, and so could have an endpoint called at will.
SUBSCRIBABLE: tuple[EventType, ...] = tuple(t for t in get_args(EventType) if t != "STARTED")
DEFAULT_EVENT_TYPES: tuple[EventType, ...] = ("HANDED_OFF", "SUBMITTED", "WITHDRAWN", "CANCELLED")

# A list of what is kept, so that a field which is added to events stays hidden from partners.
_FOR_PARTNERS: dict[str, Any] = {
    **dict.fromkeys(("event_id", "sequence", "type", "occur_time", "stage", "market"), True),
    **dict.fromkeys(("tenant_id", "partner_id", "session_id"), True),
    "sale": {
        *("application_id", "submission_ref", "product_code", "tier", "premium", "billing_period"),
        *("policy_number", "refund", "cancellation_ref"),
    },
}

_RETRY_SECONDS = (5, 60, 300, 1_800, 7_200, 18_000, 36_000, 36_000)
_OVERLAP = timedelta(hours=24)


def _new_secret() -> str:
    return f"whsec_{b64encode(token_bytes(32)).decode()}"


class Target(Record):
    """An endpoint's sealed part: its secrets, and its address, which can hold a credential."""

    url: str = Field(repr=False)
    secret: str = Field(default_factory=_new_secret, repr=False)
    old_secret: str | None = Field(default=None, repr=False)
    old_until: datetime | None = None

    def rotated(self, now: datetime) -> "Target":
        return Target(url=self.url, old_secret=self.secret, old_until=now + _OVERLAP)

    def secrets(self, now: datetime) -> list[str]:
        if self.old_secret and self.old_until and now < self.old_until:
            return [self.secret, self.old_secret]
        return [self.secret]


class Endpoint(Record):
    endpoint_id: UUID
    tenant_id: UUID
    partner_id: UUID | None = None
    event_types: tuple[EventType, ...]
    target: Target
    create_time: datetime

    def told_of(self, event: LifecycleEvent) -> dict[str, Any]:
        """A webhook's `data`."""
        return event.model_dump(mode="json", include=_FOR_PARTNERS if self.partner_id else None)


class Outcome(NamedTuple):
    fault: Fault | None
    response_status: int | None = None


class Delivery(Record):
    endpoint_id: UUID
    event: LifecycleEvent
    status: Status
    attempts: int
    attempt_time: datetime | None
    fault: Fault | None
    response_status: int | None
    due_time: datetime | None

    def attempted(self, outcome: Outcome, retry: int, now: datetime) -> "Delivery":
        """`retry` is 0 for a first attempt, and for the first after a resend."""
        tried = self.but(attempts=self.attempts + 1, attempt_time=now, **outcome._asdict())
        if outcome.fault is None:
            return tried.but(status="DELIVERED", due_time=None)
        if outcome.fault in {"NOT_ALLOWED", "INTERNAL"} or retry >= len(_RETRY_SECONDS):
            return tried.but(status="FAILED", due_time=None)
        return tried.but(due_time=now + timedelta(seconds=_RETRY_SECONDS[retry]))
