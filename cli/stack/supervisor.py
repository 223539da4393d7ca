"""Child processes: started, started again when they die, and never left behind."""

import logging
import os
import pwd
import signal
import subprocess
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NoReturn

from cli.failure import Failure

log = logging.getLogger(__name__)

_POLL_SECONDS = 0.05
_START_SECONDS = 120
_STOP_SECONDS = 5
_LONGEST_BACKOFF_SECONDS = 5

# It leads the children's process group, and reads a pipe that only the supervisor can write to.
# However the supervisor ends, even by SIGKILL, the read returns and the group is stopped.
_WATCHDOG = f"trap '' INT; read _; kill -INT 0; sleep {_STOP_SECONDS}; kill -KILL 0"


@dataclass(frozen=True, slots=True)
class Program:
    name: str  # Also its log's.
    command: Sequence[str | Path]
    environment: Mapping[str, str] | None = None
    user: pwd.struct_passwd | None = None
    stdin: int = subprocess.DEVNULL


@dataclass(slots=True)
class _Child:
    program: Program
    is_ready: Callable[[int], bool]
    process: subprocess.Popen[bytes]
    failures: int = 0  # Since it was last ready.
    restart_at: float | None = None


class Supervisor:
    def __init__(self, logs: Path, group: int, inherited: Sequence[int]) -> None:
        self._logs = logs
        self._group = group
        self._inherited = inherited
        self._children: dict[str, _Child] = {}
        self._log_starts: dict[str, int] = {}  # Where each program's latest run begins.

    @property
    def pids(self) -> dict[str, int]:
        return {name: child.process.pid for name, child in self._children.items()}

    def run(
        self, program: Program, script: str = "", meanwhile: Callable[[], None] = lambda: None
    ) -> None:
        """Runs a program that is meant to end. Its input is `script`, sent after `meanwhile`."""
        with self._spawn(replace(program, stdin=subprocess.PIPE)) as process:
            try:
                meanwhile()
                process.communicate(script.encode())
            finally:
                process.kill()
        if process.returncode:
            raise self._failure(program.name, "failed")

    def start(self, program: Program, is_ready: Callable[[int], bool]) -> None:
        """Starts a server without waiting for it. `is_ready` is given its process ID."""
        self._children[program.name] = _Child(program, is_ready, self._spawn(program))

    def wait_for(self, *names: str) -> None:
        """Waits until these are ready, and fails if any server dies first."""
        deadline = time.monotonic() + _START_SECONDS
        for name in names:
            awaited = self._children[name]
            while not awaited.is_ready(awaited.process.pid):
                for child in self._children.values():
                    if child.process.poll() is not None:
                        raise self._failure(child.program.name, "could not start")
                if time.monotonic() > deadline:
                    raise self._failure(name, f"was not ready in {_START_SECONDS} seconds")
                time.sleep(_POLL_SECONDS)

    def keep_alive(self, on_recovery: Callable[[], None]) -> NoReturn:
        while True:
            time.sleep(_POLL_SECONDS)
            for name, child in self._children.items():
                if child.process.poll() is not None:
                    self._revive(child)
                elif child.failures and child.is_ready(child.process.pid):
                    child.failures = 0
                    on_recovery()
                    log.info("%s is back.", name)

    def stop(self, names: Iterable[str]) -> None:
        processes = [self._children.pop(name).process for name in names if name in self._children]
        for process in processes:
            process.send_signal(signal.SIGINT)  # On SIGTERM, PostgreSQL waits for its clients.
        deadline = time.monotonic() + _STOP_SECONDS
        for process in processes:
            try:
                process.wait(deadline - time.monotonic())
            except subprocess.TimeoutExpired:
                process.kill()
                process.wait()

    def _revive(self, child: _Child) -> None:
        if child.restart_at is None:
            log.warning("%s %s. Starting it again.", child.program.name, _ending(child.process))
            child.restart_at = time.monotonic() + min(child.failures / 2, _LONGEST_BACKOFF_SECONDS)
            child.failures += 1
        if time.monotonic() >= child.restart_at:
            child.process, child.restart_at = self._spawn(child.program), None

    def _spawn(self, program: Program) -> subprocess.Popen[bytes]:
        user = program.user
        with self._log(program.name).open("ab") as output:
            self._log_starts[program.name] = output.tell()
            return subprocess.Popen(
                program.command,
                stdin=program.stdin,
                stdout=output,
                stderr=output,
                env=program.environment,
                cwd=user and "/",  # Another user may have no right to be in ours.
                user=user and user.pw_uid,
                group=user and user.pw_gid,
                extra_groups=[] if user else None,
                process_group=self._group,
                pass_fds=self._inherited,
            )

    def _log(self, name: str) -> Path:
        return self._logs / f"{name}.log"

    def _failure(self, name: str, what: str) -> Failure:
        latest = self._log(name).read_bytes()[self._log_starts[name] :]
        ending = latest.decode(errors="replace").splitlines()[-10:]
        return Failure("\n  ".join([f"{name} {what}. {self._log(name)} ends:", *ending]))


@contextmanager
def supervising(logs: Path, inherited: Sequence[int] = ()) -> Iterator[Supervisor]:
    """Yields a supervisor. Every child keeps the `inherited` file descriptors open."""
    logs.mkdir(mode=0o700, exist_ok=True)
    with subprocess.Popen(
        ["/bin/sh", "-c", _WATCHDOG],
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        process_group=0,
    ) as watchdog:
        supervisor = Supervisor(logs, watchdog.pid, inherited)
        try:
            yield supervisor
        finally:
            supervisor.stop(supervisor.pids)
            os.killpg(watchdog.pid, signal.SIGKILL)


def _ending(process: subprocess.Popen[bytes]) -> str:
    status = process.returncode
    return f"was ended by signal {-status}" if status < 0 else f"exited with status {status}"
