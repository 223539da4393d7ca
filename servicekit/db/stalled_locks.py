"""Frees the locks of a replica that froze in the middle of a statement or a pipeline.

PostgreSQL ends a transaction that is left idle. But one that waits between a statement's preparing
and its running, or for the end of a pipeline, counts as active, and no timeout of PostgreSQL 15 or
16 covers it.
"""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from datetime import timedelta

from sqlalchemy import Interval, bindparam, text

from servicekit.db.compiled import Statement
from servicekit.db.engine import Engine

log = logging.getLogger(__name__)

_PATIENCE = timedelta(seconds=5)  # As for an idle transaction.
_END_STALLED = Statement(
    text("""
        SELECT pg_terminate_backend(pid) FROM pg_stat_activity
        WHERE usename = current_user AND datname = current_database()
            AND state = 'active' AND wait_event = 'ClientRead'
            AND state_change < now() - :patience
            AND (
                backend_xid IS NOT NULL
                OR pid IN (SELECT unnest(pg_blocking_pids(pid)) FROM pg_locks WHERE NOT granted)
            )
    """).bindparams(bindparam("patience", type_=Interval))
)


async def end_stalled(engine: Engine, patience: timedelta = _PATIENCE) -> None:
    """Ends each connection of this role that has been stalled so, and may hold another up.

    One that has locked a row has a transaction ID. Nobody need be waiting for it, since whoever
    takes over leases or jobs skips the locked ones.
    """
    async with engine.autocommit() as db:
        if ended := await _END_STALLED.rows(db, patience=patience):
            log.warning("ended stalled connections", extra={"count": len(ended)})


@asynccontextmanager
async def watching(engine: Engine) -> AsyncIterator[None]:
    async def watch() -> None:
        while True:
            await asyncio.sleep(_PATIENCE.total_seconds())
            with suppress(Exception):  # Whatever else uses the database reports its outage.
                await end_stalled(engine)

    watcher = asyncio.create_task(watch())
    try:
        yield
    finally:
        watcher.cancel()
        await asyncio.wait([watcher])
