"""Listing, making and revoking API keys."""

from fastapi import APIRouter, Response

from coverline.identity.v1 import api_keys_pb2 as pb
from coverline.identity.v1.api_keys_pb2_grpc import ApiKeyServiceStub
from gateway.console.access.staff import posted_role
from gateway.console.render import ROOT
from gateway.console.request_context import SignedIn, Visit
from servicekit.auth.scopes import Scope
from servicekit.errors import ServiceError, Violation, invalid_fields
from servicekit.rpc.convert import encode, to_dict

router = APIRouter(prefix="/api-keys")

_DAYS = {"30": 30, "90": 90, "365": 365, "never": None}


@router.get("")
async def keys_page(visit: SignedIn, page_token: str = "") -> Response:
    request = pb.ListApiKeysRequest(page_token=page_token)
    listed = await visit.call(visit.stub(ApiKeyServiceStub).ListApiKeys, request)
    keys = [to_dict(key) for key in listed.api_keys]
    return visit.render("access/keys.html", keys=keys, more=listed.next_page_token)


@router.get("/new")
async def new_key_page(visit: SignedIn) -> Response:
    visit.require("ADMIN")
    return _form(visit)


@router.post("/new")
async def create_key(visit: SignedIn) -> Response:
    visit.require("ADMIN")
    posted = visit.posted
    scopes = [scope for scope in Scope if posted.get(scope) == "true"]
    # To identity, no scopes and no lifetime mean no limit. Here that has to be asked for.
    is_answered = {
        "name": bool(posted.get("name", "").strip()),
        "role": posted_role(visit) is not None,
        "scopes": bool(scopes) != (posted.get("everywhere") == "true"),
        "lifetime_days": posted.get("lifetime_days") in _DAYS,
    }
    if unanswered := [Violation(name, "") for name, ok in is_answered.items() if not ok]:
        return _form(visit, invalid_fields(unanswered))
    request = encode(
        pb.CreateApiKeyRequest,
        request_id=visit.request_id,
        name=posted["name"],
        role=posted_role(visit),
        scopes=scopes,
        lifetime_days=_DAYS[posted["lifetime_days"]],
    )
    try:
        key = await visit.call(visit.stub(ApiKeyServiceStub).CreateApiKey, request)
    except ServiceError as refusal:
        return _form(visit, refusal)
    return visit.render("access/key_made.html", key=to_dict(key))


@router.get("/{key_id}/revoke")
async def revoke_page(key_id: str, visit: SignedIn) -> Response:
    request = pb.GetApiKeyRequest(key_id=key_id)
    key = await visit.call(visit.stub(ApiKeyServiceStub).GetApiKey, request)
    return visit.render("access/revoke.html", key=to_dict(key))


@router.post("/{key_id}/revoke")
async def revoke_key(key_id: str, visit: SignedIn) -> Response:
    request = pb.RevokeApiKeyRequest(request_id=visit.request_id, key_id=key_id)
    await visit.call(visit.stub(ApiKeyServiceStub).RevokeApiKey, request)
    return visit.redirect(f"{ROOT}/api-keys", "access.revoke.done")


def _form(visit: Visit, refusal: ServiceError | None = None) -> Response:
    return visit.render(
        "access/new_key.html",
        refusal=refusal,
        catalog="access.errors",
        scopes=Scope,
        lifetimes=_DAYS,
    )
