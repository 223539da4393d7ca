"""What admins do to staff and API keys."""

import asyncio
from datetime import timedelta

import pytest

from coverline.catalog.v1.catalog_pb2 import ListProductsRequest
from coverline.catalog.v1.catalog_pb2_grpc import CatalogServiceStub
from coverline.identity.v1.api_keys_pb2 import API_KEY_STATUS_EXPIRED
from coverline.identity.v1.staff_pb2 import MEMBER_STATUS_DEACTIVATED, MEMBER_STATUS_INVITED
from coverline.orchestrator.v1.desk_pb2 import DecideApprovalRequest
from coverline.orchestrator.v1.desk_pb2_grpc import DeskServiceStub
from coverline.orchestrator.v1.models_pb2 import ListModelRoutesRequest
from coverline.orchestrator.v1.models_pb2_grpc import ModelServiceStub
from coverline.orchestrator.v1.orchestrator_pb2 import CreateSessionRequest
from coverline.orchestrator.v1.orchestrator_pb2_grpc import SessionServiceStub
from servicekit.auth.tokens import Role
from servicekit.errors import ServiceError
from servicekit.rpc.client import call
from tests.harness.refusals import refused
from tests.identity.staffing import PASSWORD, ask, hire, invite, new_workspace


@pytest.fixture
async def admin(stack, acme):
    return await hire(stack, Role.ADMIN, tenant=acme.tenant_id)


async def new_key(stack, token, role="ROLE_ADMIN", **fields):
    key = await ask(stack, "CreateApiKey", token, name="Checkout", role=role, **fields)
    return key, (await ask(stack, "CreateToken", api_key=key.secret)).access_token


async def test_a_link_sets_a_password_once_even_for_two_at_the_same_moment(stack, acme):
    token = (await invite(stack, tenant=acme.tenant_id)).token
    with refused("INVALID_FIELD"):
        await ask(stack, "AcceptInvitation", token=token, password="too short")
    twins = [ask(stack, "AcceptInvitation", token=token, password=PASSWORD) for _ in range(3)]
    answers = await asyncio.gather(*twins, return_exceptions=True)
    reasons = [answer.reason for answer in answers if isinstance(answer, ServiceError)]
    assert reasons == ["INVITATION_INVALID"] * 2


async def test_a_link_stops_when_it_is_replaced_or_old_or_its_member_is_gone(stack, acme, admin):
    replaced, gone, old = [await invite(stack, tenant=acme.tenant_id) for _ in range(3)]
    await ask(stack, "ResetMember", admin.token, member_id=replaced.member.member_id)
    await ask(stack, "DeactivateMember", admin.token, member_id=gone.member.member_id)
    assert await ask(stack, "GetInvitation", token=old.token) == old.member
    for invitation, wait in [(replaced, 0), (gone, 0), (old, 7)]:
        stack.clock.advance(timedelta(days=wait))
        with refused("INVITATION_INVALID"):
            await ask(stack, "AcceptInvitation", token=invitation.token, password=PASSWORD)


@pytest.mark.parametrize(
    ("rpc", "fields"),
    [("DeactivateMember", {}), ("ChangeMemberRole", {"role": "ROLE_MANAGER"}), ("ResetMember", {})],
)
async def test_a_link_ends_with_its_issuers_access(stack, acme, admin, rpc, fields):
    leaver = await hire(stack, Role.ADMIN, tenant=acme.tenant_id)
    friend = {"email": "friend@example.com", "name": "Al", "role": "ROLE_ADMIN", "locale": "en"}
    invited = await ask(stack, "InviteMember", leaver.token, **friend)
    mina = await hire(stack, tenant=acme.tenant_id)
    reset = await ask(stack, "ResetMember", leaver.token, member_id=mina.member_id)
    anothers = await invite(stack, tenant=acme.tenant_id)

    await ask(stack, rpc, admin.token, member_id=leaver.member_id, **fields)

    for link, status in (invited, MEMBER_STATUS_DEACTIVATED), (reset, MEMBER_STATUS_INVITED):
        with refused("INVITATION_INVALID"):
            await ask(stack, "AcceptInvitation", token=link.token, password=PASSWORD)
        member = await ask(stack, "GetMember", admin.token, member_id=link.member.member_id)
        assert member.status == status
    assert await ask(stack, "GetInvitation", token=anothers.token) == anothers.member


