"""Records a manager's decision, on a referral or on a refund."""

from typing import Any

from coverline.application.v1 import application_pb2 as pb
from coverline.application.v1 import approvals_pb2
from orchestrator.conversation.context import WorkerContext
from servicekit.errors import ServiceError
from servicekit.rpc.convert import encode

# The approval is no longer this manager's to decide, and the case says what became of it.
_OVERTAKEN = {"ALREADY_DECIDED", "APPROVAL_SUPERSEDED"}


async def record_verdict(work: WorkerContext[Any]) -> pb.Case:
    verdict = work.reply.verdict
    assert verdict, "only a verdict has this part"
    kind = approvals_pb2.DecideApprovalRequest
    try:
        request = encode(kind, verdict, request_id=work.request_id(kind))
        work.run.case = await work.call(work.run.clients.approvals.DecideApproval, request)
    except ServiceError as refusal:
        if refusal.reason not in _OVERTAKEN:
            raise
    return await work.case()
