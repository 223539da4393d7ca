"""Recording and reading leads."""

from collections import defaultdict
from dataclasses import dataclass
from functools import reduce
from uuid import UUID

from sqlalchemy.ext.asyncio import AsyncConnection

from application_svc.outreach import requests
from application_svc.outreach.actions.context import OutreachContext
from application_svc.outreach.model.leads import (
    Lead,
    LeadEvent,
    NewLead,
    RecordedLead,
    RecordedLeads,
)
from application_svc.outreach.rules import leads as rules
from application_svc.outreach.rules.lead_corrections import corrected
from application_svc.pagination import Page
from servicekit.auth.tokens import Caller
from servicekit.db.batches import plan_for_batch


@dataclass(frozen=True, slots=True)
class Leads:
    context: OutreachContext

    async def record(self, caller: Caller, request: requests.RecordLeads) -> RecordedLeads:
        context, tenant_id, now = self.context, caller.tenant_id, self.context.clock()
        given = [rules.new_lead(tenant_id, prospect, now) for prospect in request.leads]
        rows: dict[UUID, list[tuple[Lead, NewLead]]] = defaultdict(list)
        for lead, prospect in zip(given, request.leads, strict=True):
            rows[lead.lead_id].append((lead, prospect))

        def brought_up(held: Lead) -> Lead:
            # A second row for someone is a duplicate, not a correction.
            (first, prospect), *others = rows[held.lead_id]
            if request.import_id or request.replaces:
                held = corrected(held, prospect, replaces=request.replaces)
            else:
                held = rules.merged(held, first)
            return reduce(rules.merged, (again for again, _ in others), held)

        async def write(db: AsyncConnection) -> RecordedLeads:
            await plan_for_batch(db, len(rows))
            firsts = (reduce(rules.merged, (lead for lead, _ in same)) for same in rows.values())
            added = await context.leads.add(db, tenant_id, firsts)
            known = await context.leads.lock_many(db, tenant_id, rows.keys() - added)
            changed = [new for old in known if (new := brought_up(old)) != old]
            await context.leads.put(db, tenant_id, changed)
            if request.import_id:
                await context.leads.note_import(db, request.import_id, rows)
            about = given[0].lead_id if len(given) == 1 else request.request_id
            counts = {"created": len(added), "changed": len(changed)}
            await context.audit.record(db, caller, "lead.recorded", about, **counts)
            results = []
            for lead in given:
                results.append(RecordedLead(lead_id=lead.lead_id, created=lead.lead_id in added))
                added.discard(lead.lead_id)
            return RecordedLeads(leads=results)

        return await context.idempotency.once(caller, request, RecordedLeads, write)

    async def get(self, caller: Caller, lead_id: UUID) -> tuple[Lead, list[LeadEvent]]:
        context = self.context
        async with context.engine.begin() as db:
            lead = await context.leads.lock(db, caller.tenant_id, lead_id)
            runs = await context.runs.of_lead(db, lead_id)
            approvals = await context.runs.approvals(db, lead_id)
            thread = await context.messages.thread(db, lead_id)
        return lead, rules.timeline(lead, runs, approvals, thread)

    async def page(self, caller: Caller, request: requests.ListLeads) -> Page[Lead]:
        async with self.context.engine.autocommit() as db:
            return await self.context.leads.page(db, caller.tenant_id, request)
