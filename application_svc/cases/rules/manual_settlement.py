"""Settling by hand: a manager says what the contract system holds, when that system cannot."""

from datetime import datetime

from application_svc.cases.model.case import ApplicationStatus, Case
from application_svc.cases.model.product_snapshot import Evidence
from application_svc.cases.model.withdrawals import WithdrawalStatus
from application_svc.cases.rules import submission, withdrawals
from servicekit.errors import not_ready

_UNSENT = {ApplicationStatus.CONFIRMED, ApplicationStatus.SUBMITTING}
_UNCANCELLED = {WithdrawalStatus.OFFERED, WithdrawalStatus.CANCELLING}


def settle(
    case: Case, evidence: Evidence | None, reference: str | None, now: datetime
) -> tuple[Case, str]:
    """Returns the case and its audit action. No reference means that nothing was taken."""
    if case.application.status in _UNSENT:
        if not reference:
            return submission.abandon(case), "application.not_taken"
        sent = submission.start(case, evidence, now)  # No check is waived.
        return submission.finish(sent, sent, reference, now), "application.submitted_by_hand"
    withdrawal = case.withdrawal
    if withdrawal and withdrawal.confirm_time and withdrawal.status in _UNCANCELLED:
        if not reference:
            return withdrawals.abandon(case), "withdrawal.not_taken"
        return withdrawals.finish(case, withdrawal, reference, now), "application.cancelled_by_hand"
    raise not_ready("NOTHING_TO_SETTLE", "The customer has confirmed nothing that is unsent.")
