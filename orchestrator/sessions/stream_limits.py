"""How many streams one caller has open on one session, or on the queue, over all replicas.

A seat counts for as long as its replica reports to the keyring, so an open stream costs no writes
and those of a replica that died are freed by themselves.
"""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from uuid import UUID, uuid4

from sqlalchemy import delete, exists, func, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from orchestrator.tables import keyring, links, stream_seats
from servicekit.auth.tokens import Caller
from servicekit.db.engine import Engine
from servicekit.db.types import among
from servicekit.errors import too_many
from servicekit.types.ids import derive_id

_RETRY_SECONDS = 5
_RUNNING = select(keyring.holders.c.id).where(keyring.holders.c.expires_at > func.now())


async def is_watching(db: AsyncConnection, session_id: UUID) -> bool:
    """Whether the session's customer has a stream of its events open, by any of their links."""
    theirs = await db.scalars(select(links.c.id).where(links.c.session_id == session_id))
    watchers, row = [derive_id(link_id, session_id) for link_id in theirs], stream_seats.c
    is_open = exists().where(among(row.watcher, watchers), row.replica.in_(_RUNNING))
    return bool(await db.scalar(select(is_open)))


@dataclass(slots=True)
class StreamLimits:
    engine: Engine
    replica: UUID
    most: int
    # Deleted later and together, so that ending a stream neither waits nor can fail.
    _ended: set[UUID] = field(default_factory=set)

    @asynccontextmanager
    async def taken(self, caller: Caller, topic: str) -> AsyncIterator[None]:
        with suppress(ValueError):  # An ID has many spellings.
            topic = str(UUID(topic))
        seat = uuid4()
        try:
            if not await self._reserve(seat, derive_id(caller.subject, topic)):
                raise too_many("STREAMS_LIMITED", "open streams", _RETRY_SECONDS)
            yield
        finally:
            self._ended.add(seat)

    async def delete_ended(self) -> None:
        if self._ended:
            async with self._transaction() as db:
                await db.execute(delete(stream_seats).where(~stream_seats.c.replica.in_(_RUNNING)))

    async def _reserve(self, seat: UUID, watcher: UUID) -> bool:
        row = stream_seats.c
        theirs = select(func.count()).where(row.watcher == watcher, row.replica.in_(_RUNNING))
        async with self._transaction() as db:
            await db.execute(select(func.pg_advisory_xact_lock(func.hashtext(str(watcher)))))
            if is_free := (await db.scalar(theirs) or 0) < self.most:
                new = {"id": seat, "watcher": watcher, "replica": self.replica}
                await db.execute(insert(stream_seats), new)
        return is_free

    @asynccontextmanager
    async def _transaction(self) -> AsyncIterator[AsyncConnection]:
        ended, self._ended = self._ended, set()
        try:
            async with self.engine.begin() as db:
                if ended:
                    await db.execute(delete(stream_seats).where(among(stream_seats.c.id, ended)))
                yield db
        except BaseException:
            self._ended |= ended
            raise
