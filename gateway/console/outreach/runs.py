"""Follow-up runs: where each stands, what each node did, and a way to retry."""

from collections.abc import Iterable, Mapping, Sequence

from fastapi import APIRouter, Response

from coverline.application.v1.outreach_outbox_pb2 import ListMessagesRequest, OutboundMessage
from coverline.orchestrator.v1 import runs_pb2 as pb
from gateway.console.outreach.lead_names import lead_names
from gateway.console.render import ROOT
from gateway.console.request_context import SignedIn, StaffContext
from servicekit.errors import ServiceError
from servicekit.rpc.convert import encode
from servicekit.rpc.pagination import MAX_PAGE_SIZE

router = APIRouter(prefix="/runs")

_PAGE_SIZE = 50
_TONES = {
    "RUNNING": "plain",
    "AWAITING_APPROVAL": "caution",
    "FAILED": "bad",
    "CANCELLED": "plain",
    "COMPLETED": "good",
}


@router.get("")
async def runs_page(ctx: SignedIn, status: str = "", page_token: str = "") -> Response:
    only = status if status in _TONES else None
    request = encode(pb.ListRunsRequest, status=only, page_size=_PAGE_SIZE, page_token=page_token)
    listed = await ctx.call(ctx.clients.runs.ListRuns, request)
    names = await _names(ctx, (run.lead_id for run in listed.runs))
    dead = {message.run_id for message in await _messages(ctx, status="DEAD")}
    return ctx.render("runs/runs.html", listed=listed, names=names, tones=_TONES, dead=dead)


@router.get("/{run_id}")
async def run_page(ctx: SignedIn, run_id: str) -> Response:
    return await _draw(ctx, run_id)


@router.post("/{run_id}/retry")
async def retry_run(ctx: SignedIn, run_id: str) -> Response:
    request = pb.RetryRunRequest(run_id=run_id)
    try:
        run = await ctx.call(ctx.clients.runs.RetryRun, request)
    except ServiceError as error:
        return await _draw(ctx, run_id, error)
    return ctx.redirect(f"{ROOT}/runs/{run.run_id}", "runs.retried")


@router.post("/{run_id}/cancel")
async def cancel_run(ctx: SignedIn, run_id: str) -> Response:
    request = pb.CancelRunRequest(run_id=run_id)
    try:
        run = await ctx.call(ctx.clients.runs.CancelRun, request)
    except ServiceError as error:
        return await _draw(ctx, run_id, error)
    return ctx.redirect(f"{ROOT}/runs/{run.run_id}")


async def _draw(ctx: StaffContext, run_id: str, error: ServiceError | None = None) -> Response:
    run = await ctx.call(ctx.clients.runs.GetRun, pb.GetRunRequest(run_id=run_id))
    names = await _names(ctx, [run.lead_id])
    newest_first = await _messages(ctx, lead_id=run.lead_id)
    messages = [message for message in reversed(newest_first) if message.run_id == run.run_id]
    return ctx.render(
        "runs/run.html", error=error, run=run, names=names, tones=_TONES, messages=messages
    )


async def _messages(ctx: StaffContext, **only: str) -> Sequence[OutboundMessage]:
    """Like the names, none while their service is down."""
    request = encode(ListMessagesRequest, page_size=MAX_PAGE_SIZE, **only)
    try:
        return (await ctx.call(ctx.clients.outbox.ListMessages, request)).messages
    except ServiceError as error:
        if not error.transient:
            raise
        return []


async def _names(ctx: StaffContext, lead_ids: Iterable[str]) -> Mapping[str, str]:
    """The leads' names, or none while a service is down, since that is when runs are looked at."""
    try:
        return await lead_names(ctx, lead_ids)
    except ServiceError as error:
        if not error.transient:
            raise
        return {}
