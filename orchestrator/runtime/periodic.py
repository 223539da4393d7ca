"""What every replica looks for, over and over. One that is slow or failing holds up no other."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager

log = logging.getLogger(__name__)

PeriodicTask = Callable[[], Awaitable[None]]


@asynccontextmanager
async def repeating(chores: Iterable[PeriodicTask], every_seconds: float) -> AsyncIterator[None]:
    tasks = [asyncio.create_task(_repeat(chore, every_seconds)) for chore in chores]
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)


async def _repeat(chore: PeriodicTask, every_seconds: float) -> None:
    while True:
        await _rest(chore.__name__, every_seconds)
        try:
            await chore()
        except Exception as error:
            log.warning("chore failed", exc_info=error, extra={"chore": chore.__name__})


async def _rest(_chore: str, seconds: float) -> None:
    await asyncio.sleep(seconds)
