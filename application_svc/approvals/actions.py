"""Reading approvals, and recording a manager's decision."""

from dataclasses import dataclass
from uuid import UUID

from sqlalchemy.ext.asyncio import AsyncConnection

from application_svc.approvals.model import Approval, CaseApproval, Decision
from application_svc.approvals.store import ApprovalStore
from application_svc.cases import requests
from application_svc.cases.actions.cases import Cases
from application_svc.cases.actions.reconciliation import Reconciliation
from application_svc.cases.model.case import Case
from application_svc.cases.rules import approval_decisions
from application_svc.pagination import Page
from servicekit.auth.tokens import Caller
from servicekit.errors import invalid


@dataclass(frozen=True, slots=True)
class Approvals:
    cases: Cases
    store: ApprovalStore
    reconciliation: Reconciliation

    async def get(self, caller: Caller, approval_id: UUID) -> Approval:
        async with self.cases.engine.autocommit() as db:
            return await self.store.get(db, caller, approval_id)

    async def page(self, caller: Caller, request: requests.ListApprovals) -> Page[Approval]:
        async with self.cases.engine.autocommit() as db:
            return await self.store.page(db, caller, request)

    async def decide(self, caller: Caller, request: requests.DecideApproval) -> Case:
        cases, case_id = self.cases, _of_a_case(await self.get(caller, request.approval_id)).case_id

        async def write(db: AsyncConnection) -> Case:
            before = await cases.store.lock(db, caller, case_id)
            approval = _of_a_case(await self.store.get(db, caller, request.approval_id))  # Locked.
            case = approval_decisions.decide(
                before, approval, request, caller.subject, cases.clock()
            )
            if request.validate_only:
                return before
            return await cases.save(db, caller, "approval.decided", before, case)

        if request.validate_only:
            async with cases.engine.begin() as db:
                return await write(db)
        if request.decision is not Decision.APPROVE:  # It may have been sold before a restore.
            await self.reconciliation.check(caller, case_id)
        return await cases.write_once(caller, request, write)


def _of_a_case(approval: Approval) -> CaseApproval:
    if not isinstance(approval, CaseApproval):
        raise invalid("approval_id", "Is of a draft, which OutreachService.DecideDraft decides.")
    return approval
