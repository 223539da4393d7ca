"""The masthead's language switch."""

from fastapi import APIRouter, Response

from coverline.identity.v1.account_pb2 import UpdateProfileRequest
from coverline.identity.v1.account_pb2_grpc import AccountServiceStub
from gateway.console.render import within_console
from gateway.console.request_context import SignedIn

router = APIRouter()


@router.post("/language")
async def switch_language(visit: SignedIn) -> Response:
    request = UpdateProfileRequest(
        request_id=visit.request_id, name=visit.member.name, locale=visit.posted.get("locale", "")
    )
    await visit.call(visit.stub(AccountServiceStub).UpdateProfile, request)
    return visit.redirect(within_console(visit.posted.get("next")))
