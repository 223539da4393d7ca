"""A lead (someone who might buy), and their score."""

from datetime import datetime
from enum import StrEnum
from typing import Annotated
from uuid import UUID

from pydantic import Field

from servicekit.i18n.translator import LocaleCode
from servicekit.types.markets import MarketCode
from servicekit.types.record import Record

Percent = Annotated[int, Field(ge=0, le=100)]
Key = Annotated[str, Field(max_length=80)]


class LeadSource(StrEnum):
    SESSION_IDLE = "SESSION_IDLE"
    SESSION_DECLINED = "SESSION_DECLINED"
    API = "API"
    IMPORT = "IMPORT"


class Priority(StrEnum):
    HIGH = "HIGH"
    MEDIUM = "MEDIUM"
    LOW = "LOW"


class Qualification(StrEnum):
    QUALIFIED = "QUALIFIED"
    NURTURE = "NURTURE"
    UNQUALIFIED = "UNQUALIFIED"


class ScoreLine(Record):
    factor: Key
    points: int


class Score(Record):
    score: Percent
    priority: Priority
    qualification: Qualification
    next_action: Key
    working: tuple[ScoreLine, ...] = Field((), max_length=40)


class NewLead(Record):
    """A lead as the orchestrator sends it, before it has an ID."""

    party_id: UUID
    market: MarketCode
    locale: LocaleCode | None = None
    company: str | None = Field(None, max_length=200)
    industry: str | None = Field(None, max_length=200)
    intent_score: Percent | None = None
    source: LeadSource
    session_id: UUID | None = None
    score: Score


class Lead(NewLead):
    lead_id: UUID
    locale: LocaleCode
    create_time: datetime


class RecordedLead(Record):
    lead_id: UUID
    created: bool


class RecordedLeads(Record):
    leads: tuple[RecordedLead, ...]


class LeadEvent(Record):
    kind: str
    time: datetime
    run_id: UUID | None = None
    approval_id: UUID | None = None
    message_id: UUID | None = None
