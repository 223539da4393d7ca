"""Asking identity whether a token of staff or of an API key has been revoked since it was signed.

A call that only reads may rely on a recent answer. Any other call gets an answer of its own, and so
is refused from the moment of a revocation. Without an answer nothing is let in. Nothing is asked
about a customer's link or the orchestrator's own tokens, and nothing while no token is in use.
"""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from typing import NamedTuple

from coverline.identity.v1.revocations_pb2 import CheckTokenRequest
from coverline.identity.v1.revocations_pb2_grpc import RevocationServiceStub
from servicekit.errors import Code, ServiceError, unavailable
from servicekit.rpc import client
from servicekit.rpc.capacity import Capacity
from servicekit.telemetry import spans

# Raises a ServiceError unless the token is still good.
CheckToken = Callable[[str], Awaitable[None]]

# A stream outlives its token's revocation by at most the first two of these added together,
# which is under 5 s, even if identity has stopped answering.
_REUSE_SECONDS = 2.5
_STREAM_WAIT_SECONDS = 2
_CALL_WAIT_SECONDS = 5
# A method whose name begins otherwise is treated as a write.
_READING_VERBS = ("Get", "BatchGet", "List", "Search", "Find", "Stream", "Evaluate", "Price")


@asynccontextmanager
async def identity_token_check(address: str, tls_dir: Path | None) -> AsyncIterator[CheckToken]:
    """Yields the check. It authenticates with the token in question, so it needs no key."""

    async def check_token(token: str) -> None:
        try:
            await client.call(ask, CheckTokenRequest(), token, deadline=_CALL_WAIT_SECONDS)
        except ServiceError as error:
            raise (error if error.code is Code.UNAUTHENTICATED else _unchecked()) from None

    async with client.channel(address, tls_dir) as channel:
        ask = RevocationServiceStub(channel).CheckToken
        yield check_token


class _Check(NamedTuple):
    error: asyncio.Task[Exception | None]
    stale_at: float  # By the event loop's clock, and counted from when it was asked.


class TokenChecks:
    """One server's checks of tokens. Calls and streams that carry the same token share them."""

    def __init__(self, check_token: CheckToken, max_calls: int) -> None:
        self._check_token = check_token
        self._recent: dict[str, _Check] = {}
        self._waiting = Capacity(max_calls)

    async def before_call(self, token: str, method: str) -> None:
        only_reads = method.rpartition(".")[2].startswith(_READING_VERBS)
        # While identity is down, calls that wait for it must leave room for customers' calls.
        with self._waiting.taken(share=0.5):
            check = self._recent_or_new(token) if only_reads else self._new(token)
            if error := await asyncio.shield(check.error):
                raise error

    @asynccontextmanager
    async def during_stream(self, token: str) -> AsyncIterator[None]:
        """Ends the block with an error once the token is revoked, or can no longer be checked."""
        ending = asyncio.timeout(None)

        async def watch() -> Exception:
            error = await self._until_refused(token)
            ending.reschedule(0)
            return error

        watching = asyncio.create_task(watch())
        try:
            async with ending:
                yield
        except TimeoutError:
            if not ending.expired():
                raise
            raise watching.result() from None
        finally:
            watching.cancel()

    async def _until_refused(self, token: str) -> Exception:
        while True:
            with spans.untraced():
                check = self._recent_or_new(token)
            await asyncio.wait([check.error], timeout=_STREAM_WAIT_SECONDS)
            if error := check.error.result() if check.error.done() else _unchecked():
                return error
            await asyncio.sleep(check.stale_at - asyncio.get_running_loop().time())

    def _recent_or_new(self, token: str) -> _Check:
        check, now = self._recent.get(token), asyncio.get_running_loop().time()
        return check if check and now < check.stale_at else self._new(token)

    def _new(self, token: str) -> _Check:
        loop = asyncio.get_running_loop()
        check = _Check(loop.create_task(self._ask(token)), loop.time() + _REUSE_SECONDS)
        self._recent[token] = check
        loop.call_at(check.stale_at, self._forget, token, check)
        return check

    async def _ask(self, token: str) -> Exception | None:
        """Returns any error, since whoever asked may have stopped waiting for it."""
        try:
            await self._check_token(token)
        except Exception as error:
            self._recent.pop(token, None)  # Only a good answer is reused.
            return error
        return None

    def _forget(self, token: str, check: _Check) -> None:
        if self._recent.get(token) is check:
            del self._recent[token]


def _unchecked() -> ServiceError:
    message = "The token could not be checked, and nothing was done. Try again in a moment."
    return unavailable("TOKEN_UNCHECKED", message)
