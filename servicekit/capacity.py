"""How much work a replica takes on at once, and how long it has to finish when it is stopped."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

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
class Drain:
    """One allowance for all the parts of a process, which stop one after another."""

    seconds: float
    _began: float | None = None

    def begin(self) -> None:
        self._began = self._began or time.monotonic()

    @property
    def left(self) -> float:
        spent = time.monotonic() - self._began if self._began else 0
        return max(self.seconds - spent, 0)
