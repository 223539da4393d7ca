"""What a visitor sees before there is a session: whose shop it is, and what is on sale."""

from dataclasses import dataclass
from uuid import UUID

from coverline.identity.v1 import access_pb2
from coverline.orchestrator.v1 import orchestrator_pb2 as pb
from orchestrator.clients import Clients
from orchestrator.product_cache import ProductCache
from servicekit.auth.tokens import Caller, Role
from servicekit.i18n.translator import Translator
from servicekit.rpc.admission import PublicCaller
from servicekit.types.markets import MARKETS

_NOBODY = Caller(UUID(int=0), Role.CUSTOMER, UUID(int=0))


@dataclass(frozen=True, slots=True)
class Storefront:
    clients: Clients
    products: ProductCache

    async def tenant_of(self, visitor: PublicCaller) -> UUID:
        host = access_pb2.ResolveTenantRequest(host=visitor.host)
        tenant = await self.clients.call(self.clients.access.ResolveTenant, host, _NOBODY)
        return UUID(tenant.tenant_id)

    async def on_sale(self, visitor: PublicCaller, t: Translator) -> pb.Storefront:
        caller = Caller(await self.tenant_of(visitor), Role.CUSTOMER, _NOBODY.subject)
        storefront = pb.Storefront()
        for market in MARKETS:
            objectives = (await self.products.product_set(caller, market)).objectives.values()
            covers = [
                pb.Cover(label=t.pick(o.label), example=t.pick(o.example)) for o in objectives
            ]
            if covers:
                storefront.markets.add(market=market, covers=covers)
        return storefront
