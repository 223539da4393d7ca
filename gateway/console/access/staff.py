"""Inviting staff, changing their roles, and deactivating them."""

from fastapi import APIRouter, Response

from coverline.identity.v1 import staff_pb2 as pb
from coverline.identity.v1.staff_pb2_grpc import StaffServiceStub
from gateway.console.render import ROOT
from gateway.console.request_context import SignedIn, Visit
from servicekit.errors import ServiceError
from servicekit.rpc.convert import encode, to_dict

router = APIRouter(prefix="/staff")

_STAFF = f"{ROOT}/staff"
_ROLES = ("ADMIN", "MANAGER", "AGENT", "VIEWER")


def posted_role(visit: Visit) -> str | None:
    """The posted role, or None if it is not one. Identity then says that it is required."""
    return role if (role := visit.posted.get("role")) in _ROLES else None


@router.get("")
async def staff_page(visit: SignedIn, page_token: str = "") -> Response:
    request = pb.ListStaffRequest(page_token=page_token)
    listed = await visit.call(visit.stub(StaffServiceStub).ListStaff, request)
    people = [to_dict(member) for member in listed.members]
    return visit.render("access/staff.html", people=people, more=listed.next_page_token)


@router.get("/new")
async def invite_page(visit: SignedIn) -> Response:
    visit.require("ADMIN")
    return visit.render("access/invite.html")


@router.post("/new")
async def invite(visit: SignedIn) -> Response:
    visit.require("ADMIN")
    typed = {name: visit.posted.get(name) for name in ("request_id", "name", "email", "locale")}
    request = encode(pb.InviteMemberRequest, **typed, role=posted_role(visit))
    try:
        invitation = await visit.call(visit.stub(StaffServiceStub).InviteMember, request)
    except ServiceError as refusal:
        return visit.render("access/invite.html", refusal=refusal, catalog="access.errors")
    return _link_page(visit, invitation)


@router.get("/{member_id}")
async def member_page(member_id: str, visit: SignedIn) -> Response:
    return await _about(visit, member_id, "member")


@router.post("/{member_id}")
async def change_role(member_id: str, visit: SignedIn) -> Response:
    ids = {"request_id": visit.request_id, "member_id": member_id}
    request = encode(pb.ChangeMemberRoleRequest, **ids, role=posted_role(visit))
    try:
        member = await visit.call(visit.stub(StaffServiceStub).ChangeMemberRole, request)
    except ServiceError as refusal:
        return await _about(visit, member_id, "member", refusal)
    stepped_down = member.member_id == visit.member.actor_id and member.role != pb.ROLE_ADMIN
    return visit.redirect(ROOT if stepped_down else _STAFF, "access.member.role_changed")


@router.get("/{member_id}/deactivate")
async def deactivate_page(member_id: str, visit: SignedIn) -> Response:
    return await _about(visit, member_id, "deactivate")


@router.post("/{member_id}/deactivate")
async def deactivate(member_id: str, visit: SignedIn) -> Response:
    request = pb.DeactivateMemberRequest(request_id=visit.request_id, member_id=member_id)
    try:
        await visit.call(visit.stub(StaffServiceStub).DeactivateMember, request)
    except ServiceError as refusal:
        return await _about(visit, member_id, "deactivate", refusal)
    return visit.redirect(_STAFF, "access.deactivate.done")


@router.post("/{member_id}/reactivate")
async def reactivate(member_id: str, visit: SignedIn) -> Response:
    request = pb.ReactivateMemberRequest(request_id=visit.request_id, member_id=member_id)
    member = await visit.call(visit.stub(StaffServiceStub).ReactivateMember, request)
    return visit.redirect(f"{_STAFF}/{member.member_id}", "access.member.reactivated")


@router.get("/{member_id}/reset")
async def reset_page(member_id: str, visit: SignedIn) -> Response:
    return await _about(visit, member_id, "reset")


@router.post("/{member_id}/reset")
async def reset(member_id: str, visit: SignedIn) -> Response:
    request = pb.ResetMemberRequest(request_id=visit.request_id, member_id=member_id)
    try:
        invitation = await visit.call(visit.stub(StaffServiceStub).ResetMember, request)
    except ServiceError as refusal:
        return await _about(visit, member_id, "reset", refusal)
    return _link_page(visit, invitation)


async def _about(
    visit: Visit, member_id: str, page: str, refusal: ServiceError | None = None
) -> Response:
    request = pb.GetMemberRequest(member_id=member_id)
    person = to_dict(await visit.call(visit.stub(StaffServiceStub).GetMember, request))
    return visit.render(
        f"access/{page}.html", refusal=refusal, catalog="access.errors", person=person
    )


def _link_page(visit: Visit, invitation: pb.Invitation) -> Response:
    """Shows the invitation's link. It does not redirect, since the link cannot be fetched again."""
    address = visit.request.url_for("invitation_page", token=invitation.token)
    return visit.render(
        "access/link.html",
        invitation=to_dict(invitation),
        address=address.include_query_params(lang=invitation.member.locale),
    )
