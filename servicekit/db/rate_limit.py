"""Rate limits that hold across replicas: a count for each key, in a window from its first use."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cache
from math import ceil

from sqlalchemy import Column, Integer, LargeBinary, MetaData, Table, bindparam, case, update
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.ext.asyncio import AsyncConnection

from servicekit.db.compiled import Statement
from servicekit.db.types import Timestamp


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

    async def spend(
        self, db: AsyncConnection, key: bytes, now: datetime, uses: int = 1
    ) -> int | None:
        """Counts the uses. Over the limit, returns the seconds until the window resets."""
        [(used, resets_at)] = await _spending(self.table).rows(
            db, spent=key, uses=uses, now=now, until=now + self.window
        )
        return ceil((resets_at - now).total_seconds()) if used > self.allowed else None

    async def refund(self, db: AsyncConnection, key: bytes) -> None:
        """Takes back one use."""
        row = self.table.c
        spent = update(self.table).where(row.key == key, row.used > 0)
        await db.execute(spent.values(used=row.used - 1))


@cache
def _spending(table: Table) -> Statement:
    row, until = table.c, bindparam("until", type_=Timestamp)
    lapsed, uses = row.resets_at <= bindparam("now"), bindparam("uses", type_=Integer)
    counted = {
        "used": case((lapsed, uses), else_=row.used + uses),
        "resets_at": case((lapsed, until), else_=row.resets_at),
    }
    return Statement(
        insert(table)
        .values(key=bindparam("spent"), used=uses, resets_at=until)
        .on_conflict_do_update(index_elements=[row.key], set_=counted)
        .returning(row.used, row.resets_at)
    )
