"""Connections to PostgreSQL, from SQLAlchemy's pool.

SQLAlchemy sends BEGIN only with the first statement that it runs itself, which would leave a
compiled statement outside the transaction. So it is set to autocommit, and `Engine.begin` sends it.
"""

import asyncio
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any, NoReturn, cast

import asyncpg
from sqlalchemy import QueuePool, event
from sqlalchemy.exc import DBAPIError, DisconnectionError
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine

from servicekit.db.urls import for_asyncpg
from servicekit.errors import Misconfigured
from servicekit.telemetry import metrics
from servicekit.telemetry.sql import running, watch

NOT_A_URL = "is not a well-formed URL. Percent-encode any / ? # or @ in its password."
# What `connect` raises for a server that is away, refuses the login or cannot be written to.
UNUSABLE = OSError, ValueError, asyncpg.PostgresError, asyncpg.TargetServerAttributeNotMatched
_CHECKOUT_SECONDS = 10
# A server that vanishes in a failover closes nothing. With these, Linux gives it up after 20 s.
_KEEPALIVE = {"TCP_KEEPIDLE": 10, "TCP_KEEPINTVL": 5, "TCP_USER_TIMEOUT": 20_000}


_IN_USE = metrics.Gauge("coverline.database.in_use", "{connection}", "Connections that are lent.")
_WAITING = metrics.Gauge("coverline.database.waiting", "{request}", "Requests that wait for one.")


async def connect(url: str, **options: Any) -> asyncpg.Connection:
    """Opens one connection. asyncpg parses the URL, so `sslmode` means what it does in psql."""
    target = for_asyncpg(url)
    try:
        db = await asyncpg.connect(
            target.url, timeout=target.timeout, target_session_attrs="read-write", **options
        )
    except ValueError as error:
        if type(error) is not ValueError:
            raise
        # asyncpg's message quotes what it took for the port, which can be part of the password.
        raise Misconfigured(f"COVERLINE_DATABASE_URL {NOT_A_URL}") from None
    for name, value in target.settings.items():
        await db.execute("SELECT set_config($1, $2, false)", name, value)
    sock = db._transport.get_extra_info("socket")
    if sock.family != socket.AF_UNIX:
        sock.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
        for name in _KEEPALIVE.keys() & vars(socket):
            sock.setsockopt(socket.IPPROTO_TCP, getattr(socket, name), _KEEPALIVE[name])
    return db


class Connection(AsyncConnection):
    """A SQLAlchemy connection, and the asyncpg one under it."""

    __slots__ = ("driver",)

    driver: asyncpg.Connection

    async def discard(self) -> None:
        """Ends it, so that the pool opens another in its place."""
        await self.invalidate()
        await self.close()

    def _refuse(self) -> NoReturn:
        raise NotImplementedError("Only `Engine.begin` starts or ends a transaction.")

    # To SQLAlchemy every statement commits by itself, so these would silently do nothing.
    begin = begin_nested = commit = rollback = _refuse


class Engine:
    """A service's pool of connections."""

    def __init__(self, url: str, size: int) -> None:
        self._engine = create_async_engine(
            "postgresql+asyncpg://",
            async_creator=partial(connect, url),
            isolation_level="AUTOCOMMIT",
            hide_parameters=True,
            pool_size=size,
            max_overflow=0,
            pool_use_lifo=True,
            pool_timeout=None,  # `_check_out` has one, which covers connecting too.
            pool_reset_on_return=None,
        )
        event.listen(self._engine.sync_engine, "checkout", _refuse_closed)
        watch(self._engine.sync_engine)
        self.waiting = 0

    @property
    def in_use(self) -> int:
        return cast("QueuePool", self._engine.pool).checkedout()

    @asynccontextmanager
    async def autocommit(self) -> AsyncIterator[Connection]:
        """For reads, or for one write: each statement commits by itself."""
        db, is_reusable = await self._check_out(), False
        try:
            yield db
            is_reusable = True
        except Exception:  # After a cancellation, by contrast, a statement may still be running.
            with suppress(Exception):
                if db.driver.is_in_transaction():
                    await db.driver.execute("ROLLBACK")
                is_reusable = True
            raise
        finally:
            await (db.close() if is_reusable else db.discard())

    @asynccontextmanager
    async def begin(self) -> AsyncIterator[Connection]:
        """A transaction, which commits unless an error leaves it."""
        async with self.autocommit() as db:
            await db.driver.execute("BEGIN")
            yield db
            with running("COMMIT"):
                outcome = await db.driver.execute("COMMIT")
            if outcome != "COMMIT":  # It answers ROLLBACK after an error.
                raise asyncpg.InFailedSQLTransactionError("The transaction had already failed.")

    async def dispose(self) -> None:
        await self._engine.dispose()

    async def _check_out(self) -> Connection:
        self.waiting += 1
        try:
            async with asyncio.timeout(_CHECKOUT_SECONDS):
                db = Connection(self._engine)
                await db.start()
        finally:
            self.waiting -= 1
        assert db.sync_connection, "it has been started"
        db.driver = db.sync_connection.connection.driver_connection
        return db


@asynccontextmanager
async def connected(url: str, pool_size: int = 1) -> AsyncIterator[Engine]:
    engine = Engine(url, pool_size)

    async def survey() -> list[metrics.Reading]:
        return [(_IN_USE, engine.in_use, {}), (_WAITING, engine.waiting, {})]

    try:
        async with metrics.surveying(survey):
            yield engine
    finally:
        await engine.dispose()


def cause_of(error: Exception) -> str:
    """The driver's own message for why a connection failed."""
    return str(error.orig if isinstance(error, DBAPIError) else error) or "no answer"


def is_outage(error: BaseException) -> bool:
    """Whether the database was out of reach, as opposed to refusing a statement."""
    if isinstance(error, DBAPIError):
        cause = error.orig and error.orig.__cause__
        return error.connection_invalidated or (cause is not None and is_outage(cause))
    if isinstance(error, asyncpg.InterfaceError):  # Or else it is a misuse of the driver.
        return str(error) == "connection is closed"
    if type(error) is asyncpg.InternalClientError:  # The server closed it between statements.
        return str(error).startswith("cannot switch to state")
    return isinstance(
        error,
        OSError
        | asyncpg.PostgresConnectionError
        | asyncpg.IdleInTransactionSessionTimeoutError
        | asyncpg.OperatorInterventionError
        | asyncpg.TooManyConnectionsError
        | asyncpg.TargetServerAttributeNotMatched,
    )


def _refuse_closed(adapted: Any, *_: object) -> None:
    """Makes the pool replace a connection that the server has closed, without a ping."""
    if adapted.driver_connection.is_closed():
        raise DisconnectionError
