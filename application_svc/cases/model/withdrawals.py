"""A request to withdraw after submission."""

from datetime import date, datetime
from enum import StrEnum
from uuid import UUID

from application_svc.cases.model.offers import PriceLine, WorkingStep
from application_svc.cases.model.product_snapshot import Text
from servicekit.types.money import Money
from servicekit.types.record import Record


class WithdrawalOutcome(StrEnum):
    FULL = "FULL"
    PRO_RATA = "PRO_RATA"
    REFUSE = "REFUSE"
    REVIEW = "REVIEW"


class WithdrawalStatus(StrEnum):
    OFFERED = "OFFERED"
    IN_REVIEW = "IN_REVIEW"
    REFUSED = "REFUSED"
    DROPPED = "DROPPED"
    CANCELLING = "CANCELLING"
    COMPLETED = "COMPLETED"


class AdjudicationQuestion(Record):
    """What the catalog was asked to adjudicate."""

    product_code: str
    product_version: int
    market_rules_version: int
    applied_date: date
    requested_date: date
    claim_made: bool


class Adjudication(Record):
    outcome: WithdrawalOutcome
    refund: Money
    paid: Money
    rule: str | None = None
    reason: Text
    working: tuple[WorkingStep, ...]
    kept: tuple[PriceLine, ...] = ()


class Withdrawal(Record):
    withdrawal_id: UUID
    status: WithdrawalStatus
    # Neither is known of a cancellation that was found in the contract system after a restore.
    claim_made: bool | None
    adjudication: Adjudication | None
    create_time: datetime
    refund: Money | None = None
    expire_time: datetime | None = None
    approval_id: UUID | None = None
    confirm_time: datetime | None = None
    cancellation_ref: str | None = None
    cancel_time: datetime | None = None

    @property
    def is_rejected(self) -> bool:
        """Whether a manager refused it, as opposed to the rules."""
        return self.status is WithdrawalStatus.REFUSED and self.approval_id is not None

    def dropped_if_open(self) -> "Withdrawal":
        """For when it is given up or replaced. One that has ended is left as it is."""
        is_open = self.status in {WithdrawalStatus.OFFERED, WithdrawalStatus.IN_REVIEW}
        return self.but(status=WithdrawalStatus.DROPPED) if is_open else self
