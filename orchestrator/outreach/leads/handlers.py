"""Translates gRPC calls about leads, and says who may ask for what."""

from collections.abc import AsyncIterator
from dataclasses import dataclass

from coverline.orchestrator.v1 import leads_pb2 as pb
from orchestrator.outreach.leads.actions import LeadActions
from orchestrator.outreach.leads.files import limits
from orchestrator.outreach.leads.files.prospects import explain
from orchestrator.outreach.leads.files.sheets import file_error
from orchestrator.outreach.leads.import_job import Imports
from orchestrator.outreach.leads.store import Cursor, Import, ImportCursor
from servicekit.auth.policies import agents, staff
from servicekit.auth.tokens import Caller
from servicekit.rpc import pagination
from servicekit.rpc.convert import encode
from servicekit.rpc.server import rpc
from servicekit.types.ids import parse_id


@dataclass(frozen=True, slots=True)
class LeadHandlers:
    leads: LeadActions
    imports: Imports

    @rpc(agents)
    async def CreateLead(
        self, request: pb.CreateLeadRequest, caller: Caller
    ) -> pb.CreateLeadResponse:
        lead = await self.leads.create(caller, request)
        return pb.CreateLeadResponse(lead_id=lead.lead_id, created=lead.created)

    @rpc(agents)
    async def CorrectLead(self, request: pb.CorrectLeadRequest, caller: Caller) -> None:
        await self.leads.correct(caller, parse_id(request.lead_id, "lead"), request)

    @rpc(agents)
    async def ImportLeads(
        self, pieces: AsyncIterator[pb.ImportLeadsRequest], caller: Caller
    ) -> pb.LeadImport:
        first = await anext(pieces, pb.ImportLeadsRequest())
        if first.validate_only:
            return pb.LeadImport()
        content = bytearray(first.content)
        async for piece in pieces:
            content += piece.content
            if len(content) > limits.MOST_BYTES:
                raise file_error("TOO_LARGE")
        if not first.preview:
            return _to_proto(await self.imports.start(caller, first, bytes(content)))
        table = await self.imports.preview(first, bytes(content))
        return pb.LeadImport(
            total_rows=len(table.rows),
            ignored_columns=table.ignored_columns,
            ignored_sheets=table.ignored_sheets,
            samples={each: table.samples.get(each, "") for each in table.ignored_columns},
        )

    @rpc(staff)
    async def ListImports(
        self, request: pb.ListImportsRequest, caller: Caller
    ) -> pb.ListImportsResponse:
        size = pagination.page_size(request.page_size)
        after = pagination.read_page_token(ImportCursor, request.page_token)
        found = await self.imports.page(caller, after, size + 1)
        token = pagination.next_page_token(ImportCursor, found, size)
        return pb.ListImportsResponse(imports=map(_to_proto, found[:size]), next_page_token=token)

    @rpc(staff)
    async def GetImport(self, request: pb.GetImportRequest, caller: Caller) -> pb.LeadImport:
        return _to_proto(await self.imports.get(caller, parse_id(request.import_id, "import")))

    @rpc(staff)
    async def ListRejections(
        self, request: pb.ListRejectionsRequest, caller: Caller
    ) -> pb.ListRejectionsResponse:
        size = pagination.page_size(request.page_size)
        after = pagination.read_page_token(Cursor, request.page_token)
        import_id = parse_id(request.import_id, "import")
        found = await self.imports.rejections(
            caller, import_id, after, size + 1, warnings=request.warnings
        )
        token = pagination.next_page_token(Cursor, found, size)
        shown = [
            encode(pb.Rejection, each, reason=" ".join(map(explain, each.causes)))
            for each in found[:size]
        ]
        return pb.ListRejectionsResponse(rejections=shown, next_page_token=token)


def _to_proto(found: Import) -> pb.LeadImport:
    return encode(pb.LeadImport, found, done_rows=found.done_rows)
