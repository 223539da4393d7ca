"""Turn times at rising load, up to the rate at which the stack starts to refuse turns."""

import asyncio
import random
import re
import statistics
import time
from collections import Counter, deque
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field, replace
from datetime import timedelta
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import grpc
import httpx

from benchmarks.turns import rig
from benchmarks.turns.customers import Customer
from benchmarks.turns.report import Report, table
from benchmarks.turns.rig import Rig, several
from cli.failure import Failure
from cli.keys.certificates import Authority
from cli.stack.ports import LOOPBACK
from tests.harness.http import http_client

_RATES = (10, 20, 30, 40, 50, 60, 80, 100, 130, 160, 200, 300, 400)  # Turns a second.
_SECONDS_AT_EACH_RATE = 20
_SHED = "OVERLOADED"
_REASON = re.compile(r'"reason": ?"(\w+)"')
_SIGNALS = {
    "traces": "opentelemetry.proto.collector.trace.v1.TraceService",
    "metrics": "opentelemetry.proto.collector.metrics.v1.MetricsService",
}
_HEADS = "Turns a second, offered", "Served", "p50, ms", "p95, ms", "p99, ms", "Shed", "Failed"


@dataclass(slots=True)
class _Spell:
    """What became of the turns that were offered at one rate."""

    rate: int
    served: list[float] = field(default_factory=list)  # The seconds that each took.
    unserved: Counter[str] = field(default_factory=Counter)  # By reason.
    seconds: float = 0  # Until the last was over.

    def row(self) -> tuple[object, ...]:
        percentiles = statistics.quantiles(self.served, n=100, method="inclusive")
        times = (f"{percentiles[p - 1] * 1000:,.0f}" for p in (50, 95, 99))
        shed = f"{self.unserved[_SHED]:,} of {len(self.served) + self.unserved.total():,}"
        failed = ", ".join(f"{n:,} `{why}`" for why, n in self.unserved.items() if why != _SHED)
        throughput = f"{len(self.served) / self.seconds:.0f}"
        return self.rate, throughput, *times, shed, failed or 0


async def load(report: Report) -> None:
    async with rig.running() as stack:
        report.section("Turn time at rising load", await _rising(stack))


async def load_secured(report: Report) -> None:
    """As in production: mutual TLS between the services, and every span and metric exported."""
    with TemporaryDirectory() as folder:
        certificate = Path(folder, "services")
        Authority.kept_in(Path(folder)).issue(certificate, [LOOPBACK], timedelta(days=1))
        async with (
            _collector() as (endpoint, received),
            rig.running(
                COVERLINE_TLS_DIR=str(certificate), OTEL_EXPORTER_OTLP_ENDPOINT=endpoint
            ) as stack,
        ):
            found = await _rising(stack)
    if received.keys() != _SIGNALS.keys():
        raise RuntimeError(f"The collector received only {list(received)}.")
    report.section(
        "Turn time at rising load, with mutual TLS and telemetry",
        found,
        f"A collector on loopback took {received['traces'] / 1e6:.0f} MB of traces and "
        f"{received['metrics'] / 1e6:.1f} MB of metrics.",
    )


@asynccontextmanager
async def _collector() -> AsyncIterator[tuple[str, Counter[str]]]:
    """Yields its URL, and the bytes of each signal. Decoding them would slow the load."""
    received, server = Counter[str](), grpc.aio.server()

    async def export(signal: str, request: bytes, _context: object) -> bytes:
        received[signal] += len(request)
        return b""

    for signal, service in _SIGNALS.items():
        method: grpc.RpcMethodHandler[bytes, bytes]
        method = grpc.unary_unary_rpc_method_handler(partial(export, signal))
        handler = grpc.method_handlers_generic_handler(service, {"Export": method})
        server.add_generic_rpc_handlers([handler])
    port = server.add_insecure_port(f"{LOOPBACK}:0")
    await server.start()
    try:
        yield f"http://{LOOPBACK}:{port}", received
    finally:
        await server.stop(None)


async def _rising(stack: Rig) -> str:
    await several(40, stack.sell, at_once=8)  # Warms every connection of every pool.
    spells = []
    for rate in _RATES:
        spells.append(spell := await _open_loop(stack, rate))
        if spell.unserved[_SHED]:
            break
    else:
        raise RuntimeError(f"Nothing was shed, even at {_RATES[-1]} turns a second.")
    await stack.sell()  # It has come through.
    return table(_HEADS, (spell.row() for spell in spells))


async def _open_loop(stack: Rig, rate: int) -> _Spell:
    """Turns are due at random whatever the stack does, and each is timed from when it was due."""
    spell, chance, ready = _Spell(rate), random.Random(rate), deque[Customer]()

    async def newcomer() -> Customer:
        """Each has their own client, since the cost of httpx's pool grows with its connections."""
        api = await clients.enter_async_context(http_client(stack.stack.url))
        return Customer(replace(stack.clients, api=api))

    async def turn(due: float) -> None:
        customer = ready.popleft() if ready else await newcomer()
        try:
            await customer.take_turn()
        except (Failure, httpx.TransportError) as error:
            reason = _REASON.search(str(error))
            spell.unserved[reason[1] if reason else type(error).__name__] += 1
            return
        if customer.waiting_for == "AGENT":  # A node used up its tries.
            spell.unserved["HANDOFF"] += 1
            return
        spell.served.append(time.perf_counter() - due)
        if customer.waiting_for:
            await customer.think()
            ready.append(customer)
        else:
            await customer.clients.api.aclose()

    began = due = time.perf_counter()
    async with AsyncExitStack() as clients:
        async with asyncio.TaskGroup() as turns:
            while (due := due + chance.expovariate(rate)) < began + _SECONDS_AT_EACH_RATE:
                await asyncio.sleep(due - time.perf_counter())
                turns.create_task(turn(due))
        spell.seconds = time.perf_counter() - began
    return spell
