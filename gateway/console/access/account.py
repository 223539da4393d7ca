"""A member's own name, language and password."""

from fastapi import APIRouter, Response

from coverline.identity.v1 import account_pb2 as pb
from coverline.identity.v1.account_pb2_grpc import AccountServiceStub
from gateway.console.render import Page
from gateway.console.request_context import SignedIn
from servicekit.errors import ServiceError

router = APIRouter(prefix="/account")

_ACCOUNT = "/console/account"


@router.get("")
async def account_page(visit: SignedIn) -> Response:
    return visit.render("access/account.html")


@router.post("")
async def update_profile(visit: SignedIn) -> Response:
    request = pb.UpdateProfileRequest(
        request_id=visit.request_id,
        name=visit.posted.get("name") or " ",  # Refused, where an empty one would be left alone.
        locale=visit.posted.get("locale", ""),
    )
    try:
        await visit.call(visit.stub(AccountServiceStub).UpdateProfile, request)
    except ServiceError as refusal:
        return visit.render("access/account.html", refusal=refusal, catalog="access.errors")
    return visit.redirect(_ACCOUNT, "access.account.saved")


@router.get("/password")
async def password_page(visit: SignedIn) -> Response:
    return visit.render("access/password.html")


@router.post("/password")
async def change_password(visit: SignedIn) -> Response:
    if errors := mistyped_password(visit, "new_password"):
        return visit.render("access/password.html", errors=errors)
    request = pb.ChangePasswordRequest(
        request_id=visit.request_id,
        current_password=visit.posted.get("current_password", ""),
        new_password=visit.posted.get("new_password", ""),
        keep_sign_in=visit.secret,
    )
    try:
        await visit.call(visit.stub(AccountServiceStub).ChangePassword, request)
    except ServiceError as refusal:
        return visit.render("access/password.html", refusal=refusal, catalog="access.errors")
    return visit.redirect(_ACCOUNT, "access.password.changed")


def mistyped_password(page: Page, field: str) -> dict[str, str]:
    is_same = page.posted.get(field) == page.posted.get("again")
    return {} if is_same else {"again": page.words("access.errors.again")}
