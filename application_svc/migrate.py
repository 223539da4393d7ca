"""Brings the schema up to date."""

from application_svc.ledger.totals import tally
from application_svc.outreach.tables import leads
from application_svc.tables import MIGRATIONS, metadata
from servicekit import migrate
from servicekit.db.engine import connected

# Each joins the metadata when its module is imported.
__all__ = ["leads", "tally"]

SCHEMA = migrate.Schema("application", ("application",), metadata, MIGRATIONS)


async def install(url: str) -> None:
    async with connected(url) as engine, engine.begin() as db:
        await migrate.upgrade(db, SCHEMA)
