"""What is to be said to a lead, and a manager's approval of it."""

from enum import StrEnum
from uuid import UUID

from pydantic import Field

from application_svc.approvals.model import Review
from application_svc.outreach.model.texts import OneLine, Paragraphs
from servicekit.types.record import Record

LINK = "{link}"


class Channel(StrEnum):
    EMAIL = "EMAIL"
    WHATSAPP = "WHATSAPP"


class Part(Record):
    """One message of a sequence."""

    after_days: int = 0
    subject: OneLine = Field("", max_length=200)
    body: Paragraphs = Field("", max_length=10_000)


class Draft(Record):
    channel: Channel | None = None
    subject: OneLine = Field("", max_length=200)
    body: Paragraphs = Field("", max_length=10_000)
    follow_ups: tuple[Part, ...] = Field((), max_length=5)
    # With its link and the words around it, it must fit a template's 1,024 characters.
    whatsapp_text: Paragraphs = Field("", max_length=700)

    @property
    def parts(self) -> tuple[Part, ...]:
        """What an approval of it lets out."""
        if self.channel is Channel.WHATSAPP:
            return (Part(body=self.whatsapp_text),)
        return (Part(subject=self.subject, body=self.body), *self.follow_ups)


class DraftApproval(Review):
    run_id: UUID
    lead_id: UUID
    round: int
    draft: Draft
    proposed_draft: Draft | None = None  # Kept if the manager edited it.
    remarks: tuple[str, ...] = ()
