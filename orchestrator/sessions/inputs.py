"""The one way into a session: a request is checked, recorded once, and only then runs a turn."""

import asyncio
import hmac
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple, Protocol
from uuid import UUID, uuid4

from google.protobuf.descriptor import Descriptor
from sqlalchemy.ext.asyncio import AsyncConnection

from coverline.orchestrator.v1 import orchestrator_pb2 as pb
from orchestrator.conversation.model import Input, Reply
from orchestrator.runtime.leases import Leases
from orchestrator.runtime.notifications import Notifications
from orchestrator.sessions import assignment
from orchestrator.sessions.allowance import counted
from orchestrator.sessions.fingerprints import fingerprint, possible_fingerprints
from orchestrator.sessions.input_validation import ValidatedInput
from orchestrator.sessions.model import Session
from orchestrator.sessions.store import SessionStore
from orchestrator.sessions.turn_runner import AcceptedTurn, FinishedTurn, TurnRunner
from servicekit.audit.log import Audit
from servicekit.auth.tokens import Actor, Caller
from servicekit.clock import Clock
from servicekit.crypto.sealing import Hasher
from servicekit.db.engine import Engine
from servicekit.errors import Code, ServiceError, reused_request_id
from servicekit.types.ids import keyed_id, parse_id


class Request(Protocol):
    request_id: str
    session_id: str

    @property
    def DESCRIPTOR(self) -> Descriptor: ...


# Says what a request does to the locked session, or refuses it.
Decide = Callable[[Session], ValidatedInput]


class Admitted(NamedTuple):
    session_id: UUID
    input_id: UUID
    accepted: AcceptedTurn | None = None  # Set if it starts a turn, and is not a repeat.


class _RetryRunning(ServiceError):
    def __init__(self) -> None:
        message = "The step that failed is being tried again. Send this again in a moment."
        super().__init__(Code.UNAVAILABLE, "RETRY_RUNNING", message, retry_after=2)


