"""Statements that are built and compiled once, for the path that every turn takes.

Building one afresh and running it through SQLAlchemy costs several times what PostgreSQL spends.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

import asyncpg
from sqlalchemy import ARRAY, BindParameter, ClauseElement, Table, bindparam, func, select
from sqlalchemy.dialects import postgresql
from sqlalchemy.dialects.postgresql.asyncpg import dialect
from sqlalchemy.ext.asyncio import AsyncConnection

from servicekit.db.engine import Connection
from servicekit.telemetry.sql import running

Row = Mapping[str, Any]

_DIALECT = dialect()  # type: ignore[no-untyped-call]


class Statement:
    """A compiled statement. Values are passed by the names of its `bindparam`s."""

    def __init__(self, clause: ClauseElement) -> None:
        compiled: Any = clause.compile(dialect=_DIALECT)
        self._sql = str(compiled)
        binds = [(name, compiled.binds[name]) for name in compiled.positiontup]
        self._names = [name for name, _ in binds]
        self._constants = {name: bind.value for name, bind in binds if not bind.required}
        self._adapters = [
            (place, adapt)
            for place, (_, bind) in enumerate(binds)
            if (adapt := bind.type.dialect_impl(_DIALECT).bind_processor(_DIALECT))
        ]

    async def rows(self, db: AsyncConnection, /, **values: Any) -> list[asyncpg.Record]:
        assert isinstance(db, Connection), "every engine is made by `engine.connected`"
        with running(self._sql):
            rows: list[asyncpg.Record] = await db.driver.fetch(self._sql, *self._arguments(values))
        return rows

    async def first(self, db: AsyncConnection, /, **values: Any) -> asyncpg.Record | None:
        rows = await self.rows(db, **values)
        return rows[0] if rows else None

    async def value(self, db: AsyncConnection, /, **values: Any) -> Any:
        """The first column of the first row, or None."""
        rows = await self.rows(db, **values)
        return rows[0][0] if rows else None

    async def write(self, db: AsyncConnection, /, **values: Any) -> None:
        await self.rows(db, **values)

    def _arguments(self, values: Row) -> list[Any]:
        given = {**self._constants, **values}
        arguments = [given[name] for name in self._names]
        for place, adapt in self._adapters:
            arguments[place] = adapt(arguments[place])
        return arguments


async def add_row(db: AsyncConnection, table: Table, row: Row) -> None:
    await _insert(table, tuple(row)).write(db, **row)


async def add_rows(db: AsyncConnection, table: Table, rows: Sequence[Row]) -> None:
    """Inserts the rows. Each column is sent as an array, so one statement fits any number."""
    if rows:
        await _insert_many(table, tuple(rows[0])).write(db, **_columns(rows))


async def add_if_new(db: AsyncConnection, table: Table, row: Row) -> bool:
    """Inserts the row unless its key exists. Waits for any transaction adding the same key."""
    return await _insert_if_new(table, tuple(row)).first(db, **row) is not None


async def put_rows(db: AsyncConnection, table: Table, rows: Sequence[Row]) -> None:
    """Adds each row, or changes the one that has its primary key."""
    if rows:
        await _upsert(table, tuple(rows[0])).write(db, **_columns(rows))


async def change_row(db: AsyncConnection, table: Table, row: Row) -> None:
    """`row` holds the primary key, and the columns to set."""
    await _update(table, tuple(row)).write(db, **row)


def _columns(rows: Sequence[Row]) -> Row:
    return {name: [row[name] for row in rows] for name in rows[0]}


def _binds(table: Table, names: Sequence[str]) -> dict[str, BindParameter[Any]]:
    return {name: bindparam(name, type_=table.c[name].type) for name in names}


def _inserting(table: Table, names: Sequence[str]) -> postgresql.Insert:
    return postgresql.insert(table).inline().values(_binds(table, names))


def _inserting_many(table: Table, names: Sequence[str]) -> postgresql.Insert:
    arrays = (bindparam(name, type_=ARRAY(table.c[name].type, dimensions=1)) for name in names)
    return postgresql.insert(table).from_select(names, select(*map(func.unnest, arrays)))


@cache
def _insert(table: Table, names: tuple[str, ...]) -> Statement:
    return Statement(_inserting(table, names))


@cache
def _insert_many(table: Table, names: tuple[str, ...]) -> Statement:
    return Statement(_inserting_many(table, names))


@cache
def _insert_if_new(table: Table, names: tuple[str, ...]) -> Statement:
    return Statement(
        _inserting(table, names).on_conflict_do_nothing().returning(*table.primary_key)
    )


@cache
def _upsert(table: Table, names: tuple[str, ...]) -> Statement:
    inserting = _inserting_many(table, names)
    latest = {name: inserting.excluded[name] for name in names}
    return Statement(inserting.on_conflict_do_update(constraint=table.primary_key, set_=latest))


@cache
def _update(table: Table, names: tuple[str, ...]) -> Statement:
    binds = _binds(table, names)
    this = [column == binds.pop(column.name) for column in table.primary_key]
    return Statement(table.update().where(*this).values(binds))
