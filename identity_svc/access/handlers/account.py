"""`AccountService`."""

from dataclasses import dataclass

from coverline.identity.v1 import account_pb2 as pb
from identity_svc.access import requests
from identity_svc.access.accounts import Accounts, Actors
from identity_svc.access.model import Profile
from identity_svc.access.requests import read
from servicekit.auth.policies import staff
from servicekit.auth.tokens import Caller
from servicekit.rpc.server import rpc


@dataclass(frozen=True, slots=True)
class AccountHandlers:
    accounts: Accounts

    @rpc(staff)
    async def GetProfile(self, _: pb.GetProfileRequest, caller: Caller) -> Profile:
        return await self.accounts.profile(caller)

    @rpc(staff)
    async def UpdateProfile(self, request: pb.UpdateProfileRequest, caller: Caller) -> Profile:
        change = read(requests.UpdateProfile, request, caller)
        return await self.accounts.update(caller, change)

    @rpc(staff)
    async def ChangePassword(self, request: pb.ChangePasswordRequest, caller: Caller) -> Profile:
        change = read(requests.ChangePassword, request, caller)
        return await self.accounts.change_password(caller, change)

    @rpc(staff)
    async def ListActors(self, _: pb.ListActorsRequest, caller: Caller) -> Actors:
        return await self.accounts.actors(caller)
