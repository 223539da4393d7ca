"""The sweep that deletes what is past its time. Every replica runs it, and none repeats another.

A session goes in two steps: its conversation once it is idle, and much later its party and case.
"""

import asyncio
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from uuid import UUID

from sqlalchemy import ColumnElement, and_, column, delete, select, table, text, update

from coverline.application.v1.records_pb2 import GetKeptCaseRequest, PruneRecordsRequest
from coverline.identity.v1.people_pb2 import PruneIdentityRequest
from orchestrator import tallies
from orchestrator.clients import ANY_TENANT, Clients, system
from orchestrator.events.tables import lifecycle_events
from orchestrator.outreach.leads.tables import imports
from orchestrator.outreach.runs.tables import UNPURGED_RUNS, runs
from orchestrator.privacy.actions import PrivacyActions
from orchestrator.privacy.erase import Eraser, KeptCase, expire_at
from orchestrator.privacy.lead_retention import LeadRetention
from orchestrator.privacy.model import Plan
from orchestrator.privacy.purge import Purger, empty_threads
from orchestrator.runtime import jobs
from orchestrator.sessions.lost_sales import LostSales
from orchestrator.tables import UNPURGED, links, rate_limits, requests, sessions
from servicekit.audit.log import Audit
from servicekit.clock import Clock
from servicekit.db.delete import delete_cascading, prune
from servicekit.db.engine import Engine
from servicekit.db.types import Timestamp, among
from servicekit.rpc.convert import decode, encode
from servicekit.types.ids import derive_id

_BATCH = 500
_JOB_LOGS = [
    table(name, column("created", Timestamp)) for name in ("pgqueuer_log", "pgqueuer_statistics")
]
_JOB_LOG_LIFETIME = timedelta(days=7)
_CLOCK_SKEW = timedelta(minutes=1)

# A session is not idle while the next move is ours and needs the conversation: a manager's
# decision, a submission that the contract system may have taken, or an answer to a policyholder.
_IS_NOT_OWED = text("""(
    waiting_for = 'APPROVAL' OR 'REFERRED' IN (stage, resume_stage)
    OR handoff_reason = 'ERROR' AND furthest_stage = 'APPLICATION'
    OR stage = 'SUBMITTED' AND agent_wanted_time IS NOT NULL
) IS NOT TRUE""")


class PurgeSession(jobs.Job):
    name = "PurgeSession"

    session_id: UUID


class ExpireSession(jobs.Job):
    name = "ExpireSession"

    session_id: UUID


