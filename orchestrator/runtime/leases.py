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
from uuid import UUID

from sqlalchemy import Interval, bindparam, func, select, update
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.ext.asyncio import AsyncConnection

from orchestrator.tables import leases, sessions
from servicekit.db.compiled import Statement
from servicekit.db.engine import Engine, is_outage

# A run that has failed this often is no passing fault, and waits longer before each further try.
PROMPT_TRIES = 8
_LONGEST_REST_IN_TERMS = 30

# With no term, it is null.
_EXPIRY = func.now() + bindparam("term", type_=Interval)
_NEXT = {"fence": leases.c.fence + 1, "expires_at": _EXPIRY}
_TAKE = Statement(
    insert(leases)
    .values(thread_id=bindparam("id"), fence=1, failures=0, expires_at=_EXPIRY)
    .on_conflict_do_update(index_elements=["thread_id"], set_=_NEXT | {"failures": 0})
    .returning(leases.c.fence)
)
_TAKE_ABANDONED = Statement(
    update(leases)
    .where(
        leases.c.thread_id.in_(
            select(leases.c.thread_id)
            .where(leases.c.expires_at < func.now(), leases.c.thread_id.in_(select(sessions.c.id)))
            .limit(bindparam("most"))
            .with_for_update(skip_locked=True)
        )
    )
    .values(_NEXT)
    .returning(leases.c.thread_id, leases.c.fence)
)
_SET_TERM = Statement(
    update(leases)
    .where(
        leases.c.thread_id == bindparam("id"),
        leases.c.fence == bindparam("held"),
        leases.c.expires_at.is_not(None),
    )
    .values(expires_at=_EXPIRY)
    .returning(leases.c.fence)
)


class LeaseLost(Exception):
    pass


@dataclass(frozen=True, slots=True)
class Lease:
    thread_id: UUID
    fence: int


@dataclass(frozen=True, slots=True)
class Leases:
    engine: Engine
    term: timedelta

    async def take(self, db: AsyncConnection, thread_id: UUID) -> Lease:
        """Takes the lease. The caller's transaction must have shown that the thread is idle."""
        return Lease(thread_id, await _TAKE.value(db, id=thread_id, term=self.term))

    async def take_if_free(self, db: AsyncConnection, thread_id: UUID) -> Lease | None:
        """Takes the lease unless it is held. The caller's transaction must lock out any rival."""
        is_held = leases.c.thread_id == thread_id, leases.c.expires_at >= func.now()
        if await db.scalar(select(leases.c.fence).where(*is_held)):
            return None
        return await self.take(db, thread_id)

    async def take_abandoned(self, most: int) -> list[Lease]:
        """Takes sessions' lapsed leases. A follow-up's is taken by its job."""
        async with self.engine.autocommit() as db:
            return [
                Lease(*row) for row in await _TAKE_ABANDONED.rows(db, most=most, term=self.term)
            ]

    async def check(self, db: AsyncConnection, lease: Lease) -> None:
        """Lets the caller's transaction commit only while the lease is still its own."""
        await self._set_term(db, lease, self.term)

    async def release(self, db: AsyncConnection, lease: Lease) -> None:
        await self._set_term(db, lease, None)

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
            await self._set_term(db, lease, rest)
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
                async with self.engine.autocommit() as db:
                    await self.check(db, lease)
            except LeaseLost:
                return  # The run finds out at its next write.
            except Exception as error:
                if not is_outage(error):
                    raise

    async def _set_term(self, db: AsyncConnection, lease: Lease, term: timedelta | None) -> None:
        if not await _SET_TERM.first(db, id=lease.thread_id, held=lease.fence, term=term):
            raise LeaseLost
