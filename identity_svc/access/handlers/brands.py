"""`BrandService`."""

from dataclasses import dataclass

from coverline.identity.v1 import brands_pb2 as pb
from identity_svc.access.requests import read
from identity_svc.access.tokens import Tokens
from identity_svc.brands import requests
from identity_svc.brands.actions import Brands
from servicekit.auth.policies import admins, orchestrator_only
from servicekit.auth.tokens import Caller
from servicekit.rpc.admission import PublicCaller
from servicekit.rpc.convert import decode, encode
from servicekit.rpc.server import public_rpc, rpc
from servicekit.types.brand import Brand, TenantBrand
from servicekit.types.ids import parse_id


@dataclass(frozen=True, slots=True)
class BrandHandlers:
    brands: Brands
    tokens: Tokens

    @rpc(admins)
    async def GetBrand(self, _: pb.GetBrandRequest, caller: Caller) -> Brand:
        return (await self.brands.get(caller.tenant_id)).brand

    @rpc(admins)
    async def UpdateBrand(self, request: pb.UpdateBrandRequest, caller: Caller) -> Brand:
        return await self.brands.update(caller, read(requests.UpdateBrand, request, caller))

    @rpc(admins)
    async def PreviewBrand(self, request: pb.PreviewBrandRequest, caller: Caller) -> Brand:
        return await self.brands.preview(caller, decode(requests.NewBrand, request.brand))

    @public_rpc
    async def ResolveBrand(
        self, request: pb.ResolveBrandRequest, visitor: PublicCaller
    ) -> TenantBrand:
        if request.tenant_id:
            return await self.brands.get(parse_id(request.tenant_id, "tenant"))
        return await self.brands.get((await self.tokens.tenant_for(visitor.host)).tenant_id)

    @rpc(orchestrator_only)
    async def ListChangedBrands(
        self, request: pb.ListChangedBrandsRequest, _: Caller
    ) -> pb.ListChangedBrandsResponse:
        return encode(pb.ListChangedBrandsResponse, brands=await self.brands.changed(request.held))
