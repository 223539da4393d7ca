"""Wakes whoever is watching a session or a tenant when any replica changes it, by one LISTEN."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from uuid import UUID

from servicekit.db.engine import connect

log = logging.getLogger(__name__)

# A trigger on `sessions` sends its ID and its tenant's, and one on `lifecycle_events` sends
# "lifecycle/" and its tenant's.
_CHANNEL = "session_changed"
# A stream looks again this often even with no word of a change, and notices an expired token.
RECHECK_SECONDS = 30


class Notifications:
    def __init__(self) -> None:
        self._watchers: defaultdict[str, set[asyncio.Event]] = defaultdict(set)

    @contextmanager
    def watching(self, subject: UUID | str) -> Iterator[asyncio.Event]:
        """Clear the event, then read, then wait on it: in that order no change is missed."""
        key, changed = str(subject), asyncio.Event()
        self._watchers[key].add(changed)
        try:
            yield changed
        finally:
            self._watchers[key].discard(changed)
            if not self._watchers[key]:
                del self._watchers[key]

    async def listen(self, url: str) -> None:
        while True:
            try:
                await self._listen_until_lost(url)
            except Exception as error:  # If this task ended, every stream would fall behind.
                log.warning("cannot listen for changes", exc_info=error)
            await asyncio.sleep(0.5)

    async def _listen_until_lost(self, url: str) -> None:
        db = await connect(url)
        try:
            lost = asyncio.Event()
            db.add_termination_listener(lambda _: lost.set())
            await db.add_listener(_CHANNEL, lambda _db, _pid, _channel, ids: self._wake(ids))
            for key in self._watchers:  # Anything may have changed while nobody listened.
                self._wake(key)
            await lost.wait()
        finally:
            db.terminate()

    def _wake(self, ids: str) -> None:
        for key in ids.split():
            for changed in self._watchers.get(key, ()):
                changed.set()


@asynccontextmanager
async def listening(url: str) -> AsyncIterator[Notifications]:
    changes = Notifications()
    listener = asyncio.create_task(changes.listen(url))
    try:
        yield changes
    finally:
        listener.cancel()
        await asyncio.wait([listener])
