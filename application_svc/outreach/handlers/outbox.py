"""OutboxService."""

from dataclasses import dataclass

from application_svc.outreach import requests
from application_svc.outreach.actions.delivery import Delivery
from application_svc.outreach.actions.history import History
from application_svc.outreach.actions.outbox import Outbox, Queued
from application_svc.outreach.actions.provider_events import ProviderEvents
from application_svc.outreach.actions.replies import MailboxRead, Replies
from application_svc.outreach.model.messages import Message
from application_svc.pagination import page_fields
from coverline.application.v1 import outreach_outbox_pb2 as pb
from servicekit.auth.policies import (
    managers,
    orchestrator_for,
    orchestrator_only,
    staff_or_orchestrator,
)
from servicekit.auth.tokens import Caller
from servicekit.rpc.admission import PublicCaller
from servicekit.rpc.convert import decode, encode
from servicekit.rpc.pagination import page_size
from servicekit.rpc.server import public_rpc, rpc
from servicekit.types.ids import parse_id


@dataclass(frozen=True, slots=True)
class OutboxHandlers:
    outbox: Outbox
    delivery: Delivery
    events: ProviderEvents
    history: History
    replies: Replies | None

    @rpc(orchestrator_only)
    async def QueueMessages(self, request: requests.QueueMessages, caller: Caller) -> Queued:
        return await self.outbox.queue(caller, request)

    @rpc(orchestrator_only)
    async def QueueNotice(self, request: requests.QueueNotice, caller: Caller) -> Queued:
        return await self.outbox.queue_notice(caller, request)

    @rpc(orchestrator_only)
    async def ListDueMessages(
        self, request: pb.ListDueMessagesRequest, _caller: Caller
    ) -> pb.ListDueMessagesResponse:
        due = await self.outbox.due(page_size(request.page_size))
        return encode(pb.ListDueMessagesResponse, messages=[each._asdict() for each in due])

    @rpc(orchestrator_only)
    async def Deliver(self, request: requests.Deliver, caller: Caller) -> Message:
        return await self.delivery.deliver(caller, request)

    @rpc(orchestrator_only)
    async def BeginText(
        self, request: requests.TextAttempt, caller: Caller
    ) -> pb.BeginTextResponse:
        return pb.BeginTextResponse(may_send=await self.delivery.begin_text(caller, request))

    @rpc(orchestrator_only)
    async def EndText(self, request: requests.TextAttempt, caller: Caller) -> Message:
        return await self.delivery.end_text(caller, request)

    @rpc(orchestrator_only)
    async def WithholdMessage(self, request: requests.WithholdMessage, caller: Caller) -> Message:
        return await self.outbox.withhold(caller, request)

    @rpc(orchestrator_only)
    async def StopMessages(self, request: requests.StopMessages, caller: Caller) -> None:
        await self.outbox.stop(caller, request)

    @rpc(orchestrator_for(managers))
    async def RequeueMessage(self, request: pb.RequeueMessageRequest, caller: Caller) -> Message:
        parse_id(request.message_id, "message")
        return await self.outbox.requeue(caller, decode(requests.RequeueMessage, request))

    @rpc(orchestrator_for(managers))
    async def StopDeadLetter(self, request: pb.StopDeadLetterRequest, caller: Caller) -> Message:
        return await self.outbox.dismiss(caller, parse_id(request.message_id, "message"))

    @rpc(orchestrator_only)
    async def RecordWebhook(
        self, request: requests.Webhook, caller: Caller
    ) -> pb.RecordWebhookResponse:
        objections = await self.events.record(caller, request)
        return encode(pb.RecordWebhookResponse, objections=objections)

    @rpc(orchestrator_only)
    async def ReadMailbox(self, request: requests.ReadMailbox, caller: Caller) -> MailboxRead:
        if self.replies is None:
            return MailboxRead(configured=False)
        return await self.replies.read(caller, request.done)

    @rpc(orchestrator_only)
    async def RecordTextStatus(self, request: requests.RecordTextStatus, caller: Caller) -> None:
        await self.events.record_text(caller, request)

    @rpc(orchestrator_only)
    async def CheckHistory(self, request: requests.CheckHistory, caller: Caller) -> pb.Hindrance:
        return encode(pb.Hindrance, reason=await self.history.check(caller, request))

    @public_rpc
    async def VerifySubscription(
        self, request: pb.VerifySubscriptionRequest, _caller: PublicCaller
    ) -> pb.VerifySubscriptionResponse:
        self.events.check_subscriber(request.verify_token)
        return pb.VerifySubscriptionResponse(challenge=request.challenge)

    @rpc(staff_or_orchestrator)
    async def GetMessage(self, request: pb.GetMessageRequest, caller: Caller) -> Message:
        return await self.outbox.get(caller, parse_id(request.message_id, "message"))

    @rpc(staff_or_orchestrator)
    async def ListMessages(
        self, request: requests.ListMessages, caller: Caller
    ) -> pb.ListMessagesResponse:
        page = await self.outbox.page(caller, request)
        brief = [message.but(body="", replies=()) for message in page.items]
        return encode(pb.ListMessagesResponse, messages=brief, **page_fields(page))

    @rpc(staff_or_orchestrator)
    async def PreviewDraft(
        self, request: pb.PreviewDraftRequest, caller: Caller
    ) -> pb.PreviewDraftResponse:
        approval_id = parse_id(request.approval_id, "approval")
        brand = decode(requests.PreviewDraft, request).brand
        sender, letters = await self.delivery.preview(caller, approval_id, brand)
        return encode(pb.PreviewDraftResponse, sender=sender, letters=letters)
