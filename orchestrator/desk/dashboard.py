"""Sums up a period from session rows and the record of model calls."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from decimal import Decimal
from typing import Any

from sqlalchemy import ColumnElement, Date, Numeric, Subquery, cast, column, func, select, true
from sqlalchemy.dialects.postgresql import JSONB, array
from sqlalchemy.ext.asyncio import AsyncConnection

from coverline.orchestrator.v1 import desk_pb2 as pb
from orchestrator.sessions.model import FUNNEL, PRICE_FIRST_FUNNEL
from orchestrator.tables import model_calls, sessions
from servicekit.auth.tokens import Caller
from servicekit.clock import Clock
from servicekit.db.engine import Engine
from servicekit.errors import invalid
from servicekit.rpc.convert import encode

_MOST_DAYS = 366
_BANDS = (0, 120, 300, 600, 1_800, 3_600, 86_400)  # Where each starts, in seconds.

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
        period = datetime.combine(days[0], time.min, UTC), datetime.combine(today, time.max, UTC)

        ours = select(sessions).where(sessions.c.tenant_id == caller.tenant_id)
        asked = select(model_calls).where(model_calls.c.tenant_id == caller.tenant_id)
        if request.market:
            ours = ours.where(sessions.c.market == request.market.upper())
            asked = asked.where(model_calls.c.thread_id.in_(ours.with_only_columns(sessions.c.id)))
        started = ours.where(sessions.c.create_time.between(*period)).subquery()
        calls = asked.where(model_calls.c.create_time.between(*period)).subquery()
        async with self.engine.autocommit() as db:
            return encode(
                pb.Dashboard,
                **await _funnels(db, started),
                handoffs=await _handoffs(db, started),
                time_to_submit=await _time_to_submit(db, started),
                days=await _days(db, days, started, calls),
                models=await _models(db, calls),
            )


async def _funnels(db: AsyncConnection, started: Subquery) -> dict[str, Rows]:
    """A session has reached every stage up to its furthest, in the order that it takes."""
    ends = select(started.c.price_first, started.c.furthest_stage, func.count())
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
    reasons = select(func.unnest(started.c.past_handoffs).label("reason")).subquery()
    count = func.count().label("sessions")
    query = select(reasons.c.reason, count).group_by("reason").order_by(count.desc(), "reason")
    return [row._asdict() for row in await db.execute(query)]


async def _time_to_submit(db: AsyncConnection, started: Subquery) -> dict[str, Any]:
    seconds = func.greatest(func.extract("epoch", started.c.submit_time - started.c.create_time), 0)
    band = func.width_bucket(seconds, array([Decimal(start) for start in _BANDS]))
    query = select(
        *(func.percentile_disc(share).within_group(seconds) for share in (0.5, 0.9)),
        *(func.count().filter(band == number) for number in range(1, len(_BANDS) + 1)),
    ).where(started.c.submit_time.is_not(None))
    median, p90, *counts = (await db.execute(query)).one()
    return {
        "median_seconds": round(median or 0),
        "p90_seconds": round(p90 or 0),
        "bands": [{"from_seconds": s, "sessions": n} for s, n in zip(_BANDS, counts, strict=True)],
    }


async def _days(db: AsyncConnection, days: list[date], started: Subquery, calls: Subquery) -> Rows:
    is_first_choice = calls.c.used & (func.jsonb_array_length(calls.c.attempts) == 1)
    selling = select(
        _day(started),
        func.count().label("started"),
        func.count(started.c.submit_time).label("submitted"),
    )
    asking = select(
        _day(calls),
        func.count().label("model_calls"),
        func.count().filter(~is_first_choice).label("model_fallbacks"),
        func.sum(calls.c.cost_usd).label("model_cost_usd"),
    )
    figures: dict[date, dict[str, Any]] = {day: {"date": day, "model_cost_usd": 0} for day in days}
    for query in (selling, asking):
        for row in await db.execute(query.group_by("date")):
            figures[row.date].update(row._asdict())
    return list(figures.values())


async def _models(db: AsyncConnection, calls: Subquery) -> Rows:
    each = func.jsonb_array_elements(calls.c.attempts).table_valued(column("value", JSONB))
    attempt = each.c.value
    cost = func.coalesce(func.sum(cast(attempt["cost_usd"].astext, Numeric)), 0).label("cost_usd")
    query = (
        select(
            attempt["provider"].astext.label("provider"),
            attempt["model"].astext.label("model"),
            func.count().label("attempts"),
            func.count().filter(attempt["outcome"].astext != "ANSWERED").label("failures"),
            cost,
        )
        .select_from(calls.join(each, true()))
        .group_by("provider", "model")
        .order_by(cost.desc(), "provider", "model")
    )
    return [row._asdict() for row in await db.execute(query)]


def _day(rows: Subquery) -> ColumnElement[date]:
    return cast(func.timezone("UTC", rows.c.create_time), Date).label("date")
