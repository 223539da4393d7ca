"""WithdrawalService."""

from dataclasses import dataclass

from application_svc.cases import requests
from application_svc.cases.actions.withdrawals import Withdrawals
from application_svc.cases.handlers.replies import case_reply
from coverline.application.v1.application_pb2 import Case
from servicekit.auth.policies import orchestrator_for, participants
from servicekit.auth.tokens import Caller
from servicekit.clock import Clock
from servicekit.rpc.server import rpc


@dataclass(frozen=True, slots=True)
class WithdrawalHandlers:
    withdrawals: Withdrawals
    clock: Clock

    @rpc(orchestrator_for(participants))
    async def RecordAdjudication(
        self, request: requests.RecordAdjudication, caller: Caller
    ) -> Case:
        case = await self.withdrawals.record(caller, request)
        return case_reply(case, self.clock)

    @rpc(orchestrator_for(participants))
    async def ConfirmWithdrawal(self, request: requests.ConfirmWithdrawal, caller: Caller) -> Case:
        case = await self.withdrawals.confirm(caller, request)
        return case_reply(case, self.clock)

    @rpc(orchestrator_for(participants))
    async def DropWithdrawal(self, request: requests.DropWithdrawal, caller: Caller) -> Case:
        case = await self.withdrawals.drop(caller, request)
        return case_reply(case, self.clock)
