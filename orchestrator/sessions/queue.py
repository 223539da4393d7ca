"""The queue. It reads session rows by index, so a page costs the same however many there are."""

import asyncio
import re
from collections.abc import AsyncGenerator, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from sqlalchemy import ColumnElement, func, select, tuple_

from coverline.orchestrator.v1 import desk_pb2
from coverline.orchestrator.v1 import orchestrator_pb2 as pb
from orchestrator.runtime.notifications import RECHECK_SECONDS, Notifications
from orchestrator.sessions.model import ENDINGS, Session
from orchestrator.sessions.store import SessionStore
from orchestrator.tables import sessions
from servicekit.auth.tokens import Caller
from servicekit.clock import Clock
from servicekit.db.engine import Engine
from servicekit.errors import invalid
from servicekit.rpc import pagination
from servicekit.rpc.convert import enum_name
from servicekit.types.record import Record

_MOST_COUNTED = 1_000
_MOST_IDS = 500
_PAUSE_SECONDS = 1

_wanted, _created, _key = sessions.c.agent_wanted_time, sessions.c.create_time, sessions.c.id


class _Position(Record):
    """A place in the list: among those that want an agent, or among the rest."""

    wants_agent: bool
    time: datetime
    session_id: UUID

    @classmethod
    def of(cls, session: Session) -> "_Position":
        return cls(
            wants_agent=session.agent_wanted_time is not None,
            time=session.agent_wanted_time or session.create_time,
            session_id=session.session_id,
        )


@dataclass(frozen=True, slots=True)
class Queue:
    engine: Engine
    store: SessionStore
    notifications: Notifications
    clock: Clock

    async def page(
        self, caller: Caller, request: pb.ListSessionsRequest
    ) -> pb.ListSessionsResponse:
        size = pagination.page_size(request.page_size)
        after = pagination.read_page_token(_Position, request.page_token)
        matching = select(sessions).where(*_filters(caller, request))
        waiting = matching.where(_wanted.is_not(None)).order_by(_wanted, _key)
        rest = matching.where(_wanted.is_(None)).order_by(_created.desc(), _key.desc())
        if after is None:
            parts = [waiting, rest]
        elif after.wants_agent:
            parts = [waiting.where(tuple_(_wanted, _key) > (after.time, after.session_id)), rest]
        else:
            parts = [rest.where(tuple_(_created, _key) < (after.time, after.session_id))]
        found: list[Session] = []
        async with self.engine.autocommit() as db:
            for part in parts:
                found += await self.store.find(db, part.limit(size + 1 - len(found)))
        last = _Position.of(found[size - 1]) if found[size:] else None
        return pb.ListSessionsResponse(
            sessions=[session.summary() for session in found[:size]],
            next_page_token=pagination.page_token(last) if last else "",
        )

    async def counts(self, caller: Caller) -> desk_pb2.Queue:
        def count(name: str, *where: ColumnElement[bool]) -> ColumnElement[int]:
            some = select(_key).where(sessions.c.tenant_id == caller.tenant_id, *where)
            counted = select(func.count()).select_from(some.limit(_MOST_COUNTED).subquery())
            return counted.label(name.lower())

        query = select(*(count(name, where) for name, where in _inboxes(caller).items()))
        async with self.engine.autocommit() as db:
            return desk_pb2.Queue(**(await db.execute(query)).one()._asdict())

    async def stream(self, caller: Caller) -> AsyncGenerator[desk_pb2.Queue, None]:
        with self.notifications.watching(caller.tenant_id) as changed:
            while caller.expires_at is None or self.clock() < caller.expires_at:
                changed.clear()
                yield await self.counts(caller)
                await asyncio.sleep(_PAUSE_SECONDS)
                with suppress(TimeoutError):
                    await asyncio.wait_for(changed.wait(), RECHECK_SECONDS)


def _inboxes(caller: Caller) -> dict[str, ColumnElement[bool]]:
    return {
        "WAITING": _wanted.is_not(None) & sessions.c.agent_id.is_(None),
        "MINE": sessions.c.agent_id == caller.subject,
        "CLAIMED": sessions.c.agent_id.is_not(None),
    }


def _filters(caller: Caller, request: pb.ListSessionsRequest) -> Iterator[ColumnElement[bool]]:
    yield sessions.c.tenant_id == caller.tenant_id
    if inbox := enum_name(request, "inbox"):
        yield _inboxes(caller)[inbox]
    if (status := enum_name(request, "status")) == "ACTIVE":
        yield sessions.c.stage.not_in([*ENDINGS, "HANDOFF"])
    elif status:
        yield sessions.c.stage == status
    if stage := enum_name(request, "stage"):
        yield sessions.c.stage == stage
    if reason := enum_name(request, "handoff_reason"):
        yield (sessions.c.stage == "HANDOFF") & (sessions.c.handoff_reason == reason)
    if request.market:
        yield sessions.c.market == request.market.upper()
    if request.party_ids or request.session_ids:
        of_parties = sessions.c.party_id.in_(_ids("party_ids", request.party_ids))
        yield of_parties | sessions.c.id.in_(_ids("session_ids", request.session_ids))
    if request.id_prefix:
        digits = request.id_prefix.replace("-", "")
        if not re.fullmatch(r"[0-9a-fA-F]{4,32}", digits):
            raise invalid("id_prefix", "Must be at least the first four characters of an ID.")
        yield _key.between(UUID(digits.ljust(32, "0")), UUID(digits.ljust(32, "f")))


def _ids(name: str, given: Sequence[str]) -> list[UUID]:
    if len(given) > _MOST_IDS:
        raise invalid(name, f"Must hold at most {_MOST_IDS}.")
    try:
        return [UUID(each) for each in given]
    except ValueError:
        raise invalid(name, "Must hold UUIDs.") from None
