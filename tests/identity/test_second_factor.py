"""Time-based codes and recovery codes, at every way in."""

import re
from base64 import b32decode
from datetime import UTC, datetime, timedelta

import pytest
from cryptography.hazmat.primitives.hashes import SHA1
from cryptography.hazmat.primitives.twofactor.totp import TOTP
from playwright.async_api import expect

from identity_svc.access import totp
from servicekit.auth.tokens import Role
from tests.gateway.customers import bearer
from tests.harness.axe import violations
from tests.harness.refusals import refused
from tests.identity.staffing import PASSWORD, ask, hire

STEP = timedelta(seconds=30)


def code_of(stack, key):
    """The next that an app would show."""
    stack.clock.advance(STEP)
    return TOTP(b32decode(key), 6, SHA1(), 30).generate(stack.clock().timestamp()).decode()


@pytest.fixture
async def mina(stack, acme):
    return await hire(stack, tenant=acme.tenant_id)


@pytest.fixture
async def factor(stack, mina):
    """Mina's key, and her recovery codes."""
    key = (await ask(stack, "GetSecondFactor", secret=mina.secret)).key
    proof = {"secret": mina.secret, "code": code_of(stack, key)}
    added, repeat = [await ask(stack, "AddSecondFactor", **proof) for _ in range(2)]
    assert added == repeat
    return key, list(added.codes)


@pytest.fixture
def token(stack, acme, mina):
    async def token(code=""):
        given = {"email": mina.email, "password": PASSWORD, "code": code}
        return await ask(stack, "CreateToken", at=acme.host, **given)

    return token


def test_codes_are_those_of_rfc_6238():
    moment = datetime.fromtimestamp(1_111_111_109, UTC)
    steps = [
        totp.step_of(b"12345678901234567890", "081804", moment + n * STEP) for n in range(-2, 3)
    ]
    assert steps == [None, *[0x23523EC] * 3, None]


async def test_a_password_alone_opens_nothing(stack, acme, mina, factor, token):
    key, recovery = factor
    halfway = await ask(stack, "CreateSignIn", at=acme.host, email=mina.email, password=PASSWORD)
    assert not halfway.HasField("token")
    for rpc, more in [
        ("RefreshSignIn", {}),
        ("GetSecondFactor", {}),
        ("RemoveSecondFactor", {"code": recovery[0]}),
    ]:
        with refused("SECOND_FACTOR_REQUIRED"):
            await ask(stack, rpc, secret=halfway.secret, **more)
    with refused("SECOND_FACTOR_REQUIRED"):
        await token()
    with refused("TOKEN_REVOKED"):
        await ask(stack, "GetProfile", mina.token)

    signed_in = await ask(stack, "ConfirmSignIn", secret=halfway.secret, code=code_of(stack, key))
    assert (await ask(stack, "GetProfile", signed_in.token.access_token)).has_second_factor


async def test_each_code_works_once(stack, mina, factor, token):
    key, recovery = factor
    for code in code_of(stack, key), recovery[0].upper().replace("-", " "):
        assert await token(code)
        with refused("WRONG_CODE"):
            await token(code)
    assert (await ask(stack, "GetSecondFactor", secret=mina.secret)).recovery_codes_left == 9
    proof = {"secret": mina.secret, "code": recovery[1]}
    new, repeat = [await ask(stack, "ReplaceRecoveryCodes", **proof) for _ in range(2)]
    assert new == repeat
    with refused("WRONG_CODE"):
        await token(recovery[2])
    assert await token(new.codes[0])
    [row] = await stack.query("SELECT * FROM identity.staff WHERE email = $1", mina.email)
    assert b32decode(key) not in row["totp_key_sealed"]


async def test_guesses_are_limited_and_a_reset_is_the_way_back(stack, acme, mina, factor, token):
    for _ in range(9):  # The repeat in adding it was counted too.
        with refused("WRONG_CODE"):
            await token("no")
    with refused("WRONG_CODES_LIMITED"):
        await token(code_of(stack, factor[0]))
    for repeatable in "AddSecondFactor", "ReplaceRecoveryCodes":
        with refused("WRONG_CODES_LIMITED"):
            await ask(stack, repeatable, secret=mina.secret, code="000000")
    admin = stack.staff_token(tenant_id=acme.tenant_id)
    link = await ask(stack, "ResetMember", admin, member_id=mina.member_id)
    assert (await ask(stack, "AcceptInvitation", token=link.token, password=PASSWORD)).HasField(
        "token"
    )


async def test_an_admin_can_require_it(stack, acme, mina, token):
    admin, required = stack.staff_token(tenant_id=acme.tenant_id), {"second_factor_required": True}
    changed = await stack.http.put("/api/sign-in-policy", json=required, headers=bearer(admin))
    assert changed.json() == required
    with refused("SECOND_FACTOR_MISSING"):
        await token()
    with refused("SECOND_FACTOR_MISSING"):
        await ask(stack, "RefreshSignIn", secret=mina.secret)
    stack.clock.advance(timedelta(minutes=16))
    with refused("SIGN_IN_TOO_OLD"):
        await ask(stack, "GetSecondFactor", secret=mina.secret)


@pytest.mark.system
async def test_in_the_console(stack, acme, new_page):
    admin = await hire(stack, Role.ADMIN, tenant=acme.tenant_id)
    page = await new_page(base_url=stack.url.replace("127.0.0.1", acme.host))

    async def send(button, **typed):
        for name, value in typed.items():
            await page.locator(f"#{name}").fill(value)
        await page.get_by_role("button", name=button).click()

    await page.goto("/console/staff")
    await send("Sign in", email=admin.email, password=PASSWORD)
    await send("Require it of all staff")
    await expect(page.get_by_role("img", name="QR code")).to_be_visible()
    key = await page.locator("#key").input_value()
    await send("Turn on", code=code_of(stack, key))
    await expect(page.locator("#codes li")).to_have_count(10)

    await page.context.clear_cookies()
    await page.goto("/console/staff")
    await send("Sign in", email=admin.email, password=PASSWORD)
    await send("Sign in", code="000")
    await expect(page.locator("#code-error")).to_be_visible()
    assert await violations(page) == []
    await send("Sign in", code=code_of(stack, key))
    await expect(page).to_have_url(re.compile("/console/staff$"))
