"""Finds the sale, or the cancellation, that a restore has lost from a session that is quiet.

A turn would find it. But someone who has bought has no reason to come back, and would be reminded
to buy, and in the end be recorded as never having done so.
"""

from dataclasses import dataclass
from uuid import UUID

from coverline.application.v1.application_pb2 import ReconcileCaseRequest
from orchestrator.clients import Clients
from orchestrator.conversation import render
from orchestrator.sessions import turn_result
from orchestrator.sessions.links import system_in
from orchestrator.sessions.store import SessionStore
from servicekit.clock import Clock
from servicekit.db.engine import Engine
from servicekit.errors import ServiceError
from servicekit.rpc.convert import enum_name


@dataclass(frozen=True, slots=True)
class LostSales:
    engine: Engine
    store: SessionStore
    clients: Clients
    clock: Clock

    async def recover(self, session_id: UUID) -> bool:
        """Ends the session on what the contract system holds. Returns whether that was news."""
        async with self.engine.autocommit() as db:
            seen = await self.store.get(db, session_id)
        if seen.turn_id or seen.erased or (seen.is_settled and not seen.is_sold):
            return False
        clients, request = self.clients, ReconcileCaseRequest(case_id=str(session_id))
        try:
            case = await clients.call(clients.application.ReconcileCase, request, system_in(seen))
        except ServiceError as refusal:
            if refusal.transient:
                raise
            return False  # It has no case, or its carrier is no longer configured.
        if enum_name(case, "status") not in {"SUBMITTED", "CANCELLED"} - {seen.stage}:
            return False
        async with self.engine.begin() as db:
            before = await self.store.get(db, session_id, lock=True)
            if before.last_sequence == seen.last_sequence:  # Or else someone has come back.
                news = render.ending(before.words, case)
                session, said = turn_result.ended_on(before, case, news, self.clock())
                await self.store.save(db, before, session, said, case)
        return True
