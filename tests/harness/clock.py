"""Business time that a test can move."""

from datetime import datetime, timedelta

from servicekit.clock import system_clock


class MovableClock:
    """It goes on ticking from wherever it is put."""

    def __init__(self) -> None:
        self._offset = timedelta()

    def __call__(self) -> datetime:
        return system_clock() + self._offset

    def advance(self, by: timedelta) -> None:
        self._offset += by

    def set(self, moment: datetime) -> None:
        self._offset = moment - system_clock()

    def reset(self) -> None:
        self._offset = timedelta()
