"""A replica that is full, or has been told to stop, takes nothing new and finishes what it has."""

import asyncio
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import replace
from datetime import timedelta
from types import SimpleNamespace
from uuid import uuid4

import httpx
import pytest

from application_svc import bootstrap as application
from application_svc.cases.handlers.cases import ApplicationHandlers
from cli.stack.ports import LOOPBACK, free_port
from coverline.application.v1.application_pb2 import GetCaseRequest
from coverline.application.v1.application_pb2_grpc import ApplicationServiceStub
from coverline.orchestrator.v1 import orchestrator_pb2 as pb
from coverline.orchestrator.v1.orchestrator_pb2_grpc import SessionServiceStub
from gateway import bootstrap as gateway
from orchestrator.runtime import jobs
from orchestrator.runtime.threads import Thread
from servicekit.db.engine import connected
from servicekit.rpc import client
from servicekit.rpc.capacity import Drain
from tests.gateway.customers import bearer, events_of, new_customer
from tests.harness.http import http_client
from tests.harness.refusals import refused
from tests.harness.replica import replica


@pytest.fixture
def hold(monkeypatch):
    """Makes the first call of a method wait until it is let go."""
    held = SimpleNamespace(reached=asyncio.Event(), go=asyncio.Event())

    def install(owner, name):
        original = getattr(owner, name)

        async def waiting(*arguments):
            if not held.reached.is_set():
                held.reached.set()
                await held.go.wait()
            return await original(*arguments)

        vars(waiting).update(vars(original))
        monkeypatch.setattr(owner, name, waiting)
        return held

    yield install
    held.go.set()


def is_shed(response):
    shed = response.status_code == 503 and response.json()["reason"] == "OVERLOADED"
    return shed and response.headers["Retry-After"] == "2"


@asynccontextmanager
async def another_gateway(stack, **settings):
    own = stack.settings.gateway.model_copy(update={"port": free_port(), **settings})
    async with http_client(f"http://{LOOPBACK}:{own.port}") as http, AsyncExitStack() as running:
        await running.enter_async_context(gateway.running(own))
        yield replace(stack, http=http), running.aclose


@asynccontextmanager
async def another_application(stack, **settings):
    own = stack.settings.application.model_copy(update={"port": free_port(), **settings})
    async with client.channel(f"{LOOPBACK}:{own.port}") as channel, AsyncExitStack() as running:
        await running.enter_async_context(application.running(own, stack.clock))
        yield ApplicationServiceStub(channel), running.aclose


async def test_a_full_orchestrator_sheds_turns_but_answers_reads(stack, hold):
    async with replica(stack, max_turns=1, turn_wait_seconds=0.01) as full:
        first, second = [replace(await new_customer(stack), stack=full) for _ in range(2)]
        before, turn = await second.view(), hold(Thread, "run")
        assert (await first.post(action="REPEAT")).status_code == 202

        assert is_shed(await second.post(action="REPEAT"))
        start = full.http.post("/api/sessions", json={"market": "US"}, headers=bearer(first.agent))
        assert is_shed(await start)
        assert await second.view() == before
        turn.go.set()

    assert (await replace(first, stack=stack).view())["prompt"], "it was finished before the stop"


async def test_a_full_gateway_sheds_requests_but_not_probes_and_counts_no_stream(stack, hold):
    async with another_gateway(stack, max_calls=1) as (full, _):
        customer = await new_customer(full)
        async with full.http.stream("GET", f"{customer.path}/events", headers=customer.headers):
            turn = hold(Thread, "run")
            accepted = asyncio.create_task(customer.answer(action="REPEAT"))
            await turn.reached.wait()

            assert is_shed(await full.http.get(customer.path, headers=customer.headers))
            assert (await full.http.get("/healthz")).status_code == 200
            turn.go.set()
            assert await accepted == await customer.view()


async def test_a_gateway_holds_only_so_many_streams(stack):
    async with another_gateway(stack, max_streams=1) as (full, _):
        customer = await new_customer(full)
        path = f"{customer.path}/events"
        async with full.http.stream("GET", path, headers=customer.headers) as first:
            assert first.status_code == 200
            assert is_shed(await full.http.get(path, headers=customer.headers))


