"""Translates gRPC calls about exports and erasures, and says who may make them."""

from dataclasses import dataclass

from coverline.orchestrator.v1 import privacy_pb2 as pb
from orchestrator.privacy.actions import PrivacyActions
from orchestrator.privacy.store import Cursor
from servicekit.auth.policies import admins, managers
from servicekit.auth.tokens import Caller
from servicekit.rpc import pagination
from servicekit.rpc.server import rpc
from servicekit.types.ids import parse_id


@dataclass(frozen=True, slots=True)
class PrivacyHandlers:
    actions: PrivacyActions

    @rpc(managers)
    async def ExportPerson(
        self, request: pb.ExportPersonRequest, caller: Caller
    ) -> pb.PrivacyRequest:
        accepted = await self.actions.accept(caller, "EXPORT", request.request_id, request.subject)
        return accepted.to_proto()

    @rpc(admins)
    async def ErasePerson(
        self, request: pb.ErasePersonRequest, caller: Caller
    ) -> pb.PrivacyRequest:
        accepted = await self.actions.accept(
            caller, "ERASURE", request.request_id, request.subject, opt_out=request.opt_out
        )
        return accepted.to_proto()

    @rpc(managers)
    async def GetPrivacyRequest(
        self, request: pb.GetPrivacyRequestRequest, caller: Caller
    ) -> pb.PrivacyRequest:
        request_id = parse_id(request.privacy_request_id, "privacy request")
        async with self.actions.engine.autocommit() as db:
            return (await self.actions.store.get(db, caller.tenant_id, request_id)).to_proto()

    @rpc(managers)
    async def ListPrivacyRequests(
        self, request: pb.ListPrivacyRequestsRequest, caller: Caller
    ) -> pb.ListPrivacyRequestsResponse:
        size = pagination.page_size(request.page_size)
        after = pagination.read_page_token(Cursor, request.page_token)
        async with self.actions.engine.autocommit() as db:
            found = await self.actions.store.page(db, caller.tenant_id, after, size + 1)
        return pb.ListPrivacyRequestsResponse(
            privacy_requests=[each.to_proto() for each in found[:size]],
            next_page_token=pagination.next_page_token(Cursor, found, size),
        )

    @rpc(managers)
    async def DownloadExport(
        self, request: pb.DownloadExportRequest, caller: Caller
    ) -> pb.PersonExport:
        request_id = parse_id(request.privacy_request_id, "privacy request")
        export = await self.actions.download(caller, request_id)
        return pb.PersonExport(zip=export, filename=f"export-{request_id}.zip")
