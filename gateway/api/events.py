"""A session's log as server-sent events."""

from coverline.orchestrator.v1 import orchestrator_pb2 as pb
from gateway.api.headers import LastEventId, Token
from gateway.api.relay import Relay
from gateway.api.shapes import answer_of
from gateway.backend import Services
from gateway.event_stream import EventStream, event
from servicekit.wire import plain

router = Relay("sessions")


@router.get(
    "/sessions/{session_id}/events",
    response_class=EventStream,
    status_code=200,
    openapi_extra={"x-rpc": "coverline.orchestrator.v1.SessionService.StreamEvents"},
)
async def stream_events(
    session_id: str, token: Token, services: Services, after: LastEventId = 0
) -> EventStream:
    """The session's events in order, from the start or after `Last-Event-ID`.

    `message.appended` carries a Message, `session.updated` a Session, `prompt.updated`
    `{prompt}` and `entity.updated` `{entity_type, entity_id}`.
    """
    return EventStream(services.events(session_id, after, token), _told)


def _told(logged: pb.Event) -> bytes:
    if not (kind := logged.WhichOneof("kind")):  # A later release's orchestrator knows more kinds.
        return b""
    news = getattr(logged, kind)
    return event(answer_of(news.DESCRIPTOR)(**plain(news)), kind.replace("_", "."), logged.sequence)
