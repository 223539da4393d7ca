"""Ports on loopback."""

import os
import socket
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from typing import TypeVar

from cli.failure import Failure

LOOPBACK = "127.0.0.1"
ANY_PORT = 0

Name = TypeVar("Name")


@contextmanager
def reserved(wanted: Mapping[Name, int]) -> Iterator[dict[Name, int]]:
    """Holds the ports, so that nothing else takes one while its server gets ready."""
    with ExitStack() as held:
        yield {name: held.enter_context(_listen(p)).getsockname()[1] for name, p in wanted.items()}


def free_port() -> int:
    with _listen(ANY_PORT) as listener:
        return int(listener.getsockname()[1])


def accepts(port: int) -> bool:
    with socket.socket() as probe:
        probe.settimeout(1)
        return probe.connect_ex((LOOPBACK, port)) == 0


def _listen(port: int) -> socket.socket:
    try:
        return socket.create_server((LOOPBACK, port))
    except OSError as error:
        raise Failure(
            f"Port {port} cannot be used: {os.strerror(error.errno or 0).lower()}. "
            "Choose another with --port, or any free one with --port 0."
        ) from None
