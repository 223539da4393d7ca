"""The real `coverline` command, in processes of its own."""

import asyncio
import os
import signal
import subprocess
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import NamedTemporaryFile

from cli.stack.folder import DataFolder
from cli.stack.manifest import Manifest

COVERLINE = Path(sys.executable).with_name("coverline")

# Only there so that a failure ends: no test depends on how fast the machine is.
_PATIENCE_SECONDS = 150


async def eventually(condition: Callable[[], object]) -> None:
    async with asyncio.timeout(_PATIENCE_SECONDS):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.05)


def coverline(*arguments: str | Path, **variables: str) -> subprocess.CompletedProcess[str]:
    """Runs a command that ends by itself."""
    return subprocess.run(
        [COVERLINE, *arguments],
        env=os.environ | variables,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        timeout=_PATIENCE_SECONDS,
    )


@dataclass(frozen=True, slots=True)
class Up:
    """A running `coverline up`."""

    folder: DataFolder
    process: subprocess.Popen[bytes]
    transcript: Path

    @property
    def manifest(self) -> Manifest:
        return Manifest.read(self.folder.manifest)

    @property
    def output(self) -> str:
        return self.transcript.read_text()

    async def kill_child(self, name: str) -> None:
        """Returns once its successor is ready."""
        victim = self.manifest.pids[name]
        os.kill(victim, signal.SIGKILL)
        await eventually(lambda: self.manifest.pids[name] != victim)

    async def stop(self, how: signal.Signals = signal.SIGTERM) -> int:
        self.process.send_signal(how)
        await eventually(lambda: self.process.poll() is not None)
        return self.process.returncode


@asynccontextmanager
async def coverline_up(folder: DataFolder, port: int = 0, **variables: str) -> AsyncIterator[Up]:
    """Yields once the stack is ready. Its logs stay in `folder.logs` after it stops."""
    with NamedTemporaryFile() as transcript:
        process = await asyncio.to_thread(
            subprocess.Popen,
            [COVERLINE, "up", "--port", str(port), "--data-dir", folder.path],
            env=os.environ | variables,
            stdin=subprocess.DEVNULL,
            stdout=transcript,
            stderr=transcript,
        )
        up = Up(folder, process, Path(transcript.name))
        try:
            await eventually(lambda: "Press Ctrl+C" in up.output or process.poll() is not None)
            assert process.poll() is None, up.output
            yield up
        finally:
            await up.stop()
