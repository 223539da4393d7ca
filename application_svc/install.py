"""Brings the schema up to date."""

from pathlib import Path

from application_svc.outreach import tables  # Its metadata holds the cases' tables too.
from servicekit import database, migrate

SCHEMA = migrate.Schema(
    "application", ("application",), tables.metadata, Path(__file__).parent / "migrations"
)


async def install(url: str) -> None:
    async with database.connected(url) as engine, engine.begin() as db:
        await migrate.upgrade(db, SCHEMA)
