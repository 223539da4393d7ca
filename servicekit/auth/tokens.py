"""Who is calling, as proved by a short-lived token that any service can check with a public key.

The identity service signs for staff and API keys. The orchestrator signs for itself, naming the
tenant, actor and session that it acts for.
"""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from enum import StrEnum
from functools import lru_cache
from typing import Any, Literal
from uuid import UUID

import jwt
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey
from jwt.utils import base64url_encode

from servicekit.auth.scopes import Scope
from servicekit.clock import Clock
from servicekit.crypto.keys import key_bytes, key_list
from servicekit.errors import unauthenticated
from servicekit.types.ids import derive_id

Issuer = Literal["identity", "orchestrator"]
LINK_PREFIX = "cl_"  # Of a customer's link, which is not signed and only the orchestrator takes.
_AUDIENCE = "coverline"
_ORCHESTRATOR_HEADER = base64url_encode(
    b'{"alg":"EdDSA","kid":"orchestrator","typ":"JWT"}'
).decode()

# Subjects in the audit trail that hold no token.
NOBODY = UUID(int=0)  # Someone who has not signed in.
OPERATOR = derive_id("installer")  # Whoever runs the `coverline` command.
SYSTEM = derive_id("system")  # Coverline itself, on a schedule or at a webhook.


class Role(StrEnum):
    ADMIN = "ADMIN"
    MANAGER = "MANAGER"
    AGENT = "AGENT"
    VIEWER = "VIEWER"
    CUSTOMER = "CUSTOMER"
    # The keys of other businesses. A policy lets them in only by name.
    PARTNER = "PARTNER"
    CARRIER = "CARRIER"

    def includes(self, other: "Role") -> bool:
        """Whether this role may do all that the other may. Only the staff's roles have ranks."""
        return other is self or (self in STAFF and other in STAFF[STAFF.index(self) :])


STAFF = (Role.ADMIN, Role.MANAGER, Role.AGENT, Role.VIEWER)  # The highest first.


class Actor(StrEnum):
    CUSTOMER = "CUSTOMER"
    AGENT = "AGENT"


@dataclass(frozen=True, slots=True)
class Caller:
    tenant_id: UUID
    role: Role
    subject: UUID  # The member of staff, the API key or the session link.
    session_id: UUID | None = None
    via_orchestrator: bool = False
    expires_at: datetime | None = None
    scopes: frozenset[Scope] = frozenset()  # An API key's limits. Empty means none.
    # Identity uses these two to tell whether a member's token has been revoked.
    token_generation: int = 0
    sign_in: str | None = None  # The digest of the console sign-in that it was issued for.
    # Whose key it is, with the role PARTNER or CARRIER.
    partner_id: UUID | None = None
    partner_name: str | None = None
    carrier: str | None = None

    @property
    def actor(self) -> Actor:
        return Actor.CUSTOMER if self.role is Role.CUSTOMER else Actor.AGENT

    @property
    def has_identity_token(self) -> bool:
        """Whether this is a member of staff or an API key, calling with a token of its own."""
        return self.role is not Role.CUSTOMER and not self.via_orchestrator

    def reaches(self, tenant_id: UUID, session_id: UUID | None) -> bool:
        """A token for one session reaches only what belongs to that session."""
        return tenant_id == self.tenant_id and self.session_id in {None, session_id}


class Signer:
    def __init__(self, issuer: Issuer, signing_key: str) -> None:
        self._issuer = issuer
        self._key = Ed25519PrivateKey.from_private_bytes(key_bytes(signing_key))

    def sign(self, caller: Caller, expires_at: datetime) -> str:
        claims = {
            "aud": _AUDIENCE,
            "exp": expires_at,
            "sub": str(caller.subject),
            "tenant": str(caller.tenant_id),
            "role": caller.role,
            "session": caller.session_id and str(caller.session_id),
            # The orchestrator has checked a key's scopes, and needs every service to do the work.
            "scopes": sorted(caller.scopes) if self._issuer == "identity" else [],
            "generation": caller.token_generation,
            "sid": caller.sign_in,
        }
        if caller.partner_id:
            claims |= {"partner": str(caller.partner_id), "partner_name": caller.partner_name}
        if caller.carrier:
            claims["carrier"] = caller.carrier
        return jwt.encode(claims, self._key, "EdDSA", headers={"kid": self._issuer})


class Verifier:
    # Replicas' clocks differ a little.
    _LEEWAY = timedelta(seconds=30)

    def __init__(self, identity_key: str, orchestrator_key: str, clock: Clock) -> None:
        """While a signing key is being replaced, its issuer has two, with a comma between."""
        self._keys = {
            issuer: [Ed25519PublicKey.from_public_bytes(key) for key in key_list(keys)]
            for issuer, keys in {"identity": identity_key, "orchestrator": orchestrator_key}.items()
        }
        self._clock = clock
        self._signed = lru_cache(maxsize=1024)(self._check_signature)

    async def authenticate(self, token: str) -> Caller:
        caller = self._signed(token)
        if caller.expires_at is None or caller.expires_at + self._LEEWAY < self._clock():
            raise unauthenticated("TOKEN_EXPIRED", "The token has expired. Get a new one.")
        return caller

    def _check_signature(self, token: str) -> Caller:
        try:
            issuer = jwt.get_unverified_header(token)["kid"]
            claims = _claims(token, self._keys[issuer])
        except (jwt.InvalidTokenError, KeyError):
            raise unauthenticated("INVALID_TOKEN", "The token is not valid.") from None
        return Caller(
            tenant_id=UUID(claims["tenant"]),
            role=Role(claims["role"]),
            subject=UUID(claims["sub"]),
            session_id=claims["session"] and UUID(claims["session"]),
            via_orchestrator=issuer == "orchestrator",
            expires_at=datetime.fromtimestamp(claims["exp"], UTC),
            scopes=frozenset(map(Scope, claims["scopes"])),
            token_generation=claims.get("generation", 0),
            sign_in=claims.get("sid"),
            partner_id=UUID(claims["partner"]) if "partner" in claims else None,
            partner_name=claims.get("partner_name"),
            carrier=claims.get("carrier"),
        )


def claims_to_be_orchestrator(token: str) -> bool:
    """Whether the header names the orchestrator. It is unverified, so it must grant no access."""
    return token.startswith(_ORCHESTRATOR_HEADER)


def _claims(token: str, keys: Iterable[Ed25519PublicKey]) -> dict[str, Any]:
    for key in keys:
        with suppress(jwt.InvalidSignatureError):
            # Expiry is checked on every use, by the injected clock.
            return jwt.decode(
                token, key, ["EdDSA"], audience=_AUDIENCE, options={"verify_exp": False}
            )
    raise jwt.InvalidSignatureError
