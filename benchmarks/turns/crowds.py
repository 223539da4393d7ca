"""Many customers at once: waiting on a model, or only watching."""

import asyncio
import statistics
import time
from contextlib import AsyncExitStack, closing
from typing import Any
from urllib.parse import urlsplit

from benchmarks.turns import rig
from benchmarks.turns.customers import Customer
from benchmarks.turns.report import Report
from benchmarks.turns.rig import Rig, several
from cli.play.conversation import Conversation, checked
from tests.harness.model_servers import Answer, ModelServers, Received, model_servers

_FEW, _MANY = 20, 200
_WATCHED_SESSIONS, _STREAMS_EACH = 200, 10
# Longer than the intervals at which an idle stream is pinged and checked.
_WATCHING_SECONDS = 35
_WATCHED_SPELLS = 2

_RIDDLE = "off to the land of sumo and bullet trains, I reckon"  # Only a model can read it.
_READING = {
    "intent": "NONE",
    "objective": "TRAVEL",
    "agreement": "NONE",
    "people": [],
    "values": [{"field": "destinations", "quote": "land of sumo", "value": "JP"}],
}
_CONNECTIONS = """
    SELECT count(*) FROM pg_stat_activity
    WHERE backend_type = 'client backend' AND pid != pg_backend_pid()
"""


async def models(report: Report) -> None:
    async with model_servers() as servers:
        openai = {name: value for name, value in servers.environ.items() if "OPENAI" in name}
        async with rig.running(**openai) as stack:
            servers.always("openai", Answer(_answer, delay_seconds=1))
            _, few = await _waiting_together(stack, _FEW)
            errors, many = await _waiting_together(stack, _MANY)
            by_default = await _calls_in_a_sale(stack, servers)
            for task in ("explain", "summary"):
                await _route(stack, task)
            at_most = await _calls_in_a_sale(stack, servers)
    report.target(
        f"{_MANY} conversations at once, each waiting 1 s on a model",
        f"no errors, and no more database connections than with {_FEW}",
        f"{errors} errors; {many} connections, and {few} with {_FEW}",
        is_met=not errors and many <= few,
    )
    report.section(
        "Model calls",
        f"Calls to a model in an onboarding: {by_default} with the default routes, and {at_most} "
        "with a model on every route.",
    )


async def streams(report: Report) -> None:
    """Quiet and watched spells take turns, since a machine's speed drifts by more than the cost."""
    async with rig.running() as stack:
        await stack.warm_up()
        watched = await several(_WATCHED_SESSIONS, lambda: stack.customer_at("IDENTITY_INFO"), 4)
        quiet, watching, peaks = [await _mean_turn_ms(stack)], [], []
        memory = stack.memory_bytes()
        for _ in range(_WATCHED_SPELLS):
            async with AsyncExitStack() as held:
                opened = []
                for talk in (customer.conversation for customer in watched):
                    opening = (_watch(stack, talk, held) for _ in range(_STREAMS_EACH))
                    opened += await asyncio.gather(*opening)
                watching.append(await _mean_turn_ms(stack))
                peaks.append(stack.memory_bytes())
                if ended := sum(stream.done() for stream in opened):
                    raise RuntimeError(f"{ended} streams ended.")
            await stack.warm_up()  # While they close.
            quiet.append(await _mean_turn_ms(stack))
    more = (max(peaks) - memory) / 1e6
    measure = f"{len(opened):,} idle event streams"
    report.target(f"{measure}, memory", "under 100 MB more", f"{more:.0f} MB", is_met=more < 100)
    busy, calm = statistics.mean(watching), statistics.mean(quiet)
    report.ratio(f"{measure}, turn time", 1.2, busy, calm, "ms")


def _answer(asked: Received) -> dict[str, Any]:
    return _READING if "values" in asked.schema["properties"] else {"text": "Here is what fits."}


async def _calls_in_a_sale(stack: Rig, servers: ModelServers) -> int:
    servers.requests.clear()
    await stack.sell()
    return len(servers.requests)


async def _route(stack: Rig, task: str) -> None:
    route = {"candidates": [{"provider": "openai", "model": "stand-in"}]}
    admin = {"Authorization": f"Bearer {stack.clients.staff_token}"}
    checked(await stack.clients.api.put(f"/api/model-routes/{task}", json=route, headers=admin))


async def _waiting_together(stack: Rig, count: int) -> tuple[int, int]:
    """The turns that failed or did without the model, and the most connections that were open."""
    customers = await several(count, lambda: stack.customer_at("NEEDS"), at_once=_FEW)

    async def is_understood(customer: Customer) -> bool:
        await customer.answer({"text": _RIDDLE})
        return "Japan" in customer.conversation.view["prompt"]["text"]

    turns, most = asyncio.gather(*map(is_understood, customers), return_exceptions=True), 0
    while not turns.done():
        most = max(most, await stack.db.fetchval(_CONNECTIONS))
        await asyncio.wait([turns], timeout=0.1)
    return sum(outcome is not True for outcome in turns.result()), most


async def _mean_turn_ms(stack: Rig) -> float:
    seconds, until = list[float](), time.perf_counter() + _WATCHING_SECONDS
    while time.perf_counter() < until:
        seconds += await stack.sell()
    return statistics.mean(seconds) * 1000


async def _watch(stack: Rig, talk: Conversation, held: AsyncExitStack) -> asyncio.Task[bytes]:
    """Returns once the stream is open, with a task that ends when it does.

    A bare socket, since an HTTP client would spend more on each stream than the stack does.
    """
    address = urlsplit(stack.stack.url)
    reader, writer = await asyncio.open_connection(address.hostname, address.port)
    held.enter_context(closing(writer))
    headers = talk.headers() | {
        "Host": address.netloc,
        "Last-Event-ID": talk.view["last_sequence"],
        "Connection": "close",
    }
    lines = [f"GET {talk.path}/events HTTP/1.1", *(f"{k}: {v}" for k, v in headers.items())]
    writer.write("\r\n".join([*lines, "", ""]).encode())
    if b" 200 " not in (status := await reader.readline()):
        raise RuntimeError(f"A stream was refused: {status!r}")
    return asyncio.create_task(reader.read())
