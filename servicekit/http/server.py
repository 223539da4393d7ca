"""Runs an ASGI app on uvicorn for the length of a block, as `rpc.server.serving` does for gRPC."""

import asyncio
import socket
from collections.abc import AsyncIterator, Generator
from contextlib import asynccontextmanager, contextmanager
from functools import partial
from math import ceil
from typing import Any, cast

import uvicorn
from fastapi.telemetry import TelemetryConfig
from starlette.types import ASGIApp

from servicekit.http.connection import MAX_HEADER_BYTES, Connection
from servicekit.rpc.capacity import SlowClients
from servicekit.settings import ServerSettings

# FastAPI's own telemetry records raw paths, queries and exception messages.
NO_TELEMETRY: TelemetryConfig = {
    "tracing": False,
    "metrics": False,
    "logs": False,
    "operation_spans": False,
}
_MOST_HALF_SENT_BYTES = 64_000_000
_MOST_UNREAD_BYTES = 128_000_000


class _Server(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Generator[None, None, None]:
        """Leaves signal handling to `coverline serve`."""
        yield


@asynccontextmanager
async def serving(settings: ServerSettings, app: ASGIApp, **options: Any) -> AsyncIterator[None]:
    senders, readers = SlowClients(_MOST_HALF_SENT_BYTES), SlowClients(_MOST_UNREAD_BYTES)
    config = uvicorn.Config(
        app,
        access_log=False,  # A path can hold a session's token.
        h11_max_incomplete_event_size=MAX_HEADER_BYTES,
        http=cast(type[Connection], partial(Connection, senders, readers)),
        lifespan="off",
        log_config=None,
        server_header=False,
        timeout_graceful_shutdown=ceil(settings.drain_seconds),
        # Longer than a client or a proxy keeps an idle connection, so that they close it first.
        timeout_keep_alive=75,
        ws="none",
        **options,
    )
    server = _Server(config)
    # Bound here, so that a port in use is an error now and connections queue from now on.
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    address = settings.host, settings.port
    listener = socket.create_server(address, family=family, backlog=config.backlog)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    task = asyncio.create_task(server.serve([listener]))
    try:
        yield
    finally:
        server.should_exit = True
        await task
