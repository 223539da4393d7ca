"""The dashboard reads running sums, which must say what counting the rows would."""

import asyncio
import math
import random
from collections import Counter
from datetime import UTC, timedelta
from uuid import uuid4

import pytest

from orchestrator.sessions.model import FUNNEL
from tests.events.tenants import new_tenant
from tests.harness.database import connection

BANDS = (0, 120, 300, 600, 1_800, 3_600, 86_400)
ADD = """
    INSERT INTO orchestration.sessions (id, tenant_id, party_id, market, locale, model_plan, stage,
        mode, case_revision, last_sequence, has_asked_agent, is_held, furthest_stage, past_handoffs,
        create_time, update_time, swept_time)
    VALUES ($1, $2, $1, $3, 'en', '{}', 'IDENTITY', 'AUTO', 0, 0, false, false, 'IDENTITY', '{}',
        $4, $5, $5)
"""
CHANGE = """
    UPDATE orchestration.sessions
    SET furthest_stage = $2, past_handoffs = $3, submit_time = create_time + $4::interval
    WHERE id = $1
"""


@pytest.fixture
async def tenant(stack):
    tenant = await new_tenant(stack)
    yield tenant
    await stack.query("DELETE FROM orchestration.sessions WHERE tenant_id = $1", tenant.tenant_id)


async def add(db, tenant, market="US", ago=timedelta()):
    session_id, now = uuid4(), tenant.stack.clock()
    await db.execute(ADD, session_id, tenant.tenant_id, market, now - ago, now)
    return session_id


def counted(rows):
    taken = sorted(
        (r["submit_time"] - r["create_time"]).total_seconds() for r in rows if r["submit_time"]
    )
    furthest = [FUNNEL.index(row["furthest_stage"]) for row in rows]
    return {
        "funnel": [sum(each >= stage for each in furthest) for stage in range(len(FUNNEL))],
        "handoffs": Counter(reason for row in rows for reason in row["past_handoffs"]),
        "started": Counter(str(row["create_time"].date()) for row in rows),
        "submitted": Counter(str(row["create_time"].date()) for row in rows if row["submit_time"]),
        "bands": Counter(max(start for start in BANDS if start <= each) for each in taken),
        "percentiles": [round(taken[math.ceil(len(taken) * at / 100) - 1]) for at in (50, 90)],
    }


def shown(board):
    took = board["time_to_submit"]
    return {
        "funnel": [step["sessions"] for step in board["funnel"]],
        "handoffs": {each["reason"]: each["sessions"] for each in board["handoffs"]},
        "started": Counter({day["date"]: day["started"] for day in board["days"]}),
        "submitted": Counter({day["date"]: day["submitted"] for day in board["days"]}),
        "bands": Counter({band["from_seconds"]: band["sessions"] for band in took["bands"]}),
        "percentiles": [took["median_seconds"], took["p90_seconds"]],
    }


@pytest.mark.parametrize("most_folded", [7, 50_000])
async def test_it_agrees_with_the_rows_however_far_their_changes_are_folded(
    stack, tenant, most_folded, monkeypatch
):
    monkeypatch.setattr("servicekit.db.tallies._MOST_FOLDED", most_folded)
    chance, ids = random.Random(7), []
    first_day = stack.clock().astimezone(UTC).date() - timedelta(days=2)
    async with connection(stack.database_url) as db:
        for _ in range(3):
            for _ in range(40):
                ago = timedelta(hours=chance.uniform(0, 90))
                ids.append(await add(db, tenant, chance.choice(["US", "KR"]), ago))
            for session_id in chance.choices(ids, k=80):
                seconds = chance.choice([None, 119.6, 120, 300.5, chance.uniform(0, 4_000)])
                handoffs = chance.sample(["ERROR", "CUSTOMER_REQUEST"], chance.randint(0, 2))
                taken = seconds and timedelta(seconds=seconds)
                await db.execute(CHANGE, session_id, chance.choice(FUNNEL), handoffs, taken)
            await db.execute("DELETE FROM orchestration.sessions WHERE id = ANY($1)", ids[::9])

            stored = await db.fetch("SELECT * FROM orchestration.sessions WHERE id = ANY($1)", ids)
            for market in "", "KR":
                rows = [
                    row
                    for row in stored
                    if row["create_time"].date() >= first_day and market in {"", row["market"]}
                ]
                assert shown(await tenant(f"GET /dashboard?days=3&market={market}")) == counted(
                    rows
                )


async def test_no_writer_waits_for_another_and_sums_leave_one_row(stack, tenant):
    async with connection(stack.database_url) as one, connection(stack.database_url) as other:
        await add(one, tenant)
        await tenant("GET /dashboard")
        async with one.transaction(), asyncio.timeout(20):
            await add(one, tenant)
            await add(other, tenant)
            assert (await tenant("GET /dashboard"))["funnel"][0]["sessions"] == 2

    assert (await tenant("GET /dashboard"))["funnel"][0]["sessions"] == 3
    kept = "SELECT sessions FROM orchestration.session_tallies WHERE tenant_id = $1"
    assert [row["sessions"] for row in await stack.query(kept, tenant.tenant_id)] == [3]
