"""The HTTP client that every SDK is given, and what its errors mean."""

from collections.abc import AsyncIterator

import httpx2

from orchestrator.llm.providers.contract import FailureKind, ModelFailure

MAX_CONNECTIONS = 256
# Far more than any task asks for, and little enough to parse on the event loop.
MAX_RESPONSE_BYTES = 1 << 20


def http_client() -> httpx2.AsyncClient:
    return httpx2.AsyncClient(
        timeout=None,  # The call's deadline covers everything; a timeout per read would not.
        follow_redirects=False,
        limits=httpx2.Limits(max_connections=MAX_CONNECTIONS, keepalive_expiry=30),
        event_hooks={"request": [_ask_uncompressed], "response": [_limit_size]},
    )


def failure_of_status(status: int) -> ModelFailure:
    if status == 429:
        kind = FailureKind.RATE_LIMITED
    elif status in {408, 504}:
        kind = FailureKind.TIMEOUT
    elif status >= 500 or status == 424:  # Bedrock's status for a model that failed behind it.
        kind = FailureKind.UNAVAILABLE
    else:
        kind = FailureKind.REJECTED
    return ModelFailure(kind, f"HTTP {status}")


def failure_behind(error: BaseException) -> ModelFailure:
    """Looks through the errors that SDKs and integrations wrap around the one that matters."""
    if isinstance(error, ModelFailure):
        return error
    if isinstance(error, TimeoutError):
        return ModelFailure(FailureKind.TIMEOUT)
    if isinstance(error, httpx2.TransportError):
        return ModelFailure(FailureKind.UNAVAILABLE, type(error).__name__)
    if error.__cause__:
        return failure_behind(error.__cause__)
    # No SDK has an error for a body that it did not expect: it fails wherever it first trips.
    return ModelFailure(FailureKind.MALFORMED, type(error).__name__)


async def _ask_uncompressed(request: httpx2.Request) -> None:
    request.headers["Accept-Encoding"] = "identity"


async def _limit_size(response: httpx2.Response) -> None:
    if response.headers.get("Content-Encoding", "identity") != "identity":
        raise ModelFailure(FailureKind.MALFORMED, "compressed, so of unknown size")
    assert isinstance(response.stream, httpx2.AsyncByteStream)
    response.stream = _Limited(response.stream)


class _Limited(httpx2.AsyncByteStream):
    def __init__(self, stream: httpx2.AsyncByteStream) -> None:
        self._stream = stream

    async def __aiter__(self) -> AsyncIterator[bytes]:
        size = 0
        async for chunk in self._stream:
            size += len(chunk)
            if size > MAX_RESPONSE_BYTES:
                raise ModelFailure(FailureKind.MALFORMED, "too large")
            yield chunk

    async def aclose(self) -> None:
        await self._stream.aclose()
