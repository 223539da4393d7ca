"""`AuditService`, which every service serves over its own audit rows."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any
from uuid import UUID

from pydantic import Field
from sqlalchemy import Row, Select, Table, select, tuple_

from coverline.common.v1 import audit_pb2 as pb
from servicekit.audit.log import actor_role
from servicekit.auth.policies import managers
from servicekit.auth.tokens import Caller
from servicekit.db.engine import Engine
from servicekit.rpc.convert import decode, encode
from servicekit.rpc.pagination import Moment, page_size, page_token, read_page_token
from servicekit.rpc.server import rpc
from servicekit.types.record import Record


class _Filter(Record):
    start_time: datetime | None = None
    end_time: datetime | None = None
    actor_id: UUID | None = None
    action: str | None = Field(default=None, max_length=100)
    session_id: UUID | None = None


class _Cursor(Record):
    occurred_at: Moment
    id: int = Field(ge=0, lt=2**63)


@dataclass(frozen=True, slots=True)
class AuditHandlers:
    engine: Engine
    table: Table

    @rpc(managers)
    async def ListAuditEvents(
        self, request: pb.ListAuditEventsRequest, caller: Caller
    ) -> pb.ListAuditEventsResponse:
        size = page_size(request.page_size)
        after = read_page_token(_Cursor, request.page_token)
        query = self._query(caller.tenant_id, decode(_Filter, request), after)
        async with self.engine.autocommit() as db:
            rows = (await db.execute(query.limit(size + 1))).all()
        events = [_event(row) for row in rows[:size]]
        next_page_token = events[-1].cursor if len(rows) > size else ""
        return pb.ListAuditEventsResponse(events=events, next_page_token=next_page_token)

    def _query(self, tenant_id: UUID, only: _Filter, after: _Cursor | None) -> Select[Any]:
        row = self.table.c
        query = select(self.table).where(row.tenant_id == tenant_id)
        if only.start_time:
            query = query.where(row.occurred_at >= only.start_time)
        if only.end_time:
            query = query.where(row.occurred_at < only.end_time)
        if only.actor_id:
            query = query.where(row.actor_id == only.actor_id)
        if only.session_id:
            query = query.where(row.session_id == only.session_id)
        if only.action:
            query = query.where(row.subject == only.action.partition(".")[0])
            if "." in only.action:
                query = query.where(row.action == only.action)
        if after:
            query = query.where(tuple_(row.occurred_at, row.id) < (after.occurred_at, after.id))
        return query.order_by(row.occurred_at.desc(), row.id.desc())


def _event(row: Row[Any]) -> pb.AuditEvent:
    return encode(
        pb.AuditEvent,
        occur_time=row.occurred_at,
        # Rows cannot be changed, and 0.1.0 stored the role that such an actor acted under.
        actor_role=actor_role(row.actor_role, row.actor_id, row.action),
        actor_id=row.actor_id,
        session_id=row.session_id,
        action=row.action,
        entity_id=row.entity_id,
        detail={name: value for name, value in row.detail.items() if value is not None},
        trace_id=row.trace_id,
        cursor=page_token(_Cursor(occurred_at=row.occurred_at, id=row.id)),
    )
