"""A party's case, sale files and lead, as the documents of an export."""

from dataclasses import dataclass
from uuid import UUID

from pydantic_core import to_json
from sqlalchemy import exists, select
from sqlalchemy.ext.asyncio import AsyncConnection

from application_svc.cases.actions.cases import Cases
from application_svc.outreach.store.leads import LeadStore
from application_svc.outreach.store.messages import MessageStore
from application_svc.outreach.store.runs import RunStore
from application_svc.outreach.tables import follow_ups, leads, reports
from application_svc.sale_file.store import SaleFileStore
from application_svc.tables import cases
from servicekit.auth.tokens import Caller
from servicekit.types.record import Record


class ExportRecords(Record):
    party_id: UUID
    case_id: UUID | None = None


@dataclass(frozen=True, slots=True)
class Exporter:
    cases: Cases
    files: SaleFileStore
    leads: LeadStore
    runs: RunStore
    messages: MessageStore

    async def export(self, caller: Caller, request: ExportRecords) -> dict[str, str]:
        async with self.cases.engine.begin() as db:
            files = await self._of_leads(db, caller.tenant_id, request.party_id)
            if request.case_id:
                files |= await self._of_case(db, caller, request.case_id)
        return files

    async def _of_case(self, db: AsyncConnection, caller: Caller, case_id: UUID) -> dict[str, str]:
        files, store, version = {}, self.cases.store, 1
        is_there = exists().where(cases.c.id == case_id, cases.c.tenant_id == caller.tenant_id)
        if await db.scalar(select(is_there)):
            history = await store.history(db, await store.lock(db, caller, case_id))
            files[f"cases/{case_id}.json"] = history.model_dump_json(indent=2)
            if notices := await self.messages.notices(db, case_id):
                files[f"notices/{case_id}.json"] = to_json(notices, indent=2).decode()
        while file := await self.files.find(db, caller, case_id, version):
            files[f"sale-files/{case_id}-{version}.json"] = file.document
            version += 1
        return files

    async def _of_leads(
        self, db: AsyncConnection, tenant_id: UUID, party_id: UUID
    ) -> dict[str, str]:
        files = {}
        theirs = await db.scalars(select(leads.c.id).where(leads.c.party_id == party_id))
        for lead in await self.leads.lock_many(db, tenant_id, theirs.all()):
            lead_id = lead.lead_id
            reported = select(reports.c.run_id).join(follow_ups)
            run_ids = (await db.scalars(reported.where(follow_ups.c.lead_id == lead_id))).all()
            document = {
                "lead": lead,
                "runs": await self.runs.of_lead(db, lead_id),
                "drafts": await self.runs.approvals(db, lead_id),
                "messages": await self.messages.thread(db, lead_id),
                "reports": [await self.runs.report(db, tenant_id, each) for each in run_ids],
            }
            files[f"leads/{lead_id}.json"] = to_json(document, indent=2).decode()
        return files
