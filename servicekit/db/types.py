"""Column types and expressions. A role's search path is its own schema, so no table names one."""

from collections.abc import Collection
from typing import Any

from sqlalchemy import (
    ARRAY,
    Column,
    ColumnElement,
    DateTime,
    LargeBinary,
    MetaData,
    any_,
    literal,
)

Timestamp = DateTime(timezone=True)


class Sealed(LargeBinary):
    """A column of values that a `Sealer` encrypted. Key rotation finds them by this type."""


def sealed_columns(*schemas: MetaData) -> list[Column[bytes]]:
    tables = (table for schema in schemas for table in schema.tables.values())
    return [column for table in tables for column in table.c if isinstance(column.type, Sealed)]


def among(column: ColumnElement[Any], values: Collection[Any]) -> ColumnElement[bool]:
    """`IN`, with one parameter, so that lists of every length share a statement."""
    return column == any_(literal(list(values), ARRAY(column.type)))
