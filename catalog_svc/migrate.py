"""Brings the catalog's schema up to date, and gives a tenant the samples."""

from functools import cache
from pathlib import Path
from uuid import UUID

from sqlalchemy import func, select

from catalog_svc.files.documents import ProductFileError
from catalog_svc.files.drafts import SAMPLES, CatalogDraft, read_draft, read_folder
from catalog_svc.publishing import Publisher
from catalog_svc.rules.definitions import identify
from catalog_svc.store import Store
from catalog_svc.tables import MIGRATIONS, metadata
from servicekit.auth.tokens import Caller, Role
from servicekit.clock import system_clock
from servicekit.db.engine import connected
from servicekit.migrate import Schema, upgrade
from servicekit.types.ids import derive_id

SCHEMA = Schema("catalog", ("catalog",), metadata, MIGRATIONS)


async def install(
    url: str, tenant_id: UUID, samples: Path = SAMPLES, *, add_products: bool = True
) -> None:
    """Safe to repeat, and to run from several processes at once.

    Without `add_products`, a tenant that has no sample product gets only the markets' rules.
    """
    installer = Caller(tenant_id, Role.ADMIN, subject=derive_id("installer"))
    async with connected(url) as engine, engine.begin() as db:
        await db.execute(select(func.pg_advisory_xact_lock(func.hashtext("catalog"))))
        await upgrade(db, SCHEMA)
        store = Store(db, tenant_id)
        await store.lock()
        draft = read_samples(samples)
        if not (add_products or await _has_samples(store)):
            entries = draft.entries.items()
            rules = {code: e for code, e in entries if identify(e.definition).kind != "PRODUCT"}
            draft = CatalogDraft(rules, ())
        await Publisher(store, installer, system_clock).offer_samples(draft)


async def has_samples(url: str, tenant_id: UUID) -> bool:
    async with connected(url) as engine, engine.autocommit() as db:
        return await _has_samples(Store(db, tenant_id))


async def _has_samples(store: Store) -> bool:
    return any(each.sample and each.kind == "PRODUCT" for each in (await store.newest()).values())


@cache
def read_samples(folder: Path = SAMPLES) -> CatalogDraft:
    draft = read_draft(read_folder(folder)).beside([], system_clock().date())
    if draft.problems:
        raise ProductFileError(*draft.problems)
    return draft
