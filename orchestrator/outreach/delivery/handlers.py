"""DeliveryService."""

from dataclasses import dataclass
from uuid import UUID

from coverline.application.v1.outreach_outbox_pb2 import (
    OutboundMessage,
    PreviewDraftRequest,
    PreviewDraftResponse,
    RequeueMessageRequest,
)
from coverline.identity.v1.contacts_pb2 import OptOutRequest
from coverline.orchestrator.v1 import delivery_pb2 as pb
from orchestrator.brand_cache import BrandCache
from orchestrator.clients import ANY_TENANT, Clients, system
from orchestrator.outreach.delivery.jobs import sending_brand
from servicekit.auth.policies import managers, staff
from servicekit.auth.tokens import Caller
from servicekit.rpc.admission import PublicCaller
from servicekit.rpc.convert import encode
from servicekit.rpc.server import public_rpc, rpc
from servicekit.types.ids import derive_id, keyed_id


@dataclass(frozen=True, slots=True)
class DeliveryHandlers:
    clients: Clients
    brands: BrandCache

    @rpc(managers)
    async def ResendMessage(
        self, request: pb.ResendMessageRequest, caller: Caller
    ) -> OutboundMessage:
        request_id = keyed_id(request.request_id, request.message_id, "resend")
        again = RequeueMessageRequest(request_id=str(request_id), message_id=request.message_id)
        return await self.clients.call(self.clients.outbox.RequeueMessage, again, caller)

    @rpc(staff)
    async def PreviewMessages(
        self, request: pb.PreviewMessagesRequest, caller: Caller
    ) -> PreviewDraftResponse:
        brand = await sending_brand(self.brands, caller)
        draft = encode(PreviewDraftRequest, approval_id=request.approval_id, brand=brand)
        return await self.clients.call(self.clients.outbox.PreviewDraft, draft, caller)

    @public_rpc
    async def ReceiveWebhook(
        self, request: pb.ReceiveWebhookRequest, _caller: PublicCaller
    ) -> None:
        """Records a provider's webhook. If an opt-out fails so does this, and it is sent again."""
        clients = self.clients
        recorded = await clients.call(clients.outbox.RecordWebhook, request.webhook, ANY_TENANT)
        for objection in recorded.objections:
            request_id = derive_id(objection.message_id, "opt-out")
            opt_out = OptOutRequest(request_id=str(request_id), party_id=objection.party_id)
            caller = system(UUID(objection.tenant_id))
            await clients.call(clients.contacts.OptOut, opt_out, caller)
