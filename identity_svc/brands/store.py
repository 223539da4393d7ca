"""Reads and writes brands. A tenant that has set none goes by its own name."""

import json
from collections.abc import Mapping
from typing import Any
from uuid import UUID

from sqlalchemy import bindparam, func, select
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.ext.asyncio import AsyncConnection

from identity_svc.tables import brands, tenants
from servicekit.db.compiled import Statement
from servicekit.db.types import among
from servicekit.errors import not_found
from servicekit.types.brand import Brand, TenantBrand

_VERSION = func.coalesce(brands.c.version, 0).label("version")
_VERSIONS = select(tenants.c.id, _VERSION).outerjoin(brands)
_BRANDS = _VERSIONS.add_columns(tenants.c.name, tenants.c.host, brands.c.brand)
_BRAND = Statement(_BRANDS.where(tenants.c.id == bindparam("id")))  # For every text.
_EVERY_VERSION = Statement(_VERSIONS)  # Every orchestrator asks every other second.


async def get(db: AsyncConnection, tenant_id: UUID) -> TenantBrand:
    if (row := await _BRAND.first(db, id=tenant_id)) is None:
        raise not_found("tenant")
    return _tenant_brand(row)


async def changed(db: AsyncConnection, held: Mapping[str, int]) -> list[TenantBrand]:
    """Versions are compared for a difference and not a rise, since a restore takes them back."""
    versions = await _EVERY_VERSION.rows(db)
    if not (due := [tenant for tenant, version in versions if held.get(str(tenant)) != version]):
        return []
    rows = await db.execute(_BRANDS.where(among(tenants.c.id, due)))
    return [_tenant_brand(row) for row in rows.mappings()]


async def put(db: AsyncConnection, tenant_id: UUID, brand: Brand) -> None:
    stored = brand.model_dump(mode="json")
    adding = insert(brands).values(tenant_id=tenant_id, version=1, brand=stored)
    changes = {"version": brands.c.version + 1, "brand": adding.excluded.brand}
    await db.execute(adding.on_conflict_do_update(brands.primary_key, set_=changes))


async def other_hosts(db: AsyncConnection, tenant_id: UUID) -> list[str]:
    others = tenants.c.id != tenant_id, tenants.c.host.is_not(None)
    return list(await db.scalars(select(tenants.c.host).where(*others)))


def _tenant_brand(row: Mapping[Any, Any]) -> TenantBrand:
    brand = Brand.model_validate_json(json.dumps(row["brand"] or {"name": row["name"]}))
    return TenantBrand(tenant_id=row["id"], host=row["host"], version=row["version"], brand=brand)
