"""The keys that a replica may start with, and resealing, on a table of the test's own."""

import asyncio
from contextlib import suppress
from types import SimpleNamespace

import pytest
from pydantic import SecretStr
from sqlalchemy import Column, Integer, MetaData, Table, Text, func, insert, select, update

from servicekit.crypto.keyring import keyring_tables
from servicekit.crypto.keys import new_key
from servicekit.crypto.rotation import KeyRotation
from servicekit.crypto.sealing import BrokenSeal, Sealer, SealKeys
from servicekit.db.engine import connected
from servicekit.db.types import Sealed, sealed_columns
from servicekit.errors import Misconfigured
from tests.harness.database import connection

OLD, NEW, HMAC = f"1:{new_key()}", f"2:{new_key()}", new_key()
ROWS = [(shelf, place) for shelf in "ab" for place in range(120)]

metadata = MetaData()
keyring = keyring_tables(metadata)
notes = Table(
    "notes",
    metadata,
    Column("shelf", Text, primary_key=True),
    Column("place", Integer, primary_key=True),
    Column("sealed", Sealed),
)


def replica(engine, *keys, hmac=HMAC):
    settings = SimpleNamespace(seal_keys=SecretStr(",".join(keys)), hmac_key=SecretStr(hmac))
    return keyring.holding(engine, settings)


async def starts(engine, *keys, **more):
    async with replica(engine, *keys, **more):
        pass


async def rotation(engine):
    work = KeyRotation(engine, keyring, sealed_columns(metadata), SealKeys(f"{NEW},{OLD}"))
    await work.begin()
    return work


async def stored(engine):
    async with engine.autocommit() as db:
        rows = await db.execute(select(notes).where(notes.c.sealed.is_not(None)))
        return {(row.shelf, row.place): row.sealed for row in rows}


@pytest.fixture
async def engine(empty_database):
    seal = Sealer(OLD, "notes").seal
    rows = [{"shelf": s, "place": p, "sealed": seal(b"%d" % p, s, p)} for s, p in ROWS]
    async with connected(empty_database, 2) as engine:
        async with engine.begin() as db:
            await db.run_sync(metadata.create_all)
            await db.execute(insert(notes), [*rows, {"shelf": "c", "place": 0, "sealed": None}])
        await starts(engine, OLD)
        yield engine


async def test_a_wrong_or_missing_key_is_named_and_leaves_no_mark(engine):
    with pytest.raises(Misconfigured, match="COVERLINE_SEAL_KEYS lacks key 1"):
        await starts(engine, NEW)
    with pytest.raises(Misconfigured, match="Key 1 in COVERLINE_SEAL_KEYS is not the key"):
        await starts(engine, NEW, f"1:{new_key()}")
    with pytest.raises(Misconfigured, match="COVERLINE_HMAC_KEY is not the key"):
        await starts(engine, OLD, hmac=new_key())
    await starts(engine, OLD)


async def test_a_key_seals_only_once_every_running_replica_can_read_it(engine):
    async with replica(engine, OLD):
        with pytest.raises(Misconfigured, match="A running replica lacks key 2"):
            await starts(engine, NEW, OLD)
        async with engine.begin() as db:  # As if it had been killed a while ago.
            await db.execute(update(keyring.holders).values(expires_at=func.now()))
        await starts(engine, NEW, OLD)


async def test_rotation_waits_until_no_replica_seals_with_the_old_key(engine):
    async with replica(engine, OLD, NEW), replica(engine, NEW, OLD):
        with pytest.raises(Misconfigured, match="A running replica seals with key 1"):
            await rotation(engine)


async def test_an_interrupted_rotation_keeps_the_old_key_and_the_next_does_the_rest(engine):
    def interrupt(_column, _done):
        raise InterruptedError

    with suppress(InterruptedError):
        await (await rotation(engine)).run(interrupt)
    with pytest.raises(Misconfigured, match="lacks key 1"):
        await starts(engine, NEW)

    work, done = await rotation(engine), []
    [left] = (await work.left()).values()
    assert await work.run(lambda _, more: done.append(more)) == {"1"}

    assert 0 < left == sum(done) < len(ROWS)
    await starts(engine, NEW)
    opened = {row: Sealer(NEW, "notes").open(v, *row) for row, v in (await stored(engine)).items()}
    assert opened == {row: b"%d" % row[1] for row in ROWS}


async def test_a_write_that_is_under_way_is_neither_waited_for_nor_undone(engine, empty_database):
    work, reached_end = await rotation(engine), asyncio.Event()
    edited = Sealer(OLD, "notes").seal(b"edited", "a", 0)
    async with connection(empty_database) as db, db.transaction():
        await db.execute("UPDATE notes SET sealed = $1 WHERE (shelf, place) = ('a', 0)", edited)
        running = asyncio.create_task(work.run(lambda _, more: more < 100 and reached_end.set()))
        await reached_end.wait()
    await running

    assert Sealer(NEW, "notes").open((await stored(engine))["a", 0], "a", 0) == b"edited"


async def test_what_a_passing_replica_seals_with_the_old_key_is_resealed(engine, monkeypatch):
    margins = notes.to_metadata(MetaData(), name="margins")
    async with engine.begin() as db:
        await db.run_sync(margins.create)
    work, real = await rotation(engine), KeyRotation._pass
    work.columns = [notes.c.sealed, margins.c.sealed]

    async def after_a_rollback(self, column, progress):
        if column is margins.c.sealed:
            async with replica(engine, OLD, NEW), engine.begin() as db:
                late = Sealer(OLD, "notes").seal(b"late", "d", 0)
                await db.execute(insert(notes), {"shelf": "d", "place": 0, "sealed": late})
        return await real(self, column, progress)

    monkeypatch.setattr(KeyRotation, "_pass", after_a_rollback)
    await work.run(lambda *_: None)

    assert Sealer(NEW, "notes").open((await stored(engine))["d", 0], "d", 0) == b"late"


async def test_rotation_makes_no_tampered_value_good(engine, empty_database):
    moved = (await stored(engine))["a", 1]
    async with connection(empty_database) as db:
        change = "UPDATE notes SET sealed = $1 WHERE shelf = 'b' AND place = $2"
        await db.executemany(change, [(moved, 1), (b"Dana Lee", 2), (b"", 3)])

    work = await rotation(engine)
    await work.run(lambda *_: None)

    assert work.broken == {notes.c.sealed: {("b", 2), ("b", 3)}}
    for place in (1, 2, 3):
        with pytest.raises(BrokenSeal):
            Sealer(NEW, "notes").open((await stored(engine))["b", place], "b", place)
