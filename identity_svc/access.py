"""Exchanges passwords and API keys for tokens, and finds a host name's tenant."""

import asyncio
import hashlib
from dataclasses import dataclass
from datetime import datetime, timedelta
from uuid import UUID

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError
from argon2.profiles import RFC_9106_LOW_MEMORY
from sqlalchemy import or_, select
from sqlalchemy.ext.asyncio import AsyncEngine

from identity_svc.tables import api_keys, rate_limits, staff, tenants
from servicekit.audit import Audit
from servicekit.auth import Caller, Role, Signer
from servicekit.clock import Clock
from servicekit.errors import Refusal, too_many, unauthenticated
from servicekit.ids import derive_id
from servicekit.limits import Limit
from servicekit.records import Record
from servicekit.sealing import Hasher

DEFAULT_TENANT_ID = derive_id("tenant", "default")
TOKEN_LIFETIME = timedelta(hours=1)
SIGN_INS = Limit(rate_limits, 20, timedelta(minutes=5))

passwords = PasswordHasher.from_parameters(RFC_9106_LOW_MEMORY)


class Token(Record):
    access_token: str
    expire_time: datetime


class Tenant(Record):
    tenant_id: UUID
    name: str


def api_key_digest(api_key: str) -> bytes:
    """A key is too random to guess, so it needs no slow hash."""
    return hashlib.sha256(api_key.encode()).digest()


@dataclass(frozen=True, slots=True)
class Access:
    engine: AsyncEngine
    audit: Audit
    hasher: Hasher
    signer: Signer
    clock: Clock

    async def token_for_key(self, api_key: str) -> Token:
        query = select(api_keys).where(api_keys.c.key_digest == api_key_digest(api_key))
        async with self.engine.connect() as db:
            key = (await db.execute(query)).one_or_none()
        if key is None:
            raise _wrong_credentials()
        return await self._issue(Caller(key.tenant_id, Role(key.role), key.id))

    async def token_for_password(self, email: str, password: str, address: str) -> Token:
        email = email.strip().lower()
        # Counted by address too, so that a stranger cannot lock someone out.
        tries = self.hasher.digest("sign-ins", email, address)
        async with self.engine.begin() as db:
            wait = await SIGN_INS.spend(db, tries, self.clock())
            member = (await db.execute(select(staff).where(staff.c.email == email))).one_or_none()
        if wait:
            raise too_many("SIGN_INS_LIMITED", "sign-ins", wait)
        password_hash = member.password_hash if member else None
        is_right = await asyncio.to_thread(_check, password_hash, password)
        if member is None or not is_right:
            raise _wrong_credentials()
        return await self._issue(Caller(member.tenant_id, Role(member.role), member.id))

    async def tenant_for(self, host: str) -> Tenant:
        query = (
            select(tenants)
            .where(or_(tenants.c.host == host.lower(), tenants.c.id == DEFAULT_TENANT_ID))
            .order_by(tenants.c.id == DEFAULT_TENANT_ID)
            .limit(1)
        )
        async with self.engine.connect() as db:
            row = (await db.execute(query)).one()
        return Tenant(tenant_id=row.id, name=row.name)

    async def _issue(self, caller: Caller) -> Token:
        async with self.engine.begin() as db:
            await self.audit.record(db, caller, "token.issued", caller.subject)
        expire_time = self.clock() + TOKEN_LIFETIME
        return Token(access_token=self.signer.sign(caller, expire_time), expire_time=expire_time)


def _check(password_hash: str | None, password: str) -> bool:
    if password_hash is None:
        passwords.hash(password)  # Takes as long as a check, so timing does not show who exists.
        return False
    try:
        return passwords.verify(password_hash, password)
    except VerificationError:
        return False


def _wrong_credentials() -> Refusal:
    return unauthenticated("WRONG_CREDENTIALS", "That key, or email and password, is not right.")
