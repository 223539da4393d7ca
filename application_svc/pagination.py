"""Paging for the lists of leads, messages, reports and approvals, which are read by key."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from pydantic import Field
from sqlalchemy import ColumnElement, Row, Table, func, select, tuple_
from sqlalchemy.ext.asyncio import AsyncConnection

from servicekit.rpc.pagination import page_size, page_token, read_page_token
from servicekit.types.page_request import PageRequest
from servicekit.types.record import Record

Item = TypeVar("Item")


class _Cursor(Record):
    score: int = Field(0, ge=0, le=100)  # Only leads are ordered by it.
    number: int = Field(ge=0, lt=2**63)


@dataclass(frozen=True, slots=True)
class Page(Generic[Item]):
    items: Sequence[Item]
    next_page_token: str
    total_size: int


async def page(
    db: AsyncConnection,
    table: Table,
    chosen: Sequence[ColumnElement[bool]],
    request: PageRequest,
    read: Callable[[Row[Any]], Item],
    *,
    lowest_first: bool = False,
) -> Page[Item]:
    size, after = page_size(request.page_size), read_page_token(_Cursor, request.page_token)
    order = {name: table.c[name] for name in _Cursor.model_fields if name in table.c}
    total = await db.execute(select(func.count()).select_from(table).where(*chosen))
    sort = (column if lowest_first else column.desc() for column in order.values())
    query = select(table).where(*chosen).order_by(*sort)
    if after:
        key, seen = tuple_(*order.values()), tuple(getattr(after, name) for name in order)
        query = query.where(key > seen if lowest_first else key < seen)
    rows = (await db.execute(query.limit(size + 1))).all()
    last = _Cursor(**{n: getattr(rows[size - 1], n) for n in order}) if len(rows) > size else None
    token = page_token(last) if last else ""
    return Page([read(row) for row in rows[:size]], token, total.scalar_one())


def page_fields(page: Page[Any]) -> dict[str, Any]:
    return {"next_page_token": page.next_page_token, "total_size": page.total_size}
