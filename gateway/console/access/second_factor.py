"""Giving a code after a password, and adding or removing a second factor.

A sign-in that awaits either has no token, so these pages work from the cookie's secret.
"""

from typing import Any

from fastapi import APIRouter, Response
from markupsafe import Markup

from coverline.identity.v1 import second_factors_pb2 as pb
from coverline.identity.v1.sign_in_pb2 import RefreshSignInRequest
from gateway.console.render import ROOT, within_console
from gateway.console.request_context import COOKIE, Anyone, GuestContext
from gateway.middleware.client_address import checked_token
from gateway.ui.csrf import check_csrf_token, csrf_token
from servicekit.errors import ServiceError, invalid, unauthenticated

router = APIRouter(prefix="/sign-in")

# Where a sign-in goes on, by the reason for which it is refused a token.
NEXT_STEPS = {"SECOND_FACTOR_REQUIRED": "code", "SECOND_FACTOR_MISSING": "second-factor"}

_EXPLAINED = {"WRONG_CODES_LIMITED", "SIGN_IN_TOO_OLD", "SECOND_FACTOR_ADDED", "NO_SECOND_FACTOR"}


@router.get("/code")
async def code_page(ctx: Anyone) -> Response:
    try:
        await ctx.call(ctx.clients.sign_in.RefreshSignIn, RefreshSignInRequest(secret=_secret(ctx)))
    except ServiceError as error:
        if error.reason != "SECOND_FACTOR_REQUIRED":
            raise
        return _page(ctx, "code")
    return ctx.redirect(within_console(ctx.request.query_params.get("next")))


@router.post("/code")
async def give_code(ctx: Anyone) -> Response:
    request = pb.ConfirmSignInRequest(secret=_secret(ctx), code=ctx.posted.get("code", ""))
    try:
        signed_in = await ctx.call(ctx.clients.second_factors.ConfirmSignIn, request)
    except ServiceError as error:
        return _page(ctx, "code", _explained(ctx, error))
    return ctx.redirect_signed_in(signed_in, ctx.request.query_params.get("next"))


@router.get("/second-factor")
async def second_factor_page(ctx: Anyone) -> Response:
    return await _factor_page(ctx)


@router.post("/second-factor")
async def change_second_factor(ctx: Anyone) -> Response:
    factors, secret, code = ctx.clients.second_factors, _secret(ctx), ctx.posted.get("code", "")
    try:
        if "remove" in ctx.posted:
            removal = pb.RemoveSecondFactorRequest(secret=secret, code=code)
            await ctx.call(factors.RemoveSecondFactor, removal)
            return ctx.redirect(f"{ROOT}/account", "second_factor.removed")
        if "replace" in ctx.posted:
            renewal = pb.ReplaceRecoveryCodesRequest(secret=secret, code=code)
            recovery = await ctx.call(factors.ReplaceRecoveryCodes, renewal)
        else:
            addition = pb.AddSecondFactorRequest(secret=secret, code=code)
            recovery = await ctx.call(factors.AddSecondFactor, addition)
    except ServiceError as error:
        return await _factor_page(ctx, _explained(ctx, error))
    return _page(ctx, "recovery_codes", codes=recovery.codes)


async def _factor_page(ctx: GuestContext, error: ServiceError | None = None) -> Response:
    request = pb.GetSecondFactorRequest(secret=_secret(ctx))
    try:
        factor = await ctx.call(ctx.clients.second_factors.GetSecondFactor, request)
    except ServiceError as refusal:
        if refusal.reason != "SIGN_IN_TOO_OLD":
            raise
        return _page(ctx, "too_old")
    if factor.added:
        return _page(ctx, "added", error, factor=factor)
    return _page(
        ctx, "add", error, factor=factor, qr=_qr(factor.uri, ctx.words("second_factor.qr"))
    )


def _secret(ctx: GuestContext) -> str:
    if COOKIE not in ctx.request.cookies:
        raise unauthenticated("SIGNED_OUT", "Sign in first.")
    secret = checked_token(ctx.request.cookies[COOKIE])
    if ctx.request.method == "POST":
        check_csrf_token(ctx.posted.get("csrf", ""), secret, "the console")
    return secret


def _explained(ctx: GuestContext, error: ServiceError) -> ServiceError:
    """One that the form can explain. Any other leads back to signing in."""
    if error.reason == "WRONG_CODE":
        return invalid("code", ctx.words("second_factor.wrong_code"))
    if error.reason not in _EXPLAINED and not error.transient:
        raise error
    return error


def _qr(uri: str, title: str) -> Markup:
    import segno  # Few replicas ever draw one.

    svg = segno.make(uri, error="m").svg_inline(scale=4, light="#fff", title=title, svgclass="qr")
    return Markup(svg)


def _page(ctx: GuestContext, part: str, error: ServiceError | None = None, **more: Any) -> Response:
    return ctx.render(
        "access/second_factor.html",
        error=error,
        part=part,
        csrf=csrf_token(_secret(ctx)),
        onward=within_console(ctx.request.query_params.get("next")),
        **more,
    )
