"""Hashing passwords, and checking them under limits on wrong guesses."""

import asyncio
import unicodedata
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import timedelta
from uuid import UUID

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError
from argon2.profiles import RFC_9106_LOW_MEMORY
from sqlalchemy.ext.asyncio import AsyncConnection

from identity_svc.access import store
from identity_svc.access.model import Member
from identity_svc.tables import rate_limits
from servicekit.audit.log import Audit
from servicekit.auth.tokens import NOBODY, Caller, Role
from servicekit.clock import Clock
from servicekit.crypto.sealing import Hasher
from servicekit.db.engine import Engine
from servicekit.db.rate_limit import Limit
from servicekit.errors import ServiceError, invalid, too_many, unauthenticated

MIN_LENGTH, MAX_LENGTH = 12, 200

# Wrong guesses. A try that the first limit refuses does not count towards the others, so a
# stranger at one address cannot lock an account's owner out.
BY_ACCOUNT_AND_ADDRESS = Limit(rate_limits, 10, timedelta(minutes=5))
BY_ADDRESS = Limit(rate_limits, 100, timedelta(minutes=5))
BY_ACCOUNT = Limit(rate_limits, 100, timedelta(minutes=15))

_ARGON2 = PasswordHasher.from_parameters(RFC_9106_LOW_MEMORY)


async def hash_new(password: str, field: str = "password") -> str:
    if not MIN_LENGTH <= len(_normal(password)) <= MAX_LENGTH:
        raise invalid(field, f"Must be from {MIN_LENGTH} to {MAX_LENGTH} characters.")
    return await asyncio.to_thread(_ARGON2.hash, _normal(password))


@dataclass(frozen=True, slots=True)
class Passwords:
    engine: Engine
    audit: Audit
    hasher: Hasher
    clock: Clock

    async def check(self, tenant_id: UUID, email: str, password: str, address: str) -> Member:
        async with self.proved(tenant_id, email, password, address) as (_, member):
            return member

    @asynccontextmanager
    async def proved(
        self, tenant_id: UUID, email: str, password: str, address: str
    ) -> AsyncIterator[tuple[AsyncConnection, Member]]:
        """Yields a transaction in which the password is right, and cannot be changed or reset.

        An unknown or deactivated account does the same work, and gets the same answers.
        """
        email = _normal(email).strip().lower()
        limits = {
            self.hasher.digest("guesses", tenant_id, email, address): BY_ACCOUNT_AND_ADDRESS,
            self.hasher.digest("guesses", address): BY_ADDRESS,
            self.hasher.digest("guesses", tenant_id, email): BY_ACCOUNT,
        }
        # Spent first and given back if it was right, so that guesses at one moment all count.
        async with self.engine.begin() as db:
            for key, limit in limits.items():
                if wait := await limit.spend(db, key, self.clock()):
                    raise too_many("SIGN_INS_LIMITED", "sign-ins", wait)
            member, password_hash = await store.credentials(db, tenant_id, email)
        is_right = await asyncio.to_thread(_check, password_hash, _normal(password))
        async with self.engine.begin() as db:
            if (
                member
                and is_right
                and await store.lock_if_password_matches(db, member, password_hash)
            ):
                for key, limit in limits.items():
                    await limit.refund(db, key)
                yield db, member
                return
            stranger = Caller(tenant_id, Role.CUSTOMER, NOBODY)
            await self.audit.record(
                db, stranger, "sign_in.failed", member.member_id if member else ""
            )
        raise wrong_credentials()


def wrong_credentials() -> ServiceError:
    return unauthenticated("WRONG_CREDENTIALS", "That key, or email and password, is not right.")


def _normal(text: str) -> str:
    """Normalised, since keyboards differ in how they compose the same letters."""
    return unicodedata.normalize("NFKC", text)


def _check(password_hash: str | None, password: str) -> bool:
    if password_hash is None:
        _ARGON2.hash(password)  # Takes as long as a check, so timing does not show who exists.
        return False
    try:
        return _ARGON2.verify(password_hash, password)
    except VerificationError:
        return False
