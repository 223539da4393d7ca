"""An endpoint and its secrets; a delivery, and what an attempt makes of it. No I/O."""

from base64 import b64encode
from datetime import datetime, timedelta
from http import HTTPStatus
from random import uniform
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

_RETRY_SECONDS = (5, 60, 300, 1_800, 7_200, 18_000, 36_000, 50_400, 72_000, 86_400)  # Three days.
_JITTER = 0.2  # So that the retries from one outage do not all come at once.
_UNDER_LOAD, _USUAL_PAUSE = {429, 502, 504}, timedelta(seconds=5)
_LONGEST_PAUSE = timedelta(days=1)
_SHORTEST_DEFERRAL, _LONGEST_DEFERRAL = timedelta(seconds=1), timedelta(hours=1)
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
    disable_time: datetime | None = None  # When its receiver said that it is gone.
    last_fault: Fault | None = None  # Of its latest attempt.

    def told_of(self, event: LifecycleEvent) -> dict[str, Any]:
        """A webhook's `data`."""
        return event.model_dump(mode="json", include=_FOR_PARTNERS if self.partner_id else None)


class Outcome(NamedTuple):
    fault: Fault | None
    response_status: int | None = None
    retry_after: timedelta | None = None

    @property
    def is_gone(self) -> bool:
        return self.response_status == HTTPStatus.GONE

    @property
    def pause(self) -> timedelta:
        """For how long the endpoint is to be sent nothing."""
        usual = _USUAL_PAUSE if self.response_status in _UNDER_LOAD else timedelta()
        return min(usual if self.retry_after is None else self.retry_after, _LONGEST_PAUSE)


def deferral(waited: timedelta, at_least: timedelta) -> timedelta:
    """When a delivery that found its endpoint busy looks again. The later it is, the less often."""
    pause = min(max(waited / 2, _SHORTEST_DEFERRAL), _LONGEST_DEFERRAL)
    return at_least + pause * uniform(0.5, 1)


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
        tried = self.but(
            attempts=self.attempts + 1,
            attempt_time=now,
            fault=outcome.fault,
            response_status=outcome.response_status,
        )
        if outcome.fault is None:
            return tried.but(status="DELIVERED", due_time=None)
        is_hopeless = outcome.is_gone or outcome.fault in {"NOT_ALLOWED", "INTERNAL"}
        if is_hopeless or retry >= len(_RETRY_SECONDS):
            return tried.but(status="FAILED", due_time=None)
        wait = max(timedelta(seconds=_RETRY_SECONDS[retry]), outcome.pause)
        return tried.but(due_time=now + wait * uniform(1, 1 + _JITTER))
