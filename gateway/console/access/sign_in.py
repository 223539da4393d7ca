"""Signing in by password, single sign-on or invitation, and signing out."""

from urllib.parse import parse_qsl, urlencode

from fastapi import APIRouter, Response

from coverline.identity.v1 import sign_in_pb2 as pb
from gateway.console.access.account import mistyped_password
from gateway.console.render import ROOT, within_console
from gateway.console.request_context import Anyone, GuestContext, SignedIn
from gateway.ui.csrf import check_same_origin
from servicekit.errors import Code, ServiceError

router = APIRouter()

_FLOW_COOKIE = "coverline_sign_on"
_FLOW_SECONDS = 600
# Identity calls the provider up to four times.
_PROVIDER_SECONDS = 20


@router.get("/sign-in")
async def sign_in_page(ctx: Anyone, failed: str | None = None) -> Response:
    if failed is None:
        return await _sign_in_page(ctx)
    reason = failed if f"access.refusals.{failed}" in ctx.words.phrases else "OIDC_FAILED"
    return await _sign_in_page(ctx, ServiceError(Code.UNAUTHENTICATED, reason, ""))


@router.post("/sign-in")
async def sign_in(ctx: Anyone) -> Response:
    typed = {name: ctx.posted.get(name, "") for name in ("email", "password")}
    if blank := {n: ctx.words(f"access.errors.no_{n}") for n in typed if not typed[n].strip()}:
        return await _sign_in_page(ctx, field_errors=blank)
    try:
        signed_in = await ctx.call(
            ctx.clients.sign_in.CreateSignIn, pb.CreateSignInRequest(**typed)
        )
    except ServiceError as error:
        return await _sign_in_page(ctx, error)
    return ctx.redirect_signed_in(signed_in, ctx.request.query_params.get("next"))


@router.post("/sign-out")
async def sign_out(ctx: SignedIn) -> Response:
    await ctx.call(ctx.clients.sign_in.EndSignIn, pb.EndSignInRequest(secret=ctx.secret))
    return ctx.redirect_signed_out("access.sign_in.signed_out")


@router.get("/sign-in/oidc")
async def start_single_sign_on(ctx: Anyone, invitation: str = "") -> Response:
    """A GET, since the CSP's form-action would stop a form's redirect to the provider."""
    if invitation:  # Or another site could tie its visitor to an invitation of its own.
        check_same_origin(ctx.request, "the invitation's page")
    back = {"next": within_console(ctx.request.query_params.get("next")), "lang": ctx.locale}
    callback = ctx.request.url_for("finish_single_sign_on")
    request = pb.StartOidcSignInRequest(redirect_uri=str(callback), invitation=invitation)
    try:
        started = await ctx.call(ctx.clients.sign_in.StartOidcSignIn, request)
    except ServiceError as error:
        return _failed(ctx, error.reason, back)
    response = ctx.redirect(started.authorization_url)
    kept = urlencode(back | {"flow": started.flow})
    ctx.set_cookie(response, _FLOW_COOKIE, kept, max_age=_FLOW_SECONDS)
    return response


@router.get("/sign-in/oidc/callback")
async def finish_single_sign_on(ctx: Anyone, state: str = "", code: str = "") -> Response:
    back = dict(parse_qsl(ctx.request.cookies.get(_FLOW_COOKIE, "")))
    request = pb.FinishOidcSignInRequest(flow=back.pop("flow", ""), state=state, code=code)
    if not code:  # The person, or the provider, said no.
        return _failed(ctx, "OIDC_FAILED", back)
    try:
        signed_in = await ctx.call(ctx.clients.sign_in.FinishOidcSignIn, request, _PROVIDER_SECONDS)
    except ServiceError as error:
        return _failed(ctx, error.reason, back)
    response = ctx.redirect_signed_in(signed_in, back.get("next"))
    response.delete_cookie(_FLOW_COOKIE, ROOT)
    return response


@router.get("/invitations/{token}")
async def invitation_page(token: str, ctx: Anyone) -> Response:
    """Opening it uses nothing up, so a mail scanner that follows the link does no harm."""
    return await _invitation_page(ctx, token)


@router.post("/invitations/{token}")
async def accept_invitation(token: str, ctx: Anyone) -> Response:
    if field_errors := mistyped_password(ctx, "password"):
        return await _invitation_page(ctx, token, field_errors=field_errors)
    request = pb.AcceptInvitationRequest(token=token, password=ctx.posted.get("password", ""))
    try:
        return ctx.redirect_signed_in(await ctx.call(ctx.clients.sign_in.AcceptInvitation, request))
    except ServiceError as error:
        field_errors = ctx.translate_violations(error, "access.errors")
        return await _invitation_page(ctx, token, error, field_errors)


async def _sign_in_page(
    ctx: GuestContext, error: ServiceError | None = None, field_errors: dict[str, str] | None = None
) -> Response:
    options = await _options(ctx)
    return ctx.render(
        "access/sign_in.html", error=error, field_errors=field_errors, options=options
    )


async def _invitation_page(
    ctx: GuestContext,
    token: str,
    error: ServiceError | None = None,
    field_errors: dict[str, str] | None = None,
) -> Response:
    request = pb.GetInvitationRequest(token=token)
    try:
        invited = await ctx.call(ctx.clients.sign_in.GetInvitation, request)
    except ServiceError as gone:
        if gone.code is not Code.NOT_FOUND:
            raise
        return ctx.render("access/invitation_gone.html", status=404)
    options = await _options(ctx)
    return ctx.render(
        "access/invitation.html",
        error=error,
        field_errors=field_errors,
        invited=invited,
        token=token,
        options=options,
    )


async def _options(ctx: GuestContext) -> pb.SignInOptions:
    return await ctx.call(ctx.clients.sign_in.GetSignInOptions, pb.GetSignInOptionsRequest())


def _failed(ctx: GuestContext, reason: str, back: dict[str, str]) -> Response:
    """Redirects to sign-in, so that neither a reload nor a language switch resends the code."""
    return ctx.redirect(f"{ROOT}/sign-in?{urlencode(back | {'failed': reason})}")
