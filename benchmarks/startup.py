"""How long `coverline up` takes to be ready, and how much memory its processes then hold.

Run it on Linux, on a quiet machine: .venv/bin/python benchmarks/startup.py
"""

import os
import statistics
import subprocess
import sys
import time
from dataclasses import dataclass

import psutil

from cli.stack.folder import DataFolder, temporary_folder
from cli.stack.manifest import Manifest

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


def main() -> None:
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


if __name__ == "__main__":
    main()
