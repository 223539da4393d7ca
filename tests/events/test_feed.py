"""Following all of a tenant's sessions from one cursor."""

import asyncio
import json
from contextlib import aclosing
from datetime import timedelta
from uuid import uuid4

import pytest

from cli.play.conversation import checked
from coverline.orchestrator.v1 import lifecycle_pb2 as pb
from coverline.orchestrator.v1.lifecycle_pb2_grpc import LifecycleServiceStub
from orchestrator.events import store
from orchestrator.sessions import lifecycle
from orchestrator.sessions.model import Session
from orchestrator.sessions.turn_runner import TurnRunner
from servicekit.auth.tokens import Caller, Role
from servicekit.clock import system_clock
from servicekit.db.engine import connected
from servicekit.rpc import client
from tests.events.tenants import PATIENCE, new_tenant
from tests.harness.refusals import refused


def new_session(tenant_id=None):
    now = system_clock()
    return Session(
        session_id=uuid4(),
        tenant_id=tenant_id or uuid4(),
        party_id=uuid4(),
        market="US",
        locale="en",
        create_time=now,
        update_time=now,
    )


def following(tenant, after=0, token=None):
    method = LifecycleServiceStub(tenant.stack.channels["orchestrator"]).StreamLifecycleEvents
    request = pb.StreamLifecycleEventsRequest(after_sequence=after)
    return aclosing(client.stream(method, request, token or tenant.token, deadline=PATIENCE))


@pytest.fixture
async def tenant(stack):
    return await new_tenant(stack)


@pytest.fixture
async def engine(stack):
    async with connected(stack.role_urls["orchestrator"], 8) as engine:
        yield engine


async def start(db, tenant):
    event = lifecycle.started(new_session(tenant.tenant_id))
    await store.record(db, event)
    return str(event.event_id)


ASKED = {"stage": "HANDOFF", "handoff_reason": "CUSTOMER_REQUEST"}


@pytest.mark.parametrize(
    ("before", "after", "types"),
    [
        ({}, {"stage": "PROFILING"}, []),
        ({}, ASKED, ["HANDED_OFF"]),
        (ASKED, ASKED, []),
        (ASKED, ASKED | {"handoff_reason": "ERROR"}, ["HANDED_OFF"]),
        (ASKED, {"stage": "PROFILING"}, ["RESUMED"]),
        (ASKED, {"stage": "WITHDRAWN"}, ["WITHDRAWN"]),
        ({"stage": "APPLICATION"}, {"stage": "REFERRED"}, ["REFERRED"]),
        ({"stage": "RECOMMENDATION"}, {"stage": "DECLINED"}, ["DECLINED"]),
        ({"stage": "DECLINED"}, {"stage": "RECOMMENDATION"}, ["RESUMED"]),
        ({"stage": "SUBMITTED"}, {"stage": "SUBMITTED"}, []),
        ({}, {"stage": "EXPIRED", "erased": True}, ["EXPIRED", "ERASED"]),
    ],
)
def test_which_changes_are_events(before, after, types):
    session = new_session()
    found = lifecycle.between(session.but(**before), session.but(**after), None)
    assert [event.type for event in found] == types


async def test_an_event_that_commits_late_is_not_missed(tenant, engine):
    async with following(tenant) as stream:
        async with engine.begin() as slow:
            early = await start(slow, tenant)
            async with engine.begin() as quick:
                late = await start(quick, tenant)
            first = await anext(stream)
        async with engine.begin() as undone:
            await start(undone, tenant)
            await undone.driver.execute("ROLLBACK; BEGIN")
    async with following(tenant, first.sequence) as stream:
        second = await anext(stream)

    assert [(each.sequence, each.event_id) for each in (first, second)] == [(1, late), (2, early)]
    assert await tenant.events(after=2) == []


async def test_a_reader_gets_every_event_of_racing_writers_once(tenant, engine):
    async def write():
        async with engine.begin() as db:
            return [await start(db, tenant) for _ in range(5)]

    async def read(count):
        async with following(tenant) as stream:
            return [await anext(stream) for _ in range(count)]

    live, *written = await asyncio.gather(read(250), *(write() for _ in range(50)))

    assert [event.sequence for event in live] == list(range(1, 251))
    assert {event.event_id for event in live} == {each for ids in written for each in ids}
    assert await read(250) == live


async def test_a_cursor_that_would_miss_events_is_refused(stack, tenant, engine):
    async with engine.begin() as db:
        for _ in range(4):
            await start(db, tenant)
    prune = "DELETE FROM orchestration.lifecycle_events WHERE tenant_id = $1 AND sequence <= $2"
    await stack.query(prune, tenant.tenant_id, 2)

    assert [event["sequence"] for event in await tenant.events()] == [3, 4]
    assert await tenant.events(after=2) == await tenant.events()
    for after, reason in {1: "CURSOR_EXPIRED", 5: "CURSOR_UNKNOWN", -1: "INVALID_FIELD"}.items():
        async with following(tenant, after) as stream:
            with refused(reason):
                await anext(stream)

    await stack.query(prune, tenant.tenant_id, 4)
    assert await tenant("GET /lifecycle-events") == {"events": [], "newest_sequence": 4}
    expired = await tenant.http("GET /lifecycle-events/stream?after_sequence=3")
    assert (expired.status_code, expired.json()["reason"]) == (409, "CURSOR_EXPIRED")


async def test_a_stream_ends_with_its_token(stack, tenant):
    expiry = stack.clock() + timedelta(seconds=1)
    token = stack.sign(Caller(tenant.tenant_id, Role.VIEWER, uuid4(), expires_at=expiry))
    async with following(tenant, token=token) as stream:
        assert [event async for event in stream] == []


async def test_server_sent_events_go_on_from_the_last_one_seen(stack, tenant):
    customer = await tenant.handed_off()
    headers = {"Authorization": f"Bearer {tenant.token}", "Last-Event-ID": "1"}
    async with stack.http.stream("GET", "/api/lifecycle-events/stream", headers=headers) as sent:
        lines = sent.aiter_lines()
        frame = dict([(await anext(lines)).split(": ", 1) for _ in range(3)])

    assert (frame["id"], frame["event"]) == ("2", "session.handed_off")
    assert json.loads(frame["data"])["session_id"] == customer.session_id


async def test_a_sale_survives_a_crash_before_its_commit_and_not_an_erasure(stack, monkeypatch):
    tenant = await new_tenant(stack, selling=True)
    customer = await tenant.customer_at("CONFIRM")

    async def crash(*_):
        monkeypatch.undo()
        raise ConnectionError

    monkeypatch.setattr(TurnRunner, "_commit", crash)
    async with following(tenant, after=1) as stream:
        checked(await customer.answer({"fields": {"confirmed": True}}))
        sold = await anext(stream)
        await tenant("POST /people/erase", subject={"party_ids": [sold.party_id]})
        await anext(stream)

    assert (sold.sale.product_code, sold.sale.premium.amount_minor) == ("US-TRAVEL", 14400)
    kept = [(event["type"], event["sale"]) for event in await tenant.events()]
    assert kept == [("STARTED", None), ("SUBMITTED", None), ("ERASED", None)]
