"""Limits on one request's body, and on how many requests and bytes the gateway holds at once."""

import asyncio
from dataclasses import dataclass, field

from fastapi import Request
from starlette.types import Message, Receive

from gateway.problems import UnreadableRequest
from servicekit.errors import Violation, overloaded
from servicekit.rpc.capacity import SlowClients
from servicekit.types.draft_limits import MOST_DRAFT_REQUEST_BYTES

# Room for the longest message, 4,000 characters, with every one of them escaped.
MAX_BODY_BYTES = 64 * 1024
_LIMIT = "x-max-body-bytes"
# The `openapi_extra` of a route that takes files. What fits here fits in one gRPC message.
UPLOAD = {_LIMIT: 1_000_000}
DRAFT_UPLOAD = {_LIMIT: MOST_DRAFT_REQUEST_BYTES}  # The catalog takes larger messages.
# Likewise for a file that is streamed to its service, with room for a form around it. Such a
# route must check its caller before it reads the body.
LARGE_UPLOAD = {_LIMIT: 50_000_000 + MAX_BODY_BYTES}

_MOST_HELD_BYTES = 256_000_000
# How much of that may be held by bodies from anyone at all that are still arriving.
_MOST_ARRIVING_BYTES = 64_000_000
_REQUEST_BYTES = 32_000  # What a request is taken to hold, beside its body.
# A body gets this long to arrive, and more for as long as it keeps up the slowest rate.
_BODY_SECONDS = 30
_SLOWEST_BYTES_PER_SECOND = 20_000
PROBES = ("/healthz", "/readyz")  # A busy replica must not be taken for a dead one.


@dataclass(slots=True)
class Load:
    most_requests: int
    requests: int = 0
    held_bytes: int = 0
    senders: SlowClients = field(default_factory=lambda: SlowClients(_MOST_ARRIVING_BYTES))


def takes_file(route: object) -> bool:
    return _most_bytes(route) > MAX_BODY_BYTES


def _most_bytes(route: object) -> int:
    stated: dict[str, int] = getattr(route, "openapi_extra", None) or {}
    return stated.get(_LIMIT, MAX_BODY_BYTES)


class RequestBudget:
    """One request's share of the limits, until its response starts. An open stream has none."""

    def __init__(self, load: Load, request: Request, receive: Receive) -> None:
        self._load, self._request, self._receive = load, request, receive
        self._deadline = asyncio.get_running_loop().time() + _BODY_SECONDS
        self._received = 0
        self._is_inside = False
        self._has_body_to_come = True

    def enter(self) -> None:
        load = self._load
        if load.requests >= load.most_requests and self._request.scope["path"] not in PROBES:
            raise overloaded()
        load.requests += 1
        self._is_inside = True

    def leave(self) -> None:
        if self._is_inside:
            self._is_inside = False
            self._load.requests -= 1
            self._load.held_bytes -= self._received

    async def receive(self) -> Message:
        """Refuses a body that is declared too large before reading any, and others as they grow."""
        if not (self._is_inside and self._has_body_to_come):
            return await self._receive()
        most = _most_bytes(self._request.scope.get("route"))
        if int(self._request.headers.get("content-length", 0)) <= most:
            message = await self._next(is_from_staff=most == LARGE_UPLOAD[_LIMIT])
            if self._received > MAX_BODY_BYTES and self._load.held_bytes > _MOST_HELD_BYTES:
                raise overloaded()
            if self._received <= most:
                return message
        limit = Violation("body", f"Must be at most {most:,} bytes.")
        raise UnreadableRequest(413, "BODY_TOO_LARGE", limit)

    async def _next(self, *, is_from_staff: bool) -> Message:
        # A waiting request is not counted, so that slow senders cannot fill the gateway.
        self._load.requests -= 1
        wait = asyncio.timeout_at(self._deadline + self._received / _SLOWEST_BYTES_PER_SECOND)

        def cut_off() -> None:
            if not wait.expired():
                wait.reschedule(0)

        try:
            async with wait:
                if not is_from_staff:
                    self._load.senders.add(cut_off, self._received + _REQUEST_BYTES)
                message = await self._receive()
        except TimeoutError:
            raise UnreadableRequest(
                408, "BODY_TOO_SLOW", Violation("body", "Came too slowly.")
            ) from None
        finally:
            self._load.senders.discard(cut_off)
            self._load.requests += 1
        if self._is_inside:
            size = len(message.get("body", b""))
            self._received += size
            self._load.held_bytes += size
        self._has_body_to_come = message.get("more_body", False)
        return message
