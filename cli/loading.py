"""Importing a service's code, which is most of the time that a stack takes to start."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager

# By default it is 700, at which most of what is examined belongs to a turn that is still running.
_OBJECTS_BETWEEN_COLLECTIONS = 10_000


@contextmanager
def loading_code(*, held: bool) -> Iterator[None]:
    """Wraps the imports. If `held`, it then waits for stdin to close, which is the signal to go."""
    # Modules last as long as the process, so looking for garbage among them is time wasted.
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        gc.enable()
    if held:
        sys.stdin.read()
