"""Admission to a gRPC server: checks each caller's token, and sheds load when it is full."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Mapping
from contextlib import (
    AbstractAsyncContextManager,
    asynccontextmanager,
    contextmanager,
    nullcontext,
    suppress,
)
from dataclasses import dataclass
from ipaddress import IPv6Address, IPv6Network, ip_address
from urllib.parse import unquote

from servicekit.auth.policies import Policy
from servicekit.auth.revocation import CheckToken, TokenChecks
from servicekit.auth.scopes import reaches
from servicekit.auth.tokens import Caller, claims_to_be_orchestrator
from servicekit.crypto.keys import digest_of, key_list
from servicekit.errors import denied, unauthenticated, unavailable
from servicekit.rpc.capacity import Capacity
from servicekit.settings import GrpcSettings

Authenticate = Callable[[str], Awaitable[Caller]]
# Entered while a caller has a stream open on a topic. It raises if they have too many.
StreamLimit = Callable[[Caller, str], AbstractAsyncContextManager[None]]

# Public RPCs may use only this share of the capacity, so they are shed first.
_PUBLIC_SHARE = 0.5


@dataclass(frozen=True, slots=True)
class PublicCaller:
    """What a public RPC knows of a client that need not have a token."""

    caller: Caller | None
    host: str
    address: str


class Admission:
    def __init__(
        self,
        settings: GrpcSettings,
        authenticate: Authenticate,
        check_token: CheckToken,
        stream_limit: StreamLimit,
    ) -> None:
        self._gateway_digests = {each.hex() for each in key_list(settings.gateway_key_digest)}
        self._authenticate = authenticate
        self._checks = TokenChecks(check_token, settings.max_calls)
        self._stream_limit = stream_limit
        self._calls = Capacity(settings.max_calls)
        self._streams = Capacity(settings.max_streams)
        self._stream_timeouts: set[asyncio.Timeout] = set()
        self._in_flight = 0
        self._emptied = asyncio.Event()
        self._is_closed = False

    @contextmanager
    def reserve(self, policy: Policy | None, metadata: Mapping[str, str]) -> Iterator[None]:
        """Reserves capacity for a call. It runs before the token check, which can need a query."""
        # The orchestrator's calls finish work that it has accepted, and it has its own limit.
        is_exempt = claims_to_be_orchestrator(_token_in(metadata))
        share = 1 if policy else _PUBLIC_SHARE
        with nullcontext() if is_exempt else self._calls.taken(share=share), self._counted():
            yield

    async def identify(
        self, policy: Policy | None, method: str, metadata: Mapping[str, str], peer: str
    ) -> Caller | PublicCaller:
        caller = None
        if "authorization" in metadata:
            if metadata["authorization"].partition(" ")[0].lower() != "bearer":
                raise unauthenticated("INVALID_TOKEN", "Send the token as 'Bearer <token>'.")
            caller = await self._authenticate(token := _token_in(metadata))
            if caller.has_identity_token:
                await self._checks.before_call(token, method)
            if not reaches(caller.scopes, method):
                raise denied("OUT_OF_SCOPE", "This key's scopes do not cover that.")
        if policy is None:
            address = _network_of(self._forwarded(metadata) or _host_of(peer))
            return PublicCaller(caller, metadata.get("x-forwarded-host", ""), address)
        if caller is None:
            raise unauthenticated("TOKEN_REQUIRED", "This needs a token.")
        if not policy(caller):
            raise denied("NOT_ALLOWED", "This token is not allowed to do that.")
        return caller

    @asynccontextmanager
    async def streaming(
        self, caller: Caller, topic: str, metadata: Mapping[str, str]
    ) -> AsyncIterator[None]:
        """Reserves capacity for a stream, and ends it when its token is revoked or at `close`."""
        token = _token_in(metadata)
        checked = self._checks.during_stream(token) if caller.has_identity_token else nullcontext()
        with self._streams.taken(), self._counted():
            timeout = asyncio.timeout(0 if self._is_closed else None)
            try:
                async with timeout:
                    self._stream_timeouts.add(timeout)
                    async with checked, self._stream_limit(caller, topic):
                        yield
            except TimeoutError:
                if not timeout.expired():
                    raise
                raise unavailable("STOPPING", "This replica is stopping. Call again.") from None
            finally:
                self._stream_timeouts.discard(timeout)

    async def close(self, wait_seconds: float) -> None:
        """Ends the streams, since none would end by itself, and waits for the calls."""
        self._is_closed = True
        for timeout in self._stream_timeouts:
            timeout.reschedule(0)
        if self._in_flight:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._emptied.wait(), wait_seconds)

    @contextmanager
    def _counted(self) -> Iterator[None]:
        self._in_flight += 1
        try:
            yield
        finally:
            self._in_flight -= 1
            if self._is_closed and not self._in_flight:
                self._emptied.set()

    def _forwarded(self, metadata: Mapping[str, str]) -> str | None:
        """The client's address, if the gateway forwarded it. Anyone else could forge one."""
        is_gateway = digest_of(metadata.get("x-gateway-key", "")) in self._gateway_digests
        return metadata.get("x-forwarded-for") if is_gateway else None


def _token_in(metadata: Mapping[str, str]) -> str:
    return metadata.get("authorization", "").partition(" ")[2].strip()


def _host_of(peer: str) -> str:
    """gRPC names a peer as `ipv4:192.0.2.1:5000` or `ipv6:%5B::1%5D:5000`."""
    return unquote(peer).partition(":")[2].rpartition(":")[0].strip("[]")


def _network_of(address: str) -> str:
    """The address to rate-limit by. For IPv6 it is the /64, since one subscriber has all of it."""
    try:
        parsed = ip_address(address)
    except ValueError:
        return address
    if isinstance(parsed, IPv6Address):
        return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))
    return str(parsed)
