"""The conversation page: showing it, taking its forms, and saying when it has changed."""

from collections.abc import AsyncIterator, Mapping
from typing import Annotated
from uuid import uuid4

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.responses import RedirectResponse
from fastapi.sse import EventSourceResponse, ServerSentEvent

from coverline.orchestrator.v1.orchestrator_pb2 import Event
from gateway import downloads
from gateway.api.replies import customer_path
from gateway.clients import Clients, ClientsDep
from gateway.customer.progress import has_ended
from gateway.customer.render import render
from gateway.customer.session_cookie import SessionCookie, SessionCookieDep
from gateway.customer.view_model import ConversationPage
from gateway.problems import problem_of
from gateway.schemas.models import Decoded, decoded
from gateway.ui.controls import FormState
from gateway.ui.csrf import check_csrf_token, csrf_token
from gateway.ui.form_data import Posted, edits_rows, input_of
from servicekit.errors import ServiceError
from servicekit.types.markets import MARKETS

router = APIRouter(prefix="/c/{session_id:uuid}", include_in_schema=False)

After = Annotated[int, Query(ge=0, lt=2**31)]  # The number of an event.

_MESSAGES_SHOWN = 50  # So that a long conversation costs no more to draw.
_NOTICES = {409: "moved_on", 429: "too_many"}


@router.get("")
async def conversation_page(
    request: Request, cookie: SessionCookieDep, clients: ClientsDep
) -> Response:
    view = await clients.view(cookie.session_id, cookie.token, _MESSAGES_SHOWN)
    return _page(request, cookie, view, FormState())


@router.post("")
async def answer(
    request: Request, cookie: SessionCookieDep, posted: Posted, clients: ClientsDep
) -> Response:
    check_csrf_token(posted.get("csrf", ""), cookie.token, "this conversation's page")
    form_state, status = FormState(posted), 200
    headers: Mapping[str, str] = {}
    if not edits_rows(posted):
        try:
            await _submit(posted, cookie, clients)
        except ServiceError as error:
            problem = problem_of(error)
            status, headers = problem.status, problem.headers
            form_state = _refused(posted, error, status)
        else:
            return RedirectResponse(cookie.path, 303)
    view = await clients.view(cookie.session_id, cookie.token, _MESSAGES_SHOWN)
    return _page(request, cookie, view, form_state, status, headers)


async def _submit(posted: Mapping[str, str], cookie: SessionCookie, clients: Clients) -> None:
    session_id, token, request_id = cookie.session_id, cookie.token, posted.get("request_id")
    if "withdraw" in posted:
        await clients.withdraw(session_id, token, request_id)
        return
    if "reopen" in posted:
        await clients.resume(session_id, token, request_id, reopen=True)
        return
    answer = input_of(posted)
    try:
        await clients.submit(session_id, answer, token, request_id)
    except ServiceError as error:
        # Text that no prompt takes still goes to an agent who has joined, or to staff at the end.
        if error.transient or not answer.text:
            raise
        session = (await clients.view(session_id, token)).session
        is_for_staff = has_ended(session) and session.messages_open and not answer.prompt_id
        if not (session.mode == "ASSIST" or is_for_staff):
            raise
        await clients.send(session_id, answer.text, token, request_id)


@router.get("/transcript")
async def transcript_page(
    cookie: SessionCookieDep, clients: ClientsDep, after: After = 0
) -> Response:
    view = await clients.view(cookie.session_id, cookie.token)
    transcript = await clients.transcript(cookie.session_id, after, cookie.token)
    return render(
        "whole_transcript.html",
        view.session.locale,
        transcript_page=decoded(transcript),
        page=ConversationPage(view, FormState()),
        back=cookie.path,
        about=view.session,
    )


@router.get("/summary.pdf")
async def summary(cookie: SessionCookieDep, clients: ClientsDep) -> Response:
    return downloads.pdf(await clients.summary(cookie.session_id, cookie.token))


@router.get("/link")
async def link_page(request: Request, cookie: SessionCookieDep, clients: ClientsDep) -> Response:
    """Shows the customer's link. It is a page of its own, so the token is shown only on request."""
    view = await clients.view(cookie.session_id, cookie.token)
    link = await clients.resolve_link(cookie.token)
    return render(
        "link.html",
        view.session.locale,
        address=request.url.replace(path=customer_path(cookie.token), query=""),
        last_day=link.expire_time.date(),
        back=cookie.path,
        about=view.session,
    )


async def _events(
    cookie: SessionCookieDep, clients: ClientsDep, after: After = 0
) -> AsyncIterator[AsyncIterator[Event]]:
    async with clients.events(cookie.session_id, after, cookie.token) as events:
        yield events


@router.get("/changes", response_class=EventSourceResponse)
async def changes(
    events: Annotated[AsyncIterator[Event], Depends(_events)],
) -> AsyncIterator[ServerSentEvent]:
    """Streams only the events' numbers. The script then fetches the page again."""
    async for event in events:
        yield ServerSentEvent(id=str(event.sequence), data=event.sequence)


def _refused(posted: Mapping[str, str], error: ServiceError, status: int) -> FormState:
    if error.violations:
        return FormState(posted, errors=dict(error.violations))
    if error.reason == "SESSION_FULL":
        return FormState(posted, notice="session_full")
    return FormState(posted, notice=_NOTICES.get(status, "not_sent"))


def _page(
    request: Request,
    cookie: SessionCookie,
    view: Decoded,
    form_state: FormState,
    status: int = 200,
    headers: Mapping[str, str] | None = None,
) -> Response:
    return render(
        "conversation.html",
        view.session.locale,
        status,
        headers,
        market=MARKETS[view.session.market],
        about=view.session,
        view=view,
        form_state=form_state,
        page=ConversationPage(view, form_state),
        path=cookie.path,
        envelope={
            "csrf": csrf_token(cookie.token),
            # Text that is sent between prompts is stale like any other, and comes back unused.
            "prompt_id": view.prompt.id if view.prompt else "",
            "request_id": uuid4(),
        },
        sandbox_url=request.app.state.sandbox_url,
    )
