"""One run at a time for each thread, across replicas.

Whoever takes a lease gets the next fence number. A runner that stalls past its lease and then wakes
holds an old number, and the database refuses its checkpoints and its events. Leases run on the
database's clock, the only one that all replicas share.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import timedelta
from typing import Any
from uuid import UUID

from sqlalchemy import func, select, update
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from orchestrator.tables import leases, sessions
from servicekit.database import is_outage

# A run that has failed this often is no passing fault, and waits longer before each further try.
PROMPT_TRIES = 8
_LONGEST_REST_IN_TERMS = 30


class LeaseLost(Exception):
    pass


@dataclass(frozen=True, slots=True)
class Lease:
    thread_id: UUID
    fence: int


@dataclass(frozen=True, slots=True)
class Leases:
    engine: AsyncEngine
    term: timedelta

    async def take(self, db: AsyncConnection, thread_id: UUID) -> Lease:
        """The caller's transaction must have shown that the thread is idle."""
        statement = (
            insert(leases)
            .values(thread_id=thread_id, fence=1, failures=0, expires_at=func.now() + self.term)
            .on_conflict_do_update(
                index_elements=["thread_id"], set_=self._next() | {"failures": 0}
            )
            .returning(leases.c.fence)
        )
        return Lease(thread_id, (await db.execute(statement)).scalar_one())

    async def take_if_free(self, db: AsyncConnection, thread_id: UUID) -> Lease | None:
        """The caller's transaction must hold off anyone else who would take it."""
        is_held = leases.c.thread_id == thread_id, leases.c.expires_at >= func.now()
        if await db.scalar(select(leases.c.fence).where(*is_held)):
            return None
        return await self.take(db, thread_id)

    async def take_abandoned(self, most: int) -> list[Lease]:
        """Sessions' only. A run's job is given to another replica, which then takes its lease."""
        lapsed = (
            select(leases.c.thread_id)
            .where(leases.c.expires_at < func.now(), leases.c.thread_id.in_(select(sessions.c.id)))
            .limit(most)
            .with_for_update(skip_locked=True)
        )
        statement = (
            update(leases)
            .where(leases.c.thread_id.in_(lapsed))
            .values(self._next())
            .returning(leases.c.thread_id, leases.c.fence)
        )
        async with self.engine.begin() as db:
            return [Lease(*row) for row in await db.execute(statement)]

    async def check(self, db: AsyncConnection, lease: Lease) -> None:
        """Lets the caller's transaction commit only while the lease is still its own."""
        await self._set_expiry(db, lease, func.now() + self.term)

    async def release(self, db: AsyncConnection, lease: Lease) -> None:
        await self._set_expiry(db, lease, None)

    async def give_up(self, lease: Lease) -> int:
        """Lets any replica take over, at once or after a rest. Returns the failures so far."""
        counting = (
            update(leases)
            .where(leases.c.thread_id == lease.thread_id)
            .values(failures=leases.c.failures + 1)
            .returning(leases.c.failures)
        )
        async with self.engine.begin() as db:
            failures: int = (await db.execute(counting)).scalar_one()
            rest = self.term * min(max(failures - PROMPT_TRIES, 0), _LONGEST_REST_IN_TERMS)
            await self._set_expiry(db, lease, func.now() + rest)
        return failures

    @asynccontextmanager
    async def renewing(self, lease: Lease) -> AsyncIterator[None]:
        renewal = asyncio.create_task(self._renew(lease))
        try:
            yield
        finally:
            renewal.cancel()

    async def _renew(self, lease: Lease) -> None:
        while True:
            await asyncio.sleep(self.term.total_seconds() / 3)
            try:
                async with self.engine.begin() as db:
                    await self.check(db, lease)
            except LeaseLost:
                return  # The run finds out at its next write.
            except Exception as error:
                if not is_outage(error):
                    raise

    async def _set_expiry(self, db: AsyncConnection, lease: Lease, expiry: Any) -> None:
        held = update(leases).where(
            leases.c.thread_id == lease.thread_id,
            leases.c.fence == lease.fence,
            leases.c.expires_at.is_not(None),
        )
        if not (await db.execute(held.values(expires_at=expiry))).rowcount:
            raise LeaseLost

    def _next(self) -> dict[str, Any]:
        return {"fence": leases.c.fence + 1, "expires_at": func.now() + self.term}
