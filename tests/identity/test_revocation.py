"""A token stops working, in every service and stream, when its holder's access ends."""

import asyncio
from dataclasses import dataclass
from datetime import timedelta
from uuid import UUID

import grpc
import jwt
import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from cli.services import BACKENDS, Service
from cli.stack.ports import LOOPBACK, free_port
from coverline.common.v1.audit_pb2 import ListAuditEventsRequest
from coverline.common.v1.audit_pb2_grpc import AuditServiceStub
from coverline.orchestrator.v1.desk_pb2 import StreamQueueRequest
from coverline.orchestrator.v1.desk_pb2_grpc import DeskServiceStub
from coverline.orchestrator.v1.leads_pb2 import ImportLeadsRequest
from coverline.orchestrator.v1.leads_pb2_grpc import LeadServiceStub
from identity_svc.access.tenants import reset_password
from servicekit.auth import revocation
from servicekit.auth.tokens import Role
from servicekit.crypto.keys import key_bytes
from servicekit.db.engine import connected
from servicekit.rpc import client
from servicekit.rpc.admission import Admission
from servicekit.rpc.status import error_of
from tests.gateway.access.privacy import NOBODY
from tests.gateway.access.table import TABLE
from tests.harness.customers import customer_at, go_on
from tests.harness.refusals import refused
from tests.harness.replica import replica
from tests.identity.staffing import PASSWORD, ask, hire
from tests.orchestrator.agents import Agent
from tests.privacy.people import eventually

NEW_PASSWORD = "a brand new password"


@dataclass(frozen=True)
class Holder:
    """A member or a key of the default tenant, with a token."""

    stack: object
    id: str
    token: str
    email: str = ""
    sign_in: str = ""

    async def by_admin(self, rpc, **fields):
        name = "member_id" if self.email else "key_id"
        return await ask(self.stack, rpc, self.stack.staff_token(), **{name: self.id}, **fields)

    async def revoke(self):
        await self.by_admin("RevokeApiKey")

    async def deactivate(self):
        await self.by_admin("DeactivateMember")

    async def deactivate_and_reactivate(self):
        await self.deactivate()
        await self.by_admin("ReactivateMember")

    async def reset(self):
        return await self.by_admin("ResetMember")

    async def reset_by_operator(self):
        async with connected(self.stack.role_urls["identity"]) as it, it.begin() as db:
            await reset_password(db, None, self.email)

    async def change_password(self):
        passwords = {"current_password": PASSWORD, "new_password": NEW_PASSWORD}
        await ask(self.stack, "ChangePassword", self.token, keep_sign_in=self.sign_in, **passwords)

    async def lower_to_agent(self):
        await self.by_admin("ChangeMemberRole", role="ROLE_AGENT")

    async def lower_to_viewer(self):
        await self.by_admin("ChangeMemberRole", role="ROLE_VIEWER")

    async def sign_out(self):
        await ask(self.stack, "EndSignIn", secret=self.sign_in)


async def key(stack, role=Role.MANAGER):
    made = await ask(stack, "CreateApiKey", stack.staff_token(), name="CRM", role=f"ROLE_{role}")
    token = await ask(stack, "CreateToken", api_key=made.secret)
    return Holder(stack, made.key_id, token.access_token)


async def in_console(stack, role=Role.MANAGER):
    hired = await hire(stack, role)
    return Holder(stack, hired.member_id, hired.token, hired.email, hired.secret)


async def by_password(stack, role=Role.MANAGER):
    hired = await hire(stack, role)
    token = await ask(stack, "CreateToken", email=hired.email, password=PASSWORD)
    return Holder(stack, hired.member_id, token.access_token, hired.email)


def bearer(token):
    return [("authorization", f"Bearer {token}")]


async def read(stack, service, token):
    listing = AuditServiceStub(stack.channels[service]).ListAuditEvents
    await client.call(listing, ListAuditEventsRequest(page_size=1), token)


async def ending_of(stream):
    try:
        async with asyncio.timeout(20):
            while await stream.read() is not grpc.aio.EOF:
                pass
    except grpc.aio.AioRpcError as error:
        return error_of(error).reason
    return None


async def open_stream(stack, token):
    desk = DeskServiceStub(stack.channels["orchestrator"])
    stream = desk.StreamQueue(StreamQueueRequest(), metadata=bearer(token))
    await stream.read()
    return stream


