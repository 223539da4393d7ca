"""Reports, messages, and the addresses that providers send their webhooks to."""

from typing import Annotated

from fastapi import Query, Request, Response
from fastapi.responses import PlainTextResponse

from coverline.application.v1.outreach_outbox_pb2 import VerifySubscriptionRequest
from coverline.application.v1.outreach_outbox_pb2_grpc import OutboxServiceServicer as Outbox
from coverline.application.v1.outreach_pb2_grpc import OutreachServiceServicer as Outreach
from coverline.orchestrator.v1.delivery_pb2 import ReceiveWebhookRequest
from coverline.orchestrator.v1.delivery_pb2_grpc import DeliveryServiceServicer as Delivery
from coverline.orchestrator.v1.texts_pb2 import ReceiveTextStatusRequest
from coverline.orchestrator.v1.texts_pb2_grpc import TextStatusServiceStub
from gateway import downloads
from gateway.api.transcode import RpcRouter
from gateway.clients import Clients, ClientsDep
from gateway.middleware.limits import UPLOAD
from servicekit.rpc.client import call
from servicekit.rpc.convert import encode

_SIGNING_HEADERS = ("webhook-id", "webhook-timestamp", "webhook-signature", "x-hub-signature-256")


router = RpcRouter("outreach")
router.rpc("GET /workflows/{run_id}/follow-up", Outreach.GetFollowUp)
router.rpc("GET /workflows/{run_id}/report", Outreach.GetReport)
router.download(
    "GET /workflows/{run_id}/report.pdf",
    Outreach.RenderReport,
    "application/pdf",
    "The report.",
    downloads.pdf,
)
router.rpc("GET /reports", Outreach.ListReports)
router.rpc("GET /approvals/{approval_id}/preview", Delivery.PreviewMessages)
router.rpc("GET /leads/{lead_id}/hindrance", Delivery.CheckLead)
router.rpc("GET /messages", Outbox.ListMessages)
router.rpc("GET /messages/{message_id}", Outbox.GetMessage)
router.rpc("POST /messages/{message_id}/resend", Delivery.ResendMessage)
router.rpc("POST /messages/{message_id}/dismiss", Delivery.DismissMessage)


@router.post("/webhooks/mail", status_code=204, openapi_extra=UPLOAD)
async def receive_mail_webhook(request: Request, clients: ClientsDep) -> None:
    """Takes news of a mail, signed as Standard Webhooks describes."""
    await _pass_on("EMAIL", request, clients)


@router.post("/webhooks/whatsapp", response_class=Response, openapi_extra=UPLOAD)
async def receive_whatsapp_webhook(request: Request, clients: ClientsDep) -> None:
    """Takes the Cloud API's `messages` webhook, signed in `X-Hub-Signature-256`."""
    await _pass_on("WHATSAPP", request, clients)


@router.post("/webhooks/sms/{text_reference}", status_code=204, openapi_extra=UPLOAD)
async def receive_text_status(text_reference: str, request: Request, clients: ClientsDep) -> None:
    """Takes Twilio's status callback, signed in `X-Twilio-Signature`."""
    signature = request.headers.get("x-twilio-signature", "")
    callback = {"reference": text_reference, "body": await request.body(), "signature": signature}
    receive = clients.stub(TextStatusServiceStub).ReceiveTextStatus
    await call(receive, encode(ReceiveTextStatusRequest, callback=callback), None, deadline=20)


@router.get("/webhooks/whatsapp", response_class=PlainTextResponse)
async def verify_whatsapp_subscription(
    verify_token: Annotated[str, Query(alias="hub.verify_token")],
    challenge: Annotated[str, Query(alias="hub.challenge")],
    clients: ClientsDep,
) -> str:
    """Answers Meta's challenge when the webhook is subscribed."""
    request = VerifySubscriptionRequest(verify_token=verify_token, challenge=challenge)
    answer = await call(clients.outbox.VerifySubscription, request, None)
    return answer.challenge


async def _pass_on(channel: str, request: Request, clients: Clients) -> None:
    headers = {name: request.headers[name] for name in _SIGNING_HEADERS if name in request.headers}
    webhook = {"channel": channel, "body": await request.body(), "headers": headers}
    receive = clients.delivery.ReceiveWebhook
    await call(receive, encode(ReceiveWebhookRequest, webhook=webhook), None, deadline=20)
