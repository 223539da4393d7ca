"""Translates gRPC calls about exports and erasures, and says who may make them."""

from dataclasses import dataclass

from coverline.orchestrator.v1 import privacy_pb2 as pb
from orchestrator.privacy.actions import PrivacyActions
from orchestrator.privacy.store import Position
from servicekit.auth.policies import admins, managers
from servicekit.auth.tokens import Caller
from servicekit.rpc import pagination
from servicekit.rpc.server import rpc
from servicekit.types.ids import parse_id


@dataclass(frozen=True, slots=True)
class PrivacyHandlers:
    requests: PrivacyActions

    @rpc(managers)
    async def ExportPerson(
        self, request: pb.ExportPersonRequest, caller: Caller
    ) -> pb.PrivacyRequest:
        taken = await self.requests.take(caller, "EXPORT", request.request_id, request.subject)
        return taken.shown()

    @rpc(admins)
    async def ErasePerson(
        self, request: pb.ErasePersonRequest, caller: Caller
    ) -> pb.PrivacyRequest:
        taken = await self.requests.take(
            caller, "ERASURE", request.request_id, request.subject, opt_out=request.opt_out
        )
        return taken.shown()

    @rpc(managers)
    async def GetPrivacyRequest(
        self, request: pb.GetPrivacyRequestRequest, caller: Caller
    ) -> pb.PrivacyRequest:
        request_id = parse_id(request.privacy_request_id, "privacy request")
        async with self.requests.engine.autocommit() as db:
            return (await self.requests.store.get(db, caller.tenant_id, request_id)).shown()

    @rpc(managers)
    async def ListPrivacyRequests(
        self, request: pb.ListPrivacyRequestsRequest, caller: Caller
    ) -> pb.ListPrivacyRequestsResponse:
        size = pagination.page_size(request.page_size)
        after = pagination.read_page_token(Position, request.page_token)
        async with self.requests.engine.autocommit() as db:
            found = await self.requests.store.page(db, caller.tenant_id, after, size + 1)
        last = Position(**vars(found[size - 1])) if found[size:] else None
        return pb.ListPrivacyRequestsResponse(
            privacy_requests=[each.shown() for each in found[:size]],
            next_page_token=pagination.page_token(last) if last else "",
        )

    @rpc(managers)
    async def DownloadExport(
        self, request: pb.DownloadExportRequest, caller: Caller
    ) -> pb.PersonExport:
        request_id = parse_id(request.privacy_request_id, "privacy request")
        export = await self.requests.download(caller, request_id)
        return pb.PersonExport(zip=export, filename=f"export-{request_id}.zip")
