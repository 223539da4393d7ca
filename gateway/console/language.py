"""The masthead's language switch."""

from fastapi import APIRouter, Response

from coverline.identity.v1.account_pb2 import UpdateProfileRequest
from gateway.console.render import within_console
from gateway.console.request_context import SignedIn

router = APIRouter()


@router.post("/language")
async def switch_language(ctx: SignedIn) -> Response:
    request = UpdateProfileRequest(
        request_id=ctx.request_id, name=ctx.member.name, locale=ctx.posted.get("locale", "")
    )
    await ctx.call(ctx.clients.account.UpdateProfile, request)
    return ctx.redirect(within_console(ctx.posted.get("next")))
