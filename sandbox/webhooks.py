"""Calling Coverline back, as a provider does."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

import httpx

_DELAYS_SECONDS = (0.05, 1, 5, 30)


@dataclass(frozen=True, slots=True)
class Webhooks:
    gateway: httpx.AsyncClient | None
    pending: set[asyncio.Task[None]] = field(default_factory=set)

    async def post(self, provider: str, body: bytes, headers: Mapping[str, str]) -> bool:
        if self.gateway is None:
            return False
        headers = {"Content-Type": "application/json", **headers}
        try:
            path = f"/api/webhooks/{provider}"
            return (await self.gateway.post(path, content=body, headers=headers)).is_success
        except httpx.RequestError:
            return False

    def post_later(self, post: Callable[[], Awaitable[bool]]) -> None:
        """Posts in the background, and retries a few times until it is accepted."""

        async def post_with_retries() -> None:
            for delay in _DELAYS_SECONDS:
                await asyncio.sleep(delay)
                if await post():
                    return

        if self.gateway:
            task = asyncio.create_task(post_with_retries())
            self.pending.add(task)
            task.add_done_callback(self.pending.discard)


@asynccontextmanager
async def calling(gateway_url: str | None) -> AsyncIterator[Webhooks]:
    if gateway_url is None:
        yield Webhooks(None)
        return
    # With no TLS to verify on loopback, reading the certificates would only slow the start.
    verify = gateway_url.startswith("https:")
    async with httpx.AsyncClient(base_url=gateway_url, trust_env=False, verify=verify) as gateway:
        webhooks = Webhooks(gateway)
        try:
            yield webhooks
        finally:
            for task in webhooks.pending:
                task.cancel()
