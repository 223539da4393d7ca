"""Sums up a period from the tallies of sessions and of model calls."""

from dataclasses import dataclass
from datetime import UTC, date, timedelta
from typing import Any

from sqlalchemy import Subquery, func, select
from sqlalchemy.dialects.postgresql import array
from sqlalchemy.ext.asyncio import AsyncConnection

from coverline.orchestrator.v1 import desk_pb2 as pb
from orchestrator import tallies
from orchestrator.sessions.model import FUNNEL, PRICE_FIRST_FUNNEL
from servicekit.auth.tokens import Caller
from servicekit.clock import Clock
from servicekit.db.engine import Engine
from servicekit.db.tallies import Tally
from servicekit.errors import invalid
from servicekit.rpc.convert import encode

_MOST_DAYS = 366
_BANDS = (0, 120, 300, 600, 1_800, 3_600, 86_400)  # Where each starts: whole minutes, in seconds.

Rows = list[dict[str, Any]]


@dataclass(frozen=True, slots=True)
class Dashboard:
    engine: Engine
    clock: Clock

    async def of(self, caller: Caller, request: pb.GetDashboardRequest) -> pb.Dashboard:
        if not 0 <= request.days <= _MOST_DAYS:
            raise invalid("days", f"Must be from 1 to {_MOST_DAYS}.")
        today = self.clock().astimezone(UTC).date()
        days = [today - timedelta(days=ago) for ago in range(request.days or 30)][::-1]

        def of_period(tally: Tally) -> Subquery:
            row = tally.table.c
            rows = select(tally.table).where(row.tenant_id == caller.tenant_id)
            if request.market:
                rows = rows.where(row.market == request.market.upper())
            return rows.where(row.day.between(days[0], today)).subquery()

        started = of_period(tallies.sessions)
        await tallies.fold(self.engine)
        async with self.engine.autocommit() as db:
            return encode(
                pb.Dashboard,
                **await _funnels(db, started),
                handoffs=await _handoffs(db, started),
                time_to_submit=await _time_to_submit(db, of_period(tallies.submissions)),
                days=await _days(db, days, started, of_period(tallies.calls)),
                models=await _models(db, of_period(tallies.attempts)),
            )


async def _funnels(db: AsyncConnection, started: Subquery) -> dict[str, Rows]:
    """A session has reached every stage up to its furthest, in the order that it takes."""
    ends = select(started.c.price_first, started.c.furthest_stage, func.sum(started.c.sessions))
    reached = {False: dict.fromkeys(FUNNEL, 0), True: dict.fromkeys(PRICE_FIRST_FUNNEL, 0)}
    for price_first, furthest, count in await db.execute(ends.group_by(*ends.selected_columns[:2])):
        order = list(reached[price_first])
        for stage in order[: order.index(furthest) + 1]:
            reached[price_first][stage] += count
    funnels = {
        "funnel": {stage: reached[False][stage] + reached[True][stage] for stage in FUNNEL},
        "identity_first_funnel": reached[False],
        "price_first_funnel": reached[True],
    }
    return {
        name: [{"stage": stage, "sessions": count} for stage, count in funnel.items()]
        for name, funnel in funnels.items()
    }


async def _handoffs(db: AsyncConnection, started: Subquery) -> Rows:
    reason = func.unnest(started.c.past_handoffs).label("reason")
    reasons = select(reason, started.c.sessions).subquery()
    count = func.sum(reasons.c.sessions).label("sessions")
    query = select(reasons.c.reason, count).group_by("reason").having(count > 0)
    return [row._asdict() for row in await db.execute(query.order_by(count.desc(), "reason"))]


async def _time_to_submit(db: AsyncConnection, submitted: Subquery) -> dict[str, Any]:
    taken, count = submitted.c["seconds", "whole_minutes"], func.sum(submitted.c.sessions)
    ranked = select(
        *taken,
        count.label("sessions"),
        func.sum(count).over(order_by=taken).label("so_far"),
        func.sum(count).over().label("total"),
    )
    row = ranked.group_by(*taken).having(count > 0).subquery().c
    band = func.width_bucket(row.whole_minutes, array([start // 60 for start in _BANDS]))
    query = select(
        *(func.min(row.seconds).filter(100 * row.so_far >= at * row.total) for at in (50, 90)),
        *(func.sum(row.sessions).filter(band == number) for number in range(1, len(_BANDS) + 1)),
    )
    median, p90, *counts = (int(each or 0) for each in (await db.execute(query)).one())
    return {
        "median_seconds": median,
        "p90_seconds": p90,
        "bands": [{"from_seconds": s, "sessions": n} for s, n in zip(_BANDS, counts, strict=True)],
    }


async def _days(db: AsyncConnection, days: list[date], started: Subquery, calls: Subquery) -> Rows:
    selling = select(
        started.c.day.label("date"),
        func.sum(started.c.sessions).label("started"),
        func.sum(started.c.sessions).filter(started.c.is_submitted).label("submitted"),
    )
    asking = select(
        calls.c.day.label("date"),
        func.sum(calls.c.calls).label("model_calls"),
        func.sum(calls.c.fallbacks).label("model_fallbacks"),
        func.sum(calls.c.cost_usd).label("model_cost_usd"),
    )
    figures: dict[date, dict[str, Any]] = {day: {"date": day, "model_cost_usd": 0} for day in days}
    for query in (selling, asking):
        for row in await db.execute(query.group_by("date")):
            figures[row.date].update(row._asdict())
    return list(figures.values())


async def _models(db: AsyncConnection, tried: Subquery) -> Rows:
    model = tried.c["provider", "model"]
    attempts, failures, cost = (
        func.sum(tried.c[name]).label(name) for name in ("attempts", "failures", "cost_usd")
    )
    query = select(*model, attempts, failures, cost).group_by(*model).having(attempts > 0)
    return [row._asdict() for row in await db.execute(query.order_by(cost.desc(), *model))]
