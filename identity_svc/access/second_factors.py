"""Adding, checking and removing a member's second factor."""

from base64 import b32encode
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from sqlalchemy import Row, select
from sqlalchemy.ext.asyncio import AsyncConnection

from identity_svc.access import rules, store, totp
from identity_svc.access.model import Member, StoredSignIn
from identity_svc.tables import rate_limits, sign_ins, staff
from servicekit.audit.log import Audit
from servicekit.clock import Clock
from servicekit.crypto.sealing import Hasher, Sealer
from servicekit.db.engine import Engine
from servicekit.db.rate_limit import Limit
from servicekit.errors import ServiceError, not_ready, too_many, unauthenticated
from servicekit.types.record import Record

# Only someone who has passed the first factor can use these up.
WRONG_CODES = Limit(rate_limits, 10, timedelta(hours=1))

_RECOVERY_CODES = 10


class SecondFactor(Record):
    added: bool
    required: bool
    recovery_codes_left: int = 0
    key: str | None = None
    uri: str | None = None


@dataclass(frozen=True, slots=True)
class SecondFactors:
    engine: Engine
    audit: Audit
    hasher: Hasher
    keys: Sealer
    clock: Clock

    async def of(self, sign_in: StoredSignIn) -> SecondFactor:
        member, tenant = sign_in.member, sign_in.tenant
        factor = SecondFactor(
            added=member.has_second_factor, required=tenant.second_factor_required
        )
        if factor.added:
            return factor.but(recovery_codes_left=len((await self._stored(member)).recovery_codes))
        key = self._new_key(sign_in)
        return factor.but(
            key=b32encode(key).decode(), uri=totp.uri_of(key, member.email, tenant.name)
        )

    async def add(self, sign_in: StoredSignIn, code: str) -> list[str]:
        """Returns the recovery codes."""
        member, code = sign_in.member, totp.as_typed(code)
        codes = self._recovery_codes(sign_in, code)
        if member.has_second_factor:
            await self._count_guess(member)  # Or the code that added it could be guessed at.
            if await self._are_current(member, codes):
                return codes
            raise not_ready("SECOND_FACTOR_ADDED", "You have a second factor. Remove it first.")
        key = self._new_key(sign_in)
        if (step := totp.step_of(key, code, self.clock())) is None:
            raise _wrong_code()
        async with self.engine.begin() as db:
            await store.lock_member(db, member)
            await store.change_member(
                db,
                member,
                totp_key_sealed=self.keys.seal(key, member.member_id),
                totp_step=step,
                recovery_codes=self._digests(member, codes),
            )
            await self._changed(db, sign_in, "staff.second_factor_added")
        return codes

    async def replace_recovery_codes(self, sign_in: StoredSignIn, code: str) -> list[str]:
        member, codes = sign_in.member, self._recovery_codes(sign_in, totp.as_typed(code))
        try:
            async with self.proved(member, code) as db:
                await store.change_member(db, member, recovery_codes=self._digests(member, codes))
                await self._record(db, member, "staff.recovery_codes_replaced")
        except ServiceError as error:
            is_repeat = error.reason == "WRONG_CODE" and await self._are_current(member, codes)
            if not is_repeat:
                raise
        return codes

    async def remove(self, sign_in: StoredSignIn, code: str) -> None:
        async with self.proved(sign_in.member, code) as db:
            await store.change_member(db, sign_in.member, **store.NO_SECOND_FACTOR)
            await self._changed(db, sign_in, "staff.second_factor_removed")

    @asynccontextmanager
    async def proved(self, member: Member, code: str) -> AsyncIterator[AsyncConnection]:
        """Yields the transaction that uses the code up. The member's row is locked in it."""
        if not member.has_second_factor:
            raise not_ready("NO_SECOND_FACTOR", "You have no second factor.")
        guesses = await self._count_guess(member)
        async with self.engine.begin() as db:
            await store.lock_member(db, member)
            if await self._use(db, member, totp.as_typed(code)):
                await WRONG_CODES.refund(db, guesses)
                yield db
                return
            await self._record(db, member, "sign_in.wrong_code")
        raise _wrong_code()

    async def _count_guess(self, member: Member) -> bytes:
        """Counts it before it is checked, so that guesses at one moment all count.

        Returns the limit's key, to give the guess back by. A reset starts a new count.
        """
        key = self.hasher.digest("code-guesses", member.member_id, member.token_generation)
        async with self.engine.begin() as db:
            if wait := await WRONG_CODES.spend(db, key, self.clock()):
                raise too_many("WRONG_CODES_LIMITED", "wrong codes", wait)
        return key

    async def _use(self, db: AsyncConnection, member: Member, code: str) -> bool:
        stored = (await db.execute(select(staff).filter_by(id=member.member_id))).one()
        key = self.keys.open(stored.totp_key_sealed, member.member_id)
        if (step := totp.step_of(key, code, self.clock())) and step > stored.totp_step:
            await store.change_member(db, member, totp_step=step)
            return True
        [digest] = self._digests(member, [code])
        if digest not in stored.recovery_codes:
            return False
        left = [each for each in stored.recovery_codes if each != digest]
        await store.change_member(db, member, recovery_codes=left)
        await self._record(db, member, "sign_in.recovery_code_used")
        return True

    async def _changed(self, db: AsyncConnection, sign_in: StoredSignIn, action: str) -> None:
        member, others = sign_in.member, sign_ins.c.digest != rules.secret_digest(sign_in.secret)
        await store.revoke_access(db, member, others)
        await self._record(db, member, action)

    async def _record(self, db: AsyncConnection, member: Member, action: str) -> None:
        await self.audit.record(db, member.caller, action, member.member_id)

    def _new_key(self, sign_in: StoredSignIn) -> bytes:
        """The key for a new app. It is derived from the sign-in, so a reload shows the same one."""
        if sign_in.expire_time - rules.SIGN_IN_LIFETIME + rules.RECENT_SIGN_IN < self.clock():
            # Or whoever found a browser open could lock its owner out.
            raise not_ready("SIGN_IN_TOO_OLD", "Sign in again, and then add a second factor.")
        seed = sign_in.secret, sign_in.member.token_generation
        return self.hasher.digest("totp-key", *seed)[: totp.KEY_BYTES]

    def _recovery_codes(self, sign_in: StoredSignIn, code: str) -> list[str]:
        """New codes. They are derived from the request, so a second click shows the same ones."""
        seeds = (
            self.hasher.digest("recovery", sign_in.secret, code, n) for n in range(_RECOVERY_CODES)
        )
        letters = (b32encode(seed).decode().lower() for seed in seeds)
        return [f"{each[:5]}-{each[5:10]}" for each in letters]

    def _digests(self, member: Member, codes: list[str]) -> list[str]:
        typed = map(totp.as_typed, codes)
        return [self.hasher.digest("recovery-code", member.member_id, code).hex() for code in typed]

    async def _are_current(self, member: Member, codes: list[str]) -> bool:
        return bool((await self._stored(member)).recovery_codes == self._digests(member, codes))

    async def _stored(self, member: Member) -> Row[Any]:
        async with self.engine.autocommit() as db:
            return (await db.execute(select(staff).filter_by(id=member.member_id))).one()


def _wrong_code() -> ServiceError:
    return unauthenticated("WRONG_CODE", "That code is not right, or has been used.")
