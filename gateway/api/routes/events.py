"""Routes for a tenant's lifecycle events, and for the webhooks that carry them."""

from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import Depends, Header, Query
from fastapi.sse import EventSourceResponse, ServerSentEvent

from coverline.orchestrator.v1 import lifecycle_pb2 as pb
from coverline.orchestrator.v1.lifecycle_pb2_grpc import LifecycleServiceServicer as Lifecycle
from coverline.orchestrator.v1.webhooks_pb2_grpc import WebhookServiceServicer as Webhooks
from gateway.api.headers import Token
from gateway.api.transcode import RpcRouter
from gateway.clients import ClientsDep
from gateway.schemas.models import decoded
from servicekit.rpc.client import call
from servicekit.rpc.convert import enum_name

_ENDPOINT = "/webhook-endpoints/{endpoint_id}"
_SEEN = "The last event already seen."

router = RpcRouter("integrating")
router.rpc("GET /lifecycle-events", Lifecycle.ListLifecycleEvents)
router.rpc("POST /webhook-endpoints", Webhooks.CreateWebhookEndpoint, "url", status_code=201)
router.rpc("GET /webhook-endpoints", Webhooks.ListWebhookEndpoints)
router.rpc(f"GET {_ENDPOINT}", Webhooks.GetWebhookEndpoint)
router.rpc(f"PATCH {_ENDPOINT}", Webhooks.UpdateWebhookEndpoint)
router.rpc(f"DELETE {_ENDPOINT}", Webhooks.DeleteWebhookEndpoint)
router.rpc(f"POST {_ENDPOINT}/rotate", Webhooks.RotateWebhookSecret)
router.rpc(f"GET {_ENDPOINT}/deliveries", Webhooks.ListWebhookDeliveries)
router.rpc(
    f"POST {_ENDPOINT}/deliveries/{{event_id}}/resend",
    Webhooks.ResendWebhookDelivery,
    status_code=202,
)


async def _events(
    token: Token,
    clients: ClientsDep,
    after_sequence: Annotated[int, Query(description=_SEEN, ge=0, lt=2**53)] = 0,
    seen: Annotated[int, Header(alias="Last-Event-ID", description=_SEEN, ge=0, lt=2**53)] = 0,
) -> AsyncIterator[AsyncIterator[pb.LifecycleEvent]]:
    after = seen or after_sequence
    # So that a bad cursor is refused while a status can still be sent.
    first = pb.ListLifecycleEventsRequest(after_sequence=after, page_size=1)
    await call(clients.lifecycle.ListLifecycleEvents, first, token)
    request = pb.StreamLifecycleEventsRequest(after_sequence=after)
    async with clients.stream(clients.lifecycle.StreamLifecycleEvents, request, token) as events:
        yield events


@router.get(
    "/lifecycle-events/stream",
    response_class=EventSourceResponse,
    openapi_extra={"x-rpc": "coverline.orchestrator.v1.LifecycleService.StreamLifecycleEvents"},
)
async def stream_lifecycle_events(
    events: Annotated[AsyncIterator[pb.LifecycleEvent], Depends(_events)],
) -> AsyncIterator[ServerSentEvent]:
    """The tenant's events in order, after `Last-Event-ID` or else `after_sequence`.

    Each is named as its webhook is, such as `session.submitted`, and carries a LifecycleEvent.
    """
    async for event in events:
        name = f"session.{enum_name(event, 'type').lower()}"
        yield ServerSentEvent(id=str(event.sequence), event=name, data=decoded(event))
