"""Each limit on what one client can ask for, over HTTP and gRPC."""

import asyncio
from contextlib import AsyncExitStack

import pytest

from coverline.orchestrator.v1 import orchestrator_pb2 as pb
from coverline.orchestrator.v1.orchestrator_pb2_grpc import SessionServiceStub
from gateway.clients import Clients
from gateway.middleware import limits
from servicekit.auth.tokens import Role
from servicekit.errors import Code, ServiceError, overloaded
from servicekit.rpc.client import call
from servicekit.rpc.request_limits import MAX_DEPTH, MAX_ENTRIES, TOO_DEEP, TOO_LONG
from tests.gateway.console.desks import clerk
from tests.gateway.customer.test_pages import hidden_inputs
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
    settings = {"self_serve_per_minute": 1, "inputs_per_session": 2, "streams_per_caller": 2}
    async with replica(shared_stack, **settings) as one, replica(shared_stack, **settings) as other:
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
        with pytest.raises(ServiceError) as over_grpc:
            await call(sessions(stack).SubmitInput, request, customer.token)
        assert (why in over_http, why in over_grpc.value.message) == (is_over, is_over)


@pytest.mark.parametrize(
    ("sent", "code"),
    [(b"\xff\xff", Code.INVALID_ARGUMENT), (bytes(2**20 + 1), Code.RESOURCE_EXHAUSTED)],
    ids=["malformed", "oversized"],
)
async def test_grpc_refuses_what_is_no_request(stack, customer, sent, code):
    path = "/coverline.orchestrator.v1.SessionService/SubmitInput"
    with pytest.raises(ServiceError) as refusal:
        await call(stack.channels["orchestrator"].unary_unary(path), sent, customer.token)
    assert refusal.value.code == code


async def test_a_body_that_stops_coming_is_given_up_on(stack, monkeypatch):
    monkeypatch.setattr(limits, "_BODY_SECONDS", 0.05)
    reader, writer = await asyncio.open_connection("127.0.0.1", stack.settings.gateway.port)
    writer.write(
        b"POST /api/sessions HTTP/1.1\r\nHost: localhost\r\n"
        b"Content-Type: application/json\r\nContent-Length: 9\r\n\r\n{"
    )
    assert b" 408 " in await reader.readline()
    writer.close()


@pytest.mark.parametrize(
    ("path", "credential", "status"),
    [
        ("/api/leads/import", "Authorization: Bearer made-up", 401),
        ("/api/leads/import", "Authorization: Bearer {viewer}", 403),
        ("/console/leads/import", "Cookie: coverline_staff=made-up", 303),
    ],
)
async def test_a_large_file_is_not_waited_for_from_a_stranger(stack, path, credential, status):
    credential = credential.format(viewer=stack.staff_token(Role.VIEWER))
    kind = "multipart/form-data; boundary=x" if path.startswith("/console") else "text/csv"
    reader, writer = await asyncio.open_connection("127.0.0.1", stack.settings.gateway.port)
    writer.write(
        f"POST {path} HTTP/1.1\r\nHost: localhost\r\n{credential}\r\nContent-Type: {kind}\r\n"
        "Content-Length: 40000000\r\nExpect: 100-continue\r\n\r\n".encode()
    )
    assert int((await reader.readline()).split()[1]) == status
    writer.close()


async def test_a_form_that_is_too_large_gets_a_page_that_says_so(stack, customer):
    page = await stack.http.get(customer.link, follow_redirects=True)
    typed = await stack.http.post(page.url, data={"text": "x" * limits.MAX_BODY_BYTES})
    admin = await clerk(stack, Role.ADMIN)
    sent = await admin.post("/console/people/named", {"full_name": "x" * limits.MAX_BODY_BYTES})

    assert (typed.status_code, "too long to send" in typed.text) == (413, True)
    assert (sent.status_code, "50 MB" in sent.text, "Sign out" in sent.text) == (413, True, True)


async def test_a_refused_form_says_when_to_try_again(stack, customer, monkeypatch):
    async def shed(*_):
        raise overloaded()

    monkeypatch.setattr(Clients, "submit", shed)
    page = await stack.http.get(customer.link, follow_redirects=True)
    answer = await stack.http.post(page.url, data=hidden_inputs(page.text) | {"text": "Kept words"})
    assert (answer.status_code, answer.headers["Retry-After"]) == (503, "2")
    assert "Kept words" in answer.text

    guess = {"email": "nobody@example.com", "password": "not the password"}
    *_, last = [await stack.http.post("/console/sign-in", data=guess) for _ in range(11)]
    assert last.status_code == 429
    assert 0 < int(last.headers["Retry-After"]) <= 300


async def test_large_bodies_are_shed_when_the_gateway_holds_too_much(stack, monkeypatch):
    monkeypatch.setattr(limits, "_MOST_HELD_BYTES", 150_000)
    for size, is_shed in ((100_000, False), (200_000, True), (100_000, False)):
        response = await stack.http.post("/api/webhooks/mail", content=b" " * size)
        assert (response.json()["reason"] == "OVERLOADED") == is_shed


async def test_starts_are_limited_across_replicas_whatever_address_a_caller_claims(stack, strict):
    one, other = strict
    await stack.query("DELETE FROM orchestration.rate_limits")  # Other tests came from here too.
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
