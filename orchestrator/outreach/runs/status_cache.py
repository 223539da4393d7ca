"""A run as it is shown, kept in Redis for an hour if there is one.

An entry counts only while its revision is the row's. So Redis can be down, slow or behind, and
costs nothing but the time to read the attempts again.
"""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import timedelta
from typing import TYPE_CHECKING

from coverline.orchestrator.v1 import runs_pb2 as pb
from orchestrator.graphs.followup.model import Run
from orchestrator.runtime import node_attempts
from servicekit.db.engine import Engine
from servicekit.rpc.convert import encode
from servicekit.types.record import Record

if TYPE_CHECKING:
    from redis.asyncio import Redis

log = logging.getLogger(__name__)

LIFETIME = timedelta(hours=1)
_TIMEOUT_SECONDS = 0.1


class _Entry(Record):
    revision: int
    status: str
    attempts: list[node_attempts.NodeAttempt]


@dataclass(frozen=True, slots=True)
class StatusCache:
    engine: Engine
    redis: "Redis | None"

    async def of(self, run: Run) -> pb.Run:
        entry = await self._cached(run)
        if entry is None or entry.revision != run.revision:
            entry = await self.publish(run)
        return encode(pb.Run, run, attempts=entry.attempts)

    async def publish(self, run: Run) -> _Entry:
        async with self.engine.autocommit() as db:
            ran = await node_attempts.latest(db, run.run_id)
        entry = _Entry(revision=run.revision, status=run.status, attempts=ran)
        if self.redis:
            async with _ignoring_errors():
                await self.redis.set(_key(run), entry.model_dump_json(), ex=LIFETIME)
        return entry

    async def _cached(self, run: Run) -> _Entry | None:
        if self.redis:
            async with _ignoring_errors():
                if stored := await self.redis.get(_key(run)):
                    return _Entry.model_validate_json(stored)
        return None


def _key(run: Run) -> str:
    return f"coverline:run:{run.tenant_id}:{run.run_id}"


@asynccontextmanager
async def _ignoring_errors() -> AsyncIterator[None]:
    try:
        yield
    except Exception as error:
        log.warning("cannot use Redis", extra={"error": type(error).__name__})


@asynccontextmanager
async def connected(engine: Engine, url: str | None) -> AsyncIterator[StatusCache]:
    if url is None:
        yield StatusCache(engine, None)
        return
    from redis.asyncio import Redis  # Most deployments have none, and need not load it.

    async with Redis.from_url(
        url, socket_timeout=_TIMEOUT_SECONDS, socket_connect_timeout=_TIMEOUT_SECONDS
    ) as redis:
        yield StatusCache(engine, redis)
