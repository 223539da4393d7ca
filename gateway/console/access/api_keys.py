"""Listing, making and revoking API keys."""

from fastapi import APIRouter, Response

from coverline.identity.v1 import api_keys_pb2 as pb
from gateway.console.access.staff import posted_role
from gateway.console.partners import partner_asked_for, partner_names
from gateway.console.render import ROOT
from gateway.console.request_context import SignedIn, StaffContext
from servicekit.auth.scopes import Scope
from servicekit.errors import ServiceError, Violation, invalid_fields
from servicekit.rpc.convert import encode, to_dict

router = APIRouter(prefix="/api-keys")

_DAYS = {"30": 30, "90": 90, "365": 365, "never": None}


@router.get("")
async def keys_page(ctx: SignedIn, page_token: str = "") -> Response:
    request = pb.ListApiKeysRequest(page_token=page_token)
    listed = await ctx.call(ctx.clients.api_keys.ListApiKeys, request)
    keys = [to_dict(key) for key in listed.api_keys]
    partners = await partner_names(ctx)
    return ctx.render("access/keys.html", keys=keys, partners=partners, more=listed.next_page_token)


@router.get("/new")
async def new_key_page(ctx: SignedIn) -> Response:
    ctx.require("ADMIN")
    return await _form(ctx)


@router.post("/new")
async def create_key(ctx: SignedIn) -> Response:
    ctx.require("ADMIN")
    posted = ctx.posted
    scopes = [scope for scope in Scope if posted.get(scope) == "true"]
    # To identity, no scopes and no lifetime mean no limit. Here that has to be asked for.
    is_answered = {"name": bool(posted.get("name", "").strip())}
    if "carrier" in posted:
        is_answered["carrier"] = bool(posted["carrier"].strip())
    elif "partner_id" not in posted:
        is_answered["role"] = posted_role(ctx) is not None
        is_answered["scopes"] = bool(scopes) != (posted.get("everywhere") == "true")
    is_answered["lifetime_days"] = posted.get("lifetime_days") in _DAYS
    if unanswered := [Violation(name, "") for name, ok in is_answered.items() if not ok]:
        return await _form(ctx, invalid_fields(unanswered))
    request = encode(
        pb.CreateApiKeyRequest,
        request_id=ctx.request_id,
        name=posted["name"],
        role=posted_role(ctx),
        scopes=scopes,
        partner_id=posted.get("partner_id"),
        carrier=posted.get("carrier", "").strip(),
        lifetime_days=_DAYS[posted["lifetime_days"]],
    )
    try:
        key = await ctx.call(ctx.clients.api_keys.CreateApiKey, request)
    except ServiceError as error:
        return await _form(ctx, error)
    return ctx.render("access/key_made.html", key=to_dict(key))


@router.get("/{key_id}/revoke")
async def revoke_page(key_id: str, ctx: SignedIn) -> Response:
    request = pb.GetApiKeyRequest(key_id=key_id)
    key = await ctx.call(ctx.clients.api_keys.GetApiKey, request)
    return ctx.render("access/revoke.html", key=to_dict(key))


@router.post("/{key_id}/revoke")
async def revoke_key(key_id: str, ctx: SignedIn) -> Response:
    request = pb.RevokeApiKeyRequest(request_id=ctx.request_id, key_id=key_id)
    await ctx.call(ctx.clients.api_keys.RevokeApiKey, request)
    return ctx.redirect(f"{ROOT}/api-keys", "access.revoke.done")


async def _form(ctx: StaffContext, error: ServiceError | None = None) -> Response:
    return ctx.render(
        "access/new_key.html",
        error=error,
        catalog="access.errors",
        partner=await partner_asked_for(ctx),
        scopes=Scope,
        lifetimes=_DAYS,
    )
