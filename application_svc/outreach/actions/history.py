"""Looks at what a lead has bought and been sent. A manager's warning and the sending both do."""

from collections.abc import Sequence
from dataclasses import dataclass
from uuid import UUID

from sqlalchemy.ext.asyncio import AsyncConnection

from application_svc.outreach.actions.context import OutreachContext
from application_svc.outreach.model.drafts import Channel, DraftApproval
from application_svc.outreach.model.leads import Lead
from application_svc.outreach.model.messages import Reason
from application_svc.outreach.requests import CheckHistory
from application_svc.outreach.rules import history
from servicekit.auth.tokens import Caller


@dataclass(frozen=True, slots=True)
class Addressed:
    """Where a follow-up would go."""

    lead: Lead
    channel: Channel
    address: str | None
    other_party_ids: Sequence[UUID]


@dataclass(frozen=True, slots=True)
class History:
    context: OutreachContext

    async def check(self, caller: Caller, request: CheckHistory) -> Reason | None:
        context, tenant_id, approval = self.context, caller.tenant_id, None
        async with context.engine.begin() as db:
            lead = await context.leads.lock(db, tenant_id, request.lead_id)
            if request.approval_id:
                approval = await context.runs.approval(db, tenant_id, request.approval_id)
            to = Addressed(lead, request.channel, request.address, request.other_party_ids)
            return await self.hindrance(db, tenant_id, to, approval)

    async def hindrance(
        self,
        db: AsyncConnection,
        tenant_id: UUID,
        to: Addressed,
        approval: DraftApproval | None,
        step: int = 0,
    ) -> Reason | None:
        context, lead, messages = self.context, to.lead, self.context.messages
        if await context.leads.has_applied(db, tenant_id, lead, to.other_party_ids):
            return Reason.SUBMITTED
        if to.address is None:
            return None
        digest = messages.address_digest(tenant_id, to.address)
        await messages.lock_address(db, digest)
        theirs = await messages.to_parties(db, tenant_id, {lead.party_id, *to.other_party_ids})
        sent = history.sent_to(theirs, to.channel, digest)
        if history.has_bounced(sent):
            return Reason.BOUNCED
        if step == 0 and history.has_other_sequence(lead.lead_id, sent, theirs, context.clock()):
            return Reason.OTHER_SEQUENCE
        if approval and history.repeats(approval.draft.parts[step], approval.approval_id, sent):
            return Reason.ALREADY_SENT
        return None
