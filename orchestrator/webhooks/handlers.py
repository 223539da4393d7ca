"""WebhookService."""

from dataclasses import dataclass
from typing import Any, TypeVar

from pydantic import Field

from coverline.orchestrator.v1 import webhooks_pb2 as pb
from orchestrator.webhooks import deliveries
from orchestrator.webhooks.managing import (
    CreateEndpoint,
    DeleteEndpoint,
    Managing,
    Resend,
    RotateSecret,
    Shown,
    UpdateEndpoint,
)
from orchestrator.webhooks.store import EndpointStore
from servicekit import paging
from servicekit.auth import Caller, admins
from servicekit.connections import Engine
from servicekit.ids import keyed_id, parse_id
from servicekit.records import Record
from servicekit.server import rpc
from servicekit.wire import decode, encode, enum_name

Write = TypeVar("Write", bound=Record)


class _Cursor(Record):
    before: int = Field(gt=0, lt=2**63)


@dataclass(frozen=True, slots=True)
class WebhookHandlers:
    engine: Engine
    store: EndpointStore
    managing: Managing

    @rpc(admins)
    async def CreateWebhookEndpoint(
        self, request: pb.CreateWebhookEndpointRequest, caller: Caller
    ) -> pb.WebhookEndpoint:
        shown = await self.managing.create(caller, _read(CreateEndpoint, request))
        return encode(pb.WebhookEndpoint, shown)

    @rpc(admins)
    async def GetWebhookEndpoint(
        self, request: pb.GetWebhookEndpointRequest, caller: Caller
    ) -> pb.WebhookEndpoint:
        endpoint_id = parse_id(request.endpoint_id, "endpoint")
        async with self.engine.autocommit() as db:
            endpoint = await self.store.get(db, caller.tenant_id, endpoint_id)
        return encode(pb.WebhookEndpoint, Shown.of(endpoint))

    @rpc(admins)
    async def ListWebhookEndpoints(
        self, _: pb.ListWebhookEndpointsRequest, caller: Caller
    ) -> pb.ListWebhookEndpointsResponse:
        async with self.engine.autocommit() as db:
            endpoints = await self.store.of_tenant(db, caller.tenant_id)
        return encode(pb.ListWebhookEndpointsResponse, endpoints=map(Shown.of, endpoints))

    @rpc(admins)
    async def UpdateWebhookEndpoint(
        self, request: pb.UpdateWebhookEndpointRequest, caller: Caller
    ) -> pb.WebhookEndpoint:
        shown = await self.managing.update(caller, _read(UpdateEndpoint, request))
        return encode(pb.WebhookEndpoint, shown)

    @rpc(admins)
    async def RotateWebhookSecret(
        self, request: pb.RotateWebhookSecretRequest, caller: Caller
    ) -> pb.WebhookEndpoint:
        shown = await self.managing.rotate(caller, _read(RotateSecret, request))
        return encode(pb.WebhookEndpoint, shown)

    @rpc(admins)
    async def DeleteWebhookEndpoint(
        self, request: pb.DeleteWebhookEndpointRequest, caller: Caller
    ) -> pb.DeleteWebhookEndpointResponse:
        await self.managing.delete(caller, _read(DeleteEndpoint, request))
        return pb.DeleteWebhookEndpointResponse()

    @rpc(admins)
    async def ListWebhookDeliveries(
        self, request: pb.ListWebhookDeliveriesRequest, caller: Caller
    ) -> pb.ListWebhookDeliveriesResponse:
        endpoint_id, status = (
            parse_id(request.endpoint_id, "endpoint"),
            enum_name(request, "status"),
        )
        size = paging.page_size(request.page_size)
        cursor = paging.read_page_token(_Cursor, request.page_token)
        async with self.engine.autocommit() as db:
            endpoint = await self.store.get(db, caller.tenant_id, endpoint_id)
            before = cursor.before if cursor else None
            found = await deliveries.page(db, endpoint, status, before, size + 1)
        last = _Cursor(before=found[size - 1].event.sequence) if found[size:] else None
        return encode(
            pb.ListWebhookDeliveriesResponse,
            deliveries=found[:size],
            next_page_token=paging.page_token(last) if last else "",
        )

    @rpc(admins)
    async def ResendWebhookDelivery(
        self, request: pb.ResendWebhookDeliveryRequest, caller: Caller
    ) -> pb.WebhookDelivery:
        delivery = await self.managing.resend(caller, _read(Resend, request))
        return encode(pb.WebhookDelivery, delivery)


def _read(kind: type[Write], request: Any) -> Write:
    ids = {
        name: parse_id(getattr(request, name), name.removesuffix("_id"))
        for name in kind.model_fields.keys() & {"endpoint_id", "event_id"}
    }
    return decode(kind, request, request_id=keyed_id(request.request_id, "webhooks"), **ids)
