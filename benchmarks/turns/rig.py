"""A real `coverline up`, the customers who use it, and the gauges that watch it."""

import asyncio
import os
import statistics
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from typing import TypeVar

import asyncpg
import httpx
import psutil

from benchmarks.turns.customers import Customer
from cli.play.conversation import StackClients, checked
from cli.stack.folder import temporary_folder
from cli.stack.manifest import Manifest
from tests.harness.command import coverline_up
from tests.harness.database import connection

Result = TypeVar("Result")

SERVICES = ("gateway", "orchestrator", "identity", "catalog", "application")
# PostgreSQL plans a statement afresh the first five times that each connection runs it.
_WARM_UP_ONBOARDINGS = 10
_THEIRS = ("COVERLINE_", "OTEL_", "OPENAI_", "ANTHROPIC_", "GOOGLE_", "GEMINI_", "AWS_")


@dataclass(frozen=True, slots=True)
class Rig:
    stack: Manifest
    clients: StackClients
    db: asyncpg.Connection  # The administrator's.

    async def customer_at(self, wait: str) -> Customer:
        customer = Customer(self.clients)
        await customer.go_to(wait)
        return customer

    async def sell(self) -> list[float]:
        """One onboarding. Returns the seconds of each turn."""
        customer = Customer(self.clients)
        await customer.buy()
        return customer.seconds

    async def warm_up(self) -> None:
        await several(_WARM_UP_ONBOARDINGS, self.sell)

    async def turn_ms(self, onboardings: int) -> float:
        """The mean turn of the median onboarding, one at a time."""
        sales = await several(onboardings, self.sell)
        return 1000 * statistics.median(map(statistics.mean, sales))

    def cpu_seconds(self) -> Counter[str]:
        """So far, by service and for PostgreSQL."""
        spent: Counter[str] = Counter()
        for name in (*SERVICES, "postgres"):
            parent = psutil.Process(self.stack.pids[name])
            for process in (parent, *parent.children()):
                with suppress(psutil.NoSuchProcess):  # Its parent will have its time.
                    spent[name] += sum(process.cpu_times()[:4])  # type: ignore[assignment]
        return spent

    def memory_bytes(self) -> int:
        return sum(psutil.Process(self.stack.pids[name]).memory_info().rss for name in SERVICES)

    async def wal_bytes(self) -> int:
        return int(await self.db.fetchval("SELECT pg_current_wal_insert_lsn() - '0/0'"))


@asynccontextmanager
async def running(**variables: str) -> AsyncIterator[Rig]:
    """On an empty database, with the default settings but for `variables` and the cap on codes."""
    variables = {"COVERLINE_CODES_PER_TENANT": "1000000"} | variables
    with temporary_folder() as folder:
        async with coverline_up(folder, 0, **variables) as up:
            stack = up.manifest
            async with (
                _client(stack.url) as api,
                _client(stack.sandbox_url) as sandbox,
                connection(stack.database_url) as db,
            ):
                token = checked(await api.post("/api/tokens", json={"api_key": stack.api_key}))
                yield Rig(stack, StackClients(api, sandbox, token["access_token"]), db)


def forget_own_settings() -> None:
    """A developer's database or model key must not be what is put under load."""
    for name in [name for name in os.environ if name.startswith(_THEIRS)]:
        if name != "COVERLINE_POSTGRES_BIN":
            del os.environ[name]


async def several(
    count: int, work: Callable[[], Awaitable[Result]], at_once: int = 1
) -> list[Result]:
    places = asyncio.Semaphore(at_once)

    async def one() -> Result:
        async with places:
            return await work()

    return await asyncio.gather(*(one() for _ in range(count)))


def _client(url: str) -> httpx.AsyncClient:
    limits = httpx.Limits(max_connections=None, max_keepalive_connections=20)
    return httpx.AsyncClient(base_url=url, trust_env=False, timeout=120, limits=limits)
