"""After a sale: its evidence, the customer's summary, and withdrawal."""

from uuid import UUID

from fastapi import APIRouter, Response

from coverline.application.v1.archive_pb2 import GetSaleFileRequest, GetSaleSummaryRequest
from coverline.orchestrator.v1.orchestrator_pb2 import RequestWithdrawalRequest
from gateway import downloads
from gateway.clients import TURN_SECONDS
from gateway.console.render import ROOT
from gateway.console.request_context import SignedIn, StaffContext
from servicekit.errors import ServiceError

router = APIRouter(prefix="/sessions/{session_id:uuid}")


@router.get("/sale-file")
async def download_sale_file(ctx: SignedIn, session_id: UUID) -> Response:
    request = GetSaleFileRequest(case_id=str(session_id))
    file = await ctx.call(ctx.clients.archive.GetSaleFile, request)
    return downloads.sale_file(file)


@router.get("/summary")
async def download_summary(ctx: SignedIn, session_id: UUID) -> Response:
    request = GetSaleSummaryRequest(case_id=str(session_id))
    summary = await ctx.call(ctx.clients.archive.GetSaleSummary, request)
    return downloads.pdf(summary)


@router.get("/withdrawal")
async def withdrawal_page(ctx: SignedIn, session_id: UUID) -> Response:
    return await _draw(ctx, session_id)


@router.post("/withdrawal")
async def start_withdrawal(ctx: SignedIn, session_id: UUID) -> Response:
    request = RequestWithdrawalRequest(request_id=ctx.request_id, session_id=str(session_id))
    if (claim_made := ctx.posted.get("claim_made")) in {"true", "false"}:
        request.claim_made = claim_made == "true"
    try:
        await ctx.call(ctx.clients.sessions.RequestWithdrawal, request, TURN_SECONDS)
    except ServiceError as error:
        return await _draw(ctx, session_id, error)
    return ctx.redirect(f"{ROOT}/sessions/{session_id}")


async def _draw(ctx: StaffContext, session_id: UUID, error: ServiceError | None = None) -> Response:
    ctx.require("AGENT")
    view = await ctx.clients.view(str(session_id), ctx.token)
    return ctx.render("sales/withdrawal.html", error=error, session=view.session)
