"""Signing in by password, single sign-on or invitation, and signing out."""

from urllib.parse import parse_qsl, urlencode

from fastapi import APIRouter, Response

from coverline.identity.v1 import sign_in_pb2 as pb
from coverline.identity.v1.sign_in_pb2_grpc import SignInServiceStub
from gateway.console.access.account import mistyped_password
from gateway.console.render import ROOT, within_console
from gateway.console.request_context import Anyone, Guest, SignedIn
from servicekit.errors import Code, ServiceError

router = APIRouter()

_FLOW_COOKIE = "coverline_sign_on"
_FLOW_SECONDS = 600
# Identity calls the provider up to four times.
_PROVIDER_SECONDS = 20


@router.get("/sign-in")
async def sign_in_page(guest: Anyone, failed: str | None = None) -> Response:
    if failed is None:
        return await _sign_in_page(guest)
    reason = failed if f"access.refusals.{failed}" in guest.words.phrases else "OIDC_FAILED"
    return await _sign_in_page(guest, ServiceError(Code.UNAUTHENTICATED, reason, ""))


@router.post("/sign-in")
async def sign_in(guest: Anyone) -> Response:
    typed = {name: guest.posted.get(name, "") for name in ("email", "password")}
    if blank := {n: guest.words(f"access.errors.no_{n}") for n in typed if not typed[n].strip()}:
        return await _sign_in_page(guest, errors=blank)
    try:
        signed_in = await guest.call(
            guest.stub(SignInServiceStub).CreateSignIn, pb.CreateSignInRequest(**typed)
        )
    except ServiceError as refusal:
        return await _sign_in_page(guest, refusal)
    return guest.admit(signed_in, guest.request.query_params.get("next"))


@router.post("/sign-out")
async def sign_out(visit: SignedIn) -> Response:
    await visit.call(
        visit.stub(SignInServiceStub).EndSignIn, pb.EndSignInRequest(secret=visit.secret)
    )
    return visit.dismiss("access.sign_in.signed_out")


@router.get("/sign-in/oidc")
async def start_single_sign_on(guest: Anyone) -> Response:
    """A GET, since the CSP's form-action would stop a form's redirect to the provider."""
    back = {"next": within_console(guest.request.query_params.get("next")), "lang": guest.locale}
    callback = guest.request.url_for("finish_single_sign_on")
    request = pb.StartOidcSignInRequest(redirect_uri=str(callback))
    try:
        started = await guest.call(guest.stub(SignInServiceStub).StartOidcSignIn, request)
    except ServiceError as refusal:
        return _failed(guest, refusal.reason, back)
    response = guest.redirect(started.authorization_url)
    kept = urlencode(back | {"flow": started.flow})
    guest.set_cookie(response, _FLOW_COOKIE, kept, max_age=_FLOW_SECONDS)
    return response


@router.get("/sign-in/oidc/callback")
async def finish_single_sign_on(guest: Anyone, state: str = "", code: str = "") -> Response:
    back = dict(parse_qsl(guest.request.cookies.get(_FLOW_COOKIE, "")))
    request = pb.FinishOidcSignInRequest(flow=back.pop("flow", ""), state=state, code=code)
    if not code:  # The person, or the provider, said no.
        return _failed(guest, "OIDC_FAILED", back)
    try:
        signed_in = await guest.call(
            guest.stub(SignInServiceStub).FinishOidcSignIn, request, _PROVIDER_SECONDS
        )
    except ServiceError as refusal:
        return _failed(guest, refusal.reason, back)
    response = guest.admit(signed_in, back.get("next"))
    response.delete_cookie(_FLOW_COOKIE, ROOT)
    return response


@router.get("/invitations/{token}")
async def invitation_page(token: str, guest: Anyone) -> Response:
    """Opening it uses nothing up, so a mail scanner that follows the link does no harm."""
    return await _invitation_page(guest, token)


@router.post("/invitations/{token}")
async def accept_invitation(token: str, guest: Anyone) -> Response:
    if errors := mistyped_password(guest, "password"):
        return await _invitation_page(guest, token, errors=errors)
    request = pb.AcceptInvitationRequest(token=token, password=guest.posted.get("password", ""))
    try:
        return guest.admit(
            await guest.call(guest.stub(SignInServiceStub).AcceptInvitation, request)
        )
    except ServiceError as refusal:
        errors = guest.translate_violations(refusal, "access.errors")
        return await _invitation_page(guest, token, refusal, errors)


async def _sign_in_page(
    guest: Guest, refusal: ServiceError | None = None, errors: dict[str, str] | None = None
) -> Response:
    options = await _options(guest)
    return guest.render("access/sign_in.html", refusal=refusal, errors=errors, options=options)


async def _invitation_page(
    guest: Guest,
    token: str,
    refusal: ServiceError | None = None,
    errors: dict[str, str] | None = None,
) -> Response:
    request = pb.GetInvitationRequest(token=token)
    try:
        invited = await guest.call(guest.stub(SignInServiceStub).GetInvitation, request)
    except ServiceError as gone:
        if gone.code is not Code.NOT_FOUND:
            raise
        return guest.render("access/invitation_gone.html", status=404)
    options = await _options(guest)
    return guest.render(
        "access/invitation.html", refusal=refusal, errors=errors, invited=invited, options=options
    )


async def _options(guest: Guest) -> pb.SignInOptions:
    return await guest.call(
        guest.stub(SignInServiceStub).GetSignInOptions, pb.GetSignInOptionsRequest()
    )


def _failed(guest: Guest, reason: str, back: dict[str, str]) -> Response:
    """Redirects to sign-in, so that neither a reload nor a language switch resends the code."""
    return guest.redirect(f"{ROOT}/sign-in?{urlencode(back | {'failed': reason})}")
