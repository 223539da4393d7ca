"""Rate limits that hold across replicas: a count for each key, in a window from its first use."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from math import ceil

from sqlalchemy import Column, Integer, LargeBinary, MetaData, Table, case, update
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.ext.asyncio import AsyncConnection

from servicekit.database import Timestamp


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
        row = self.table.c
        lapsed = row.resets_at <= now
        statement = (
            insert(self.table)
            .values(key=key, used=1, resets_at=now + self.window)
            .on_conflict_do_update(
                index_elements=[row.key],
                set_={
                    "used": case((lapsed, 1), else_=row.used + 1),
                    "resets_at": case((lapsed, now + self.window), else_=row.resets_at),
                },
            )
            .returning(row.used, row.resets_at)
        )
        used, resets_at = (await db.execute(statement)).one()
        return ceil((resets_at - now).total_seconds()) if used > self.allowed else None

    async def refund(self, db: AsyncConnection, key: bytes) -> None:
        """Takes back one use."""
        row = self.table.c
        spent = update(self.table).where(row.key == key, row.used > 0)
        await db.execute(spent.values(used=row.used - 1))
