"""Calling another service: every call has a deadline and carries its token and trace."""

import asyncio
import json
from collections.abc import AsyncGenerator, Iterable, Mapping
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any, Generic, Self, TypeVar, cast

import grpc

from servicekit.rpc.status import ADMITTED, error_of
from servicekit.rpc.tls import RenewingChannel
from servicekit.telemetry import rpcs, traceparent

Request = TypeVar("Request")
Response = TypeVar("Response")

_SERVICE_CONFIG = {
    # Each address that the name resolves to is a replica, and each takes a share of the calls.
    "loadBalancingConfig": [{"round_robin": {}}],
    # A replica says that it is stopping before it stops, and gets no more of them.
    "healthCheckConfig": {"serviceName": ""},
    "methodConfig": [
        {
            "name": [{}],
            # A replica that is stopping cancels the calls that it has received but not begun.
            "retryPolicy": {
                "retryableStatusCodes": ["CANCELLED"],
                "maxAttempts": 3,
                "initialBackoff": "0.05s",
                "maxBackoff": "0.5s",
                "backoffMultiplier": 4,
            },
        }
    ],
}
_OPTIONS = (
    ("grpc.service_config", json.dumps(_SERVICE_CONFIG)),
    # The name is resolved again whenever a connection ends, but by default only twice a minute.
    ("grpc.dns_min_time_between_resolutions_ms", 1_000),
    # A replica whose machine has vanished closes nothing, and would keep its share of the calls.
    ("grpc.keepalive_time_ms", 10_000),
    ("grpc.keepalive_timeout_ms", 10_000),
    ("grpc.http2.max_pings_without_data", 0),
    # By default a service that was down for a while is not tried again for two minutes.
    ("grpc.initial_reconnect_backoff_ms", 100),
    ("grpc.max_reconnect_backoff_ms", 1_000),
    ("grpc.enable_http_proxy", 0),
    ("grpc.max_receive_message_length", 64 << 20),  # An export can pass the default of 4 MB.
)


def channel(address: str, tls_dir: Path | None = None) -> grpc.aio.Channel:
    options: dict[str, Any] = {"options": _OPTIONS, "interceptors": rpcs.interceptors()}
    if tls_dir is None:
        return grpc.aio.insecure_channel(address, **options)
    connect = partial(grpc.aio.secure_channel, address, **options)
    return cast(grpc.aio.Channel, RenewingChannel(tls_dir, connect))


async def call(
    method: "grpc.aio.UnaryUnaryMultiCallable[Request, Response]",
    request: Request,
    token: str | None,
    *,
    deadline: float = 8,
    metadata: Mapping[str, str] | None = None,
) -> Response:
    """Waits out a restart of the service within the deadline. Any failure is a ServiceError."""
    try:
        return await method(
            request, timeout=deadline, wait_for_ready=True, metadata=_metadata(token, metadata)
        )
    except grpc.aio.AioRpcError as error:
        raise error_of(error) from None


async def upload(
    method: "grpc.aio.StreamUnaryMultiCallable[Request, Response]",
    pieces: Iterable[Request],
    token: str | None,
    *,
    deadline: float,
) -> Response:
    """Makes a client-streaming call, for content that is too large for one message."""
    try:
        return await method(iter(pieces), timeout=deadline, metadata=_metadata(token))
    except grpc.aio.AioRpcError as error:
        raise error_of(error) from None


class Stream(Generic[Response]):
    """A streaming call's responses. Reading raises a ServiceError if the call fails."""

    def __init__(
        self,
        method: "grpc.aio.UnaryStreamMultiCallable[Request, Response]",
        request: Request,
        token: str | None,
        *,
        deadline: float,
    ) -> None:
        self._call = method(request, timeout=deadline, metadata=_metadata(token))
        self._responses = aiter(self._call)

    async def admitted(self) -> None:
        """Waits until the service lets the caller in, and raises its error if it does not."""
        if not (await self._call.initial_metadata()).get(ADMITTED):
            await anext(self, None)

    def __aiter__(self) -> Self:
        return self

    async def __anext__(self) -> Response:
        try:
            return await anext(self._responses)
        except grpc.aio.AioRpcError as error:
            raise error_of(error) from None
        except asyncio.CancelledError:
            # gRPC also raises this in the reader of a call that another task has closed.
            if (task := asyncio.current_task()) and task.cancelling():
                raise
            raise StopAsyncIteration from None

    def close(self) -> None:
        """Cancels the call. A reader's iteration then ends."""
        self._call.cancel()


async def stream(
    method: "grpc.aio.UnaryStreamMultiCallable[Request, Response]",
    request: Request,
    token: str | None,
    *,
    deadline: float,
) -> AsyncGenerator[Response, None]:
    """Yields a streaming call's responses. Closing the generator cancels the call."""
    with closing(Stream(method, request, token, deadline=deadline)) as responses:
        async for response in responses:
            yield response


def _metadata(
    token: str | None, extra: Mapping[str, str] | None = None
) -> tuple[tuple[str, str], ...]:
    metadata = dict(extra or {})
    if parent := traceparent():
        metadata["traceparent"] = parent
    if token is not None:
        metadata["authorization"] = f"Bearer {token}"
    return tuple(metadata.items())
