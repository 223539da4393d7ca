"""Customers' links: one for a new session, or one in place of a link that was lost."""

from uuid import UUID

from fastapi import APIRouter, Response

from coverline.orchestrator.v1.desk_pb2 import ReissueLinkRequest
from coverline.orchestrator.v1.desk_pb2_grpc import DeskServiceStub
from coverline.orchestrator.v1.orchestrator_pb2 import CreateSessionRequest, Customer
from gateway.api.replies import customer_path
from gateway.console.request_context import SignedIn, Visit
from servicekit.errors import ServiceError

router = APIRouter(prefix="/sessions")


@router.get("/new")
async def new_link_page(visit: SignedIn) -> Response:
    return _new(visit)


@router.post("/new")
async def create_link(visit: SignedIn) -> Response:
    posted = visit.posted
    names = Customer.DESCRIPTOR.fields_by_name
    details = {name: posted.get(f"customer.{name}", "").strip() for name in names}
    start = CreateSessionRequest(
        request_id=visit.request_id,
        market=posted.get("market", ""),
        locale=posted.get("locale", ""),
        customer=Customer(**details) if any(details.values()) else None,
    )
    try:
        started = await visit.services.start(start, visit.visitor, visit.token)
    except ServiceError as refusal:
        return _new(visit, refusal)
    return _issued(visit, started.session_id, started.token)


@router.get("/{session_id:uuid}/link")
async def reissue_page(visit: SignedIn, session_id: UUID) -> Response:
    return await _reissue(visit, session_id)


@router.post("/{session_id:uuid}/link")
async def reissue_link(visit: SignedIn, session_id: UUID) -> Response:
    request = ReissueLinkRequest(request_id=visit.request_id, session_id=str(session_id))
    try:
        issued = await visit.call(visit.stub(DeskServiceStub).ReissueLink, request)
    except ServiceError as refusal:
        return await _reissue(visit, session_id, refusal)
    return _issued(visit, issued.session_id, issued.token)


def _new(visit: Visit, refusal: ServiceError | None = None) -> Response:
    visit.require("AGENT")
    return visit.render("links/new.html", refusal=refusal, catalog="console.links.new.errors")


async def _reissue(visit: Visit, session_id: UUID, refusal: ServiceError | None = None) -> Response:
    visit.require("AGENT")
    view = await visit.services.view(str(session_id), visit.token)
    return visit.render("links/reissue.html", refusal=refusal, session=view.session)


def _issued(visit: Visit, session_id: str, token: str) -> Response:
    address = visit.request.url.replace(path=customer_path(token), query="")
    return visit.render("links/issued.html", session_id=session_id, address=address)
