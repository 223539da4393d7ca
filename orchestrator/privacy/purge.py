"""Deleting what the orchestrator holds of a conversation or a run."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import timedelta
from uuid import UUID

from sqlalchemy import delete, func, update
from sqlalchemy.ext.asyncio import AsyncConnection

from coverline.orchestrator.v1 import orchestrator_pb2 as pb
from orchestrator.outreach.runs.tables import runs
from orchestrator.runtime import checkpoint_tables
from orchestrator.sessions.model import Session
from orchestrator.sessions.store import SessionStore
from orchestrator.tables import events, inputs, leases, links, model_calls, node_attempts, sessions
from servicekit.clock import Clock
from servicekit.db.types import among
from servicekit.i18n.translator import translator_for
from servicekit.types.markets import MARKETS


@dataclass(frozen=True, slots=True)
class Purger:
    store: SessionStore
    clock: Clock
    record_lifetime: timedelta

    async def purge(self, db: AsyncConnection, before: Session, *, erase: bool = False) -> None:
        """Leaves a locked session with only its outcome. A sale can still be cancelled."""
        session_id, now = before.session_id, self.clock()
        # First, so that a runner which stalled and wakes can write nothing after what follows.
        fencing = update(leases).values(fence=leases.c.fence + 1, expires_at=None)
        await db.execute(fencing.where(leases.c.thread_id == session_id))
        await empty_threads(db, [session_id])
        for key in (events.c.session_id, inputs.c.session_id, node_attempts.c.thread_id):
            await db.execute(delete(key.table).where(key == session_id))

        session = before.purged(now, erase=erase)
        t = translator_for(session.locale)
        day = t.value(MARKETS[session.market].day_of(now))
        note = pb.Message(role=pb.ROLE_SYSTEM, text=t("privacy.purged", day=day))
        await self.store.save(db, before, session, [pb.Event(message_appended=note)])
        expiry = func.coalesce(sessions.c.expire_time, session.update_time + self.record_lifetime)
        await db.execute(
            update(sessions).where(sessions.c.id == session_id).values(expire_time=expiry)
        )
        if session.is_closed:
            await self.end_links(db, [session_id])

    async def end_links(self, db: AsyncConnection, session_ids: Collection[UUID]) -> None:
        """Expires links. Their rows stay, so an old link can say what became of its session."""
        now = self.clock()
        live = among(links.c.session_id, session_ids), links.c.expires_at > now
        await db.execute(update(links).where(*live), {"expires_at": now})


async def empty_threads(db: AsyncConnection, ids: Collection[UUID]) -> None:
    """Deletes checkpoints and model output. Model usage stays, for the dashboard."""
    threads = [f"{each}{branch}" for each in ids for branch in ("", "/withdrawal")]
    for saved in checkpoint_tables.metadata.tables.values():
        await db.execute(delete(saved).where(among(saved.c.thread_id, threads)))
    said = among(model_calls.c.thread_id, ids), model_calls.c.output_sealed.is_not(None)
    await db.execute(update(model_calls).where(*said), {"output_sealed": None})


async def delete_runs(db: AsyncConnection, lead_ids: Collection[UUID]) -> None:
    theirs = delete(runs).where(among(runs.c.lead_id, lead_ids)).returning(runs.c.run_id)
    if run_ids := (await db.scalars(theirs)).all():
        for key in (leases.c.thread_id, node_attempts.c.thread_id):
            await db.execute(delete(key.table).where(among(key, run_ids)))
        await empty_threads(db, run_ids)
