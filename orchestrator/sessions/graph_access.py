"""A running graph's `SessionAccess`, on the session's rows and under its lease."""

from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, field
from uuid import UUID

from orchestrator.conversation.model import Input
from orchestrator.conversation.way_back import LinkOutcome
from orchestrator.runtime.leases import Lease, Leases
from orchestrator.runtime.node_attempts import NodeAttempt, timed
from orchestrator.sessions.link_texts import LinkTexts
from orchestrator.sessions.store import SessionStore
from servicekit.clock import Clock
from servicekit.db.engine import Engine


@dataclass(frozen=True, slots=True)
class GraphAccess:
    engine: Engine
    store: SessionStore
    leases: Leases
    link_texts: LinkTexts
    clock: Clock
    lease: Lease
    turn_id: UUID
    attempts: list[NodeAttempt] = field(default_factory=list)  # Stored together when the turn ends.

    async def input(self, input_id: UUID) -> Input:
        async with self.engine.autocommit() as db:
            return await self.store.get_input(db, input_id)

    async def replace_input(self, received: Input) -> None:
        async with self.engine.begin() as db:
            await self.store.replace_input(db, received)
            await self.leases.check(db, self.lease)

    async def name_customer(self, name: str | None) -> None:
        async with self.engine.begin() as db:
            session = await self.store.get(db, self.lease.thread_id, lock=True)
            await self.store.save(db, session, session.but(name=name))
            await self.leases.check(db, self.lease)

    async def text_link(self) -> LinkOutcome:
        async with self.engine.autocommit() as db:
            session = await self.store.get(db, self.lease.thread_id)
        return await self.link_texts.on_request(session)

    def attempt(self, node: str) -> AbstractAsyncContextManager[None]:
        async def keep(attempt: NodeAttempt) -> None:
            self.attempts.append(attempt.but(turn_id=self.turn_id))

        return timed(node, self.clock, keep)
