"""Reads and adds product versions, always within one tenant."""

import json
from dataclasses import dataclass
from functools import lru_cache
from uuid import UUID

from sqlalchemy import exists, func, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from catalog_svc.product_files import ProductFile
from catalog_svc.rules.product import Product
from catalog_svc.rules.terms import Terms, terms_of
from catalog_svc.tables import audit_events, product_versions
from servicekit.audit import Audit
from servicekit.auth import Caller
from servicekit.clock import Clock

_versions = product_versions.c
_newer = product_versions.alias("newer").c
_ANY = select(_versions.version, _versions.definition)
_CURRENT = _ANY.where(
    ~exists().where(
        _newer.tenant_id == _versions.tenant_id,
        _newer.code == _versions.code,
        _newer.version > _versions.version,
    )
)


@dataclass(frozen=True, slots=True)
class Version:
    number: int
    definition: str

    @property
    def terms(self) -> Terms:
        return _terms(self.definition)


async def current_versions(
    db: AsyncConnection,
    tenant_id: UUID,
    market: str | None,
    *,
    after: str = "",
    limit: int | None = None,
) -> list[Version]:
    """In order of code."""
    query = _CURRENT.where(_versions.tenant_id == tenant_id, _versions.code > after)
    if market:
        query = query.where(_versions.market == market)
    rows = await db.execute(query.order_by(_versions.code).limit(limit))
    return [Version(*row) for row in rows]


async def find_version(
    db: AsyncConnection, tenant_id: UUID, code: str, number: int | None = None
) -> Version | None:
    """The current one, unless a number is given."""
    query = _ANY.where(_versions.version == number) if number else _CURRENT
    rows = await db.execute(query.where(_versions.tenant_id == tenant_id, _versions.code == code))
    row = rows.one_or_none()
    return Version(*row) if row else None


async def publish(db: AsyncConnection, caller: Caller, file: ProductFile, clock: Clock) -> None:
    """Makes the file its product's next version, unless it already is the current one."""
    product = file.terms.product
    await lock_catalog(db)
    current = await find_version(db, caller.tenant_id, product.code)
    if current and current.definition == file.definition:
        return
    number = current.number + 1 if current else 1
    row = {
        "tenant_id": caller.tenant_id,
        "code": product.code,
        "version": number,
        "market": product.market,
        "definition": file.definition,
        "published_at": clock(),
    }
    await db.execute(insert(product_versions), row)
    audit = Audit(audit_events, clock)
    await audit.record(db, caller, "product.published", product.code, version=number)


async def lock_catalog(db: AsyncConnection) -> None:
    """Writers take turns, each until its transaction ends. Readers never wait."""
    await db.execute(select(func.pg_advisory_xact_lock(func.hashtext("catalog"))))


@lru_cache(maxsize=256)
def _terms(definition: str) -> Terms:
    return terms_of(Product.model_validate(json.loads(definition)))
