"""Brings both schemas up to date."""

from langgraph.checkpoint.postgres.aio import AsyncPostgresSaver
from psycopg import AsyncConnection
from psycopg.rows import dict_row

from orchestrator import tallies
from orchestrator.events.webhooks.tables import webhook_deliveries
from orchestrator.outreach.leads.tables import imports
from orchestrator.outreach.runs.tables import runs
from orchestrator.privacy.tables import privacy_requests
from orchestrator.runtime import jobs
from orchestrator.tables import MIGRATIONS, metadata
from servicekit import migrate
from servicekit.db.engine import connected
from servicekit.db.urls import for_psycopg

# Each joins the metadata when its module is imported.
__all__ = ["imports", "privacy_requests", "runs", "tallies", "webhook_deliveries"]

SCHEMA = migrate.Schema("orchestrator", ("orchestration", "checkpoint"), metadata, MIGRATIONS)


async def install(url: str) -> None:
    await _create_checkpoint_tables(url)  # First, since our migrations put a trigger on them.
    await jobs.create_tables(url)
    async with connected(url) as engine, engine.begin() as db:
        await migrate.upgrade(db, SCHEMA)


async def _create_checkpoint_tables(url: str) -> None:
    """Not safe to run twice at once: `coverline migrate` holds a lock around it."""
    connecting = AsyncConnection.connect(for_psycopg(url), autocommit=True, row_factory=dict_row)
    async with await connecting as db:
        await db.execute("SET search_path = checkpoint")
        await AsyncPostgresSaver(db).setup()
