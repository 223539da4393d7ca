"""What admins do to their tenant's partners."""

from dataclasses import dataclass
from uuid import UUID

from sqlalchemy import func, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from identity_svc.access import requests, store
from identity_svc.access.model import Partner
from identity_svc.tables import partners
from servicekit.audit.log import Audit
from servicekit.auth.tokens import Caller
from servicekit.clock import Clock
from servicekit.db.engine import Engine
from servicekit.db.idempotency import IdempotencyStore
from servicekit.errors import not_found, not_ready
from servicekit.types.ids import derive_id, parse_id

_MOST_PARTNERS = 1_000


@dataclass(frozen=True, slots=True)
class Partners:
    engine: Engine
    idempotency: IdempotencyStore
    audit: Audit
    clock: Clock

    async def of_tenant(self, caller: Caller) -> list[Partner]:
        query = select(partners).filter_by(tenant_id=caller.tenant_id)
        async with self.engine.autocommit() as db:
            rows = await db.execute(query.order_by(func.lower(partners.c.name), partners.c.id))
        return [store.partner_of(row) for row in rows]

    async def get(self, caller: Caller, partner_id: UUID) -> Partner:
        async with self.engine.autocommit() as db:
            return await store.get_partner(db, caller.tenant_id, partner_id)

    async def origins(self, partner_id: UUID) -> list[str]:
        async with self.engine.autocommit() as db:
            origins = await db.scalar(select(partners.c.origins).filter_by(id=partner_id))
        if origins is None:
            raise not_found("partner")
        return list(origins)

    async def create(self, caller: Caller, request: requests.CreatePartner) -> Partner:
        row = request.model_dump(include={"name", "origins"}) | {
            "id": derive_id(request.request_id, "partner"),
            "tenant_id": caller.tenant_id,
            "create_time": self.clock(),
        }

        async def write(db: AsyncConnection) -> Partner:
            await store.begin_administering(db, caller, self.clock())
            count = select(func.count()).where(partners.c.tenant_id == caller.tenant_id)
            if (await db.execute(count)).scalar_one() >= _MOST_PARTNERS:
                message = f"A tenant can have {_MOST_PARTNERS:,} partners."
                raise not_ready("TOO_MANY_PARTNERS", message)
            added = await db.execute(insert(partners).values(row).returning(partners))
            await self.audit.record(db, caller, "partner.created", row["id"])
            return store.partner_of(added.one())

        return await self.idempotency.once(caller, request, Partner, write)

    async def update(self, caller: Caller, request: requests.UpdatePartner) -> Partner:
        partner_id = parse_id(request.partner_id, "partner")
        changes = request.model_dump(include={"name", "origins"})

        async def write(db: AsyncConnection) -> Partner:
            await store.begin_administering(db, caller, self.clock())
            before = await store.get_partner(db, caller.tenant_id, partner_id)
            if (partner := before.but(**changes)) != before:
                await db.execute(update(partners).filter_by(id=partner_id).values(changes))
                await self.audit.record(db, caller, "partner.changed", partner_id)
            return partner

        return await self.idempotency.once(caller, request, Partner, write)
