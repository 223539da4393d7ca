"""Tenants and signed-in staff, made through identity's own RPCs."""

import re
from dataclasses import dataclass
from uuid import UUID, uuid4

import httpx
from google.protobuf.message_factory import GetMessageClass

from coverline.identity.v1 import (
    access_pb2,
    account_pb2,
    api_keys_pb2,
    identity_pb2,
    second_factors_pb2,
    sign_in_pb2,
    staff_pb2,
)
from gateway.console.request_context import COOKIE
from servicekit.auth.tokens import Role
from servicekit.rpc.client import call

PASSWORD = "correct horse battery"

_METHODS = {
    method.name: method
    for proto in (
        access_pb2,
        account_pb2,
        api_keys_pb2,
        identity_pb2,
        second_factors_pb2,
        sign_in_pb2,
        staff_pb2,
    )
    for service in proto.DESCRIPTOR.services_by_name.values()
    for method in service.methods
}


@dataclass(frozen=True)
class Workspace:
    tenant_id: UUID
    host: str


@dataclass(frozen=True)
class Hired:
    member_id: str
    email: str
    password: str
    secret: str  # What the console's cookie holds.
    token: str  # Good for a few minutes of the stack's clock.


class Browser(httpx.AsyncClient):
    """One with no JavaScript, at a tenant's host."""

    def __init__(self, stack, workspace):
        host = {"Host": workspace.host}
        super().__init__(
            base_url=stack.url, headers=host, follow_redirects=True, timeout=30, trust_env=False
        )

    def become(self, member):
        self.cookies[COOKIE] = member.secret

    async def submit(self, page, action=None, **typed):
        """Posts the page's own form, or its form with this action."""
        forms = re.findall(
            r'<form method="post"(?: action="([^"]*)")?(.*?)</form>', page.text, re.S
        )
        own = [form for form in forms if form[0].partition("?")[0] in ("", page.url.path)]
        _, form = next(form for form in forms if form[0] == action) if action else own[-1]
        hidden = dict(re.findall(r'type="hidden" name="([^"]+)" value="([^"]*)"', form))
        return await self.post(action or page.url, data=hidden | typed)


async def ask(stack, rpc, bearer=None, /, *, at="", address="", **fields):
    """Calls one of identity's RPCs by its name, as a visitor to the host `at`."""
    method = _METHODS[rpc]
    request, response = GetMessageClass(method.input_type), GetMessageClass(method.output_type)
    stub = stack.channels["identity"].unary_unary(
        f"/{method.containing_service.full_name}/{rpc}",
        request.SerializeToString,
        response.FromString,
    )
    metadata = {"x-forwarded-host": at, "x-forwarded-for": address}
    metadata["x-gateway-key"] = stack.keys.gateway_key
    return await call(stub, request(**fields), bearer, metadata=metadata)


async def new_workspace(stack, name="Acme"):
    """A tenant with no staff and no products."""
    tenant_id = uuid4()
    host = f"t{tenant_id.hex[:12]}.localhost"
    await stack.query("INSERT INTO identity.tenants VALUES ($1, $2, $3)", tenant_id, name, host)
    return Workspace(tenant_id, host)


async def invite(stack, role=Role.AGENT, *, name="Mina Park", email=None, locale="en", tenant=None):
    return await ask(
        stack,
        "InviteMember",
        stack.staff_token(tenant_id=tenant),
        email=email or f"{uuid4().hex[:12]}@example.com",
        name=name,
        role=f"ROLE_{role}",
        locale=locale,
    )


async def hire(stack, role=Role.AGENT, *, password=PASSWORD, **who):
    """Takes `name`, `email`, `locale` and `tenant` (an ID)."""
    invitation = await invite(stack, role, **who)
    sign_in = await ask(stack, "AcceptInvitation", token=invitation.token, password=password)
    member = invitation.member
    return Hired(
        member.member_id, member.email, password, sign_in.secret, sign_in.token.access_token
    )
