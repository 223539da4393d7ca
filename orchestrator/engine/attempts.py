"""The record of every attempt at a node: when, for how long, and the kind of any error."""

from collections.abc import Sequence
from datetime import datetime
from uuid import UUID

from sqlalchemy import insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from orchestrator.tables import node_attempts
from servicekit.records import Record


class Attempt(Record):
    node: str
    turn_id: UUID
    start_time: datetime
    duration_ms: int
    error: str | None


async def add(db: AsyncConnection, thread_id: UUID, attempts: Sequence[Attempt]) -> None:
    if attempts:
        rows = [vars(attempt) | {"thread_id": thread_id} for attempt in attempts]
        await db.execute(insert(node_attempts), rows)


async def latest(db: AsyncConnection, thread_id: UUID, most: int) -> list[Attempt]:
    """Oldest first."""
    query = select(node_attempts).where(node_attempts.c.thread_id == thread_id)
    rows = await db.execute(query.order_by(node_attempts.c.id.desc()).limit(most))
    return [Attempt(**row._mapping) for row in rows][::-1]
