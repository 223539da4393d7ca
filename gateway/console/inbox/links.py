"""Customers' links: one for a new session, or one in place of a link that was lost."""

from uuid import UUID

from fastapi import APIRouter, Response

from coverline.orchestrator.v1.desk_pb2 import ReissueLinkRequest
from coverline.orchestrator.v1.orchestrator_pb2 import CreateSessionRequest, Customer
from gateway.api.replies import customer_path
from gateway.console.request_context import SignedIn, StaffContext
from servicekit.errors import ServiceError

router = APIRouter(prefix="/sessions")


@router.get("/new")
async def new_link_page(ctx: SignedIn) -> Response:
    return _new(ctx)


@router.post("/new")
async def create_link(ctx: SignedIn) -> Response:
    posted = ctx.posted
    names = Customer.DESCRIPTOR.fields_by_name
    details = {name: posted.get(f"customer.{name}", "").strip() for name in names}
    start = CreateSessionRequest(
        request_id=ctx.request_id,
        market=posted.get("market", ""),
        locale=posted.get("locale", ""),
        customer=Customer(**details) if any(details.values()) else None,
    )
    try:
        started = await ctx.clients.start(start, ctx.client_address, ctx.token)
    except ServiceError as error:
        return _new(ctx, error)
    return _issued(ctx, started.session_id, started.token)


@router.get("/{session_id:uuid}/link")
async def reissue_page(ctx: SignedIn, session_id: UUID) -> Response:
    return await _reissue(ctx, session_id)


@router.post("/{session_id:uuid}/link")
async def reissue_link(ctx: SignedIn, session_id: UUID) -> Response:
    request = ReissueLinkRequest(request_id=ctx.request_id, session_id=str(session_id))
    try:
        issued = await ctx.call(ctx.clients.desk.ReissueLink, request)
    except ServiceError as error:
        return await _reissue(ctx, session_id, error)
    return _issued(ctx, issued.session_id, issued.token)


def _new(ctx: StaffContext, error: ServiceError | None = None) -> Response:
    ctx.require("AGENT")
    return ctx.render("links/new.html", error=error, catalog="console.links.new.errors")


async def _reissue(
    ctx: StaffContext, session_id: UUID, error: ServiceError | None = None
) -> Response:
    ctx.require("AGENT")
    view = await ctx.clients.view(str(session_id), ctx.token)
    return ctx.render("links/reissue.html", error=error, session=view.session)


def _issued(ctx: StaffContext, session_id: str, token: str) -> Response:
    address = ctx.request.url.replace(path=customer_path(token), query="")
    return ctx.render("links/issued.html", session_id=session_id, address=address)
