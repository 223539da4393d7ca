"""Calling another service: every call has a deadline and carries its token and trace."""

from collections.abc import AsyncGenerator, Iterable, Mapping
from typing import TypeVar

import grpc
from opentelemetry import propagate

from servicekit.status import refusal_of

Request = TypeVar("Request")
Response = TypeVar("Response")


def channel(address: str) -> grpc.aio.Channel:
    return grpc.aio.insecure_channel(
        address,
        options=[
            # By default a service that was down for a while is not tried again for two minutes.
            ("grpc.initial_reconnect_backoff_ms", 100),
            ("grpc.max_reconnect_backoff_ms", 1_000),
            ("grpc.enable_http_proxy", 0),
        ],
    )


async def call(
    method: "grpc.aio.UnaryUnaryMultiCallable[Request, Response]",
    request: Request,
    token: str | None,
    *,
    deadline: float = 8,
    metadata: Mapping[str, str] | None = None,
) -> Response:
    """Waits out a restart of the service within the deadline. Any failure is a Refusal."""
    try:
        return await method(
            request, timeout=deadline, wait_for_ready=True, metadata=_metadata(token, metadata)
        )
    except grpc.aio.AioRpcError as error:
        raise refusal_of(error) from None


async def upload(
    method: "grpc.aio.StreamUnaryMultiCallable[Request, Response]",
    pieces: Iterable[Request],
    token: str | None,
    *,
    deadline: float,
) -> Response:
    """For what is too large for one message."""
    try:
        return await method(iter(pieces), timeout=deadline, metadata=_metadata(token, None))
    except grpc.aio.AioRpcError as error:
        raise refusal_of(error) from None


async def stream(
    method: "grpc.aio.UnaryStreamMultiCallable[Request, Response]",
    request: Request,
    token: str | None,
    *,
    deadline: float,
) -> AsyncGenerator[Response, None]:
    """Closing the generator cancels the call."""
    responses = method(request, timeout=deadline, metadata=_metadata(token, None))
    try:
        async for response in responses:
            yield response
    except grpc.aio.AioRpcError as error:
        raise refusal_of(error) from None
    finally:
        responses.cancel()


def _metadata(token: str | None, extra: Mapping[str, str] | None) -> tuple[tuple[str, str], ...]:
    metadata = dict(extra or {})
    propagate.inject(metadata)
    if token is not None:
        metadata["authorization"] = f"Bearer {token}"
    return tuple(metadata.items())