@pytest.fixture
def soon(monkeypatch):
    """Makes the seconds for which an answer is reused pass quickly."""
    monkeypatch.setattr(revocation, "_REUSE_SECONDS", 0.05)
    return lambda: asyncio.sleep(0.06)


@pytest.fixture
def checked(monkeypatch):
    """The tokens that identity has been asked about."""
    tokens, check = [], revocation.TokenChecks._ask

    async def noting(self, token):
        tokens.append(token)
        return await check(self, token)

    monkeypatch.setattr(revocation.TokenChecks, "_ask", noting)
    return tokens


@pytest.mark.parametrize(
    ("make", "end"),
    [
        (key, Holder.revoke),
        (by_password, Holder.deactivate),
        (by_password, Holder.deactivate_and_reactivate),
        (by_password, Holder.reset),
        (by_password, Holder.reset_by_operator),
        (by_password, Holder.change_password),
        (by_password, Holder.lower_to_agent),
        (in_console, Holder.change_password),
        (in_console, Holder.sign_out),
    ],
)
async def test_every_service_and_an_open_stream_stop_taking_the_token(stack, soon, make, end):
    holder = await make(stack)
    for service in BACKENDS:
        await read(stack, service, holder.token)
    stream = await open_stream(stack, holder.token)

    await end(holder)

    assert await ending_of(stream) == "TOKEN_REVOKED"
    await soon()
    for service in BACKENDS:
        with refused("TOKEN_REVOKED"):
            await read(stack, service, holder.token)


async def test_no_route_that_writes_relies_on_a_recent_answer(monkeypatch):
    monkeypatch.setattr(revocation, "_REUSE_SECONDS", 60)
    asked = []

    async def check_token(token):
        asked.append(token)

    checks = revocation.TokenChecks(check_token, max_calls=10)
    await checks.before_call("token", "Any.GetThing")
    relying = set()
    for row in TABLE:
        if row.rpc and any(not route.startswith("GET") for route in row.routes):
            asked.clear()
            await checks.before_call("token", row.rpc)
            relying |= set() if asked else {row.rpc}

    # These only read, and are posted because of what their requests hold.
    assert relying == {
        "CatalogService.EvaluateProducts",
        "CatalogService.PriceProducts",
        "PersonService.FindPerson",
        "SignInService.GetInvitation",
    }


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/api/sessions", {"market": "US"}),
        (f"/api/sessions/{UUID(int=1)}/link", None),
        (f"/api/approvals/{UUID(int=1)}/decision", {"decision": "APPROVE"}),
        ("/api/people/erase", {"subject": {"named": NOBODY}}),
        ("/api/products/NO-SUCH/retire", {}),
        ("/api/webhook-endpoints", {"url": "https://hooks.example.com"}),
    ],
)
async def test_what_lasts_is_refused_at_once(stack, monkeypatch, path, body):
    monkeypatch.setattr(revocation, "_REUSE_SECONDS", 60)
    holder = await key(stack, Role.ADMIN)
    for service in BACKENDS:
        await read(stack, service, holder.token)

    await holder.revoke()

    answer = await stack.http.post(path, json=body, headers=bearer(holder.token))
    assert (answer.status_code, answer.json()["reason"]) == (401, "TOKEN_REVOKED")


async def test_an_upload_that_began_before_the_revocation_is_refused(stack, monkeypatch):
    holder, let_in, identify = await key(stack), asyncio.Event(), Admission.identify

    async def noting(gate, policy, method, *rest):
        who = await identify(gate, policy, method, *rest)
        if method.endswith("ImportLeads"):
            let_in.set()
        return who

    monkeypatch.setattr(Admission, "identify", noting)
    leads = LeadServiceStub(stack.channels["orchestrator"])
    upload = leads.ImportLeads(metadata=bearer(holder.token))
    await upload.write(ImportLeadsRequest(content=b"name,email\nDana Lee,dana@example.com\n"))
    await let_in.wait()

    await holder.revoke()
    await upload.done_writing()

    with pytest.raises(grpc.aio.AioRpcError) as ended:
        await upload
    assert error_of(ended.value).reason == "TOKEN_REVOKED"


@pytest.mark.parametrize("skew", [timedelta(), timedelta(minutes=-2), timedelta(minutes=2)])
async def test_a_new_token_works_straight_away_whatever_the_clock_says(stack, skew):
    holder = await in_console(stack)
    await holder.change_password()
    stack.clock.advance(skew)

    renewed = await ask(stack, "RefreshSignIn", secret=holder.sign_in)
    issued = await ask(stack, "CreateToken", email=holder.email, password=NEW_PASSWORD)

    for token in renewed.token, issued:
        await read(stack, "catalog", token.access_token)
    with refused("TOKEN_REVOKED"):
        await read(stack, "catalog", holder.token)


