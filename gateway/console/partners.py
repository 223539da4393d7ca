"""Partners: adding one, its sites, and the way to its keys and webhooks."""

from uuid import UUID

from fastapi import APIRouter, Response

from coverline.identity.v1 import partners_pb2 as pb
from gateway.console.render import ROOT
from gateway.console.request_context import SignedIn, StaffContext
from servicekit.errors import ServiceError
from servicekit.rpc.convert import encode, to_dict

router = APIRouter(prefix="/partners")

_ONE = "/{partner_id:uuid}"


async def partner_names(ctx: StaffContext) -> dict[str, str]:
    return {partner.partner_id: partner.name for partner in await _partners(ctx)}


async def partner_asked_for(ctx: StaffContext) -> pb.Partner | None:
    """The partner that a page's address names, for whom it makes a key or an endpoint."""
    partner_id = ctx.request.query_params.get("partner_id")
    return await _partner(ctx, partner_id) if partner_id else None


@router.get("")
async def partners_page(ctx: SignedIn) -> Response:
    ctx.require("ADMIN")
    return ctx.render("partners/partners.html", partners=[*map(to_dict, await _partners(ctx))])


@router.get("/new")
async def new_partner_page(ctx: SignedIn) -> Response:
    ctx.require("ADMIN")
    return _form(ctx, None)


@router.post("/new")
async def add_partner(ctx: SignedIn) -> Response:
    ctx.require("ADMIN")
    try:
        request = encode(pb.CreatePartnerRequest, **_filled_in(ctx))
        added = await ctx.call(ctx.clients.partners.CreatePartner, request)
    except ServiceError as error:
        return _form(ctx, None, error)
    return ctx.redirect(f"{ROOT}/partners/{added.partner_id}", "partners.saved")


@router.get(_ONE)
async def partner_page(partner_id: UUID, ctx: SignedIn) -> Response:
    return _form(ctx, await _partner(ctx, partner_id))


@router.post(_ONE)
async def change_partner(partner_id: UUID, ctx: SignedIn) -> Response:
    partner = await _partner(ctx, partner_id)
    try:
        request = encode(pb.UpdatePartnerRequest, partner_id=partner_id, **_filled_in(ctx))
        await ctx.call(ctx.clients.partners.UpdatePartner, request)
    except ServiceError as error:
        return _form(ctx, partner, error)
    return ctx.redirect(f"{ROOT}/partners/{partner_id}", "partners.saved")


async def _partners(ctx: StaffContext) -> list[pb.Partner]:
    listed = await ctx.call(ctx.clients.partners.ListPartners, pb.ListPartnersRequest())
    return list(listed.partners)


async def _partner(ctx: StaffContext, partner_id: UUID | str) -> pb.Partner:
    ctx.require("ADMIN")
    request = pb.GetPartnerRequest(partner_id=str(partner_id))
    return await ctx.call(ctx.clients.partners.GetPartner, request)


def _filled_in(ctx: StaffContext) -> dict[str, object]:
    name, origins = ctx.posted.get("name", ""), ctx.posted.get("origins", "")
    return {
        "request_id": ctx.request_id,
        "name": name,
        "origins": origins.replace(",", " ").split(),
    }


def _form(
    ctx: StaffContext, partner: pb.Partner | None, error: ServiceError | None = None
) -> Response:
    fields = {field.partition(".")[0] for field, _ in error.violations} if error else ()
    faults = {field: ctx.words(f"partners.errors.{field}") for field in ("name", "origins")}
    return ctx.render(
        "partners/partner.html",
        error=error,
        field_errors={field: why for field, why in faults.items() if field in fields},
        partner=partner,
    )
