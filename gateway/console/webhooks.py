"""Webhook endpoints, and what was sent to each."""

from uuid import UUID

from fastapi import APIRouter, Response

from coverline.orchestrator.v1 import webhooks_pb2 as pb
from gateway.console.partners import partner_asked_for, partner_names
from gateway.console.render import ROOT
from gateway.console.request_context import SignedIn, StaffContext
from servicekit.errors import ServiceError, invalid
from servicekit.rpc.convert import encode, to_dict

router = APIRouter(prefix="/webhooks")

_USUAL = ("SUBMITTED", "HANDED_OFF", "WITHDRAWN", "CANCELLED")
_TYPES = (
    *_USUAL,
    "ISSUED",
    "CARRIER_DECLINED",
    "REFERRED",
    "RESUMED",
    "DECLINED",
    "EXPIRED",
    "ERASED",
)
_STATUSES = ("FAILED", "PENDING", "DELIVERED")
_ONE = "/{endpoint_id:uuid}"


@router.get("")
async def endpoints_page(ctx: SignedIn) -> Response:
    request = pb.ListWebhookEndpointsRequest()
    listed = await ctx.call(ctx.clients.webhooks.ListWebhookEndpoints, request)
    return ctx.render(
        "webhooks/endpoints.html", partners=await partner_names(ctx), **to_dict(listed)
    )


@router.get("/new")
async def new_endpoint_page(ctx: SignedIn) -> Response:
    ctx.require("ADMIN")
    return await _form(ctx, None)


@router.post("/new")
async def add_endpoint(ctx: SignedIn) -> Response:
    ctx.require("ADMIN")
    try:
        whose = ctx.posted.get("partner_id")
        request = encode(pb.CreateWebhookEndpointRequest, partner_id=whose, **_filled_in(ctx))
        added = await ctx.call(ctx.clients.webhooks.CreateWebhookEndpoint, request)
    except ServiceError as error:
        return await _form(ctx, None, error)
    return ctx.render("webhooks/secret.html", endpoint=to_dict(added))


@router.get(_ONE)
async def deliveries_page(
    endpoint_id: UUID, ctx: SignedIn, status: str = "", page_token: str = ""
) -> Response:
    request = encode(
        pb.ListWebhookDeliveriesRequest,
        endpoint_id=endpoint_id,
        status=status if status in _STATUSES else None,
        page_token=page_token,
    )
    listed = await ctx.call(ctx.clients.webhooks.ListWebhookDeliveries, request)
    return ctx.render(
        "webhooks/deliveries.html",
        endpoint=await _endpoint(ctx, endpoint_id),
        deliveries=map(to_dict, listed.deliveries),
        more=listed.next_page_token,
        statuses={each: ctx.words(f"webhooks.statuses.{each}") for each in _STATUSES},
    )


@router.get(f"{_ONE}/settings")
async def settings_page(endpoint_id: UUID, ctx: SignedIn) -> Response:
    return await _form(ctx, await _endpoint(ctx, endpoint_id))


@router.post(f"{_ONE}/settings")
async def change_endpoint(endpoint_id: UUID, ctx: SignedIn) -> Response:
    endpoint = await _endpoint(ctx, endpoint_id)
    try:
        change = _filled_in(ctx)
        request = encode(pb.UpdateWebhookEndpointRequest, endpoint_id=endpoint_id, **change)
        await ctx.call(ctx.clients.webhooks.UpdateWebhookEndpoint, request)
    except ServiceError as error:
        return await _form(ctx, endpoint, error)
    return ctx.redirect(f"{ROOT}/webhooks/{endpoint_id}", "webhooks.saved")


@router.post(f"{_ONE}/rotate")
async def rotate_secret(endpoint_id: UUID, ctx: SignedIn) -> Response:
    request = encode(
        pb.RotateWebhookSecretRequest, request_id=ctx.request_id, endpoint_id=endpoint_id
    )
    rotated = await ctx.call(ctx.clients.webhooks.RotateWebhookSecret, request)
    return ctx.render("webhooks/secret.html", endpoint=to_dict(rotated))


@router.get(f"{_ONE}/delete")
async def delete_page(endpoint_id: UUID, ctx: SignedIn) -> Response:
    return ctx.render("webhooks/delete.html", endpoint=await _endpoint(ctx, endpoint_id))


@router.post(f"{_ONE}/delete")
async def delete_endpoint(endpoint_id: UUID, ctx: SignedIn) -> Response:
    request = encode(
        pb.DeleteWebhookEndpointRequest, request_id=ctx.request_id, endpoint_id=endpoint_id
    )
    await ctx.call(ctx.clients.webhooks.DeleteWebhookEndpoint, request)
    return ctx.redirect(f"{ROOT}/webhooks", "webhooks.delete.done")


@router.post(f"{_ONE}/resend")
async def resend(endpoint_id: UUID, ctx: SignedIn) -> Response:
    request = encode(
        pb.ResendWebhookDeliveryRequest,
        request_id=ctx.request_id,
        endpoint_id=endpoint_id,
        event_id=ctx.posted.get("event_id"),
    )
    await ctx.call(ctx.clients.webhooks.ResendWebhookDelivery, request)
    return ctx.redirect(f"{ROOT}/webhooks/{endpoint_id}", "webhooks.resent")


async def _endpoint(ctx: StaffContext, endpoint_id: UUID) -> dict[str, object]:
    request = pb.GetWebhookEndpointRequest(endpoint_id=str(endpoint_id))
    return to_dict(await ctx.call(ctx.clients.webhooks.GetWebhookEndpoint, request))


def _filled_in(ctx: StaffContext) -> dict[str, object]:
    """The form's values. Blanks are refused here, since the service would take them as defaults."""
    if not (url := ctx.posted.get("url", "").strip()):
        raise invalid("url", "")
    if not (ticked := [each for each in _TYPES if ctx.posted.get(each) == "true"]):
        raise invalid("event_types", "")
    return {"request_id": ctx.request_id, "url": url, "event_types": ticked}


async def _form(
    ctx: StaffContext, endpoint: dict[str, object] | None, error: ServiceError | None = None
) -> Response:
    return ctx.render(
        "webhooks/settings.html",
        error=error,
        catalog="webhooks.errors",
        endpoint=endpoint,
        partner=await partner_asked_for(ctx),
        types=_TYPES,
        # A box that was left empty is not posted, and must not come back ticked.
        ticked=() if error else endpoint["event_types"] if endpoint else _USUAL,
    )
