"""Taking a session over, and letting go of it."""

from dataclasses import dataclass, replace
from uuid import UUID

from sqlalchemy import bindparam, select
from sqlalchemy.ext.asyncio import AsyncEngine

from coverline.orchestrator.v1 import desk_pb2 as pb
from coverline.orchestrator.v1.orchestrator_pb2 import ROLE_SYSTEM, Message
from orchestrator.onboarding.dialogue import Reply
from orchestrator.sessions import custody
from orchestrator.sessions.door import Door
from orchestrator.sessions.runner import Finished
from orchestrator.sessions.screening import Screened
from orchestrator.sessions.session import Session
from orchestrator.sessions.store import SessionStore
from orchestrator.tables import sessions
from servicekit.audit import Audit
from servicekit.auth import Caller, Role, managers
from servicekit.clock import Clock
from servicekit.errors import conflict, denied
from servicekit.ids import parse_id
from servicekit.statements import Statement
from servicekit.wording import wording

_LAPSE_BATCH = 20
_LAPSED = Statement(
    select(sessions.c.id)
    .where(sessions.c.agent_id.is_not(None), sessions.c.claim_expire_time <= bindparam("now"))
    .limit(_LAPSE_BATCH)
    .with_for_update(key_share=True, skip_locked=True)
)


@dataclass(frozen=True, slots=True)
class Claims:
    engine: AsyncEngine
    store: SessionStore
    door: Door
    audit: Audit
    clock: Clock

    async def claim(self, caller: Caller, request: pb.ClaimSessionRequest) -> None:
        def decide(session: Session) -> Screened:
            if not request.force:
                custody.check_free_for(session, caller, self.clock())
            joined = Message(role=ROLE_SYSTEM, text=wording(session.locale)("desk.joined"))
            # One agent taking over from another is nothing that the customer need notice.
            is_news = session.mode == "AUTO" and not session.has_ended
            claimed = custody.claimed(session, caller, self.clock())
            claimed = custody.talked_over(claimed) if is_news else claimed
            return Screened(None, [joined] * is_news, session=claimed, action="session.claimed")

        if request.force and not managers(caller):
            raise denied("NOT_ALLOWED", "Only a manager can take a session from another agent.")
        if request.renew:
            await self._renew(caller, parse_id(request.session_id, "session"))
        else:
            await self.door.admit(caller, request, decide)

    async def _renew(self, caller: Caller, session_id: UUID) -> None:
        async with self.engine.begin() as db:
            session = await self.store.get_for(db, caller, session_id, lock=True)
            if session.agent_id != caller.subject:
                raise conflict("NOT_CLAIMED", "You no longer have this session.")
            await self.store.save(db, session, custody.claimed(session, caller, self.clock()))

    async def release(self, caller: Caller, request: pb.ReleaseSessionRequest) -> Finished | None:
        def decide(session: Session) -> Screened:
            now = self.clock()
            if not managers(caller):
                custody.check_free_for(session, caller, now)
            released = Screened(None, [], action="session.released")
            if session.mode == "AUTO":
                return released
            if request.to_queue:
                return replace(released, session=custody.requeued(session, now))
            if session.turn_id:
                raise conflict("TURN_RUNNING", "The assistant is still at work. Try again.")
            goes_on = session.question and not session.needs_resolution
            reply = Reply(parts=("RETURN",)) if goes_on else None
            return replace(released, reply=reply, session=custody.handed_back(session, now))

        await self.door.at_rest(caller, parse_id(request.session_id, "session"))
        return await self.door.wait(await self.door.admit(caller, request, decide))

    async def requeue_abandoned(self) -> None:
        now = self.clock()
        async with self.engine.begin() as db:
            for [session_id] in await _LAPSED.rows(db, now=now):
                before = await self.store.get(db, session_id)
                session = custody.requeued(before, now).but(update_time=now)
                await self.store.save(db, before, session)
                agent_id = before.agent_id or UUID(int=0)
                agent = Caller(before.tenant_id, Role.AGENT, agent_id, before.session_id)
                await self.audit.record(db, agent, "claim.lapsed", before.session_id)
