"""What `up` and `demo` share: progress on standard error, and a clean stop on a signal."""

import logging
import signal
from types import FrameType

_STOPPING = (signal.SIGINT, signal.SIGTERM)


def set_up() -> None:
    """Logs progress, and turns the first SIGINT or SIGTERM into a KeyboardInterrupt."""
    progress = logging.getLogger("cli")
    progress.setLevel(logging.INFO)
    progress.addHandler(logging.StreamHandler())
    for number in _STOPPING:
        signal.signal(number, _interrupt)


def _interrupt(_number: int, _frame: FrameType | None) -> None:
    # A second one would cut the clean-up short, and that takes a few seconds at most.
    for number in _STOPPING:
        signal.signal(number, signal.SIG_IGN)
    raise KeyboardInterrupt
