"""Sends an endpoint one webhook at a time, over all replicas, and none while it asks for a rest.

So a silent receiver holds one job slot, and not all. Times are the database's, as a job's are.
"""

import asyncio
from datetime import timedelta
from uuid import UUID

from sqlalchemy import func, or_, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from orchestrator.events.webhooks.model import Outcome
from orchestrator.events.webhooks.tables import webhook_endpoints as endpoints
from servicekit.db.engine import Engine
from servicekit.errors import not_found

_ABANDONED_AFTER = timedelta(seconds=20)  # Longer than an attempt, so its replica has died.
_WORTH_WAITING = timedelta(seconds=0.5)  # An attempt that is younger is probably about to end.
_LOOKS, _LOOK_SECONDS = 25, 0.02

_IS_FREE = (
    or_(endpoints.c.busy_since.is_(None), endpoints.c.busy_since < func.now() - _ABANDONED_AFTER),
    or_(endpoints.c.paused_until.is_(None), endpoints.c.paused_until <= func.now()),
)


async def take_turn(engine: Engine, endpoint_id: UUID) -> timedelta | None:
    """None if the caller may now make an attempt. Otherwise, the least that it must wait."""
    this = endpoints.c.endpoint_id == endpoint_id
    taking = update(endpoints).where(this, *_IS_FREE).values(busy_since=func.now())
    times = select(func.now(), endpoints.c.busy_since, endpoints.c.paused_until).where(this)
    for _ in range(_LOOKS):
        async with engine.begin() as db:
            if (await db.execute(taking)).rowcount:
                return None
            if (row := (await db.execute(times)).first()) is None:
                raise not_found("endpoint")
        now, busy_since, paused_until = row
        if paused_until and now < paused_until:
            pause: timedelta = paused_until - now
            return pause
        if busy_since and now - busy_since > _WORTH_WAITING:
            break
        await asyncio.sleep(_LOOK_SECONDS)
    return timedelta()


async def end_turn(db: AsyncConnection, endpoint_id: UUID, outcome: Outcome) -> None:
    pause = func.now() + outcome.pause if outcome.pause else None
    ending = update(endpoints).where(endpoints.c.endpoint_id == endpoint_id)
    await db.execute(ending.values(busy_since=None, paused_until=pause, last_fault=outcome.fault))


async def end_pause(db: AsyncConnection, endpoint_id: UUID) -> None:
    await db.execute(update(endpoints).filter_by(endpoint_id=endpoint_id).values(paused_until=None))
