"""Leads. A lead's row is also the lock on its runs, approvals and messages."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from sqlalchemy import (
    ARRAY,
    Boolean,
    Column,
    ColumnElement,
    Row,
    Uuid,
    bindparam,
    exists,
    func,
    literal_column,
    select,
)
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.ext.asyncio import AsyncConnection

from application_svc.cases.model.case import CaseStatus
from application_svc.outreach.model.leads import Lead
from application_svc.outreach.requests import ListLeads
from application_svc.outreach.tables import follow_ups, imported_leads, leads
from application_svc.pagination import Page, page
from application_svc.store_helpers import RecordSealer
from application_svc.tables import cases
from servicekit.db.compiled import Statement, put_rows
from servicekit.db.types import among
from servicekit.errors import not_found

_ADDED = "id", "tenant_id", "party_id", "source", "score", "priority", "sealed", "listed_at"


def _unnested(column: Column[Any]) -> ColumnElement[Any]:
    return func.unnest(bindparam(column.name, type_=ARRAY(column.type, dimensions=1)))


_ADDING = insert(leads).from_select(_ADDED, select(*map(_unnested, leads.c[_ADDED])))
_ADD = Statement(
    _ADDING.on_conflict_do_update(leads.primary_key, set_={"listed_at": _ADDING.excluded.listed_at})
    # PostgreSQL leaves `xmax` at 0 in a row that was inserted, and not in one that was updated.
    .returning(leads.c.id, literal_column("xmax = 0", Boolean))
)
_NOTE_IMPORT = Statement(
    insert(imported_leads)
    .from_select(
        ["import_id", "lead_id"],
        select(bindparam("import_id", type_=Uuid), _unnested(imported_leads.c.lead_id)),
    )
    .on_conflict_do_nothing()
)


@dataclass(frozen=True, slots=True)
class LeadStore:
    sealer: RecordSealer

    async def add(self, db: AsyncConnection, tenant_id: UUID, new: Iterable[Lead]) -> set[UUID]:
        """Returns the IDs that were new. Rows are sorted, so that two batches cannot deadlock."""
        in_order = sorted(new, key=lambda lead: lead.lead_id.int)
        rows = [self._row(tenant_id, lead) | {"listed_at": lead.create_time} for lead in in_order]
        listed = await _ADD.rows(db, **{name: [row[name] for row in rows] for name in _ADDED})
        return {lead_id for lead_id, is_new in listed if is_new}

    async def put(self, db: AsyncConnection, tenant_id: UUID, changed: Iterable[Lead]) -> None:
        await put_rows(db, leads, [self._row(tenant_id, lead) for lead in changed])

    async def note_import(self, db: AsyncConnection, import_id: UUID, ids: Iterable[UUID]) -> None:
        await _NOTE_IMPORT.write(db, import_id=import_id, lead_id=list(ids))

    async def lock(self, db: AsyncConnection, tenant_id: UUID, lead_id: UUID) -> Lead:
        """Locks the lead until the transaction ends."""
        if not (found := await self.lock_many(db, tenant_id, [lead_id])):
            raise not_found("lead")
        return found[0]

    async def lock_many(
        self, db: AsyncConnection, tenant_id: UUID, ids: Collection[UUID]
    ) -> list[Lead]:
        if not ids:
            return []
        # As `=`, poor statistics would have it read all of the tenant's leads by their index.
        is_ours = leads.c.tenant_id.is_not_distinct_from(tenant_id)
        these = select(leads).where(is_ours, among(leads.c.id, ids))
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