async def test_a_link_ends_with_the_key_that_issued_it(stack, acme, admin):
    key, token = await new_key(stack, admin.token)
    invited = await invite(stack, tenant=acme.tenant_id)
    link = await ask(stack, "ResetMember", token, member_id=invited.member.member_id)
    await ask(stack, "RevokeApiKey", admin.token, key_id=key.key_id)
    with refused("INVITATION_INVALID"):
        await ask(stack, "GetInvitation", token=link.token)


async def test_a_reset_ends_the_old_password_and_its_sign_ins(stack, acme, admin):
    mina = await hire(stack, tenant=acme.tenant_id)
    link = await ask(stack, "ResetMember", admin.token, member_id=mina.member_id)
    with refused("SIGNED_OUT"):
        await ask(stack, "RefreshSignIn", secret=mina.secret)
    with refused("WRONG_CREDENTIALS"):
        await ask(stack, "CreateSignIn", at=acme.host, email=mina.email, password=PASSWORD)
    assert await ask(stack, "AcceptInvitation", token=link.token, password="a different one")
    with refused("OWN_ACCOUNT"):
        await ask(stack, "ResetMember", admin.token, member_id=admin.member_id)


async def test_a_repeated_invitation_is_the_same_and_a_second_one_is_refused(stack, admin):
    mina = {"email": "mina@example.com", "name": "Mina", "role": "ROLE_AGENT"}
    first = await ask(stack, "InviteMember", admin.token, request_id="1", **mina)
    assert await ask(stack, "InviteMember", admin.token, request_id="1", **mina) == first
    with refused("EMAIL_TAKEN"):
        await ask(stack, "InviteMember", admin.token, **mina | {"email": " MINA@example.com"})


async def test_the_last_admin_stays(stack, acme, admin):
    await invite(stack, Role.ADMIN, tenant=acme.tenant_id)
    with refused("LAST_ADMIN"):
        await ask(stack, "DeactivateMember", admin.token, member_id=admin.member_id)
    with refused("LAST_ADMIN"):
        lower = {"member_id": admin.member_id, "role": "ROLE_MANAGER"}
        await ask(stack, "ChangeMemberRole", admin.token, **lower)


async def test_two_admins_cannot_both_leave_at_the_same_moment(stack, acme, admin):
    both = admin, await hire(stack, Role.ADMIN, tenant=acme.tenant_id)
    leaving = [ask(stack, "DeactivateMember", a.token, member_id=a.member_id) for a in both]
    answers = await asyncio.gather(*leaving, return_exceptions=True)
    assert [answer.reason for answer in answers if isinstance(answer, ServiceError)] == [
        "LAST_ADMIN"
    ]


async def test_a_removed_admins_token_makes_no_way_back_in(stack, acme, admin):
    gone, lowered = [await hire(stack, Role.ADMIN, tenant=acme.tenant_id) for _ in range(2)]
    key, key_token = await new_key(stack, admin.token)
    await ask(stack, "DeactivateMember", admin.token, member_id=gone.member_id)
    await ask(
        stack, "ChangeMemberRole", admin.token, member_id=lowered.member_id, role="ROLE_AGENT"
    )
    await ask(stack, "RevokeApiKey", admin.token, key_id=key.key_id)
    for token in (gone.token, lowered.token, key_token):
        with refused("TOKEN_REVOKED"):
            await new_key(stack, token)
        with refused("TOKEN_REVOKED"):
            await ask(stack, "ReactivateMember", token, member_id=gone.member_id)
    with refused("TOKEN_REVOKED"):
        await ask(stack, "UpdateProfile", gone.token, name="Someone Else")


async def test_another_tenants_staff_and_keys_are_not_found(stack, admin):
    key, _ = await new_key(stack, admin.token)
    outsider = stack.staff_token(tenant_id=(await new_workspace(stack)).tenant_id)
    for rpc in ("GetMember", "DeactivateMember", "ReactivateMember", "ResetMember"):
        with refused("NOT_FOUND"):
            await ask(stack, rpc, outsider, member_id=admin.member_id)
    for rpc in ("GetApiKey", "RevokeApiKey"):
        with refused("NOT_FOUND"):
            await ask(stack, rpc, outsider, key_id=key.key_id)
    for rpc in ("ListStaff", "ListApiKeys", "ListActors"):
        assert not (await ask(stack, rpc, outsider)).ListFields()


