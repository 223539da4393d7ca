"""Brings the catalog's schema up to date, and gives a tenant the sample products."""

from pathlib import Path
from uuid import UUID

from catalog_svc import store
from catalog_svc.product_files import SAMPLES, load_folder
from catalog_svc.tables import metadata
from servicekit.auth import Caller, Role
from servicekit.clock import system_clock
from servicekit.database import connected
from servicekit.ids import derive_id
from servicekit.migrate import Schema, upgrade

SCHEMA = Schema("catalog", ("catalog",), metadata, Path(__file__).parent / "migrations")


async def install(url: str, tenant_id: UUID) -> None:
    """Safe to repeat, and to run from several processes at once."""
    samples = load_folder(SAMPLES)
    installer = Caller(tenant_id, Role.ADMIN, subject=derive_id("installer"))
    async with connected(url) as engine, engine.begin() as db:
        await store.lock_catalog(db)
        await upgrade(db, SCHEMA)
        for sample in samples:
            await store.publish(db, installer, sample, system_clock)
