"""Sales summed by product and by partner, from a tally of the ledger by the day in UTC."""

from datetime import UTC, datetime, time, timedelta
from typing import Any
from uuid import UUID

from sqlalchemy import (
    BigInteger,
    ColumnElement,
    Index,
    Integer,
    Select,
    Subquery,
    Text,
    Uuid,
    case,
    func,
    literal,
    select,
)
from sqlalchemy.ext.asyncio import AsyncConnection

from application_svc.ledger.model import Total, Totals
from application_svc.ledger.requests import SumSales
from application_svc.tables import ledger_entries, metadata
from servicekit.db.tallies import Tally
from servicekit.types.money import Money

_NO_PARTNER = UUID(int=0)
_ENTRY = ledger_entries.c

tally = Tally(
    "sale_tallies",
    metadata,
    keys={"product_code": Text(), "partner_id": Uuid(), "currency": Text()},
    sums={
        "entries": Integer(),
        "sales": Integer(),
        "premium": BigInteger(),
        "returned": BigInteger(),
    },
)
Index(
    "ledger_by_partner",
    _ENTRY.partner_id,
    _ENTRY.occur_time,
    postgresql_where=_ENTRY.partner_id.is_not(None),
)


async def totals(db: AsyncConnection, tenant_id: UUID, asked: SumSales) -> Totals:
    rows = _rows(tenant_id, asked)
    partner = rows.c.partner_id, _latest_name(tenant_id, asked, rows).label("partner_name")
    return Totals(
        products=await _summed(db, rows, rows.c.product_code),
        partners=await _summed(db, rows, *partner),
    )


def _rows(tenant_id: UUID, asked: SumSales) -> Subquery:
    """The tally's rows for whole days, and the ledger's own for a first day that is only a part."""
    row = tally.table.c
    days = select(
        row.product_code,
        func.nullif(row.partner_id, _NO_PARTNER, type_=Uuid).label("partner_id"),
        *row["currency", "entries", "sales", "premium", "returned"],
    ).where(row.tenant_id == tenant_id)
    if asked.market:
        days = days.where(row.market == asked.market)
    if not asked.start_time:
        return days.subquery()
    start = asked.start_time.astimezone(UTC)
    if start.time() == time.min:
        return days.where(row.day >= start.date()).subquery()
    first_day = select(
        *_ENTRY["product_code", "partner_id", "currency"],
        literal(1),
        case((_ENTRY.is_reversal, 0), else_=1),
        case((_ENTRY.is_reversal, 0), else_=_ENTRY.premium_minor),
        case((_ENTRY.is_reversal, -_ENTRY.premium_minor), else_=0),
    ).where(
        _ENTRY.occur_time.between(start, datetime.combine(start, time.max, UTC)),
        # The market's day is what is indexed, and none is more than one from that in UTC.
        _ENTRY.day.between(start.date() - timedelta(days=1), start.date() + timedelta(days=1)),
    )
    first_day = _of(tenant_id, asked, first_day)
    return days.where(row.day > start.date()).union_all(first_day).subquery()


def _latest_name(tenant_id: UUID, asked: SumSales, rows: Subquery) -> ColumnElement[str]:
    theirs = _ENTRY.partner_id == rows.c.partner_id, _ENTRY.currency == rows.c.currency
    names = select(_ENTRY.partner_name).where(*theirs).order_by(_ENTRY.occur_time.desc())
    return _of(tenant_id, asked, names).limit(1).scalar_subquery()


def _of(tenant_id: UUID, asked: SumSales, entries: Select[Any]) -> Select[Any]:
    ours = entries.where(_ENTRY.tenant_id == tenant_id)
    return ours.where(_ENTRY.market == asked.market) if asked.market else ours


async def _summed(
    db: AsyncConnection, rows: Subquery, key: ColumnElement[Any], *beside: ColumnElement[Any]
) -> list[Total]:
    sums = [func.sum(rows.c[name]).label(name) for name in ("sales", "premium", "returned")]
    query = select(key, *beside, rows.c.currency, *sums).group_by(key, rows.c.currency)
    query = query.having(func.sum(rows.c.entries) > 0).order_by(sums[0].desc(), key)
    return [
        Total.model_validate(
            {**row, **{of: Money(int(row[of]), row["currency"]) for of in ("premium", "returned")}}
        )
        for row in (await db.execute(query)).mappings()
    ]
