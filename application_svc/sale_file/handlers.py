"""ArchiveService."""

import asyncio
from collections.abc import AsyncIterator
from dataclasses import dataclass

from application_svc.cases import requests
from application_svc.cases.handlers.replies import case_reply
from application_svc.sale_file import summary
from application_svc.sale_file.actions import Archive
from application_svc.sale_file.document import SignedFile
from coverline.application.v1 import archive_pb2 as pb
from servicekit.auth.policies import staff_or_orchestrator
from servicekit.auth.tokens import Caller
from servicekit.clock import Clock
from servicekit.rpc.convert import decode, encode
from servicekit.rpc.server import rpc
from servicekit.types.ids import parse_id


@dataclass(frozen=True, slots=True)
class ArchiveHandlers:
    archive: Archive
    clock: Clock

    @rpc(staff_or_orchestrator)
    async def GetCaseHistory(
        self, request: pb.GetCaseHistoryRequest, caller: Caller
    ) -> pb.CaseHistory:
        history = await self.archive.history(caller, parse_id(request.case_id, "case"))
        return encode(pb.CaseHistory, history, case=case_reply(history.case, self.clock))

    @rpc(staff_or_orchestrator)
    async def GetSaleFile(self, request: pb.GetSaleFileRequest, caller: Caller) -> SignedFile:
        case_id = parse_id(request.case_id, "sale file")
        return await self.archive.sale_file(caller, case_id, request.version)

    @rpc(staff_or_orchestrator)
    async def GetSaleSummary(
        self, request: pb.GetSaleSummaryRequest, caller: Caller
    ) -> pb.SaleSummary:
        asked = decode(requests.GetSaleSummary, request)
        signed = await self.archive.sale_file(caller, parse_id(request.case_id, "sale file"))
        file = signed.opened()
        pdf = await asyncio.to_thread(
            summary.render, file, signed.signature, asked.locale, asked.brand
        )
        return pb.SaleSummary(pdf=pdf, filename=summary.filename(file))

    @rpc(staff_or_orchestrator)
    async def StreamRatingFacts(
        self, request: pb.StreamRatingFactsRequest, caller: Caller
    ) -> AsyncIterator[pb.StreamRatingFactsResponse]:
        only = decode(requests.StreamRatingFacts, request)
        total = await self.archive.count_ratings(caller, only)
        async for batch in self.archive.rating_batches(caller, only):
            yield encode(pb.StreamRatingFactsResponse, cases=batch, total_size=total)
