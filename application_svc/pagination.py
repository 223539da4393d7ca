"""Paging for the lists of leads, messages, reports and approvals, which are read by key."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

from pydantic import Field
from sqlalchemy import ColumnElement, Row, Table, func, select, tuple_
from sqlalchemy.ext.asyncio import AsyncConnection

from servicekit.rpc.pagination import page_size, page_token, read_page_token
from servicekit.types.record import Record

Item = TypeVar("Item")


class Cursor(Record):
    score: int = Field(0, ge=0, le=100)  # Only leads are ordered by it.
    number: int = Field(ge=0, lt=2**63)


@dataclass(frozen=True, slots=True)
class Page(Generic[Item]):
    items: Sequence[Item]
    next: Cursor | None
    total_size: int


async def page(
    db: AsyncConnection,
    table: Table,
    chosen: Sequence[ColumnElement[bool]],
    size: int,
    after: Cursor | None,
    read: Callable[[Row[Any]], Item],
    *,
    lowest_first: bool = False,
) -> Page[Item]:
    order = {name: table.c[name] for name in Cursor.model_fields if name in table.c}
    total = await db.execute(select(func.count()).select_from(table).where(*chosen))
    sort = (column if lowest_first else column.desc() for column in order.values())
    query = select(table).where(*chosen).order_by(*sort)
    if after:
        key, seen = tuple_(*order.values()), tuple(getattr(after, name) for name in order)
        query = query.where(key > seen if lowest_first else key < seen)
    rows = (await db.execute(query.limit(size + 1))).all()
    last = Cursor(**{n: getattr(rows[size - 1], n) for n in order}) if len(rows) > size else None
    return Page([read(row) for row in rows[:size]], last, total.scalar_one())


class Paged(Protocol):
    page_size: int
    page_token: str


def page_request(request: Paged) -> tuple[int, Cursor | None]:
    return page_size(request.page_size), read_page_token(Cursor, request.page_token)


def page_fields(page: Page[Any]) -> dict[str, Any]:
    token = page_token(page.next) if page.next else ""
    return {"next_page_token": token, "total_size": page.total_size}
