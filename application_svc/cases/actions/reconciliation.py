"""Brings a case into line with what the contract system holds.

After a restore from a backup it can hold a sale or a cancellation that the case knows nothing of.
So it is asked before anyone is told that there is none. What it turns out to hold is recorded as
Coverline's finding, and not as an act of whoever happened to be calling.
"""

import asyncio
from collections.abc import Awaitable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from uuid import UUID

from application_svc.cases.actions.cases import Cases
from application_svc.cases.adapters.carriers import Carriers
from application_svc.cases.adapters.contract_system import ContractEntry, ContractSystem
from application_svc.cases.model.case import Case, CaseStatus
from application_svc.cases.model.withdrawals import Withdrawal, WithdrawalStatus
from application_svc.cases.rules import submission, withdrawals
from application_svc.sale_file.actions import Archive
from servicekit.auth.tokens import SYSTEM, Caller
from servicekit.http.client import OutsideFailure


def as_system(caller: Caller) -> Caller:
    """Coverline itself, reaching no further than the caller does."""
    return replace(caller, subject=SYSTEM)


@dataclass(frozen=True, slots=True)
class Reconciliation:
    cases: Cases
    archive: Archive
    carriers: Carriers
    start_time: datetime  # A restore stops the services, so it has lost nothing newer than this.

    async def check(self, caller: Caller, case_id: UUID) -> None:
        """Records any sale or cancellation that the case lacks. One in doubt is left as it is."""
        caller = as_system(caller)
        case = await self.cases.get(caller, case_id)
        if case.status is CaseStatus.OPEN and not submission.is_in_doubt(case):
            systems = await self._may_have(caller, case)
            asked = (self._answer(case, each.find_application(case)) for each in systems)
            for contract, entry in zip(systems, await asyncio.gather(*asked), strict=True):
                if entry:
                    await self._record_lost_sale(caller, case, contract.carrier, entry)
        if case.status is CaseStatus.SUBMITTED and not withdrawals.is_cancelling(case):
            contract = self.carriers.of(caller.tenant_id, case)
            if entry := await self._answer(case, contract.find_cancellation(case)):
                await self.record_cancellation(caller, case, entry, was_sent=False)

    async def catch_up(self, caller: Caller, case_id: UUID) -> Case:
        """As `check`, but it asks nothing about a case that no restore can have taken back."""
        if await self._predates_start(await self.cases.get(caller, case_id)):
            await self.check(caller, case_id)
        return await self.cases.get(caller, case_id)

    async def record_sale(
        self, caller: Caller, sent: Case, entry: ContractEntry, *, was_sent: bool
    ) -> Case:
        """Records a sale. `was_sent`: an earlier try of this same application may have arrived."""
        if not (was_sent if entry.matches is None else entry.matches):
            return await self._record_lost_sale(caller, sent, sent.carrier, entry)
        first = entry.confirm_time if entry.confirm_time != sent.application.confirm_time else None

        def finish(latest: Case) -> Case:
            case = submission.finish(latest, sent, entry.reference, first or self.cases.clock())
            return case.with_application(confirm_time=first) if first else case

        action = "application.found" if first else "application.submitted"
        by = as_system(caller) if was_sent or first else caller
        case = await self.archive.conclude(by, sent.case_id, action, finish)
        return await self._with_any_cancellation(caller, case) if first else case

    async def record_cancellation(
        self, caller: Caller, case: Case, entry: ContractEntry, *, was_sent: bool
    ) -> Case:
        own, now = case.withdrawal, self.cases.clock()
        if own is None or not self._is_own(own, entry, was_sent=was_sent):
            own = Withdrawal(
                withdrawal_id=entry.key,
                status=WithdrawalStatus.COMPLETED,
                claim_made=None,
                adjudication=None,
                create_time=now,
                refund=entry.refund,
            )
        elif _is_this_confirmation(own, entry, was_sent=was_sent):
            finish = partial(
                withdrawals.finish, sent=own, cancellation_ref=entry.reference, now=now
            )
            by = as_system(caller) if was_sent else caller
            return await self.archive.conclude(by, case.case_id, "application.cancelled", finish)
        when = entry.confirm_time
        found = own.but(cancellation_ref=entry.reference, confirm_time=when, cancel_time=when)
        recover = partial(withdrawals.recover, found=found)
        return await self.archive.conclude(
            as_system(caller), case.case_id, "application.found_cancelled", recover
        )

    def _is_own(self, own: Withdrawal, entry: ContractEntry, *, was_sent: bool) -> bool:
        if own.withdrawal_id != entry.key or own.refund is None:
            return False
        if entry.matches is not None:
            return entry.matches
        # A refund that was worked out before the restore is the one that was sent.
        return was_sent or (own.create_time < self.start_time and own.approval_id is None)

    async def _record_lost_sale(
        self, caller: Caller, case: Case, carrier: str, entry: ContractEntry
    ) -> Case:
        def recover(latest: Case) -> Case:
            if submission.is_in_doubt(latest) and not submission.is_in_doubt(case):
                return latest  # What was found may be what another call has only just sent.
            return submission.recover(latest, carrier, entry.reference, entry.confirm_time)

        found = await self.cases.apply(
            as_system(caller), case.case_id, "application.found", recover
        )
        return await self._with_any_cancellation(caller, found)

    async def _with_any_cancellation(self, caller: Caller, sold: Case) -> Case:
        """Looks for a cancellation too: a restore that lost the sale would have lost that."""
        with suppress(OutsideFailure):  # The sale is recorded. A request to cancel asks again.
            await self.check(caller, sold.case_id)
        return await self.cases.get(caller, sold.case_id)

    async def _answer(
        self, case: Case, asking: Awaitable[ContractEntry | None]
    ) -> ContractEntry | None:
        """The contract system's answer. An outage fails only a case that predates the start."""
        try:
            return await asking
        except OutsideFailure as failure:
            if failure.transient and await self._predates_start(case):
                raise
            return None

    async def _may_have(self, caller: Caller, case: Case) -> list[ContractSystem]:
        """The carriers to ask. A restore can have lost the choice of product, too."""
        every = self.carriers.open_to(caller.tenant_id)
        if len(every) > 1 and not await self._predates_start(case):
            return [each for name, each in every.items() if name == case.carrier]
        return list(every.values())

    async def _predates_start(self, case: Case) -> bool:
        async with self.cases.engine.autocommit() as db:
            return await self.cases.store.create_time(db, case) < self.start_time


def _is_this_confirmation(own: Withdrawal, entry: ContractEntry, *, was_sent: bool) -> bool:
    """Whether the entry is from this confirmation, and not an earlier one that a restore lost."""
    is_same_time = own.confirm_time is not None and entry.confirm_time in {None, own.confirm_time}
    return is_same_time and bool(entry.matches or was_sent)
