"""Inviting staff, changing their roles, and deactivating them."""

from fastapi import APIRouter, Response

from coverline.identity.v1 import api_keys_pb2
from coverline.identity.v1 import staff_pb2 as pb
from coverline.identity.v1.second_factors_pb2 import (
    GetSignInPolicyRequest,
    UpdateSignInPolicyRequest,
)
from gateway.console.render import ROOT
from gateway.console.request_context import SignedIn, StaffContext
from servicekit.errors import ServiceError
from servicekit.rpc.convert import encode, to_dict
from servicekit.types.ids import derive_id

router = APIRouter(prefix="/staff")

_STAFF = f"{ROOT}/staff"
_ROLES = ("ADMIN", "MANAGER", "AGENT", "VIEWER")


def posted_role(ctx: StaffContext) -> str | None:
    """The posted role, or None if it is not one. Identity then says that it is required."""
    return role if (role := ctx.posted.get("role")) in _ROLES else None


@router.get("")
async def staff_page(ctx: SignedIn, page_token: str = "") -> Response:
    request = pb.ListStaffRequest(page_token=page_token)
    listed = await ctx.call(ctx.clients.staff.ListStaff, request)
    people = [to_dict(member) for member in listed.members]
    policy = await ctx.call(ctx.clients.second_factors.GetSignInPolicy, GetSignInPolicyRequest())
    return ctx.render(
        "access/staff.html",
        people=people,
        more=listed.next_page_token,
        is_required=policy.second_factor_required,
    )


@router.post("")
async def set_sign_in_policy(ctx: SignedIn) -> Response:
    is_required = ctx.posted.get("required") == "true"
    request = UpdateSignInPolicyRequest(
        request_id=ctx.request_id, second_factor_required=is_required
    )
    await ctx.call(ctx.clients.second_factors.UpdateSignInPolicy, request)
    return ctx.redirect(_STAFF, "second_factor.policy.saved")


@router.get("/new")
async def invite_page(ctx: SignedIn) -> Response:
    ctx.require("ADMIN")
    return ctx.render("access/invite.html")


@router.post("/new")
async def invite(ctx: SignedIn) -> Response:
    ctx.require("ADMIN")
    typed = {name: ctx.posted.get(name) for name in ("request_id", "name", "email", "locale")}
    request = encode(pb.InviteMemberRequest, **typed, role=posted_role(ctx))
    try:
        invitation = await ctx.call(ctx.clients.staff.InviteMember, request)
    except ServiceError as error:
        return ctx.render("access/invite.html", error=error, catalog="access.errors")
    return _link_page(ctx, invitation)


@router.get("/{member_id}")
async def member_page(member_id: str, ctx: SignedIn) -> Response:
    return await _about(ctx, member_id, "member")


@router.post("/{member_id}")
async def change_role(member_id: str, ctx: SignedIn) -> Response:
    ids = {"request_id": ctx.request_id, "member_id": member_id}
    request = encode(pb.ChangeMemberRoleRequest, **ids, role=posted_role(ctx))
    try:
        member = await ctx.call(ctx.clients.staff.ChangeMemberRole, request)
    except ServiceError as error:
        return await _about(ctx, member_id, "member", error)
    stepped_down = member.member_id == ctx.member.actor_id and member.role != pb.ROLE_ADMIN
    return ctx.redirect(ROOT if stepped_down else _STAFF, "access.member.role_changed")


@router.get("/{member_id}/deactivate")
async def deactivate_page(member_id: str, ctx: SignedIn) -> Response:
    return await _about(ctx, member_id, "deactivate")


@router.post("/{member_id}/deactivate")
async def deactivate(member_id: str, ctx: SignedIn) -> Response:
    request = pb.DeactivateMemberRequest(request_id=ctx.request_id, member_id=member_id)
    try:
        # The keys go first, so that a failure leaves the admin on this page to try again.
        for key in await _active_keys(ctx, member_id):
            if ctx.posted.get(f"revoke-{key.key_id}") == "true":
                own_id = str(derive_id(ctx.request_id, key.key_id))
                revocation = api_keys_pb2.RevokeApiKeyRequest(request_id=own_id, key_id=key.key_id)
                await ctx.call(ctx.clients.api_keys.RevokeApiKey, revocation)
        await ctx.call(ctx.clients.staff.DeactivateMember, request)
    except ServiceError as error:
        return await _about(ctx, member_id, "deactivate", error)
    return ctx.redirect(_STAFF, "access.deactivate.done")


@router.post("/{member_id}/reactivate")
async def reactivate(member_id: str, ctx: SignedIn) -> Response:
    request = pb.ReactivateMemberRequest(request_id=ctx.request_id, member_id=member_id)
    member = await ctx.call(ctx.clients.staff.ReactivateMember, request)
    return ctx.redirect(f"{_STAFF}/{member.member_id}", "access.member.reactivated")


@router.get("/{member_id}/reset")
async def reset_page(member_id: str, ctx: SignedIn) -> Response:
    return await _about(ctx, member_id, "reset")


@router.post("/{member_id}/reset")
async def reset(member_id: str, ctx: SignedIn) -> Response:
    request = pb.ResetMemberRequest(request_id=ctx.request_id, member_id=member_id)
    try:
        invitation = await ctx.call(ctx.clients.staff.ResetMember, request)
    except ServiceError as error:
        return await _about(ctx, member_id, "reset", error)
    return _link_page(ctx, invitation)


async def _about(
    ctx: StaffContext, member_id: str, page: str, error: ServiceError | None = None
) -> Response:
    request = pb.GetMemberRequest(member_id=member_id)
    person = to_dict(await ctx.call(ctx.clients.staff.GetMember, request))
    keys = [to_dict(key) for key in await _active_keys(ctx, member_id)]
    return ctx.render(
        f"access/{page}.html", error=error, catalog="access.errors", person=person, keys=keys
    )


async def _active_keys(ctx: StaffContext, creator_id: str) -> list[api_keys_pb2.ApiKey]:
    request = api_keys_pb2.ListApiKeysRequest(creator_id=creator_id)
    keys: list[api_keys_pb2.ApiKey] = []
    while True:
        listed = await ctx.call(ctx.clients.api_keys.ListApiKeys, request)
        keys += (key for key in listed.api_keys if key.status == api_keys_pb2.API_KEY_STATUS_ACTIVE)
        if not listed.next_page_token:
            return keys
        request.page_token = listed.next_page_token


def _link_page(ctx: StaffContext, invitation: pb.Invitation) -> Response:
    """Shows the invitation's link. It does not redirect, since the link cannot be fetched again."""
    address = ctx.request.url_for("invitation_page", token=invitation.token)
    return ctx.render(
        "access/link.html",
        invitation=to_dict(invitation),
        address=address.include_query_params(lang=invitation.member.locale),
    )
