"""LangGraph's PostgreSQL saver, with every blob sealed and every write fenced by a lease."""

from collections.abc import AsyncIterator, Container, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import ChannelVersions, Checkpoint, CheckpointMetadata
from langgraph.checkpoint.postgres.aio import AsyncPostgresSaver
from langgraph.checkpoint.serde.base import SerializerProtocol
from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer
from langgraph.checkpoint.serde.types import INTERRUPT
from psycopg import AsyncConnection
from psycopg.rows import DictRow, dict_row
from psycopg_pool import AsyncConnectionPool

from servicekit.crypto.sealing import BrokenSeal, Sealer
from servicekit.db.urls import for_psycopg
from servicekit.telemetry.sql import running

Pool = AsyncConnectionPool[AsyncConnection[DictRow]]

POOL_SIZE = 3
# Ends the type of every blob. A release refuses a format that it does not know, so it cannot
# damage a thread that a later one has written.
FORMAT = "+sealed.2"
# State is plain data: no class but LangGraph's own is ever rebuilt from a checkpoint.
_PLAIN = JsonPlusSerializer(allowed_msgpack_modules=None)
_CONNECTION = {
    "autocommit": True,
    "prepare_threshold": 0,
    "row_factory": dict_row,
    "target_session_attrs": "read-write",
    # A server that vanishes in a failover closes nothing. With these, it is given up after 20 s.
    "keepalives_idle": 10,
    "keepalives_interval": 5,
    "tcp_user_timeout": 20_000,
}


class OtherFormat(BrokenSeal):
    """A blob is not sealed, or was written by another release."""


class ClockBehind(Exception):
    """A checkpoint's ID is its replica's time, and one earlier than its parent's would be lost."""


@dataclass(frozen=True, slots=True)
class SealedSerializer:
    """Seals each blob to its thread. LangGraph's own would accept a plain one, or another's."""

    sealer: Sealer
    thread_id: str
    format: str = FORMAT

    def dumps_typed(self, obj: Any) -> tuple[str, bytes]:
        kind, data = _PLAIN.dumps_typed(obj)
        return kind + self.format, self.sealer.seal(data, self.thread_id, kind)

    def loads_typed(self, data: tuple[str, bytes]) -> Any:
        tag, sealed = data
        if not tag.endswith(self.format):
            raise OtherFormat("A checkpoint blob is not sealed in this release's format.")
        kind = tag.removesuffix(self.format)
        return _PLAIN.loads_typed((kind, self.sealer.open(sealed, self.thread_id, kind)))


class FencedSaver(AsyncPostgresSaver):
    """A saver for one run, since a saver makes all of its callers take turns."""

    def __init__(
        self, pool: Pool, serde: SerializerProtocol, fence: int, parallel_channels: Container[str]
    ) -> None:
        """`parallel_channels` are those that nodes write while they run side by side."""
        super().__init__(pool, serde=serde)
        self.pool = pool
        self.fence = fence
        self.steps: list[int] = []  # Those that it has saved.
        self._parallel_channels = parallel_channels
        self._latest: tuple[Checkpoint, CheckpointMetadata] | None = None

    def get_next_version(self, current: str | None, channel: None) -> str:
        """11 characters instead of 51. Each checkpoint lists over a hundred versions."""
        count, _, chance = super().get_next_version(current, channel).partition(".")
        return f"{int(count):06}.{chance[-4:]}"

    async def aput(
        self,
        config: RunnableConfig,
        checkpoint: Checkpoint,
        metadata: CheckpointMetadata,
        new_versions: ChannelVersions,
    ) -> RunnableConfig:
        if checkpoint["id"] <= (config["configurable"].get("checkpoint_id") or ""):
            raise ClockBehind
        fenced: Any = {**metadata, "fence": self.fence}  # A trigger compares it with the lease.
        self.steps.append(metadata.get("step", 0))
        with running(self.UPSERT_CHECKPOINTS_SQL):
            saved = await super().aput(config, checkpoint, fenced, new_versions)
        self._latest = checkpoint, fenced
        return saved

    async def aput_writes(
        self,
        config: RunnableConfig,
        writes: Sequence[tuple[str, Any]],
        task_id: str,
        task_path: str = "",
    ) -> None:
        """Skips a lone node's, since its checkpoint is saved next, and a failed one runs again."""
        if not any(name == INTERRUPT or name in self._parallel_channels for name, _ in writes):
            return
        lease = config["configurable"]["thread_id"], self.fence
        with running(self.UPSERT_CHECKPOINT_WRITES_SQL):
            # A pipeline is one transaction.
            async with self.pool.connection() as db, db.pipeline() as pipeline:
                await (await db.execute("SELECT hold_lease(%s, %s)", lease)).fetchall()
                under_lease = AsyncPostgresSaver(db, pipeline, self.serde)
                await under_lease.aput_writes(config, writes, task_id, task_path)

    async def prune_finished(self, thread_id: str) -> None:
        """Leaves the last checkpoint, as `aprune` does, without its statement for each node."""
        if self._latest is None:  # An earlier run finished the thread.
            await self.aprune([thread_id])
            return
        checkpoint, metadata = self._latest
        config: RunnableConfig = {"configurable": {"thread_id": thread_id, "checkpoint_ns": ""}}
        async with self.pool.connection() as db, db.transaction():
            in_transaction = AsyncPostgresSaver(db, serde=self.serde)
            await in_transaction.adelete_thread(thread_id)
            await in_transaction.aput(config, checkpoint, metadata, checkpoint["channel_versions"])


@asynccontextmanager
async def connected(url: str) -> AsyncIterator[Pool]:
    """The saver needs psycopg, and so a pool of its own."""
    pool: Pool = AsyncConnectionPool(
        for_psycopg(url),
        kwargs=_CONNECTION,
        min_size=POOL_SIZE,
        timeout=10,
        # Or its waits between tries would double for five minutes, and outlast an outage.
        reconnect_timeout=3,
        open=False,
    )
    async with pool:
        yield pool