async def test_a_full_service_still_serves_the_turns_that_were_accepted(stack, hold):
    case = GetCaseRequest(case_id=(await new_customer(stack)).session_id)
    read = hold(ApplicationHandlers, "GetCase")
    async with another_application(stack, max_calls=1) as (full, _):
        accepted = asyncio.create_task(client.call(full.GetCase, case, stack.staff_token()))
        await read.reached.wait()

        with refused("OVERLOADED"):
            await client.call(full.GetCase, case, stack.staff_token())
        found = await client.call(full.GetCase, case, stack.orchestrator_token())
        read.go.set()
        assert await accepted == found


async def test_a_service_that_is_stopping_answers_the_calls_that_it_has(stack, hold):
    case = GetCaseRequest(case_id=(await new_customer(stack)).session_id)
    read = hold(ApplicationHandlers, "GetCase")
    async with another_application(stack) as (service, stop):
        accepted = asyncio.create_task(client.call(service.GetCase, case, stack.staff_token()))
        await read.reached.wait()
        stopping = asyncio.create_task(stop())
        # Longer than a stopping server gives its last answers.
        assert not (await asyncio.wait([stopping], timeout=1.5))[0]
        read.go.set()
        assert (await accepted).case_id == case.case_id
        await stopping


async def test_a_gateway_that_is_stopping_ends_its_streams_and_answers_the_rest(stack, hold):
    async with another_gateway(stack, drain_seconds=3_600) as (front, stop):
        customer = await new_customer(front)
        path = f"{customer.path}/events"
        async with front.http.stream("GET", path, headers=customer.headers) as sse:
            turn = hold(Thread, "run")
            accepted = asyncio.create_task(customer.answer(action="REPEAT"))
            await turn.reached.wait()
            stopping = asyncio.create_task(stop())
            assert [event async for event in events_of(sse)]
        turn.go.set()
        assert (await accepted)["prompt"]
        await stopping
        with pytest.raises(httpx.ConnectError):
            await customer.view()


async def test_an_orchestrator_that_is_stopping_sends_its_watchers_elsewhere(stack):
    customer = await new_customer(stack)
    watch = pb.StreamEventsRequest(session_id=customer.session_id)
    port = free_port()
    async with client.channel(f"{LOOPBACK}:{port}") as channel:
        async with replica(stack, port=port, drain_seconds=3_600):
            stub = SessionServiceStub(channel)
            events = client.stream(stub.StreamEvents, watch, customer.token, deadline=3_600)
            await anext(events)
        with refused("STOPPING"):
            async for _ in events:
                pass


class Errand(jobs.Job):
    name = "Errand"


async def test_a_worker_that_is_stopping_finishes_its_job_and_takes_no_other(stack):
    url, reached, go, done = stack.role_urls["orchestrator"], asyncio.Event(), asyncio.Event(), []

    async def run(errand):
        reached.set()
        await go.wait()
        done.append(errand)

    async def enqueue():
        async with connected(url) as engine, engine.begin() as db:
            await jobs.enqueue(db, uuid4(), Errand())

    await enqueue()
    async with jobs.working(url, {Errand: run}, timedelta(seconds=15), Drain(3_600)) as stop_taking:
        await reached.wait()
        stop_taking()
        await enqueue()
        asyncio.get_running_loop().call_later(0.1, go.set)

    taken = "DELETE FROM orchestration.pgqueuer WHERE entrypoint = 'Errand' RETURNING status::text"
    assert (done, await stack.query(taken)) == ([Errand()], [{"status": "queued"}])


async def test_a_job_that_outlasts_the_drain_is_left_for_another_replica(stack):
    url, reached = stack.role_urls["orchestrator"], asyncio.Event()

    async def run(_errand):
        reached.set()
        await asyncio.Event().wait()

    async with connected(url) as engine, engine.begin() as db:
        await jobs.enqueue(db, uuid4(), Errand())
    async with jobs.working(url, {Errand: run}, timedelta(seconds=15), Drain(0)):
        await reached.wait()

    taken = "DELETE FROM orchestration.pgqueuer WHERE entrypoint = 'Errand' RETURNING status::text"
    assert await stack.query(taken) == [{"status": "queued"}]
