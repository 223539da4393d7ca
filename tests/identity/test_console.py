"""The pages for sign-in, staff and keys, as a browser without JavaScript uses them."""

import re
from html import unescape

import httpx
import pytest

from servicekit.auth.tokens import Role
from tests.harness.refusals import refused
from tests.identity.staffing import PASSWORD, Browser, ask, hire

MARKUP = '<img src=x onerror="alert(1)">'


@pytest.fixture
async def browser(stack, acme):
    async with Browser(stack, acme) as browser:
        yield browser


@pytest.fixture
async def admin(stack, acme, browser):
    admin = await hire(stack, Role.ADMIN, tenant=acme.tenant_id)
    browser.become(admin)
    return admin


def shown_once(page):
    return unescape(re.search(r"readonly[^>]*>([^<]+)<", page.text)[1])


async def test_signing_in_leads_back_and_signing_out_spoils_the_cookie(stack, acme, browser):
    mina = await hire(stack, tenant=acme.tenant_id)
    asked = await browser.get("/console/account")
    assert "Sign in to Acme" in asked.text
    wrong = await browser.submit(asked, email=mina.email, password="not my password")
    assert (wrong.status_code, mina.email in wrong.text) == (401, True)
    assert "not my password" not in wrong.text
    account = await browser.submit(wrong, email=mina.email, password=PASSWORD)
    assert account.url.path == "/console/account"
    cookie = account.history[0].headers["set-cookie"].lower()
    assert all(part in cookie for part in ("httponly", "samesite=lax", "path=/console"))
    secret = browser.cookies["coverline_staff"]
    assert "signed out" in (await browser.submit(account, "/console/sign-out")).text
    with refused("SIGNED_OUT"):
        await ask(stack, "RefreshSignIn", secret=secret)


@pytest.mark.parametrize("address", ["https://a.example", "//a.example", "/console/../\\a.example"])
async def test_signing_in_never_leads_to_another_site(stack, acme, browser, address):
    form = {"email": (await hire(stack, tenant=acme.tenant_id)).email, "password": PASSWORD}
    answer = await browser.post(
        "/console/sign-in", params={"next": address}, data=form, follow_redirects=False
    )
    assert answer.headers["location"] == "/console"


async def test_a_form_from_another_site_does_nothing(stack, browser, admin):
    form = {"email": admin.email, "password": PASSWORD}
    foreign = {"Sec-Fetch-Site": "cross-site"}
    assert (await browser.post("/console/sign-in", data=form, headers=foreign)).status_code == 403
    assert (await browser.post("/console/sign-out")).status_code == 403
    assert await ask(stack, "RefreshSignIn", secret=admin.secret)


async def test_single_sign_on_finishes_only_in_the_browser_that_began_it(stack, acme, browser):
    async def come_back_as(email):
        start = "/console/sign-in/oidc?next=/console/account&lang=ko"
        provider = (await browser.get(start, follow_redirects=False)).headers["location"]
        answer = await stack.http.post(provider, data={"email": email, "email_verified": True})
        back = httpx.URL(answer.headers["location"])
        assert back.host == acme.host
        return back.raw_path.decode()

    assert "직원으로 등록되지 않은" in (await browser.get(await come_back_as("x@example.com"))).text
    back = await come_back_as((await hire(stack, tenant=acme.tenant_id)).email)
    async with Browser(stack, acme) as other:
        assert "another tab or browser" in (await other.get(back)).text
    assert (await browser.get(back)).url.path == "/console/account"


