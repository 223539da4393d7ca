"""Brings a case into line with what the contract system holds.

After a restore from a backup it can hold a sale or a cancellation that the case knows nothing of.
So it is asked before anyone is told that there is none.
"""

from collections.abc import Awaitable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from uuid import UUID

from application_svc.cases.actions.cases import Cases
from application_svc.cases.adapters.contract_system import ContractSystem, Held
from application_svc.cases.model.case import Case, CaseStatus
from application_svc.cases.model.withdrawals import Withdrawal, WithdrawalStatus
from application_svc.cases.rules import submission, withdrawals
from application_svc.sale_file.actions import Archive
from servicekit.auth.tokens import Caller
from servicekit.http.client import OutsideFailure


@dataclass(frozen=True, slots=True)
class Reconciliation:
    cases: Cases
    archive: Archive
    contract: ContractSystem
    start_time: datetime  # A restore stops the services, so it has lost nothing newer than this.

    async def check(self, caller: Caller, case_id: UUID) -> None:
        """Records any sale or cancellation that the case lacks. One in doubt is left as it is."""
        case = await self.cases.get(caller, case_id)
        is_open = case.status is CaseStatus.OPEN and not submission.is_in_doubt(case)
        if is_open and (held := await self._answer(case, self.contract.find_application(case))):
            await self._record_lost_sale(caller, case, held)
        if case.status is CaseStatus.SUBMITTED and not withdrawals.is_cancelling(case):
            held = await self._answer(case, self.contract.find_cancellation(case))
            if held:
                await self.record_cancellation(caller, case, held, was_sent=False)

    async def record_sale(self, caller: Caller, sent: Case, held: Held, *, was_sent: bool) -> Case:
        """`was_sent` is whether an earlier try of this very application may have arrived."""
        if not (was_sent if held.matches is None else held.matches):
            return await self._record_lost_sale(caller, sent, held)
        first = held.confirm_time if held.confirm_time != sent.application.confirm_time else None

        def finish(latest: Case) -> Case:
            case = submission.finish(latest, sent, held.reference, first or self.cases.clock())
            return case.with_application(confirm_time=first) if first else case

        action = "application.found" if first else "application.submitted"
        case = await self.archive.conclude(caller, sent.case_id, action, finish)
        return await self._with_any_cancellation(caller, case) if first else case

    async def record_cancellation(
        self, caller: Caller, case: Case, held: Held, *, was_sent: bool
    ) -> Case:
        own, now = case.withdrawal, self.cases.clock()
        if own is None or not self._is_own(own, held, was_sent=was_sent):
            own = Withdrawal(
                withdrawal_id=held.key,
                status=WithdrawalStatus.COMPLETED,
                claim_made=None,
                adjudication=None,
                create_time=now,
                refund=held.refund,
            )
        elif _is_this_confirmation(own, held, was_sent=was_sent):
            finish = partial(withdrawals.finish, sent=own, cancellation_ref=held.reference, now=now)
            return await self.archive.conclude(
                caller, case.case_id, "application.cancelled", finish
            )
        when = held.confirm_time
        found = own.but(cancellation_ref=held.reference, confirm_time=when, cancel_time=when)
        conclude = self.archive.conclude if case.chosen else self.cases.apply  # No terms, no file.
        recover = partial(withdrawals.recover, found=found)
        return await conclude(caller, case.case_id, "application.found_cancelled", recover)

    def _is_own(self, own: Withdrawal, held: Held, *, was_sent: bool) -> bool:
        if own.withdrawal_id != held.key or own.refund is None:
            return False
        if held.matches is not None:
            return held.matches
        # A refund that was worked out before the restore is the one that was sent.
        return was_sent or (own.create_time < self.start_time and own.approval_id is None)

    async def _record_lost_sale(self, caller: Caller, case: Case, held: Held) -> Case:
        def recover(latest: Case) -> Case:
            if submission.is_in_doubt(latest) and not submission.is_in_doubt(case):
                return latest  # What was found may be what another call has only just sent.
            return submission.recover(latest, held.reference, held.confirm_time)

        found = await self.cases.apply(caller, case.case_id, "application.found", recover)
        return await self._with_any_cancellation(caller, found)

    async def _with_any_cancellation(self, caller: Caller, sold: Case) -> Case:
        """A restore that lost a sale has also lost whatever became of it."""
        with suppress(OutsideFailure):  # The sale is recorded. A request to cancel asks again.
            await self.check(caller, sold.case_id)
        return await self.cases.get(caller, sold.case_id)

    async def _answer(self, case: Case, asking: Awaitable[Held | None]) -> Held | None:
        """An outage holds up only a case that is old enough to have been restored."""
        try:
            return await asking
        except OutsideFailure as failure:
            async with self.cases.engine.autocommit() as db:
                is_old = await self.cases.store.create_time(db, case) < self.start_time
            if failure.transient and is_old:
                raise
            return None


def _is_this_confirmation(own: Withdrawal, held: Held, *, was_sent: bool) -> bool:
    """Rather than an earlier one of the same withdrawal, which a restore has lost."""
    is_same_time = own.confirm_time is not None and held.confirm_time in {None, own.confirm_time}
    return is_same_time and bool(held.matches or was_sent)
