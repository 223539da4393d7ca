"""One request to the console: who made it, what they posted, and calls made in their name.

The cookie holds only a sign-in's secret. Each request exchanges it for a short-lived token, so
signing out, a new role and deactivation all take effect at once.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Annotated, TypeVar

import grpc
from fastapi import Depends, Request, Response

from coverline.identity.v1.account_pb2 import ListActorsRequest
from coverline.identity.v1.sign_in_pb2 import RefreshSignInRequest, SignIn
from gateway.clients import Clients, ClientsDep
from gateway.console.navigation import Member
from gateway.console.render import ROOT, Page, within_console
from gateway.middleware.client_address import ClientAddress, ClientAddressDep, checked_token
from gateway.ui.csrf import check_csrf_token, check_same_origin, csrf_token
from servicekit.errors import denied, unauthenticated
from servicekit.rpc.client import call
from servicekit.rpc.convert import decode, to_dict

RequestT = TypeVar("RequestT")
ResponseT = TypeVar("ResponseT")

COOKIE = "coverline_staff"


@dataclass(frozen=True, kw_only=True)
class GuestContext(Page):
    """A request from someone who need not be signed in."""

    clients: Clients
    client_address: ClientAddress
    token: str | None = None

    @property
    def request_id(self) -> str:
        return self.posted.get("request_id", "")

    async def call(
        self,
        method: "grpc.aio.UnaryUnaryMultiCallable[RequestT, ResponseT]",
        request: RequestT,
        deadline: float = 8,
    ) -> ResponseT:
        metadata = self.client_address.metadata
        return await call(method, request, self.token, deadline=deadline, metadata=metadata)

    def redirect_signed_in(self, sign_in: SignIn, address: str | None = None) -> Response:
        response = self.redirect(within_console(address))
        self.set_cookie(response, COOKIE, sign_in.secret, expires=to_dict(sign_in)["expire_time"])
        return response

    def redirect_signed_out(self, flash: str | None = None) -> Response:
        response = self.redirect(f"{ROOT}/sign-in", flash)
        response.delete_cookie(COOKIE, ROOT)
        return response


@dataclass(frozen=True, kw_only=True)
class StaffContext(GuestContext):
    member: Member
    secret: str

    @property
    def locale(self) -> str:
        return self.member.locale

    def require(self, role: str) -> None:
        """Refuses a lower role, on a page that makes no call for a service to refuse."""
        if not self.member.at_least(role):
            raise denied("ROLE_NOT_ALLOWED", "Your role does not allow this.")

    async def names(self) -> Mapping[str, str]:
        """The names of staff and API keys, by ID."""
        actors = await self.call(self.clients.account.ListActors, ListActorsRequest())
        return {**actors.staff, **actors.api_keys}

    def context(self) -> dict[str, object]:
        return super().context() | {"member": self.member, "csrf": csrf_token(self.secret)}


async def anyone(
    request: Request, clients: ClientsDep, client_address: ClientAddressDep
) -> GuestContext:
    return GuestContext(
        request, await _posted(request), clients=clients, client_address=client_address
    )


Anyone = Annotated[GuestContext, Depends(anyone)]


async def signed_in(
    request: Request, clients: ClientsDep, client_address: ClientAddressDep
) -> StaffContext:
    """Checks the sign-in, and only then reads the form, which may hold a large file."""
    if COOKIE not in request.cookies:
        raise unauthenticated("SIGNED_OUT", "Sign in first.")
    secret = checked_token(request.cookies[COOKIE])
    guest = GuestContext(request, clients=clients, client_address=client_address)
    refresh = guest.clients.sign_in.RefreshSignIn
    sign_in = await guest.call(refresh, RefreshSignInRequest(secret=secret))
    request.state.ctx = StaffContext(  # For the page that refuses the form, should it be too large.
        request,
        clients=clients,
        client_address=client_address,
        token=sign_in.token.access_token,
        member=decode(Member, sign_in.profile),
        secret=secret,
    )
    ctx: StaffContext = replace(request.state.ctx, posted=await _posted(request))
    if request.method == "POST":
        check_csrf_token(ctx.posted.get("csrf", ""), secret, "the console")
    return ctx


SignedIn = Annotated[StaffContext, Depends(signed_in)]


async def _posted(request: Request) -> Mapping[str, str]:
    if request.method != "POST":
        return {}
    check_same_origin(request, "the console")
    # Of two values the last counts, so a ticked box overrides the hidden "false" before it.
    return {
        name: value.replace("\r\n", "\n")
        for name, value in (await request.form()).multi_items()
        if isinstance(value, str)
    }
