"""How long an import of leads takes: as its rows grow, and beside an earlier commit's.

Run it on Linux, on a quiet machine: .venv/bin/python -m benchmarks.importing --against da96e1a
It fails if ten times the rows take over 12 times as long, or over a third of that commit's time.
"""

import argparse
import asyncio
import sys
import time
from collections import Counter
from dataclasses import dataclass

from benchmarks.earlier import code_of
from benchmarks.turns.report import table
from benchmarks.turns.rig import Rig, forget_own_settings, running
from orchestrator.outreach.leads.files.limits import MOST_BYTES, MOST_ROWS

MOST_GROWTH, MOST_OF_EARLIER = 12, 1 / 3
PROCESSES = ("orchestrator", "identity", "application", "postgres")


@dataclass(frozen=True, slots=True)
class Timing:
    file: str
    outcome: str
    seconds: float
    slowest_other: float  # Of the requests that were made meanwhile.
    cpu: Counter[str]

    def cells(self) -> list[str]:
        figures = self.seconds, self.slowest_other, *(self.cpu[name] for name in PROCESSES)
        return [self.file, self.outcome, *(f"{each:.2f}" for each in figures)]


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


async def timed(rig: Rig, file: str, content: bytes, status: int = 200) -> Timing:
    """Asks the orchestrator something else all the while, to see whether it is held up."""
    api, headers = rig.clients.api, {"Authorization": f"Bearer {rig.clients.staff_token}"}
    spent, began, slowest = rig.cpu_seconds(), time.perf_counter(), 0.0
    sending = asyncio.create_task(
        api.post("/api/leads/import", content=content, headers=headers, timeout=700)
    )
    while not (await asyncio.wait([sending], timeout=0.5))[0]:
        asked = time.perf_counter()
        await api.get("/api/sessions", headers=headers)
        slowest = max(slowest, time.perf_counter() - asked)
    taken, response = time.perf_counter() - began, sending.result()
    if response.status_code != status:
        sys.exit(f"{file}: {response.status_code} {response.text[:300]}")
    answer = response.json()
    outcome = answer.get("reason") or f"{answer['imported']:,} imported"
    return Timing(file, outcome, taken, slowest, rig.cpu_seconds() - spent)


async def small_and_large(rig: Rig, rows: int, label: str = "") -> tuple[Timing, Timing]:
    few = rows // 10
    await timed(rig, "Warming up", file_of(few + rows, 500))
    small = await timed(rig, f"{few:,} rows{label}", file_of(0, few))
    return small, await timed(rig, f"{rows:,} rows{label}", file_of(few, rows))


async def main(rows: int, commit: str | None) -> bool:
    async with running() as rig:
        small, large = await small_and_large(rig, rows)
        timings = [
            small,
            large,
            await timed(rig, f"The {rows // 10:,} again", file_of(0, rows // 10)),
            await timed(rig, f"{MOST_ROWS + 1:,} rows", file_of(0, MOST_ROWS + 1), 422),
            await timed(rig, "Twice the bytes allowed", bytes(2 * MOST_BYTES), 413),
        ]
    ratios: list[tuple[Timing, float]] = [(small, MOST_GROWTH)]
    if commit:
        with code_of(commit) as variables:
            async with running(**variables) as rig:
                timings += await small_and_large(rig, rows, f" at {commit}")
        ratios.append((timings[-1], MOST_OF_EARLIER))

    heads = "File", "Outcome", "Seconds", "Slowest other request", *(f"CPU, {p}" for p in PROCESSES)
    print(table(heads, [each.cells() for each in timings]), end="\n\n")
    for other, most in ratios:
        print(
            f"{large.file} ÷ {other.file}: {large.seconds / other.seconds:.2f} in time "
            f"(at most {most:.2f}), {large.cpu.total() / other.cpu.total():.2f} in CPU."
        )
    return all(large.seconds / other.seconds <= most for other, most in ratios)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=100_000)
    parser.add_argument("--against", metavar="COMMIT")
    options = parser.parse_args()
    forget_own_settings()
    sys.exit(not asyncio.run(main(options.rows, options.against)))
