"""Confirming an application, and sending it to the contract system once."""

from contextlib import suppress
from dataclasses import dataclass

from sqlalchemy.ext.asyncio import AsyncConnection

from application_svc import requests
from application_svc.actions.archive import Archive
from application_svc.actions.cases import Cases
from application_svc.adapters.contract import ContractSystem, NotTaken
from application_svc.model.case import ApplicationStatus, Case
from application_svc.rules import editing, settling, submission
from servicekit.auth import Caller
from servicekit.outside import OutsideFailure


@dataclass(frozen=True, slots=True)
class Submissions:
    cases: Cases
    archive: Archive
    contract: ContractSystem

    async def confirm(self, caller: Caller, request: requests.ConfirmApplication) -> Case:
        async def write(db: AsyncConnection, before: Case) -> Case:
            case = submission.confirm(before, request, caller.actor, self.cases.clock())
            await self.cases.store.put_evidence(db, case, request.evidence)
            return await self.cases.save(db, caller, "application.confirmed", before, case)

        return await self.cases.once(caller, request, write)

    async def submit(self, caller: Caller, request: requests.SubmitApplication) -> Case:
        """The case is frozen first, so that every try sends the very same application."""
        cases = self.cases
        async with cases.engine.begin() as db:
            before = await cases.store.get(db, caller, request.case_id)
            case = submission.start(before, await cases.store.evidence(db, before), cases.clock())
            case = await cases.save(db, caller, "application.sent", before, case)
        if case.application.submission_ref:
            return case
        try:
            reference = await self.contract.submit(case, again=_is_in_doubt(before))
        except NotTaken as refused:
            await self._abandon(caller, case)
            raise refused.failure from None
        return await self._finish(caller, case, reference)

    async def withdraw(self, caller: Caller, request: requests.WithdrawCase) -> Case:
        case = await self.cases.get(caller, request.case_id)
        with suppress(OutsideFailure):  # It stays in doubt, and the edit says so.
            await self.end_doubt(caller, case)
        return await self.cases.edit(caller, request, "case.withdrawn", editing.withdraw)

    async def settle(self, caller: Caller, request: requests.SettleCase) -> Case:
        async def write(db: AsyncConnection, before: Case) -> Case:
            evidence = await self.cases.store.evidence(db, before)
            case, action = settling.settle(before, evidence, request.reference, self.cases.clock())
            case = await self.cases.save(db, caller, action, before, case)
            if request.reference:
                await self.archive.sign(db, caller, case)
            return case

        return await self.cases.once(caller, request, write)

    async def end_doubt(self, caller: Caller, case: Case) -> None:
        """Asks the contract system what became of a submission that is in doubt."""
        if not _is_in_doubt(case):
            return
        if reference := await self.contract.find(case.application.application_id):
            await self._finish(caller, case, reference)
        else:
            await self._abandon(caller, case)

    async def _abandon(self, caller: Caller, case: Case) -> None:
        await self.cases.apply(caller, case.case_id, "application.not_taken", submission.abandon)

    async def _finish(self, caller: Caller, case: Case, reference: str) -> Case:
        return await self.archive.conclude(
            caller,
            case.case_id,
            "application.submitted",
            lambda latest: submission.finish(latest, case, reference, self.cases.clock()),
        )


def _is_in_doubt(case: Case) -> bool:
    return case.application.status is ApplicationStatus.SUBMITTING
