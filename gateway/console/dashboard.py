"""The dashboard: sessions, sales, hand-offs and model costs over a period."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from decimal import Decimal

from babel.dates import format_skeleton
from fastapi import APIRouter, Response

from coverline.application.v1 import ledger_pb2
from coverline.application.v1.ledger_pb2_grpc import LedgerServiceStub
from coverline.orchestrator.v1 import desk_pb2 as pb
from gateway import sales_export
from gateway.console import charts
from gateway.console.outages import unless_down
from gateway.console.request_context import SignedIn, StaffContext
from gateway.schemas.models import Decoded, decoded
from servicekit.rpc.convert import encode
from servicekit.types.markets import MARKETS

router = APIRouter()

_PERIODS = {str(days): days for days in (1, 7, 30, 90, 365)}
_USUAL_PERIOD = 30


@dataclass(frozen=True, slots=True)
class Daily:
    """Each figure, day by day."""

    labels: list[str]
    started: list[int]
    submitted: list[int]
    calls: list[int]
    fallbacks: list[int]
    costs: list[Decimal]


@router.get("/dashboard")
async def dashboard_page(ctx: SignedIn, days: str = "", market: str = "") -> Response:
    request = pb.GetDashboardRequest(
        days=_PERIODS.get(days, _USUAL_PERIOD), market=market if market in MARKETS else ""
    )
    board = await ctx.call(ctx.clients.desk.GetDashboard, request)
    return ctx.render(
        "dashboard/dashboard.html",
        board=board,
        daily=_daily(ctx, board),
        bands=_bands(ctx, board.time_to_submit),
        sales=await _sales(ctx, date.fromisoformat(board.days[0].date), request.market),
        charts=charts,
        cent=Decimal("0.01"),
        periods={key: ctx.words(f"console.dashboard.periods.{key}") for key in _PERIODS},
        period=request.days,
    )


@router.get("/dashboard/sales.csv")
async def export_sales(ctx: SignedIn) -> Response:
    days = {name: ctx.request.query_params.get(name) for name in ("from", "to")}
    request = encode(ledger_pb2.ListLedgerEntriesRequest, **days)
    return await sales_export.export(ctx.clients, request, ctx.token)


async def _sales(ctx: StaffContext, first_day: date, market: str) -> Decoded | None:
    """None while the application service is down, since the rest can be shown without it."""
    start = datetime.combine(first_day, time.min, UTC)
    request = encode(ledger_pb2.SumSalesRequest, start_time=start, market=market)
    totals = await unless_down(ctx.call(ctx.clients.stub(LedgerServiceStub).SumSales, request, 3))
    return None if totals is None else decoded(totals)


def _daily(ctx: StaffContext, board: pb.Dashboard) -> Daily:
    days, locale = board.days, ctx.words.locale
    return Daily(
        labels=[format_skeleton("MMMd", date.fromisoformat(d.date), locale=locale) for d in days],
        started=[day.started for day in days],
        submitted=[day.submitted for day in days],
        calls=[day.model_calls for day in days],
        fallbacks=[day.model_fallbacks for day in days],
        costs=[Decimal(day.model_cost_usd or 0) for day in days],
    )


def _bands(ctx: StaffContext, spread: pb.TimeToSubmit) -> list[tuple[str, int]]:
    """The label and the number of sessions for each band of time to submit."""
    edges = [ctx.formats.length(timedelta(seconds=band.from_seconds)) for band in spread.bands]
    bands = []
    for index, band in enumerate(spread.bands):
        end = edges[index + 1] if edges[index + 1 :] else None
        kind = "over" if end is None else "between" if index else "under"
        label = ctx.words(f"console.dashboard.bands.{kind}", start=edges[index], end=end)
        bands.append((label, band.sessions))
    return bands
