"""How a graph asks a model: by the thread's own plan, within its budget, and only once."""

import logging
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from uuid import UUID

from sqlalchemy.ext.asyncio import AsyncConnection

from orchestrator.llm import store
from orchestrator.llm.fallback import Ask, FallbackChain, Output, Result
from orchestrator.llm.providers import Provider
from orchestrator.llm.routes import CONVERSATION, Plan
from servicekit.clock import Clock
from servicekit.crypto.sealing import Sealer
from servicekit.db.engine import Engine
from servicekit.types.markets import Market

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class CallOwner:
    """The tenant and thread for which a model is asked."""

    tenant_id: UUID
    thread_id: UUID
    plan: Plan
    market: Market
    allows_transfer: bool  # Whether the customer agreed to their text going abroad.


@dataclass(frozen=True, slots=True)
class LlmClient:
    engine: Engine
    chain: FallbackChain
    sealer: Sealer
    clock: Clock
    token_budget: int
    countries: Mapping[Provider, str]  # Where each runs. One that is not named is abroad.

    async def plan(self, db: AsyncConnection, tenant_id: UUID) -> Plan:
        routes = await store.routes(db, tenant_id, self.chain.providers.configured)
        return {task: route for task, route in routes.items() if route.candidates}

    def needing_consent(self, plan: Plan, market: Market) -> list[Provider]:
        """The plan's providers to which this market's text can go only with a consent."""
        named = {c.provider for task in CONVERSATION & plan.keys() for c in plan[task].candidates}
        usable = named & self.chain.providers.configured
        return sorted(provider for provider in usable if self._is_restricted(provider, market))

    async def uses(self, thread_id: UUID) -> list[dict[str, object]]:
        """The models whose answers a thread used, and under which prompts, for its sale file."""
        async with self.engine.autocommit() as db:
            calls = await store.calls(db, thread_id)
        counted = Counter(
            (call.task, call.attempts[-1].provider, call.attempts[-1].model, call.prompt_version)
            for call in calls
            if call.used
        )
        names = "task", "provider", "model", "prompt_version", "calls"
        return [dict(zip(names, (*use, n), strict=True)) for use, n in sorted(counted.items())]

    async def ask(self, owner: CallOwner, call_id: UUID, ask: Ask[Output, Result]) -> Result | None:
        """Asks a model and returns its guard's result. None if the caller must do without."""
        if (route := owner.plan.get(ask.task)) is None:
            return None
        async with self.engine.autocommit() as db:
            if stored := await store.stored_outputs(db, call_id):
                return self._replay(ask, call_id, stored[0])
            spent = await store.tokens_spent(db, owner.thread_id)
            version = route.prompt_version
            [prompt] = await store.prompts(db, owner.tenant_id, ask.task, newest=version, most=1)

        attempts, output = await self.chain.run(
            ask,
            prompt.text,
            route.candidates,
            tokens_left=self.token_budget - spent,
            may_go_to=lambda p: owner.allows_transfer or not self._is_restricted(p, owner.market),
        )
        result = None if output is None else _guarded(ask, output)
        call = store.Call(
            call_id=call_id,
            task=ask.task,
            prompt_version=prompt.version,
            attempts=attempts,
            used=result is not None,
            create_time=self.clock(),
        )
        sealed = self.sealer.seal(output.model_dump_json().encode(), call_id) if output else None
        async with self.engine.begin() as db:
            if await store.add_call(db, owner.tenant_id, owner.thread_id, call, sealed):
                return result
            # A runner that had lost its lease got there first. Its answer is the one on record.
            return self._replay(ask, call_id, (await store.stored_outputs(db, call_id))[0])

    def _replay(
        self, ask: Ask[Output, Result], call_id: UUID, sealed: bytes | None
    ) -> Result | None:
        if sealed is None:
            return None
        return _guarded(ask, ask.output.model_validate_json(self.sealer.open(sealed, call_id)))

    def _is_restricted(self, provider: Provider, market: Market) -> bool:
        return market.restricts_transfer and self.countries.get(provider, "").upper() != market.code


def _guarded(ask: Ask[Output, Result], output: Output) -> Result | None:
    """The guard's result. None if the guard itself fails, so that the call is still recorded."""
    try:
        return ask.guard(output)
    except Exception as error:
        log.error("guard failed", exc_info=error, extra={"task": ask.task})
        return None
