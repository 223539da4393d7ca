"""The audit trails of all the services, as one timeline, a page and a spreadsheet."""

import csv
import io
import random
import re
from datetime import UTC, datetime, timedelta
from html import unescape
from uuid import uuid4

import pytest

from coverline.common.v1.audit_pb2 import ListAuditEventsRequest
from gateway.audit_timeline import timeline
from gateway.clients import Clients
from servicekit.auth.tokens import NOBODY, OPERATOR, SYSTEM, Role
from tests.harness.refusals import refused
from tests.identity.staffing import Browser, ask, hire

SCHEMAS = ("identity", "catalog", "application", "orchestration")
NOON = datetime(2026, 3, 1, 12, tzinfo=UTC)


async def record(stack, acme, schema, times, action="note.added", actor=None, session=None):
    """Returns an ID for each event."""
    rows = await stack.query(
        f"""INSERT INTO {schema}.audit_events
            (tenant_id, occurred_at, actor_role, actor_id, session_id, action, entity_id, detail)
            SELECT $1, moment, 'AGENT', $2, $3, $4, gen_random_uuid(), '{{"n": 1, "none": null}}'
            FROM unnest($5::timestamptz[]) AS moment RETURNING entity_id""",
        *(acme.tenant_id, actor or uuid4(), session, action, times),
    )
    return [row["entity_id"] for row in rows]


@pytest.fixture
def read(stack, acme):
    async def read(role=Role.MANAGER, **fields):
        token = stack.staff_token(role, acme.tenant_id)
        return await timeline(Clients(stack.channels), ListAuditEventsRequest(**fields), token)

    return read


@pytest.fixture
async def manager(stack, acme):
    async with Browser(stack, acme) as browser:
        browser.become(await hire(stack, Role.MANAGER, tenant=acme.tenant_id))
        yield browser


@pytest.mark.parametrize("size", [1, 4, 10])
async def test_pages_give_each_event_once_in_order_while_more_are_written(stack, acme, read, size):
    chance, written = random.Random(size), []
    for count, schema in enumerate(SCHEMAS, start=1):
        times = [NOON + timedelta(seconds=chance.randrange(4)) for _ in range(count)]  # With ties.
        written += await record(stack, acme, schema, times)
    page = await read(page_size=size)
    events = list(page.events)
    for schema in SCHEMAS:
        await record(stack, acme, schema, [NOON + timedelta(days=1)])
    while page.next_page_token:
        page = await read(page_size=size, page_token=page.next_page_token)
        assert page.events
        events += page.events
    assert sorted(event.entity_id for event in events) == sorted(written)
    moments = [event.occur_time.seconds for event in events]
    assert moments == sorted(moments, reverse=True)
    assert {event.service for event in events} == stack.channels.keys()


async def test_each_filter_narrows_it(stack, acme, read):
    actor, session, later = uuid4(), uuid4(), NOON + timedelta(hours=1)
    [a] = await record(stack, acme, "identity", [NOON], "staff.invited", actor)
    [b] = await record(stack, acme, "identity", [later], "staff.reset")
    [c] = await record(stack, acme, "application", [later], "staffing.done", actor, session)
    for only, expected in [
        ({"actor_id": str(actor)}, {a, c}),
        ({"session_id": str(session)}, {c}),
        ({"action": "staff"}, {a, b}),
        ({"action": "staff.reset"}, {b}),
        ({"end_time": later}, {a}),
        ({"start_time": later, "actor_id": str(actor)}, {c}),
    ]:
        assert {event.entity_id for event in (await read(**only)).events} == expected


async def test_what_is_refused(read):
    with refused("NOT_ALLOWED"):
        await read(Role.AGENT)
    for fields in ({"page_token": "e30="}, {"actor_id": "me"}, {"page_size": -1}):
        with refused("INVALID_FIELD"):
            await read(**fields)


async def test_the_page_filters_by_the_readers_own_days(stack, acme, manager):
    session = uuid4()
    await record(stack, acme, "catalog", [NOON + timedelta(hours=4)] * 51, session=session)
    manager.cookies["coverline_zone"] = "Asia/Seoul"
    day = {"session_id": f"https://acme.example/console/sessions/{session} ", "to": "2026-03-01"}
    assert "Nothing matches" in (await manager.get("/console/audit", params=day)).text
    first = await manager.get("/console/audit", params=day | {"to": "2026-03-02"})
    last = await manager.get(unescape(re.search(r'rel="next" href="([^"]+)', first.text)[1]))
    assert [page.text.count("Note added") for page in (first, last)] == [50, 1]
    for query in ("from=March", "to=9999-12-31", "session_id=abc", "page_token=x"):
        assert (await manager.get(f"/console/audit?{query}")).status_code == 422


async def test_an_export_is_whole_and_a_spreadsheet_reads_it_as_text(stack, acme, manager):
    names = [
        '=HYPERLINK("http://a.example","x")',
        "+1+1",
        "-2+3",
        "@SUM(A1)",
        "＝1+1",
        "제휴, 결제",
    ]
    for name in names:
        token = stack.staff_token(tenant_id=acme.tenant_id)
        key = await ask(stack, "CreateApiKey", token, name=name, role="ROLE_VIEWER")
        await record(stack, acme, "catalog", [NOON] * 100, actor=key.key_id)
    export = await manager.get("/console/audit/export?action=note")
    assert export.content.startswith("\ufeff".encode())
    rows = list(csv.DictReader(io.StringIO(export.content.decode("utf-8-sig"))))
    assert len({row["entity_id"] for row in rows}) == 600
    assert {row["actor_name"] for row in rows} == {f"'{name}" for name in names[:-1]} | {names[-1]}
    assert (rows[0]["occur_time"], rows[0]["detail"]) == ("2026-03-01T12:00:00Z", "n=1")


async def test_nobody_without_a_token_is_called_a_customer_or_an_agent(stack, acme, manager):
    with refused("WRONG_CREDENTIALS"):
        await ask(stack, "CreateSignIn", at=acme.host, email="a@example.com", password="a guess")
    # As 0.1.0 wrote them, with the role that they act with.
    for action, actor in ("sign_in.failed", NOBODY), ("sign_in.a", SYSTEM), ("sign_in.b", OPERATOR):
        await record(stack, acme, "identity", [NOON], action, actor)
    export = await manager.get("/console/audit/export?action=sign_in")
    rows = csv.DictReader(io.StringIO(export.content.decode("utf-8-sig")))
    roles = [row["actor_role"] for row in rows]
    assert roles == ["ANONYMOUS", "MANAGER", "OPERATOR", "SYSTEM", "ANONYMOUS"]


async def test_a_change_that_changes_nothing_is_not_recorded(stack, acme, read):
    admin, mina = (
        stack.staff_token(tenant_id=acme.tenant_id),
        await hire(stack, tenant=acme.tenant_id),
    )
    key = await ask(stack, "CreateApiKey", admin, name="Checkout", role="ROLE_VIEWER")
    await ask(stack, "UpdateProfile", mina.token, name="Mina Park", locale="en")
    await ask(stack, "ReactivateMember", admin, member_id=mina.member_id)
    for _ in range(2):
        await ask(stack, "DeactivateMember", admin, member_id=mina.member_id)
        await ask(stack, "RevokeApiKey", admin, key_id=key.key_id)
    assert [event.action for event in reversed((await read()).events)] == [
        *("staff.invited", "sign_in.started", "api_key.created"),
        *("staff.deactivated", "api_key.revoked"),
    ]
