"""What the gateway sends on, and how it lets go, which only a stand-in behind it can show."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Any

import grpc
import httpx
import pytest
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter

from cli.services import BACKENDS, Service
from cli.stack import ports
from coverline.orchestrator.v1 import orchestrator_pb2 as pb
from coverline.orchestrator.v1 import orchestrator_pb2_grpc as pb_grpc
from gateway.bootstrap import GatewaySettings, running
from servicekit.errors import ServiceError, too_many, unavailable
from servicekit.rpc.status import ADMITTED, trailer_of
from servicekit.telemetry import spans
from tests.gateway.customers import events_of
from tests.harness.http import http_client

SESSION = pb.Session(
    session_id="s",
    status=pb.SESSION_STATUS_ACTIVE,
    stage=pb.STAGE_IDENTITY,
    mode=pb.MODE_AUTO,
    market="US",
    locale="en",
)


@dataclass
class Orchestrator(pb_grpc.SessionServiceServicer):
    address: str = ""
    refusal: ServiceError | None = None
    metadata: dict[str, str] = field(default_factory=dict)
    stream_ended: asyncio.Event = field(default_factory=asyncio.Event)

    async def CreateSession(self, request: Any, context: Any) -> pb.IssuedLink:
        self.metadata = dict(context.invocation_metadata())
        if self.refusal:
            code = grpc.StatusCode[self.refusal.code.name]
            await context.abort(code, self.refusal.message, (trailer_of(self.refusal),))
        return pb.IssuedLink(session_id="s", token="t")

    async def GetSession(self, request: Any, context: Any) -> pb.SessionView:
        return pb.SessionView(session=SESSION)

    async def StreamEvents(self, request: Any, context: Any) -> None:
        await context.send_initial_metadata(((ADMITTED, "1"),))
        await context.write(pb.Event(sequence=1, session_updated=SESSION))
        try:
            await self.stream_ended.wait()
        finally:
            self.stream_ended.set()


@pytest.fixture
async def orchestrator() -> AsyncIterator[Orchestrator]:
    server = grpc.aio.server()
    stand_in = Orchestrator(f"127.0.0.1:{server.add_insecure_port('127.0.0.1:0')}")
    pb_grpc.add_SessionServiceServicer_to_server(stand_in, server)
    await server.start()
    yield stand_in
    await server.stop(None)


@asynccontextmanager
async def gateway(orchestrator: Orchestrator, trusted_proxies: str = "") -> AsyncIterator[str]:
    with ports.reserved({Service.GATEWAY: ports.ANY_PORT}) as numbers:
        port = numbers[Service.GATEWAY]
    addresses = {f"{name}_address": orchestrator.address for name in BACKENDS}
    own = {"port": port, "trusted_proxies": trusted_proxies, "gateway_key": "key"}
    async with running(GatewaySettings(**own, **addresses)):
        yield f"http://127.0.0.1:{port}"


@pytest.fixture
async def http(orchestrator: Orchestrator) -> AsyncIterator[httpx.AsyncClient]:
    async with gateway(orchestrator) as url, http_client(url) as client:
        yield client


@pytest.mark.parametrize(("proxies", "address"), [("", "127.0.0.1"), ("127.0.0.0/8", "192.0.2.2")])
async def test_only_a_trusted_proxy_can_name_the_client(
    orchestrator: Orchestrator, proxies: str, address: str
) -> None:
    headers = {"Host": "Acme.example:8443", "X-Forwarded-For": "192.0.2.1, 192.0.2.2"}
    async with gateway(orchestrator, proxies) as url, http_client(url) as http:
        await http.post("/api/sessions", json={"market": "US"}, headers=headers)

    assert orchestrator.metadata["x-forwarded-host"] == "acme.example"
    assert orchestrator.metadata["x-forwarded-for"] == address


@pytest.mark.parametrize(
    ("refusal", "status", "seconds"),
    [(too_many("TOO_MANY", "starts", 42), 429, "42"), (unavailable("DOWN", "Down."), 503, "1")],
)
async def test_a_refusal_that_will_pass_says_when_to_try_again(
    orchestrator: Orchestrator,
    http: httpx.AsyncClient,
    refusal: ServiceError,
    status: int,
    seconds: str,
) -> None:
    orchestrator.refusal = refusal
    response = await http.post("/api/sessions", json={"market": "US"})
    assert (response.status_code, response.headers["Retry-After"]) == (status, seconds)


async def test_a_gateway_whose_services_are_not_serving_is_alive_but_not_ready(
    http: httpx.AsyncClient,
) -> None:
    ready = await http.get("/readyz")
    assert (await http.get("/healthz")).status_code == 200
    assert ready.status_code == 503
    assert all(name in ready.json()["detail"] for name in BACKENDS)


async def test_a_span_joins_the_callers_trace_and_is_named_by_its_route(
    orchestrator: Orchestrator, http: httpx.AsyncClient, monkeypatch: pytest.MonkeyPatch
) -> None:
    exporter, provider = InMemorySpanExporter(), TracerProvider()
    provider.add_span_processor(SimpleSpanProcessor(exporter))
    monkeypatch.setattr(spans, "tracer", provider.get_tracer("test"))
    trace_id = "4bf92f3577b34da6a3ce929d0e0e4736"
    parent = {"traceparent": f"00-{trace_id}-00f067aa0ba902b7-01"}

    await http.get("/s/secret token", headers=parent)
    await http.post("/api/sessions", json={"market": "US"}, headers=parent)

    span = next(s for s in exporter.get_finished_spans() if s.name == "GET /s/{token}")
    assert "secret" not in span.to_json()
    assert trace_id in orchestrator.metadata["traceparent"]


async def test_a_client_that_leaves_ends_its_stream(
    orchestrator: Orchestrator, http: httpx.AsyncClient
) -> None:
    async with http.stream("GET", "/api/sessions/s/events") as sse:
        events = events_of(sse)
        assert (await anext(events)).id == 1
        assert not orchestrator.stream_ended.is_set()

    assert await asyncio.wait_for(orchestrator.stream_ended.wait(), 30)


async def test_a_quiet_stream_is_pinged(
    http: httpx.AsyncClient, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setattr("fastapi.routing._PING_INTERVAL", 0.01)
    async with http.stream("GET", "/api/sessions/s/events") as sse:
        pings = (line async for line in sse.aiter_lines() if line.startswith(":"))
        assert [await anext(pings), await anext(pings)] == [": ping", ": ping"]


async def test_shutdown_ends_open_streams_in_good_order(
    orchestrator: Orchestrator, caplog: pytest.LogCaptureFixture
) -> None:
    async with http_client("") as http:
        async with gateway(orchestrator) as url:
            request = http.build_request("GET", f"{url}/api/sessions/s/events")
            events = events_of(await http.send(request, stream=True))
            await anext(events)

        # A response that was cut off would raise here.
        assert [event async for event in events] == []
    assert [record for record in caplog.records if record.levelno >= logging.ERROR] == []
