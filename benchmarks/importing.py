"""How an import's time grows with its rows, and how soon a file past the limit is refused.

Run it on a quiet machine: .venv/bin/python benchmarks/importing.py
It fails if 100,000 rows take more than 12 times as long as 10,000.
"""

import asyncio
import sys
import time

import httpx

from cli.stack.folder import temporary_folder
from cli.stack.launch import launched
from cli.stack.manifest import Manifest
from orchestrator.outreach.leads.files.limits import MOST_BYTES, MOST_ROWS

SMALL, LARGE, MOST_RATIO = 10_000, 100_000, 12


def file_of(first: int, count: int) -> bytes:
    """Half are in each market, a tenth share a switchboard, and one row in a hundred is wrong."""
    rows = ["Name,Email,Phone,Company,Intent score,Marketing consent"]
    for n in range(first, first + count):
        phone = f"010-{2_000 + n // 10_000}-{n % 10_000:04}" if n % 2 else f"312{2_000_000 + n}"
        name = "김민지" if n % 2 else f"Dana Family{n % 1_000}"
        if n % 10 == 4:
            name, phone = f"Sam Colleague{n}", "2125550100"
        email = f"person{n}@example.com" if n % 100 else "unknown@"
        rows.append(f"{name},{email},{phone},Company {n % 500},{n % 101},{'YN'[n % 3 == 0]}")
    return "\n".join(rows).encode()


async def timed(http: httpx.AsyncClient, label: str, content: bytes, status: int) -> float:
    """Asks the orchestrator something else all the while, to see whether it is held up."""
    began, slowest = time.perf_counter(), 0.0
    sending = asyncio.create_task(http.post("/api/leads/import", content=content))
    while not (await asyncio.wait([sending], timeout=0.2))[0]:
        asked = time.perf_counter()
        await http.get("/api/sessions")
        slowest = max(slowest, time.perf_counter() - asked)
    taken, response = time.perf_counter() - began, sending.result()
    if response.status_code != status:
        sys.exit(f"{label}: {response.status_code} {response.text[:300]}")
    answer = response.json()
    outcome = answer.get("reason") or f"{answer['imported']:,} imported"
    print(f"{label}: {taken:.1f} s, {outcome}. The slowest other request took {slowest:.2f} s.")
    return taken


async def measure(stack: Manifest) -> float:
    async with httpx.AsyncClient(base_url=stack.url, timeout=700, trust_env=False) as http:
        token = (await http.post("/api/tokens", json={"api_key": stack.api_key})).json()
        http.headers["Authorization"] = f"Bearer {token['access_token']}"
        await timed(http, "Warming up", file_of(SMALL + LARGE, 500), 200)
        small = await timed(http, f"{SMALL:,} rows", file_of(0, SMALL), 200)
        large = await timed(http, f"{LARGE:,} rows", file_of(SMALL, LARGE), 200)
        await timed(http, f"The {SMALL:,} again", file_of(0, SMALL), 200)
        await timed(http, f"{MOST_ROWS + 1:,} rows", file_of(0, MOST_ROWS + 1), 422)
        await timed(http, "Twice the bytes allowed", bytes(2 * MOST_BYTES), 413)
    return large / small


if __name__ == "__main__":
    with (
        temporary_folder() as folder,
        launched(folder, 0, database_url=None, durable=False) as running,
    ):
        ratio = asyncio.run(measure(running.manifest))
    print(f"Ten times the rows took {ratio:.1f} times as long.")
    sys.exit(ratio > MOST_RATIO)
