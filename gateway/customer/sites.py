"""Whose site a page is on: its brand, and who may frame it. Both are asked of identity."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from fastapi import Request

from coverline.identity.v1.brands_pb2 import ResolveBrandRequest
from coverline.identity.v1.partners_pb2 import GetPartnerOriginsRequest
from gateway.clients import Clients
from gateway.middleware.client_address import client_address_of
from servicekit.errors import ServiceError
from servicekit.rpc.client import call
from servicekit.rpc.convert import decode
from servicekit.types.brand import COVERLINE, TenantBrand
from servicekit.types.ids import derive_id

Answer = TypeVar("Answer")

_FRESH_SECONDS = 3  # A change must show within 5 s.
_DEADLINE_SECONDS = 2
_MOST_HELD = 1_000  # Anyone can send any host name.
_UNKNOWN = TenantBrand(tenant_id=derive_id("no tenant"), version=0, brand=COVERLINE)


@dataclass(slots=True)
class _Recent(Generic[Answer]):
    """Answers that are used again for a few seconds, and for as long as no newer one can be had."""

    unknown: Answer
    _held: dict[str, tuple[float, Answer]] = field(default_factory=dict)

    async def get(self, key: str, ask: Callable[[], Awaitable[Answer]]) -> Answer:
        now = asyncio.get_running_loop().time()
        stale_at, answer = self._held.get(key, (now, self.unknown))
        if now < stale_at:
            return answer
        if key in self._held:  # Other pages go on with the old answer meanwhile.
            self._hold(key, answer, now + _FRESH_SECONDS + _DEADLINE_SECONDS)
        try:
            answer = await ask()
        except ServiceError:
            return answer
        self._hold(key, answer, now + _FRESH_SECONDS)
        return answer

    def _hold(self, key: str, answer: Answer, until: float) -> None:
        self._held.pop(key, None)
        self._held[key] = until, answer
        if len(self._held) > _MOST_HELD:
            del self._held[next(iter(self._held))]


class Sites:
    def __init__(self, clients: Clients) -> None:
        self._clients = clients
        self._brands = _Recent(_UNKNOWN)
        self._origins = _Recent[tuple[str, ...]](())

    async def of_tenant(self, tenant_id: str) -> TenantBrand:
        return await self._brands.get(tenant_id, lambda: self._resolve(tenant_id, {}))

    async def at_host(self, request: Request) -> TenantBrand:
        try:
            client = await client_address_of(request)
        except ServiceError:  # This is the page that says so.
            return _UNKNOWN
        return await self._brands.get(f"@{client.host}", lambda: self._resolve("", client.metadata))

    async def origins_of(self, partner_id: str) -> tuple[str, ...]:
        async def ask() -> tuple[str, ...]:
            get = self._clients.partners.GetPartnerOrigins
            request = GetPartnerOriginsRequest(partner_id=partner_id)
            return tuple((await call(get, request, None, deadline=_DEADLINE_SECONDS)).origins)

        return await self._origins.get(partner_id, ask)

    async def _resolve(self, tenant_id: str, metadata: dict[str, str]) -> TenantBrand:
        resolve, request = (
            self._clients.brands.ResolveBrand,
            ResolveBrandRequest(tenant_id=tenant_id),
        )
        found = await call(resolve, request, None, deadline=_DEADLINE_SECONDS, metadata=metadata)
        return decode(TenantBrand, found)
