"""Finds approvals of every kind. They are written with their case or their run."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from sqlalchemy import Row, select
from sqlalchemy.ext.asyncio import AsyncConnection

from application_svc.approvals.model import Approval, ApprovalKind, ApprovalStatus
from application_svc.cases.requests import ListApprovals
from application_svc.pagination import Page, page
from application_svc.store_helpers import RecordSealer, visible
from application_svc.tables import approvals
from servicekit.auth.tokens import Caller
from servicekit.errors import not_found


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
        self, db: AsyncConnection, caller: Caller, request: ListApprovals
    ) -> Page[Approval]:
        chosen = [visible(caller, approvals)]
        if request.statuses:
            chosen.append(approvals.c.status.in_(request.statuses))
        if request.kind:
            chosen.append(approvals.c.kind == request.kind)
        if request.case_id:
            chosen.append(approvals.c.case_id == request.case_id)
        is_queue = set(request.statuses) == {ApprovalStatus.PENDING}
        return await page(db, approvals, chosen, request, self._open, lowest_first=is_queue)

    def _open(self, row: Row[Any]) -> Approval:
        return self.sealer.open(self.kinds[row.kind], row.sealed, row.id)
