"""A message in the outbox, and the events that a provider reports about it."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from uuid import UUID

from application_svc.outreach.model.drafts import Channel
from servicekit.types.record import Record


class Status(StrEnum):
    QUEUED = "QUEUED"
    SENDING = "SENDING"
    SENT = "SENT"
    DELIVERED = "DELIVERED"
    BOUNCED = "BOUNCED"
    DEAD = "DEAD"
    STOPPED = "STOPPED"


class Reason(StrEnum):
    QUIET_HOURS = "QUIET_HOURS"
    UNAVAILABLE = "UNAVAILABLE"
    REFUSED = "REFUSED"
    IN_DOUBT = "IN_DOUBT"
    NOT_CONFIGURED = "NOT_CONFIGURED"
    NO_TEMPLATE = "NO_TEMPLATE"
    TEMPLATE_BLOCKED = "TEMPLATE_BLOCKED"
    NOT_APPROVED = "NOT_APPROVED"
    NO_CONSENT = "NO_CONSENT"
    OPTED_OUT = "OPTED_OUT"
    NO_ADDRESS = "NO_ADDRESS"
    SUBMITTED = "SUBMITTED"
    REPLIED = "REPLIED"
    BOUNCED = "BOUNCED"
    REPLACED = "REPLACED"
    OFF_SALE = "OFF_SALE"
    ALREADY_SENT = "ALREADY_SENT"
    OTHER_SEQUENCE = "OTHER_SEQUENCE"
    TOO_LONG = "TOO_LONG"
    DISMISSED = "DISMISSED"


class Message(Record):
    """A follow-up to a lead, which a manager approved, or a notice to a session's customer."""

    message_id: UUID
    approval_id: UUID | None = None
    run_id: UUID | None = None
    lead_id: UUID | None = None
    notice: str | None = None  # What it is about, if it is a notice.
    party_id: UUID
    session_id: UUID | None
    market: str
    locale: str
    channel: Channel
    step: int = 0
    after_days: int = 0
    subject: str = ""
    body: str
    status: Status = Status.QUEUED
    reason: Reason | None = None
    provider_code: str | None = None
    attempts: int = 0
    attempt_id: UUID | None = None  # The latest.
    address_digest: str | None = None  # Where that went, since a lead's address can be corrected.
    failed_ids: tuple[str, ...] = ()  # The provider's, for attempts that it took and then gave up.
    create_time: datetime
    due_time: datetime | None = None  # While it is SENDING, when that attempt is given up for lost.
    send_time: datetime | None = None
    deliver_time: datetime | None = None
    bounce_time: datetime | None = None
    complain_time: datetime | None = None
    reply_time: datetime | None = None
    last_reply_time: datetime | None = None
    end_time: datetime | None = None
    replies: tuple[str, ...] = ()


# Every message of one lead, in the order that they were queued.
MessageThread = tuple[Message, ...]


class Letter(Record):
    """A message as it arrives."""

    subject: str = ""
    text: str
    after_days: int = 0


@dataclass(frozen=True, slots=True)
class SendFailure:
    """Why an attempt did not end in the provider's acceptance."""

    reason: Reason
    provider_code: str | None = None


@dataclass(frozen=True, slots=True)
class Receipt:
    """WhatsApp's IDs for a message that it has taken, and for its recipient."""

    provider_id: str
    user_ids: frozenset[str]


class EventKind(StrEnum):
    ACCEPTED = "ACCEPTED"
    DELIVERED = "DELIVERED"
    BOUNCED = "BOUNCED"
    HELD_BACK = "HELD_BACK"  # Not delivered, and it may be a day later.
    FAILED = "FAILED"  # Not delivered, through no fault of the address.
    COMPLAINED = "COMPLAINED"
    REPLIED = "REPLIED"


@dataclass(frozen=True, slots=True)
class ProviderEvent:
    """One event from a provider's webhook. It names our message, or else only the person."""

    event_id: str
    kind: EventKind
    message_id: UUID | None = None
    provider_id: str | None = None  # The provider's own ID for our message.
    user_ids: frozenset[str] = frozenset()  # WhatsApp's names for the person.
    written_at: datetime | None = None
    text: str = ""
    provider_code: str | None = None
    is_opt_out: bool = False
