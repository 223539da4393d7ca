"""Exchanges a password or an API key for a program's token."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from sqlalchemy.ext.asyncio import AsyncConnection

from identity_svc.access import store
from identity_svc.access.model import KeyStatus, Tenant, Token
from identity_svc.access.passwords import Passwords, wrong_credentials
from identity_svc.access.rules import code_required, lacks_required_factor, secret_digest
from identity_svc.access.second_factors import SecondFactors
from identity_svc.tables import api_keys
from servicekit.audit.log import Audit
from servicekit.auth.tokens import Caller, Signer
from servicekit.clock import Clock
from servicekit.db.engine import Engine
from servicekit.errors import unauthenticated


@dataclass(frozen=True, slots=True)
class Tokens:
    engine: Engine
    audit: Audit
    passwords: Passwords
    signer: Signer
    clock: Clock
    lifetime: timedelta
    factors: SecondFactors

    async def tenant_for(self, host: str) -> Tenant:
        async with self.engine.autocommit() as db:
            return await store.tenant_for(db, host)

    async def for_key(self, secret: str) -> Token:
        now, digest = self.clock(), secret_digest(secret.strip())
        async with self.engine.begin() as db:
            key = await store.find_key(db, now, api_keys.c.key_digest == digest)
            if key is None:
                raise wrong_credentials()
            if key.status is not KeyStatus.ACTIVE:
                raise unauthenticated(f"KEY_{key.status}", f"That key is {key.status.lower()}.")
            await store.change_key(db, key, last_use_time=now)
            caller = key.caller
            if key.partner_id:
                partner = await store.get_partner(db, key.tenant_id, key.partner_id)
                caller = replace(caller, partner_name=partner.name)
            return await self._issue(db, caller, key.expire_time)

    async def for_password(
        self, host: str, email: str, password: str, code: str, address: str
    ) -> Token:
        tenant = await self.tenant_for(host)
        member = await self.passwords.check(tenant.tenant_id, email, password, address)
        if refusal := lacks_required_factor(member, tenant):
            raise refusal
        has_factor = member.has_second_factor
        if has_factor and not code:
            raise code_required()
        async with self.factors.proved(member, code) if has_factor else self.engine.begin() as db:
            await store.change_member(db, member, last_sign_in_time=self.clock())
            return await self._issue(db, member.caller)

    async def _issue(
        self, db: AsyncConnection, caller: Caller, latest: datetime | None = None
    ) -> Token:
        await self.audit.record(db, caller, "token.issued", caller.subject)
        expire_time = min(filter(None, [self.clock() + self.lifetime, latest]))
        return Token(access_token=self.signer.sign(caller, expire_time), expire_time=expire_time)
