"""Withdrawal after submission: recording the refund, and sending the cancellation once."""

from contextlib import suppress
from dataclasses import dataclass

from sqlalchemy.ext.asyncio import AsyncConnection

from application_svc.cases import requests
from application_svc.cases.actions.cases import Cases
from application_svc.cases.actions.reconciliation import Reconciliation, as_system
from application_svc.cases.adapters.carriers import Carriers
from application_svc.cases.adapters.contract_system import NotTaken
from application_svc.cases.model.case import Case
from application_svc.cases.rules import withdrawals
from servicekit.auth.tokens import Caller
from servicekit.http.client import OutsideFailure


@dataclass(frozen=True, slots=True)
class Withdrawals:
    cases: Cases
    carriers: Carriers
    reconciliation: Reconciliation

    async def record(self, caller: Caller, request: requests.RecordAdjudication) -> Case:
        async def write(db: AsyncConnection, before: Case) -> Case:
            withdrawals.check_withdrawable(before)
            withdrawals.check_terms_known(before)
            evidence = await self.cases.store.evidence(db, before)
            assert evidence, "checked before submission"
            earlier = (await self.cases.store.history(db, before)).withdrawals
            question, now = request.question, self.cases.clock()
            case = withdrawals.record(
                before, earlier, question, request.adjudication, evidence.product, now
            )
            return await self.cases.save(db, caller, "withdrawal.adjudicated", before, case)

        with suppress(OutsideFailure):  # An outage must not cost the customer a day of their right.
            await self.reconciliation.check(caller, request.case_id)
        return await self.cases.once(caller, request, write)

    async def drop(self, caller: Caller, request: requests.DropWithdrawal) -> Case:
        async def write(db: AsyncConnection, before: Case) -> Case:
            case = withdrawals.drop(before)
            return await self.cases.save(db, caller, "withdrawal.dropped", before, case)

        await self.reconciliation.check(caller, request.case_id)
        return await self.cases.once(caller, request, write)

    async def confirm(self, caller: Caller, request: requests.ConfirmWithdrawal) -> Case:
        """Sends the cancellation. It is frozen first, so every try sends the same refund."""
        cases, system = self.cases, as_system(caller)
        async with cases.engine.begin() as db:
            before = await cases.store.lock(db, caller, request.case_id)
            case = withdrawals.start(before, request.withdrawal_id, caller.actor, cases.clock())
            contract = self.carriers.of(caller.tenant_id, case)
            if before.withdrawal and before.withdrawal.confirm_time:
                case = await cases.save(db, system, "withdrawal.sent", before, case)
            else:
                case = await cases.save(db, caller, "withdrawal.confirmed", before, case)
        if (sent := case.withdrawal) is None or not withdrawals.is_cancelling(case):
            return case
        again = withdrawals.is_cancelling(before)
        try:
            entry = await contract.cancel(case, sent, again=again)
        except NotTaken as refused:
            await cases.apply(system, case.case_id, "withdrawal.not_taken", withdrawals.abandon)
            raise refused.failure from None
        return await self.reconciliation.record_cancellation(caller, case, entry, was_sent=again)

    async def end_doubt(self, caller: Caller, case: Case) -> None:
        """Sends a cancellation that is in doubt again. The customer has already confirmed it."""
        if case.withdrawal and withdrawals.is_cancelling(case):
            sent = case.withdrawal.withdrawal_id
            again = requests.ConfirmWithdrawal(
                request_id=sent, case_id=case.case_id, withdrawal_id=sent
            )
            await self.confirm(caller, again)
