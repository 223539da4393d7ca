"""Tasks that every replica runs over and over. One that is slow or failing holds up no other."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager

log = logging.getLogger(__name__)

PeriodicTask = Callable[[], Awaitable[None]]


@asynccontextmanager
async def repeating(tasks: Iterable[PeriodicTask], every_seconds: float) -> AsyncIterator[None]:
    running = [asyncio.create_task(_repeat(task, every_seconds)) for task in tasks]
    try:
        yield
    finally:
        for each in running:
            each.cancel()
        await asyncio.wait(running)


async def _repeat(task: PeriodicTask, every_seconds: float) -> None:
    while True:
        await _rest(task.__name__, every_seconds)
        try:
            await task()
        except Exception as error:
            log.warning("periodic task failed", exc_info=error, extra={"task": task.__name__})


async def _rest(_name: str, seconds: float) -> None:
    await asyncio.sleep(seconds)
