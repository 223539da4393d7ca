"""The job that advances a run's graph until it ends or waits. It is safe to repeat."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from functools import partial
from typing import Any
from uuid import uuid4

from langgraph.types import Command, StateSnapshot

from coverline.application.v1.application_pb2 import APPROVAL_STATUS_PENDING
from coverline.application.v1.approvals_pb2 import DECISION_REJECT, GetApprovalRequest
from coverline.application.v1.outreach_outbox_pb2 import (
    MESSAGE_REASON_OPTED_OUT,
    MESSAGE_REASON_SUBMITTED,
)
from coverline.application.v1.outreach_pb2 import DecideDraftRequest, GetLeadRequest
from orchestrator.graphs.followup.context import Context, Dependencies
from orchestrator.graphs.followup.graph import WAIT
from orchestrator.graphs.followup.model import Run
from orchestrator.graphs.followup.state import INITIAL, FollowUpState
from orchestrator.outreach.delivery.hindrances import hindrance_to
from orchestrator.outreach.retired_products import OffSale
from orchestrator.outreach.runs import store
from orchestrator.outreach.runs.actions import AdvanceRun
from orchestrator.outreach.runs.status_cache import StatusCache
from orchestrator.runtime import jobs, node_attempts
from orchestrator.runtime.leases import Lease, Leases
from orchestrator.runtime.threads import Graph, Threads
from servicekit.audit.log import Audit
from servicekit.auth.tokens import SYSTEM, Caller, Role
from servicekit.clock import Clock
from servicekit.db.engine import Engine
from servicekit.i18n.translator import translator_for
from servicekit.rpc.convert import enum_name

_WHILE_BUSY = timedelta(seconds=0.5)


@dataclass(frozen=True, slots=True)
class RunWorker:
    engine: Engine
    leases: Leases
    threads: Threads
    graph: Graph
    node_seconds: float
    dependencies: Dependencies
    off_sale: OffSale
    status_cache: StatusCache
    audit: Audit
    clock: Clock

    async def advance(self, job: AdvanceRun) -> None:
        if await self._is_waiting(job):
            return
        async with self.engine.begin() as db:
            run = await store.get(db, job.tenant_id, job.run_id, lock=True)
            if run.status not in {"RUNNING", "AWAITING_APPROVAL"}:
                return
            if (lease := await self.leases.take_if_free(db, run.run_id)) is None:
                await jobs.enqueue(db, job.tenant_id, job, delay=_WHILE_BUSY)
                return
        try:
            async with self.leases.renewing(lease):
                await self._run(run, lease)
        except Exception:
            with suppress(Exception):  # At worst the lease lapses by itself.
                await self.leases.give_up(lease)
            raise

    async def give_up(self, job: AdvanceRun) -> None:
        """Fails the run at no node in particular, so that staff can retry or cancel it."""
        async with self.engine.begin() as db:
            run = await store.get(db, job.tenant_id, job.run_id, lock=True)
            if run.status != "RUNNING":
                return
            run = await store.change(db, run.run_id, self.clock(), status="FAILED")
            await self.audit.record(db, run.caller, "run.advanced", run.run_id, status=run.status)
        await self.status_cache.publish(run)

    async def _is_waiting(self, job: AdvanceRun) -> bool:
        """Whether its draft is still undecided, as the spare job after most decisions finds."""
        async with self.engine.autocommit() as db:
            run = await store.get(db, job.tenant_id, job.run_id)
        if run.status != "AWAITING_APPROVAL":
            return False
        clients = self.dependencies.clients
        request = GetApprovalRequest(approval_id=str(run.approval_id))
        approval = await clients.call(clients.approvals.GetApproval, request, run.caller)
        return approval.status == APPROVAL_STATUS_PENDING and not await self._reject_if_pointless(
            run
        )

    async def _reject_if_pointless(self, run: Run) -> bool:
        """Rejects the run's draft if its lead has bought or opted out, or its offer is off sale."""
        clients, system = self.dependencies.clients, Caller(run.tenant_id, Role.MANAGER, SYSTEM)
        request = GetLeadRequest(lead_id=str(run.lead_id))
        lead = await clients.call(clients.outreach.GetLead, request, system)
        found = await hindrance_to(clients, system, lead.lead_id, str(run.approval_id))
        if found.reason in {MESSAGE_REASON_SUBMITTED, MESSAGE_REASON_OPTED_OUT}:
            why = f"messages.hindrances.{enum_name(found, 'reason')}"
        elif await self.off_sale.affects(system, lead.market, lead.session_id):
            why = "followup.off_sale"
        else:
            return False
        rejection = DecideDraftRequest(
            request_id=str(uuid4()),
            approval_id=str(run.approval_id),
            decision=DECISION_REJECT,
            note=translator_for(lead.locale)(why),
        )
        await clients.call(clients.outreach.DecideDraft, rejection, system)
        return True

    async def _run(self, run: Run, lease: Lease) -> None:
        thread = self.threads.open(self.graph, lease)
        context = Context(
            run, self.dependencies, self.node_seconds, partial(self._record, run, lease)
        )
        state, _ = await thread.run(_start(await thread.state()), context)
        await self._conclude(run, lease, state)

    async def _record(self, run: Run, lease: Lease, attempt: node_attempts.NodeAttempt) -> None:
        action = "node.failed" if attempt.error else "node.completed"
        async with self.engine.begin() as db:
            changed = await store.change(db, run.run_id, self.clock())
            await self.leases.check(db, lease)
            await node_attempts.add(db, run.run_id, [attempt])
            detail = {"node": attempt.node, "category": attempt.category}
            await self.audit.record(db, run.caller, action, run.run_id, **detail)
        await self.status_cache.publish(changed)

    async def _conclude(self, run: Run, lease: Lease, state: FollowUpState) -> None:
        failure = state["failure"]
        async with self.engine.begin() as db:
            run = await store.change(
                db,
                run.run_id,
                self.clock(),
                status=state["status"],
                approval_id=state["drafting"]["approval_id"],
                failed_node=failure and failure["node"],
            )
            await self.leases.release(db, lease)
            await self.audit.record(db, run.caller, "run.advanced", run.run_id, status=run.status)
        await self.status_cache.publish(run)


def _start(saved: StateSnapshot) -> FollowUpState | Command[Any]:
    if WAIT in saved.next:
        return Command(resume="DECIDED")
    if "status" not in saved.values:  # With only its input saved, each group is there but empty.
        return INITIAL
    # After a failure or a crash, the route finds the first thing not done.
    return {"failure": None, "drafting": {"decision": None}}
