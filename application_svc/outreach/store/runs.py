"""A run's values, its approvals and its report."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from sqlalchemy import Row, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from application_svc.approvals.model import ApprovalKind
from application_svc.outreach.model.drafts import DraftApproval
from application_svc.outreach.model.runs import Report, Run
from application_svc.outreach.tables import follow_ups, reports
from application_svc.pagination import Page, page
from application_svc.store_helpers import RecordSealer
from application_svc.tables import approvals
from servicekit.db.compiled import put_rows
from servicekit.errors import conflict, not_found
from servicekit.types.page_request import PageRequest


@dataclass(frozen=True, slots=True)
class RunStore:
    sealer: RecordSealer

    async def get(self, db: AsyncConnection, tenant_id: UUID, run_id: UUID) -> Run:
        this = follow_ups.c.tenant_id == tenant_id, follow_ups.c.run_id == run_id
        if (sealed := await db.scalar(select(follow_ups.c.sealed).where(*this))) is None:
            raise not_found("run")
        return self.sealer.open(Run, sealed, run_id)

    async def get_or_new(self, db: AsyncConnection, run_id: UUID, lead_id: UUID) -> Run:
        row = (await db.execute(select(follow_ups).where(follow_ups.c.run_id == run_id))).first()
        if row is None:
            return Run(run_id=run_id, lead_id=lead_id)
        if row.lead_id != lead_id:
            raise conflict("ANOTHER_LEAD", "That run belongs to another lead.")
        return self.sealer.open(Run, row.sealed, run_id)

    async def of_lead(self, db: AsyncConnection, lead_id: UUID) -> list[Run]:
        rows = await db.execute(select(follow_ups).where(follow_ups.c.lead_id == lead_id))
        return [self.sealer.open(Run, row.sealed, row.run_id) for row in rows]

    async def put(self, db: AsyncConnection, tenant_id: UUID, run: Run) -> None:
        row = {"run_id": run.run_id, "tenant_id": tenant_id, "lead_id": run.lead_id}
        await put_rows(db, follow_ups, [row | {"sealed": self.sealer.seal(run, run.run_id)}])

    async def approval(
        self, db: AsyncConnection, tenant_id: UUID, approval_id: UUID
    ) -> DraftApproval:
        this = select(approvals.c.sealed).where(
            approvals.c.id == approval_id,
            approvals.c.tenant_id == tenant_id,
            approvals.c.kind == ApprovalKind.MESSAGE,
        )
        if (sealed := await db.scalar(this)) is None:
            raise not_found("approval of a draft")
        return self.sealer.open(DraftApproval, sealed, approval_id)

    async def approvals(self, db: AsyncConnection, lead_id: UUID) -> list[DraftApproval]:
        these = select(approvals).where(approvals.c.lead_id == lead_id).order_by(approvals.c.number)
        return [self.sealer.open(DraftApproval, r.sealed, r.id) for r in await db.execute(these)]

    async def put_approvals(
        self, db: AsyncConnection, tenant_id: UUID, changed: Iterable[DraftApproval]
    ) -> None:
        clear = {"lead_id", "kind", "status", "content_hash", "staff_id"}
        rows = [
            {"id": a.approval_id, "tenant_id": tenant_id, "created_at": a.create_time}
            | {"sealed": self.sealer.seal(a, a.approval_id)}
            | a.model_dump(include=clear)
            for a in changed
        ]
        await put_rows(db, approvals, rows)

    async def report(self, db: AsyncConnection, tenant_id: UUID, run_id: UUID) -> Report:
        this = reports.c.tenant_id == tenant_id, reports.c.run_id == run_id
        if (sealed := await db.scalar(select(reports.c.sealed).where(*this))) is None:
            raise not_found("report")
        return self.sealer.open(Report, sealed, run_id, "report")

    async def add_report(self, db: AsyncConnection, tenant_id: UUID, report: Report) -> None:
        sealed = self.sealer.seal(report, report.run_id, "report")
        row = {"run_id": report.run_id, "tenant_id": tenant_id, "sealed": sealed}
        await db.execute(insert(reports), row)

    async def reports(
        self, db: AsyncConnection, tenant_id: UUID, request: PageRequest
    ) -> Page[Report]:
        def read(row: Row[Any]) -> Report:
            return self.sealer.open(Report, row.sealed, row.run_id, "report")

        return await page(db, reports, [reports.c.tenant_id == tenant_id], request, read)
