"""Approvals that wait for a manager. A page shows only the content that is being approved."""

from uuid import UUID

from fastapi import APIRouter, Response

from coverline.application.v1 import application_pb2
from coverline.application.v1.approvals_pb2 import GetApprovalRequest, ListApprovalsRequest
from coverline.orchestrator.v1.desk_pb2 import DecideApprovalRequest
from gateway.console.approval_sequel import NEEDS_STAFF, Sequel, sequel_of
from gateway.console.forms import amount_of
from gateway.console.outages import unless_down
from gateway.console.outreach import draft_approval
from gateway.console.outreach.draft_approval import DECISIONS
from gateway.console.outreach.lead_names import lead_names
from gateway.console.request_context import SignedIn, StaffContext
from gateway.middleware.limits import UPLOAD
from gateway.schemas.models import Decoded, decoded
from servicekit.errors import ServiceError, conflict
from servicekit.i18n.labelled_values import Line
from servicekit.rpc.convert import decode, encode
from servicekit.types.money import Money
from servicekit.types.record import Record

router = APIRouter(prefix="/approvals")

_KINDS = ("REFERRAL", "WITHDRAWAL", "MESSAGE")
_STATUSES = ("PENDING", "APPROVED", "CHANGES_REQUESTED", "REJECTED", "SUPERSEDED")
_PAGE_SIZE = 50
# The phrase for a decision that went as meant. After any other, the approval's page says what did.
_AS_EXPECTED: dict[tuple[str, Sequel | None], str] = {
    ("APPROVE", "SUBMITTED"): "SUBMITTED",
    ("APPROVE", "WITH_CUSTOMER"): "APPROVE",
    ("REQUEST_CHANGES", "WITH_CUSTOMER"): "REQUEST_CHANGES",
    ("REQUEST_CHANGES", "COVER_STANDS"): "REQUEST_CHANGES",
    ("REJECT", "ENDED"): "REJECT",
    ("REJECT", "COVER_STANDS"): "REJECT",
}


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
    approval = await _get(ctx, approval_id)
    decide_kind = draft_approval.decide if approval.kind == "MESSAGE" else _decide_case
    response = await decide_kind(ctx, approval)
    # The service takes the same decision twice as a repeat, even from someone else.
    decided = await _get(ctx, approval_id)
    if decided.staff_id not in {None, ctx.member.actor_id}:
        return await _page(ctx, approval_id, error=await _decided_first(ctx, decided))
    return response


async def _decide_case(ctx: StaffContext, approval: Decoded) -> Response:
    posted, approval_id = ctx.posted, UUID(approval.approval_id)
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
    sequel, _ = await _what_followed(ctx, approval)
    if done := _AS_EXPECTED.get((decision, sequel)):
        return ctx.redirect("/console/approvals", flash=f"approvals.done.{done}")
    return ctx.redirect(f"/console/approvals/{approval_id}")


async def _decided_first(ctx: StaffContext, approval: Decoded) -> ServiceError:
    name = (await ctx.names()).get(approval.staff_id, approval.staff_id)
    status = ctx.words(f"approvals.status.{approval.status}")
    return conflict("DECIDED_FIRST", ctx.words("approvals.decided_first", name=name, status=status))


async def _what_followed(
    ctx: StaffContext, approval: Decoded
) -> tuple[Sequel, Decoded] | tuple[None, None]:
    """The sequel and the session's view, unless a service that knows them is down."""
    view = await unless_down(ctx.clients.view(approval.case_id, ctx.token))
    if view is None or view.unreachable:
        return None, None
    return sequel_of(approval.kind, view), view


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
        return await draft_approval.page(ctx, approval, error=error)
    phrase = words.phrases.get(f"approvals.errors.{wrong}")
    sequel, view = (
        await _what_followed(ctx, approval) if approval.status != "PENDING" else (None, None)
    )
    return ctx.render(
        "approvals/approval.html",
        sequel=sequel,
        view=view,
        needs_staff=sequel in NEEDS_STAFF,
        error=error,
        field_errors={wrong: phrase} if wrong and phrase else None,
        approval=approval,
        decider=(await ctx.names()).get(approval.staff_id) if approval.staff_id else None,
        decisions={name: words(f"approvals.decision.{approval.kind}.{name}") for name in DECISIONS},
    )
