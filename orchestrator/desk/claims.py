"""Taking a session over, and letting go of it."""

from dataclasses import dataclass, replace
from uuid import UUID

from sqlalchemy import bindparam, select
from sqlalchemy.ext.asyncio import AsyncConnection

from coverline.identity.v1.revocations_pb2 import FindRemovedAgentsRequest
from coverline.orchestrator.v1 import desk_pb2 as pb
from coverline.orchestrator.v1.orchestrator_pb2 import ROLE_SYSTEM, Message
from orchestrator.clients import ANY_TENANT, Clients, system
from orchestrator.conversation.model import Reply
from orchestrator.sessions import assignment
from orchestrator.sessions.input_validation import ValidatedInput
from orchestrator.sessions.inputs import InputService
from orchestrator.sessions.model import Session
from orchestrator.sessions.store import SessionStore
from orchestrator.sessions.turn_runner import FinishedTurn
from orchestrator.tables import sessions
from servicekit.audit.log import Audit
from servicekit.auth.policies import managers
from servicekit.auth.tokens import Caller
from servicekit.clock import Clock
from servicekit.db.compiled import Statement
from servicekit.db.engine import Engine
from servicekit.errors import conflict, denied
from servicekit.i18n.translator import translator_for
from servicekit.types.ids import parse_id

_LAPSE_BATCH = 20
_LAPSED = Statement(
    select(sessions.c.id)
    .where(sessions.c.agent_id.is_not(None), sessions.c.claim_expire_time <= bindparam("now"))
    .limit(_LAPSE_BATCH)
    .with_for_update(key_share=True, skip_locked=True)
)
_HOLDERS = Statement(select(sessions.c.agent_id).where(sessions.c.agent_id.is_not(None)).distinct())
_HELD = Statement(
    select(sessions.c.id)
    .where(sessions.c.agent_id == bindparam("agent_id"))
    .with_for_update(key_share=True, skip_locked=True)
)


@dataclass(frozen=True, slots=True)
class Claims:
    engine: Engine
    store: SessionStore
    inputs: InputService
    clients: Clients
    audit: Audit
    clock: Clock

    async def claim(self, caller: Caller, request: pb.ClaimSessionRequest) -> None:
        def decide(session: Session) -> ValidatedInput:
            if not request.force:
                assignment.check_free_for(session, caller, self.clock())
            joined = Message(role=ROLE_SYSTEM, text=translator_for(session.locale)("desk.joined"))
            # One agent taking over from another is nothing that the customer need notice.
            is_new = session.mode == "AUTO" and not session.has_ended
            claimed = assignment.claimed(session, caller, self.clock())
            claimed = assignment.talked_over(claimed) if is_new else claimed
            return ValidatedInput(
                None,
                [joined] * is_new,
                session=claimed,
                action=None if session.agent_id == caller.subject else "session.claimed",
                detail=_taken_from(session, caller),
            )

        if request.force and not managers(caller):
            raise denied("NOT_ALLOWED", "Only a manager can take a session from another agent.")
        if request.renew:
            await self._renew(caller, parse_id(request.session_id, "session"))
        else:
            await self.inputs.accept(caller, request, decide)

    async def _renew(self, caller: Caller, session_id: UUID) -> None:
        async with self.engine.begin() as db:
            session = await self.store.get_for(db, caller, session_id, lock=True)
            if session.agent_id != caller.subject:
                raise conflict("NOT_CLAIMED", "You no longer have this session.")
            await self.store.save(db, session, assignment.claimed(session, caller, self.clock()))

    async def release(
        self, caller: Caller, request: pb.ReleaseSessionRequest
    ) -> FinishedTurn | None:
        def decide(session: Session) -> ValidatedInput:
            now = self.clock()
            if not managers(caller):
                assignment.check_free_for(session, caller, now)
            if session.mode == "AUTO" or (request.to_queue and assignment.needs_taking(session)):
                return ValidatedInput(None, [], action=None)
            reply = None
            if request.to_queue:
                released = assignment.requeued(session, now)
            elif session.turn_id:
                raise conflict("TURN_RUNNING", "The assistant is still at work. Try again.")
            else:
                released = assignment.handed_back(session, now)
                if session.question and not session.needs_resolution:
                    reply = Reply(parts=("RETURN",))
            is_queued = reply is None and assignment.needs_taking(released)
            action = "session.requeued" if is_queued else "session.released"
            detail = _taken_from(session, caller)
            return ValidatedInput(reply, [], session=released, action=action, detail=detail)

        await self.inputs.wait_until_idle(caller, parse_id(request.session_id, "session"))
        return await self.inputs.wait_for_turn(await self.inputs.accept(caller, request, decide))

    async def requeue_abandoned(self) -> None:
        async with self.engine.begin() as db:
            for [session_id] in await _LAPSED.rows(db, now=self.clock()):
                await self._requeue(db, session_id, "claim.lapsed")

    async def requeue_revoked(self) -> None:
        """Returns to the queue the sessions of those who can no longer work on them."""
        async with self.engine.autocommit() as db:
            holders = [str(agent_id) for [agent_id] in await _HOLDERS.rows(db)]
        if not holders:
            return
        find = self.clients.revocations.FindRemovedAgents
        asked = FindRemovedAgentsRequest(actor_ids=holders)
        for agent_id in (await self.clients.call(find, asked, ANY_TENANT)).actor_ids:
            async with self.engine.begin() as db:
                for [session_id] in await _HELD.rows(db, agent_id=UUID(agent_id)):
                    await self._requeue(db, session_id, "claim.revoked")

    async def _requeue(self, db: AsyncConnection, session_id: UUID, action: str) -> None:
        before, now = await self.store.get(db, session_id), self.clock()
        await self.store.save(db, before, assignment.requeued(before, now).but(update_time=now))
        caller = replace(system(before.tenant_id), session_id=session_id)
        await self.audit.record(db, caller, action, session_id, **_taken_from(before, caller))


def _taken_from(session: Session, caller: Caller) -> dict[str, str]:
    """For the audit trail: who had the session, if it was someone other than the caller."""
    is_anothers = session.agent_id not in {None, caller.subject}
    return {"taken_from": str(session.agent_id)} if is_anothers else {}
