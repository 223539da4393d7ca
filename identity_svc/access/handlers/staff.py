"""`StaffService`."""

from dataclasses import dataclass

from pydantic import Field

from coverline.identity.v1 import staff_pb2 as pb
from identity_svc.access import requests
from identity_svc.access.model import Member
from identity_svc.access.requests import read
from identity_svc.access.staff import Staff
from servicekit.auth.policies import admins
from servicekit.auth.tokens import Caller
from servicekit.rpc.convert import encode
from servicekit.rpc.pagination import next_page_token, page_size, read_page_token
from servicekit.rpc.server import rpc
from servicekit.types.ids import parse_id
from servicekit.types.record import Record


class _Cursor(Record):
    email: str = Field(pattern=r"^[^\x00]*$")


@dataclass(frozen=True, slots=True)
class StaffHandlers:
    staff: Staff

    @rpc(admins)
    async def ListStaff(self, request: pb.ListStaffRequest, caller: Caller) -> pb.ListStaffResponse:
        size, after = page_size(request.page_size), read_page_token(_Cursor, request.page_token)
        found = await self.staff.page(caller, after.email if after else "", size + 1)
        token = next_page_token(_Cursor, found, size)
        return encode(pb.ListStaffResponse, members=found[:size], next_page_token=token)

    @rpc(admins)
    async def GetMember(self, request: pb.GetMemberRequest, caller: Caller) -> Member:
        member_id = parse_id(request.member_id, "member of staff")
        return await self.staff.get(caller, member_id)

    @rpc(admins)
    async def InviteMember(self, request: pb.InviteMemberRequest, caller: Caller) -> pb.Invitation:
        invite = read(requests.InviteMember, request, caller)
        invitation = await self.staff.invite(caller, invite)
        return encode(pb.Invitation, invitation, token=self.staff.link_token(invite))

    @rpc(admins)
    async def ChangeMemberRole(self, request: pb.ChangeMemberRoleRequest, caller: Caller) -> Member:
        change = read(requests.ChangeMemberRole, request, caller)
        return await self.staff.change_role(caller, change)

    @rpc(admins)
    async def DeactivateMember(self, request: pb.DeactivateMemberRequest, caller: Caller) -> Member:
        change = read(requests.DeactivateMember, request, caller)
        return await self.staff.deactivate(caller, change)

    @rpc(admins)
    async def ReactivateMember(self, request: pb.ReactivateMemberRequest, caller: Caller) -> Member:
        change = read(requests.ReactivateMember, request, caller)
        return await self.staff.reactivate(caller, change)

    @rpc(admins)
    async def ResetMember(self, request: pb.ResetMemberRequest, caller: Caller) -> pb.Invitation:
        reset = read(requests.ResetMember, request, caller)
        invitation = await self.staff.reset(caller, reset)
        return encode(pb.Invitation, invitation, token=self.staff.link_token(reset))
