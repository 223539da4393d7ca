"""Where graphs are saved: LangGraph's PostgreSQL saver, with every blob sealed to its thread."""

import copy
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.postgres.aio import AsyncPostgresSaver
from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer
from psycopg import AsyncConnection
from psycopg.rows import DictRow, dict_row
from psycopg_pool import AsyncConnectionPool

from orchestrator.engine.flow import Graph
from orchestrator.engine.leases import Lease
from servicekit.sealing import BrokenSeal, Sealer

Pool = AsyncConnectionPool[AsyncConnection[DictRow]]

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
    saver: AsyncPostgresSaver
    config: RunnableConfig

    async def values(self) -> dict[str, Any]:
        return dict((await self.graph.aget_state(self.config)).values)

    async def run(self, start: Any, context: object) -> tuple[dict[str, Any], str | None]:
        """Runs to the next wait or the end, and returns the state and the wait's ID."""
        # With the default durability, a kill can lose a step whose side effects have happened.
        values = await self.graph.ainvoke(start, self.config, context=context, durability="sync")
        waits = values.pop("__interrupt__", ())
        return values, waits[0].id if waits else None

    async def prune(self) -> None:
        await self.saver.aprune([self.config["configurable"]["thread_id"]])


@dataclass(frozen=True, slots=True)
class Checkpoints:
    pool: Pool
    sealer: Sealer

    def thread(self, graph: Graph, lease: Lease, branch: str | None = None) -> Thread:
        """`branch` names a further thread under the same lease, for another graph."""
        thread_id = f"{lease.thread_id}/{branch}" if branch else str(lease.thread_id)
        # A saver holds one lock around all that it does, so each run has its own.
        saver = AsyncPostgresSaver(self.pool, serde=SealedSerializer(self.sealer, thread_id))
        graph = copy.copy(graph)
        graph.checkpointer = saver
        # The fence lands in each checkpoint's metadata, where a trigger compares it with the lease.
        configurable = {"thread_id": thread_id, "fence": lease.fence}
        return Thread(graph, saver, {"configurable": configurable, "recursion_limit": _MAX_STEPS})


@asynccontextmanager
async def pool(url: str, size: int) -> AsyncIterator[Pool]:
    options = {"autocommit": True, "prepare_threshold": 0, "row_factory": dict_row}
    async with Pool(url, kwargs=options, min_size=1, max_size=size, timeout=10, open=False) as made:
        yield made


async def create_tables(url: str) -> None:
    """Not safe to run twice at once: `coverline migrate` holds a lock around it."""
    async with await AsyncConnection.connect(url, autocommit=True, row_factory=dict_row) as db:
        await db.execute("SET search_path = checkpoint")
        await AsyncPostgresSaver(db).setup()
