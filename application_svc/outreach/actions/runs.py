"""What a follow-up run records: its score, research, drafts and report."""

from dataclasses import dataclass
from uuid import UUID

from sqlalchemy.ext.asyncio import AsyncConnection

from application_svc.outreach import requests
from application_svc.outreach.actions.context import OutreachContext
from application_svc.outreach.model.drafts import DraftApproval
from application_svc.outreach.model.leads import Lead
from application_svc.outreach.model.messages import MessageThread
from application_svc.outreach.model.runs import FollowUp, Report, Run
from application_svc.outreach.rules import drafts
from application_svc.pagination import Page
from servicekit.auth.tokens import Caller
from servicekit.types.page_request import PageRequest


@dataclass(frozen=True, slots=True)
class Runs:
    context: OutreachContext

    async def get(self, caller: Caller, run_id: UUID) -> FollowUp:
        async with self.context.engine.begin() as db:
            return await self._whole(db, *await self._locked(db, caller, run_id))

    async def score(self, caller: Caller, request: requests.RecordScore) -> FollowUp:
        context, score = self.context, request.score

        async def write(db: AsyncConnection) -> FollowUp:
            lead, run = await self._put(
                db, caller, request, score=score, score_time=context.clock()
            )
            lead = lead.but(score=score)
            await context.leads.put(db, caller.tenant_id, [lead])
            await self._record(db, caller, "lead.scored", run, score=score.score)
            return await self._whole(db, lead, run)

        return await context.idempotency.once(caller, request, FollowUp, write)

    async def research(self, caller: Caller, request: requests.RecordResearch) -> FollowUp:
        async def write(db: AsyncConnection) -> FollowUp:
            found = {"research": request.research, "research_time": self.context.clock()}
            lead, run = await self._put(db, caller, request, **found)
            await self._record(db, caller, "lead.researched", run)
            return await self._whole(db, lead, run)

        return await self.context.idempotency.once(caller, request, FollowUp, write)

    async def propose(self, caller: Caller, request: requests.ProposeDraft) -> DraftApproval:
        context = self.context

        async def write(db: AsyncConnection) -> DraftApproval:
            _, run = await self._put(db, caller, request)
            changed = drafts.propose(await self._approvals(db, run), request, context.clock())
            await context.runs.put_approvals(db, caller.tenant_id, changed)
            await self._record_approval(db, caller, "approval.asked", changed[-1])
            return changed[-1]

        return await context.idempotency.once(caller, request, DraftApproval, write)

    async def decide(self, caller: Caller, request: requests.DecideDraft) -> DraftApproval:
        context = self.context

        async def write(db: AsyncConnection) -> DraftApproval:
            _, before = await context.lock_approval(db, caller, request.approval_id)
            approval = drafts.decide(before, request, caller.subject, context.clock())
            if request.validate_only or approval == before:
                return before
            await context.runs.put_approvals(db, caller.tenant_id, [approval])
            await self._record_approval(db, caller, "approval.decided", approval)
            return approval

        if request.validate_only:
            async with context.engine.begin() as db:
                return await write(db)
        return await context.idempotency.once(caller, request, DraftApproval, write)

    async def report(self, caller: Caller, request: requests.RecordReport) -> Report:
        context, now = self.context, self.context.clock()

        async def write(db: AsyncConnection) -> Report:
            lead, run = await self._locked(db, caller, request.run_id)
            if not run.report_time:
                report = Report(
                    run_id=run.run_id,
                    lead=lead,
                    lead_name=request.lead_name,
                    summary=request.summary,
                    score=run.score,
                    research=run.research,
                    approvals=await self._approvals(db, run),
                    create_time=now,
                )
                await context.runs.put(db, caller.tenant_id, run.but(report_time=now))
                await context.runs.add_report(db, caller.tenant_id, report)
                await self._record(db, caller, "lead.reported", run)
            return await self._report(db, caller, run.run_id)

        return await context.idempotency.once(caller, request, Report, write)

    async def get_report(self, caller: Caller, run_id: UUID) -> Report:
        async with self.context.engine.autocommit() as db:
            return await self._report(db, caller, run_id)

    async def reports(self, caller: Caller, request: PageRequest) -> Page[Report]:
        async with self.context.engine.autocommit() as db:
            return await self.context.runs.reports(db, caller.tenant_id, request)

    async def _locked(self, db: AsyncConnection, caller: Caller, run_id: UUID) -> tuple[Lead, Run]:
        found = await self.context.runs.get(db, caller.tenant_id, run_id)
        lead = await self.context.leads.lock(db, caller.tenant_id, found.lead_id)
        return lead, await self.context.runs.get(db, caller.tenant_id, run_id)

    async def _put(
        self, db: AsyncConnection, caller: Caller, request: requests.RunRequest, **values: object
    ) -> tuple[Lead, Run]:
        lead = await self.context.leads.lock(db, caller.tenant_id, request.lead_id)
        run = (await self.context.runs.get_or_new(db, request.run_id, lead.lead_id)).but(**values)
        await self.context.runs.put(db, caller.tenant_id, run)
        return lead, run

    async def _whole(self, db: AsyncConnection, lead: Lead, run: Run) -> FollowUp:
        return FollowUp(
            run_id=run.run_id,
            lead=lead,
            score=run.score,
            research=run.research,
            approvals=await self._approvals(db, run),
            messages=await self._messages(db, lead.lead_id, run.run_id),
            reported=run.report_time is not None,
        )

    async def _report(self, db: AsyncConnection, caller: Caller, run_id: UUID) -> Report:
        report = await self.context.runs.report(db, caller.tenant_id, run_id)
        return report.but(messages=await self._messages(db, report.lead.lead_id, run_id))

    async def _approvals(self, db: AsyncConnection, run: Run) -> list[DraftApproval]:
        every = await self.context.runs.approvals(db, run.lead_id)
        return [approval for approval in every if approval.run_id == run.run_id]

    async def _messages(self, db: AsyncConnection, lead_id: UUID, run_id: UUID) -> MessageThread:
        return tuple(
            m for m in await self.context.messages.thread(db, lead_id) if m.run_id == run_id
        )

    async def _record(
        self, db: AsyncConnection, caller: Caller, action: str, run: Run, **detail: int
    ) -> None:
        audit = self.context.audit
        await audit.record(db, caller, action, run.lead_id, run_id=str(run.run_id), **detail)

    async def _record_approval(
        self, db: AsyncConnection, caller: Caller, action: str, approval: DraftApproval
    ) -> None:
        detail = approval.model_dump(mode="json", include={"run_id", "status", "content_hash"})
        await self.context.audit.record(db, caller, action, approval.approval_id, **detail)
