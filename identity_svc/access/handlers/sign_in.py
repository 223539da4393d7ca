"""`AccessService` and `SignInService`: the calls by which a caller gets a token."""

from dataclasses import dataclass

from coverline.identity.v1 import access_pb2
from coverline.identity.v1 import sign_in_pb2 as pb
from identity_svc.access.console_sessions import SignIns
from identity_svc.access.model import Member, SignIn, Tenant
from identity_svc.access.sso import SingleSignOn, Started
from identity_svc.access.tokens import Tokens
from servicekit.auth.policies import orchestrator_only
from servicekit.auth.tokens import Caller
from servicekit.errors import invalid, not_ready
from servicekit.rpc.admission import PublicCaller
from servicekit.rpc.convert import encode
from servicekit.rpc.server import public_rpc, rpc


@dataclass(frozen=True, slots=True)
class AccessHandlers:
    tokens: Tokens

    @public_rpc
    async def CreateToken(
        self, request: access_pb2.CreateTokenRequest, caller: PublicCaller
    ) -> access_pb2.Token:
        if request.api_key:
            token = await self.tokens.for_key(request.api_key)
        elif request.email and request.password:
            token = await self.tokens.for_password(
                request.host or caller.host,
                request.email,
                request.password,
                request.code,
                caller.address,
            )
        else:
            raise invalid("api_key", "Give an API key, or an email address and a password.")
        return encode(access_pb2.Token, token)

    @rpc(orchestrator_only)
    async def ResolveTenant(self, request: access_pb2.ResolveTenantRequest, _: Caller) -> Tenant:
        return await self.tokens.tenant_for(request.host)


@dataclass(frozen=True, slots=True)
class SignInHandlers:
    tokens: Tokens
    sign_ins: SignIns
    single_sign_on: SingleSignOn | None

    @public_rpc
    async def GetSignInOptions(
        self, _: pb.GetSignInOptionsRequest, caller: PublicCaller
    ) -> pb.SignInOptions:
        provider = self.single_sign_on and self.single_sign_on.provider.name
        tenant = await self.tokens.tenant_for(caller.host)
        return encode(pb.SignInOptions, tenant=tenant, oidc_provider=provider)

    @public_rpc
    async def CreateSignIn(self, request: pb.CreateSignInRequest, caller: PublicCaller) -> SignIn:
        tenant = await self.tokens.tenant_for(caller.host)
        return await self.sign_ins.with_password(
            tenant, request.email, request.password, caller.address
        )

    @public_rpc
    async def RefreshSignIn(self, request: pb.RefreshSignInRequest, _: PublicCaller) -> SignIn:
        return await self.sign_ins.refresh(request.secret)

    @public_rpc
    async def EndSignIn(self, request: pb.EndSignInRequest, _: PublicCaller) -> None:
        await self.sign_ins.end(request.secret)

    @public_rpc
    async def StartOidcSignIn(
        self, request: pb.StartOidcSignInRequest, caller: PublicCaller
    ) -> Started:
        tenant = await self.tokens.tenant_for(caller.host)
        return await self._oidc().start(tenant, request.redirect_uri, request.invitation)

    @public_rpc
    async def FinishOidcSignIn(
        self, request: pb.FinishOidcSignInRequest, caller: PublicCaller
    ) -> SignIn:
        tenant = await self.tokens.tenant_for(caller.host)
        return await self._oidc().finish(tenant, request.flow, request.state, request.code)

    @public_rpc
    async def GetInvitation(self, request: pb.GetInvitationRequest, _: PublicCaller) -> Member:
        return await self.sign_ins.invited(request.token)

    @public_rpc
    async def AcceptInvitation(
        self, request: pb.AcceptInvitationRequest, _: PublicCaller
    ) -> SignIn:
        return await self.sign_ins.with_invitation(request.token, request.password)

    def _oidc(self) -> SingleSignOn:
        if self.single_sign_on is None:
            raise not_ready("OIDC_NOT_CONFIGURED", "Single sign-on is not set up.")
        return self.single_sign_on
