"""A caller's own account: their profile, their password, and their colleagues' names."""

from dataclasses import dataclass

from sqlalchemy import Table, select
from sqlalchemy.ext.asyncio import AsyncConnection

from identity_svc.access import requests, rules, store
from identity_svc.access.model import Member, Profile
from identity_svc.access.passwords import Passwords, hash_new
from identity_svc.tables import api_keys, sign_ins, staff
from servicekit.audit.log import Audit
from servicekit.auth.tokens import Caller
from servicekit.clock import Clock
from servicekit.db.engine import Engine
from servicekit.db.idempotency import IdempotencyStore
from servicekit.errors import Code, ServiceError, invalid, not_found, reused_request_id
from servicekit.types.record import Record


class Actors(Record):
    staff: dict[str, str]
    api_keys: dict[str, str]


@dataclass(frozen=True, slots=True)
class Accounts:
    engine: Engine
    idempotency: IdempotencyStore
    audit: Audit
    passwords: Passwords
    clock: Clock

    async def profile(self, caller: Caller) -> Profile:
        async with self.engine.autocommit() as db:
            return await self._profile(db, caller)

    async def actors(self, caller: Caller) -> Actors:
        async def names(table: Table) -> dict[str, str]:
            query = select(table.c.id, table.c.name).where(table.c.tenant_id == caller.tenant_id)
            return {str(row.id): row.name for row in await db.execute(query)}

        async with self.engine.autocommit() as db:
            return Actors(staff=await names(staff), api_keys=await names(api_keys))

    async def update(self, caller: Caller, request: requests.UpdateProfile) -> Profile:
        member = await self._member(caller)

        async def write(db: AsyncConnection) -> Profile:
            asked = request.model_dump(exclude={"request_id"}, exclude_none=True)
            if changes := {
                name: new for name, new in asked.items() if new != getattr(member, name)
            }:
                await store.change_member(db, member, **changes)
                await self.audit.record(db, caller, "staff.profile_changed", member.member_id)
            return await self._profile(db, caller)

        return await self.idempotency.once(caller, request, Profile, write)

    async def change_password(self, caller: Caller, request: requests.ChangePassword) -> Profile:
        member, new = await self._member(caller), request.new_password.get_secret_value()
        password_hash = await hash_new(new, "new_password")
        # The stored digest leaves passwords out, so a repeat is known by the one that it set.
        if await self.idempotency.has_served(caller, request):
            await self._confirm(member, new, otherwise=reused_request_id())
        else:
            wrong = invalid("current_password", "Is not your current password.")
            await self._confirm(member, request.current_password.get_secret_value(), wrong)
        kept = rules.secret_digest(request.keep_sign_in.get_secret_value())

        async def write(db: AsyncConnection) -> Profile:
            await store.lock_member(db, member)
            await store.change_member(db, member, password_hash=password_hash)
            await store.revoke_access(db, member, sign_ins.c.digest != kept)
            await self.audit.record(db, caller, "staff.password_changed", member.member_id)
            return await self._profile(db, caller)

        return await self.idempotency.once(caller, request, Profile, write)

    async def _confirm(self, member: Member, password: str, otherwise: ServiceError) -> None:
        try:
            # The email stands in for the address, so a stolen token has one limit on guesses.
            await self.passwords.check(member.tenant_id, member.email, password, member.email)
        except ServiceError as error:
            raise (otherwise if error.code is Code.UNAUTHENTICATED else error) from None

    async def _member(self, caller: Caller) -> Member:
        async with self.engine.autocommit() as db:
            return await store.get_member(db, caller.tenant_id, caller.subject)

    async def _profile(self, db: AsyncConnection, caller: Caller) -> Profile:
        if (actor := await store.find_actor(db, caller, self.clock())) is None:
            raise not_found("account")
        return rules.profile_of(actor, await store.get_tenant(db, actor.tenant_id))
