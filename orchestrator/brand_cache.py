"""Every tenant's brand. It is kept up to date in the background, so that no turn has to ask."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field
from urllib.parse import urlsplit
from uuid import UUID

from coverline.identity.v1.brands_pb2 import ListChangedBrandsRequest
from orchestrator.clients import ANY_TENANT, Clients
from servicekit.errors import ServiceError
from servicekit.rpc.convert import decode
from servicekit.telemetry import spans
from servicekit.types.brand import COVERLINE, Brand, TenantBrand

_QUIET_SECONDS = 1  # An extra pause between polls. A change must show within 5 s.
_DEADLINE_SECONDS = 3


@dataclass(frozen=True, slots=True)
class BrandCache:
    clients: Clients
    public_url: str  # The gateway's, at the default tenant's host.
    _held: dict[UUID, TenantBrand] = field(default_factory=dict)

    async def of(self, tenant_id: UUID) -> Brand:
        found = await self._find(tenant_id)
        return found.brand if found else COVERLINE

    async def chosen_by(self, tenant_id: UUID) -> Brand | None:
        """The brand for mail. Until the default tenant sets one, its mail goes by the settings."""
        found = await self._find(tenant_id)
        return found.brand if found and (found.version or found.host) else None

    async def site_of(self, tenant_id: UUID) -> str:
        """Where a link in a message leads: to the tenant's own host, if it has one."""
        found, site = await self._find(tenant_id), urlsplit(self.public_url.rstrip("/"))
        if found and found.host:
            site = site._replace(netloc=f"{found.host}:{site.port}" if site.port else found.host)
        return site.geturl()

    async def follow_brands(self) -> None:
        with spans.untraced():
            await self._refresh()
        await asyncio.sleep(_QUIET_SECONDS)

    async def _find(self, tenant_id: UUID) -> TenantBrand | None:
        """Asks only about a tenant that is newer than the last poll. An outage stops no turn."""
        if tenant_id not in self._held:
            with suppress(ServiceError):
                await self._refresh()
        return self._held.get(tenant_id)

    async def _refresh(self) -> None:
        clients = self.clients
        held = {str(tenant_id): each.version for tenant_id, each in self._held.items()}
        changed = await clients.call(
            clients.brands.ListChangedBrands,
            ListChangedBrandsRequest(held=held),
            ANY_TENANT,
            deadline=_DEADLINE_SECONDS,
        )
        for message in changed.brands:
            found = decode(TenantBrand, message)
            self._held[found.tenant_id] = found
