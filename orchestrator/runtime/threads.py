"""Runs a graph on its thread, under the thread's lease, with a checkpoint after every node."""

import copy
from collections.abc import Awaitable, Callable, Collection
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

import psycopg
from langchain_core.runnables import RunnableConfig
from langgraph.graph.state import CompiledStateGraph
from langgraph.types import StateSnapshot

from orchestrator.runtime.checkpointer import FencedSaver, OtherFormat, Pool, SealedSerializer
from orchestrator.runtime.leases import Lease
from servicekit.crypto.sealing import Sealer

Graph = CompiledStateGraph[Any, Any, Any, Any]
Result = TypeVar("Result")
# Rewrites a thread that an earlier release saved, given the sealer, its ID and its fence.
Upgrade = Callable[[Pool, Sealer, str, int], Awaitable[None]]

# No turn takes this many steps, so one that does is going round in circles.
_MAX_STEPS = 100
# An open thread's history is cut back after each so many steps, which is about two whole sales.
HISTORY_STEPS = 64


class Stop(NamedTuple):
    """Where a run stopped."""

    state: Any
    interrupt_id: str | None  # None at the end of the graph.


@dataclass(frozen=True, slots=True)
class Threads:
    pool: Pool
    sealer: Sealer
    parallel_channels: Collection[str]
    upgrade: Upgrade

    def open(self, graph: Graph, lease: Lease, branch: str | None = None) -> "Thread":
        """`branch` names a further thread under the same lease, for another graph."""
        thread_id = f"{lease.thread_id}/{branch}" if branch else str(lease.thread_id)
        serde = SealedSerializer(self.sealer, thread_id)
        graph = copy.copy(graph)  # Its own `copy` validates the whole graph again.
        saver = graph.checkpointer = FencedSaver(
            self.pool, serde, lease.fence, self.parallel_channels
        )
        return Thread(self, thread_id, graph, saver)


@dataclass(frozen=True, slots=True)
class Thread:
    """One graph thread, for as long as its lease is held."""

    threads: Threads
    thread_id: str
    graph: Graph
    saver: FencedSaver

    @property
    def config(self) -> RunnableConfig:
        return {"configurable": {"thread_id": self.thread_id}, "recursion_limit": _MAX_STEPS}

    async def state(self) -> StateSnapshot:
        return await self._upgraded(lambda: self.graph.aget_state(self.config))

    async def run(self, start: Any, context: object) -> Stop:
        """Runs to the next interrupt or the end. A thread that ends keeps one checkpoint."""
        # With the default durability, a kill can lose a step whose side effects have happened.
        state = await self._upgraded(
            lambda: self.graph.ainvoke(start, self.config, context=context, durability="sync")
        )
        interrupts = state.pop("__interrupt__", ())
        if not interrupts:
            await self.saver.prune_finished(self.thread_id)
        elif any(step % HISTORY_STEPS == 0 for step in self.saver.steps if step > 0):
            await self.saver.aprune([self.thread_id])
        return Stop(state, interrupts[0].id if interrupts else None)

    async def _upgraded(self, use: Callable[[], Awaitable[Result]]) -> Result:
        """Any use of a thread begins by reading it, so an old format is met before a node runs."""
        threads = self.threads
        try:
            return await use()
        except OtherFormat:
            await threads.upgrade(threads.pool, threads.sealer, self.thread_id, self.saver.fence)
            return await use()
        except psycopg.OperationalError:
            await threads.pool.check()  # After a restart its other connections are broken too.
            raise
