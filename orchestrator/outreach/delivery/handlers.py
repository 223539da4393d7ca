"""DeliveryService."""

from dataclasses import dataclass

from coverline.application.v1.outreach_outbox_pb2 import (
    Hindrance,
    OutboundMessage,
    PreviewDraftRequest,
    PreviewDraftResponse,
    RequeueMessageRequest,
    StopDeadLetterRequest,
)
from coverline.orchestrator.v1 import delivery_pb2 as pb
from orchestrator.brand_cache import BrandCache
from orchestrator.clients import ANY_TENANT, Clients
from orchestrator.outreach.delivery.hindrances import hindrance_to
from orchestrator.outreach.delivery.jobs import sending_brand
from orchestrator.outreach.delivery.replies import opt_out
from servicekit.auth.policies import managers, staff
from servicekit.auth.tokens import Caller
from servicekit.rpc.admission import PublicCaller
from servicekit.rpc.convert import encode
from servicekit.rpc.server import public_rpc, rpc
from servicekit.types.ids import keyed_id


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

    @rpc(managers)
    async def DismissMessage(
        self, request: pb.DismissMessageRequest, caller: Caller
    ) -> OutboundMessage:
        this = StopDeadLetterRequest(message_id=request.message_id)
        return await self.clients.call(self.clients.outbox.StopDeadLetter, this, caller)

    @rpc(staff)
    async def PreviewMessages(
        self, request: pb.PreviewMessagesRequest, caller: Caller
    ) -> PreviewDraftResponse:
        brand = await sending_brand(self.brands, caller)
        draft = encode(PreviewDraftRequest, approval_id=request.approval_id, brand=brand)
        return await self.clients.call(self.clients.outbox.PreviewDraft, draft, caller)

    @rpc(staff)
    async def CheckLead(self, request: pb.CheckLeadRequest, caller: Caller) -> Hindrance:
        return await hindrance_to(self.clients, caller, request.lead_id, request.approval_id)

    @public_rpc
    async def ReceiveWebhook(
        self, request: pb.ReceiveWebhookRequest, _caller: PublicCaller
    ) -> None:
        """Records a provider's webhook. If an opt-out fails so does this, and it is sent again."""
        clients = self.clients
        recorded = await clients.call(clients.outbox.RecordWebhook, request.webhook, ANY_TENANT)
        await opt_out(clients, recorded.objections)
