"""Finds approvals of every kind. They are written with their case or their run."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from pydantic import Field
from sqlalchemy import Row, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from application_svc.approvals.model import Approval, ApprovalKind, ApprovalStatus
from application_svc.cases.requests import ListApprovals
from application_svc.store_helpers import RecordSealer, visible
from application_svc.tables import approvals
from servicekit.auth.tokens import Caller
from servicekit.errors import not_found
from servicekit.types.record import Record


class Cursor(Record):
    after: int = Field(ge=0, lt=2**63)


class Page(Record):
    approvals: tuple[Approval, ...]
    next: Cursor | None
    total_size: int


@dataclass(frozen=True, slots=True)
class ApprovalStore:
    sealer: RecordSealer
    kinds: Mapping[ApprovalKind, type[Approval]]  # The record that each kind is stored as.

    async def get(self, db: AsyncConnection, caller: Caller, approval_id: UUID) -> Approval:
        this = visible(caller, approvals), approvals.c.id == approval_id
        if (row := (await db.execute(select(approvals).where(*this))).first()) is None:
            raise not_found("approval")
        return self._open(row)

    async def page(
        self,
        db: AsyncConnection,
        caller: Caller,
        only: ListApprovals,
        size: int,
        cursor: Cursor | None,
    ) -> Page:
        chosen = [visible(caller, approvals)]
        if only.statuses:
            chosen.append(approvals.c.status.in_(only.statuses))
        if only.kind:
            chosen.append(approvals.c.kind == only.kind)
        if only.case_id:
            chosen.append(approvals.c.case_id == only.case_id)
        total = await db.execute(select(func.count()).select_from(approvals).where(*chosen))

        number, is_queue = approvals.c.number, set(only.statuses) == {ApprovalStatus.PENDING}
        query = select(approvals).where(*chosen).order_by(number if is_queue else number.desc())
        if cursor:
            query = query.where(number > cursor.after if is_queue else number < cursor.after)
        rows = (await db.execute(query.limit(size + 1))).all()
        return Page(
            approvals=tuple(map(self._open, rows[:size])),
            next=Cursor(after=rows[size - 1].number) if len(rows) > size else None,
            total_size=total.scalar_one(),
        )

    def _open(self, row: Row[Any]) -> Approval:
        return self.sealer.open(self.kinds[row.kind], row.sealed, row.id)
