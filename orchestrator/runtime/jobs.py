"""Background work on PgQueuer: queued with the write that calls for it, and run by any replica.

A job runs at least once, so its handler must be safe to repeat. Urgent jobs have slots that no
other job can take, and among the jobs of one kind, tenants take turns.
"""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Any, ClassVar, cast
from uuid import UUID
from weakref import WeakSet

from opentelemetry.trace import SpanKind
from pgqueuer import AsyncpgDriver, Queries, QueueManager, errors, models
from sqlalchemy.ext.asyncio import AsyncConnection

from servicekit import telemetry
from servicekit.db.engine import connect
from servicekit.errors import Code, ServiceError
from servicekit.rpc.capacity import Drain
from servicekit.telemetry import metrics
from servicekit.types.record import Record

log = logging.getLogger(__name__)

_SLOTS = 8  # On each replica, for urgent jobs. The others have as many again.
_MOST_ATTEMPTS = 100  # About eight hours' worth. The job is then kept, with the status "failed".
_LONGEST_REST_SECONDS = 300
_HANDOVER_SECONDS = 2  # To put unfinished jobs back, once the drain is over.

_ATTEMPTS = metrics.duration("coverline.job.duration", "Attempts at a job.")

# PgQueuer takes the highest priority first. A job joins the round that is being served, or the
# round after its tenant's last job, so a tenant's first job never waits for another's backlog.
_NEXT_PRIORITY = """
    SELECT least(
        coalesce((
            SELECT max(priority) FROM pgqueuer
            WHERE status = 'queued' AND entrypoint = $1 AND execute_after <= now()
        ), 0),
        (
            SELECT min(priority) - 1 FROM pgqueuer
            WHERE status = 'queued' AND entrypoint = $1 AND headers ->> 'tenant_id' = $2
                AND execute_after <= now() + $3
        )
    ) AS priority
"""
_TENANT_INDEX = """
    CREATE INDEX IF NOT EXISTS pgqueuer_by_tenant
    ON pgqueuer (entrypoint, (headers ->> 'tenant_id'), priority) WHERE status = 'queued'
"""


class Job(Record):
    """A job's arguments, which are IDs and enums. Its `name` and its fields are stored."""

    name: ClassVar[str]  # PgQueuer's entrypoint. Changing it strands the jobs that are queued.
    is_urgent: ClassVar[bool] = False  # For a privacy request, or a customer in a conversation.
    most_at_once: ClassVar[int] = 0  # Of this kind, over all replicas. 0 for no limit of its own.


Handler = Callable[[Any], Awaitable[None]]


@dataclass(frozen=True, slots=True)
class Watched:
    """A handler with a second function, which is called if its job is given up."""

    handle: Handler
    give_up: Handler

    async def __call__(self, job: Job) -> None:
        await self.handle(job)


async def enqueue(
    db: AsyncConnection,
    tenant_id: UUID,
    job: Job,
    *,
    delay: timedelta = timedelta(),
    key: str | None = None,
) -> None:
    """Queues a job in this transaction, unless one with its `key` is waiting or running."""
    driver = AsyncpgDriver((await db.get_raw_connection()).driver_connection)
    [turn] = await driver.fetch(_NEXT_PRIORITY, job.name, str(tenant_id), delay)
    await Queries(driver).enqueue(
        job.name,
        job.model_dump_json().encode(),
        priority=cast("int", turn["priority"]),
        execute_after=delay,
        dedupe_key=key,
        headers={"traceparent": telemetry.traceparent(), "tenant_id": str(tenant_id)},
        on_conflict="skip",
    )


