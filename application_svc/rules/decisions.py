"""A manager's decision, and what it does to the application or the withdrawal that waited."""

from datetime import datetime
from uuid import UUID

from application_svc.model.approvals import Approval, ApprovalKind, ApprovalStatus, Decision
from application_svc.model.case import ApplicationStatus, Case, CaseStatus
from application_svc.requests import DecideApproval
from application_svc.rules import submission, withdrawals
from servicekit.errors import conflict, invalid
from servicekit.money import Money

_OUTCOMES = {
    Decision.APPROVE: ApprovalStatus.APPROVED,
    Decision.REJECT: ApprovalStatus.REJECTED,
    Decision.REQUEST_CHANGES: ApprovalStatus.CHANGES_REQUESTED,
}


def decide(
    case: Case, approval: Approval, verdict: DecideApproval, staff_id: UUID, now: datetime
) -> Case:
    if verdict.content_hash not in {None, approval.content_hash}:
        raise conflict("CONTENT_CHANGED", "That is not the content of this approval.")
    if approval.status is ApprovalStatus.SUPERSEDED:
        message = "What this approval was for has changed or ended, so it cannot be decided."
        raise conflict("APPROVAL_SUPERSEDED", message)
    status, refund = _OUTCOMES[verdict.decision], _refund(case, approval, verdict)
    if approval.status is not ApprovalStatus.PENDING:
        if status is approval.status and verdict.refund in {None, approval.refund}:
            return case
        raise conflict("ALREADY_DECIDED", f"This approval is already {approval.status}.")
    decided = approval.but(
        status=status, staff_id=staff_id, decide_time=now, note=verdict.note or None, refund=refund
    )
    case = case.but(approval=decided)
    if approval.kind is ApprovalKind.WITHDRAWAL:
        return withdrawals.reviewed(case, decided, now)
    if status is ApprovalStatus.REJECTED:
        case = case.but(status=CaseStatus.DECLINED)
        return case.with_application(status=ApplicationStatus.REJECTED)
    return submission.unconfirm(case) if status is ApprovalStatus.CHANGES_REQUESTED else case


def _refund(case: Case, approval: Approval, verdict: DecideApproval) -> Money | None:
    if approval.kind is ApprovalKind.WITHDRAWAL and verdict.decision is Decision.APPROVE:
        refund = verdict.refund or approval.content.amount
        withdrawals.check_refund(case, refund, "refund")
        return refund
    if verdict.refund:
        raise invalid("refund", "Can be set only in approving a withdrawal.")
    return None
