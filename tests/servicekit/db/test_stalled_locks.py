"""A connection that stalls between preparing a statement and running it, or in a pipeline."""

import asyncio
from datetime import timedelta

import psycopg

from servicekit.db.engine import connected
from servicekit.db.stalled_locks import end_stalled
from tests.harness.database import connection

LOCK = "SELECT pg_advisory_xact_lock(1)"
TAKE = "SELECT fence FROM leases FOR UPDATE SKIP LOCKED"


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


async def test_so_is_one_that_never_ends_its_pipeline(empty_database):
    """Checkpoints are saved in one, which locks the lease's row until it ends."""
    async with connected(empty_database) as engine, connection(empty_database) as other:
        frozen = psycopg.pq.PGconn.connect(empty_database.encode())
        frozen.enter_pipeline_mode()
        frozen.send_query_params(LOCK.encode(), None)
        frozen.send_flush_request()
        frozen.flush()
        await asyncio.to_thread(frozen.get_result)
        assert await other.fetchval("SELECT NOT pg_try_advisory_xact_lock(1)")

        waiting = asyncio.create_task(other.execute(LOCK))
        async with asyncio.timeout(60):
            while not waiting.done():
                await end_stalled(engine, timedelta(0))

        assert await waiting == "SELECT 1"
        frozen.finish()


async def test_so_is_one_whose_locked_rows_others_skip(empty_database):
    """Nobody ever waits for a lease: one that is locked is passed over."""
    async with (
        connected(empty_database) as engine,
        connection(empty_database) as frozen,
        connection(empty_database) as other,
    ):
        await other.execute("CREATE TABLE leases AS SELECT 1 AS fence")
        await frozen.execute("BEGIN; SELECT FROM leases FOR SHARE")
        await frozen.prepare("SELECT 2")
        await end_stalled(engine)
        assert not await other.fetch(TAKE), "It has not stalled for long yet."

        async with asyncio.timeout(10):
            while not await other.fetch(TAKE):
                await end_stalled(engine, timedelta(0))
