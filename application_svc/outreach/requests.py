"""What each call takes, once it has been read off the wire and checked."""

from datetime import datetime
from typing import Annotated, Literal, Self
from uuid import UUID

from pydantic import Field, model_validator

from application_svc.approvals.model import Decision
from application_svc.outreach.model.drafts import Channel, MessageDraft
from application_svc.outreach.model.leads import LeadSource, NewLead, Priority, Score
from application_svc.outreach.model.messages import Status
from application_svc.outreach.model.runs import Research
from application_svc.outreach.model.texts import OneLine, Paragraphs
from servicekit.db.request_digests import WriteRequest
from servicekit.i18n.translator import LocaleCode
from servicekit.types.brand import Brand
from servicekit.types.markets import MarketCode
from servicekit.types.page_request import PageRequest
from servicekit.types.record import Record

Note = Annotated[Paragraphs, Field(max_length=2000)]
Link = Annotated[str, Field(pattern=r"^https?://[!-;=?-~]+$", max_length=900)]


class RecordLeads(WriteRequest):
    stored_name = "RecordLeads"
    leads: tuple[NewLead, ...] = Field(max_length=1000)
    import_id: UUID | None = None
    replaces: bool = False


class ListLeads(PageRequest):
    priority: Priority | None = None
    source: LeadSource | None = None
    import_id: UUID | None = None
    followed_up: bool | None = None
    party_ids: tuple[UUID, ...] = Field(max_length=500)
    lead_ids: tuple[UUID, ...] = Field(max_length=500)


class RunRequest(WriteRequest):
    run_id: UUID
    lead_id: UUID


class RecordScore(RunRequest):
    stored_name = "RecordScore"
    score: Score


class RecordResearch(RunRequest):
    stored_name = "RecordResearch"
    research: Research


class ProposeDraft(RunRequest):
    stored_name = "ProposeDraft"
    draft: MessageDraft
    remarks: tuple[Note, ...] = Field(max_length=20)


class DecideDraft(WriteRequest):
    stored_name = "DecideDraft"
    approval_id: UUID
    decision: Decision
    note: Note | None = None
    content_hash: str | None = None
    draft: MessageDraft | None = None
    validate_only: bool


class RecordReport(WriteRequest):
    stored_name = "RecordReport"
    run_id: UUID
    lead_name: OneLine = Field("", max_length=200)
    summary: Paragraphs = Field("", max_length=4000)


class RenderReport(Record):
    locale: LocaleCode | None = None


class QueueMessages(WriteRequest):
    stored_name = "QueueMessages"
    approval_id: UUID


class QueueNotice(Record):
    notice_id: UUID
    case_id: UUID
    party_id: UUID
    notice: str = Field(pattern=r"^[A-Z_]{1,40}$")
    market: MarketCode
    locale: LocaleCode
    text: Paragraphs
    subject: OneLine = ""
    body: Paragraphs = ""


class MessageRequest(WriteRequest):
    message_id: UUID


class Deliver(MessageRequest):
    stored_name = "Deliver"
    address: str = Field(pattern=r"^[^\s<>]+$", max_length=320)
    name: OneLine = Field("", max_length=200)
    link: Link
    unsubscribe_link: Link | None = None
    other_party_ids: tuple[UUID, ...] = Field(max_length=1000)
    brand: Brand | None = None


class PreviewDraft(Record):
    brand: Brand | None = None


class TextAttempt(Record):
    request_id: UUID
    message_id: UUID
    reason: Literal["UNAVAILABLE", "REFUSED", "IN_DOUBT", "NO_ADDRESS"] | None = None


class RecordTextStatus(Record):
    message_id: UUID
    delivered: bool
    provider_code: str | None = Field(None, max_length=12)


class MailboxPosition(Record):
    validity: int
    uid: int


class ReadMailbox(Record):
    done: MailboxPosition | None = None


class CheckHistory(Record):
    lead_id: UUID
    channel: Channel
    address: str | None = None
    other_party_ids: tuple[UUID, ...] = Field(max_length=1000)
    approval_id: UUID | None = None


class StopMessages(Record):
    party_ids: tuple[UUID, ...] = Field(max_length=500)
    channel: Channel
    reason: Literal["NO_CONSENT", "OPTED_OUT"]


class WithholdMessage(MessageRequest):
    stored_name = "WithholdMessage"
    reason: Literal["QUIET_HOURS", "NO_CONSENT", "OPTED_OUT", "NO_ADDRESS", "OFF_SALE"]
    not_before: datetime | None = None

    @model_validator(mode="after")
    def _quiet_hours_end(self) -> Self:
        if (self.reason == "QUIET_HOURS") != (self.not_before is not None):
            raise ValueError("not_before goes with QUIET_HOURS, and only with it")
        return self


class RequeueMessage(MessageRequest):
    stored_name = "RequeueMessage"


class Webhook(Record):
    channel: Channel
    body: bytes
    headers: dict[str, str]


class ListMessages(PageRequest):
    status: Status | None = None
    lead_id: UUID | None = None
