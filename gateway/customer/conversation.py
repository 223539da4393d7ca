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
from gateway.customer.render import render
from gateway.customer.session_cookie import Ticket, Ticketed
from gateway.customer.view_model import Screen
from gateway.problems import problem_of
from gateway.schemas.models import Decoded, decoded
from gateway.ui.controls import Attempt
from gateway.ui.form_data import Posted, edits_rows, input_of
from servicekit.errors import ServiceError

router = APIRouter(prefix="/c/{session_id:uuid}", include_in_schema=False)

After = Annotated[int, Query(ge=0, lt=2**31)]  # The number of an event.

_MESSAGES_SHOWN = 50  # So that a long conversation costs no more to draw.
_NOTICES = {409: "moved_on", 429: "too_many"}


@router.get("")
async def conversation_page(request: Request, ticket: Ticketed, clients: ClientsDep) -> Response:
    view = await clients.view(ticket.session_id, ticket.token, _MESSAGES_SHOWN)
    return _page(request, ticket, view, Attempt())


@router.post("")
async def answer(
    request: Request, ticket: Ticketed, posted: Posted, clients: ClientsDep
) -> Response:
    ticket.check_csrf(posted.get("csrf", ""))
    attempt, status = Attempt(posted), 200
    headers: Mapping[str, str] = {}
    if not edits_rows(posted):
        try:
            await _pass_on(posted, ticket, clients)
        except ServiceError as error:
            problem = problem_of(error)
            status, headers = problem.status, problem.headers
            attempt = _refused(posted, error, status)
        else:
            return RedirectResponse(ticket.path, 303)
    view = await clients.view(ticket.session_id, ticket.token, _MESSAGES_SHOWN)
    return _page(request, ticket, view, attempt, status, headers)


async def _pass_on(posted: Mapping[str, str], ticket: Ticket, clients: Clients) -> None:
    session_id, token, request_id = ticket.session_id, ticket.token, posted.get("request_id")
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
        # Words that have missed their prompt are still news to an agent who has joined.
        if error.transient or not answer.text:
            raise
        if (await clients.view(session_id, token)).session.mode != "ASSIST":
            raise
        await clients.send(session_id, answer.text, token, request_id)


@router.get("/transcript")
async def transcript_page(ticket: Ticketed, clients: ClientsDep, after: After = 0) -> Response:
    view = await clients.view(ticket.session_id, ticket.token)
    said = await clients.transcript(ticket.session_id, after, ticket.token)
    return render(
        "whole_transcript.html",
        view.session.locale,
        said=decoded(said),
        screen=Screen(view, Attempt()),
        back=ticket.path,
    )


@router.get("/summary.pdf")
async def summary(ticket: Ticketed, clients: ClientsDep) -> Response:
    return downloads.pdf(await clients.summary(ticket.session_id, ticket.token))


@router.get("/link")
async def link_page(request: Request, ticket: Ticketed, clients: ClientsDep) -> Response:
    """A page of its own, so that the token is on screen only when it is asked for."""
    view = await clients.view(ticket.session_id, ticket.token)
    link = await clients.resolve_link(ticket.token)
    return render(
        "link.html",
        view.session.locale,
        address=request.url.replace(path=customer_path(ticket.token), query=""),
        last_day=link.expire_time.date(),
        back=ticket.path,
    )


async def _events(
    ticket: Ticketed, clients: ClientsDep, after: After = 0
) -> AsyncIterator[AsyncIterator[Event]]:
    async with clients.events(ticket.session_id, after, ticket.token) as events:
        yield events


@router.get("/changes", response_class=EventSourceResponse)
async def changes(
    events: Annotated[AsyncIterator[Event], Depends(_events)],
) -> AsyncIterator[ServerSentEvent]:
    """Only the numbers of events: the script fetches the page again to see what they were."""
    async for event in events:
        yield ServerSentEvent(id=str(event.sequence), data=event.sequence)


def _refused(posted: Mapping[str, str], error: ServiceError, status: int) -> Attempt:
    if error.violations:
        return Attempt(posted, errors=dict(error.violations))
    if error.reason == "SESSION_FULL":
        return Attempt(posted, notice="session_full")
    return Attempt(posted, notice=_NOTICES.get(status, "not_sent"))


def _page(
    request: Request,
    ticket: Ticket,
    view: Decoded,
    attempt: Attempt,
    status: int = 200,
    headers: Mapping[str, str] | None = None,
) -> Response:
    return render(
        "conversation.html",
        view.session.locale,
        status,
        headers,
        view=view,
        screen=Screen(view, attempt),
        path=ticket.path,
        envelope={
            "csrf": ticket.csrf,
            # Text that is sent between prompts is stale like any other, and comes back unused.
            "prompt_id": view.prompt.id if view.prompt else "",
            "request_id": uuid4(),
        },
        sandbox_url=request.app.state.sandbox_url,
    )
