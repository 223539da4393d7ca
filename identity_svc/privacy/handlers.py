"""Translates gRPC calls about a person, and says who may make them."""

from dataclasses import dataclass

from coverline.common.v1.retention_pb2 import ExportedFiles
from coverline.identity.v1 import people_pb2 as pb
from identity_svc.parties.link_codes import CheckLinkCode, LinkCodes, SendLinkCode
from identity_svc.privacy.actions import EraseParties, FindPerson, PrivacyActions, Prune
from servicekit.auth.policies import managers, orchestrator_for, orchestrator_only, staff
from servicekit.auth.tokens import Caller
from servicekit.rpc.convert import decode, encode
from servicekit.rpc.server import rpc
from servicekit.types.ids import parse_id

# No conversation, whatever its graph does, reaches beyond its own party.
_for_staff = orchestrator_for(staff)


@dataclass(frozen=True, slots=True)
class PrivacyHandlers:
    actions: PrivacyActions
    codes: LinkCodes

    @rpc(lambda caller: staff(caller) or _for_staff(caller))
    async def ListLinkedParties(
        self, request: pb.ListLinkedPartiesRequest, caller: Caller
    ) -> pb.ListLinkedPartiesResponse:
        linked = await self.actions.linked(caller, parse_id(request.party_id, "party"))
        return encode(pb.ListLinkedPartiesResponse, party_ids=linked)

    @rpc(lambda caller: managers(caller) or _for_staff(caller))
    async def FindPerson(self, request: pb.FindPersonRequest, caller: Caller) -> pb.Person:
        return encode(pb.Person, await self.actions.find(caller, decode(FindPerson, request)))

    @rpc(_for_staff)
    async def ExportParty(self, request: pb.ExportPartyRequest, caller: Caller) -> ExportedFiles:
        party_id = parse_id(request.party_id, "party")
        return ExportedFiles(files=await self.actions.export(caller, party_id))

    @rpc(_for_staff)
    async def EraseParties(
        self, request: pb.ErasePartiesRequest, caller: Caller
    ) -> pb.ErasePartiesResponse:
        erased = await self.actions.erase(caller, decode(EraseParties, request))
        return encode(pb.ErasePartiesResponse, erased)

    @rpc(orchestrator_only)
    async def SendLinkCode(
        self, request: pb.SendLinkCodeRequest, caller: Caller
    ) -> pb.SendLinkCodeResponse:
        await self.codes.send(caller, decode(SendLinkCode, request))
        return pb.SendLinkCodeResponse()

    @rpc(orchestrator_only)
    async def CheckLinkCode(
        self, request: pb.CheckLinkCodeRequest, caller: Caller
    ) -> pb.CheckLinkCodeResponse:
        is_right = await self.codes.check(caller, decode(CheckLinkCode, request))
        return pb.CheckLinkCodeResponse(accepted=is_right)

    @rpc(_for_staff)
    async def PruneIdentity(
        self, request: pb.PruneIdentityRequest, _: Caller
    ) -> pb.PruneIdentityResponse:
        return pb.PruneIdentityResponse(more=await self.actions.prune(decode(Prune, request)))
