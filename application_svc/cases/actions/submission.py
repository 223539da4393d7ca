"""Confirming an application, and sending it to the contract system once."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from sqlalchemy.ext.asyncio import AsyncConnection

from application_svc.cases import requests
from application_svc.cases.actions.cases import Cases
from application_svc.cases.actions.reconciliation import Reconciliation, as_system
from application_svc.cases.adapters.carriers import Carriers
from application_svc.cases.adapters.contract_system import Declined, NotTaken
from application_svc.cases.model.case import Case
from application_svc.cases.model.parties import Author
from application_svc.cases.rules import edits, manual_settlement, offers, outcomes, submission
from application_svc.sale_file.actions import Archive
from servicekit.auth.tokens import Caller
from servicekit.http.client import OutsideFailure


@dataclass(frozen=True, slots=True)
class Submissions:
    cases: Cases
    archive: Archive
    carriers: Carriers
    reconciliation: Reconciliation

    async def confirm(self, caller: Caller, request: requests.ConfirmApplication) -> Case:
        async def write(db: AsyncConnection, before: Case) -> Case:
            case = submission.confirm(before, request, caller.actor, self.cases.clock())
            await self.cases.store.put_evidence(db, case, request.evidence)
            return await self.cases.save(db, caller, "application.confirmed", before, case)

        return await self.cases.once(caller, request, write)

    async def submit(self, caller: Caller, request: requests.SubmitApplication) -> Case:
        """Sends the application. The case is frozen first, so every try sends the same body."""
        cases = self.cases
        async with cases.engine.begin() as db:
            before = await cases.store.lock(db, caller, request.case_id)
            if before.application.submission_ref or before.application.is_declined:
                return before
            case = submission.start(before, await cases.store.evidence(db, before), cases.clock())
            contract = self.carriers.of(caller.tenant_id, case)
            case = await cases.save(db, caller, "application.sent", before, case)
        again = submission.is_in_doubt(before)
        try:
            entry = await contract.submit(case, again=again)
        except Declined as declined:
            rule = partial(outcomes.decline_at_once, reason=declined.reason, now=cases.clock())
            return await cases.apply(as_system(caller), case.case_id, "application.declined", rule)
        except NotTaken as refused:
            await self._abandon(caller, case)
            raise refused.failure from None
        return await self.reconciliation.record_sale(caller, case, entry, was_sent=again)

    async def withdraw(self, caller: Caller, request: requests.WithdrawCase) -> Case:
        await self.reconciliation.check(caller, request.case_id)
        with suppress(OutsideFailure):  # It stays in doubt, and the edit says so.
            await self.end_doubt(caller, await self.cases.get(caller, request.case_id))
        return await self.cases.edit(caller, request, "case.withdrawn", edits.withdraw)

    async def decline(self, caller: Caller, request: requests.DeclineOffers) -> Case:
        await self.reconciliation.check(caller, request.case_id)
        return await self.cases.edit(
            caller, request, "offers.declined", lambda case: offers.decline(case, Author.of(caller))
        )

    async def settle(self, caller: Caller, request: requests.SettleCase) -> Case:
        async def write(db: AsyncConnection, before: Case) -> Case:
            evidence = await self.cases.store.evidence(db, before)
            case, action = manual_settlement.settle(
                before, evidence, request.reference, self.cases.clock()
            )
            case = await self.cases.save(db, caller, action, before, case)
            if request.reference:
                await self.archive.sign(db, caller, case)
            return case

        return await self.cases.once(caller, request, write)

    async def end_doubt(self, caller: Caller, case: Case) -> None:
        """Asks the contract system what became of a submission that is in doubt."""
        if not submission.is_in_doubt(case):
            return
        if entry := await self.carriers.of(caller.tenant_id, case).find_application(case):
            await self.reconciliation.record_sale(caller, case, entry, was_sent=True)
        else:
            await self._abandon(caller, case)

    async def _abandon(self, caller: Caller, case: Case) -> None:
        system = as_system(caller)
        await self.cases.apply(system, case.case_id, "application.not_taken", submission.abandon)
