"""The business actions on a case: a rule, applied under its lock and saved with an audit row."""

from collections.abc import Callable
from dataclasses import dataclass
from uuid import UUID

from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from application_svc import requests, rules
from application_svc.adapters.contract import ContractSystem
from application_svc.case import ApplicationStatus, Case, CaseStatus
from application_svc.store import CaseStore
from servicekit.audit import Audit
from servicekit.auth import Caller
from servicekit.clock import Clock
from servicekit.idempotency import Ledger
from servicekit.outside import OutsideFailure

Rule = Callable[[Case], Case]


@dataclass(frozen=True, slots=True)
class Cases:
    engine: AsyncEngine
    store: CaseStore
    ledger: Ledger
    audit: Audit
    clock: Clock
    contract: ContractSystem

    async def get(self, caller: Caller, case_id: UUID) -> Case:
        async with self.engine.begin() as db:
            return await self.store.get(db, caller, case_id)

    async def open(self, caller: Caller, request: requests.OpenCase) -> Case:
        async def write(db: AsyncConnection) -> Case:
            case = rules.open_case(request.case_id, request.market)
            await self.store.add(db, caller.tenant_id, case, self.clock())
            await self.audit.record(db, caller, "case.opened", case.case_id)
            return case

        return await self.ledger.once(caller, request, Case, write)

    async def edit(
        self, caller: Caller, request: requests.CaseRequest, action: str, rule: Rule
    ) -> Case:
        def edited(case: Case) -> Case:
            rules.check_editable(case)
            return rules.settle(case, rule(case))

        return await self._once(caller, request, action, edited)

    async def confirm(self, caller: Caller, request: requests.ConfirmApplication) -> Case:
        return await self._once(
            caller,
            request,
            "application.confirmed",
            lambda case: rules.confirm(case, request.revision, caller.actor, self.clock()),
        )

    async def submit(self, caller: Caller, request: requests.SubmitApplication) -> Case:
        """The case is frozen first, so that every try sends the very same application."""
        async with self.engine.begin() as db:
            before = await self.store.get(db, caller, request.case_id)
            case = rules.start_submission(before, self.clock())
            case = await self._save(db, caller, "application.sent", before, case)
        if case.status is CaseStatus.SUBMITTED:
            return case
        try:
            reference = await self.contract.submit(case)
        except OutsideFailure as failure:
            if before.application.status is ApplicationStatus.CONFIRMED and not failure.in_doubt:
                async with self.engine.begin() as db:
                    await self._apply(
                        db, caller, case.case_id, "application.not_taken", rules.abandon_submission
                    )
            raise
        return await self._once(
            caller,
            request,
            "application.submitted",
            lambda sent: rules.finish_submission(sent, reference, self.clock()),
        )

    async def _once(
        self, caller: Caller, request: requests.CaseRequest, action: str, rule: Rule
    ) -> Case:
        return await self.ledger.once(
            caller, request, Case, lambda db: self._apply(db, caller, request.case_id, action, rule)
        )

    async def _apply(
        self, db: AsyncConnection, caller: Caller, case_id: UUID, action: str, rule: Rule
    ) -> Case:
        before = await self.store.get(db, caller, case_id)
        return await self._save(db, caller, action, before, rule(before))

    async def _save(
        self, db: AsyncConnection, caller: Caller, action: str, before: Case, case: Case
    ) -> Case:
        if case != before:
            case = case.but(revision=before.revision + 1)
            await self.store.save(db, before, case, self.clock())
            await self.audit.record(db, caller, action, case.case_id, revision=case.revision)
        return case
