"""A pool of connections that spends as few round trips as it can.

SQLAlchemy's own pool takes longer to lend a connection than PostgreSQL takes to read a row, and
puts a BEGIN and a ROLLBACK round every read.
"""

import asyncio
import re
import socket
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from functools import lru_cache, partial
from typing import Any, NamedTuple, NoReturn

import asyncpg
from sqlalchemy import NullPool
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from servicekit.errors import Misconfigured
from servicekit.telemetry.sql import running

NOT_A_URL = "is not a well-formed URL. Percent-encode any / ? # or @ in its password."
# What `connect` raises for a server that is away, refuses the login or cannot be written to.
UNUSABLE = OSError, ValueError, asyncpg.PostgresError, asyncpg.TargetServerAttributeNotMatched
_PATIENCE_SECONDS = 10
# A server that vanishes in a failover closes nothing. With these, Linux gives it up after 20 s.
_VIGILANCE = {"TCP_KEEPIDLE": 10, "TCP_KEEPINTVL": 5, "TCP_USER_TIMEOUT": 20_000}


async def connect(url: str, **options: Any) -> asyncpg.Connection:
    """asyncpg reads the URL itself, so `sslmode` means what it does in psql."""
    try:
        db = await asyncpg.connect(url, timeout=5, target_session_attrs="read-write", **options)
    except ValueError as error:
        if type(error) is not ValueError:
            raise
        # Its words would quote whatever it took for the port, which can be part of the password.
        raise Misconfigured(f"COVERLINE_DATABASE_URL {NOT_A_URL}") from None
    line = db._transport.get_extra_info("socket")
    if line.family != socket.AF_UNIX:
        line.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
        for name in _VIGILANCE.keys() & vars(socket):
            line.setsockopt(socket.IPPROTO_TCP, getattr(socket, name), _VIGILANCE[name])
    return db


class Bound(NamedTuple):
    """A statement, ready to be sent."""

    sql: str
    arguments: Sequence[Any]
    tables: frozenset[str]  # All that it reads or writes.


class Connection(AsyncConnection):
    """Holds back writes whose outcome nobody reads, to send several as one statement.

    The parts of one statement cannot see each other's work, so no two may name the same table.
    PostgreSQL runs the last part first, so a held write takes its locks after what carries it.
    """

    __slots__ = ("_held", "driver")

    driver: asyncpg.Connection
    _held: list[Bound]

    async def open(self) -> None:
        await self.start()
        self.driver, self._held = (await self.get_raw_connection()).driver_connection, []

    async def execute(self, *arguments: Any, **options: Any) -> Any:
        await self.flush()
        return await super().execute(*arguments, **options)

    def _refuse(self) -> NoReturn:
        raise NotImplementedError("Only `Engine.begin` starts or ends a transaction.")

    # To SQLAlchemy every statement commits by itself, so these would silently do nothing.
    begin = begin_nested = commit = rollback = _refuse

    async def hold(self, write: Bound) -> None:
        if any(write.tables & earlier.tables for earlier in self._held):
            await self.flush()
        self._held.append(write)

    async def fetch(self, statement: Bound) -> list[asyncpg.Record]:
        await self.hold(statement)
        return await self._send()

    async def flush(self) -> None:
        if self._held:
            await self._send()

    async def forget(self) -> None:
        """Undoes whatever has not been committed."""
        self._held.clear()
        if not self.driver.is_closed() and self.driver.is_in_transaction():
            await self.driver.execute("ROLLBACK")

    async def discard(self) -> None:
        await self.invalidate()
        await self.close()

    async def _send(self) -> list[asyncpg.Record]:
        parts, self._held = self._held, []
        text = _as_one(tuple((part.sql, len(part.arguments)) for part in parts))
        arguments = [argument for part in parts for argument in part.arguments]
        with running(text):
            rows: list[asyncpg.Record] = await self.driver.fetch(text, *arguments)
        return rows


class Engine(AsyncEngine):
    def __init__(self, url: str, size: int) -> None:
        made = create_async_engine(
            "postgresql+asyncpg://",
            async_creator=partial(connect, url),
            isolation_level="AUTOCOMMIT",
            poolclass=NullPool,
            hide_parameters=True,
        )
        super().__init__(made.sync_engine)
        self.in_use = 0
        self.waiting = 0
        self._places = asyncio.Semaphore(size)
        self._idle: list[Connection] = []
        self._is_disposed = False

    @asynccontextmanager
    async def connect(self) -> AsyncIterator[Connection]:  # type: ignore[override]
        """Each statement commits by itself."""
        db, is_sound = await self._lend(), False
        try:
            yield db
            await db.flush()
            is_sound = True
        except Exception:  # After a cancellation, by contrast, a statement may still be running.
            with suppress(Exception):
                await db.forget()
                is_sound = True
            raise
        finally:
            self.in_use -= 1
            self._places.release()
            if is_sound and not self._is_disposed:
                self._idle.append(db)
            else:
                await db.discard()

    @asynccontextmanager
    async def begin(self) -> AsyncIterator[Connection]:
        """A transaction, which commits unless an error leaves it."""
        async with self.connect() as db:
            await db.driver.execute("BEGIN")
            yield db
            await db.flush()
            with running("COMMIT"):
                outcome = await db.driver.execute("COMMIT")
            if outcome != "COMMIT":  # It answers ROLLBACK after an error.
                raise asyncpg.InFailedSQLTransactionError("The transaction had already failed.")

    async def dispose(self, close: bool = True) -> None:
        self._is_disposed = True
        while self._idle:
            await self._idle.pop().discard()

    async def _lend(self) -> Connection:
        await self._take_place()
        try:
            db = await self._live_connection()
        except BaseException:
            self._places.release()
            raise
        self.in_use += 1
        return db

    async def _take_place(self) -> None:
        if not self._places.locked():
            await self._places.acquire()
            return
        self.waiting += 1
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                await self._places.acquire()
        finally:
            self.waiting -= 1

    async def _live_connection(self) -> Connection:
        while self._idle:
            if not (db := self._idle.pop()).driver.is_closed():
                return db
            await db.discard()
        db = Connection(self)
        await db.open()
        return db


@lru_cache(maxsize=512)
def _as_one(parts: tuple[tuple[str, int], ...]) -> str:
    """Makes each statement but the last a WITH clause of it. Each comes with its count of `$n`."""
    texts, before = [], 0
    for sql, count in parts:
        texts.append(_renumbered(sql, before))
        before += count
    *writes, last = texts
    clauses = ", ".join(f"write_{number} AS ({sql})" for number, sql in enumerate(writes))
    return f"WITH {clauses} {last}" if writes else last


def _renumbered(sql: str, by: int) -> str:
    return re.sub(r"\$(\d+)", lambda found: f"${int(found[1]) + by}", sql)
