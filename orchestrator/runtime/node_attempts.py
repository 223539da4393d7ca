"""The record of every attempt at a node: when, for how long, and the kind of any error."""

import asyncio
import time
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from datetime import datetime
from typing import Literal
from uuid import UUID

from pydantic import Field
from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from orchestrator.tables import node_attempts
from servicekit.clock import Clock
from servicekit.db.compiled import add_rows
from servicekit.db.engine import is_outage
from servicekit.errors import ServiceError
from servicekit.telemetry import error_kind
from servicekit.types.record import Record

Category = Literal["TIMEOUT", "UNAVAILABLE", "REFUSED", "INTERNAL"]


class NodeAttempt(Record):
    node: str
    turn_id: UUID | None = None
    start_time: datetime
    duration_ms: int
    error: str | None = None
    category: Category | None = None
    checks: dict[str, bool] = Field(default_factory=dict)
    number: int = 1  # Not stored: it is counted on reading.


@asynccontextmanager
async def timed(
    node: str, clock: Clock, keep: Callable[[NodeAttempt], Awaitable[None]]
) -> AsyncIterator[None]:
    start_time, started, failure = clock(), time.perf_counter(), None
    try:
        yield
    except BaseException as error:  # A node that times out is cancelled.
        failure = error
        raise
    finally:
        attempt = NodeAttempt(
            node=node,
            start_time=start_time,
            duration_ms=round((time.perf_counter() - started) * 1000),
            error=error_kind(failure) if failure else None,
            category=_category(failure) if failure else None,
        )
        await keep(attempt)


async def add(db: AsyncConnection, thread_id: UUID, attempts: Sequence[NodeAttempt]) -> None:
    rows = [a.model_dump(exclude={"number"}) | {"thread_id": thread_id} for a in attempts]
    await add_rows(db, node_attempts, rows)


async def latest(db: AsyncConnection, thread_id: UUID, most: int = 500) -> list[NodeAttempt]:
    """Oldest first. A node's attempts are numbered from 1 again after each that succeeds."""
    query = select(node_attempts).where(node_attempts.c.thread_id == thread_id)
    rows = (await db.execute(query.order_by(node_attempts.c.id.desc()).limit(most))).all()
    found, failures = [], Counter[str]()
    for row in reversed(rows):
        found.append(NodeAttempt(**row._mapping, number=failures[row.node] + 1))
        failures[row.node] = failures[row.node] + 1 if row.error else 0
    return found


def _category(error: BaseException) -> Category:
    if isinstance(error, asyncio.CancelledError):
        return "TIMEOUT"
    if isinstance(error, ServiceError):
        return "UNAVAILABLE" if error.transient else "REFUSED"
    return "UNAVAILABLE" if is_outage(error) else "INTERNAL"
