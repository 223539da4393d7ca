"""How soon `coverline up` is ready, how much memory it holds, and the CPU of `coverline doctor`.

Run it on Linux, on a quiet machine: .venv/bin/python -m benchmarks.startup --against da96e1a
"""

import argparse
import asyncio
import os
import resource
import statistics
import subprocess
import sys
import time
from dataclasses import dataclass

import psutil

from benchmarks.earlier import code_of
from cli.stack.folder import DataFolder, temporary_folder
from cli.stack.manifest import Manifest
from tests.harness.command import coverline, coverline_up

RUNS = 3
MEGABYTE = 1_000_000


@dataclass(frozen=True, slots=True)
class Memory:
    """RSS counts a shared page in every process that maps it; PSS divides it between them."""

    rss: float
    pss: float


@dataclass(frozen=True, slots=True)
class Start:
    seconds: float
    memory: dict[str, Memory]


def measure(folder: DataFolder) -> Start:
    command = [sys.executable, "-m", "cli", "up", "--port", "0", "--data-dir", str(folder.path)]
    began = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as up:
        try:
            while not folder.manifest.exists():
                if up.poll() is not None:
                    sys.exit(up.communicate()[1].decode())
                time.sleep(0.02)
            seconds = time.perf_counter() - began
            pids = Manifest.read(folder.manifest).pids
            memory = {name: memory_of(pid, with_children=True) for name, pid in pids.items()}
            memory["supervisor"] = memory_of(up.pid, with_children=False)
            memory["all"] = memory_of(up.pid, with_children=True)
            return Start(seconds, memory)
        finally:
            up.terminate()


def memory_of(pid: int, *, with_children: bool) -> Memory:
    process = psutil.Process(pid)
    family = [process, *(process.children(recursive=True) if with_children else [])]
    usage = [member.memory_full_info() for member in family]
    return Memory(sum(u.rss for u in usage) / MEGABYTE, sum(u.pss for u in usage) / MEGABYTE)


async def doctor_seconds(**variables: str) -> float:
    """Its CPU, on a stack of the same code. The first run may compile it, so is left out."""

    def once() -> float:
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        coverline("doctor", "--data-dir", folder.path, **variables).check_returncode()
        return float(sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before)

    with temporary_folder() as folder:
        async with coverline_up(folder, 0, **variables):
            return statistics.median([once() for _ in range(1 + RUNS)][1:])


def main(commit: str | None) -> None:
    first, later = [], []
    for _ in range(RUNS):
        with temporary_folder() as folder:
            first.append(measure(folder))
            later.append(measure(folder))

    print(f"Ready, median of {RUNS} runs on {os.cpu_count()} cores")
    for label, starts in (("new folder", first), ("used folder", later)):
        seconds = [start.seconds for start in starts]
        spread = f"{min(seconds):.1f} to {max(seconds):.1f}"
        print(f"  {label:<14}{statistics.median(seconds):>6.1f} s  ({spread})")
    print(f"\n{'Memory, MB':<16}{'RSS':>6}{'PSS':>6}")
    for name, memory in first[-1].memory.items():
        print(f"  {name:<14}{memory.rss:>6.0f}{memory.pss:>6.0f}")

    present = asyncio.run(doctor_seconds())
    print(f"\n`coverline doctor` takes {present:.2f} s of CPU.")
    if commit:
        with code_of(commit) as variables:
            earlier = asyncio.run(doctor_seconds(**variables))
        print(f"That is {present / earlier:.2f} of the {earlier:.2f} s that it took at {commit}.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", metavar="COMMIT")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    main(parser.parse_args().against)