async def test_any_role_can_name_its_colleagues(stack, acme, admin):
    viewer = await hire(stack, Role.VIEWER, name="박지훈", tenant=acme.tenant_id)
    key, _ = await new_key(stack, admin.token)
    actors = await ask(stack, "ListActors", viewer.token)
    assert dict(actors.staff) == {admin.member_id: "Mina Park", viewer.member_id: "박지훈"}
    assert dict(actors.api_keys) == {key.key_id: "Checkout"}


@pytest.mark.parametrize(("rpc", "items"), [("ListStaff", "members"), ("ListApiKeys", "api_keys")])
async def test_pages_add_up_to_the_whole_list(stack, acme, admin, rpc, items):
    for _ in range(3):
        await invite(stack, tenant=acme.tenant_id)
        await new_key(stack, admin.token)
    first = await ask(stack, rpc, admin.token, page_size=2)
    last = await ask(stack, rpc, admin.token, page_size=2, page_token=first.next_page_token)
    whole = await ask(stack, rpc, admin.token)
    assert [*getattr(first, items), *getattr(last, items)] == list(getattr(whole, items))
    assert not last.next_page_token


async def test_a_secret_is_shown_only_when_it_is_made(stack, acme):
    token = stack.staff_token(tenant_id=acme.tenant_id)
    key, _ = await new_key(stack, token, request_id="1")
    assert (await new_key(stack, token, request_id="1"))[0] == key
    [listed] = (await ask(stack, "ListApiKeys", token)).api_keys
    assert (listed.secret, listed.hint) == ("", key.secret[-4:])
    assert listed.HasField("last_use_time")
    stack.clock.advance(timedelta(minutes=11))
    late = await ask(stack, "CreateApiKey", token, request_id="1", name=key.name, role=key.role)
    assert (late.key_id, late.secret) == (key.key_id, "")


async def test_a_revoked_or_expired_key_gets_no_token(stack, acme):
    token = stack.staff_token(tenant_id=acme.tenant_id)
    (revoked, _), (brief, _) = [await new_key(stack, token, lifetime_days=1) for _ in range(2)]
    await ask(stack, "RevokeApiKey", token, key_id=revoked.key_id)
    with refused("KEY_REVOKED"):
        await ask(stack, "CreateToken", api_key=revoked.secret)
    stack.clock.advance(timedelta(hours=23, minutes=55))
    assert (await ask(stack, "CreateToken", api_key=brief.secret)).expire_time == brief.expire_time
    stack.clock.advance(timedelta(minutes=5))
    with refused("KEY_EXPIRED"):
        await ask(stack, "CreateToken", api_key=brief.secret)
    assert (
        await ask(stack, "GetApiKey", token, key_id=brief.key_id)
    ).status == API_KEY_STATUS_EXPIRED


async def test_a_scoped_key_reaches_only_its_areas_in_every_service(stack):
    orchestrator = stack.channels["orchestrator"]
    start = SessionServiceStub(orchestrator).CreateSession, CreateSessionRequest(market="US")
    routes = ModelServiceStub(orchestrator).ListModelRoutes, ListModelRoutesRequest()
    products = CatalogServiceStub(stack.channels["catalog"]).ListProducts, ListProductsRequest()
    decide = DeskServiceStub(orchestrator).DecideApproval, DecideApprovalRequest()
    calls = {"SCOPE_SESSIONS": start, "SCOPE_MODELS": routes, "SCOPE_CATALOG": products}
    for scope in calls:
        key, token = await new_key(stack, stack.staff_token(), scopes=[scope])
        assert (await ask(stack, "GetProfile", token)).scopes == key.scopes
        assert await call(*calls[scope], token)
        for other in calls.keys() - {scope}:
            with refused("OUT_OF_SCOPE"):
                await call(*calls[other], token)
        with refused("OUT_OF_SCOPE"):
            await call(*decide, token)
        with refused("OUT_OF_SCOPE"):
            await new_key(stack, token)
