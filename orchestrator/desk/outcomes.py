"""OutcomeService: a carrier's outcome is recorded in the case, and then told to the customer.

A failure between the two fails the call, and the carrier's repeat does what is left.
"""

from dataclasses import dataclass, replace
from datetime import datetime
from uuid import UUID

from coverline.application.v1.application_pb2 import Case, RecordOutcomeRequest
from coverline.orchestrator.v1 import outcomes_pb2 as pb
from coverline.orchestrator.v1.orchestrator_pb2 import ROLE_SYSTEM, Event, Message
from orchestrator.clients import Clients
from orchestrator.conversation import render
from orchestrator.sessions import retry_schedule
from orchestrator.sessions.inputs import InputService
from orchestrator.sessions.model import Session
from orchestrator.sessions.store import SessionStore
from servicekit.auth.policies import managers_or_carriers
from servicekit.auth.tokens import Caller
from servicekit.clock import Clock
from servicekit.db.engine import Engine
from servicekit.errors import unavailable
from servicekit.rpc.convert import encode, enum_name, to_dict
from servicekit.rpc.server import rpc
from servicekit.types.ids import parse_id


@dataclass(frozen=True, slots=True)
class OutcomeHandlers:
    engine: Engine
    store: SessionStore
    inputs: InputService
    clients: Clients
    clock: Clock

    @rpc(managers_or_carriers)
    async def ReportOutcome(
        self, request: pb.ReportOutcomeRequest, caller: Caller
    ) -> pb.ReportOutcomeResponse:
        parse_id(request.application_id, "application")
        reported = encode(RecordOutcomeRequest, **to_dict(request))
        case = await self.clients.call(self.clients.application.RecordOutcome, reported, caller)
        application = case.application
        if application.submission_ref:  # Or else the conversation ended with it.
            await self._tell(replace(caller, session_id=UUID(case.case_id)), case)
        return pb.ReportOutcomeResponse(
            application_id=application.application_id,
            submission_ref=application.submission_ref,
            outcome=application.outcome,
        )

    async def _tell(self, caller: Caller, case: Case) -> None:
        session_id = UUID(case.case_id)
        await self.inputs.wait_until_idle(caller, session_id)  # It may still be submitting.
        async with self.engine.begin() as db:
            before = await self.store.get_for(db, caller, session_id, lock=True)
            if before.outcome or before.erased or before.stage == "CANCELLED":
                return
            if before.turn_id or not before.is_sold:
                raise unavailable("NOT_TOLD", "The customer could not be told yet. Try again.")
            said = Message(role=ROLE_SYSTEM, text=render.outcome(before.words, case), notice=True)
            session = _with_outcome(before, case, self.clock())
            await self.store.save(db, before, session, [Event(message_appended=said)], case)


def _with_outcome(session: Session, case: Case, now: datetime) -> Session:
    status = enum_name(case.application.outcome, "status")
    session = session.but(outcome=status, case_revision=case.revision, update_time=now)
    if status == "DECLINED":  # Any question about cancelling has lost its point.
        unasked = session.but(question=None, interrupt_id=None, draft=None, is_held=False)
        return retry_schedule.cleared(unasked)
    return session
