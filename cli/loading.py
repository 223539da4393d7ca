"""Importing a service's code, which is most of the time that a stack takes to start."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def loading_code(*, held: bool) -> Iterator[None]:
    """If `held`, it then waits for its standard input to end, which is a stack's word to go on."""
    # Modules last as long as the process, so looking for garbage among them is time wasted.
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
    if held:
        sys.stdin.read()
