"""Brings both schemas up to date."""

from pathlib import Path

from orchestrator.engine import checkpoints, jobs
from orchestrator.followup import tables  # They join those of `orchestrator.tables`.
from servicekit import database, migrate

SCHEMA = migrate.Schema(
    "orchestrator",
    ("orchestration", "checkpoint"),
    tables.runs.metadata,
    Path(__file__).parent / "migrations",
)


async def install(url: str) -> None:
    await checkpoints.create_tables(url)  # First, since our migrations put a trigger on them.
    await jobs.create_tables(url)
    async with database.connected(url) as engine, engine.begin() as db:
        await migrate.upgrade(db, SCHEMA)
