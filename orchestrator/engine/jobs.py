"""Background work on PgQueuer: queued with the write that calls for it, and run by any replica.

A job runs at least once, so its handler must be safe to repeat.
"""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Any, ClassVar
from weakref import WeakSet

from opentelemetry.trace import SpanKind
from pgqueuer import AsyncpgDriver, Queries, QueueManager, errors, models
from sqlalchemy.ext.asyncio import AsyncConnection

from servicekit import telemetry
from servicekit.capacity import Drain
from servicekit.connections import connect
from servicekit.errors import Code, Refusal
from servicekit.records import Record
from servicekit.telemetry import metrics

log = logging.getLogger(__name__)

_AT_ONCE = 8  # On each replica.
_MOST_ATTEMPTS = 100  # About eight hours' worth. The job is then kept, with the status "failed".
_LONGEST_REST_SECONDS = 300
_HANDOVER_SECONDS = 2  # To put unfinished jobs back, once the drain is over.

_ATTEMPTS = metrics.duration("coverline.job.duration", "Attempts at a job.")


class Job(Record):
    """A job's arguments, which are IDs and enums. Its class's name and fields are stored."""

    most_at_once: ClassVar[int] = 0  # Of this kind, over all replicas. 0 for no limit of its own.


Handler = Callable[[Any], Awaitable[None]]


@dataclass(frozen=True, slots=True)
class Watched:
    """A handler whose job someone waits for, and who must hear of it if the job is given up."""

    handle: Handler
    give_up: Handler

    async def __call__(self, job: Job) -> None:
        await self.handle(job)


async def enqueue(
    db: AsyncConnection, job: Job, *, delay: timedelta = timedelta(), key: str | None = None
) -> None:
    """While a job with the same `key` is waiting or running, this adds nothing."""
    driver = AsyncpgDriver((await db.get_raw_connection()).driver_connection)
    payload = job.model_dump_json().encode()
    await Queries(driver).enqueue(
        type(job).__name__,
        payload,
        execute_after=delay,
        dedupe_key=key,
        headers={"traceparent": telemetry.traceparent()},
        on_conflict="skip",
    )


@dataclass(slots=True)
class _Worker:
    url: str
    handlers: Mapping[type[Job], Handler]
    silence: timedelta
    manager: QueueManager | None = None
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
        if self.manager:
            self.manager.shutdown.set()

    async def _work_until_lost(self) -> None:
        db = await connect(self.url)
        try:
            self.manager = manager = QueueManager(Queries(AsyncpgDriver(db)))
            db.add_termination_listener(lambda _: manager.shutdown.set())
            for kind, handle in self.handlers.items():
                register = manager.entrypoint(
                    kind.__name__, concurrency_limit=kind.most_at_once, on_failure="hold"
                )
                register(_entrypoint(kind, handle, self.running))
            if self.is_wanted:
                await manager.run(
                    dequeue_timeout=self.silence / 2,
                    batch_size=_AT_ONCE // 2,
                    max_concurrent_tasks=_AT_ONCE,
                    heartbeat_timeout=self.silence,
                )
        finally:
            db.terminate()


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
    """The kind of its failure, if it fails. It joins the trace that it was queued in."""
    name, began, failure = kind.__name__, time.perf_counter(), None
    parent = str((job.headers or {}).get("traceparent", ""))
    with telemetry.span(f"job {name}", kind=SpanKind.CONSUMER, parent=parent) as span:
        try:
            await handle(kind.model_validate_json(job.payload or b""))
        except Exception as error:
            if isinstance(error, Refusal) and error.code is Code.NOT_FOUND:
                log.info("job dropped, as its subject is erased", extra={"job": name})
                return None
            log.error("job failed", exc_info=error, extra={"job": name})
            telemetry.fail(span, error)
            failure = telemetry.error_kind(error)
    outcome = "FAILED" if failure else "FINISHED"
    _ATTEMPTS.record(time.perf_counter() - began, {"kind": name, "outcome": outcome})
    return failure


async def _gave_up(kind: type[Job], handle: Handler, job: models.Job) -> bool:
    """False if that could not be recorded, so that the job comes round again."""
    try:
        if isinstance(handle, Watched):
            await handle.give_up(kind.model_validate_json(job.payload or b""))
    except Exception as error:
        log.error("job not given up", exc_info=error, extra={"job": kind.__name__})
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
    finally:
        await db.close()
