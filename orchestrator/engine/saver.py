"""Saves one thread in LangGraph's own tables, with one fenced statement for each step.

LangGraph's saver can read all that this writes. It would itself spend two transactions and a thread
of the process on a step, and would let a runner that has lost its lease write.
"""

from collections.abc import Sequence
from typing import Any, cast

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import (
    WRITES_IDX_MAP,
    BaseCheckpointSaver,
    ChannelVersions,
    Checkpoint,
    CheckpointMetadata,
    CheckpointTuple,
)
from langgraph.checkpoint.serde.base import SerializerProtocol
from langgraph.checkpoint.serde.types import ERROR, INTERRUPT
from sqlalchemy import ARRAY, BigInteger, Text, all_, bindparam, delete, func, select, text
from sqlalchemy.ext.asyncio import AsyncEngine

from orchestrator.engine.checkpoint_tables import blobs, checkpoints, writes
from orchestrator.engine.flow import BARRIER
from servicekit.statements import Statement, add_row, add_rows, put_rows

_LATEST = Statement(
    text("""
        SELECT checkpoint, metadata,
            ARRAY(
                SELECT (channel, type, blob)
                FROM jsonb_each_text(checkpoint -> 'channel_versions'), LATERAL (
                    SELECT * FROM checkpoint.checkpoint_blobs
                    WHERE (thread_id, checkpoint_ns, channel, version) = (:thread, '', key, value)
                    LIMIT 1
                ) AS one
            ),
            ARRAY(
                SELECT (task_id, channel, type, blob) FROM checkpoint.checkpoint_writes
                WHERE (thread_id, checkpoint_ns, checkpoint_id) = (:thread, '', c.checkpoint_id)
                ORDER BY task_path, task_id, idx
            )
        FROM checkpoint.checkpoints AS c
        WHERE thread_id = :thread AND checkpoint_ns = ''
        ORDER BY checkpoint_id DESC
        LIMIT 1
    """)
)
# Fails unless the lease is held, and keeps it held until the transaction ends.
_HOLD_LEASE = Statement(
    select(func.hold_lease(bindparam("thread", type_=Text), bindparam("fence", type_=BigInteger)))
)
_PRUNE = [
    Statement(delete(table).where(table.c.thread_id == bindparam("thread"), is_old))
    for table, is_old in (
        (checkpoints, checkpoints.c.checkpoint_id != bindparam("latest")),
        (writes, writes.c.checkpoint_id != bindparam("latest")),
        (blobs, blobs.c.version != all_(bindparam("versions", type_=ARRAY(Text)))),
    )
]


class ClockBehind(Exception):
    """A checkpoint's ID is its replica's time, and one earlier than its parent's would be lost."""


class Saver(BaseCheckpointSaver[int]):
    """A thread never forks, so it is read only at its latest, and versions are plain counts."""

    _latest: Checkpoint

    def __init__(
        self, engine: AsyncEngine, serde: SerializerProtocol, thread_id: str, fence: int
    ) -> None:
        super().__init__(serde=serde)
        self._engine = engine
        self._thread_id = thread_id
        self._fence = fence
        self._key = {"thread_id": thread_id, "checkpoint_ns": ""}

    async def aget_tuple(self, config: RunnableConfig) -> CheckpointTuple | None:
        async with self._engine.connect() as db:
            row = await _LATEST.first(db, thread=self._thread_id)
        if row is None:
            return None
        self._latest, metadata, values, pending = row
        load = self.serde.loads_typed
        self._latest["channel_values"] |= {name: load((kind, blob)) for name, kind, blob in values}
        return CheckpointTuple(
            self._config(),
            self._latest,
            metadata,
            pending_writes=[(task, name, load((kind, blob))) for task, name, kind, blob in pending],
        )

    async def aput(
        self,
        config: RunnableConfig,
        checkpoint: Checkpoint,
        metadata: CheckpointMetadata,
        new_versions: ChannelVersions,
    ) -> RunnableConfig:
        parent_id = config["configurable"].get("checkpoint_id")
        if parent_id and checkpoint["id"] <= parent_id:
            raise ClockBehind
        changed = [
            self._key | {"channel": name, "version": str(new_versions[name])} | self._sealed(value)
            for name, value in checkpoint["channel_values"].items()
            if value is not None and name in new_versions
        ]
        skeleton = _skeleton(checkpoint)
        row = {
            "checkpoint_id": checkpoint["id"],
            "parent_checkpoint_id": parent_id,
            "checkpoint": skeleton,
            "metadata": {**metadata, "fence": self._fence},  # A trigger compares it with the lease.
        }
        async with self._engine.begin() as db:
            await add_row(db, checkpoints, self._key | row)
            await add_rows(db, blobs, changed)
        self._latest = skeleton
        return self._config()

    async def aput_writes(
        self,
        config: RunnableConfig,
        made: Sequence[tuple[str, Any]],
        task_id: str,
        task_path: str = "",
    ) -> None:
        """Only if the task waits, fails or runs beside others. Else its checkpoint is next."""
        if not any(_outlasts_its_task(name) for name, _ in made):
            return
        task = self._key | {
            "checkpoint_id": config["configurable"]["checkpoint_id"],
            "task_id": task_id,
            "task_path": task_path,
        }
        rows = [
            task | {"idx": WRITES_IDX_MAP.get(name, place), "channel": name} | self._sealed(value)
            for place, (name, value) in enumerate(made)
        ]
        async with self._engine.begin() as db:
            await _HOLD_LEASE.rows(db, thread=self._thread_id, fence=self._fence)
            await put_rows(db, writes, rows)

    async def keep_latest(self) -> None:
        """Deletes all but the checkpoint that was last read or written."""
        versions = [str(version) for version in self._latest["channel_versions"].values()]
        async with self._engine.begin() as db:
            await _HOLD_LEASE.rows(db, thread=self._thread_id, fence=self._fence)
            for old in _PRUNE:
                await old.write(
                    db, thread=self._thread_id, latest=self._latest["id"], versions=versions
                )

    def _config(self) -> RunnableConfig:
        return {"configurable": self._key | {"checkpoint_id": self._latest["id"]}}

    def _sealed(self, value: object) -> dict[str, Any]:
        kind, blob = self.serde.dumps_typed(value)
        return {"type": kind, "blob": blob}


def _outlasts_its_task(channel: str) -> bool:
    return channel in {ERROR, INTERRUPT} or channel.startswith(f"branch:to:{BARRIER}")


def _skeleton(checkpoint: Checkpoint) -> Checkpoint:
    """Without its values, which are sealed apart, or the versions of channels that hold none.

    Each node that has ever run leaves such a channel behind. It triggers nothing until it is next
    written, and then has a version that no node has seen.
    """
    values = checkpoint["channel_values"]

    def live(versions: ChannelVersions) -> ChannelVersions:
        return {name: version for name, version in versions.items() if name in values}

    seen = {node: live(versions) for node, versions in checkpoint["versions_seen"].items()}
    return cast(
        Checkpoint,
        {
            **checkpoint,
            "channel_values": {name: None for name, value in values.items() if value is None},
            "channel_versions": live(checkpoint["channel_versions"]),
            "versions_seen": {node: versions for node, versions in seen.items() if versions},
        },
    )
