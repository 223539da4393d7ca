"""A returning customer's other sessions. Identity links parties only by a verification."""

from dataclasses import replace
from uuid import UUID

from sqlalchemy import select

from coverline.identity.v1.people_pb2 import ListLinkedPartiesRequest
from coverline.orchestrator.v1 import orchestrator_pb2 as pb
from orchestrator.clients import Clients
from orchestrator.sessions.model import Session
from orchestrator.sessions.store import SessionStore
from orchestrator.tables import sessions
from servicekit.auth.tokens import Caller
from servicekit.db.engine import Engine
from servicekit.db.types import among


async def other_sessions(
    engine: Engine, store: SessionStore, clients: Clients, caller: Caller, session: Session
) -> list[pb.Session]:
    """Newest first."""
    if session.name is None:
        return []
    request = ListLinkedPartiesRequest(party_id=str(session.party_id))
    beyond = replace(caller, session_id=None)
    linked = await clients.call(clients.people.ListLinkedParties, request, beyond, deadline=3)
    if not linked.party_ids:
        return []
    theirs = select(sessions).where(among(sessions.c.party_id, [*map(UUID, linked.party_ids)]))
    async with engine.autocommit() as db:
        found = await store.find(db, theirs.order_by(sessions.c.create_time.desc()))
    return [each.summary() for each in found]
