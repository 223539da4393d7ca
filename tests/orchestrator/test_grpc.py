"""The orchestrator's gRPC API, as an internal system uses it."""

from datetime import UTC, datetime
from uuid import uuid4

import pytest
from grpc_health.v1 import health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection_pb2, reflection_pb2_grpc

from coverline.catalog.v1 import catalog_pb2
from coverline.orchestrator.v1 import orchestrator_pb2 as pb
from coverline.orchestrator.v1.orchestrator_pb2_grpc import SessionServiceStub
from servicekit.auth.tokens import Role
from servicekit.rpc.client import call
from tests.harness.customers import customer_at
from tests.harness.refusals import refused


@pytest.fixture
def sessions(stack):
    return SessionServiceStub(stack.channels["orchestrator"])


@pytest.mark.parametrize(
    ("market", "phone", "words", "offer", "answers"),
    [
        (
            "US",
            "+14155550171",
            "Going to Japan March 3-10, the trip cost about $2,400",
            ("US-TRAVEL", 14400, "USD", catalog_pb2.BILLING_PERIOD_PER_TRIP),
            {"fit_to_travel": True},
        ),
        (
            "KR",
            "+821055550171",
            "아이폰 15 프로 어제 155만원 주고 샀어요",
            ("KR-PHONE", 15990, "KRW", catalog_pb2.BILLING_PERIOD_MONTHLY),
            {"imei": "490154203237518", "undamaged": True},
        ),
    ],
)
async def test_a_sale_over_grpc_alone(stack, sessions, market, phone, words, offer, answers):
    stack.clock.set(datetime(2027, 1, 14, 14, tzinfo=UTC))
    started = await call(sessions.CreateSession, pb.CreateSessionRequest(market=market), None)
    ids = {"session_id": started.session_id}
    view = await call(sessions.GetSession, pb.GetSessionRequest(**ids), started.token)

    async def answer(**given):
        request = pb.SubmitInputRequest(**ids, prompt_id=view.prompt.id, **given)
        return await call(sessions.SubmitInput, request, started.token, deadline=15)

    details = {"full_name": "Dana Lee", "email": "dana@example.com", "date_of_birth": "1992-06-15"}
    view = await answer(fields=details | {"phone": phone, "consent_processing": True})
    assert view.session.display_name == f"Unverified #{started.session_id[:4]}"
    view = await answer(fields={"code": await stack.sandbox.code(phone)})
    assert view.session.display_name == "Dana Lee"
    view = await answer(text=words)
    best, quote = view.recommendations[0], view.recommendations[0].quote
    price = quote.premium.amount_minor, quote.premium.currency, quote.billing_period
    assert (best.product_code, *price) == offer
    view = await answer(fields={"decision": "ACCEPT", "recommendation_id": best.recommendation_id})
    view = await answer(fields={"only_me": True})
    view = await answer(fields=answers)
    understood = {"explanation_understood": True} if market == "KR" else {}
    view = await answer(fields={"confirmed": True} | understood)

    assert view.session.status == pb.SESSION_STATUS_SUBMITTED
    assert not view.HasField("prompt")
    [submission] = await stack.sandbox.submissions(view.application.application_id)
    assert submission["submission_ref"] == view.application.submission_ref
    assert submission["payload"]["quote"]["premium"]["amount_minor"] == offer[1]
    assert phone not in str(submission)
    assert details["email"] not in str(submission)


@pytest.mark.parametrize("service", ["orchestrator", "identity", "catalog", "application"])
async def test_every_server_has_health_and_reflection(stack, service):
    channel = stack.channels[service]
    health = await health_pb2_grpc.HealthStub(channel).Check(health_pb2.HealthCheckRequest())
    assert health.status == health_pb2.HealthCheckResponse.SERVING
    listing = reflection_pb2.ServerReflectionRequest(list_services="")
    replies = reflection_pb2_grpc.ServerReflectionStub(channel).ServerReflectionInfo([listing])
    [names] = [[s.name for s in r.list_services_response.service] async for r in replies]
    assert any(name.startswith(f"coverline.{service}.v1.") for name in names)


