"""A connection that stalls between preparing a statement and running it."""

import asyncio
from datetime import timedelta

from servicekit.db.engine import connected
from servicekit.db.stalled_locks import end_stalled
from tests.harness.database import connection

LOCK = "SELECT pg_advisory_xact_lock(1)"


async def test_it_is_ended_once_it_holds_another_up(empty_database):
    async with (
        connected(empty_database) as engine,
        connection(empty_database) as frozen,
        connection(empty_database) as other,
    ):
        await frozen.execute(f"BEGIN; {LOCK}")
        await frozen.prepare("SELECT 2")
        await end_stalled(engine, timedelta(0))
        assert await other.fetchval("SELECT NOT pg_try_advisory_xact_lock(1)")

        waiting = asyncio.create_task(other.execute(LOCK))
        async with asyncio.timeout(60):
            while not waiting.done():
                await end_stalled(engine, timedelta(0))

        assert await waiting == "SELECT 1"
