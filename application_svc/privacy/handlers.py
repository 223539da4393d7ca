"""Translates gRPC calls about a person's records."""

from dataclasses import dataclass

from application_svc.privacy.erase import Eraser, EraseRecords, FindMentions, GetKeptCase, Prune
from application_svc.privacy.export import Exporter, ExportRecords
from coverline.application.v1 import records_pb2 as pb
from coverline.common.v1.retention_pb2 import ExportedFiles
from servicekit.auth.policies import orchestrator_for, staff
from servicekit.auth.tokens import Caller
from servicekit.rpc.convert import decode, encode
from servicekit.rpc.server import rpc

_for_staff = orchestrator_for(staff)


@dataclass(frozen=True, slots=True)
class PrivacyHandlers:
    exporter: Exporter
    eraser: Eraser

    @rpc(_for_staff)
    async def ExportRecords(
        self, request: pb.ExportRecordsRequest, caller: Caller
    ) -> ExportedFiles:
        files = await self.exporter.export(caller, decode(ExportRecords, request))
        return ExportedFiles(files=files)

    @rpc(_for_staff)
    async def FindMentions(
        self, request: pb.FindMentionsRequest, caller: Caller
    ) -> pb.FindMentionsResponse:
        cases = await self.eraser.mentions(caller, decode(FindMentions, request))
        return encode(pb.FindMentionsResponse, cases=cases)

    @rpc(_for_staff)
    async def GetKeptCase(self, request: pb.GetKeptCaseRequest, caller: Caller) -> pb.KeptCase:
        return encode(pb.KeptCase, await self.eraser.kept(caller, decode(GetKeptCase, request)))

    @rpc(_for_staff)
    async def EraseRecords(
        self, request: pb.EraseRecordsRequest, caller: Caller
    ) -> pb.EraseRecordsResponse:
        erased = await self.eraser.erase(caller, decode(EraseRecords, request))
        return encode(pb.EraseRecordsResponse, erased)

    @rpc(_for_staff)
    async def PruneRecords(
        self, request: pb.PruneRecordsRequest, _: Caller
    ) -> pb.PruneRecordsResponse:
        return pb.PruneRecordsResponse(more=await self.eraser.prune(decode(Prune, request)))
