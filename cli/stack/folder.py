"""A stack's data folder, which only one stack uses at a time."""

import fcntl
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from cli.failure import Failure
from cli.stack.manifest import Manifest

# PostgreSQL's user has to pass through it. Everything inside is private by its own mode.
_MODE = 0o711
_STRAGGLER_SECONDS = 15


@dataclass(frozen=True, slots=True)
class DataFolder:
    path: Path

    @property
    def manifest(self) -> Path:
        return self.path / "stack.json"

    @property
    def keys(self) -> Path:
        return self.path / "keys.json"

    @property
    def sale_file_key(self) -> Path:
        return self.path / "sale-file-key.pem"

    @property
    def logs(self) -> Path:
        return self.path / "logs"

    @property
    def postgres(self) -> Path:
        return self.path / "postgres"

    @property
    def sandbox(self) -> Path:
        return self.path / "sandbox"

    def read_manifest(self, otherwise: str) -> Manifest:
        """The running stack's manifest. `otherwise` is what the user can do without a stack."""
        if not self.manifest.exists():
            raise Failure(
                f"No stack is running in {self.path}. Start one with `coverline up`, name its "
                f"folder with --data-dir, or {otherwise}."
            )
        return Manifest.read(self.manifest)

    @contextmanager
    def locked(self) -> Iterator[int]:
        """Yields a file descriptor for the stack's processes to inherit.

        Its lock lasts until the last of them has gone, so the next stack can wait for those that a
        killed supervisor left stopping.
        """
        with suppress(FileExistsError):
            self.path.mkdir(parents=True)
            self.path.chmod(_MODE)
        with (
            (self.path / ".supervisor.lock").open("w") as ours,
            (self.path / ".children.lock").open("w") as theirs,
        ):
            if not _lock(ours.fileno(), wait_seconds=0):
                raise Failure(
                    f"A stack is already running in {self.path}. "
                    "Stop it, or give this one its own --data-dir and --port."
                )
            self.manifest.unlink(missing_ok=True)
            if self.sale_file_key.exists() and not self.keys.exists():
                raise Failure(
                    f"{self.keys} is missing, and this folder's data cannot be read without it. "
                    "Put it back, or delete the folder to start afresh."
                )
            if not _lock(theirs.fileno(), wait_seconds=_STRAGGLER_SECONDS):
                raise Failure(f"The last stack's processes still have {theirs.name} open.")
            self.sandbox.mkdir(mode=0o700, exist_ok=True)
            yield theirs.fileno()


@contextmanager
def temporary_folder() -> Iterator[DataFolder]:
    with TemporaryDirectory(prefix="coverline-") as name:
        folder = DataFolder(Path(name))
        folder.path.chmod(_MODE)
        try:
            yield folder
        finally:
            if folder.postgres.is_symlink():
                shutil.rmtree(folder.postgres.resolve())


def _lock(descriptor: int, wait_seconds: float) -> bool:
    deadline = time.monotonic() + wait_seconds
    while True:
        with suppress(BlockingIOError):
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            return True
        if time.monotonic() >= deadline:
            return False
        time.sleep(0.05)
