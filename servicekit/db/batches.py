"""Query planning for bulk writes, so that a batch does not slow down as its tables grow."""

from sqlalchemy import text
from sqlalchemy.ext.asyncio import AsyncConnection

_FEW = 20


async def plan_for_batch(db: AsyncConnection, size: int) -> None:
    """Makes the rest of the transaction use indexes.

    An import outruns autovacuum. With no statistics PostgreSQL expects 500 keys to match most of a
    table, and a connection keeps the plans, those of foreign keys too, that it made when the table
    was small. Either way each batch would read all that the earlier ones wrote.
    """
    if size > _FEW:
        await db.execute(text("SET LOCAL enable_seqscan = off"))
        await db.execute(text("DISCARD PLANS"))
