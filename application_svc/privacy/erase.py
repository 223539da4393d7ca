"""Erases cases and leads, except sale files that must be kept, and prunes expired rows."""

import json
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from uuid import UUID

from dateutil.relativedelta import relativedelta
from sqlalchemy import Table, delete, exists, select, text
from sqlalchemy.ext.asyncio import AsyncConnection

from application_svc import tables
from application_svc.cases.actions.cases import Cases
from application_svc.cases.actions.submission import Submissions
from application_svc.cases.actions.withdrawals import Withdrawals
from application_svc.ledger import totals
from application_svc.outreach import tables as outreach
from application_svc.sale_file.store import SaleFileStore
from servicekit.auth.tokens import Caller
from servicekit.db.delete import delete_cascading, prune
from servicekit.db.request_digests import WriteRequest
from servicekit.db.types import among
from servicekit.types.record import Record

# Longer than a provider retries a webhook, and than WhatsApp's 24-hour window.
_EVENT_LIFETIME = timedelta(days=30)
_WINDOW_LIFETIME = timedelta(days=2)
_LEADS_AT_ONCE = 500


class NamedPerson(Record):
    full_name: str
    date_of_birth: date


class FindMentions(Record):
    people: tuple[NamedPerson, ...]


class GetKeptCase(Record):
    case_id: UUID


class EraseRecords(WriteRequest):
    stored_name = "EraseRecords"
    party_ids: tuple[UUID, ...]
    case_ids: tuple[UUID, ...]
    expiring: bool


class Prune(Record):
    before_time: datetime


class FindPartiesWithLeads(Record):
    party_ids: tuple[UUID, ...]


class KeptCase(Record):
    case_id: UUID
    keep_time: datetime | None
    cancelled: bool = False


class ExpiredLeads(Record):
    tenant_id: UUID | None
    party_ids: tuple[UUID, ...]


class Erased(Record):
    cases: int
    lead_ids: tuple[UUID, ...]
    messages: int
    kept: tuple[KeptCase, ...]


