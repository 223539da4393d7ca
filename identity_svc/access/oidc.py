"""An OpenID Connect provider, by the code flow with PKCE.

Sign-ins are few, so its endpoints and keys are fetched each time, and a new key works at once.
"""

from dataclasses import dataclass
from typing import Any
from urllib.parse import quote_plus

import httpx
from authlib.oauth2.rfc7636 import create_s256_code_challenge
from authlib.oidc.core import CodeIDToken
from joserfc import jwt
from joserfc.errors import JoseError
from joserfc.jwk import KeySet
from joserfc.jws import JWSRegistry
from pydantic import AliasChoices, Field, SecretStr

from servicekit.clock import Clock
from servicekit.errors import ServiceError, not_ready, unauthenticated
from servicekit.http.client import OutsideSystem
from servicekit.types.record import Record

_ALGORITHMS = ["RS256", "RS384", "RS512", "PS256", "PS384", "PS512", "ES256", "ES384", "ES512"]
_LEEWAY_SECONDS = 120


class Authorization(Record):
    """The values that tie the provider's answer to our request."""

    redirect_uri: str
    state: str
    nonce: str
    verifier: str


class OidcUser(Record):
    subject: str  # With its issuer, since another provider may give the same one to someone else.
    verified_email: str | None


class _Discovery(Record):
    issuer: str
    authorization_endpoint: str
    token_endpoint: str
    jwks_uri: str
    userinfo_endpoint: str | None = None
    token_endpoint_auth_methods_supported: tuple[str, ...] = ("client_secret_basic",)


class _Tokens(Record):
    id_token: str
    access_token: str


class _Keys(Record):
    keys: list[Any]


class _Claims(Record):
    sub: str
    email: str | None = None
    # Microsoft Entra ID never sends the first. Its own says that the address's domain is verified.
    email_verified: bool | None = Field(
        None, validation_alias=AliasChoices("email_verified", "xms_edov")
    )


@dataclass(frozen=True, slots=True)
class Provider:
    system: OutsideSystem
    name: str
    issuer: str
    client_id: str
    client_secret: SecretStr
    clock: Clock

    async def authorization_url(self, request: Authorization) -> str:
        query = {
            "response_type": "code",
            "scope": "openid email",
            "client_id": self.client_id,
            "redirect_uri": request.redirect_uri,
            "state": request.state,
            "nonce": request.nonce,
            "code_challenge": create_s256_code_challenge(request.verifier),  # type: ignore[no-untyped-call]
            "code_challenge_method": "S256",
        }
        endpoint = (await self._discover()).authorization_endpoint
        return str(httpx.URL(endpoint).copy_merge_params(query))

    async def redeem(self, request: Authorization, code: str) -> OidcUser:
        provider = await self._discover()
        tokens = await self._exchange(provider, request, code)
        claims = await self._verify(provider, tokens, request.nonce)
        # Some providers keep these claims out of the ID token when they also give an access token.
        if claims.email_verified is None and provider.userinfo_endpoint:
            bearer = {"Authorization": f"Bearer {tokens.access_token}"}
            answer = await self.system.get(provider.userinfo_endpoint, headers=bearer)
            if (more := self.system.parse(_Claims, answer)).sub == claims.sub:
                claims = more
        email = claims.email.lower() if claims.email and claims.email_verified else None
        return OidcUser(subject=f"{provider.issuer} {claims.sub}", verified_email=email)

    async def _discover(self) -> _Discovery:
        issuer = self.issuer.rstrip("/")
        answer = await self.system.get(f"{issuer}/.well-known/openid-configuration")
        provider = self.system.parse(_Discovery, answer)
        if provider.issuer.rstrip("/") != issuer:
            raise not_ready("OIDC_REFUSED", "The provider's issuer is not the configured one.")
        return provider

    async def _exchange(self, provider: _Discovery, request: Authorization, code: str) -> _Tokens:
        form = {
            "grant_type": "authorization_code",
            "code": code,
            "redirect_uri": request.redirect_uri,
            "code_verifier": request.verifier,
        }
        secret, auth = self.client_secret.get_secret_value(), None
        if "client_secret_basic" in provider.token_endpoint_auth_methods_supported:
            auth = httpx.BasicAuth(quote_plus(self.client_id), quote_plus(secret))  # RFC 6749 2.3.1
        else:
            form |= {"client_id": self.client_id, "client_secret": secret}
        answer = await self.system.post(provider.token_endpoint, data=form, auth=auth, also={400})
        if not answer.is_success:
            raise unauthenticated("OIDC_FLOW_INVALID", "The provider did not accept that code.")
        return self.system.parse(_Tokens, answer)

    async def _verify(self, provider: _Discovery, tokens: _Tokens, nonce: str) -> _Claims:
        keys = self.system.parse(_Keys, await self.system.get(provider.jwks_uri)).keys
        registry = JWSRegistry(algorithms=_ALGORITHMS, strict_check_header=False)
        issuer: Any = {"iss": {"essential": True, "value": provider.issuer}}
        ours = {"client_id": self.client_id, "nonce": nonce, "access_token": tokens.access_token}
        try:
            key_set = KeySet.import_key_set({"keys": keys})
            token = jwt.decode(tokens.id_token, key_set, registry=registry)
            claims = CodeIDToken(token.claims, token.header, issuer, ours)
            claims.validate(int(self.clock().timestamp()), _LEEWAY_SECONDS)
            return _Claims.model_validate(token.claims)
        except (JoseError, ValueError):
            raise _invalid_token() from None


def _invalid_token() -> ServiceError:
    return unauthenticated("OIDC_TOKEN_INVALID", "The provider's ID token is not valid.")
