"""Starting, waking and retrying runs. Each queues a job in the transaction that calls for it."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from uuid import UUID

from sqlalchemy.ext.asyncio import AsyncConnection

from coverline.application.v1.outreach_pb2 import GetLeadRequest
from orchestrator.clients import Clients
from orchestrator.graphs.followup.model import Run
from orchestrator.llm.client import LlmClient
from orchestrator.llm.routes import Plan
from orchestrator.outreach.runs import store
from orchestrator.outreach.runs.status_cache import StatusCache
from orchestrator.runtime import jobs
from servicekit.audit.log import Audit
from servicekit.auth.tokens import Caller
from servicekit.clock import Clock
from servicekit.db.engine import Engine
from servicekit.errors import not_ready, reused_request_id
from servicekit.types.ids import derive_id, keyed_id

# Longer than the call that records a decision can take.
_DECISION_GRACE = timedelta(seconds=15)


class AdvanceRun(jobs.Job):
    name = "AdvanceRun"

    tenant_id: UUID
    run_id: UUID


@dataclass(frozen=True, slots=True)
class RunActions:
    engine: Engine
    clients: Clients
    llm: LlmClient
    status_cache: StatusCache
    audit: Audit
    clock: Clock

    async def start(self, caller: Caller, lead_id: UUID, request_id: str) -> Run:
        lead = GetLeadRequest(lead_id=str(lead_id))
        await self.clients.call(self.clients.outreach.GetLead, lead, caller)
        run_id = keyed_id(request_id, caller.tenant_id, caller.subject, "run")
        async with self.engine.begin() as db:
            run = self._new(caller, run_id, lead_id, await self.llm.plan(db, caller.tenant_id))
            if await self._add(db, caller, run):
                return run
            earlier = await store.conflicting(db, run)
        if earlier.lead_id != lead_id:
            raise reused_request_id()
        return earlier

    async def start_many(
        self, caller: Caller, lead_ids: Sequence[UUID], request_id: str
    ) -> dict[UUID, Run]:
        """Starts a run for each lead that has never had one. A repeat gives the same runs."""
        batch_id = keyed_id(request_id, caller.tenant_id, caller.subject, "runs")
        run_ids = {lead_id: derive_id(batch_id, lead_id) for lead_id in lead_ids}
        async with self.engine.begin() as db:
            plan = await self.llm.plan(db, caller.tenant_id)
            earlier = await store.of_leads(db, caller.tenant_id, lead_ids)
            # In one order, or two batches could each wait for a lead that the other holds.
            for lead_id in sorted(run_ids.keys() - {run.lead_id for run in earlier}):
                await self._add(db, caller, self._new(caller, run_ids[lead_id], lead_id, plan))
            runs = await store.of_leads(db, caller.tenant_id, lead_ids)
        return {run.lead_id: run for run in runs if run.run_id == run_ids[run.lead_id]}

    async def retry(self, caller: Caller, run_id: UUID) -> Run:
        async with self.engine.begin() as db:
            run = await store.get(db, caller.tenant_id, run_id, lock=True)
            if run.status == "RUNNING":  # A repeat. One more job does no harm.
                await _advance(db, run)
                return run
            _check_failed(run)
            await self.audit.record(db, caller, "run.retried", run_id, node=run.failed_node)
            run = await self._resume(db, caller, run)
        await self.status_cache.publish(run)
        return run

    async def cancel(self, caller: Caller, run_id: UUID) -> Run:
        """Gives up a run that keeps failing, which would otherwise keep its lead from another."""
        async with self.engine.begin() as db:
            run = await store.get(db, caller.tenant_id, run_id, lock=True)
            if run.status == "CANCELLED":
                return run
            _check_failed(run)
            await self.audit.record(db, caller, "run.cancelled", run_id)
            run = await store.change(db, run_id, self.clock(), status="CANCELLED", failed_node=None)
        await self.status_cache.publish(run)
        return run

    async def expect_decision(self, caller: Caller, run_id: UUID) -> None:
        """Has the run look at its approval soon, in case this replica dies before `wake`."""
        async with self.engine.begin() as db:
            await _advance(db, await store.get(db, caller.tenant_id, run_id), _DECISION_GRACE)

    async def wake(self, caller: Caller, run_id: UUID, approval_id: UUID) -> None:
        async with self.engine.begin() as db:
            run = await store.get(db, caller.tenant_id, run_id, lock=True)
            if run.status == "RUNNING":  # It may be about to wait for this very approval.
                await _advance(db, run)
            elif run.status == "AWAITING_APPROVAL" and run.approval_id == approval_id:
                run = await self._resume(db, caller, run)
        await self.status_cache.publish(run)

    def _new(self, caller: Caller, run_id: UUID, lead_id: UUID, model_plan: Plan) -> Run:
        now = self.clock()
        return Run(
            run_id=run_id,
            tenant_id=caller.tenant_id,
            lead_id=lead_id,
            actor_role=caller.role,
            actor_id=caller.subject,
            model_plan=model_plan,
            create_time=now,
            update_time=now,
        )

    async def _add(self, db: AsyncConnection, caller: Caller, run: Run) -> bool:
        if is_new := await store.add(db, run):
            await self.audit.record(db, caller, "run.started", run.run_id, lead=str(run.lead_id))
            await _advance(db, run)
        return is_new

    async def _resume(self, db: AsyncConnection, caller: Caller, run: Run) -> Run:
        await _advance(db, run)
        actor = {"actor_role": caller.role, "actor_id": caller.subject}
        return await store.change(
            db, run.run_id, self.clock(), status="RUNNING", failed_node=None, **actor
        )


def _check_failed(run: Run) -> None:
    if run.status != "FAILED":
        raise not_ready("NOT_FAILED", f"The run has not failed. It is {run.status}.")


async def _advance(db: AsyncConnection, run: Run, delay: timedelta = timedelta()) -> None:
    job = AdvanceRun(tenant_id=run.tenant_id, run_id=run.run_id)
    await jobs.enqueue(db, run.tenant_id, job, delay=delay)
