"""`SecondFactorService`."""

from dataclasses import dataclass

from coverline.identity.v1 import second_factors_pb2 as pb
from identity_svc.access import requests
from identity_svc.access.console_sessions import SignIns
from identity_svc.access.model import SignIn, StoredSignIn, Tenant
from identity_svc.access.requests import read
from identity_svc.access.rules import code_required
from identity_svc.access.second_factors import SecondFactor, SecondFactors
from identity_svc.access.staff import Staff
from servicekit.auth.policies import admins
from servicekit.auth.tokens import Caller
from servicekit.rpc.admission import PublicCaller
from servicekit.rpc.server import public_rpc, rpc


@dataclass(frozen=True, slots=True)
class SecondFactorHandlers:
    factors: SecondFactors
    sign_ins: SignIns
    staff: Staff

    @public_rpc
    async def ConfirmSignIn(self, request: pb.ConfirmSignInRequest, _: PublicCaller) -> SignIn:
        sign_in = await self.sign_ins.find(request.secret)
        if sign_in.awaits_code:
            async with self.factors.proved(sign_in.member, request.code) as db:
                await self.sign_ins.confirm(db, sign_in)
        return await self.sign_ins.refresh(request.secret)

    @public_rpc
    async def GetSecondFactor(
        self, request: pb.GetSecondFactorRequest, _: PublicCaller
    ) -> SecondFactor:
        return await self.factors.of(await self._past_its_code(request.secret))

    @public_rpc
    async def AddSecondFactor(
        self, request: pb.AddSecondFactorRequest, _: PublicCaller
    ) -> pb.RecoveryCodes:
        sign_in = await self._past_its_code(request.secret)
        return pb.RecoveryCodes(codes=await self.factors.add(sign_in, request.code))

    @public_rpc
    async def ReplaceRecoveryCodes(
        self, request: pb.ReplaceRecoveryCodesRequest, _: PublicCaller
    ) -> pb.RecoveryCodes:
        sign_in = await self._past_its_code(request.secret)
        return pb.RecoveryCodes(
            codes=await self.factors.replace_recovery_codes(sign_in, request.code)
        )

    @public_rpc
    async def RemoveSecondFactor(
        self, request: pb.RemoveSecondFactorRequest, _: PublicCaller
    ) -> None:
        await self.factors.remove(await self._past_its_code(request.secret), request.code)

    @rpc(admins)
    async def GetSignInPolicy(self, _: pb.GetSignInPolicyRequest, caller: Caller) -> Tenant:
        return await self.staff.tenant(caller)

    @rpc(admins)
    async def UpdateSignInPolicy(
        self, request: pb.UpdateSignInPolicyRequest, caller: Caller
    ) -> Tenant:
        return await self.staff.set_policy(
            caller, read(requests.UpdateSignInPolicy, request, caller)
        )

    async def _past_its_code(self, secret: str) -> StoredSignIn:
        if (sign_in := await self.sign_ins.find(secret)).awaits_code:
            raise code_required()
        return sign_in
