"""A member's own name, language and password."""

from fastapi import APIRouter, Response

from coverline.identity.v1 import account_pb2 as pb
from gateway.console.render import Page
from gateway.console.request_context import SignedIn
from servicekit.errors import ServiceError

router = APIRouter(prefix="/account")

_ACCOUNT = "/console/account"


@router.get("")
async def account_page(ctx: SignedIn) -> Response:
    return ctx.render("access/account.html")


@router.post("")
async def update_profile(ctx: SignedIn) -> Response:
    request = pb.UpdateProfileRequest(
        request_id=ctx.request_id,
        name=ctx.posted.get("name") or " ",  # Refused, where an empty one would be left alone.
        locale=ctx.posted.get("locale", ""),
    )
    try:
        await ctx.call(ctx.clients.account.UpdateProfile, request)
    except ServiceError as error:
        return ctx.render("access/account.html", error=error, catalog="access.errors")
    return ctx.redirect(_ACCOUNT, "access.account.saved")


@router.get("/password")
async def password_page(ctx: SignedIn) -> Response:
    return ctx.render("access/password.html")


@router.post("/password")
async def change_password(ctx: SignedIn) -> Response:
    if field_errors := mistyped_password(ctx, "new_password"):
        return ctx.render("access/password.html", field_errors=field_errors)
    request = pb.ChangePasswordRequest(
        request_id=ctx.request_id,
        current_password=ctx.posted.get("current_password", ""),
        new_password=ctx.posted.get("new_password", ""),
        keep_sign_in=ctx.secret,
    )
    try:
        await ctx.call(ctx.clients.account.ChangePassword, request)
    except ServiceError as error:
        return ctx.render("access/password.html", error=error, catalog="access.errors")
    return ctx.redirect(_ACCOUNT, "access.password.changed")


def mistyped_password(page: Page, field: str) -> dict[str, str]:
    is_same = page.posted.get(field) == page.posted.get("again")
    return {} if is_same else {"again": page.words("access.errors.again")}
