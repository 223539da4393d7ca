"""How much work a replica takes on at once, and how long it has to finish when it is stopped."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from servicekit.errors import overloaded


@dataclass(slots=True)
class Capacity:
    most: int
    used: int = 0

    @contextmanager
    def taken(self, amount: int = 1, *, share: float = 1) -> Iterator[None]:
        """Refuses at once if there is no room. Work with a smaller `share` is refused sooner."""
        if self.used >= self.most * share:
            raise overloaded()
        self.used += amount
        try:
            yield
        finally:
            self.used -= amount


@dataclass(slots=True)
class SlowClients:
    """The bytes that are held while waiting for clients to send or to read.

    Past the limit, those that have been silent for longest are cut off. Refusing the newest would
    let clients that do nothing keep everyone else out.
    """

    most_bytes: int
    _bytes: int = 0
    _held: dict[Callable[[], None], int] = field(default_factory=dict)

    def add(self, cut_off: Callable[[], None], size: int) -> None:
        """Counts a waiting client's bytes. `cut_off` disconnects the client, and is its key."""
        self.discard(cut_off)
        while self._held and self._bytes + size > self.most_bytes:
            oldest = next(iter(self._held))
            self.discard(oldest)
            oldest()
        self._held[cut_off] = size
        self._bytes += size

    def discard(self, cut_off: Callable[[], None]) -> None:
        self._bytes -= self._held.pop(cut_off, 0)


@dataclass(slots=True)
class Drain:
    """The time left to shut down, shared by the parts of a process as they stop in turn."""

    seconds: float
    _began: float | None = None

    def begin(self) -> None:
        self._began = self._began or time.monotonic()

    @property
    def left(self) -> float:
        spent = time.monotonic() - self._began if self._began else 0
        return max(self.seconds - spent, 0)
