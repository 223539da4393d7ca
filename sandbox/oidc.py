"""An OpenID Connect provider that signs in any address that is typed, and requires PKCE."""

import hashlib
import secrets
from datetime import timedelta
from typing import Annotated, Any, Literal

import httpx
from authlib.oauth2.rfc7636 import create_s256_code_challenge
from fastapi import APIRouter, Depends, Form, Query, Request, Response
from fastapi.responses import HTMLResponse, JSONResponse, RedirectResponse
from fastapi.security import HTTPBasic, HTTPBasicCredentials
from jinja2 import Environment, PackageLoader, StrictUndefined
from joserfc import jwt
from joserfc.jwk import ECKey, KeySet
from pydantic import AnyHttpUrl

from servicekit.clock import system_clock
from servicekit.types.record import Record

_TOKEN_LIFETIME = timedelta(minutes=5)
_CLIENT = HTTPBasic()


class AuthorizationRequest(Record):
    response_type: Literal["code"]
    client_id: str
    redirect_uri: AnyHttpUrl
    state: str
    nonce: str
    code_challenge: str
    code_challenge_method: Literal["S256"]

    def is_met_by(self, client_id: str, given: "TokenRequest") -> bool:
        challenge = create_s256_code_challenge(given.code_verifier)  # type: ignore[no-untyped-call]
        theirs = client_id, given.redirect_uri, challenge
        return theirs == (self.client_id, self.redirect_uri, self.code_challenge)


class SignInForm(Record):
    email: str
    email_verified: bool = False
    subject: str = ""  # Made from the email address if it is empty.


class TokenRequest(Record):
    grant_type: Literal["authorization_code"]
    code: str
    redirect_uri: AnyHttpUrl
    code_verifier: str


def routes() -> APIRouter:
    router = APIRouter(prefix="/oidc", tags=["oidc"])
    key = ECKey.generate_key("P-256", auto_kid=True)
    codes: dict[str, tuple[AuthorizationRequest, SignInForm]] = {}
    jinja = Environment(loader=PackageLoader("sandbox"), autoescape=True, undefined=StrictUndefined)

    @router.get("/.well-known/openid-configuration")
    async def configuration(request: Request) -> dict[str, Any]:
        issuer = _issuer(request)
        return {
            "issuer": issuer,
            "authorization_endpoint": f"{issuer}/authorize",
            "token_endpoint": f"{issuer}/token",
            "jwks_uri": f"{issuer}/keys",
            "response_types_supported": ["code"],
            "subject_types_supported": ["public"],
            "id_token_signing_alg_values_supported": ["ES256"],
            "code_challenge_methods_supported": ["S256"],
        }

    @router.get("/keys")
    async def keys() -> Response:
        return JSONResponse(KeySet([key]).as_dict(private=False))

    @router.get("/authorize")
    async def sign_in_page(asked: Annotated[AuthorizationRequest, Query()]) -> HTMLResponse:
        return HTMLResponse(jinja.get_template("oidc.html").render(client=asked.redirect_uri.host))

    @router.post("/authorize")
    async def authorize(
        asked: Annotated[AuthorizationRequest, Query()], answered: Annotated[SignInForm, Form()]
    ) -> RedirectResponse:
        """Sends the browser back with a code for whoever it says it is."""
        code = secrets.token_urlsafe()
        codes[code] = asked, answered
        answer = {"code": code, "state": asked.state}
        return RedirectResponse(
            str(httpx.URL(str(asked.redirect_uri)).copy_merge_params(answer)), 303
        )

    @router.post("/token")
    async def token(
        request: Request,
        given: Annotated[TokenRequest, Form()],
        client: Annotated[HTTPBasicCredentials, Depends(_CLIENT)],
    ) -> Response:
        """Redeems a code, once, for the client that asked for it."""
        asked, answered = codes.pop(given.code, (None, None))
        if not (asked and answered and asked.is_met_by(client.username, given)):
            return JSONResponse({"error": "invalid_grant"}, 400)
        now = system_clock()
        claims = {
            "iss": _issuer(request),
            "sub": answered.subject or hashlib.sha256(answered.email.lower().encode()).hexdigest(),
            "aud": asked.client_id,
            "iat": now,
            "exp": now + _TOKEN_LIFETIME,
            "nonce": asked.nonce,
            "email": answered.email,
            "email_verified": answered.email_verified,
        }
        id_token = jwt.encode({"alg": "ES256", "kid": key.kid}, claims, key)
        return JSONResponse(
            {"id_token": id_token, "access_token": secrets.token_urlsafe(), "token_type": "Bearer"}
        )

    return router


def _issuer(request: Request) -> str:
    return f"{request.base_url}oidc"
