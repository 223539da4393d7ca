"""Passwords, exchanged for tokens and for sign-ins."""

import asyncio
import unicodedata
from datetime import timedelta
from uuid import uuid4

import pytest

from coverline.catalog.v1.catalog_pb2 import ListProductsRequest
from coverline.catalog.v1.catalog_pb2_grpc import CatalogServiceStub
from coverline.identity.v1.staff_pb2 import ROLE_VIEWER
from servicekit.rpc.client import call
from tests.harness.refusals import refused
from tests.identity.staffing import PASSWORD, ask, hire, invite, new_workspace


@pytest.fixture
def sign_in(stack, acme):
    async def sign_in(email, password=PASSWORD, address=None):
        where = {"at": acme.host, "address": address or str(uuid4())}
        return await ask(stack, "CreateSignIn", **where, email=email, password=password)

    return sign_in


async def reasons(calls):
    return sorted(each.reason for each in await asyncio.gather(*calls, return_exceptions=True))


async def test_a_token_opens_another_service_for_half_an_hour(stack):
    list_products = CatalogServiceStub(stack.channels["catalog"]).ListProducts
    admin = {"email": f" {stack.admin.email.upper()}", "password": stack.admin.password}
    by_key = await ask(stack, "CreateToken", api_key=f"{stack.api_key}\n")
    by_password = await ask(stack, "CreateToken", **admin)
    stack.clock.advance(timedelta(minutes=29))
    for token in (by_key, by_password):
        assert (await call(list_products, ListProductsRequest(), token.access_token)).products
    stack.clock.advance(timedelta(minutes=2))
    with refused("TOKEN_EXPIRED"):
        await call(list_products, ListProductsRequest(), by_key.access_token)


async def test_a_sign_in_lasts_a_shift_on_tokens_that_last_minutes(stack, acme, sign_in):
    first = await sign_in((await hire(stack, tenant=acme.tenant_id)).email)
    assert (first.profile.name, first.profile.tenant.name) == ("Mina Park", "Acme")
    stack.clock.advance(timedelta(minutes=6))
    with refused("TOKEN_EXPIRED"):
        await ask(stack, "GetProfile", first.token.access_token)
    stack.clock.advance(timedelta(hours=15))
    later = await ask(stack, "RefreshSignIn", secret=first.secret)
    assert await ask(stack, "GetProfile", later.token.access_token) == first.profile
    stack.clock.advance(timedelta(hours=1))
    with refused("SIGNED_OUT"):
        await ask(stack, "RefreshSignIn", secret=first.secret)


async def test_signing_out_ends_only_that_sign_in(stack, acme, sign_in):
    mina = await hire(stack, tenant=acme.tenant_id)
    other = await sign_in(mina.email)
    for _ in range(2):
        await ask(stack, "EndSignIn", secret=mina.secret)
    with refused("SIGNED_OUT"):
        await ask(stack, "RefreshSignIn", secret=mina.secret)
    assert await ask(stack, "RefreshSignIn", secret=other.secret)


async def test_a_sign_in_follows_its_members_role_and_removal(stack, acme, sign_in):
    admin, mina = (
        stack.staff_token(tenant_id=acme.tenant_id),
        await hire(stack, tenant=acme.tenant_id),
    )
    await ask(stack, "ChangeMemberRole", admin, member_id=mina.member_id, role=ROLE_VIEWER)
    assert (await ask(stack, "RefreshSignIn", secret=mina.secret)).profile.role == ROLE_VIEWER
    for rpc in ("DeactivateMember", "ReactivateMember"):
        await ask(stack, rpc, admin, member_id=mina.member_id)
        with refused("SIGNED_OUT"):
            await ask(stack, "RefreshSignIn", secret=mina.secret)
    assert await sign_in(mina.email)


