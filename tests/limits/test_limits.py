"""Each limit on what one client can ask for, over HTTP and gRPC."""

import asyncio
from contextlib import AsyncExitStack
from datetime import timedelta

import pytest

from coverline.orchestrator.v1 import orchestrator_pb2 as pb
from coverline.orchestrator.v1.orchestrator_pb2_grpc import SessionServiceStub
from gateway import load
from servicekit.client import call
from servicekit.errors import Code, Refusal
from servicekit.shape import MAX_DEPTH, MAX_ENTRIES, TOO_DEEP, TOO_LONG
from tests.gateway.customers import new_customer
from tests.harness.refusals import refused
from tests.harness.replica import replica

JSON = {"Content-Type": "application/json"}


def sessions(stack):
    return SessionServiceStub(stack.channels["orchestrator"])


def nested(depth):
    return [nested(depth - 1)] if depth else 1


@pytest.fixture(scope="module")
async def strict(shared_stack):
    limits = {"self_serve_per_minute": 1, "inputs_per_session": 2, "streams_per_caller": 2}
    async with replica(shared_stack, **limits) as one, replica(shared_stack, **limits) as other:
        yield one, other


@pytest.fixture(scope="module")
async def customer(shared_stack):
    return await new_customer(shared_stack)


@pytest.mark.parametrize(
    ("most", "more", "why"),
    [
        (nested(MAX_DEPTH - 2), nested(MAX_DEPTH - 1), TOO_DEEP),
        ([1] * MAX_ENTRIES, [1] * (MAX_ENTRIES + 1), TOO_LONG),
        (*({str(n): 1 for n in range(MAX_ENTRIES + extra)} for extra in (0, 1)), TOO_LONG),
    ],
    ids=["depth", "list", "map"],
)
async def test_http_and_grpc_draw_the_line_in_the_same_place(stack, customer, most, more, why):
    for value, is_over in ((most, False), (more, True)):
        answer = {"prompt_id": "passed", "fields": {"email": value}}
        over_http = (await customer.post(**answer)).json()["detail"]
        request = pb.SubmitInputRequest(session_id=customer.session_id, **answer)
        with pytest.raises(Refusal) as over_grpc:
            await call(sessions(stack).SubmitInput, request, customer.token)
        assert (why in over_http, why in over_grpc.value.message) == (is_over, is_over)


@pytest.mark.parametrize(
    ("sent", "code"),
    [(b"\xff\xff", Code.INVALID_ARGUMENT), (bytes(2**20 + 1), Code.RESOURCE_EXHAUSTED)],
    ids=["malformed", "oversized"],
)
async def test_grpc_refuses_what_is_no_request(stack, customer, sent, code):
    path = "/coverline.orchestrator.v1.SessionService/SubmitInput"
    with pytest.raises(Refusal) as refusal:
        await call(stack.channels["orchestrator"].unary_unary(path), sent, customer.token)
    assert refusal.value.code == code


async def test_a_body_that_stops_coming_is_given_up_on(stack, monkeypatch):
    monkeypatch.setattr(load, "_BODY_SECONDS", 0.05)
    reader, writer = await asyncio.open_connection("127.0.0.1", stack.settings.gateway.port)
    writer.write(
        b"POST /api/sessions HTTP/1.1\r\nHost: localhost\r\n"
        b"Content-Type: application/json\r\nContent-Length: 9\r\n\r\n{"
    )
    assert b" 408 " in await reader.readline()
    writer.close()


async def test_large_bodies_are_shed_when_the_gateway_holds_too_much(stack, monkeypatch):
    monkeypatch.setattr(load, "_MOST_HELD_BYTES", 150_000)
    for size, is_shed in ((100_000, False), (200_000, True), (100_000, False)):
        response = await stack.http.post("/api/webhooks/mail", content=b" " * size)
        assert (response.json()["reason"] == "OVERLOADED") == is_shed


async def test_starts_are_limited_across_replicas_whatever_address_a_caller_claims(stack, strict):
    one, other = strict
    stack.clock.advance(timedelta(minutes=2))
    assert (await one.http.post("/api/sessions", json={"market": "US"})).status_code == 201

    lie = {"x-forwarded-for": "192.0.2.1"}
    again = await other.http.post("/api/sessions", json={"market": "US"}, headers=lie)
    assert (again.status_code, again.json()["reason"]) == (429, "STARTS_LIMITED")
    assert 0 < int(again.headers["Retry-After"]) <= 60
    start = pb.CreateSessionRequest(market="US")
    for metadata in (lie, lie | {"x-gateway-key": stack.settings.orchestrator.gateway_key_digest}):
        with refused("STARTS_LIMITED"):
            await call(sessions(other).CreateSession, start, None, metadata=metadata)


@pytest.mark.parametrize(
    ("first", "same"), [("192.0.2.7", "::ffff:192.0.2.7"), ("2001:db8::1", "2001:DB8:0:0:f::2")]
)
async def test_each_client_that_the_gateway_names_has_one_allowance(stack, strict, first, same):
    async def start(address):
        metadata = {"x-forwarded-for": address, "x-gateway-key": stack.keys.gateway_key}
        request = pb.CreateSessionRequest(market="US")
        await call(sessions(strict[0]).CreateSession, request, None, metadata=metadata)

    await start(first)
    with refused("STARTS_LIMITED"):
        await start(same)


async def test_a_full_session_can_still_be_stopped_and_served_by_staff(strict):
    customer = await new_customer(strict[0])
    await customer.answer(action="REPEAT")
    repeat = {"prompt_id": (await customer.view())["prompt"]["id"], "action": "REPEAT"}
    for _ in range(2):
        assert (await customer.post({"Idempotency-Key": "last"}, **repeat)).status_code == 200

    full = await customer.post(action="REPEAT")
    assert (full.status_code, full.json()["reason"]) == (429, "SESSION_FULL")
    assert "Retry-After" not in full.headers
    await customer.agent_does("notes", text="Went round in circles.")
    await customer.answer(action="STOP")
    assert (await customer.answer(action="STOP"))["session"]["status"] == "WITHDRAWN"


async def test_one_caller_can_watch_a_session_only_so_many_times_at_once(strict, customer):
    async def watch(streams, replica, headers=customer.headers, path=customer.path):
        events = replica.http.stream("GET", f"{path}/events", headers=headers)
        return await streams.enter_async_context(events)

    one, other = strict
    async with AsyncExitStack() as streams:
        assert [(await watch(streams, each)).status_code for each in strict] == [200, 200]
        for each in strict:
            third = await watch(streams, each, path=customer.path.replace("-", ""))
            assert (third.status_code, third.headers["Retry-After"]) == (429, "5")
        agent = {"Authorization": f"Bearer {customer.agent}"}
        assert (await watch(streams, one, agent)).status_code == 200

    async with asyncio.timeout(60), AsyncExitStack() as streams:
        while (await watch(streams, other)).status_code != 200:  # noqa: ASYNC110
            await asyncio.sleep(0.05)
