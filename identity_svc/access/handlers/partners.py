"""`PartnerService`."""

from dataclasses import dataclass

from coverline.identity.v1 import partners_pb2 as pb
from identity_svc.access import requests
from identity_svc.access.model import Partner
from identity_svc.access.partners import Partners
from identity_svc.access.requests import read
from servicekit.auth.policies import admins, staff, staff_or_orchestrator
from servicekit.auth.tokens import Caller
from servicekit.rpc.admission import PublicCaller
from servicekit.rpc.convert import encode
from servicekit.rpc.server import public_rpc, rpc
from servicekit.types.ids import parse_id


@dataclass(frozen=True, slots=True)
class PartnerHandlers:
    partners: Partners

    @rpc(staff)
    async def ListPartners(
        self, _: pb.ListPartnersRequest, caller: Caller
    ) -> pb.ListPartnersResponse:
        return encode(pb.ListPartnersResponse, partners=await self.partners.of_tenant(caller))

    @rpc(staff_or_orchestrator)
    async def GetPartner(self, request: pb.GetPartnerRequest, caller: Caller) -> Partner:
        return await self.partners.get(caller, parse_id(request.partner_id, "partner"))

    @rpc(admins)
    async def CreatePartner(self, request: pb.CreatePartnerRequest, caller: Caller) -> Partner:
        return await self.partners.create(caller, read(requests.CreatePartner, request, caller))

    @rpc(admins)
    async def UpdatePartner(self, request: pb.UpdatePartnerRequest, caller: Caller) -> Partner:
        return await self.partners.update(caller, read(requests.UpdatePartner, request, caller))

    @public_rpc
    async def GetPartnerOrigins(
        self, request: pb.GetPartnerOriginsRequest, _: PublicCaller
    ) -> pb.PartnerOrigins:
        partner_id = parse_id(request.partner_id, "partner")
        return pb.PartnerOrigins(origins=await self.partners.origins(partner_id))
