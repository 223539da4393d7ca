"""What admins do to their tenant's API keys."""

from dataclasses import dataclass
from datetime import timedelta
from uuid import UUID

from sqlalchemy import insert, tuple_
from sqlalchemy.ext.asyncio import AsyncConnection

from identity_svc.access import requests, rules, store
from identity_svc.access.model import ApiKey, KeyStatus
from identity_svc.access.staff import end_invitations_from
from identity_svc.tables import api_keys
from servicekit.audit.log import Audit
from servicekit.auth.tokens import Caller
from servicekit.clock import Clock
from servicekit.crypto.sealing import Hasher
from servicekit.db.engine import Engine
from servicekit.db.idempotency import IdempotencyStore
from servicekit.rpc.pagination import Moment
from servicekit.types.ids import derive_id, parse_id
from servicekit.types.record import Record


class Cursor(Record):
    create_time: Moment
    key_id: UUID


def secret_columns(secret: str) -> dict[str, object]:
    """All that is kept of a key's secret."""
    return {"key_digest": rules.secret_digest(secret), "hint": secret[-4:]}


@dataclass(frozen=True, slots=True)
class ApiKeys:
    engine: Engine
    idempotency: IdempotencyStore
    audit: Audit
    hasher: Hasher
    clock: Clock

    async def page(
        self, caller: Caller, creator_id: UUID | None, after: Cursor | None, limit: int
    ) -> list[ApiKey]:
        row = api_keys.c
        which = [row.tenant_id == caller.tenant_id]
        if creator_id:
            which.append(row.creator_id == creator_id)
        if after:
            which.append(tuple_(row.create_time, row.id) < (after.create_time, after.key_id))
        async with self.engine.autocommit() as db:
            return await store.keys(db, self.clock(), *which, limit=limit)

    async def get(self, caller: Caller, key_id: UUID) -> ApiKey:
        async with self.engine.autocommit() as db:
            return await store.get_key(db, self.clock(), caller.tenant_id, key_id)

    async def create(
        self, caller: Caller, request: requests.CreateApiKey
    ) -> tuple[ApiKey, str | None]:
        """The key, and its secret unless this is a late repeat."""
        now, days = self.clock(), request.lifetime_days
        partner_id = parse_id(request.partner_id, "partner") if request.partner_id else None
        role = rules.role_of_key(
            request.role, for_partner=bool(partner_id), for_carrier=bool(request.carrier)
        )
        secret = f"clk_{self.hasher.digest('api-key', request.request_id).hex()}"
        row = secret_columns(secret) | {
            "id": derive_id(request.request_id, "key"),
            "tenant_id": caller.tenant_id,
            "creator_id": caller.subject,
            "name": request.name,
            "role": role,
            "partner_id": partner_id,
            "carrier": request.carrier,
            "scopes": sorted(set(request.scopes)),
            "create_time": now,
            "expire_time": now + timedelta(days) if days else None,
        }

        async def write(db: AsyncConnection) -> ApiKey:
            await store.begin_administering(db, caller, now)
            if partner_id:
                await store.get_partner(db, caller.tenant_id, partner_id)
            added = await db.execute(insert(api_keys).values(row).returning(api_keys))
            key = store.key_of(added.one()._mapping, now)
            rights = {"role": key.role, "scopes": " ".join(key.scopes) or None}
            await self.audit.record(db, caller, "api_key.created", key.key_id, **rights)
            return key

        key = await self.idempotency.once(caller, request, ApiKey, write)
        return key, secret if now < key.create_time + rules.SECRET_REPEATABLE else None

    async def revoke(self, caller: Caller, request: requests.RevokeApiKey) -> ApiKey:
        key_id = parse_id(request.key_id, "API key")

        async def write(db: AsyncConnection) -> ApiKey:
            await store.begin_administering(db, caller, self.clock())
            key = await store.get_key(db, self.clock(), caller.tenant_id, key_id)
            if key.status is not KeyStatus.REVOKED:
                await store.change_key(db, key, revoked=True)
                await self.audit.record(db, caller, "api_key.revoked", key_id)
                await end_invitations_from(key_id, db, caller, self.audit)
            return key.but(status=KeyStatus.REVOKED)

        return await self.idempotency.once(caller, request, ApiKey, write)
