"""What waits for a manager, and what they made of it."""

from datetime import datetime
from enum import StrEnum
from uuid import UUID

from application_svc.model.products import Text
from servicekit.lines import Line
from servicekit.money import Money
from servicekit.records import Record


class ApprovalKind(StrEnum):
    REFERRAL = "REFERRAL"
    WITHDRAWAL = "WITHDRAWAL"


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


class Approval(Record):
    approval_id: UUID
    kind: ApprovalKind
    subject_id: UUID
    case_id: UUID
    status: ApprovalStatus = ApprovalStatus.PENDING
    content: Statement
    content_hash: str
    create_time: datetime
    staff_id: UUID | None = None
    decide_time: datetime | None = None
    note: str | None = None
    refund: Money | None = None

    def outlived(self) -> "Approval":
        """What becomes of it when its subject changes or ends. A decision stays on record."""
        is_pending = self.status is ApprovalStatus.PENDING
        return self.but(status=ApprovalStatus.SUPERSEDED) if is_pending else self
