"""What staff can do about a session that no retry will move: give up, or settle by hand."""

from dataclasses import dataclass, replace
from uuid import UUID

from coverline.application.v1 import application_pb2, withdrawals_pb2
from coverline.application.v1.application_pb2 import Case
from coverline.orchestrator.v1 import desk_pb2 as pb
from orchestrator.clients import Clients
from orchestrator.conversation import render
from orchestrator.conversation.model import RETRY
from orchestrator.runtime.leases import Leases
from orchestrator.sessions import assignment, turn_result
from orchestrator.sessions.input_validation import ValidatedInput
from orchestrator.sessions.inputs import InputService
from orchestrator.sessions.model import Session
from orchestrator.sessions.store import SessionStore
from orchestrator.sessions.turn_runner import FinishedTurn
from servicekit.audit.log import Audit
from servicekit.auth.tokens import Caller
from servicekit.clock import Clock
from servicekit.db.engine import Engine
from servicekit.errors import ServiceError, conflict
from servicekit.rpc.convert import encode
from servicekit.types.ids import derive_id, parse_id


@dataclass(frozen=True, slots=True)
class StuckSessions:
    engine: Engine
    store: SessionStore
    leases: Leases
    inputs: InputService
    clients: Clients
    audit: Audit
    clock: Clock

    async def abandon_turn(self, caller: Caller, session_id: UUID) -> None:
        """Ends a stuck turn without running its graph, which may be the very thing that fails."""
        caller = replace(caller, session_id=session_id, expires_at=None)
        async with self.engine.begin() as db:
            stuck = await self.store.get_for(db, caller, session_id, lock=True)
            if stuck.has_ended:
                return
            assignment.check_free_for(stuck, caller, self.clock())
            if not stuck.is_stuck:
                raise conflict("NOT_STUCK", "The assistant is not stuck in this session.")
            lease = await self.leases.take(db, session_id)
        # If this fails, the lease lapses and the turn is tried again as before.
        async with self.leases.renewing(lease):
            case = await self._close(caller, stuck)
        async with self.engine.begin() as db:
            before = await self.store.get(db, session_id, lock=True)
            await self.leases.release(db, lease)
            session, said = turn_result.ended_on(before, case, _apology(before, case), self.clock())
            await self.store.save(db, before, session, said, case)
            await self.audit.record(db, caller, "turn.abandoned", before.turn_id)

    async def settle(self, caller: Caller, request: pb.SettleByHandRequest) -> FinishedTurn | None:
        """Records the insurer's answer, and runs the failed step again if there is a reference."""
        reference = request.reference.strip()
        seen = await self.inputs.get_session(caller, parse_id(request.session_id, "session"))
        try:
            if not await self.inputs.find_repeat(caller, request):
                await self._settle_case(caller, seen, reference)
        except ServiceError:
            if not await self.inputs.find_repeat(caller, request):  # Unless its twin was quicker.
                raise

        def decide(session: Session) -> ValidatedInput:
            settled = ValidatedInput(None, [], action="session.settled")
            if not (reference and session.waits_after_error):
                return settled
            # The step that failed runs again, finds the reference, and tells the customer.
            if session.agent_id is None:
                session = assignment.handed_back(session, self.clock())
            return replace(settled, reply=RETRY, session=session)

        return await self.inputs.wait_for_turn(await self.inputs.accept(caller, request, decide))

    async def _settle_case(self, caller: Caller, session: Session, reference: str) -> None:
        assignment.check_free_for(session, caller, self.clock())
        if not (session.is_stuck or session.waits_after_error):
            raise conflict("NOT_STUCK", "The session is not waiting after an error.")
        request = encode(
            application_pb2.SettleCaseRequest,
            request_id=derive_id(session.session_id, session.last_sequence, reference),
            case_id=session.session_id,
            reference=reference,
        )
        in_session = replace(caller, session_id=session.session_id)
        await self.clients.call(self.clients.application.SettleCase, request, in_session)

    async def _close(self, caller: Caller, session: Session) -> Case:
        """Ends the sale, or the cancellation, unless the contract system has it or may have."""
        clients, request_id = self.clients, derive_id(session.turn_id, "abandoned")
        ids = {"request_id": str(request_id), "case_id": str(session.session_id)}
        try:
            if session.is_sold:
                drop = withdrawals_pb2.DropWithdrawalRequest(**ids)
                return await clients.call(clients.withdrawals.DropWithdrawal, drop, caller)
            withdraw = application_pb2.WithdrawCaseRequest(**ids)
            return await clients.call(clients.application.WithdrawCase, withdraw, caller)
        except ServiceError as refusal:
            if refusal.reason == "NOT_FOUND":  # The very first turn never opened it.
                return Case(status=application_pb2.CASE_STATUS_WITHDRAWN)
            if refusal.reason not in {"CASE_CLOSED", "ALREADY_CANCELLED"}:
                raise
            return await clients.case(caller)


def _apology(session: Session, case: Case) -> str:
    t = session.words
    is_kept = session.is_sold and case.status != application_pb2.CASE_STATUS_CANCELLED
    return f"{t('desk.went_wrong')} {t('withdrawal.kept') if is_kept else render.ending(t, case)}"
