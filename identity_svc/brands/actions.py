"""Reading, trying and setting a tenant's brand."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass
from uuid import UUID

from sqlalchemy.ext.asyncio import AsyncConnection

from identity_svc.brands import logos, rules, store
from identity_svc.brands.requests import NewBrand, UpdateBrand
from servicekit.audit.log import Audit
from servicekit.auth.tokens import Caller
from servicekit.db.engine import Engine
from servicekit.db.idempotency import IdempotencyStore
from servicekit.errors import invalid
from servicekit.types.brand import Brand, TenantBrand


@dataclass(frozen=True, slots=True)
class Brands:
    engine: Engine
    idempotency: IdempotencyStore
    audit: Audit

    async def get(self, tenant_id: UUID) -> TenantBrand:
        async with self.engine.autocommit() as db:
            return await store.get(db, tenant_id)

    async def changed(self, held: Mapping[str, int]) -> list[TenantBrand]:
        async with self.engine.autocommit() as db:
            return await store.changed(db, held)

    async def preview(self, caller: Caller, request: NewBrand) -> Brand:
        """The brand as it would be stored."""
        current = await self.get(caller.tenant_id)
        brand = Brand(**request.model_dump(exclude={"request_id"}))
        if brand.mail_from and brand.mail_from != current.brand.mail_from:
            async with self.engine.autocommit() as db:
                others = await store.other_hosts(db, caller.tenant_id)
            if not rules.may_send_from(brand.mail_from, current.host, others):
                raise invalid("mail_from", "Must be at the tenant's own domain.")
        if brand.logo and brand.logo != current.brand.logo:
            brand = brand.but(logo=await asyncio.to_thread(logos.as_png, brand.logo))
        return brand

    async def update(self, caller: Caller, request: UpdateBrand) -> Brand:
        brand = await self.preview(caller, request)

        async def write(db: AsyncConnection) -> Brand:
            await store.put(db, caller.tenant_id, brand)
            await self.audit.record(db, caller, "tenant.branded", caller.tenant_id)
            return brand

        return await self.idempotency.once(caller, request, Brand, write)