async def test_other_sign_ins_outlast_a_sign_out_and_tokens_a_higher_role(stack):
    holder = await in_console(stack)
    elsewhere = await ask(stack, "CreateSignIn", email=holder.email, password=PASSWORD)
    await holder.sign_out()
    await holder.by_admin("ChangeMemberRole", role="ROLE_ADMIN")
    await read(stack, "catalog", elsewhere.token.access_token)


@pytest.mark.parametrize("end", [Holder.deactivate, Holder.lower_to_agent, Holder.change_password])
async def test_a_token_that_the_first_release_signed_works_until_it_is_revoked(stack, soon, end):
    holder = await by_password(stack)
    claims = jwt.decode(holder.token, options={"verify_signature": False})
    del claims["generation"], claims["sid"]
    secret = key_bytes(stack.keys.for_service(Service.IDENTITY)["signing_key"])
    signing_key = Ed25519PrivateKey.from_private_bytes(secret)
    old = jwt.encode(claims, signing_key, "EdDSA", headers={"kid": "identity"})
    await read(stack, "catalog", old)

    await end(holder)

    await soon()
    with refused("TOKEN_REVOKED"):
        await read(stack, "catalog", old)


async def test_a_customers_sale_asks_identity_about_no_token(stack, checked):
    customer = await customer_at(stack, "IDENTITY_INFO")
    checked.clear()
    await go_on(customer, None)
    assert checked == []


async def test_without_identity_staff_are_refused_and_customers_are_not(stack, monkeypatch):
    monkeypatch.setattr(revocation, "_CALL_WAIT_SECONDS", 0.1)
    customer = await customer_at(stack, "DECISION")
    async with replica(stack, identity_address=f"{LOOPBACK}:{free_port()}") as cut_off:
        as_staff = await cut_off.http.get(customer.path, headers=customer.headers("agent"))
        as_customer = await cut_off.http.get(customer.path, headers=customer.headers("customer"))
    assert (as_staff.status_code, as_staff.json()["reason"]) == (503, "TOKEN_UNCHECKED")
    assert as_customer.status_code == 200


async def test_a_stream_ends_when_identity_stops_answering(stack, soon, monkeypatch):
    stream = await open_stream(stack, (await key(stack)).token)

    async def stall(*_):
        await asyncio.sleep(1)

    monkeypatch.setattr(revocation, "_STREAM_WAIT_SECONDS", 0.05)
    monkeypatch.setattr("identity_svc.access.store.require_access", stall)
    assert await ending_of(stream) == "TOKEN_UNCHECKED"


async def test_claims_return_to_the_queue_when_their_holders_can_no_longer_work(stack):
    async def claimed_then(make, end):
        holder = await make(stack)
        agent = Agent(stack, await customer_at(stack, "IDENTITY_INFO"))
        agent.token = holder.token
        await agent("ClaimSession")
        await end(holder)
        return agent.customer.session_id, holder.id

    kept = dict(
        [
            await claimed_then(by_password, e)
            for e in (Holder.lower_to_agent, Holder.change_password)
        ]
    )
    endings = Holder.deactivate, Holder.reset, Holder.lower_to_viewer
    lost = dict([await claimed_then(by_password, end) for end in endings])
    lost.update([await claimed_then(key, Holder.revoke)])

    async def requeued():
        rows = await stack.query(
            """SELECT s.id::text, detail->>'taken_from' AS holder FROM orchestration.sessions s
               JOIN orchestration.audit_events ON session_id = s.id AND action = 'claim.revoked'
               WHERE s.id = ANY($1) AND agent_id IS NULL AND agent_wanted_time IS NOT NULL""",
            [*map(UUID, lost | kept)],
        )
        return len(rows) >= len(lost) and {row["id"]: row["holder"] for row in rows}

    assert await eventually(requeued) == lost
    assert kept.keys() <= set(await Agent(stack).listed(inbox="CLAIMED"))


async def test_a_check_that_breaks_ends_a_stream_with_its_error():
    """As identity's own check does when its database is away."""

    async def check_token(_token):
        raise ConnectionRefusedError

    with pytest.raises(ConnectionRefusedError):
        async with revocation.TokenChecks(check_token, max_calls=10).during_stream("token"):
            await asyncio.sleep(5)
