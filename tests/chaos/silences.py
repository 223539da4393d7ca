"""The database goes silent: its packets are dropped, and no connection is closed or refused."""

import asyncio
import time
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import cycle
from typing import NamedTuple
from urllib.parse import urlsplit
from uuid import uuid4

import httpx
import psutil

from cli.services import Service
from tests.chaos.client import Waits
from tests.chaos.fleet import REPLICAS, Fleet, name_of
from tests.harness.database import connection
from tests.harness.http import http_client

# Connections outlive the short one, and deliver late what they held. In the long one the services
# give them up, and the server never hears of it.
SHORT_SECONDS, LONG_SECONDS = 8, 45
_GIVE_UP_SECONDS = 90
_TIDYING_SECONDS = 30
_CLIENT_PORTS = "SELECT client_port FROM pg_stat_activity WHERE backend_type = 'client backend'"
# Between them they need each service's tables. None leaves anything that a check would count.
_ASKED = (
    ("POST", "/api/sessions", {"market": "US"}),
    ("GET", "/api/sessions?page_size=1", None),
    ("GET", "/api/partners", None),
    ("GET", "/api/catalog/versions", None),
    ("GET", "/api/approvals?page_size=1", None),
)


class Probe(NamedTuple):
    """One request, from a client that waits for its answer and does not try again."""

    route: str
    status: int | None  # None if it was never answered.
    seconds: float


@dataclass(slots=True)
class Silence:
    seconds: float
    probes: list[Probe] = field(default_factory=list)  # One was sent each second of it.
    # From its end until every route was served by both replicas. None if that never came.
    recovery_seconds: float | None = None
    abandoned: int = 0  # Connections that the server went on holding, and no client did.


async def silence_database(fleet: Fleet, waits: Waits, seconds: float) -> Silence:
    silence = Silence(seconds)
    gateways = [fleet.url(name_of(Service.GATEWAY, n)) for n in REPLICAS]
    requests = [(gateway, *asked) for asked in _ASKED for gateway in gateways]

    async def probe(gateway: str, method: str, path: str, body: dict | None) -> Probe:
        headers = {"Authorization": f"Bearer {fleet.staff_token}", "Idempotency-Key": str(uuid4())}
        sent, status = time.monotonic(), None
        with suppress(httpx.TransportError):
            response = await http.request(
                method, gateway + path, headers=headers, json=body, timeout=_GIVE_UP_SECONDS
            )
            status = response.status_code
        return Probe(f"{method} {path}", status, time.monotonic() - sent)

    async def until_served(request: tuple) -> None:
        while not httpx.codes.is_success((await probe(*request)).status or 0):  # noqa: ASYNC110
            await asyncio.sleep(0.3)

    async with http_client("") as http, asyncio.TaskGroup() as tasks:
        probes, next_request = [], cycle(requests)
        with fleet.database_silent(), waits.stopped():
            ends = time.monotonic() + seconds
            while time.monotonic() < ends:
                probes.append(tasks.create_task(probe(*next(next_request))))
                await asyncio.sleep(1)
        ended = time.monotonic()
        with suppress(TimeoutError):
            async with asyncio.timeout(_GIVE_UP_SECONDS):
                await asyncio.gather(*map(until_served, requests))
            silence.recovery_seconds = time.monotonic() - ended
    silence.probes = [each.result() for each in probes]
    deadline = time.monotonic() + _TIDYING_SECONDS
    while (abandoned := await _abandoned(fleet)) and time.monotonic() < deadline:  # noqa: ASYNC110
        await asyncio.sleep(1)
    silence.abandoned = abandoned
    return silence


async def _abandoned(fleet: Fleet) -> int:
    async with connection(url := fleet.wiring.database_url) as db:
        held = {port for (port,) in await db.fetch(_CLIENT_PORTS)}
        server = urlsplit(url)
        ours = (c for c in psutil.net_connections() if c.raddr == (server.hostname, server.port))
        return len(held - {each.laddr.port for each in ours})
