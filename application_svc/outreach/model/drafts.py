"""A draft of the messages to a lead, and a manager's approval of it."""

from enum import StrEnum
from uuid import UUID

from pydantic import Field

from application_svc.approvals.model import Approval
from application_svc.outreach.model.texts import OneLine, Paragraphs
from servicekit.types.record import Record

LINK = "{link}"


class Channel(StrEnum):
    EMAIL = "EMAIL"
    WHATSAPP = "WHATSAPP"
    SMS = "SMS"  # For notices only.


class DraftPart(Record):
    """One message of a sequence."""

    after_days: int = 0
    subject: OneLine = Field("", max_length=200)
    body: Paragraphs = Field("", max_length=10_000)


class MessageDraft(Record):
    channel: Channel | None = None
    subject: OneLine = Field("", max_length=200)
    body: Paragraphs = Field("", max_length=10_000)
    follow_ups: tuple[DraftPart, ...] = Field((), max_length=5)
    # With its link and the words around it, it must fit a template's 1,024 characters.
    whatsapp_text: Paragraphs = Field("", max_length=700)

    @property
    def parts(self) -> tuple[DraftPart, ...]:
        """The messages that are sent if it is approved."""
        if self.channel is Channel.WHATSAPP:
            return (DraftPart(body=self.whatsapp_text),)
        return (DraftPart(subject=self.subject, body=self.body), *self.follow_ups)


class DraftApproval(Approval):
    run_id: UUID
    lead_id: UUID
    round: int
    draft: MessageDraft
    proposed_draft: MessageDraft | None = None  # Kept if the manager edited it.
    remarks: tuple[str, ...] = ()