@dataclass(frozen=True, slots=True)
class Eraser:
    cases: Cases
    files: SaleFileStore
    submissions: Submissions
    withdrawals: Withdrawals

    async def mentions(self, caller: Caller, request: FindMentions) -> list[KeptCase]:
        people = [(each.full_name, each.date_of_birth) for each in request.people]
        async with self.cases.engine.autocommit() as db:
            found = await self.cases.store.mentions.cases(db, caller.tenant_id, people)
            return [await self._kept(db, caller, case_id) for case_id in sorted(found)]

    async def kept(self, caller: Caller, request: GetKeptCase) -> KeptCase:
        async with self.cases.engine.autocommit() as db:
            return await self._kept(db, caller, request.case_id)

    async def erase(self, caller: Caller, request: EraseRecords) -> Erased:
        async def write(db: AsyncConnection) -> Erased:
            case_ids = await _cases_among(db, caller, request.case_ids, lock=True)
            sales = [await self._kept(db, caller, case_id) for case_id in request.case_ids]
            kept = [sale for sale in sales if sale.keep_time and sale.keep_time > now]
            expired = [sale.case_id for sale in sales if sale.keep_time and sale not in kept]
            notices = await self._delete_cases(db, caller, case_ids, expired)
            # Those whom a sale file names can be found for as long as it is kept.
            gone = {*case_ids, *expired} - {sale.case_id for sale in kept}
            await db.execute(delete(tables.mentions).where(among(tables.mentions.c.case_id, gone)))
            lead_ids, follow_ups = await self._delete_leads(db, caller, request.party_ids)
            messages = notices + follow_ups
            if not request.expiring:  # Or else they are old enough to be pruned.
                await cases.idempotency.forget(
                    db, caller.tenant_id, of_sessions=case_ids, naming=lead_ids
                )
            return Erased(cases=len(case_ids), lead_ids=lead_ids, messages=messages, kept=kept)

        cases, now = self.cases, self.cases.clock()
        await self._settle(caller, request.case_ids)
        return await cases.idempotency.once(caller, request, Erased, write)

    async def prune(self, request: Prune) -> bool:
        now, events, windows = (
            self.cases.clock(),
            outreach.webhook_events,
            outreach.whatsapp_windows,
        )
        expired = {
            tables.requests: tables.requests.c.created_at < request.before_time,
            events: events.c.received_at < now - _EVENT_LIFETIME,
            windows: windows.c.heard_at < now - _WINDOW_LIFETIME,
        }
        is_unfolded = await totals.tally.fold(self.cases.engine)
        return await prune(self.cases.engine, expired) or is_unfolded

    async def expired_leads(self, request: Prune) -> ExpiredLeads:
        """Not one with a recent draft, nor one with a message still to go."""
        lead, draft, message = outreach.leads.c, tables.approvals.c, outreach.messages.c
        oldest = (
            select(lead.tenant_id, lead.party_id)
            .where(text(outreach.IS_LISTED), lead.listed_at < request.before_time)
            .where(
                ~exists().where(draft.lead_id == lead.id, draft.created_at >= request.before_time)
            )
            .where(~exists().where(message.lead_id == lead.id, message.due_at.is_not(None)))
            .order_by(lead.listed_at, lead.id)
        )
        async with self.cases.engine.autocommit() as db:
            rows = (await db.execute(oldest.limit(_LEADS_AT_ONCE))).all()
        tenant_id = rows[0].tenant_id if rows else None
        theirs = [row.party_id for row in rows if row.tenant_id == tenant_id]
        return ExpiredLeads(tenant_id=tenant_id, party_ids=theirs)

    async def with_leads(self, caller: Caller, request: FindPartiesWithLeads) -> list[UUID]:
        lead = outreach.leads.c
        theirs = lead.tenant_id == caller.tenant_id, among(lead.party_id, request.party_ids)
        async with self.cases.engine.autocommit() as db:
            return list(await db.scalars(select(lead.party_id).where(*theirs)))

    async def _settle(self, caller: Caller, case_ids: Collection[UUID]) -> None:
        """Ends any doubt first: an issued policy must get its sale file, and a refund be paid."""
        async with self.cases.engine.autocommit() as db:
            found = await _cases_among(db, caller, case_ids)
        for case_id in found:
            case = await self.cases.get(caller, case_id)
            await self.submissions.end_doubt(caller, case)
            await self.withdrawals.end_doubt(caller, case)

    async def _kept(self, db: AsyncConnection, caller: Caller, case_id: UUID) -> KeptCase:
        """How long a sale file is kept. The years count from its last version."""
        if (file := await self.files.find(db, caller, case_id)) is None:
            return KeptCase(case_id=case_id, keep_time=None)
        document = json.loads(file.document)
        years = document["accepted"]["offer"]["evaluation"]["retention_years"]
        keep_time = file.sign_time + relativedelta(years=years)
        is_cancelled = document["application"]["status"] == "CANCELLED"
        return KeptCase(case_id=case_id, keep_time=keep_time, cancelled=is_cancelled)

    async def _delete_cases(
        self, db: AsyncConnection, caller: Caller, cases: list[UUID], files: list[UUID]
    ) -> int:
        """Returns how many notices went with them."""
        deleted: Counter[Table] = Counter()
        for column, ids, action in (
            (tables.cases.c.id, cases, "case.erased"),
            (tables.sale_files.c.case_id, files, "sale_file.deleted"),
        ):
            deleted += await delete_cascading(db, column.table, among(column, ids))
            for case_id in ids:
                in_session = replace(caller, session_id=case_id)
                await self.cases.audit.record(db, in_session, action, case_id)
        return deleted[outreach.messages]

    async def _delete_leads(
        self, db: AsyncConnection, caller: Caller, party_ids: Collection[UUID]
    ) -> tuple[list[UUID], int]:
        leads, approvals = outreach.leads, tables.approvals
        theirs = leads.c.tenant_id == caller.tenant_id, among(leads.c.party_id, party_ids)
        locking = select(leads.c.id).where(*theirs).order_by(leads.c.id).with_for_update()
        if not (lead_ids := list(await db.scalars(locking))):
            return [], 0
        deleted = await delete_cascading(db, leads, among(leads.c.id, lead_ids))
        await delete_cascading(db, approvals, among(approvals.c.lead_id, lead_ids))
        for lead_id in lead_ids:
            await self.cases.audit.record(db, caller, "lead.erased", lead_id)
        return lead_ids, deleted[outreach.messages]


async def _cases_among(
    db: AsyncConnection, caller: Caller, case_ids: Collection[UUID], *, lock: bool = False
) -> list[UUID]:
    cases = tables.cases.c
    query = select(cases.id).where(cases.tenant_id == caller.tenant_id, among(cases.id, case_ids))
    return list(await db.scalars(query.order_by(cases.id).with_for_update() if lock else query))
