"""The ledger's rows. Each lasts as long as the sale file that it was made from."""

from collections.abc import Sequence
from datetime import date
from typing import Any
from uuid import UUID

from sqlalchemy import Row, func, or_, select, tuple_
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.ext.asyncio import AsyncConnection

from application_svc.ledger import rules
from application_svc.ledger.model import Amounts, Entry, EntryKind
from application_svc.ledger.requests import ListEntries
from application_svc.sale_file.document import SaleFile
from application_svc.store_helpers import visible
from application_svc.tables import ledger_entries
from servicekit.auth.tokens import Caller
from servicekit.rpc.pagination import Moment, next_page_token, page_size, read_page_token
from servicekit.types.money import Money
from servicekit.types.record import Record

_AMOUNTS = (*Amounts.model_fields, "refund")
_MOST_FOUND = 100
_ROW = ledger_entries.c


class _Cursor(Record):
    day: date
    occur_time: Moment
    case_id: UUID
    is_reversal: bool


async def book(db: AsyncConnection, file: SaleFile) -> None:
    """Writes a file's entries, unless a later version of it has written them."""
    rows = [_columns(file, entry) for entry in rules.entries(file)]
    adding = insert(ledger_entries)
    latest = adding.on_conflict_do_update(
        constraint=ledger_entries.primary_key,
        set_={name: adding.excluded[name] for name in ("file_version", "status", "policy_number")},
        where=_ROW.file_version < adding.excluded.file_version,
    )
    await db.execute(latest, rows)


async def page(db: AsyncConnection, caller: Caller, asked: ListEntries) -> tuple[list[Entry], str]:
    """Oldest first, and the token of the next page."""
    size, after = page_size(asked.page_size), read_page_token(_Cursor, asked.page_token)
    order = [_ROW[name] for name in _Cursor.model_fields]
    query = select(ledger_entries).where(visible(caller, ledger_entries))
    if asked.first_day:
        query = query.where(_ROW.day >= asked.first_day)
    if asked.last_day:
        query = query.where(_ROW.day <= asked.last_day)
    if after:
        query = query.where(tuple_(*order) > tuple(vars(after).values()))
    rows = (await db.execute(query.order_by(*order).limit(size + 1))).all()
    cursors = [_Cursor(**row._mapping) for row in rows]
    return [_entry(row) for row in rows[:size]], next_page_token(_Cursor, cursors, size)


async def cases_known_as(db: AsyncConnection, caller: Caller, name: str) -> Sequence[UUID]:
    """Those with this reference, cancellation reference or policy number, capitals aside."""
    names = _ROW.submission_ref, _ROW.cancellation_ref, _ROW.policy_number
    is_named = or_(*(func.upper(column) == func.upper(name) for column in names))
    query = select(_ROW.case_id).where(visible(caller, ledger_entries), is_named).distinct()
    return (await db.scalars(query.limit(_MOST_FOUND))).all()


def _columns(file: SaleFile, entry: Entry) -> dict[str, Any]:
    amounts = {name: getattr(entry, name) for name in _AMOUNTS}
    return (
        {name: value for name, value in entry if name not in amounts}
        | {f"{name}_minor": money and money.amount_minor for name, money in amounts.items()}
        | {"currency": entry.total.currency, "tenant_id": file.tenant_id}
        | {"file_version": file.version, "is_reversal": entry.kind is not EntryKind.SALE}
    )


def _entry(row: Row[Any]) -> Entry:
    minor = {name: row._mapping[f"{name}_minor"] for name in _AMOUNTS}
    amounts = {name: Money(each, row.currency) for name, each in minor.items() if each is not None}
    return Entry(**row._mapping, **amounts)
