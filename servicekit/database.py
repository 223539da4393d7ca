"""Connections to PostgreSQL. A role's search path is its own schema, so no table names one."""

from collections.abc import AsyncIterator, Collection, Mapping, Sequence
from contextlib import asynccontextmanager
from functools import partial
from typing import Any

import asyncpg
from sqlalchemy import (
    ARRAY,
    Column,
    ColumnElement,
    DateTime,
    LargeBinary,
    MetaData,
    Table,
    any_,
    exc,
    func,
    insert,
    literal,
    select,
)
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from servicekit.telemetry import sql

Timestamp = DateTime(timezone=True)


class Sealed(LargeBinary):
    """The type of a column that holds what a `Sealer` made. It is how rotation finds them all."""


def sealed_columns(*schemas: MetaData) -> list[Column[bytes]]:
    tables = (table for schema in schemas for table in schema.tables.values())
    return [column for table in tables for column in table.c if isinstance(column.type, Sealed)]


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
    sql.watch(engine.sync_engine)
    try:
        yield engine
    finally:
        await engine.dispose()


def among(column: ColumnElement[Any], values: Collection[Any]) -> ColumnElement[bool]:
    """`IN`, with one parameter, so that lists of every length share a statement."""
    return column == any_(_array(column, values))


async def insert_all(db: AsyncConnection, table: Table, rows: Sequence[Mapping[str, Any]]) -> None:
    """Inserts rows in one statement, with an array for each column."""
    if rows:
        names = list(rows[0])
        arrays = [func.unnest(_array(table.c[name], [row[name] for row in rows])) for name in names]
        await db.execute(insert(table).from_select(names, select(*arrays)))


def _array(column: ColumnElement[Any], values: Collection[Any]) -> ColumnElement[Any]:
    return literal(list(values), ARRAY(column.type))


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
