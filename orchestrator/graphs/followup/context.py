"""What a node of the follow-up graph is given."""

from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, field
from typing import Any
from uuid import UUID

import grpc

from coverline.application.v1 import outreach_pb2
from orchestrator.clients import Clients
from orchestrator.graphs.followup.lead_profile import Profile
from orchestrator.graphs.followup.model import Run
from orchestrator.graphs.followup.output_checks import Checks
from orchestrator.graphs.followup.state import FollowUpState
from orchestrator.llm.client import CallOwner, LlmClient
from orchestrator.llm.fallback import Ask, Output, Result
from orchestrator.runtime import node_attempts
from servicekit.auth.tokens import Caller
from servicekit.clock import Clock
from servicekit.errors import Code, ServiceError
from servicekit.rpc.client import Response
from servicekit.rpc.convert import encode
from servicekit.types.ids import derive_id
from servicekit.types.markets import MARKETS


@dataclass(frozen=True, slots=True)
class Dependencies:
    clients: Clients
    profile_of: Callable[[Caller, UUID], Awaitable[Profile]]  # By lead ID.
    llm: LlmClient
    clock: Clock


@dataclass(slots=True)
class Context:
    """The graph's context for one advance of a run. None of it is checkpointed."""

    run: Run
    dependencies: Dependencies
    node_seconds: float
    record: Callable[[node_attempts.NodeAttempt], Awaitable[None]]
    is_tried_once: bool = False
    profile: Profile | None = None
    checks: Checks = field(default_factory=dict)  # Those of the node that is running.

    def attempt(self, node: str) -> AbstractAsyncContextManager[None]:
        self.checks = {}
        return node_attempts.timed(
            node, self.dependencies.clock, lambda a: self.record(a.but(checks=self.checks))
        )


@dataclass(frozen=True, slots=True)
class Step:
    node: str
    state: FollowUpState
    context: Context

    @property
    def clients(self) -> Clients:
        return self.context.dependencies.clients

    def evaluated(self, checks: Checks) -> None:
        self.context.checks = checks

    async def lead(self) -> Profile:
        run = self.context.run
        if self.context.profile is None:
            self.context.profile = await self.context.dependencies.profile_of(
                run.caller, run.lead_id
            )
        return self.context.profile

    async def recorded(self) -> outreach_pb2.FollowUp:
        """What the run has recorded so far. A node that runs again reuses its earlier result."""
        request = outreach_pb2.GetFollowUpRequest(run_id=str(self.context.run.run_id))
        get = self.clients.outreach.GetFollowUp
        try:
            return await self.clients.call(get, request, self.context.run.caller)
        except ServiceError as refusal:
            if refusal.code is not Code.NOT_FOUND:
                raise
            return outreach_pb2.FollowUp()

    async def record(
        self,
        method: "grpc.aio.UnaryUnaryMultiCallable[Any, Response]",
        kind: Any,
        **values: object,
    ) -> Response:
        run = self.context.run
        request = encode(kind, run, request_id=self._own_id, **values)
        return await self.clients.call(method, request, run.caller)

    async def consult(self, ask: Ask[Output, Result]) -> Result | None:
        run, lead = self.context.run, await self.lead()
        allows_transfer = "OVERSEAS_TRANSFER" in lead.consents
        client = CallOwner(
            run.tenant_id, run.run_id, run.model_plan, MARKETS[lead.market], allows_transfer
        )
        return await self.context.dependencies.llm.ask(client, self._own_id, ask)

    @property
    def _own_id(self) -> UUID:
        return derive_id(self.context.run.run_id, self.node, self.state["drafting"]["round"])
