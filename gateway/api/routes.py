"""Each route is one call to a service."""

from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Response
from fastapi.sse import EventSourceResponse, ServerSentEvent

from gateway.api.headers import IdempotencyKey, LastEventId, Token
from gateway.api.strict_json import StrictJsonRoute
from gateway.backend import Services
from gateway.commands import Credentials, Input, Note, Start
from gateway.views import AccessToken, Event, Message, NewSession, SessionList, View
from gateway.visitors import Visiting

router = APIRouter(prefix="/api", route_class=StrictJsonRoute)


@router.post("/tokens", tags=["access"])
async def create_token(
    credentials: Credentials, visitor: Visiting, services: Services
) -> AccessToken:
    """Exchanges an API key, or a password, for a short-lived token."""
    return await services.create_token(credentials, visitor)


@router.post("/sessions", status_code=201, tags=["sessions"])
async def create_session(
    start: Start,
    visitor: Visiting,
    token: Token,
    services: Services,
    response: Response,
    key: IdempotencyKey = None,
) -> NewSession:
    """Starts a session and runs it to its first question.

    With no token it is self-serve: it is limited for each client address, and `Idempotency-Key`
    is ignored.
    """
    session = await services.start(start, visitor, token, key)
    response.headers["Location"] = f"/api/sessions/{session.session_id}"
    return session


@router.get("/sessions", tags=["sessions"])
async def list_sessions(
    token: Token,
    services: Services,
    page_size: Annotated[int, Query(ge=0, lt=2**31, description="At most 500 are sent.")] = 100,
    page_token: Annotated[str, Query(description="From the previous page.")] = "",
) -> SessionList:
    """For staff: those waiting for an agent, longest wait first, then the rest, newest first."""
    return await services.sessions(page_size, page_token, token)


@router.get("/sessions/{session_id}", tags=["sessions"])
async def get_session(session_id: str, token: Token, services: Services) -> View:
    """The view, for that session's token or for staff."""
    return await services.view(session_id, token)


@router.post(
    "/sessions/{session_id}/inputs",
    tags=["sessions"],
    responses={202: {"model": View, "description": "Accepted, and the turn is still running."}},
)
async def submit_input(
    session_id: str,
    answer: Input,
    token: Token,
    services: Services,
    response: Response,
    key: IdempotencyKey = None,
) -> View:
    """Answers the current prompt, and waits up to 10 s for the turn to end.

    Refused with nothing changed: 409 if `prompt_id` is not the current prompt, 422 if a field is
    invalid.
    """
    view = await services.submit(session_id, answer, token, key)
    if view.session.turn_running:
        response.status_code = 202
    return view


@router.post("/sessions/{session_id}/messages", tags=["sessions"])
async def send_message(
    session_id: str, note: Note, token: Token, services: Services, key: IdempotencyKey = None
) -> Message:
    """Passes a message between customer and agent. It never moves the conversation on."""
    return await services.send(session_id, note, token, key)


async def _events(
    session_id: str, token: Token, services: Services, after: LastEventId = 0
) -> AsyncIterator[AsyncIterator[Event]]:
    async with services.events(session_id, after, token) as events:
        yield events


@router.get("/sessions/{session_id}/events", tags=["sessions"], response_class=EventSourceResponse)
async def stream_events(
    events: Annotated[AsyncIterator[Event], Depends(_events)],
) -> AsyncIterator[ServerSentEvent]:
    """The session's events in order, from the start or after `Last-Event-ID`.

    `message.appended` carries a Message, `session.updated` a Session, `prompt.updated`
    `{prompt}` and `entity.updated` `{entity_type, entity_id}`.
    """
    async for event in events:
        for kind in event.model_fields_set - {"sequence"}:
            name = kind.replace("_", ".")
            yield ServerSentEvent(id=str(event.sequence), event=name, data=getattr(event, kind))
