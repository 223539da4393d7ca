"""ApprovalService."""

from dataclasses import dataclass

from application_svc.approvals.actions import Approvals
from application_svc.approvals.model import Approval
from application_svc.cases import requests
from application_svc.cases.handlers.replies import case_reply
from application_svc.pagination import page_fields
from coverline.application.v1 import approvals_pb2 as pb
from coverline.application.v1.application_pb2 import Case
from servicekit.auth.policies import managers, orchestrator_for, staff_or_orchestrator
from servicekit.auth.tokens import Caller
from servicekit.clock import Clock
from servicekit.rpc.convert import decode, encode
from servicekit.rpc.server import rpc
from servicekit.types.ids import parse_id


@dataclass(frozen=True, slots=True)
class ApprovalHandlers:
    approvals: Approvals
    clock: Clock

    @rpc(staff_or_orchestrator)
    async def ListApprovals(
        self, request: requests.ListApprovals, caller: Caller
    ) -> pb.ListApprovalsResponse:
        page = await self.approvals.page(caller, request)
        return encode(pb.ListApprovalsResponse, approvals=page.items, **page_fields(page))

    @rpc(staff_or_orchestrator)
    async def GetApproval(self, request: pb.GetApprovalRequest, caller: Caller) -> Approval:
        approval_id = parse_id(request.approval_id, "approval")
        return await self.approvals.get(caller, approval_id)

    @rpc(orchestrator_for(managers))
    async def DecideApproval(self, request: pb.DecideApprovalRequest, caller: Caller) -> Case:
        parse_id(request.approval_id, "approval")
        case = await self.approvals.decide(caller, decode(requests.DecideApproval, request))
        return case_reply(case, self.clock)
