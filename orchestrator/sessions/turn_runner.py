"""Runs turns, apart from whoever asked for them, and finishes those that a replica abandoned."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import AbstractContextManager, asynccontextmanager, suppress
from dataclasses import dataclass, field
from typing import Any

from langgraph.types import Command

from coverline.application.v1.application_pb2 import Case
from coverline.orchestrator.v1 import orchestrator_pb2 as pb
from orchestrator.brand_cache import BrandCache
from orchestrator.clients import Clients
from orchestrator.conversation.context import RunContext
from orchestrator.conversation.model import Input, Secret
from orchestrator.conversation.state import NEW_TURN, ConversationState, TurnState
from orchestrator.graphs.onboarding import state as onboarding
from orchestrator.graphs.withdrawal import state as withdrawal
from orchestrator.llm.client import LlmClient
from orchestrator.product_cache import ProductCache
from orchestrator.runtime import node_attempts
from orchestrator.runtime.leases import PROMPT_TRIES, Lease, Leases
from orchestrator.runtime.threads import Graph, Thread, Threads
from orchestrator.sessions import metrics, secrets_to_identity, turn_result
from orchestrator.sessions.graph_access import GraphAccess
from orchestrator.sessions.lifecycle import needs_case
from orchestrator.sessions.link_texts import LinkTexts
from orchestrator.sessions.model import Session
from orchestrator.sessions.recent_cases import RecentCase, RecentCases
from orchestrator.sessions.store import SessionStore
from servicekit.audit.log import Audit
from servicekit.clock import Clock
from servicekit.db.engine import Engine
from servicekit.errors import overloaded
from servicekit.rpc.capacity import Capacity, Drain
from servicekit.types.markets import MARKETS

_SWEEP_BATCH = 20
_STARTS_SHARE = 0.75


@dataclass(frozen=True, slots=True)
class AcceptedTurn:
    """An input that has claimed its prompt and holds the lease."""

    session: Session
    input: Input
    lease: Lease
    secret: Secret | None = None


@dataclass(frozen=True, slots=True)
class FinishedTurn:
    """The session and case that a turn ended with, so that the view need not read them again."""

    session: Session
    case: Case | None


@dataclass(slots=True)
class TurnRunner:
    engine: Engine
    store: SessionStore
    leases: Leases
    threads: Threads
    audit: Audit
    onboarding: Graph
    withdrawal: Graph
    clients: Clients
    products: ProductCache
    brands: BrandCache
    llm: LlmClient
    link_texts: LinkTexts
    clock: Clock
    node_seconds: float
    arrivals: Capacity  # Calls that are about to start a turn, or are waiting for one.
    _turns: set[asyncio.Task[FinishedTurn | None]] = field(default_factory=set)
    _recent_cases: RecentCases = field(default_factory=RecentCases)

    def start(self, accepted: AcceptedTurn) -> asyncio.Task[FinishedTurn | None]:
        """Runs a turn in a task of its own, which gives None if the turn was given up."""
        return self._spawn(accepted.lease, accepted)

    def room(self, *, is_start: bool = False) -> AbstractContextManager[None]:
        """Holds a place for a turn, unless this replica is full. Starts are refused first."""
        share = _STARTS_SHARE if is_start else 1
        # A turn goes on after its caller has stopped waiting for it.
        if len(self._turns) >= self.arrivals.most * share:
            raise overloaded()
        return self.arrivals.taken(share=share)

    @asynccontextmanager
    async def running(self, drain: Drain) -> AsyncIterator[None]:
        try:
            yield
        finally:
            if self._turns:
                await asyncio.wait(self._turns, timeout=drain.left)
            for turn in self._turns:
                turn.cancel()  # Its lease lapses, and another replica finishes it.
            await asyncio.gather(*self._turns, return_exceptions=True)

    async def drop_old_cases(self) -> None:
        self._recent_cases.drop_old(self.clock())

    async def adopt_abandoned(self) -> None:
        for lease in await self.leases.take_abandoned(_SWEEP_BATCH):
            self._spawn(lease, None)

    def _spawn(
        self, lease: Lease, accepted: AcceptedTurn | None
    ) -> asyncio.Task[FinishedTurn | None]:
        turn = asyncio.create_task(self._attempt(lease, accepted))
        self._turns.add(turn)
        turn.add_done_callback(self._turns.discard)
        return turn

    async def _attempt(self, lease: Lease, accepted: AcceptedTurn | None) -> FinishedTurn | None:
        with metrics.attempt(lease.thread_id, is_recovery=accepted is None) as attempt:
            try:
                async with self.leases.renewing(lease):
                    turn = accepted or await self._abandoned(lease)
                    if accepted is None:
                        attempt.recover(turn.input.traceparent)
                    return await self._run(turn, is_recovery=accepted is None)
            except Exception as error:
                attempt.fail(error)
                with suppress(Exception):  # At worst the lease lapses by itself.
                    if await self.leases.give_up(lease) > PROMPT_TRIES:
                        await self._call_for_help(lease)
                return None

    async def _call_for_help(self, lease: Lease) -> None:
        """Marks the session as stuck, since a turn that cannot end cannot hand off either."""
        async with self.engine.begin() as db:
            await self.store.mark_stuck(db, lease.thread_id, self.clock())

    async def _abandoned(self, lease: Lease) -> AcceptedTurn:
        async with self.engine.autocommit() as db:
            session = await self.store.get(db, lease.thread_id)
            assert session.turn_id, "a lease is held only while a turn runs"
            return AcceptedTurn(session, await self.store.get_input(db, session.turn_id), lease)

    async def _run(self, turn: AcceptedTurn, *, is_recovery: bool) -> FinishedTurn:
        if turn.session.is_sold:
            thread = self.threads.open(self.withdrawal, turn.lease, "withdrawal")
        else:
            thread = self.threads.open(self.onboarding, turn.lease)
        session_access = GraphAccess(
            self.engine,
            self.store,
            self.leases,
            self.link_texts,
            self.clock,
            turn.lease,
            turn.input.input_id,
        )
        began = self.clock()
        recent = self._recent_cases.take(turn.input.question, turn.session.case_revision, began)
        run = RunContext(
            clients=self.clients,
            products=self.products,
            llm=self.llm,
            session_access=session_access,
            clock=self.clock,
            node_seconds=self.node_seconds,
            is_tried_once=turn.session.is_retrying,  # So that a "stop" never waits long for it.
            session_id=turn.session.session_id,
            party_id=turn.session.party_id,
            market=MARKETS[turn.session.market],
            brand=await self.brands.of(turn.session.tenant_id),
            plan=turn.session.model_plan,
            inputs={turn.input.input_id: turn.input},
            # An earlier attempt at this turn may have changed it.
            case=recent.case if recent and not is_recovery else None,
        )

        start: Any = None  # Which is to go on from the last checkpoint.
        if not (is_recovery and await _has_begun(thread, turn)):
            checked = await secrets_to_identity.hand_over(
                self.clients, turn.session, turn.input, turn.secret
            )
            start = _arrival(turn, checked)
            if interrupt_id := turn.session.interrupt_id:
                # By ID, since a bare answer that was sent twice would answer the next question.
                start = Command(resume={interrupt_id: start})
        state, interrupt_id = await thread.run(start, run)
        assert state["turn"]["turn_id"] == str(turn.input.input_id), "the graph took this input"
        case = run.case
        if case is None and needs_case(turn.session.stage, state["stage"]):
            case = await self.clients.case(turn.input.caller)  # Its last node ran before a crash.
        session = await self._commit(turn, state, interrupt_id, session_access, case)
        if case is not None:
            read_time = recent.read_time if recent and recent.case is case else began
            self._recent_cases.keep(session, RecentCase(case, read_time))
        return FinishedTurn(session, case)

    async def _commit(
        self,
        turn: AcceptedTurn,
        state: ConversationState,
        interrupt_id: str | None,
        session_access: GraphAccess,
        case: Case | None,
    ) -> Session:
        """Saves what the turn said and the next prompt, and releases the lease, all at once."""
        async with self.engine.begin() as db:
            before = await self.store.get(db, turn.session.session_id, lock=True)
            session, said = turn_result.after_turn(before, state, interrupt_id, self.clock())
            new_events = [pb.Event(message_appended=message) for message in said]
            session = await self.store.save(db, before, session, new_events, case)
            await node_attempts.add(db, session.session_id, session_access.attempts)
            await self.audit.record(
                db,
                turn.input.caller,
                "turn.finished",
                turn.input.input_id,
                stage=session.stage,
                handoff_reason=session.handoff_reason,
            )
            await self.leases.release(db, turn.lease)
        return session


async def _has_begun(thread: Thread, turn: AcceptedTurn) -> bool:
    saved = (await thread.state()).values
    return bool(saved.get("turn", {}).get("turn_id") == str(turn.input.input_id))


def _arrival(turn: AcceptedTurn, checked_secret: TurnState) -> Mapping[str, Any]:
    """The change of state that begins a turn. A thread's first turn also sets all the rest."""
    session, received = turn.session, turn.input
    begun: TurnState = {
        "turn_id": str(received.input_id),
        "input_id": str(received.input_id),
        "actor": received.caller.actor.value,
        "mode": session.mode,
        "pending": list(received.reply.parts),
    }
    arrival: dict[str, Any] = {"turn": NEW_TURN | begun | checked_secret}
    if session.is_held and not session.is_sold:
        arrival["shown_revision"] = None  # Whatever the last turn showed, only an agent saw.
    if session.interrupt_id:
        return arrival
    arrival |= {"locale": session.locale, "case_revision": session.case_revision}
    if session.is_sold:
        return {**withdrawal.INITIAL, **arrival}
    return {**onboarding.INITIAL, **arrival} if "START" in received.reply.parts else arrival
