"""A manager's decision, and what it does to the application or the withdrawal that waited."""

from datetime import datetime
from uuid import UUID

from application_svc.approvals.model import ApprovalKind, ApprovalStatus, CaseApproval, Decision
from application_svc.cases.model.case import ApplicationStatus, Case, CaseStatus
from application_svc.cases.requests import DecideApproval
from application_svc.cases.rules import submission, withdrawals
from servicekit.errors import invalid
from servicekit.types.money import Money


def decide(
    case: Case, approval: CaseApproval, request: DecideApproval, staff_id: UUID, now: datetime
) -> Case:
    status = approval.outcome(request.decision, request.content_hash)
    refund = _refund(case, approval, request)
    if approval.status is not ApprovalStatus.PENDING:
        if status is approval.status and request.refund in {None, approval.refund}:
            return case
        raise approval.already_decided()
    decided = approval.but(
        status=status, staff_id=staff_id, decide_time=now, note=request.note or None, refund=refund
    )
    case = case.but(approval=decided)
    if approval.kind is ApprovalKind.WITHDRAWAL:
        return withdrawals.reviewed(case, decided, now)
    if status is ApprovalStatus.REJECTED:
        case = case.but(status=CaseStatus.DECLINED)
        return case.with_application(status=ApplicationStatus.REJECTED)
    return submission.unconfirm(case) if status is ApprovalStatus.CHANGES_REQUESTED else case


def _refund(case: Case, approval: CaseApproval, request: DecideApproval) -> Money | None:
    if approval.kind is ApprovalKind.WITHDRAWAL and request.decision is Decision.APPROVE:
        refund = request.refund or approval.content.amount
        assert case.withdrawal and case.withdrawal.adjudication, "one was put to the manager"
        withdrawals.check_refund(refund, case.withdrawal.adjudication.paid, "refund")
        return refund
    if request.refund:
        raise invalid("refund", "Can be set only in approving a withdrawal.")
    return None
