"""Putting a draft to a manager, and their decision on it."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from uuid import UUID

from application_svc.approvals.model import ApprovalKind, ApprovalStatus, Decision
from application_svc.canonical_json import content_hash
from application_svc.outreach.model.drafts import LINK, Channel, DraftApproval, MessageDraft
from application_svc.outreach.requests import DecideDraft, ProposeDraft
from servicekit.errors import Violation, invalid, invalid_fields
from servicekit.types.ids import derive_id

_LINK_LENGTH = 150  # More than one takes, at any usual host name.
_LONGEST_WHATSAPP = 850  # Which leaves room for the template's own words.
_LONGEST_GAP_DAYS = 90


def propose(
    earlier: Sequence[DraftApproval], request: ProposeDraft, now: datetime
) -> list[DraftApproval]:
    """The approvals to save: the one that this replaces, if any, and then the new one."""
    draft = _checked(request.draft)
    same_channel = [approval for approval in earlier if approval.draft.channel is draft.channel]
    approval = DraftApproval(
        approval_id=derive_id(request.run_id, "approval", draft.channel, len(same_channel)),
        kind=ApprovalKind.MESSAGE,
        subject_id=request.run_id,
        run_id=request.run_id,
        lead_id=request.lead_id,
        round=len(same_channel) + 1,
        draft=draft,
        remarks=request.remarks,
        content_hash=content_hash(draft),
        create_time=now,
    )
    return [*(older.superseded_if_pending() for older in same_channel[-1:]), approval]


def decide(
    approval: DraftApproval, request: DecideDraft, staff_id: UUID, now: datetime
) -> DraftApproval:
    # A second click on "edit and approve" still names the draft as it was proposed.
    proposed = content_hash(approval.proposed_draft or approval.draft)
    seen = None if request.content_hash == proposed else request.content_hash
    status, draft = approval.outcome(request.decision, seen), _edited(approval, request)
    if approval.status is not ApprovalStatus.PENDING:
        if status is approval.status and draft == approval.draft:
            return approval
        raise approval.already_decided()
    return approval.but(
        status=status,
        staff_id=staff_id,
        decide_time=now,
        note=request.note or None,
        draft=draft,
        content_hash=content_hash(draft),
        proposed_draft=None if draft == approval.draft else approval.draft,
    )


def _edited(approval: DraftApproval, request: DecideDraft) -> MessageDraft:
    if request.draft is None:
        return approval.draft
    if request.decision is not Decision.APPROVE:
        raise invalid("draft", "Can be set only in approving.")
    if request.draft.channel not in {None, approval.draft.channel}:
        raise invalid("draft.channel", "Cannot be changed.")
    draft = request.draft.but(channel=approval.draft.channel)
    return _checked(draft, *_placeholders(draft))


def _checked(draft: MessageDraft, *also: tuple[str, str]) -> MessageDraft:
    if violations := [
        Violation(f"draft.{field}", why) for field, why in (*_violations(draft), *also)
    ]:
        raise invalid_fields(violations)
    return draft


def _placeholders(draft: MessageDraft) -> Iterator[tuple[str, str]]:
    """Finds placeholders other than the link, which would be sent with their braces."""
    texts = {"whatsapp_text": draft.whatsapp_text}
    if draft.channel is Channel.EMAIL:
        texts = {
            _path(step) + field: text
            for step, part in enumerate(draft.parts)
            for field, text in (("subject", part.subject), ("body", part.body))
        }
    for field, text in texts.items():
        if {"{", "}"} & set(text.replace(LINK, "")):
            yield field, f"Only {LINK} is filled in. Write out anything else that is in braces."


def _path(step: int) -> str:
    return f"follow_ups.{step - 1}." if step else ""


def _violations(draft: MessageDraft) -> Iterator[tuple[str, str]]:
    if draft.channel is None:
        yield "channel", "Is required."
    elif draft.channel is Channel.SMS:
        yield "channel", "Must be EMAIL or WHATSAPP."
    elif draft.channel is Channel.WHATSAPP:
        if not draft.whatsapp_text:
            yield "whatsapp_text", "Is required."
        if len(draft.whatsapp_text.replace(LINK, " " * _LINK_LENGTH)) > _LONGEST_WHATSAPP:
            yield "whatsapp_text", "Is too long once its links are filled in."
    else:
        for step, part in enumerate(draft.parts):
            path = _path(step)
            if not part.subject:
                yield f"{path}subject", "Is required."
            if LINK in part.subject:
                yield f"{path}subject", f"Cannot hold {LINK}. Put it in the body."
            if not part.body:
                yield f"{path}body", "Is required."
            if step and not 1 <= part.after_days <= _LONGEST_GAP_DAYS:
                yield f"{path}after_days", f"Must be from 1 to {_LONGEST_GAP_DAYS}."