@dataclass(frozen=True, slots=True)
class Retention:
    engine: Engine
    purger: Purger
    eraser: Eraser
    leads: LeadRetention
    lost_sales: LostSales
    requests: PrivacyActions
    clients: Clients
    audit: Audit
    clock: Clock
    idle_after: timedelta
    rest_seconds: float

    async def sweep_expired(self) -> None:
        await asyncio.sleep(self.rest_seconds)
        before = self.clock() - self.idle_after
        await self._queue(PurgeSession, self._is_idle(), sessions.c.update_time)
        await self._queue(ExpireSession, self._is_expired(), sessions.c.expire_time)
        await self.leads.sweep()
        await self.requests.requeue_and_prune()
        for step in (self._prune_runs, self._prune_own, self._prune_services):
            while await step(before):
                pass
        while await tallies.fold(self.engine):
            pass

    async def purge(self, job: PurgeSession) -> None:
        """Deletes an idle session's conversation, unless the customer has come back since."""
        if await self.lost_sales.recover(job.session_id):
            return
        idle = select(sessions).where(sessions.c.id == job.session_id, self._is_idle())
        async with self.engine.begin() as db:
            for session in await self.purger.store.find(db, idle.with_for_update(key_share=True)):
                await self.purger.purge(db, session)
                caller = replace(system(session.tenant_id), session_id=session.session_id)
                await self.audit.record(db, caller, "session.purged", session.session_id)

    async def expire(self, job: ExpireSession) -> None:
        this = sessions.c.id == job.session_id
        async with self.engine.autocommit() as db:
            row = (await db.execute(select(sessions).where(this, self._is_expired()))).first()
        if row is None:
            return
        caller, plan = system(row.tenant_id), Plan(sessions={row.party_id: row.id}, names=())
        name = GetKeptCaseRequest(case_id=str(row.id))
        case = decode(
            KeptCase, await self.clients.call(self.clients.records.GetKeptCase, name, caller)
        )
        if case.keep_time and self.clock() < case.keep_time + _CLOCK_SKEW:
            async with self.engine.begin() as db:
                await expire_at(db, row.id, case.keep_time + _CLOCK_SKEW)
            return
        request_id = derive_id(row.id, "expiry", row.expire_time)
        await self.eraser.close_sessions(caller, [row.id])
        records = await self.eraser.erase_records(caller, request_id, plan, expiring=True)
        await self.eraser.erase_parties(caller, request_id, plan)
        async with self.engine.begin() as db:
            await db.execute(delete(links).where(links.c.session_id == row.id))
            # There is a sale file after all if a submission that was in doubt had been taken.
            await expire_at(db, row.id, next((each.keep_time for each in records.kept), None))

    def _is_idle(self) -> ColumnElement[bool]:
        is_quiet = sessions.c.update_time < self.clock() - self.idle_after
        return and_(is_quiet, text(UNPURGED), sessions.c.turn_id.is_(None), _IS_NOT_OWED)

    def _is_expired(self) -> ColumnElement[bool]:
        is_purged = sessions.c.purge_time >= sessions.c.update_time
        return is_purged & (sessions.c.expire_time <= self.clock())

    async def _queue(
        self,
        kind: type[PurgeSession | ExpireSession],
        due: ColumnElement[bool],
        since: ColumnElement[datetime],
    ) -> None:
        oldest = (
            select(sessions.c.id, sessions.c.tenant_id).where(due).order_by(since).limit(_BATCH)
        )
        async with self.engine.begin() as db:
            # In one order, or two replicas could each wait for a key that the other holds.
            for session_id, tenant_id in sorted(await db.execute(oldest)):
                job = kind(session_id=session_id)
                await jobs.enqueue(db, tenant_id, job, key=f"{kind.name}/{session_id}")

    async def _prune_runs(self, before: datetime) -> bool:
        over = select(runs.c.run_id).where(text(UNPURGED_RUNS), runs.c.update_time < before)
        async with self.engine.begin() as db:
            batch = over.limit(_BATCH).with_for_update(skip_locked=True)
            if run_ids := (await db.scalars(batch)).all():
                await empty_threads(db, run_ids)
                these = update(runs).where(among(runs.c.run_id, run_ids))
                await db.execute(these, {"purge_time": self.clock()})
        return len(run_ids) == _BATCH

    async def _prune_own(self, before: datetime) -> bool:
        now = self.clock()
        async with self.engine.begin() as db:
            await delete_cascading(db, imports, imports.c.create_time < before)
            for log in _JOB_LOGS:
                await db.execute(delete(log).where(log.c.created < now - _JOB_LOG_LIFETIME))
        expired = {
            requests: requests.c.created_at < before,
            lifecycle_events: lifecycle_events.c.occur_time < before,
            rate_limits: rate_limits.c.resets_at < now,
        }
        return await prune(self.engine, expired)

    async def _prune_services(self, before: datetime) -> bool:
        call, people, records = self.clients.call, self.clients.people, self.clients.records
        parties = encode(PruneIdentityRequest, before_time=before)
        cases = encode(PruneRecordsRequest, before_time=before)
        pruned = await asyncio.gather(
            call(people.PruneIdentity, parties, ANY_TENANT),
            call(records.PruneRecords, cases, ANY_TENANT),
        )
        return pruned[0].more or pruned[1].more
