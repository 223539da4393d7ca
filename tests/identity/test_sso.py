"""OpenID Connect: the flow against the sandbox, and ID tokens that no provider should send."""

from datetime import timedelta
from urllib.parse import parse_qsl

import httpx
import pytest
from joserfc import jwt
from joserfc.jwk import ECKey, KeySet, OctKey
from pydantic import SecretStr

from identity_svc.access.oidc import Authorization, Provider
from servicekit.clock import system_clock
from servicekit.http.client import OutsideSystem
from tests.harness.refusals import refused
from tests.identity.staffing import ask, hire, invite, new_workspace

ISSUER = "https://id.example"
KEY = ECKey.generate_key("P-256", auto_kid=True)
KID = {"kid": KEY.kid}


@pytest.fixture
def visit_provider(stack, acme):
    async def visit(email, invitation="", **more):
        started = await ask(
            stack,
            "StartOidcSignIn",
            at=acme.host,
            redirect_uri=f"{stack.url}/back",
            invitation=invitation,
        )
        form = {"email": email, "email_verified": True} | more
        answer = await stack.http.post(started.authorization_url, data=form)
        return {
            "at": acme.host,
            "flow": started.flow,
            **httpx.URL(answer.headers["location"]).params,
        }

    return visit


@pytest.fixture
def sign_on(stack, visit_provider):
    async def sign_on(email, **more):
        return await ask(stack, "FinishOidcSignIn", **await visit_provider(email, **more))

    return sign_on


async def test_a_verified_email_finds_a_member_once_and_then_the_subject_does(stack, acme, sign_on):
    invitation = await invite(stack, tenant=acme.tenant_id)
    mina = invitation.member
    with refused("OIDC_EMAIL_UNVERIFIED"):
        await sign_on(mina.email, subject="1", email_verified=False)
    first = (await sign_on(mina.email.upper(), subject="1")).profile
    assert (first.actor_id, first.has_password) == (mina.member_id, False)
    assert (await sign_on("renamed@example.com", subject="1")).profile == first
    with refused("OIDC_NOT_STAFF"):
        await sign_on(mina.email, subject="2")
    with refused("INVITATION_INVALID"):
        await ask(stack, "GetInvitation", token=invitation.token)


async def test_an_invitations_link_stands_in_for_a_verified_email(stack, acme, sign_on):
    first, second = [await invite(stack, tenant=acme.tenant_id) for _ in range(2)]
    unverified = {"email": "alias@example.com", "email_verified": False, "subject": "7"}
    linked = await sign_on(**unverified, invitation=first.token)
    assert linked.profile.actor_id == first.member.member_id
    assert (await sign_on(**unverified)).profile == linked.profile
    with refused("INVITATION_INVALID"):
        await sign_on(**unverified | {"subject": "8"}, invitation=first.token)
    with refused("OIDC_OTHER_MEMBER"):
        await sign_on(**unverified, invitation=second.token)
    assert await ask(stack, "GetInvitation", token=second.token)


async def test_only_the_tenants_present_staff_get_in(stack, acme, sign_on):
    gone = await hire(stack, tenant=acme.tenant_id)
    await sign_on(gone.email)
    admin = stack.staff_token(tenant_id=acme.tenant_id)
    await ask(stack, "DeactivateMember", admin, member_id=gone.member_id)
    for email in (gone.email, stack.admin.email, "stranger@example.com"):
        with refused("OIDC_NOT_STAFF"):
            await sign_on(email)


async def test_a_code_works_once_in_time_and_in_the_flow_that_asked(stack, acme, visit_provider):
    email, other = (await hire(stack, tenant=acme.tenant_id)).email, await new_workspace(stack)
    back, another, late = [await visit_provider(email) for _ in range(3)]
    for change in [
        {"state": another["state"]},
        {"code": another["code"]},  # Its PKCE challenge is not this flow's.
        {"flow": back["flow"][:-8]},
        {"flow": "é"},
        {"at": other.host},
    ]:
        with refused("OIDC_FLOW_INVALID"):
            await ask(stack, "FinishOidcSignIn", **back | change)
    assert await ask(stack, "FinishOidcSignIn", **back)
    for spent, minutes in [(back, 0), (late, 10)]:
        stack.clock.advance(timedelta(minutes=minutes))
        with refused("OIDC_FLOW_INVALID"):
            await ask(stack, "FinishOidcSignIn", **spent)