async def test_wrong_credentials_all_look_alike_even_when_throttled(stack, acme, sign_in):
    active, gone = [await hire(stack, tenant=acme.tenant_id) for _ in range(2)]
    invited = await invite(stack, tenant=acme.tenant_id)
    admin = stack.staff_token(tenant_id=acme.tenant_id)
    await ask(stack, "DeactivateMember", admin, member_id=gone.member_id)
    for email, password in [
        (active.email, "not the password"),
        (gone.email, PASSWORD),
        (invited.member.email, ""),
        ("nobody@example.com", PASSWORD),
    ]:
        address = str(uuid4())
        answers = await reasons(sign_in(email, password, address) for _ in range(12))
        assert answers == ["SIGN_INS_LIMITED"] * 2 + ["WRONG_CREDENTIALS"] * 10
    with refused("WRONG_CREDENTIALS"):
        await ask(stack, "CreateToken", api_key=stack.api_key[:-1])


async def test_a_guesser_is_stopped_for_a_while_and_the_owner_is_not(stack, acme, sign_in):
    email, guesser = (await hire(stack, tenant=acme.tenant_id)).email, str(uuid4())
    await reasons(sign_in(email, "guess", guesser) for _ in range(10))
    with refused("SIGN_INS_LIMITED") as limited:
        await sign_in(email, PASSWORD, guesser)
    assert 0 < limited.value.retry_after <= 300
    for _ in range(12):  # The right password uses up no try.
        assert await sign_in(email, address=email)
    stack.clock.advance(timedelta(minutes=5))
    assert await sign_in(email, PASSWORD, guesser)


async def test_changing_address_or_account_is_no_way_round_the_throttle(sign_in):
    expected, address = ["SIGN_INS_LIMITED"] + ["WRONG_CREDENTIALS"] * 100, str(uuid4())
    assert await reasons(sign_in("mina@example.com") for _ in range(101)) == expected
    assert (
        await reasons(sign_in(f"{n}@example.com", address=address) for n in range(101)) == expected
    )


async def test_one_email_in_two_tenants_is_two_accounts(stack, acme, sign_in):
    other = await new_workspace(stack, "Other")
    ours = await hire(stack, tenant=acme.tenant_id)
    theirs = await hire(
        stack, tenant=other.tenant_id, email=ours.email, password="another password"
    )
    assert (await sign_in(ours.email)).profile.actor_id == ours.member_id
    with refused("WRONG_CREDENTIALS"):
        await sign_in(ours.email, theirs.password)
    credentials = {"email": ours.email, "password": theirs.password, "host": other.host.upper()}
    token = await ask(stack, "CreateToken", at=acme.host, **credentials)
    assert (await ask(stack, "GetProfile", token.access_token)).actor_id == theirs.member_id


async def test_a_korean_password_is_the_same_however_it_was_composed(stack, acme, sign_in):
    password = "맑은 날 한강에서 자전거 타기"
    mina = await hire(stack, tenant=acme.tenant_id, password=password)
    assert await sign_in(mina.email, unicodedata.normalize("NFD", password))


async def test_a_new_password_needs_the_old_and_ends_the_other_sign_ins(stack, acme, sign_in):
    mina = await hire(stack, tenant=acme.tenant_id)
    elsewhere = await sign_in(mina.email)
    change = {"request_id": "r", "new_password": "a brand new one", "keep_sign_in": mina.secret}
    with refused("INVALID_FIELD"):
        await ask(stack, "ChangePassword", mina.token, **change, current_password="a guess")
    token = mina.token
    for _ in range(2):
        await ask(stack, "ChangePassword", token, **change, current_password=PASSWORD)
        token = (await ask(stack, "RefreshSignIn", secret=mina.secret)).token.access_token
    with refused("REQUEST_ID_REUSED"):
        another = change | {"new_password": "yet another one"}
        await ask(stack, "ChangePassword", token, **another, current_password=PASSWORD)
    assert await sign_in(mina.email, "a brand new one")
    assert await ask(stack, "RefreshSignIn", secret=mina.secret)
    with refused("SIGNED_OUT"):
        await ask(stack, "RefreshSignIn", secret=elsewhere.secret)
