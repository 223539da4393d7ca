"""The one way into a session. An input is checked, then claims its prompt, and only then runs."""

import asyncio
import hmac
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from uuid import UUID

from google.protobuf.json_format import MessageToDict
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from coverline.application.v1.application_pb2 import Case
from coverline.orchestrator.v1 import orchestrator_pb2 as pb
from orchestrator.engine.leases import Leases
from orchestrator.onboarding.dialogue import Input, Question, Reply
from orchestrator.products import Products, Shelf
from orchestrator.sessions import screening
from orchestrator.sessions.changes import Changes
from orchestrator.sessions.runner import Accepted, Runner
from orchestrator.sessions.screening import Screened
from orchestrator.sessions.session import Session
from orchestrator.sessions.store import SessionStore
from servicekit.audit import Audit
from servicekit.auth import Actor, Caller
from servicekit.clock import Clock
from servicekit.errors import conflict, invalid, not_ready, reused_request_id
from servicekit.ids import keyed_id, parse_id
from servicekit.markets import MARKETS
from servicekit.sealing import Hasher
from servicekit.wire import enum_name

Request = pb.SubmitInputRequest | pb.SendMessageRequest


@dataclass(frozen=True, slots=True)
class Door:
    engine: AsyncEngine
    store: SessionStore
    leases: Leases
    audit: Audit
    hasher: Hasher
    products: Products
    runner: Runner
    changes: Changes
    clock: Clock
    patience_seconds: float

    async def submit(self, caller: Caller, request: pb.SubmitInputRequest) -> Case | None:
        """Returns when the turn ends or patience does, with the case if the turn had it at hand."""

        async def screen(session: Session) -> Screened:
            return await self._screen(caller, request, session, _current(session, request))

        input_id, accepted = await self._admit(
            caller, request, screen, still_holds=lambda session: _current(session, request)
        )
        return await self.wait(UUID(request.session_id), input_id, accepted)

    async def send(self, caller: Caller, request: pb.SendMessageRequest) -> pb.Message:
        async def screen(session: Session) -> Screened:
            _check_wants_agent(session)
            return screening.message(session, caller.actor, request.text)

        input_id, _ = await self._admit(caller, request, screen, still_holds=_check_wants_agent)
        async with self.engine.connect() as db:
            sequence = (await self.store.get_input(db, input_id)).event_sequence
            [event] = await self.store.events(
                db, UUID(request.session_id), after=sequence - 1, most=1
            )
        return event.message_appended

    async def wait(
        self, session_id: UUID, input_id: UUID, accepted: Accepted | None
    ) -> Case | None:
        """Runs a turn that was accepted here; or else watches it, wherever it runs."""
        with suppress(TimeoutError), self.changes.watching(session_id) as changed:
            async with asyncio.timeout(self.patience_seconds):
                # Shielded, so that the turn outlives this call.
                if accepted and (case := await asyncio.shield(self.runner.start(accepted))):
                    return case
                while True:
                    changed.clear()
                    async with self.engine.connect() as db:
                        if (await self.store.get(db, session_id)).turn_id != input_id:
                            break
                    await changed.wait()
        return None

    async def _admit(
        self,
        caller: Caller,
        request: Request,
        screen: Callable[[Session], Awaitable[Screened]],
        still_holds: Callable[[Session], object],
    ) -> tuple[UUID, Accepted | None]:
        session_id = parse_id(request.session_id, "session")
        # A customer can have several links, while each agent's keys are their own.
        sender = caller.subject if caller.actor is Actor.AGENT else caller.actor
        input_id = keyed_id(request.request_id, session_id, sender)
        digest = self.hasher.digest("input", screening.fingerprint(request))
        async with self.engine.connect() as db:
            seen = await self.store.get_for(db, caller, session_id)
            if request.request_id and await self._is_repeat(db, input_id, digest):
                return input_id, None
        screened = await screen(seen)

        async with self.engine.begin() as db:
            session = await self.store.get(db, session_id, lock=True)
            if session.last_sequence != seen.last_sequence:  # Someone else came in meanwhile.
                if await self._is_repeat(db, input_id, digest):
                    return input_id, None
                still_holds(session)
            received = Input(
                input_id=input_id,
                caller=replace(caller, session_id=session_id, expires_at=None),
                reply=screened.reply or Reply(parts=()),
                question=session.question,
                text=screened.text,
                event_sequence=session.last_sequence + 1,
                has_secret=screened.secret is not None,
                hid_number=screened.hid_number,
            )
            return input_id, await self._record(db, session, received, screened, digest)

    async def _record(
        self,
        db: AsyncConnection,
        before: Session,
        received: Input,
        screened: Screened,
        digest: bytes,
    ) -> Accepted | None:
        session = before.but(update_time=self.clock())
        if screened.reply:
            session = session.but(question=None, turn_id=received.input_id)
        elif session.stage != "HANDOFF":  # About a question: the other side now owes a reply.
            since = session.agent_wanted_time or session.update_time
            is_answer = received.caller.actor is Actor.AGENT
            session = session.but(agent_wanted_time=None if is_answer else since)
        news = [pb.Event(message_appended=message) for message in screened.messages]
        session = await self.store.save(db, before, session, news)
        await self.store.add_input(db, session, received, digest)
        action = "input.accepted" if screened.reply else "message.sent"
        await self.audit.record(db, received.caller, action, received.input_id)
        if screened.reply is None:
            return None
        lease = await self.leases.take(db, session.session_id)
        return Accepted(session, received, lease, screened.secret)

    async def _screen(
        self, caller: Caller, request: pb.SubmitInputRequest, session: Session, question: Question
    ) -> Screened:
        actor, today = caller.actor, MARKETS[session.market].day_of(self.clock())
        match request.WhichOneof("answer"):
            case "text":
                return screening.words(session, question, actor, request.text, today)
            case "fields":
                try:
                    raw = MessageToDict(request.fields)
                except ValueError:
                    raise invalid("fields", "Holds a number that is not finite.") from None
                # A handoff must be resolvable while the catalog is down.
                shelf = Shelf(())
                if question.waiting_for in {"NEEDS", "ANSWERS"}:
                    shelf = await self.products.shelf(caller, session.market)
                return screening.form(session, question, actor, raw, shelf, today)
            case "action":
                return screening.button(session, question, actor, enum_name(request, "action"))
            case "locale":
                return screening.language(actor, request.locale)
        raise invalid("text", "Give text, fields, an action or a locale.")

    async def _is_repeat(self, db: AsyncConnection, input_id: UUID, digest: bytes) -> bool:
        first = await self.store.input_digest(db, input_id)
        if first is not None and not hmac.compare_digest(first, digest):
            raise reused_request_id()
        return first is not None


def _current(session: Session, request: pb.SubmitInputRequest) -> Question:
    if not request.prompt_id:
        raise invalid("prompt_id", "Name the prompt that this answers.")
    if session.has_ended:
        raise conflict("SESSION_ENDED", "This session has ended.")
    if session.question is None or str(session.question.id) != request.prompt_id:
        raise conflict("STALE_PROMPT", "That is not the current prompt. Get the session again.")
    return session.question


def _check_wants_agent(session: Session) -> None:
    if not (session.stage == "HANDOFF" or session.has_asked_agent):
        raise not_ready("NO_AGENT", "The session is not with an agent. Answer its prompt.")
