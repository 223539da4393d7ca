"""Makes leads of sessions that the customer left or declined, if they agreed to marketing."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from uuid import UUID

from sqlalchemy import bindparam, select, text, update

from coverline.application.v1.application_pb2 import APPLICATION_STATUS_REJECTED
from coverline.application.v1.outreach_pb2 import Lead
from coverline.identity.v1.contacts_pb2 import BatchGetContactsRequest
from orchestrator.clients import Clients, system
from orchestrator.graphs.followup.scoring import score
from orchestrator.outreach.leads.actions import LeadActions, signals_of
from orchestrator.outreach.runs.actions import RunActions
from orchestrator.runtime import jobs
from orchestrator.sessions.lost_sales import LostSales
from orchestrator.sessions.model import stage_of_interest
from orchestrator.tables import UNSWEPT, sessions
from servicekit.clock import Clock
from servicekit.db.compiled import Statement
from servicekit.db.engine import Engine
from servicekit.rpc.convert import encode
from servicekit.types.ids import derive_id

_BATCH_SIZE = 100
# After a long outage, a reminder of a quote that is this much overdue would only puzzle.
_TOO_LATE = timedelta(days=7)
# As a `swept_time`, it keeps a session that has made its lead out of every later sweep.
_NEVER_AGAIN = datetime(9999, 1, 1, tzinfo=UTC)
_DUE = Statement(
    select(sessions.c.id)
    .where(text(UNSWEPT))
    .where((sessions.c.stage == "DECLINED") | (sessions.c.update_time <= bindparam("idle_by")))
    .order_by(sessions.c.update_time.desc())
    .limit(_BATCH_SIZE)
    .with_for_update(key_share=True, skip_locked=True)
)


class MakeLead(jobs.Job):
    name = "MakeLead"

    session_id: UUID
    idle_since: datetime


@dataclass(frozen=True, slots=True)
class SessionSweeper:
    engine: Engine
    clients: Clients
    leads: LeadActions
    runs: RunActions
    lost_sales: LostSales
    clock: Clock
    idle_after: timedelta

    async def sweep(self) -> None:
        """Queues a job for each session that has fallen quiet: once each time, on one replica."""
        idle_by = self.clock() - self.idle_after
        async with self.engine.begin() as db:
            if not (ids := [row["id"] for row in await _DUE.rows(db, idle_by=idle_by)]):
                return
            marking = update(sessions).values(swept_time=sessions.c.update_time)
            these = marking.where(sessions.c.id.in_(ids))
            marked = these.returning(sessions.c.tenant_id, sessions.c.id, sessions.c.update_time)
            for tenant_id, session_id, idle_since in await db.execute(marked):
                if idle_since > idle_by - _TOO_LATE:
                    job = MakeLead(session_id=session_id, idle_since=idle_since)
                    await jobs.enqueue(db, tenant_id, job)

    async def make_lead(self, job: MakeLead) -> None:
        this = sessions.c.id == job.session_id
        async with self.engine.autocommit() as db:
            is_still_quiet = sessions.c.update_time == job.idle_since
            session = (await db.execute(select(sessions).where(this, is_still_quiet))).one_or_none()
        if session is None or await self.lost_sales.recover(session.id):
            return
        caller = system(session.tenant_id)
        in_session = replace(caller, session_id=session.id)
        who = BatchGetContactsRequest(party_ids=[str(session.party_id)])
        found = await self.clients.call(self.clients.contacts.BatchGetContacts, who, caller)
        if not any(contact.marketing_consent for contact in found.contacts):
            return
        has_declined = session.stage == "DECLINED"
        if has_declined:
            application = (await self.clients.case(in_session)).application
            if application.status == APPLICATION_STATUS_REJECTED:  # We declined, not they.
                return
        stage = stage_of_interest(session.furthest_stage, price_first=session.price_first)
        signals = signals_of(found.contacts[0])
        lead = encode(
            Lead,
            party_id=session.party_id,
            session_id=session.id,
            market=session.market,
            locale=session.locale,
            source="SESSION_DECLINED" if has_declined else "SESSION_IDLE",
            score=score(signals.but(stage=stage, has_declined=has_declined)),
        )
        request_id = derive_id(session.id, "lead", job.idle_since)
        [recorded] = await self.leads.record(in_session, request_id, [lead])
        await self.runs.start(caller, UUID(recorded.lead_id), f"session/{session.id}")
        async with self.engine.begin() as db:
            await db.execute(update(sessions).where(this), {"swept_time": _NEVER_AGAIN})
