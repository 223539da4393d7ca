"""Translates gRPC calls into actions, and their results back."""

from dataclasses import dataclass

from coverline.identity.v1 import identity_pb2 as pb
from identity_svc.parties import requests
from identity_svc.parties.actions import Parties
from identity_svc.parties.code_finder import CodeFinder, FindCodes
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
    codes: CodeFinder

    @rpc(staff_or_orchestrator)
    async def GetParty(self, request: pb.GetPartyRequest, caller: Caller) -> pb.Party:
        return encode(pb.Party, await self.parties.get(caller, parse_id(request.party_id, "party")))

    @rpc(staff)
    async def SearchParties(
        self, request: pb.SearchPartiesRequest, caller: Caller
    ) -> pb.SearchPartiesResponse:
        size = page_size(request.page_size)
        query = decode(requests.SearchParties, request).query
        found = await self.parties.find(caller, query, size + 1)
        return encode(pb.SearchPartiesResponse, parties=found[:size], truncated=len(found) > size)

    @rpc(orchestrator_only)
    async def CreateParty(self, request: pb.CreatePartyRequest, caller: Caller) -> pb.Party:
        party = await self.parties.create(caller, decode(requests.CreateParty, request))
        return encode(pb.Party, party)

    @rpc(orchestrator_only)
    async def RecordDetails(self, request: pb.RecordDetailsRequest, caller: Caller) -> pb.Party:
        party = await self.parties.record_details(caller, decode(requests.RecordDetails, request))
        return encode(pb.Party, party)

    @rpc(orchestrator_only)
    async def RecordDocument(self, request: pb.RecordDocumentRequest, caller: Caller) -> pb.Attempt:
        document = decode(requests.RecordDocument, request)
        return encode(pb.Attempt, await self.parties.record_document(caller, document))

    @rpc(orchestrator_only)
    async def MatchPartner(self, request: pb.MatchPartnerRequest, caller: Caller) -> pb.Attempt:
        attempt = await self.parties.match_partner(caller, decode(requests.MatchPartner, request))
        return encode(pb.Attempt, attempt)

    @rpc(orchestrator_only)
    async def SendCode(self, request: pb.SendCodeRequest, caller: Caller) -> pb.Attempt:
        attempt = await self.parties.send_code(caller, decode(requests.SendCode, request))
        return encode(pb.Attempt, attempt)

    @rpc(orchestrator_only)
    async def CheckCode(self, request: pb.CheckCodeRequest, caller: Caller) -> pb.Attempt:
        attempt = await self.parties.check_code(caller, decode(requests.CheckCode, request))
        return encode(pb.Attempt, attempt)

    @rpc(orchestrator_for(agents))
    async def FindCodes(self, request: pb.FindCodesRequest, caller: Caller) -> pb.FindCodesResponse:
        return pb.FindCodesResponse(codes=await self.codes.find(caller, decode(FindCodes, request)))

    @rpc(orchestrator_only)
    async def CheckDocument(self, request: pb.CheckDocumentRequest, caller: Caller) -> pb.Attempt:
        attempt = await self.parties.check_document(caller, decode(requests.CheckDocument, request))
        return encode(pb.Attempt, attempt)

    @rpc(orchestrator_only)
    async def VerifyByAgent(self, request: pb.VerifyByAgentRequest, caller: Caller) -> pb.Attempt:
        verification = decode(requests.VerifyByAgent, request)
        return encode(pb.Attempt, await self.parties.verify_by_agent(caller, verification))

    @rpc(orchestrator_only)
    async def ResetVerification(
        self, request: pb.ResetVerificationRequest, caller: Caller
    ) -> pb.Party:
        party = await self.parties.reset(caller, decode(requests.ResetVerification, request))
        return encode(pb.Party, party)

    @rpc(orchestrator_only)
    async def CloseAttempt(self, request: pb.CloseAttemptRequest, caller: Caller) -> pb.Attempt:
        attempt = await self.parties.close_attempt(caller, decode(requests.CloseAttempt, request))
        return encode(pb.Attempt, attempt)

    @rpc(orchestrator_only)
    async def ListPurchases(
        self, request: pb.ListPurchasesRequest, caller: Caller
    ) -> pb.ListPurchasesResponse:
        purchases = await self.parties.purchases(caller, parse_id(request.party_id, "party"))
        return encode(pb.ListPurchasesResponse, purchases=purchases)