async def test_an_admin_invites_someone_who_chooses_a_password(stack, acme, browser, admin):
    form = await browser.get("/console/staff/new")
    empty = await browser.submit(form, name="", email="mina")
    assert re.findall(r'<li><a href="#(\w+)"', empty.text) == ["name", "email", "role"]
    sent = await browser.submit(form, name=MARKUP, email="m@example.com", role="AGENT", locale="ko")
    link = httpx.URL(shown_once(sent)).raw_path.decode()
    async with Browser(stack, acme) as theirs:
        welcome = await theirs.get(link)
        assert "비밀번호 설정" in welcome.text
        mistyped = await theirs.submit(welcome, password=PASSWORD, again=PASSWORD[1:])
        assert "일치하지 않습니다" in mistyped.text
        await theirs.submit(welcome, password=PASSWORD, again=PASSWORD)
        assert "내 계정" in (await theirs.get("/console/account")).text
        assert (await theirs.get("/console/staff")).status_code == 403
        assert (await theirs.get(link)).status_code == 404
    for page in (sent, welcome, await browser.get("/console/staff")):
        assert "&lt;img" in page.text
        assert MARKUP not in page.text


async def test_an_admin_changes_resets_and_deactivates_someone(stack, acme, browser, admin):
    mina = await hire(stack, tenant=acme.tenant_id)
    page = f"/console/staff/{mina.member_id}"
    assert (
        "role has been saved" in (await browser.submit(await browser.get(page), role="VIEWER")).text
    )
    assert "/invitations/" in shown_once(await browser.submit(await browser.get(f"{page}/reset")))
    assert "Deactivated" in (await browser.submit(await browser.get(f"{page}/deactivate"))).text
    assert "Invited" in (await browser.submit(await browser.get(page), f"{page}/reactivate")).text
    own = await browser.submit(await browser.get(f"/console/staff/{admin.member_id}"), role="AGENT")
    assert (own.status_code, "must always be an admin" in own.text) == (409, True)


async def test_deactivating_shows_their_keys_and_revokes_those_chosen(stack, acme, browser, admin):
    leaver = await hire(stack, Role.ADMIN, tenant=acme.tenant_id)
    kept, gone, anothers = [
        await ask(stack, "CreateApiKey", maker.token, name=name, role="ROLE_AGENT")
        for maker, name in [(leaver, "Checkout"), (leaver, "Laptop"), (admin, "Billing")]
    ]
    address = f"/console/staff/{leaver.member_id}"
    page = await browser.get(f"{address}/deactivate")
    assert [f"revoke-{k.key_id}" in page.text for k in (kept, gone, anothers)] == [
        True,
        True,
        False,
    ]

    await browser.submit(page, **{f"revoke-{gone.key_id}": "true"})

    assert (await ask(stack, "CreateToken", api_key=kept.secret)).access_token
    later = (await browser.get(address)).text
    assert [each in later for each in ("Reactivate", kept.key_id, gone.key_id)] == [
        True,
        True,
        False,
    ]


async def test_a_key_is_made_with_a_reach_that_was_asked_for_and_revoked(stack, browser, admin):
    form = await browser.get("/console/api-keys/new")
    key = {"name": MARKUP, "role": "VIEWER", "lifetime_days": "30"}
    for unclear in ({}, {"CATALOG": "true", "everywhere": "true"}):
        assert 'href="#scopes"' in (await browser.submit(form, **key, **unclear)).text
    secret = shown_once(await browser.submit(form, **key, CATALOG="true"))
    assert shown_once(await browser.submit(form, **key, CATALOG="true")) == secret
    token = (await ask(stack, "CreateToken", api_key=secret)).access_token
    with refused("OUT_OF_SCOPE"):
        await ask(stack, "SearchParties", token)
    listed = await browser.get("/console/api-keys")
    assert secret not in listed.text
    assert MARKUP not in listed.text
    [revoke] = re.findall(r'href="([^"]+/revoke)"', listed.text)
    assert "Revoked" in (await browser.submit(await browser.get(revoke))).text


async def test_a_member_changes_their_own_details_and_stays_signed_in(stack, acme, browser, admin):
    form = await browser.get("/console/account/password")
    new = {"new_password": "a brand new one", "again": "a brand new one"}
    assert "not your current" in (await browser.submit(form, **new, current_password="no")).text
    account = await browser.submit(form, **new, current_password=PASSWORD)
    assert "has been changed" in account.text
    assert (await browser.submit(account, name="")).status_code == 422
    assert "저장했습니다" in (await browser.submit(account, name="박미나", locale="ko")).text
