"""Connections to PostgreSQL. A role's search path is its own schema, so no table names one."""

from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager
from typing import Any

import asyncpg
from sqlalchemy import (
    ARRAY,
    Column,
    ColumnElement,
    DateTime,
    LargeBinary,
    MetaData,
    any_,
    exc,
    literal,
)

from servicekit.db.engine import Engine
from servicekit.telemetry import metrics

Timestamp = DateTime(timezone=True)

_IN_USE = metrics.Gauge("coverline.database.in_use", "{connection}", "Connections that are lent.")
_WAITING = metrics.Gauge("coverline.database.waiting", "{request}", "Requests that wait for one.")


class Sealed(LargeBinary):
    """The type of a column that holds what a `Sealer` made. It is how rotation finds them all."""


def sealed_columns(*schemas: MetaData) -> list[Column[bytes]]:
    tables = (table for schema in schemas for table in schema.tables.values())
    return [column for table in tables for column in table.c if isinstance(column.type, Sealed)]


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


def among(column: ColumnElement[Any], values: Collection[Any]) -> ColumnElement[bool]:
    """`IN`, with one parameter, so that lists of every length share a statement."""
    return column == any_(literal(list(values), ARRAY(column.type)))


def cause_of(error: Exception) -> str:
    """Why a connection could not be made, in the driver's own words."""
    return str(error.orig if isinstance(error, exc.DBAPIError) else error) or "no answer"


def is_outage(error: BaseException) -> bool:
    """Whether the database was out of reach, as opposed to refusing a statement."""
    if isinstance(error, exc.DBAPIError):
        cause = error.orig and error.orig.__cause__
        return error.connection_invalidated or (cause is not None and is_outage(cause))
    if isinstance(error, asyncpg.InterfaceError):  # Or else it is a misuse of the driver.
        return str(error) == "connection is closed"
    if type(error) is asyncpg.InternalClientError:  # It has read the server's last words.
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