async def redeem(claims=None, *, key=KEY, alg="ES256", userinfo=None, discovery=None, sent=None):
    now = system_clock()
    usual = {"iss": ISSUER, "sub": "1", "aud": "us", "iat": now, "exp": now, "nonce": "n"}
    usual |= {"email": "mina@example.com", "email_verified": True}
    claims = {name: value for name, value in (usual | (claims or {})).items() if value is not None}
    endpoints = ("authorization_endpoint", "token_endpoint", "jwks_uri", "userinfo_endpoint")
    configuration = {"issuer": ISSUER} | {name: f"{ISSUER}/{name}" for name in endpoints}
    id_token = jwt.encode({"alg": alg, **KID}, claims, key)
    answers = {
        "/.well-known/openid-configuration": configuration | (discovery or {}),
        "/token_endpoint": {"id_token": id_token, "access_token": "a"},
        "/jwks_uri": KeySet([KEY]).as_dict(private=False),
        "/userinfo_endpoint": userinfo,
    }

    def answer(request):
        if sent is not None:
            sent.update(parse_qsl(request.content.decode()))
        return httpx.Response(200, json=answers[request.url.path])

    system = OutsideSystem("oidc", httpx.AsyncClient(transport=httpx.MockTransport(answer)), 5)
    provider = Provider(system, "SSO", ISSUER, "us", SecretStr("secret"), system_clock)
    return await provider.redeem(
        Authorization(redirect_uri="", state="", nonce="n", verifier=""), "c"
    )


@pytest.mark.parametrize(
    "fault",
    [
        {"claims": {"iss": "https://other.example"}},
        {"claims": {"aud": "them"}},
        {"claims": {"aud": ["us", "them"], "azp": "them"}},
        {"claims": {"nonce": "other"}},
        {"claims": {"nonce": None}},
        {"claims": {"exp": 1_000_000_000}},
        {"claims": {"exp": None}},
        {"key": ECKey.generate_key("P-256", KID)},
        {"key": OctKey.generate_key(256, KID), "alg": "HS256"},
    ],
)
async def test_an_id_token_that_is_not_for_this_sign_in_is_refused(fault):
    with refused("OIDC_TOKEN_INVALID"):
        await redeem(**fault)


async def test_a_provider_that_claims_another_issuer_is_refused():
    with refused("OIDC_REFUSED"):
        await redeem(
            {"iss": "https://other.example"}, discovery={"issuer": "https://other.example"}
        )


@pytest.mark.parametrize(("subject", "email"), [("1", "mina@example.com"), ("2", None)])
async def test_userinfo_fills_in_a_thin_id_token_if_it_is_about_the_same_person(subject, email):
    userinfo = {"sub": subject, "email": "Mina@example.com", "email_verified": True}
    assert (await redeem({"email_verified": None}, userinfo=userinfo)).verified_email == email


async def test_the_secret_goes_in_the_form_only_for_a_provider_that_needs_it_there():
    for method, secret in [("client_secret_basic", None), ("client_secret_post", "secret")]:
        sent = {}
        await redeem(discovery={"token_endpoint_auth_methods_supported": [method]}, sent=sent)
        assert sent.get("client_secret") == secret


@pytest.mark.parametrize(
    ("xms_edov", "email"), [(True, "mina@example.com"), (False, None), (None, None)]
)
async def test_entra_id_vouches_for_an_address_by_its_own_claim(xms_edov, email):
    userinfo = {"sub": "1", "email": "mina@example.com"}
    user = await redeem({"email_verified": None, "xms_edov": xms_edov}, userinfo=userinfo)
    assert user.verified_email == email