async def test_who_can_see_and_answer_a_session(stack, sessions):
    customer, other = [await customer_at(stack, "IDENTITY_INFO") for _ in range(2)]
    get = pb.GetSessionRequest(session_id=customer.session_id)
    answer = pb.SubmitInputRequest(
        session_id=customer.session_id, prompt_id=customer.view["prompt"]["id"], text="hello"
    )
    viewer = stack.staff_token(Role.VIEWER)
    assert (await call(sessions.GetSession, get, viewer)).session.session_id == customer.session_id
    for method, request, token, reason in [
        (sessions.GetSession, get, None, "TOKEN_REQUIRED"),
        (sessions.GetSession, get, "cl_made-up", "INVALID_TOKEN"),
        (sessions.GetSession, get, viewer[:-4] + "AAAA", "INVALID_TOKEN"),
        (sessions.GetSession, get, other.token, "NOT_FOUND"),
        (sessions.GetSession, get, stack.staff_token(tenant_id=uuid4()), "NOT_FOUND"),
        (sessions.SubmitInput, answer, other.token, "NOT_FOUND"),
        (sessions.SubmitInput, answer, viewer, "NOT_ALLOWED"),
        (sessions.ListSessions, pb.ListSessionsRequest(), customer.token, "NOT_ALLOWED"),
        (sessions.CreateSession, pb.CreateSessionRequest(market="US"), viewer, "NOT_ALLOWED"),
    ]:
        with refused(reason):
            await call(method, request, token)


async def test_a_repeated_start_gives_the_same_session_another_link(stack, sessions):
    request, token = pb.CreateSessionRequest(request_id="order-1", market="US"), stack.staff_token()
    first, second = [await call(sessions.CreateSession, request, token) for _ in range(2)]
    assert first.session_id == second.session_id
    assert first.token != second.token
    for link in (first, second):
        found = await call(sessions.ResolveLink, pb.ResolveLinkRequest(), link.token)
        assert found.session_id == first.session_id
    with refused("REQUEST_ID_REUSED"):
        await call(
            sessions.CreateSession,
            pb.CreateSessionRequest(request_id="order-1", market="KR"),
            token,
        )


async def test_a_self_serve_start_takes_its_tenant_from_the_host(stack, sessions):
    tenant_id, host = uuid4(), f"{uuid4().hex}.example"
    await stack.query("INSERT INTO identity.tenants VALUES ($1, 'Sample', $2)", tenant_id, host)
    request = pb.CreateSessionRequest(market="US")
    theirs = await call(sessions.CreateSession, request, None, metadata={"x-forwarded-host": host})
    await call(sessions.CreateSession, request, None, metadata={"x-forwarded-host": "elsewhere"})

    token = stack.staff_token(tenant_id=tenant_id)
    listed = await call(sessions.ListSessions, pb.ListSessionsRequest(), token)
    assert [session.session_id for session in listed.sessions] == [theirs.session_id]


async def test_those_who_want_an_agent_are_listed_first_across_pages(stack, sessions):
    tenant_id = uuid4()
    await stack.query("INSERT INTO identity.tenants VALUES ($1, 'Sample', NULL)", tenant_id)
    token = stack.staff_token(tenant_id=tenant_id)
    request = pb.CreateSessionRequest(market="US")
    ids = [(await call(sessions.CreateSession, request, token)).session_id for _ in range(5)]
    for session_id in (ids[3], ids[1]):
        view = await call(sessions.GetSession, pb.GetSessionRequest(session_id=session_id), token)
        person = pb.SubmitInputRequest(
            session_id=session_id, prompt_id=view.prompt.id, action=pb.ACTION_PERSON
        )
        await call(sessions.SubmitInput, person, token)

    listed, page = [], pb.ListSessionsRequest(page_size=2)
    while True:
        found = await call(sessions.ListSessions, page, token)
        listed += [session.session_id for session in found.sessions]
        if not found.next_page_token:
            break
        page.page_token = found.next_page_token
    assert listed == [ids[3], ids[1], ids[4], ids[2], ids[0]]
