"""Translates gRPC calls about a person's records."""

from dataclasses import dataclass

from application_svc.privacy import erase, export
from coverline.application.v1 import records_pb2 as pb
from coverline.common.v1.retention_pb2 import ExportedFiles
from servicekit.auth.policies import orchestrator_for, staff
from servicekit.auth.tokens import Caller
from servicekit.rpc.convert import encode
from servicekit.rpc.server import rpc

_for_staff = orchestrator_for(staff)


@dataclass(frozen=True, slots=True)
class PrivacyHandlers:
    exporter: export.Exporter
    eraser: erase.Eraser

    @rpc(_for_staff)
    async def ExportRecords(self, request: export.ExportRecords, caller: Caller) -> ExportedFiles:
        return ExportedFiles(files=await self.exporter.export(caller, request))

    @rpc(_for_staff)
    async def FindMentions(
        self, request: erase.FindMentions, caller: Caller
    ) -> pb.FindMentionsResponse:
        cases = await self.eraser.mentions(caller, request)
        return encode(pb.FindMentionsResponse, cases=cases)

    @rpc(_for_staff)
    async def GetKeptCase(self, request: erase.GetKeptCase, caller: Caller) -> erase.KeptCase:
        return await self.eraser.kept(caller, request)

    @rpc(_for_staff)
    async def EraseRecords(self, request: erase.EraseRecords, caller: Caller) -> erase.Erased:
        return await self.eraser.erase(caller, request)

    @rpc(_for_staff)
    async def PruneRecords(self, request: erase.Prune, _: Caller) -> pb.PruneRecordsResponse:
        return pb.PruneRecordsResponse(more=await self.eraser.prune(request))

    @rpc(_for_staff)
    async def ListExpiredLeads(self, request: erase.Prune, _: Caller) -> erase.ExpiredLeads:
        return await self.eraser.expired_leads(request)

    @rpc(_for_staff)
    async def FindPartiesWithLeads(
        self, request: erase.FindPartiesWithLeads, caller: Caller
    ) -> pb.FindPartiesWithLeadsResponse:
        found = await self.eraser.with_leads(caller, request)
        return encode(pb.FindPartiesWithLeadsResponse, party_ids=found)
