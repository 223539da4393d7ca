"""The inbox's pages, the stream that tells them of changes, and the navigation's counts."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack
from typing import Annotated
from uuid import UUID

from fastapi import APIRouter, Depends, Response
from fastapi.sse import EventSourceResponse, ServerSentEvent

from coverline.orchestrator.v1.desk_pb2 import StreamQueueRequest
from coverline.orchestrator.v1.orchestrator_pb2 import StreamEventsRequest
from gateway.console import attention
from gateway.console.inbox.queue import FILTERS, queue_of
from gateway.console.inbox.view_model import desk_of
from gateway.console.render import ROOT
from gateway.console.request_context import SignedIn, StaffContext
from gateway.customer.conversation import After
from gateway.schemas.models import decoded
from servicekit.errors import ServiceError

router = APIRouter()


@router.get("")
async def inbox_page(ctx: SignedIn) -> Response:
    return await _queue(ctx, None)


@router.get("/queue")
async def queue_part(ctx: SignedIn, beside: UUID | None = None) -> Response:
    """The queue alone, so that a change to another session does not redraw the open one."""
    return await _queue(ctx, str(beside) if beside else None)


@router.get("/attention")
async def attention_counts(ctx: SignedIn) -> dict[str, int]:
    return await attention.counts(ctx)


@router.get("/sessions/{session_id:uuid}")
async def session_page(ctx: SignedIn, session_id: UUID) -> Response:
    return await draw_session(ctx, str(session_id))


@router.get("/sessions/{session_id:uuid}/transcript")
async def transcript_page(ctx: SignedIn, session_id: UUID, after: After = 0) -> Response:
    view, transcript, names = await asyncio.gather(
        ctx.clients.view(str(session_id), ctx.token),
        ctx.clients.transcript(str(session_id), after, ctx.token),
        ctx.names(),
    )
    return ctx.render(
        "inbox/whole_transcript.html",
        session=view.session,
        transcript_page=decoded(transcript),
        names=names,
    )


async def _changes(
    ctx: SignedIn, session: UUID | None = None, after: After = 0
) -> AsyncIterator[asyncio.Queue[str | None]]:
    follow, token = ctx.clients.stream, ctx.token
    changed: asyncio.Queue[str | None] = asyncio.Queue()
    async with AsyncExitStack() as stack:
        enter = stack.enter_async_context
        counts = follow(ctx.clients.desk.StreamQueue, StreamQueueRequest(), token)
        streams: list[AsyncIterator[str]] = [("queue" async for _ in await enter(counts))]
        if session:
            request = StreamEventsRequest(session_id=str(session), after_sequence=after)
            events = follow(ctx.clients.sessions.StreamEvents, request, token)
            streams.append(str(each.sequence) async for each in await enter(events))
        for stream in streams:
            stack.callback(asyncio.create_task(_report(stream, changed)).cancel)
        yield changed


@router.get("/changes", response_class=EventSourceResponse)
async def console_changes(
    changed: Annotated[asyncio.Queue[str | None], Depends(_changes)],
) -> AsyncIterator[ServerSentEvent]:
    """Sends "queue" or an event's number. It is one stream, since a browser allows only a few."""
    while change := await changed.get():
        yield ServerSentEvent(raw_data=change)


async def draw_session(
    ctx: StaffContext, session_id: str, error: ServiceError | None = None
) -> Response:
    desk, queue, names = await asyncio.gather(desk_of(ctx, session_id), queue_of(ctx), ctx.names())
    notice = None
    if error and error.reason == "CLAIMED" and (holder := desk.view.session.agent_id):
        notice = ctx.words("console.session.conflict", name=names.get(holder, holder))
    return ctx.render(
        "inbox/session.html",
        error=error,
        notice=notice,
        desk=desk,
        view=desk.view,
        queue=queue,
        names=names,
        filters=FILTERS,
        open_id=session_id,
        here=desk.path,
    )


async def _queue(ctx: StaffContext, open_id: str | None) -> Response:
    queue, names = await asyncio.gather(queue_of(ctx), ctx.names())
    here = f"{ROOT}/sessions/{open_id}" if open_id else ROOT
    return ctx.render(
        "inbox/inbox.html", queue=queue, names=names, filters=FILTERS, open_id=open_id, here=here
    )


async def _report(stream: AsyncIterator[str], changed: asyncio.Queue[str | None]) -> None:
    """Forwards a stream's changes, then None when it ends, so that the script reconnects."""
    async for change in stream:
        changed.put_nowait(change)
    changed.put_nowait(None)
