"""Deleting rows: together with the rows that refer to them, or in batches once expired."""

from collections import Counter

from sqlalchemy import ColumnElement, Table, delete, select, tuple_
from sqlalchemy.ext.asyncio import AsyncConnection

from servicekit.db.engine import Engine

BATCH = 2_000


async def delete_cascading(
    db: AsyncConnection, table: Table, which: ColumnElement[bool]
) -> Counter[Table]:
    """Deletes rows and those that refer to them. It follows foreign keys, so no table is missed."""
    deleted: Counter[Table] = Counter()
    for child in table.metadata.tables.values():
        for key in child.foreign_keys:
            if key.references(table) and key.ondelete != "CASCADE":
                theirs = key.parent.in_(select(key.column).where(which))
                deleted += await delete_cascading(db, child, theirs)
    deleted[table] += (await db.execute(delete(table).where(which))).rowcount
    return deleted


async def prune(engine: Engine, spent: dict[Table, ColumnElement[bool]]) -> bool:
    """Deletes one batch from each table, skipping locked rows. Returns whether more is left."""
    is_more = False
    for table, which in spent.items():
        key = table.primary_key.columns
        batch = select(*key).where(which).limit(BATCH).with_for_update(skip_locked=True)
        async with engine.begin() as db:
            deleted = await db.execute(delete(table).where(tuple_(*key).in_(batch)))
        is_more |= deleted.rowcount == BATCH
    return is_more
