"""The outbox: what has gone, what waits, and the dead letters."""

from uuid import UUID

from fastapi import APIRouter, Response

from coverline.application.v1 import outreach_outbox_pb2 as pb
from coverline.application.v1.outreach_outbox_pb2_grpc import OutboxServiceStub
from coverline.orchestrator.v1.delivery_pb2 import ResendMessageRequest
from coverline.orchestrator.v1.delivery_pb2_grpc import DeliveryServiceStub
from gateway.console.outreach.lead_names import lead_contacts
from gateway.console.request_context import SignedIn, Visit
from servicekit.errors import ServiceError
from servicekit.rpc.convert import encode

router = APIRouter(prefix="/messages")

_STATUSES = ("DEAD", "QUEUED", "SENDING", "SENT", "DELIVERED", "BOUNCED", "STOPPED")
_PAGE_SIZE = 50


@router.get("")
async def outbox(visit: SignedIn, status: str = "", page_token: str = "") -> Response:
    list_messages = visit.stub(OutboxServiceStub).ListMessages
    request = encode(
        pb.ListMessagesRequest,
        status=status if status in _STATUSES else None,
        page_size=_PAGE_SIZE,
        page_token=page_token,
    )
    page = await visit.call(list_messages, request)
    dead = pb.ListMessagesRequest(status=pb.MESSAGE_STATUS_DEAD, page_size=1)
    return visit.render(
        "outreach/messages.html",
        messages=page.messages,
        more=page.next_page_token,
        dead=(await visit.call(list_messages, dead)).total_size,
        contacts=await lead_contacts(visit, (message.lead_id for message in page.messages)),
        statuses={name: visit.words(f"outreach.statuses.{name}") for name in _STATUSES},
    )


@router.get("/{message_id:uuid}")
async def message_page(visit: SignedIn, message_id: UUID) -> Response:
    return await _page(visit, message_id)


@router.post("/{message_id:uuid}")
async def resend(visit: SignedIn, message_id: UUID) -> Response:
    visit.require("MANAGER")
    request = ResendMessageRequest(request_id=visit.request_id, message_id=str(message_id))
    try:
        await visit.call(visit.stub(DeliveryServiceStub).ResendMessage, request)
    except ServiceError as refusal:
        return await _page(visit, message_id, refusal)
    return visit.redirect(f"/console/messages/{message_id}", flash="messages.resent")


async def _page(visit: Visit, message_id: UUID, refusal: ServiceError | None = None) -> Response:
    stub = visit.stub(OutboxServiceStub)
    message = await visit.call(stub.GetMessage, pb.GetMessageRequest(message_id=str(message_id)))
    draft = pb.PreviewDraftRequest(approval_id=message.approval_id)
    return visit.render(
        "outreach/message.html",
        refusal=refusal,
        message=message,
        preview=await visit.call(stub.PreviewDraft, draft),
        contact=(await lead_contacts(visit, [message.lead_id]))[message.lead_id],
    )
