"""How long the queue and the dashboard take, with 10,000 sessions stored and with 100,000.

Run it on a quiet machine: .venv/bin/python -m benchmarks.queue_page
It fails if any takes more than twice as long with the larger number.
"""

import asyncio
import statistics
import sys
import time

import httpx

from benchmarks import stored
from benchmarks.turns.report import table
from benchmarks.turns.rig import Rig, forget_own_settings, running

SIZES, MOST_RATIO = (10_000, 100_000), 2
REQUESTS = 100
FILTERS = ("", "&inbox=WAITING", "&status=SUBMITTED", "&market=KR", "&inbox=MINE")
PATHS = (
    *(f"/api/sessions?page_size=50{each}" for each in FILTERS),
    "/console/dashboard",
    "/console/dashboard?days=365",
    "/console/dashboard?market=KR",
    "/api/dashboard",
    "/api/sales/totals",
)


async def timed(rig: Rig, http: httpx.AsyncClient, path: str) -> tuple[float, float]:
    """The median time and the mean CPU of the services and PostgreSQL, in milliseconds."""

    async def once() -> float:
        began = time.perf_counter()
        (await http.get(path)).raise_for_status()
        return time.perf_counter() - began

    await once()
    spent = rig.cpu_seconds()
    seconds = statistics.median([await once() for _ in range(REQUESTS)])
    return 1000 * seconds, 1000 * (rig.cpu_seconds() - spent).total() / REQUESTS


async def main() -> bool:
    times = []
    async with running() as rig, stored.admin(rig) as http:
        for size in SIZES:
            await stored.fill_to(rig, size)
            times.append([await timed(rig, http, path) for path in PATHS])
    rows = [
        (f"`{path}`", *(f"{b / a:.2f} ({b:.1f} ÷ {a:.1f} ms)" for a, b in zip(*both, strict=True)))
        for path, *both in zip(PATHS, *times, strict=True)
    ]
    print(table((f"With {SIZES[1]:,} sessions ÷ with {SIZES[0]:,}", "Time", "CPU"), rows))
    return all(large[0] / small[0] <= MOST_RATIO for small, large in zip(*times, strict=True))


if __name__ == "__main__":
    forget_own_settings()
    sys.exit(not asyncio.run(main()))
