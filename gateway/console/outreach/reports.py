"""Each follow-up run's report, on a page and as a PDF."""

from uuid import UUID

from fastapi import APIRouter, Response

from coverline.application.v1 import outreach_pb2 as pb
from gateway import downloads
from gateway.console.request_context import SignedIn

router = APIRouter(prefix="/reports")

_PAGE_SIZE = 50


@router.get("")
async def reports(ctx: SignedIn, page_token: str = "") -> Response:
    request = pb.ListReportsRequest(page_size=_PAGE_SIZE, page_token=page_token)
    page = await ctx.call(ctx.clients.outreach.ListReports, request)
    return ctx.render("outreach/reports.html", reports=page.reports, more=page.next_page_token)


@router.get("/{run_id:uuid}")
async def report_page(ctx: SignedIn, run_id: UUID) -> Response:
    request = pb.GetReportRequest(run_id=str(run_id))
    report = await ctx.call(ctx.clients.outreach.GetReport, request)
    return ctx.render("outreach/report.html", report=report, staff=await ctx.names())


@router.get("/{run_id:uuid}/pdf")
async def report_pdf(ctx: SignedIn, run_id: UUID) -> Response:
    request = pb.RenderReportRequest(run_id=str(run_id), locale=ctx.locale)
    document = await ctx.call(ctx.clients.outreach.RenderReport, request)
    return downloads.pdf(document)
