"""Opening a conversation by its link, with a code if the link is locked."""

from contextlib import suppress

from fastapi import APIRouter, Request, Response

from coverline.orchestrator.v1.orchestrator_pb2 import (
    SendUnlockCodeRequest,
    UnlockLinkRequest,
)
from gateway.clients import ClientsDep
from gateway.customer.render import render
from gateway.customer.session_cookie import redirect_with_cookie
from gateway.middleware.client_address import ClientAddressDep, checked_token
from gateway.problems import Problem, problem_of
from gateway.ui.form_data import Posted
from gateway.ui.templating import language_of
from servicekit.errors import ServiceError, invalid
from servicekit.rpc.client import call

router = APIRouter(include_in_schema=False)

_UNLOCK_ERRORS = {
    "INVALID_FIELD": "wrong",
    "CODES_LIMITED": "no_more_codes",
    "CODES_CAPPED": "no_codes_now",
    "TRIES_LIMITED": "no_more_tries",
    "CODE_UNDELIVERABLE": "undeliverable",
}


@router.get("/s/{token}")
async def open_link(request: Request, token: str, clients: ClientsDep) -> Response:
    try:
        return redirect_with_cookie(
            request, await clients.resolve_link(checked_token(token)), token
        )
    except ServiceError as error:
        if error.reason != "LINK_LOCKED":
            raise
    return _lock_page(request, "ask")  # It texts nobody yet, since mail scanners open every link.


@router.post("/s/{token}")
async def unlock_link(
    request: Request,
    token: str,
    posted: Posted,
    client_address: ClientAddressDep,
    clients: ClientsDep,
) -> Response:
    sessions, token = clients.sessions, checked_token(token)
    try:
        if not posted:  # The form that asks for a code has no fields.
            asking = SendUnlockCodeRequest(token=token)
            await call(sessions.SendUnlockCode, asking, None, metadata=client_address.metadata)
            return _lock_page(request, "sent")
        if "code" not in posted:
            raise invalid("code", "Is required.")
        proof = UnlockLinkRequest(token=token, code=posted["code"])
        own = await call(sessions.UnlockLink, proof, None)
    except ServiceError as error:
        if not (error_kind := _UNLOCK_ERRORS.get(error.reason)):
            raise
        return _lock_page(request, error_kind, problem_of(error))
    with suppress(ServiceError):  # A welcome that fails must not keep the customer out.
        await clients.resume(own.session_id, own.token)
    return redirect_with_cookie(request, await clients.resolve_link(own.token), own.token)


def _lock_page(request: Request, state: str, problem: Problem | None = None) -> Response:
    status, headers = (problem.status, problem.headers) if problem else (200, None)
    locale, sandbox_url = language_of(request), request.app.state.sandbox_url
    return render("unlock.html", locale, status, headers, state=state, sandbox_url=sandbox_url)
