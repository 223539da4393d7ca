"""Stops calling a model that keeps failing, so that customers do not each wait to find out."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from servicekit.clock import Clock

FAILURES_TO_OPEN = 3
REST = timedelta(seconds=30)


@dataclass(slots=True)
class Breaker:
    """A circuit breaker for each model. Each replica has its own."""

    clock: Clock
    _failures: dict[Hashable, int] = field(default_factory=dict)
    _resting_until: dict[Hashable, datetime] = field(default_factory=dict)

    def allows(self, key: Hashable) -> bool:
        if key not in self._resting_until:
            return True
        if self.clock() < self._resting_until[key]:
            return False
        self._resting_until[key] = self.clock() + REST  # One trial goes through, and no more.
        return True

    def succeeded(self, key: Hashable) -> None:
        self._failures.pop(key, None)
        self._resting_until.pop(key, None)

    def failed(self, key: Hashable) -> None:
        self._failures[key] = self._failures.get(key, 0) + 1
        if self._failures[key] >= FAILURES_TO_OPEN:
            self._resting_until[key] = self.clock() + REST
