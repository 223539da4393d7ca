"""Reads a tenant's log from a cursor, and refuses a cursor whose next event has been pruned."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple
from uuid import UUID

from sqlalchemy import select

from orchestrator.events.model import LifecycleEvent
from orchestrator.events.tables import lifecycle_events, lifecycle_heads
from orchestrator.runtime.notifications import RECHECK_SECONDS, Notifications
from servicekit.auth.tokens import Caller
from servicekit.clock import Clock
from servicekit.db.engine import Engine
from servicekit.errors import invalid, not_ready

_BATCH = 200


class Page(NamedTuple):
    events: list[LifecycleEvent]
    newest_sequence: int  # Of the whole log.


@dataclass(frozen=True, slots=True)
class Feed:
    engine: Engine
    changes: Notifications
    clock: Clock

    async def page(self, tenant_id: UUID, after: int, limit: int) -> Page:
        if after < 0:
            raise invalid("after_sequence", "Must not be negative.")
        row = lifecycle_events.c
        head = select(lifecycle_heads.c.last_sequence).filter_by(tenant_id=tenant_id)
        log = select(lifecycle_events).filter_by(tenant_id=tenant_id).order_by(row.sequence)
        async with self.engine.autocommit() as db:
            last = await db.scalar(head) or 0
            unseen = log.where(row.sequence > after, row.sequence <= last).limit(limit)
            rows = (await db.execute(unseen)).all()
        if after > last:
            raise not_ready("CURSOR_UNKNOWN", f"The newest event is number {last}.")
        # Events are pruned by their time, which is not quite their order, so a gap can be anywhere.
        first = rows[0].sequence if rows and not after else after + 1
        events = [
            LifecycleEvent(**r._mapping) for n, r in enumerate(rows, first) if r.sequence == n
        ]
        if 0 < after < last and not events:
            raise not_ready("CURSOR_EXPIRED", f"Event number {first} is no longer kept.")
        return Page(events, last)

    async def follow(self, caller: Caller, after: int) -> AsyncGenerator[LifecycleEvent, None]:
        assert caller.expires_at, "every staff token expires"
        with self.changes.watching(f"lifecycle/{caller.tenant_id}") as changed:
            while (left := (caller.expires_at - self.clock()).total_seconds()) > 0:
                changed.clear()
                events, last = await self.page(caller.tenant_id, after, _BATCH)
                for event in events:
                    after = event.sequence
                    yield event
                if not events or after == last:
                    with suppress(TimeoutError):
                        await asyncio.wait_for(changed.wait(), min(left, RECHECK_SECONDS))
