"""The outbox: what has gone, what waits, and the dead letters."""

from uuid import UUID

from fastapi import APIRouter, Response

from coverline.application.v1 import outreach_outbox_pb2 as pb
from coverline.orchestrator.v1.delivery_pb2 import (
    DismissMessageRequest,
    PreviewMessagesRequest,
    ResendMessageRequest,
)
from gateway.console.outreach.lead_names import party_contacts
from gateway.console.request_context import SignedIn, StaffContext
from servicekit.errors import ServiceError
from servicekit.rpc.convert import encode

router = APIRouter(prefix="/messages")

_STATUSES = ("DEAD", "QUEUED", "SENDING", "SENT", "DELIVERED", "BOUNCED", "STOPPED")
_PAGE_SIZE = 50


@router.get("")
async def outbox(ctx: SignedIn, status: str = "", page_token: str = "") -> Response:
    request = encode(
        pb.ListMessagesRequest,
        status=status if status in _STATUSES else None,
        page_size=_PAGE_SIZE,
        page_token=page_token,
    )
    page = await ctx.call(ctx.clients.outbox.ListMessages, request)
    dead = pb.ListMessagesRequest(status=pb.MESSAGE_STATUS_DEAD, page_size=1)
    return ctx.render(
        "outreach/messages.html",
        messages=page.messages,
        more=page.next_page_token,
        dead=(await ctx.call(ctx.clients.outbox.ListMessages, dead)).total_size,
        contacts=await party_contacts(ctx, (message.party_id for message in page.messages)),
        statuses={name: ctx.words(f"outreach.statuses.{name}") for name in _STATUSES},
    )


@router.get("/{message_id:uuid}")
async def message_page(ctx: SignedIn, message_id: UUID) -> Response:
    return await _page(ctx, message_id)


@router.post("/{message_id:uuid}")
async def resend(ctx: SignedIn, message_id: UUID) -> Response:
    ctx.require("MANAGER")
    request = ResendMessageRequest(request_id=ctx.request_id, message_id=str(message_id))
    try:
        await ctx.call(ctx.clients.delivery.ResendMessage, request)
    except ServiceError as error:
        return await _page(ctx, message_id, error)
    return ctx.redirect(f"/console/messages/{message_id}", flash="messages.resent")


@router.post("/{message_id:uuid}/dismiss")
async def dismiss(ctx: SignedIn, message_id: UUID) -> Response:
    ctx.require("MANAGER")
    request = DismissMessageRequest(message_id=str(message_id))
    try:
        await ctx.call(ctx.clients.delivery.DismissMessage, request)
    except ServiceError as error:
        return await _page(ctx, message_id, error)
    return ctx.redirect(f"/console/messages/{message_id}", flash="messages.dismissed")


async def _page(ctx: StaffContext, message_id: UUID, error: ServiceError | None = None) -> Response:
    stub, preview = ctx.clients.outbox, ctx.clients.delivery.PreviewMessages
    message = await ctx.call(stub.GetMessage, pb.GetMessageRequest(message_id=str(message_id)))
    draft = PreviewMessagesRequest(approval_id=message.approval_id)
    return ctx.render(
        "outreach/message.html",
        error=error,
        message=message,
        preview=None if message.notice else await ctx.call(preview, draft),
        contact=(await party_contacts(ctx, [message.party_id]))[message.party_id],
    )