@dataclass(frozen=True, slots=True)
class InputService:
    engine: Engine
    store: SessionStore
    leases: Leases
    audit: Audit
    hasher: Hasher
    runner: TurnRunner
    changes: Notifications
    clock: Clock
    patience_seconds: float
    inputs_per_session: int

    async def admit(self, caller: Caller, request: Request, decide: Decide) -> Admitted:
        return await self._admit(caller, _identify(caller, request), request, decide)

    async def admit_own(self, caller: Caller, session_id: UUID, decide: Decide) -> Admitted:
        """For an input that the orchestrator makes up itself, and so has no repeat to look for."""
        return await self._admit(caller, Admitted(session_id, uuid4()), None, decide)

    async def _admit(
        self, caller: Caller, admitted: Admitted, request: Request | None, decide: Decide
    ) -> Admitted:
        """An answer to a prompt that has a background retry behind it waits for that retry."""
        with suppress(_RetryRunning):
            return await self._admit_now(caller, admitted, request, decide)
        await self.at_rest(caller, admitted.session_id)
        return await self._admit_now(caller, admitted, request, decide)

    async def _admit_now(
        self, caller: Caller, admitted: Admitted, request: Request | None, decide: Decide
    ) -> Admitted:
        async with self.engine.begin() as db:
            session = await self.store.get_for(db, caller, admitted.session_id, lock=True)
            if request and await self._is_repeat(db, admitted.input_id, request):
                return admitted
            assignment.check_open(session)
            screened = decide(session)
            if screened.reply and session.is_retrying:
                raise _RetryRunning
            if caller.actor is Actor.CUSTOMER:
                screened = counted(screened, session, self.inputs_per_session)
            received = Input(
                input_id=admitted.input_id,
                caller=replace(caller, session_id=session.session_id, expires_at=None),
                reply=screened.reply or Reply(parts=()),
                question=session.question,
                text=screened.text,
                event_sequence=session.last_sequence + 1,
                has_secret=screened.secret is not None,
                hid_number=screened.hid_number,
            )
            digest = b""
            if request and request.request_id:
                digest = self._digest(request, fingerprint(request, hid_code=screened.hid_code))
            accepted = await self._record(db, session, received, screened, digest)
        return admitted._replace(accepted=accepted)

    async def admit_prepared(
        self,
        caller: Caller,
        request: Request,
        prepare: Callable[[Session], Awaitable[Decide]],
        *,
        only_reads: bool = False,
    ) -> Admitted:
        """For a decision that needs another service, which is asked before anything is locked.

        A repeat never gets to `prepare`, unless that `only_reads` and so is cheaper to run again.
        """

        async def is_repeat() -> bool:
            async with self.engine.autocommit() as db:
                return await self._is_repeat(db, admitted.input_id, request)

        admitted = _identify(caller, request)
        seen = await self.look(caller, admitted.session_id)
        if not only_reads and await is_repeat():
            return admitted
        try:
            decide = await prepare(seen)
        except ServiceError:
            if await is_repeat():  # The session has moved on since the first time.
                return admitted
            raise
        return await self._admit(caller, admitted, request, decide)

    async def message(self, admitted: Admitted) -> pb.Message:
        """The first message that an admitted request wrote."""
        async with self.engine.autocommit() as db:
            sequence = (await self.store.get_input(db, admitted.input_id)).event_sequence
            [event] = await self.store.events(db, admitted.session_id, after=sequence - 1, most=1)
        return event.message_appended

    async def wait(self, admitted: Admitted) -> FinishedTurn | None:
        """Runs a turn that was accepted here; or else watches it, wherever it runs.

        Returns when the turn ends or patience does, with what it left if it ended here.
        """
        session_id, input_id, accepted = admitted
        with suppress(TimeoutError), self.changes.watching(session_id) as changed:
            async with asyncio.timeout(self.patience_seconds):
                # Shielded, so that the turn outlives this call.
                if accepted and (finished := await asyncio.shield(self.runner.start(accepted))):
                    return finished
                while True:
                    changed.clear()
                    async with self.engine.autocommit() as db:
                        if (await self.store.get(db, session_id)).turn_id != input_id:
                            break
                    await changed.wait()
        return None

    async def at_rest(self, caller: Caller, session_id: UUID) -> None:
        """Gives a running turn time to end, for a request that names no prompt to wait for."""
        if turn_id := (await self.look(caller, session_id)).turn_id:
            await self.wait(Admitted(session_id, turn_id))

    async def look(self, caller: Caller, session_id: UUID) -> Session:
        async with self.engine.autocommit() as db:
            return await self.store.get_for(db, caller, session_id)

    async def _record(
        self,
        db: AsyncConnection,
        before: Session,
        received: Input,
        screened: ValidatedInput,
        digest: bytes,
    ) -> AcceptedTurn | None:
        caller, now = received.caller, self.clock()
        session = (screened.session or before).but(update_time=now)
        if session.agent_id == caller.subject:
            session = assignment.claimed(session, caller, now)
        if screened.reply:
            question = session.question if screened.keeps_prompt else None
            session = session.but(question=question, draft=None, turn_id=received.input_id)
        for message in screened.messages:
            if message.role == pb.ROLE_AGENT:
                message.author_id = str(caller.subject)
        news = [pb.Event(message_appended=message) for message in screened.messages]
        session = await self.store.save(db, before, session, news)
        await self.store.add_input(db, session, received, digest)
        if action := screened.action:
            await self.audit.record(db, caller, action, received.input_id, **screened.detail)
        if screened.reply is None:
            return None
        lease = await self.leases.take(db, session.session_id)
        return AcceptedTurn(session, received, lease, screened.secret)

    async def _is_repeat(self, db: AsyncConnection, input_id: UUID, request: Request) -> bool:
        first = await self.store.input_digest(db, input_id) if request.request_id else None
        if first is None:
            return False
        possible = (self._digest(request, each) for each in possible_fingerprints(request))
        if not any(hmac.compare_digest(first, each) for each in possible):
            raise reused_request_id()
        return True

    def _digest(self, request: Request, its_fingerprint: bytes) -> bytes:
        return self.hasher.digest("input", request.DESCRIPTOR.name, its_fingerprint)


def _identify(caller: Caller, request: Request) -> Admitted:
    session_id = parse_id(request.session_id, "session")
    # A customer can have several links, while each agent's keys are their own.
    sender = caller.subject if caller.actor is Actor.AGENT else caller.actor
    return Admitted(session_id, keyed_id(request.request_id, session_id, sender))
