"""Connections to PostgreSQL. A role's search path is its own schema, so no table names one."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

import asyncpg
from sqlalchemy import DateTime, exc
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

Timestamp = DateTime(timezone=True)


@asynccontextmanager
async def connected(url: str, pool_size: int = 1) -> AsyncIterator[AsyncEngine]:
    engine = create_async_engine(
        "postgresql+asyncpg://",
        # asyncpg reads the URL itself, so `sslmode` and the rest mean what they do in psql.
        async_creator=partial(asyncpg.connect, url, timeout=5),
        pool_size=pool_size,
        max_overflow=0,
        pool_timeout=10,
        hide_parameters=True,
    )
    try:
        yield engine
    finally:
        await engine.dispose()


def is_outage(error: BaseException) -> bool:
    """Whether the database was out of reach, as opposed to refusing a statement."""
    if isinstance(error, exc.DBAPIError):
        cause = error.orig and error.orig.__cause__
        return error.connection_invalidated or (cause is not None and is_outage(cause))
    return isinstance(
        error,
        OSError
        | exc.TimeoutError
        | asyncpg.PostgresConnectionError
        | asyncpg.OperatorInterventionError
        | asyncpg.TooManyConnectionsError,
    )
