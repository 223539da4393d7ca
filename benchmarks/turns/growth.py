"""Whether a turn slows down as its session grows longer, or as the database fills."""

import asyncio
import statistics
from collections import defaultdict

import asyncpg

from benchmarks.turns import rig
from benchmarks.turns.customers import Customer
from benchmarks.turns.report import Report
from benchmarks.turns.rig import Rig, several

_SESSIONS = 4
_SHORT, _LONG = 10, 500  # Messages.
_PAGES_LIMIT = 50
_FEW, _MANY = 10_000, 100_000
_ONBOARDINGS = 30
_MOST_ROWS = 4  # In each table, for each copy of a session.

# A tally is summed every minute, and does not grow with the sessions.
_TABLES = "SELECT relid::regclass::text FROM pg_stat_user_tables WHERE relname !~ '_tallies$'"
_IS_SENDING = """
    SELECT EXISTS (SELECT FROM orchestration.pgqueuer)
        OR EXISTS (SELECT FROM application.messages WHERE due_at IS NOT NULL)
"""
_COLUMNS = """
    SELECT quote_ident(attname), atttypid::regtype::text, EXISTS (
        SELECT FROM pg_index WHERE indrelid = attrelid AND indisunique AND attnum = ANY (indkey)
    )
    FROM pg_attribute
    WHERE attrelid = $1::text::regclass AND attnum > 0 AND NOT attisdropped
        AND attidentity = '' AND attgenerated = ''
"""


async def long(report: Report) -> None:
    """Each turn changes the trip's cost, and so is read, priced and offered."""
    seconds = defaultdict[tuple[int, int | None], list[float]](list)
    written = defaultdict[int, list[int]](list)
    async with rig.running() as stack:
        longer = await several(_SESSIONS, lambda: _with_messages(stack, _LONG), at_once=2)
        for limit in (None, _PAGES_LIMIT) * 6:
            for customer in longer:
                pair = {_SHORT: await _with_messages(stack, _SHORT), _LONG: customer}
                for length, each in pair.items():
                    before = await stack.wal_bytes()
                    await _change_cost(each, limit)
                    seconds[length, limit].append(each.seconds[-1])
                    written[length].append(await stack.wal_bytes() - before)
    measure = f"A turn with {_LONG} messages behind it ÷ with {_SHORT}"
    for limit, manner in (None, "all of them sent back"), (_PAGES_LIMIT, "as the pages ask"):
        late, early = (statistics.median(seconds[n, limit]) * 1000 for n in (_LONG, _SHORT))
        report.ratio(f"{measure}, in time, {manner}", 1.2, late, early, "ms")
    late, early = (statistics.median(written[length]) / 1000 for length in (_LONG, _SHORT))
    report.ratio(f"{measure}, in bytes written", 1.2, late, early, "kB")


async def stored(report: Report) -> None:
    async with rig.running() as stack:
        copying = await _copying_one_sale(stack)
        times = []
        for size in (_FEW, _MANY):
            present = await stack.db.fetchval("SELECT count(*) FROM orchestration.sessions")
            await stack.db.execute("SET session_replication_role = replica")  # No triggers.
            for statement in copying:
                await stack.db.execute(statement, present + 1, size)
            await stack.db.execute("VACUUM ANALYZE")
            await stack.db.execute("CHECKPOINT")
            await stack.warm_up()
            times.append(await stack.turn_ms(_ONBOARDINGS))
    measure = f"Turn time with {_MANY:,} stored sessions ÷ with {_FEW:,}"
    report.ratio(measure, 1.2, times[1], times[0], "ms")


async def _with_messages(stack: Rig, least: int) -> Customer:
    customer = await stack.customer_at("DECISION")
    while len(customer.conversation.view["messages"]) < least:
        await _change_cost(customer)
    return customer


async def _change_cost(customer: Customer, message_limit: int | None = None) -> None:
    dollars = 2_000 + len(customer.seconds)
    limit = {"message_limit": message_limit} if message_limit else {}
    await customer.answer({"text": f"Actually the trip cost ${dollars:,}", **limit})
    if customer.conversation.view["needs"]["trip_cost"]["amount_minor"] != dollars * 100:
        raise RuntimeError("A change of cost was not taken.")


async def _copying_one_sale(stack: Rig) -> list[str]:
    """A statement for each table that a sale adds to, which makes the copies `$1` to `$2`."""
    db = stack.db

    async def count(table: str) -> int:
        return int(await db.fetchval(f"SELECT count(*) FROM {table}"))

    async def sell() -> None:
        """Waits for its receipts, or every copy would have them still to send."""
        await stack.sell()
        while await db.fetchval(_IS_SENDING):  # noqa: ASYNC110
            await asyncio.sleep(0.2)

    await sell()  # The first also makes what there is one of for each tenant.
    before = {table: await count(table) for [table] in await db.fetch(_TABLES)}
    await sell()
    grown = [table for table, rows in before.items() if await count(table) > rows]
    return [await _copying(db, table) for table in grown]


async def _copying(db: asyncpg.Connection, table: str) -> str:
    sample, columns = f"sample_{table.replace('.', '_')}", await db.fetch(_COLUMNS, table)
    await db.execute(f"CREATE TEMP TABLE {sample} AS TABLE {table} LIMIT {_MOST_ROWS}")
    names = ", ".join(name for name, _, _ in columns)
    values = ", ".join(_copied(*column) for column in columns)
    return (
        f"INSERT INTO {table} ({names}) "
        f"SELECT {values} FROM generate_series($1::int, $2::int) AS n, {sample}"
    )


def _copied(column: str, kind: str, is_unique: bool) -> str:
    """A sealed value opens only in its own row, so a copy does without."""
    fresh = f"md5({column}::text || n)"
    if kind == "uuid" and column != "tenant_id":
        return f"{fresh}::uuid"
    if kind in {"text", "bytea"} and is_unique:
        return f"{fresh}::{kind}"
    if kind in {"integer", "bigint"} and is_unique:
        return f"{column} + n * 10000"
    return f"substr({column}, 1, 0)" if kind == "bytea" else column
