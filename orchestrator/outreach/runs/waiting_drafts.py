"""Has a run look at its waiting draft again, when something may have made it pointless."""

from collections.abc import Collection
from uuid import UUID

from sqlalchemy import ColumnElement, bindparam, exists, select

from coverline.application.v1.outreach_pb2 import ListLeadsRequest
from orchestrator.clients import Clients
from orchestrator.outreach.runs.actions import AdvanceRun
from orchestrator.outreach.runs.tables import runs
from orchestrator.runtime import jobs
from servicekit.auth.tokens import Caller
from servicekit.db.compiled import Statement
from servicekit.db.engine import Engine
from servicekit.db.types import among
from servicekit.rpc.pagination import MAX_PAGE_SIZE

IS_WAITING = runs.c.status == "AWAITING_APPROVAL"
_HAS_ANY = Statement(select(exists().where(runs.c.tenant_id == bindparam("tenant_id"), IS_WAITING)))


async def has_any(engine: Engine, tenant_id: UUID) -> bool:
    async with engine.autocommit() as db:
        return bool(await _HAS_ANY.value(db, tenant_id=tenant_id))


async def wake(engine: Engine, tenant_id: UUID, *only: ColumnElement[bool]) -> None:
    waiting = select(runs.c.run_id).where(runs.c.tenant_id == tenant_id, IS_WAITING, *only)
    async with engine.begin() as db:
        for run_id in list(await db.scalars(waiting)):
            await jobs.enqueue(db, tenant_id, AdvanceRun(tenant_id=tenant_id, run_id=run_id))


async def wake_for(
    engine: Engine, clients: Clients, caller: Caller, party_ids: Collection[str]
) -> None:
    """Those of some parties' leads."""
    if not party_ids:
        return
    theirs = ListLeadsRequest(party_ids=list(party_ids)[:MAX_PAGE_SIZE], page_size=MAX_PAGE_SIZE)
    listed = await clients.call(clients.outreach.ListLeads, theirs, caller)
    if lead_ids := [UUID(lead.lead_id) for lead in listed.leads]:
        await wake(engine, caller.tenant_id, among(runs.c.lead_id, lead_ids))
