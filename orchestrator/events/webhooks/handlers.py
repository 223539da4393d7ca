"""WebhookService."""

from dataclasses import dataclass
from typing import Any, TypeVar

from pydantic import Field

from coverline.identity.v1.partners_pb2 import GetPartnerRequest
from coverline.orchestrator.v1 import webhooks_pb2 as pb
from orchestrator.clients import Clients
from orchestrator.events.webhooks import delivery_store
from orchestrator.events.webhooks.actions import (
    CreateEndpoint,
    DeleteEndpoint,
    EndpointView,
    Resend,
    RotateSecret,
    UpdateEndpoint,
    WebhookActions,
)
from orchestrator.events.webhooks.model import Delivery
from orchestrator.events.webhooks.store import EndpointStore
from servicekit.auth.policies import admins
from servicekit.auth.tokens import Caller
from servicekit.db.engine import Engine
from servicekit.rpc import pagination
from servicekit.rpc.convert import decode, encode, enum_name
from servicekit.rpc.server import rpc
from servicekit.types.ids import keyed_id, parse_id
from servicekit.types.record import Record

Write = TypeVar("Write", bound=Record)


class _Cursor(Record):
    before: int = Field(gt=0, lt=2**63)


@dataclass(frozen=True, slots=True)
class WebhookHandlers:
    engine: Engine
    store: EndpointStore
    actions: WebhookActions
    clients: Clients

    @rpc(admins)
    async def CreateWebhookEndpoint(
        self, request: pb.CreateWebhookEndpointRequest, caller: Caller
    ) -> EndpointView:
        if request.partner_id:  # Another tenant's is not found.
            partner = GetPartnerRequest(partner_id=request.partner_id)
            await self.clients.call(self.clients.partners.GetPartner, partner, caller)
        return await self.actions.create(caller, _read(CreateEndpoint, request))

    @rpc(admins)
    async def GetWebhookEndpoint(
        self, request: pb.GetWebhookEndpointRequest, caller: Caller
    ) -> pb.WebhookEndpoint:
        endpoint_id = parse_id(request.endpoint_id, "endpoint")
        async with self.engine.autocommit() as db:
            endpoint = await self.store.get(db, caller.tenant_id, endpoint_id)
        return encode(pb.WebhookEndpoint, EndpointView.of(endpoint))

    @rpc(admins)
    async def ListWebhookEndpoints(
        self, _: pb.ListWebhookEndpointsRequest, caller: Caller
    ) -> pb.ListWebhookEndpointsResponse:
        async with self.engine.autocommit() as db:
            endpoints = await self.store.of_tenant(db, caller.tenant_id)
        return encode(pb.ListWebhookEndpointsResponse, endpoints=map(EndpointView.of, endpoints))

    @rpc(admins)
    async def UpdateWebhookEndpoint(
        self, request: pb.UpdateWebhookEndpointRequest, caller: Caller
    ) -> EndpointView:
        return await self.actions.update(caller, _read(UpdateEndpoint, request))

    @rpc(admins)
    async def RotateWebhookSecret(
        self, request: pb.RotateWebhookSecretRequest, caller: Caller
    ) -> EndpointView:
        return await self.actions.rotate(caller, _read(RotateSecret, request))

    @rpc(admins)
    async def DeleteWebhookEndpoint(
        self, request: pb.DeleteWebhookEndpointRequest, caller: Caller
    ) -> None:
        await self.actions.delete(caller, _read(DeleteEndpoint, request))

    @rpc(admins)
    async def ListWebhookDeliveries(
        self, request: pb.ListWebhookDeliveriesRequest, caller: Caller
    ) -> pb.ListWebhookDeliveriesResponse:
        endpoint_id = parse_id(request.endpoint_id, "endpoint")
        status = enum_name(request, "status")
        size = pagination.page_size(request.page_size)
        cursor = pagination.read_page_token(_Cursor, request.page_token)
        async with self.engine.autocommit() as db:
            endpoint = await self.store.get(db, caller.tenant_id, endpoint_id)
            before = cursor.before if cursor else None
            found = await delivery_store.page(db, endpoint, status, before, size + 1)
        last = _Cursor(before=found[size - 1].event.sequence) if found[size:] else None
        return encode(
            pb.ListWebhookDeliveriesResponse,
            deliveries=found[:size],
            next_page_token=pagination.page_token(last) if last else "",
        )

    @rpc(admins)
    async def ResendWebhookDelivery(
        self, request: pb.ResendWebhookDeliveryRequest, caller: Caller
    ) -> Delivery:
        return await self.actions.resend(caller, _read(Resend, request))


def _read(kind: type[Write], request: Any) -> Write:
    ids = {
        name: parse_id(getattr(request, name), name.removesuffix("_id"))
        for name in kind.model_fields.keys() & {"endpoint_id", "event_id"}
    }
    return decode(kind, request, request_id=keyed_id(request.request_id, "webhooks"), **ids)
