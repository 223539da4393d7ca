"""Asking for an approval, and calling one off."""

from datetime import datetime
from uuid import UUID

from application_svc.approvals.model import (
    ApprovalContent,
    ApprovalKind,
    ApprovalStatus,
    CaseApproval,
)
from application_svc.canonical_json import content_hash
from application_svc.cases.model.case import Case
from servicekit.types.ids import derive_id


def ask(
    case: Case, kind: ApprovalKind, subject_id: UUID, content: ApprovalContent, now: datetime
) -> Case:
    approval = CaseApproval(
        approval_id=derive_id(case.case_id, "approval", case.revision),
        kind=kind,
        subject_id=subject_id,
        case_id=case.case_id,
        content=content,
        content_hash=content_hash(content),
        create_time=now,
    )
    return case.but(approval=approval)


def answering(case: Case, earlier: CaseApproval | None, customer_note: str | None) -> Case:
    """Shows a new approval's manager the changes that were asked for, and the customer's answer."""
    assert case.approval, "one has just been asked for"
    earlier_note = None
    if earlier and earlier.status is ApprovalStatus.CHANGES_REQUESTED:
        earlier_note = earlier.note
    elif earlier and earlier.status is ApprovalStatus.SUPERSEDED:  # No manager has read these yet.
        earlier_note, customer_note = earlier.earlier_note, customer_note or earlier.customer_note
    noted = case.approval.but(earlier_note=earlier_note, customer_note=customer_note or None)
    return case.but(approval=noted)


def status_of(case: Case, content: ApprovalContent) -> ApprovalStatus | None:
    """None unless the case's approval is of exactly this content."""
    approval = case.approval
    return approval.status if approval and approval.content_hash == content_hash(content) else None


def call_off(case: Case) -> Case:
    return case.but(approval=case.approval and case.approval.superseded_if_pending())
