"""What a follow-up run records about a lead: its score, research and report."""

from datetime import datetime
from uuid import UUID

from pydantic import Field

from application_svc.outreach.model.drafts import DraftApproval
from application_svc.outreach.model.leads import Lead, Score
from application_svc.outreach.model.messages import Message
from servicekit.types.record import Record


class Finding(Record):
    text: str = Field("", max_length=2000)
    verified: bool


class Research(Record):
    summary: Finding | None = None
    insight: Finding | None = None
    competitors: tuple[Finding, ...] = Field((), max_length=20)
    risks: tuple[Finding, ...] = Field((), max_length=20)


class Run(Record):
    run_id: UUID
    lead_id: UUID
    score: Score | None = None
    score_time: datetime | None = None
    research: Research | None = None
    research_time: datetime | None = None
    report_time: datetime | None = None


class FollowUp(Record):
    run_id: UUID
    lead: Lead
    score: Score | None
    research: Research | None
    approvals: tuple[DraftApproval, ...]
    messages: tuple[Message, ...]
    reported: bool


class Report(Record):
    run_id: UUID
    lead: Lead
    lead_name: str
    summary: str
    score: Score | None
    research: Research | None
    approvals: tuple[DraftApproval, ...]
    create_time: datetime
    messages: tuple[Message, ...] = ()  # Added on reading, since they go on changing.
