"""Console sign-ins. Each has a secret that lasts a shift, and is exchanged for short tokens."""

import secrets
from dataclasses import dataclass, replace
from typing import Literal

from sqlalchemy import delete, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from identity_svc.access import rules, store
from identity_svc.access.model import Member, SignIn, StoredSignIn, Tenant, Token
from identity_svc.access.passwords import Passwords, hash_new
from identity_svc.access.rules import secret_digest
from identity_svc.tables import sign_ins, staff, tenants
from servicekit.audit.log import Audit
from servicekit.auth.tokens import Signer
from servicekit.clock import Clock
from servicekit.db.engine import Engine
from servicekit.errors import Code, ServiceError, unauthenticated

SignInMethod = Literal["PASSWORD", "OIDC", "INVITATION"]


@dataclass(frozen=True, slots=True)
class SignIns:
    engine: Engine
    audit: Audit
    passwords: Passwords
    signer: Signer
    clock: Clock

    async def with_password(
        self, tenant: Tenant, email: str, password: str, address: str
    ) -> SignIn:
        proof = self.passwords.proved(tenant.tenant_id, email, password, address)
        async with proof as (db, member):
            return await self.begin(db, member, "PASSWORD")

    async def invited(self, token: str) -> Member:
        async with self.engine.autocommit() as db:
            member = await store.find_member(db, *self.invitation(token))
        if member is None:
            raise no_invitation()
        return member

    async def with_invitation(self, token: str, password: str) -> SignIn:
        await self.invited(token)  # First, so that a stranger cannot make us do the slow hash.
        chosen = {"password_hash": await hash_new(password), **store.NO_INVITATION}
        use = update(staff).where(*self.invitation(token)).values(chosen).returning(staff)
        async with self.engine.begin() as db:
            if (row := (await db.execute(use)).one_or_none()) is None:
                raise no_invitation()
            return await self.begin(db, store.member_of(row._mapping), "INVITATION")

    async def begin(self, db: AsyncConnection, member: Member, method: SignInMethod) -> SignIn:
        """Signs in a member who has proved who they are. Any second factor is still to come."""
        now, secret = self.clock(), secrets.token_urlsafe(32)
        await store.lock_member(db, member)
        member = await store.change_member(db, member, last_sign_in_time=now)
        await store.end_sign_ins(db, member, sign_ins.c.expires_at <= now)
        awaits_code = member.has_second_factor
        ends = now + (rules.CODE_WAIT if awaits_code else rules.SIGN_IN_LIFETIME)
        row = {"digest": secret_digest(secret), "member_id": member.member_id}
        await db.execute(insert(sign_ins), row | {"expires_at": ends, "awaits_code": awaits_code})
        action = "sign_in.code_asked" if awaits_code else "sign_in.started"
        await self.audit.record(db, member.caller, action, member.member_id, method=method)
        tenant = await store.get_tenant(db, member.tenant_id)
        return self._sign_in(
            StoredSignIn(
                secret=secret,
                expire_time=ends,
                awaits_code=awaits_code,
                member=member,
                tenant=tenant,
            )
        )

    async def confirm(self, db: AsyncConnection, sign_in: StoredSignIn) -> None:
        """Finishes a sign-in whose code was right."""
        member, ends = sign_in.member, self.clock() + rules.SIGN_IN_LIFETIME
        this = update(sign_ins).filter_by(digest=secret_digest(sign_in.secret))
        await db.execute(this.values(awaits_code=False, expires_at=ends))
        await self.audit.record(
            db, member.caller, "sign_in.started", member.member_id, method="CODE"
        )

    async def refresh(self, secret: str) -> SignIn:
        sign_in = await self.find(secret)
        if refusal := rules.why_no_token(sign_in):
            raise refusal
        return self._sign_in(sign_in)

    async def find(self, secret: str) -> StoredSignIn:
        query = (
            select(staff, sign_ins.c.expires_at, sign_ins.c.awaits_code)
            .add_columns(tenants.c.name.label("tenant_name"), tenants.c.second_factor_required)
            .select_from(sign_ins.join(staff).join(tenants))
            .where(sign_ins.c.digest == secret_digest(secret))
        )
        async with self.engine.autocommit() as db:
            row = (await db.execute(query)).one_or_none()
        if row is None or row.deactivated or row.expires_at <= self.clock():
            raise unauthenticated("SIGNED_OUT", "This sign-in has ended. Sign in again.")
        return StoredSignIn(
            secret=secret,
            expire_time=row.expires_at,
            awaits_code=row.awaits_code,
            member=store.member_of(row._mapping),
            tenant=Tenant(
                tenant_id=row.tenant_id,
                name=row.tenant_name,
                second_factor_required=row.second_factor_required,
            ),
        )

    async def end(self, secret: str) -> None:
        ending = delete(sign_ins).where(sign_ins.c.digest == secret_digest(secret))
        async with self.engine.begin() as db:
            member_id = await db.scalar(ending.returning(sign_ins.c.member_id))
            if member := await store.find_member(db, staff.c.id == member_id):
                await self.audit.record(db, member.caller, "sign_in.ended", member_id)

    def _sign_in(self, stored: StoredSignIn) -> SignIn:
        token = None if rules.why_no_token(stored) else self._token(stored)
        profile = rules.profile_of(stored.member, stored.tenant)
        return SignIn(
            secret=stored.secret, expire_time=stored.expire_time, token=token, profile=profile
        )

    def _token(self, sign_in: StoredSignIn) -> Token:
        # The same token for a whole minute, so that each service checks its signature only once.
        minute = self.clock().replace(second=0, microsecond=0)
        expiry = min(minute + rules.SIGN_IN_TOKEN_LIFETIME, sign_in.expire_time)
        caller = replace(sign_in.member.caller, sign_in=secret_digest(sign_in.secret).hex())
        return Token(access_token=self.signer.sign(caller, expiry), expire_time=expiry)

    def invitation(self, token: str) -> tuple[store.Condition, ...]:
        """Matches the member whose unused link this is."""
        return (
            staff.c.invitation_digest == secret_digest(token),
            staff.c.invitation_expires_at > self.clock(),
        )


def no_invitation() -> ServiceError:
    message = "That link has been used, has expired or was replaced. Ask an admin for a new one."
    return ServiceError(Code.NOT_FOUND, "INVITATION_INVALID", message)
