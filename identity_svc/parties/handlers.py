"""Translates gRPC calls into actions, and their results back."""

from dataclasses import dataclass

from coverline.identity.v1 import identity_pb2 as pb
from identity_svc.parties import code_finder, requests
from identity_svc.parties.actions import Parties
from identity_svc.parties.model import Attempt, Party
from servicekit.auth.policies import (
    agents,
    orchestrator_for,
    orchestrator_only,
    staff,
    staff_or_orchestrator,
)
from servicekit.auth.tokens import Caller
from servicekit.rpc.convert import decode, encode
from servicekit.rpc.pagination import page_size
from servicekit.rpc.server import rpc
from servicekit.types.ids import parse_id


@dataclass(frozen=True, slots=True)
class IdentityHandlers:
    parties: Parties
    codes: code_finder.CodeFinder

    @rpc(staff_or_orchestrator)
    async def GetParty(self, request: pb.GetPartyRequest, caller: Caller) -> Party:
        return await self.parties.get(caller, parse_id(request.party_id, "party"))

    @rpc(staff)
    async def SearchParties(
        self, request: pb.SearchPartiesRequest, caller: Caller
    ) -> pb.SearchPartiesResponse:
        size = page_size(request.page_size)
        query = decode(requests.SearchParties, request).query
        found = await self.parties.find(caller, query, size + 1)
        return encode(pb.SearchPartiesResponse, parties=found[:size], truncated=len(found) > size)

    @rpc(orchestrator_only)
    async def CreateParty(self, request: requests.CreateParty, caller: Caller) -> Party:
        return await self.parties.create(caller, request)

    @rpc(orchestrator_only)
    async def RecordDetails(self, request: requests.RecordDetails, caller: Caller) -> Party:
        return await self.parties.record_details(caller, request)

    @rpc(orchestrator_only)
    async def RecordDocument(self, request: requests.RecordDocument, caller: Caller) -> Attempt:
        return await self.parties.record_document(caller, request)

    @rpc(orchestrator_only)
    async def MatchPartner(self, request: requests.MatchPartner, caller: Caller) -> Attempt:
        return await self.parties.match_partner(caller, request)

    @rpc(orchestrator_only)
    async def SendCode(self, request: requests.SendCode, caller: Caller) -> Attempt:
        return await self.parties.send_code(caller, request)

    @rpc(orchestrator_only)
    async def CheckCode(self, request: requests.CheckCode, caller: Caller) -> Attempt:
        return await self.parties.check_code(caller, request)

    @rpc(orchestrator_for(agents))
    async def FindCodes(
        self, request: code_finder.FindCodes, caller: Caller
    ) -> pb.FindCodesResponse:
        return pb.FindCodesResponse(codes=await self.codes.find(caller, request))

    @rpc(orchestrator_only)
    async def CheckDocument(self, request: requests.CheckDocument, caller: Caller) -> Attempt:
        return await self.parties.check_document(caller, request)

    @rpc(orchestrator_only)
    async def VerifyByAgent(self, request: requests.VerifyByAgent, caller: Caller) -> Attempt:
        return await self.parties.verify_by_agent(caller, request)

    @rpc(orchestrator_only)
    async def ResetVerification(self, request: requests.ResetVerification, caller: Caller) -> Party:
        return await self.parties.reset(caller, request)

    @rpc(orchestrator_only)
    async def CloseAttempt(self, request: requests.CloseAttempt, caller: Caller) -> Attempt:
        return await self.parties.close_attempt(caller, request)

    @rpc(orchestrator_only)
    async def ListPurchases(
        self, request: pb.ListPurchasesRequest, caller: Caller
    ) -> pb.ListPurchasesResponse:
        purchases = await self.parties.purchases(caller, parse_id(request.party_id, "party"))
        return encode(pb.ListPurchasesResponse, purchases=purchases)
