"""A manager's decision, recorded so that no crash can leave its session or its run waiting."""

from dataclasses import dataclass, replace
from typing import Any
from uuid import UUID, uuid4

from coverline.application.v1 import approvals_pb2, outreach_pb2
from coverline.application.v1.application_pb2 import APPROVAL_STATUS_PENDING, Approval
from coverline.orchestrator.v1.desk_pb2 import DecideApprovalRequest
from orchestrator.clients import Clients
from orchestrator.conversation.model import Reply, Verdict
from orchestrator.outreach.runs.actions import RunActions
from orchestrator.sessions.input_validation import ValidatedInput
from orchestrator.sessions.inputs import InputService
from orchestrator.sessions.model import Session
from servicekit.auth.tokens import Caller
from servicekit.errors import invalid, unavailable
from servicekit.rpc.convert import decode

# Each race that is lost is another input taken, and few can come so close together.
_TRIES = 4


@dataclass(frozen=True, slots=True)
class Approvals:
    clients: Clients
    inputs: InputService
    runs: RunActions

    async def decide(self, caller: Caller, request: DecideApprovalRequest) -> Approval:
        """Records a decision. It needs no request ID, since a repeat finds nothing left to do."""
        approval = await self._get(caller, request.approval_id)
        if approval.run_id:
            return await self._decide_draft(caller, UUID(approval.run_id), request)
        return await self._decide_case(replace(caller, session_id=UUID(approval.case_id)), request)

    async def _decide_draft(
        self, caller: Caller, run_id: UUID, request: DecideApprovalRequest
    ) -> Approval:
        decision = outreach_pb2.DecideDraftRequest(**_fields(request, without="refund"))
        await self.runs.expect_decision(caller, run_id)
        approval = await self.clients.call(self.clients.outreach.DecideDraft, decision, caller)
        await self.runs.wake(caller, run_id, UUID(approval.approval_id))
        return approval

    async def _decide_case(self, caller: Caller, request: DecideApprovalRequest) -> Approval:
        """The decision enters the session as an input, once the service has found it in order."""
        trial = approvals_pb2.DecideApprovalRequest(
            **_fields(request, without="draft"), validate_only=True
        )
        for _ in range(_TRIES):
            session = await self.inputs.get_session(caller, UUID(str(caller.session_id)))
            approval = await self._get(caller, request.approval_id)
            await self.clients.call(self.clients.approvals.DecideApproval, trial, caller)
            if session.turn_id:
                await self.inputs.wait_until_idle(caller, session.session_id)
            elif approval.status == APPROVAL_STATUS_PENDING:
                await self._put(caller, session, decode(Verdict, request))
            else:
                return approval
        raise unavailable("NOT_DECIDED", "The decision has not been carried out yet. Try again.")

    async def _put(self, caller: Caller, seen: Session, verdict: Verdict) -> None:
        def decide(session: Session) -> ValidatedInput:
            is_first = session.question is not None and session.question == seen.question
            reply = Reply(parts=("APPROVAL",), verdict=verdict) if is_first else None
            return ValidatedInput(reply, [], action="decision.received")

        await self.inputs.wait_for_turn(
            await self.inputs.accept_own(caller, seen.session_id, decide)
        )

    async def _get(self, caller: Caller, approval_id: str) -> Approval:
        name = approvals_pb2.GetApprovalRequest(approval_id=approval_id)
        return await self.clients.call(self.clients.approvals.GetApproval, name, caller)


def _fields(request: DecideApprovalRequest, *, without: str) -> dict[str, Any]:
    given = {field.name: value for field, value in request.ListFields()}
    if without in given:
        raise invalid(without, "Does not apply to this kind of approval.")
    return given | {"request_id": str(uuid4())}
