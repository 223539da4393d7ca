"""CPU and storage for each turn, beside the peer's, and what a million onboardings need."""

import asyncio
from collections import Counter
from collections.abc import Mapping
from math import ceil

import asyncpg

from benchmarks.turns import peer, rig
from benchmarks.turns.customers import TURNS
from benchmarks.turns.report import Report, table
from benchmarks.turns.rig import SERVICES, Rig, several
from tests.harness.database import new_database

_ROUNDS = 4
_CONVERSATIONS = 16  # Of each kind in a round.
_AT_ONCE = 8
_WARM_UP_CONVERSATIONS = 10
_IDLE_SECONDS = 30
_DAILY_ONBOARDINGS = 1_000_000
_PEAK_TO_MEAN = 3
_BUSIEST = 0.5
_CONNECTIONS = {"gateway": 0, "orchestrator": 7, "identity": 5, "catalog": 5, "application": 5}
_CHECKPOINT_TABLES = ("checkpoints", "checkpoint_blobs", "checkpoint_writes")
_STORED_BYTES = """
    SELECT sum(pg_total_relation_size(relid)) FROM pg_stat_user_tables
    WHERE schemaname != 'checkpoint'
"""


async def cpu(report: Report) -> None:
    async with rig.running() as stack:
        async with peer.running(await new_database(stack.stack.database_url)) as other:
            await stack.warm_up()
            await several(_WARM_UP_CONVERSATIONS, other.converse)
            alone, other_alone = await _compared(stack, other, 1)
            together, other_together = await _compared(stack, other, _AT_ONCE)
        stored, logged = await _growth(stack)
        stored += await _checkpoint_bytes(stack.db)

    for manner, ours, theirs in (
        ("one conversation at a time", alone, other_alone),
        (f"{_AT_ONCE} at once", together, other_together),
    ):
        measure = f"CPU per turn ÷ the peer's, {manner}"
        report.ratio(measure, 0.9, sum(ours.values()), sum(theirs.values()), "ms")
    report.target(
        "Disk for a finished sale",
        "at most 60 kB",
        f"{stored / 1000:.0f} kB",
        is_met=stored <= 60_000,
    )
    rows = [(name, f"{alone[name]:.1f}", f"{together[name]:.1f}") for name in alone]
    rows += [
        (f"The peer's {name}", f"{other_alone[name]:.1f}", f"{other_together[name]:.1f}")
        for name in other_alone
    ]
    report.section(
        "CPU per turn", table(("Process", "One at a time, ms", f"{_AT_ONCE} at once, ms"), rows)
    )
    report.section("A million onboardings a day", *_sizing(together, stored, logged))


async def idle(report: Report) -> None:
    async with rig.running() as stack:
        await stack.warm_up()
        before = stack.cpu_seconds()
        await asyncio.sleep(_IDLE_SECONDS)
        share = (stack.cpu_seconds() - before).total() / _IDLE_SECONDS
    report.target("Idle stack", "under 2% of a core", f"{share:.2%}", is_met=share < 0.02)


async def _compared(
    stack: Rig, other: peer.Peer, at_once: int
) -> tuple[dict[str, float], dict[str, float]]:
    """Milliseconds a turn, by process. The two take turns, so that a slow spell hits both."""
    ours: Counter[str] = Counter()
    python = postgres = 0.0
    for _ in range(_ROUNDS):
        before = stack.cpu_seconds()
        await several(_CONVERSATIONS, stack.sell, at_once)
        between, began = stack.cpu_seconds(), other.cpu_seconds()
        await several(_CONVERSATIONS, other.converse, at_once)
        python += other.cpu_seconds() - began
        postgres += stack.cpu_seconds()["postgres"] - between["postgres"]
        ours += between - before
    each_ms = 1000 / _ROUNDS / _CONVERSATIONS
    theirs = {"process": python, "postgres": postgres}
    return (
        {name: ours[name] * each_ms / len(TURNS) for name in (*SERVICES, "postgres")},
        {name: seconds * each_ms / peer.TURNS for name, seconds in theirs.items()},
    )


async def _checkpoint_bytes(db: asyncpg.Connection) -> float:
    """What is kept for each finished thread. The space of its earlier checkpoints is used again."""
    every = " UNION ALL ".join(
        f"SELECT thread_id, pg_column_size(t) AS size FROM checkpoint.{name} AS t"
        for name in _CHECKPOINT_TABLES
    )
    query = f"SELECT sum(size) / count(DISTINCT thread_id) FROM ({every}) AS kept"
    return float(await db.fetchval(query))


async def _growth(stack: Rig) -> tuple[float, float]:
    """Bytes for each onboarding: of tables and indexes, and of write-ahead log."""
    count = _ROUNDS * _CONVERSATIONS
    stored, logged = await stack.db.fetchval(_STORED_BYTES), await stack.wal_bytes()
    await several(count, stack.sell, _AT_ONCE)
    grown = await stack.db.fetchval(_STORED_BYTES) - stored
    return float(grown) / count, (await stack.wal_bytes() - logged) / count


def _sizing(turn_ms: Mapping[str, float], stored: float, logged: float) -> list[str]:
    mean = _DAILY_ONBOARDINGS * len(TURNS) / 86_400
    peak = mean * _PEAK_TO_MEAN
    cores = {name: peak * ms / 1000 for name, ms in turn_ms.items()}
    replicas = {name: max(2, ceil(cores[name] / _BUSIEST)) for name in SERVICES}
    rows = [
        (name, f"{cores[name]:.1f}", replicas[name], replicas[name] * _CONNECTIONS[name])
        for name in SERVICES
    ]
    rows.append(("postgres", f"{cores['postgres']:.1f}", 1, sum(row[-1] for row in rows)))
    daily, daily_log = (_DAILY_ONBOARDINGS * each / 1e9 for each in (stored, logged))
    return [
        f"That is {mean:.0f} turns a second, or {peak:.0f} at a peak of {_PEAK_TO_MEAN} times the "
        f"mean. Each costs what it did with {_AT_ONCE} at once, and a replica uses "
        f"{_BUSIEST} of a core.",
        table(("Process", "Cores at the peak", "Replicas", "Database connections"), rows),
        f"An onboarding leaves {stored / 1000:.0f} kB of tables and indexes and writes "
        f"{logged / 1000:.0f} kB of log: {daily:.0f} GB and {daily_log:.0f} GB a day.",
    ]
