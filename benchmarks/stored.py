"""A month of made-up business, written straight to the database, and an admin who looks at it."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import httpx

from benchmarks.turns.rig import Rig

# A place in the month, a market, and an ID, for each number.
_TIME = "now() - mod(n * 7919::bigint, 29 * 86400) * interval '1 second'"
_MARKET = "CASE WHEN mod(n, 3) = 0 THEN 'KR' ELSE 'US' END"
_ID = "md5(n::text)::uuid"
_IS_SOLD, _IS_WAITING = "mod(n, 10) IN (1, 2, 3)", "mod(n, 50) = 0"
_STAGE = f"""CASE WHEN {_IS_SOLD} THEN 'SUBMITTED'
    ELSE (ARRAY['IDENTITY', 'PROFILING', 'RECOMMENDATION', 'APPLICATION'])[1 + mod(n / 10, 4)]
END"""
# Around five minutes, with a long tail.
_TIME_TO_SUBMIT = "300 * exp(2 * (random() + random() + random()) - 3) * interval '1 second'"


def _copies(table: str, changes: dict[str, str], only: str = "true") -> str:
    """Copies one real row for each number from `$1` to `$2`."""
    pairs = ", ".join(f"'{column}', {value}" for column, value in changes.items())
    return f"""
        INSERT INTO {table} SELECT copy.*
        FROM (SELECT one FROM {table} one LIMIT 1) real, generate_series($1::int, $2::int) n,
            jsonb_populate_record(real.one, jsonb_build_object({pairs})) copy
        WHERE {only}
    """


# A sealed value opens only in its own row, so the copies have none. That leaves out a cost that
# does not grow, and so can only make a ratio worse.
_SESSIONS = _copies(
    "orchestration.sessions",
    dict.fromkeys(["question_sealed", "name_sealed", "handover_sealed", "draft_sealed"], "NULL")
    | {
        "id": _ID,
        "party_id": "gen_random_uuid()",
        "create_time": _TIME,
        "market": _MARKET,
        "price_first": "mod(n, 7) < 3",
        "stage": f"CASE WHEN {_IS_WAITING} THEN 'HANDOFF' ELSE {_STAGE} END",
        "furthest_stage": _STAGE,
        "past_handoffs": f"CASE WHEN {_IS_WAITING} THEN '{{CUSTOMER_REQUEST}}' ELSE '{{}}' END",
        "agent_wanted_time": f"CASE WHEN {_IS_WAITING} THEN {_TIME} END",
        "submit_time": f"CASE WHEN {_IS_SOLD} THEN {_TIME} + {_TIME_TO_SUBMIT} END",
        "swept_time": "now() + interval '1 day'",  # So none is made a lead.
    },
)
_MODEL_CALLS = f"""
    INSERT INTO orchestration.model_calls (id, tenant_id, thread_id, task, prompt_version, attempts,
        used, input_tokens, output_tokens, cost_usd, create_time)
    SELECT {_ID}, tenant_id, {_ID}, 'read', 0,
        '[{{"provider": "sample", "model": "m", "outcome": "ANSWERED", "cost_usd": "0.002"}}]',
        true, 900, 60, 0.002, {_TIME}
    FROM (SELECT tenant_id FROM orchestration.sessions LIMIT 1) real,
        generate_series($1::int, $2::int) n
"""
_SALE_FILES = _copies("application.sale_files", {"case_id": _ID, "sealed": "''"}, _IS_SOLD)
_LEDGER = _copies(
    "application.ledger_entries",
    {
        "case_id": _ID,
        "occur_time": _TIME,
        "day": f"({_TIME})::date",
        "market": _MARKET,
        "submission_ref": "'SAMPLE-' || n",
        "product_code": "'SAMPLE-' || mod(n, 7)",
        "partner_id": "CASE WHEN mod(n, 11) < 3 THEN md5(mod(n, 11)::text)::uuid END",
        "partner_name": "CASE WHEN mod(n, 11) < 3 THEN 'Partner ' || mod(n, 11) END",
    },
    _IS_SOLD,
)
_CASES = _copies("application.cases", {"id": _ID, "party_id": "NULL", "approval_id": "NULL"})
_RATINGS = _copies("application.ratings", {"case_id": _ID})
_AUDIT = f"""
    INSERT INTO application.audit_events
        (tenant_id, occurred_at, actor_role, actor_id, session_id, action, entity_id, detail)
    SELECT tenant_id, {_TIME}, 'CUSTOMER', {_ID}, {_ID}, 'case.opened', {_ID}, '{{}}'
    FROM (SELECT tenant_id FROM application.cases LIMIT 1) real, generate_series($1::int, $2::int) n
"""


async def fill_to(rig: Rig, sessions: int) -> None:
    """Each has a model call, a rating and an audit row. 2% wait for a person, and 30% are sold."""
    if not await rig.db.fetchval("SELECT count(*) FROM application.ledger_entries"):
        await rig.sell()
    present = await rig.db.fetchval("SELECT count(*) FROM orchestration.sessions")
    for statement in (_SESSIONS, _MODEL_CALLS, _SALE_FILES, _LEDGER, _CASES, _RATINGS, _AUDIT):
        await rig.db.execute(statement, present + 1, sessions)
    # As each minute's sweep and autovacuum would have, had they come over a month.
    async with admin(rig) as http:
        for _ in range(1 + sessions // 50_000):
            (await http.get("/console/dashboard")).raise_for_status()
    await rig.db.execute("VACUUM ANALYZE")


@asynccontextmanager
async def admin(rig: Rig) -> AsyncIterator[httpx.AsyncClient]:
    """Signed in to the console, and with a token for the API."""
    bearer = {"Authorization": f"Bearer {rig.clients.staff_token}"}
    url, who = rig.stack.url, rig.stack.admin
    async with httpx.AsyncClient(base_url=url, trust_env=False, timeout=600) as http:
        await http.post("/console/sign-in", data={"email": who.email, "password": who.password})
        http.headers.update(bearer)
        yield http
