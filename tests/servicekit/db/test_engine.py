"""The pool, its transactions, and compiled statements."""

import asyncio
import socket

import asyncpg
import psycopg
import pytest
from sqlalchemy import Column, ForeignKey, Integer, MetaData, Table, bindparam, func, select
from sqlalchemy.dialects.postgresql import JSONB

from servicekit.db.compiled import Statement, add_if_new, add_row, add_rows, change_row, put_rows
from servicekit.db.engine import connect, connected, is_outage
from tests.harness.database import connection, new_database

metadata = MetaData()
owners = Table("owners", metadata, Column("id", Integer, primary_key=True), Column("about", JSONB))
pets = Table(
    "pets",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("owner_id", ForeignKey(owners.c.id)),
)
ABOUT = Statement(select(owners.c.about).where(owners.c.id == bindparam("id")))
OWNERS = Statement(select(select(func.count()).select_from(owners).scalar_subquery()))


@pytest.fixture(scope="module")
async def url(cluster_url):
    return await new_database(cluster_url)


@pytest.fixture
async def engine(url):
    async with connected(url) as engine:
        async with engine.begin() as db:
            await db.run_sync(metadata.drop_all)
            await db.run_sync(metadata.create_all)
        yield engine


async def test_outside_a_transaction_each_write_commits_at_once(engine):
    async def write():
        async with engine.autocommit() as db:
            await add_row(db, owners, {"id": 1, "about": {"price": "$1"}})
            await db.execute(owners.insert(), {"id": 2})
            await add_rows(db, pets, [{"id": 1, "owner_id": 1}, {"id": 2, "owner_id": 404}])

    with pytest.raises(asyncpg.ForeignKeyViolationError):
        await write()
    async with engine.autocommit() as db:
        assert await OWNERS.value(db) == 2
        assert await ABOUT.value(db, id=1) == {"price": "$1"}


async def test_each_statement_sees_the_writes_before_it(engine):
    async with engine.begin() as db:
        await add_row(db, owners, {"id": 1, "about": "first"})
        await change_row(db, owners, {"id": 1, "about": "second"})
        assert await ABOUT.value(db, id=1) == "second"
        await put_rows(db, owners, [{"id": 1, "about": ["third"]}, {"id": 2, "about": {}}])
        assert await OWNERS.value(db) == 2
        await add_row(db, owners, {"id": 3})
        assert not await add_if_new(db, owners, {"id": 3})
        await add_row(db, owners, {"id": 4})
        assert await db.scalar(select(func.count()).select_from(owners)) == 4
        assert await ABOUT.value(db, id=1) == ["third"]


async def cancelled_in_the_driver(db):
    asyncio.current_task().cancel()
    await Statement(select(func.pg_sleep(60))).rows(db)


async def refused(db):
    await add_row(db, pets, {"id": 1, "owner_id": 404})


async def failed(db):
    await add_row(db, owners, {"id": 2})
    raise LookupError


async def cancelled(db):
    asyncio.current_task().cancel()
    await db.execute(select(func.pg_sleep(60)))


@pytest.mark.parametrize(
    ("end", "error"),
    [
        (refused, asyncpg.ForeignKeyViolationError),
        (failed, LookupError),
        (cancelled, asyncio.CancelledError),
        (cancelled_in_the_driver, asyncio.CancelledError),
    ],
)
async def test_a_transaction_that_does_not_end_well_leaves_nothing(engine, end, error):
    async def write():
        async with engine.begin() as db:
            await add_if_new(db, owners, {"id": 1})
            await db.execute(owners.insert(), {"id": 3})
            await end(db)

    with pytest.raises(error):
        await asyncio.create_task(write())
    async with engine.begin() as db:
        assert await OWNERS.value(db) == 0
    assert (engine.in_use, engine.waiting) == (0, 0)


async def test_a_transaction_whose_error_was_swallowed_is_not_called_committed(engine):
    async def write():
        async with engine.begin() as db:
            with pytest.raises(asyncpg.ForeignKeyViolationError):
                await add_if_new(db, pets, {"id": 1, "owner_id": 404})

    with pytest.raises(asyncpg.InFailedSQLTransactionError):
        await write()


async def test_callers_share_no_more_connections_than_the_size(url):
    async def backend(engine):
        async with engine.autocommit() as db:
            return await db.scalar(select(func.pg_backend_pid()))

    async with connected(url, 2) as engine:
        assert len(set(await asyncio.gather(*(backend(engine) for _ in range(10))))) == 2


async def test_a_caller_that_gives_up_waiting_costs_the_pool_nothing(engine):
    async def count():
        async with engine.autocommit() as db:
            return await OWNERS.value(db)

    async with engine.autocommit():
        waiter = asyncio.create_task(count())
        await asyncio.sleep(0)
        assert (engine.in_use, engine.waiting) == (1, 1)
        waiter.cancel()
    assert await count() == 0
    assert (engine.in_use, engine.waiting) == (0, 0)


async def test_a_lost_connection_is_an_outage_and_is_replaced(engine, url):
    async def lose(db):
        async with connection(url) as other:
            await other.execute(
                "SELECT pg_terminate_backend($1, 60000)", db.driver.get_server_pid()
            )

    async def use_a_lost_one():
        async with engine.begin() as db:
            await lose(db)
            await OWNERS.value(db)

    with pytest.raises(check=is_outage):
        await use_a_lost_one()
    async with engine.autocommit() as db:
        await lose(db)
    async with engine.autocommit() as db:
        assert await OWNERS.value(db) == 0


@pytest.mark.parametrize("turns", range(4))
async def test_a_connection_is_an_outage_at_each_moment_of_being_lost(engine, url, turns):
    """The server's last words are read in one turn of the loop, and its hanging up in a later."""

    async def use_it_as_it_goes():
        async with engine.autocommit() as db:
            with psycopg.connect(url) as other:  # It blocks, so that both are waiting to be read.
                other.execute(
                    "SELECT pg_terminate_backend(%s, 60000)", [db.driver.get_server_pid()]
                )
            for _ in range(turns):
                await asyncio.sleep(0)
            await OWNERS.value(db)

    with pytest.raises(check=is_outage):
        await use_it_as_it_goes()


async def test_a_server_that_cannot_be_written_to_is_an_outage(cluster_url):
    url = await new_database(cluster_url)
    async with connection(url) as db:
        name = await db.fetchval("SELECT current_database()")
        await db.execute(f'ALTER DATABASE "{name}" SET default_transaction_read_only = on')

    with pytest.raises(asyncpg.TargetServerAttributeNotMatched) as refused:
        await connect(url)
    assert is_outage(refused.value)


async def test_a_connection_probes_a_silent_server(url):
    db = await connect(url)
    line = db._transport.get_extra_info("socket")
    is_probing = line.getsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE)
    await db.close()
    assert is_probing
