"""Translates gRPC calls about runs, and says who may ask for what."""

from dataclasses import dataclass

from coverline.orchestrator.v1 import runs_pb2 as pb
from orchestrator.outreach.runs import store
from orchestrator.outreach.runs.actions import RunActions
from orchestrator.outreach.runs.batches import batch_for
from orchestrator.outreach.runs.status_cache import StatusCache
from servicekit.auth.policies import agents, managers, staff
from servicekit.auth.tokens import Caller
from servicekit.db.engine import Engine
from servicekit.errors import invalid
from servicekit.rpc import pagination
from servicekit.rpc.convert import encode, enum_name
from servicekit.rpc.server import rpc
from servicekit.types.ids import parse_id


@dataclass(frozen=True, slots=True)
class RunHandlers:
    engine: Engine
    runs: RunActions
    status_cache: StatusCache

    @rpc(agents)
    async def StartRun(self, request: pb.StartRunRequest, caller: Caller) -> pb.Run:
        if not request.lead_id:
            raise invalid("lead_id", "Name the lead to follow up.")
        run = await self.runs.start(caller, parse_id(request.lead_id, "lead"), request.request_id)
        return await self.status_cache.of(run)

    @rpc(agents)
    async def StartRuns(self, request: pb.StartRunsRequest, caller: Caller) -> pb.StartRunsResponse:
        batch = await batch_for(self.runs.clients, caller, request)
        started = await self.runs.start_many(caller, batch.lead_ids, request.request_id)
        skipped = batch.skipped | {
            each: "HAS_RUN" for each in batch.lead_ids if each not in started
        }
        return encode(
            pb.StartRunsResponse,
            started=[started[each] for each in batch.lead_ids if each in started],
            skipped=[{"lead_id": each, "reason": why} for each, why in skipped.items()],
            next_page_token=batch.next_page_token,
        )

    @rpc(staff)
    async def GetRun(self, request: pb.GetRunRequest, caller: Caller) -> pb.Run:
        async with self.engine.autocommit() as db:
            run = await store.get(db, caller.tenant_id, parse_id(request.run_id, "run"))
        return await self.status_cache.of(run)

    @rpc(staff)
    async def ListRuns(self, request: pb.ListRunsRequest, caller: Caller) -> pb.ListRunsResponse:
        size = pagination.page_size(request.page_size)
        async with self.engine.autocommit() as db:
            found = await store.page(
                db,
                pagination.read_page_token(store.Cursor, request.page_token),
                size + 1,
                tenant_id=caller.tenant_id,
                status=enum_name(request, "status"),
                lead_id=request.lead_id and parse_id(request.lead_id, "lead"),
            )
        token = pagination.next_page_token(store.Cursor, found, size)
        return encode(pb.ListRunsResponse, runs=found[:size], next_page_token=token)

    @rpc(agents)
    async def RetryRun(self, request: pb.RetryRunRequest, caller: Caller) -> pb.Run:
        run = await self.runs.retry(caller, parse_id(request.run_id, "run"))
        return await self.status_cache.of(run)

    @rpc(managers)
    async def CancelRun(self, request: pb.CancelRunRequest, caller: Caller) -> pb.Run:
        run = await self.runs.cancel(caller, parse_id(request.run_id, "run"))
        return await self.status_cache.of(run)
