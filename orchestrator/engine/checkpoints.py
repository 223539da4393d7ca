"""Runs a graph on its thread, with a checkpoint after every node and every blob sealed to it."""

import copy
from dataclasses import dataclass
from typing import Any

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer
from sqlalchemy.ext.asyncio import AsyncEngine

from orchestrator.engine.flow import Graph
from orchestrator.engine.leases import Lease
from orchestrator.engine.saver import Saver
from servicekit.sealing import BrokenSeal, Sealer

# No turn takes this many steps, so one that does is going round in circles.
_MAX_STEPS = 60
_SUFFIX = "+sealed"
# State is plain data: no class but LangGraph's own is ever rebuilt from a checkpoint.
_PLAIN = JsonPlusSerializer(allowed_msgpack_modules=None)


@dataclass(frozen=True, slots=True)
class SealedSerializer:
    """LangGraph's EncryptedSerializer would accept a plain blob, or another thread's."""

    sealer: Sealer
    thread_id: str

    def dumps_typed(self, obj: Any) -> tuple[str, bytes]:
        kind, data = _PLAIN.dumps_typed(obj)
        return kind + _SUFFIX, self.sealer.seal(data, self.thread_id, kind)

    def loads_typed(self, data: tuple[str, bytes]) -> Any:
        tag, sealed = data
        if not tag.endswith(_SUFFIX):
            raise BrokenSeal("A checkpoint blob is not sealed.")
        kind = tag.removesuffix(_SUFFIX)
        return _PLAIN.loads_typed((kind, self.sealer.open(sealed, self.thread_id, kind)))


@dataclass(frozen=True, slots=True)
class Thread:
    """One graph thread, for as long as its lease is held."""

    graph: Graph
    saver: Saver
    config: RunnableConfig

    async def values(self) -> dict[str, Any]:
        return dict((await self.graph.aget_state(self.config)).values or {})

    async def run(self, start: Any, context: object) -> tuple[dict[str, Any], str | None]:
        """Runs to the next wait or the end, and returns the state and the wait's ID."""
        # With the default durability, a kill can lose a step whose side effects have happened.
        values = await self.graph.ainvoke(start, self.config, context=context, durability="sync")
        waits = values.pop("__interrupt__", ())
        return values, waits[0].id if waits else None

    async def prune(self) -> None:
        await self.saver.keep_latest()


@dataclass(frozen=True, slots=True)
class Checkpoints:
    engine: AsyncEngine
    sealer: Sealer

    def thread(self, graph: Graph, lease: Lease, branch: str | None = None) -> Thread:
        """`branch` names a further thread under the same lease, for another graph."""
        thread_id = f"{lease.thread_id}/{branch}" if branch else str(lease.thread_id)
        saver = Saver(self.engine, SealedSerializer(self.sealer, thread_id), thread_id, lease.fence)
        graph = copy.copy(graph)
        graph.checkpointer = saver
        configurable = {"thread_id": thread_id}
        return Thread(graph, saver, {"configurable": configurable, "recursion_limit": _MAX_STEPS})
