"""An approval: content that is put to a manager, and their decision on it."""

from datetime import datetime
from enum import StrEnum
from typing import Self
from uuid import UUID

from pydantic import Field

from servicekit.errors import ServiceError, conflict
from servicekit.i18n.labelled_values import Line
from servicekit.types.money import Money
from servicekit.types.record import Record


class ApprovalKind(StrEnum):
    REFERRAL = "REFERRAL"
    WITHDRAWAL = "WITHDRAWAL"
    MESSAGE = "MESSAGE"


class ApprovalStatus(StrEnum):
    PENDING = "PENDING"
    APPROVED = "APPROVED"
    REJECTED = "REJECTED"
    CHANGES_REQUESTED = "CHANGES_REQUESTED"
    SUPERSEDED = "SUPERSEDED"


class Decision(StrEnum):
    APPROVE = "APPROVE"
    REJECT = "REJECT"
    REQUEST_CHANGES = "REQUEST_CHANGES"


class ApprovalContent(Record):
    customer: str
    product: dict[str, str] = Field(default_factory=dict)  # Its name, by locale.
    amount: Money
    reasons: tuple[dict[str, str], ...]
    sections: tuple[Line, ...]


_OUTCOMES = {
    Decision.APPROVE: ApprovalStatus.APPROVED,
    Decision.REJECT: ApprovalStatus.REJECTED,
    Decision.REQUEST_CHANGES: ApprovalStatus.CHANGES_REQUESTED,
}


class Approval(Record):
    """What every kind of approval has."""

    approval_id: UUID
    kind: ApprovalKind
    subject_id: UUID
    status: ApprovalStatus = ApprovalStatus.PENDING
    content_hash: str
    create_time: datetime
    staff_id: UUID | None = None
    decide_time: datetime | None = None
    note: str | None = None

    def superseded_if_pending(self) -> Self:
        """For when its subject changes or ends. A decided approval is left as it is."""
        is_pending = self.status is ApprovalStatus.PENDING
        return self.but(status=ApprovalStatus.SUPERSEDED) if is_pending else self

    def outcome(self, decision: Decision, seen_hash: str | None) -> ApprovalStatus:
        """The status after a decision. Refuses one made on other or superseded content."""
        if seen_hash not in {None, self.content_hash}:
            raise conflict("CONTENT_CHANGED", "That is not the content of this approval.")
        if self.status is ApprovalStatus.SUPERSEDED:
            message = "What this approval was for has changed or ended, so it cannot be decided."
            raise conflict("APPROVAL_SUPERSEDED", message)
        return _OUTCOMES[decision]

    def already_decided(self) -> ServiceError:
        return conflict("ALREADY_DECIDED", f"This approval is already {self.status}.")


class CaseApproval(Approval):
    """An approval of a case's referral or withdrawal."""

    case_id: UUID
    content: ApprovalContent
    refund: Money | None = None
    earlier_note: str | None = None  # The changes that a manager asked for last time.
    customer_note: str | None = None  # What the customer wrote in sending it again.
