"""Translates gRPC calls about a person, and says who may make them."""

from dataclasses import dataclass

from coverline.common.v1.retention_pb2 import ExportedFiles
from coverline.identity.v1 import people_pb2 as pb
from identity_svc.parties import link_codes
from identity_svc.privacy import actions
from identity_svc.privacy.matching import DataSubject
from servicekit.auth.policies import managers, orchestrator_for, orchestrator_only, staff
from servicekit.auth.tokens import Caller
from servicekit.rpc.convert import encode
from servicekit.rpc.server import rpc
from servicekit.types.ids import parse_id

# No conversation, whatever its graph does, reaches beyond its own party.
_for_staff = orchestrator_for(staff)


@dataclass(frozen=True, slots=True)
class PrivacyHandlers:
    people: actions.PrivacyActions
    codes: link_codes.LinkCodes

    @rpc(lambda caller: staff(caller) or _for_staff(caller))
    async def ListLinkedParties(
        self, request: pb.ListLinkedPartiesRequest, caller: Caller
    ) -> pb.ListLinkedPartiesResponse:
        linked = await self.people.linked(caller, parse_id(request.party_id, "party"))
        return encode(pb.ListLinkedPartiesResponse, party_ids=linked)

    @rpc(lambda caller: managers(caller) or _for_staff(caller))
    async def FindPerson(self, request: actions.FindPerson, caller: Caller) -> DataSubject:
        return await self.people.find(caller, request)

    @rpc(_for_staff)
    async def ExportParty(self, request: pb.ExportPartyRequest, caller: Caller) -> ExportedFiles:
        party_id = parse_id(request.party_id, "party")
        return ExportedFiles(files=await self.people.export(caller, party_id))

    @rpc(_for_staff)
    async def EraseParties(self, request: actions.EraseParties, caller: Caller) -> actions.Erased:
        return await self.people.erase(caller, request)

    @rpc(orchestrator_only)
    async def SendLinkCode(self, request: link_codes.SendLinkCode, caller: Caller) -> None:
        await self.codes.send(caller, request)

    @rpc(orchestrator_only)
    async def CheckLinkCode(
        self, request: link_codes.CheckLinkCode, caller: Caller
    ) -> pb.CheckLinkCodeResponse:
        is_right = await self.codes.check(caller, request)
        return pb.CheckLinkCodeResponse(accepted=is_right)

    @rpc(_for_staff)
    async def PruneIdentity(self, request: actions.Prune, _: Caller) -> pb.PruneIdentityResponse:
        return pb.PruneIdentityResponse(more=await self.people.prune(request))

    @rpc(_for_staff)
    async def ListOldContacts(
        self, request: actions.ListOldContacts, _: Caller
    ) -> pb.ListOldContactsResponse:
        return encode(pb.ListOldContactsResponse, contacts=await self.people.old_contacts(request))
