"""The audit trails of all the services as one timeline, newest first: by the page, or as CSV.

If one service does not answer there is no timeline, since a gap in it could not be seen.
"""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Iterable, Mapping
from dataclasses import dataclass, field
from datetime import UTC, timedelta

from fastapi.responses import StreamingResponse

from coverline.common.v1 import audit_pb2 as pb
from coverline.common.v1.audit_pb2_grpc import AuditServiceStub
from coverline.identity.v1.account_pb2 import ListActorsRequest
from gateway import spreadsheets
from gateway.clients import Clients
from servicekit.rpc.client import call
from servicekit.rpc.pagination import MAX_PAGE_SIZE, Moment, page_size, page_token, read_page_token
from servicekit.types.record import Record

_COLUMNS = (
    *("occur_time", "service", "action", "actor_name", "actor_role", "actor_id"),
    *("session_id", "entity_id", "detail", "trace_id"),
)


class _Cursor(Record):
    # Keeps newer events off later pages, even from a service that has no cursor yet.
    end_time: Moment
    by_service: dict[str, str]


@dataclass
class _Trail:
    """One service's events, fetched a page at a time."""

    clients: Clients
    name: str
    request: pb.ListAuditEventsRequest
    token: str | None
    cursor: str  # After the last event that was taken.
    waiting: deque[pb.AuditEvent] = field(default_factory=deque)
    has_more: bool = True

    async def fill(self) -> None:
        if self.has_more and not self.waiting:
            request = pb.ListAuditEventsRequest()
            request.CopyFrom(self.request)
            request.page_token = self.cursor
            stub = self.clients.stub(AuditServiceStub, self.name)
            page = await call(stub.ListAuditEvents, request, self.token)
            self.waiting.extend(page.events)
            self.has_more = bool(page.next_page_token)

    def take(self) -> pb.AuditEvent:
        event = self.waiting.popleft()
        self.cursor, event.cursor, event.service = event.cursor, "", self.name
        return event


async def timeline(
    clients: Clients, request: pb.ListAuditEventsRequest, token: str | None
) -> pb.ListAuditEventsResponse:
    size, after = page_size(request.page_size), read_page_token(_Cursor, request.page_token)
    trails = _trails(clients, request, token, size, after)
    events = await _merge(trails, size)
    if not any(trail.waiting or trail.has_more for trail in trails):
        return pb.ListAuditEventsResponse(events=events)
    cursor = _Cursor(
        end_time=events[-1].occur_time.ToDatetime(UTC) + timedelta(microseconds=1),
        by_service={trail.name: trail.cursor for trail in trails},
    )
    return pb.ListAuditEventsResponse(events=events, next_page_token=page_token(cursor))


async def export(
    clients: Clients, request: pb.ListAuditEventsRequest, token: str | None
) -> StreamingResponse:
    """Streams all the matching events as CSV. Any error is raised before the first byte."""
    trails = _trails(clients, request, token, MAX_PAGE_SIZE, None)
    first = await _merge(trails, MAX_PAGE_SIZE)
    actors = await call(clients.account.ListActors, ListActorsRequest(), token)
    names = {**actors.staff, **actors.api_keys}

    async def pages() -> AsyncIterator[Iterable[spreadsheets.Row]]:
        events = first
        while events:
            yield [_row(event, names) for event in events]
            events = await _merge(trails, MAX_PAGE_SIZE)

    return spreadsheets.streamed("audit-trail.csv", _COLUMNS, pages())


def _trails(
    clients: Clients,
    request: pb.ListAuditEventsRequest,
    token: str | None,
    size: int,
    after: _Cursor | None,
) -> list[_Trail]:
    each = pb.ListAuditEventsRequest()
    each.CopyFrom(request)
    each.page_size = size
    if after:
        each.end_time.FromDatetime(after.end_time)
    cursors = after.by_service if after else {}
    return [_Trail(clients, name, each, token, cursors.get(name, "")) for name in clients.channels]


async def _merge(trails: list[_Trail], count: int) -> list[pb.AuditEvent]:
    await asyncio.gather(*(trail.fill() for trail in trails))
    events: list[pb.AuditEvent] = []
    while len(events) < count and (ready := [trail for trail in trails if trail.waiting]):
        newest = max(ready, key=lambda trail: trail.waiting[0].occur_time.ToNanoseconds())
        events.append(newest.take())
        if len(events) < count:
            await newest.fill()
    return events


def _row(event: pb.AuditEvent, names: Mapping[str, str]) -> list[str]:
    worded = {
        "occur_time": event.occur_time.ToJsonString(),
        "actor_name": names.get(event.actor_id, ""),
        "detail": " ".join(f"{name}={value}" for name, value in sorted(event.detail.items())),
    }
    return [worded[name] if name in worded else getattr(event, name) for name in _COLUMNS]
