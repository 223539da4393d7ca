"""Brings the schema up to date."""

from application_svc.outreach import tables  # Its metadata holds the cases' tables too.
from application_svc.tables import MIGRATIONS
from servicekit import migrate
from servicekit.db.engine import connected

SCHEMA = migrate.Schema("application", ("application",), tables.metadata, MIGRATIONS)


async def install(url: str) -> None:
    async with connected(url) as engine, engine.begin() as db:
        await migrate.upgrade(db, SCHEMA)
