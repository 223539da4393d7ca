"""The ways in: starting a conversation, and coming back to one by its link."""

from contextlib import suppress

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from coverline.orchestrator.v1.orchestrator_pb2 import (
    CreateSessionRequest,
    SendUnlockCodeRequest,
    UnlockLinkRequest,
)
from coverline.orchestrator.v1.orchestrator_pb2_grpc import SessionServiceStub
from gateway.api.replies import customer_path
from gateway.clients import Services
from gateway.customer.form_data import Posted
from gateway.customer.render import language_of, render
from gateway.customer.session_cookie import admit
from gateway.middleware.client_address import Visiting, well_formed
from gateway.problems import Problem, problem_of
from servicekit.errors import ServiceError, denied, invalid
from servicekit.rpc.client import call
from servicekit.types.markets import MARKETS

router = APIRouter(include_in_schema=False)

_LOCK_TROUBLES = {
    "INVALID_FIELD": "wrong",
    "CODES_LIMITED": "no_more_codes",
    "CODES_CAPPED": "no_codes_now",
    "TRIES_LIMITED": "no_more_tries",
    "CODE_UNDELIVERABLE": "undeliverable",
}


@router.get("/")
async def start_page(request: Request) -> Response:
    locale = language_of(request)
    likeliest_first = sorted(MARKETS.values(), key=lambda market: market.locale != locale)
    return render("start.html", locale, markets=likeliest_first)


@router.post("/")
async def start(
    request: Request, posted: Posted, visitor: Visiting, services: Services
) -> Response:
    # There is no cookie yet to tie a CSRF token to, so the browser's own word has to do.
    if request.headers.get("sec-fetch-site") in {"cross-site", "same-site"}:
        raise denied("FORGED_FORM", "The form did not come from the start page.")
    wanted = CreateSessionRequest(market=posted.get("market", ""), locale=language_of(request))
    session = await services.start(wanted, visitor, token=None)
    return RedirectResponse(customer_path(session.token), 303)


@router.get("/s/{token}")
async def open_link(request: Request, token: str, services: Services) -> Response:
    try:
        return admit(request, await services.resolve_link(well_formed(token)), token)
    except ServiceError as refusal:
        if refusal.reason != "LINK_LOCKED":
            raise
    return _lock_page(request, "ask")  # It texts nobody yet, since mail scanners open every link.


@router.post("/s/{token}")
async def unlock_link(
    request: Request, token: str, posted: Posted, visitor: Visiting, services: Services
) -> Response:
    sessions, token = services.stub(SessionServiceStub), well_formed(token)
    try:
        if not posted:  # The form that asks for a code has no fields.
            asking = SendUnlockCodeRequest(token=token)
            await call(sessions.SendUnlockCode, asking, None, metadata=visitor.metadata)
            return _lock_page(request, "sent")
        if "code" not in posted:
            raise invalid("code", "Is required.")
        proof = UnlockLinkRequest(token=token, code=posted["code"])
        own = await call(sessions.UnlockLink, proof, None)
    except ServiceError as refusal:
        if not (trouble := _LOCK_TROUBLES.get(refusal.reason)):
            raise
        return _lock_page(request, trouble, problem_of(refusal))
    with suppress(ServiceError):  # A welcome that fails must not keep the customer out.
        await services.resume(own.session_id, own.token)
    return admit(request, await services.resolve_link(own.token), own.token)


def _lock_page(request: Request, state: str, problem: Problem | None = None) -> Response:
    status, headers = (problem.status, problem.headers) if problem else (200, None)
    locale, sandbox_url = language_of(request), request.app.state.sandbox_url
    return render("unlock.html", locale, status, headers, state=state, sandbox_url=sandbox_url)
