"""After a sale: its evidence, the customer's summary, and withdrawal."""

from uuid import UUID

from fastapi import APIRouter, Response

from coverline.application.v1.archive_pb2 import GetSaleFileRequest, GetSaleSummaryRequest
from coverline.application.v1.archive_pb2_grpc import ArchiveServiceStub
from coverline.orchestrator.v1.orchestrator_pb2 import RequestWithdrawalRequest
from coverline.orchestrator.v1.orchestrator_pb2_grpc import SessionServiceStub
from gateway import downloads
from gateway.clients import TURN_SECONDS
from gateway.console.render import ROOT
from gateway.console.request_context import SignedIn, Visit
from servicekit.errors import ServiceError

router = APIRouter(prefix="/sessions/{session_id:uuid}")


@router.get("/sale-file")
async def download_sale_file(visit: SignedIn, session_id: UUID) -> Response:
    request = GetSaleFileRequest(case_id=str(session_id))
    file = await visit.call(visit.stub(ArchiveServiceStub).GetSaleFile, request)
    return downloads.sale_file(file)


@router.get("/summary")
async def download_summary(visit: SignedIn, session_id: UUID) -> Response:
    request = GetSaleSummaryRequest(case_id=str(session_id))
    summary = await visit.call(visit.stub(ArchiveServiceStub).GetSaleSummary, request)
    return downloads.pdf(summary)


@router.get("/withdrawal")
async def withdrawal_page(visit: SignedIn, session_id: UUID) -> Response:
    return await _draw(visit, session_id)


@router.post("/withdrawal")
async def start_withdrawal(visit: SignedIn, session_id: UUID) -> Response:
    request = RequestWithdrawalRequest(request_id=visit.request_id, session_id=str(session_id))
    if (claim_made := visit.posted.get("claim_made")) in {"true", "false"}:
        request.claim_made = claim_made == "true"
    try:
        await visit.call(visit.stub(SessionServiceStub).RequestWithdrawal, request, TURN_SECONDS)
    except ServiceError as refusal:
        return await _draw(visit, session_id, refusal)
    return visit.redirect(f"{ROOT}/sessions/{session_id}")


async def _draw(visit: Visit, session_id: UUID, refusal: ServiceError | None = None) -> Response:
    visit.require("AGENT")
    view = await visit.services.view(str(session_id), visit.token)
    return visit.render("sales/withdrawal.html", refusal=refusal, session=view.session)
