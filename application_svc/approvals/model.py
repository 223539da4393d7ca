"""What waits for a manager, and what they made of it."""

from datetime import datetime
from enum import StrEnum
from typing import Self
from uuid import UUID

from application_svc.cases.model.product_snapshot import Text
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


class Statement(Record):
    customer: str
    product: Text
    amount: Money
    reasons: tuple[dict[str, str], ...]
    sections: tuple[Line, ...]


_OUTCOMES = {
    Decision.APPROVE: ApprovalStatus.APPROVED,
    Decision.REJECT: ApprovalStatus.REJECTED,
    Decision.REQUEST_CHANGES: ApprovalStatus.CHANGES_REQUESTED,
}


class Review(Record):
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

    def outlived(self) -> Self:
        """What becomes of it when its subject changes or ends. A decision stays on record."""
        is_pending = self.status is ApprovalStatus.PENDING
        return self.but(status=ApprovalStatus.SUPERSEDED) if is_pending else self

    def outcome(self, decision: Decision, seen_hash: str | None) -> ApprovalStatus:
        """The status that a decision gives it, if the manager saw it and it still stands."""
        if seen_hash not in {None, self.content_hash}:
            raise conflict("CONTENT_CHANGED", "That is not the content of this approval.")
        if self.status is ApprovalStatus.SUPERSEDED:
            message = "What this approval was for has changed or ended, so it cannot be decided."
            raise conflict("APPROVAL_SUPERSEDED", message)
        return _OUTCOMES[decision]

    def already_decided(self) -> ServiceError:
        return conflict("ALREADY_DECIDED", f"This approval is already {self.status}.")


class Approval(Review):
    """Of a case's referral or withdrawal."""

    case_id: UUID
    content: Statement
    refund: Money | None = None
