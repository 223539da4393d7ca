"""A session's log as server-sent events."""

from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import Depends
from fastapi.sse import EventSourceResponse, ServerSentEvent

from coverline.orchestrator.v1 import orchestrator_pb2 as pb
from gateway.api.headers import LastEventId, Token
from gateway.api.transcode import RpcRouter
from gateway.clients import ClientsDep
from gateway.schemas.models import decoded

router = RpcRouter("sessions")


async def _events(
    session_id: str, token: Token, clients: ClientsDep, after: LastEventId = 0
) -> AsyncIterator[AsyncIterator[pb.Event]]:
    """A dependency, so that an error comes while a status can still be sent."""
    async with clients.events(session_id, after, token) as events:
        yield events


@router.get(
    "/sessions/{session_id}/events",
    response_class=EventSourceResponse,
    openapi_extra={"x-rpc": "coverline.orchestrator.v1.SessionService.StreamEvents"},
)
async def stream_events(
    events: Annotated[AsyncIterator[pb.Event], Depends(_events)],
) -> AsyncIterator[ServerSentEvent]:
    """The session's events in order, from the start or after `Last-Event-ID`.

    `message.appended` carries a Message, `session.updated` a Session, `prompt.updated`
    `{prompt}` and `entity.updated` `{entity_type, entity_id}`.
    """
    async for event in events:
        if kind := event.WhichOneof("kind"):  # A later release's orchestrator knows more kinds.
            data = decoded(getattr(event, kind))
            yield ServerSentEvent(id=str(event.sequence), event=kind.replace("_", "."), data=data)
