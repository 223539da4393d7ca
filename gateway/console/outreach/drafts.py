"""The drafts that wait for a manager, a page at a time, and approving many at once.

Each box carries the hash of the draft that is shown beside it, so one that has changed since is
not approved.
"""

import asyncio

from fastapi import APIRouter, Response

from coverline.application.v1.application_pb2 import Approval
from coverline.application.v1.approvals_pb2 import ListApprovalsRequest
from coverline.orchestrator.v1.desk_pb2 import DecideApprovalRequest
from coverline.orchestrator.v1.runs_pb2 import ListRunsRequest
from gateway.console.outreach.hindrances import hindrance_to
from gateway.console.outreach.lead_names import lead_contacts
from gateway.console.request_context import SignedIn, StaffContext
from gateway.schemas.models import decoded
from servicekit.errors import ServiceError
from servicekit.rpc.convert import encode
from servicekit.rpc.pagination import MAX_PAGE_SIZE

router = APIRouter(prefix="/drafts")

_PAGE_SIZE = 100
_AT_ONCE = 4


@router.get("")
async def drafts_page(ctx: SignedIn, page_token: str = "") -> Response:
    return await _page(ctx, page_token)


@router.post("")
async def approve(ctx: SignedIn) -> Response:
    ctx.require("MANAGER")
    prefixes = ("draft.", "plain.") if ctx.posted.get("which") == "all" else ("draft.",)
    hashes = {
        name.partition(".")[2]: content_hash
        for name, content_hash in ctx.posted.items()
        if name.startswith(prefixes) and content_hash
    }
    if not 0 < len(hashes) <= _PAGE_SIZE:
        return await _page(ctx, notice=ctx.words("leads.drafts.none_selected"))
    slots = asyncio.Semaphore(_AT_ONCE)

    async def is_approved(approval_id: str) -> bool:
        request = encode(
            DecideApprovalRequest,
            approval_id=approval_id,
            decision="APPROVE",
            content_hash=hashes[approval_id],
        )
        async with slots:
            try:
                await ctx.call(ctx.clients.desk.DecideApproval, request, deadline=25)
            except ServiceError:
                return False
        return True

    results = await asyncio.gather(*map(is_approved, hashes))
    if all(results):
        return ctx.redirect("/console/leads/drafts", "leads.drafts.approved")
    refused = [each for each, result in zip(hashes, results, strict=True) if not result]
    notice = ctx.words("leads.drafts.some_refused", approved=sum(results), refused=len(refused))
    return await _page(ctx, notice=notice, refused=refused)


async def _page(
    ctx: StaffContext,
    page_token: str = "",
    notice: str | None = None,
    refused: list[str] | None = None,
) -> Response:
    request = encode(
        ListApprovalsRequest,
        statuses=["PENDING"],
        kind="MESSAGE",
        page_size=_PAGE_SIZE,
        page_token=page_token,
    )
    # Asked first, so that a draft which is finished between the two calls is not missed by both.
    busy = encode(ListRunsRequest, status="RUNNING", page_size=MAX_PAGE_SIZE)
    running = await ctx.call(ctx.clients.runs.ListRuns, busy)
    page = await ctx.call(ctx.clients.approvals.ListApprovals, request)
    slots = asyncio.Semaphore(_AT_ONCE)

    async def hindrance(approval: Approval) -> tuple[str, str | None]:
        async with slots:
            found = await hindrance_to(ctx, approval.lead_id, approval.approval_id)
        return approval.approval_id, found

    return ctx.render(
        "leads/drafts.html",
        notice=notice,
        status=422 if notice else None,
        approvals=list(map(decoded, page.approvals)),
        contacts=await lead_contacts(ctx, (each.lead_id for each in page.approvals)),
        hindrances=dict(await asyncio.gather(*map(hindrance, page.approvals))),
        listed=page,
        writing=sum(not run.approval_id for run in running.runs),
        refused=refused or (),
    )
