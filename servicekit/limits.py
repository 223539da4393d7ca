"""Rate limits that hold across replicas: a count for each key, in a window from its first use."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cache
from math import ceil

from sqlalchemy import Column, Integer, LargeBinary, MetaData, Table, bindparam, case, update
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.ext.asyncio import AsyncConnection

from servicekit.database import Timestamp
from servicekit.statements import Statement


def limits_table(metadata: MetaData) -> Table:
    return Table(
        "rate_limits",
        metadata,
        Column("key", LargeBinary, primary_key=True),
        Column("used", Integer, nullable=False),
        Column("resets_at", Timestamp, nullable=False),
    )


@dataclass(frozen=True, slots=True)
class Limit:
    table: Table
    allowed: int
    window: timedelta

    async def spend(self, db: AsyncConnection, key: bytes, now: datetime) -> int | None:
        """Counts one use. If it was one too many, returns the seconds until there are more."""
        spending = _spending(self.table)
        [(used, resets_at)] = await spending.rows(db, spent=key, now=now, until=now + self.window)
        return ceil((resets_at - now).total_seconds()) if used > self.allowed else None

    async def refund(self, db: AsyncConnection, key: bytes) -> None:
        """Takes back one use."""
        row = self.table.c
        spent = update(self.table).where(row.key == key, row.used > 0)
        await db.execute(spent.values(used=row.used - 1))


@cache
def _spending(table: Table) -> Statement:
    row, until = table.c, bindparam("until", type_=Timestamp)
    lapsed = row.resets_at <= bindparam("now")
    counted = {
        "used": case((lapsed, 1), else_=row.used + 1),
        "resets_at": case((lapsed, until), else_=row.resets_at),
    }
    return Statement(
        insert(table)
        .values(key=bindparam("spent"), used=1, resets_at=until)
        .on_conflict_do_update(index_elements=[row.key], set_=counted)
        .returning(row.used, row.resets_at)
    )