@dataclass(slots=True)
class _Worker:
    url: str
    handlers: Mapping[type[Job], Handler]
    silence: timedelta
    managers: list[QueueManager] = field(default_factory=list)
    is_wanted: bool = True
    running: WeakSet[asyncio.Task[Any]] = field(default_factory=WeakSet)

    async def work(self) -> None:
        while self.is_wanted:
            try:
                await self._work_until_lost()
            except Exception as error:
                log.warning("cannot work on jobs", exc_info=error)
                await asyncio.sleep(0.5)

    def stop(self) -> None:
        self.is_wanted = False
        _shut_down(self.managers)

    async def _work_until_lost(self) -> None:
        db = await connect(self.url)
        try:
            queries = Queries(AsyncpgDriver(db))
            lanes = {kind.is_urgent for kind in self.handlers}
            self.managers = managers = [self._manager(queries, is_urgent) for is_urgent in lanes]
            db.add_termination_listener(lambda _: _shut_down(managers))
            if self.is_wanted:
                async with asyncio.TaskGroup() as tasks:
                    for manager in managers:
                        tasks.create_task(self._run(manager))
        finally:
            db.terminate()

    def _manager(self, queries: Queries, is_urgent: bool) -> QueueManager:
        """PgQueuer counts slots for each manager, so urgent jobs get a manager of their own."""
        manager = QueueManager(queries)
        for kind, handle in self.handlers.items():
            if kind.is_urgent == is_urgent:
                register = manager.entrypoint(
                    kind.name, concurrency_limit=kind.most_at_once, on_failure="hold"
                )
                register(_entrypoint(kind, handle, self.running))
        return manager

    async def _run(self, manager: QueueManager) -> None:
        await manager.run(
            dequeue_timeout=self.silence / 2,
            batch_size=_SLOTS // 2,
            max_concurrent_tasks=_SLOTS,
            heartbeat_timeout=self.silence,
            log_aggregation_interval=timedelta(0),  # Nothing reads its statistics.
        )


def _shut_down(managers: list[QueueManager]) -> None:
    for manager in managers:
        manager.shutdown.set()


def _entrypoint(
    kind: type[Job], handle: Handler, running: WeakSet[asyncio.Task[Any]]
) -> Callable[[models.Job], Awaitable[None]]:
    async def run(job: models.Job) -> None:
        if task := asyncio.current_task():
            running.add(task)
        try:
            if (failure := await _attempt(kind, handle, job)) is None:
                return
            if job.attempts >= _MOST_ATTEMPTS and await _gave_up(kind, handle, job):
                # Out here, since PgQueuer stores the traceback and its words can be personal.
                raise RuntimeError(failure)
        except asyncio.CancelledError:
            # It has outlasted the drain. PgQueuer would delete a job that was cancelled.
            raise errors.RetryRequested() from None
        rest = timedelta(seconds=min(2**job.attempts, _LONGEST_REST_SECONDS))
        raise errors.RetryRequested(rest, failure)

    return run


async def _attempt(kind: type[Job], handle: Handler, job: models.Job) -> str | None:
    """Runs a job once, in the trace that queued it. Returns the kind of its failure, if any."""
    name, began, failure = kind.name, time.perf_counter(), None
    parent = str((job.headers or {}).get("traceparent", ""))
    with telemetry.span(f"job {name}", kind=SpanKind.CONSUMER, parent=parent) as span:
        try:
            await handle(kind.model_validate_json(job.payload or b""))
        except Exception as error:
            if isinstance(error, ServiceError) and error.code is Code.NOT_FOUND:
                log.info("job dropped, as its subject is erased", extra={"job": name})
                return None
            log.error("job failed", exc_info=error, extra={"job": name})
            telemetry.fail(span, error)
            failure = telemetry.error_kind(error)
    outcome = "FAILED" if failure else "FINISHED"
    _ATTEMPTS.record(time.perf_counter() - began, {"kind": name, "outcome": outcome})
    return failure


async def _gave_up(kind: type[Job], handle: Handler, job: models.Job) -> bool:
    """Tells the handler that its job is given up. False if that failed, and must be tried again."""
    try:
        if isinstance(handle, Watched):
            await handle.give_up(kind.model_validate_json(job.payload or b""))
    except Exception as error:
        log.error("job not given up", exc_info=error, extra={"job": kind.name})
        return False
    return True


@asynccontextmanager
async def working(
    url: str, handlers: Mapping[type[Job], Handler], silence: timedelta, drain: Drain
) -> AsyncIterator[Callable[[], None]]:
    """Yields a way to stop taking jobs. Those of a silent replica go to another after `silence`."""
    worker = _Worker(url, handlers, silence)
    task = asyncio.create_task(worker.work())
    try:
        yield worker.stop
    finally:
        worker.stop()
        await asyncio.wait([task], timeout=drain.left)
        for job in worker.running:
            job.cancel()
        await asyncio.wait([task], timeout=_HANDOVER_SECONDS)
        task.cancel()
        await asyncio.wait([task])


async def create_tables(url: str) -> None:
    db = await connect(url)
    try:
        queries = Queries(AsyncpgDriver(db))
        await (queries.upgrade() if await queries.schema_is_installed() else queries.install())
        await db.execute(_TENANT_INDEX)
    finally:
        await db.close()
