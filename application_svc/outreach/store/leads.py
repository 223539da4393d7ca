"""Leads. A lead's row is also the lock on its runs, approvals and messages."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from sqlalchemy import Boolean, Row, exists, literal_column, select
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.ext.asyncio import AsyncConnection

from application_svc.cases.model.case import CaseStatus
from application_svc.outreach.model.leads import Lead
from application_svc.outreach.requests import ListLeads
from application_svc.outreach.tables import follow_ups, imported_leads, leads
from application_svc.pagination import Page, page
from application_svc.store_helpers import RecordSealer
from application_svc.tables import cases
from servicekit.db.compiled import put_rows
from servicekit.db.types import among
from servicekit.errors import not_found


@dataclass(frozen=True, slots=True)
class LeadStore:
    sealer: RecordSealer

    async def add(self, db: AsyncConnection, tenant_id: UUID, new: Iterable[Lead]) -> set[UUID]:
        """Returns the IDs that were new. Rows are sorted, so that two batches cannot deadlock."""
        rows = [self._row(tenant_id, lead) | {"listed_at": lead.create_time} for lead in new]
        if not rows:
            return set()
        adding = insert(leads)
        again = {"listed_at": adding.excluded.listed_at}
        adding = adding.on_conflict_do_update(leads.primary_key, set_=again)
        # PostgreSQL leaves `xmax` at 0 in a row that was inserted, and not in one that was updated.
        listing = adding.returning(leads.c.id, literal_column("xmax = 0", Boolean))
        listed = await db.execute(listing, sorted(rows, key=lambda row: row["id"]))
        return {lead_id for lead_id, is_new in listed if is_new}

    async def put(self, db: AsyncConnection, tenant_id: UUID, changed: Iterable[Lead]) -> None:
        await put_rows(db, leads, [self._row(tenant_id, lead) for lead in changed])

    async def note_import(self, db: AsyncConnection, import_id: UUID, ids: Iterable[UUID]) -> None:
        if rows := [{"import_id": import_id, "lead_id": each} for each in sorted(ids)]:
            await db.execute(insert(imported_leads).on_conflict_do_nothing(), rows)

    async def lock(self, db: AsyncConnection, tenant_id: UUID, lead_id: UUID) -> Lead:
        """Locks the lead until the transaction ends."""
        if not (found := await self.lock_many(db, tenant_id, [lead_id])):
            raise not_found("lead")
        return found[0]

    async def lock_many(
        self, db: AsyncConnection, tenant_id: UUID, ids: Iterable[UUID]
    ) -> list[Lead]:
        # As `=`, poor statistics would have it read all of the tenant's leads by their index.
        is_ours = leads.c.tenant_id.is_not_distinct_from(tenant_id)
        these = select(leads).where(is_ours, among(leads.c.id, list(ids)))
        rows = await db.execute(these.order_by(leads.c.id).with_for_update(key_share=True))
        return [self._open(row) for row in rows]

    async def page(self, db: AsyncConnection, tenant_id: UUID, request: ListLeads) -> Page[Lead]:
        chosen = [leads.c.tenant_id == tenant_id]
        if request.priority:
            chosen.append(leads.c.priority == request.priority)
        if request.source:
            chosen.append(leads.c.source == request.source)
        if request.import_id:
            listed = imported_leads.c
            in_file = listed.import_id == request.import_id, listed.lead_id == leads.c.id
            chosen.append(exists().where(*in_file))
        if request.followed_up is not None:
            has_run = exists().where(follow_ups.c.lead_id == leads.c.id)
            chosen.append(has_run if request.followed_up else ~has_run)
        if request.party_ids:
            chosen.append(leads.c.party_id.in_(request.party_ids))
        if request.lead_ids:
            chosen.append(leads.c.id.in_(request.lead_ids))
        return await page(db, leads, chosen, request, self._open)

    async def has_applied(
        self, db: AsyncConnection, tenant_id: UUID, lead: Lead, others: Sequence[UUID]
    ) -> bool:
        """Whether they have bought since the lead began. What they bought before is no bar."""
        began = select(cases.c.created_at).where(cases.c.id == lead.session_id)
        since = await db.scalar(began) or lead.create_time
        sale = exists().where(
            cases.c.tenant_id == tenant_id,
            cases.c.status.in_([CaseStatus.SUBMITTED, CaseStatus.CANCELLED]),
            (cases.c.id == lead.session_id) | cases.c.party_id.in_([lead.party_id, *others]),
            cases.c.updated_at >= since,
        )
        return bool(await db.scalar(select(sale)))

    def _row(self, tenant_id: UUID, lead: Lead) -> dict[str, Any]:
        return {
            "id": lead.lead_id,
            "tenant_id": tenant_id,
            "party_id": lead.party_id,
            "source": lead.source,
            "score": lead.score.score,
            "priority": lead.score.priority,
            "sealed": self.sealer.seal(lead, lead.lead_id),
        }

    def _open(self, row: Row[Any]) -> Lead:
        return self.sealer.open(Lead, row.sealed, row.id)
