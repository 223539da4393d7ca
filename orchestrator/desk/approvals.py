"""A manager's decision. It enters the session as an input, so a crash cannot strand it."""

from dataclasses import dataclass, replace
from uuid import UUID, uuid4

from coverline.application.v1 import application_pb2, approvals_pb2
from coverline.orchestrator.v1 import desk_pb2 as pb
from coverline.orchestrator.v1 import orchestrator_pb2
from orchestrator.onboarding.dialogue import Reply, Verdict
from orchestrator.services import Services
from orchestrator.sessions.door import Door
from orchestrator.sessions.screening import Screened
from orchestrator.sessions.session import Session
from servicekit.auth import Caller
from servicekit.errors import Refusal, conflict, unavailable
from servicekit.wire import decode

# Each race that is lost is another input taken, and few can come so close together.
_TRIES = 3


@dataclass(frozen=True, slots=True)
class Approvals:
    services: Services
    door: Door

    async def decide(
        self, caller: Caller, request: pb.DecideApprovalRequest
    ) -> application_pb2.Approval:
        """It needs no request ID: the same decision again finds that there is nothing to do."""
        approval = await self._checked(caller, request)
        for _ in range(_TRIES):
            if approval.status != application_pb2.APPROVAL_STATUS_PENDING:
                return approval
            await self._put(caller, approval.case_id, decode(Verdict, request))
            approval = await self._checked(caller, request)
        if approval.status == application_pb2.APPROVAL_STATUS_PENDING:
            raise unavailable("NOT_DECIDED", "The decision has not been recorded yet. Try again.")
        return approval

    async def _checked(
        self, caller: Caller, request: pb.DecideApprovalRequest
    ) -> application_pb2.Approval:
        """The approval, unless the application service would refuse this decision on it."""
        service = self.services.approvals
        name = approvals_pb2.GetApprovalRequest(approval_id=request.approval_id)
        approval = await self.services.call(service.GetApproval, name, caller)
        trial = approvals_pb2.DecideApprovalRequest(
            **{field.name: value for field, value in request.ListFields()},
            request_id=str(uuid4()),
            validate_only=True,
        )
        caller = replace(caller, session_id=UUID(approval.case_id))
        await self.services.call(service.DecideApproval, trial, caller)
        return approval

    async def _put(self, caller: Caller, session_id: str, verdict: Verdict) -> None:
        def decide(session: Session) -> Screened:
            if session.last_sequence != seen.last_sequence or session.question is None:
                raise conflict("TURN_RUNNING", "Another input came first.")
            return Screened(Reply(parts=("APPROVAL",), verdict=verdict), [], action="approval.put")

        seen = await self.door.look(caller, UUID(session_id))
        if seen.turn_id:
            await self.door.at_rest(caller, seen.session_id)
            return
        try:
            request = orchestrator_pb2.SubmitInputRequest(session_id=session_id)
            await self.door.wait(await self.door.admit(caller, request, decide))
        except Refusal as refusal:
            if refusal.reason != "TURN_RUNNING":
                raise
