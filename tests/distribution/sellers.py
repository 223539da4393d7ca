"""A tenant at a host of its own."""

from dataclasses import dataclass

from catalog_svc import migrate as catalog
from tests.distribution.brands import set_brand
from tests.events.tenants import Tenant
from tests.identity.staffing import new_workspace


@dataclass(frozen=True)
class Seller(Tenant):
    host: str

    @property
    def url(self):
        """Chromium sends `*.localhost` to this machine."""
        return self.stack.url.replace("127.0.0.1", self.host)

    async def brand(self, **brand):
        return await set_brand(self.stack, self.token, **brand)

    async def page(self, path, **options):
        return await self.stack.http.get(path, headers={"Host": self.host}, **options)


async def new_seller(stack, name="Acme", *, selling=True):
    workspace = await new_workspace(stack, name)
    if selling:
        await catalog.install(stack.role_urls["catalog"], workspace.tenant_id)
    return Seller(stack, workspace.tenant_id, workspace.host)
