"""Deleting rows: with all that hangs on them, by age, or for naming someone who is erased."""

from collections import Counter
from collections.abc import Collection
from uuid import UUID

from sqlalchemy import ColumnElement, Table, delete, select, tuple_
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from servicekit.database import among
from servicekit.idempotency import Ledger

BATCH = 2_000


async def delete_whole(
    db: AsyncConnection, table: Table, which: ColumnElement[bool]
) -> Counter[Table]:
    """Follows foreign keys, so a new table that hangs on a person's rows goes with them."""
    deleted: Counter[Table] = Counter()
    for child in table.metadata.tables.values():
        for key in child.foreign_keys:
            if key.references(table) and key.ondelete != "CASCADE":
                theirs = key.parent.in_(select(key.column).where(which))
                deleted += await delete_whole(db, child, theirs)
    deleted[table] += (await db.execute(delete(table).where(which))).rowcount
    return deleted


async def prune(engine: AsyncEngine, spent: dict[Table, ColumnElement[bool]]) -> bool:
    """Deletes a batch from each table, past any rows that another holds. True if more is left."""
    is_more = False
    for table, which in spent.items():
        key = table.primary_key.columns
        batch = select(*key).where(which).limit(BATCH).with_for_update(skip_locked=True)
        async with engine.begin() as db:
            deleted = await db.execute(delete(table).where(tuple_(*key).in_(batch)))
        is_more |= deleted.rowcount == BATCH
    return is_more


async def delete_results(
    db: AsyncConnection,
    ledger: Ledger,
    tenant_id: UUID,
    *,
    of_sessions: Collection[UUID],
    naming: Collection[UUID],
) -> None:
    """A stored result is a copy of a record. One from outside a session is opened to see whose."""
    row, needles = ledger.table.c, [str(each).encode() for each in naming]
    ours, found, after = row.tenant_id == tenant_id, [], UUID(int=0)
    loose = select(row.request_id, row.result).where(ours, row.session_id.is_(None))
    loose = loose.where(row.result.is_not(None)).order_by(row.request_id).limit(BATCH)
    while needles and (batch := (await db.execute(loose.where(row.request_id > after))).all()):
        for request_id, sealed in batch:
            result = ledger.sealer.open(sealed, tenant_id, request_id)
            if any(needle in result for needle in needles):
                found.append(request_id)
        after = batch[-1].request_id
    theirs = among(row.session_id, of_sessions) | among(row.request_id, found)
    await db.execute(delete(ledger.table).where(ours, theirs))
