"""The one way into a session: a request is checked, recorded once, and only then runs a turn."""

import asyncio
import hmac
from collections.abc import Callable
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
from orchestrator.sessions.fingerprints import fingerprint, possible_fingerprints
from orchestrator.sessions.input_limit import counted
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
from servicekit.telemetry import traceparent
from servicekit.types.ids import keyed_id, parse_id


class Request(Protocol):
    request_id: str
    session_id: str

    @property
    def DESCRIPTOR(self) -> Descriptor: ...


# Says what a request does to the locked session, or refuses it.
Decide = Callable[[Session], ValidatedInput]


class Receipt(NamedTuple):
    """An input that is stored, by this request or by the one that it repeats."""

    session_id: UUID
    input_id: UUID
    turn: asyncio.Task[FinishedTurn | None] | None = None  # If this request started one.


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
    notifications: Notifications
    clock: Clock
    wait_seconds: float
    inputs_per_session: int

    async def get_session(self, caller: Caller, session_id: UUID) -> Session:
        async with self.engine.autocommit() as db:
            return await self.store.get_for(db, caller, session_id)

    async def find_repeat(self, caller: Caller, request: Request) -> Receipt | None:
        """The receipt of the same request, if it was accepted before."""
        receipt = _receipt_for(caller, request)
        async with self.engine.autocommit() as db:
            return receipt if await self._is_repeat(db, receipt.input_id, request) else None

    async def accept(self, caller: Caller, request: Request, decide: Decide) -> Receipt:
        """Stores a request once, and starts its turn if it has one."""
        return await self._accept(caller, _receipt_for(caller, request), request, decide)

    async def accept_own(self, caller: Caller, session_id: UUID, decide: Decide) -> Receipt:
        """For an input that the orchestrator makes up itself, and so has no repeat to look for."""
        return await self._accept(caller, Receipt(session_id, uuid4()), None, decide)

    async def wait_for_turn(self, receipt: Receipt) -> FinishedTurn | None:
        """Waits up to `wait_seconds` for the turn. Returns its result if it ran on this replica."""
        session_id, input_id, turn = receipt
        with suppress(TimeoutError), self.notifications.watching(session_id) as changed:
            async with asyncio.timeout(self.wait_seconds):
                # Shielded, so that the turn outlives this call.
                if turn and (finished := await asyncio.shield(turn)):
                    return finished
                while True:
                    changed.clear()
                    async with self.engine.autocommit() as db:
                        if (await self.store.get(db, session_id)).turn_id != input_id:
                            break
                    await changed.wait()
        return None

    async def wait_until_idle(self, caller: Caller, session_id: UUID) -> None:
        """Gives whichever turn is running time to end."""
        if turn_id := (await self.get_session(caller, session_id)).turn_id:
            await self.wait_for_turn(Receipt(session_id, turn_id))

    async def first_message(self, receipt: Receipt) -> pb.Message:
        async with self.engine.autocommit() as db:
            sequence = (await self.store.get_input(db, receipt.input_id)).event_sequence
            [event] = await self.store.events(db, receipt.session_id, after=sequence - 1, most=1)
        return event.message_appended

    async def _accept(
        self, caller: Caller, receipt: Receipt, request: Request | None, decide: Decide
    ) -> Receipt:
        try:
            accepted = await self._store_once(caller, receipt, request, decide)
        except _RetryRunning:
            await self.wait_until_idle(caller, receipt.session_id)
            accepted = await self._store_once(caller, receipt, request, decide)
        return receipt._replace(turn=self.runner.start(accepted) if accepted else None)

    async def _store_once(
        self, caller: Caller, receipt: Receipt, request: Request | None, decide: Decide
    ) -> AcceptedTurn | None:
        async with self.engine.begin() as db:
            session = await self.store.get_for(db, caller, receipt.session_id, lock=True)
            if request and await self._is_repeat(db, receipt.input_id, request):
                return None
            assignment.check_open(session)
            validated = decide(session)
            if validated.reply and session.is_retrying:
                raise _RetryRunning
            if caller.actor is Actor.CUSTOMER:
                validated = counted(validated, session, self.inputs_per_session)
            received = Input(
                input_id=receipt.input_id,
                caller=replace(caller, session_id=session.session_id, expires_at=None),
                reply=validated.reply or Reply(parts=()),
                question=session.question,
                text=validated.text,
                event_sequence=session.last_sequence + 1,
                has_secret=validated.secret is not None,
                hid_number=validated.hid_number,
                traceparent=traceparent(),
            )
            digest = b""
            if request and request.request_id:
                digest = self._digest(request, fingerprint(request, hid_code=validated.hid_code))
            return await self._record(db, session, received, validated, digest)

    async def _record(
        self,
        db: AsyncConnection,
        before: Session,
        received: Input,
        validated: ValidatedInput,
        digest: bytes,
    ) -> AcceptedTurn | None:
        caller, now = received.caller, self.clock()
        session = (validated.session or before).but(update_time=now)
        if session.agent_id == caller.subject:
            session = assignment.claimed(session, caller, now)
        if validated.reply:
            question = session.question if validated.keeps_prompt else None
            session = session.but(question=question, draft=None, turn_id=received.input_id)
        for message in validated.messages:
            if message.role == pb.ROLE_AGENT:
                message.author_id = str(caller.subject)
        new_events = [pb.Event(message_appended=message) for message in validated.messages]
        session = await self.store.save(db, before, session, new_events)
        await self.store.add_input(db, session, received, digest)
        if action := validated.action:
            await self.audit.record(db, caller, action, received.input_id, **validated.detail)
        if validated.reply is None:
            return None
        lease = await self.leases.take(db, session.session_id)
        return AcceptedTurn(session, received, lease, validated.secret)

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


def _receipt_for(caller: Caller, request: Request) -> Receipt:
    session_id = parse_id(request.session_id, "session")
    # A customer can have several links, while each agent's keys are their own.
    sender = caller.subject if caller.actor is Actor.AGENT else caller.actor
    return Receipt(session_id, keyed_id(request.request_id, session_id, sender))
