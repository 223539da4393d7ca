"""Approvals that wait for a manager. A page shows only the content that is being approved."""

from uuid import UUID

from fastapi import APIRouter, Response

from coverline.application.v1 import application_pb2
from coverline.application.v1.approvals_pb2 import GetApprovalRequest, ListApprovalsRequest
from coverline.orchestrator.v1.desk_pb2 import DecideApprovalRequest
from gateway.console.forms import amount_of
from gateway.console.outreach import draft_approval
from gateway.console.outreach.draft_approval import DECISIONS
from gateway.console.outreach.lead_names import lead_names
from gateway.console.request_context import SignedIn, StaffContext
from gateway.middleware.limits import UPLOAD
from gateway.schemas.models import Decoded, decoded
from servicekit.errors import ServiceError
from servicekit.i18n.labelled_values import Line
from servicekit.rpc.convert import decode, encode
from servicekit.types.money import Money
from servicekit.types.record import Record

router = APIRouter(prefix="/approvals")

_KINDS = ("REFERRAL", "WITHDRAWAL", "MESSAGE")
_STATUSES = ("PENDING", "APPROVED", "CHANGES_REQUESTED", "REJECTED", "SUPERSEDED")
_PAGE_SIZE = 50


class ApprovalContent(Record):
    customer: str
    product: dict[str, str]
    amount: Money
    reasons: list[dict[str, str]]
    sections: list[Line]


@router.get("")
async def inbox(
    ctx: SignedIn, status: str = "PENDING", kind: str = "", page_token: str = ""
) -> Response:
    request = encode(
        ListApprovalsRequest,
        statuses=[status] if status in _STATUSES else [],
        kind=kind if kind in _KINDS else None,
        page_size=_PAGE_SIZE,
        page_token=page_token,
    )
    page = await ctx.call(ctx.clients.approvals.ListApprovals, request)
    return ctx.render(
        "approvals/inbox.html",
        approvals=list(map(_read, page.approvals)),
        names=await lead_names(ctx, (each.lead_id for each in page.approvals)),
        total=page.total_size,
        more=page.next_page_token,
        is_queue=status == "PENDING",
        statuses={name: ctx.words(f"approvals.status.{name}") for name in (*_STATUSES, "ALL")},
        kinds={name: ctx.words(f"approvals.kind.{name}") for name in _KINDS},
    )


@router.get("/{approval_id:uuid}")
async def approval_page(ctx: SignedIn, approval_id: UUID) -> Response:
    return await _page(ctx, approval_id)


@router.post("/{approval_id:uuid}", openapi_extra=UPLOAD)  # An edited draft can be long.
async def decide(ctx: SignedIn, approval_id: UUID) -> Response:
    ctx.require("MANAGER")
    posted, approval = ctx.posted, await _get(ctx, approval_id)
    if approval.kind == "MESSAGE":
        return await draft_approval.decide(ctx, approval)
    decision, note, refund = posted.get("decision"), posted.get("note", "").strip(), None
    if decision not in DECISIONS:
        return await _page(ctx, approval_id, "decision")
    if decision != "APPROVE" and not note:
        return await _page(ctx, approval_id, "note")
    if decision == "APPROVE" and approval.kind == "WITHDRAWAL":
        refund = amount_of(posted.get("refund", ""), approval.content.amount.currency)
        if refund is None:
            return await _page(ctx, approval_id, "refund")
    request = encode(
        DecideApprovalRequest,
        approval_id=approval_id,
        decision=decision,
        note=note,
        content_hash=posted.get("content_hash"),
        refund=refund,
    )
    try:
        await ctx.call(ctx.clients.desk.DecideApproval, request, deadline=25)
    except ServiceError as error:
        field = error.violations[0].field if error.violations else None
        return await _page(ctx, approval_id, field, error)
    return ctx.redirect("/console/approvals", flash=f"approvals.done.{decision}")


async def _get(ctx: StaffContext, approval_id: UUID) -> Decoded:
    request = GetApprovalRequest(approval_id=str(approval_id))
    return _read(await ctx.call(ctx.clients.approvals.GetApproval, request))


def _read(approval: application_pb2.Approval) -> Decoded:
    """The approval as the API gives it, but with a case's content in a form that can be worded."""
    if approval.kind == application_pb2.APPROVAL_KIND_MESSAGE:
        return decoded(approval)
    return decoded(approval).but(content=decode(ApprovalContent, approval.content))


async def _page(
    ctx: StaffContext,
    approval_id: UUID,
    wrong: str | None = None,
    error: ServiceError | None = None,
) -> Response:
    """Draws an approval. `wrong` names a form field to show an error on."""
    approval, words = await _get(ctx, approval_id), ctx.words
    if approval.kind == "MESSAGE":
        return await draft_approval.page(ctx, approval)
    phrase = words.phrases.get(f"approvals.errors.{wrong}")
    return ctx.render(
        "approvals/approval.html",
        error=error,
        field_errors={wrong: phrase} if wrong and phrase else None,
        approval=approval,
        decider=(await ctx.names()).get(approval.staff_id) if approval.staff_id else None,
        decisions={name: words(f"approvals.decision.{approval.kind}.{name}") for name in DECISIONS},
    )
