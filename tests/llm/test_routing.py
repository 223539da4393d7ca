"""Routes and prompts, fallback, the breaker, the budget, and the record of it all."""

import asyncio
from datetime import timedelta
from decimal import Decimal
from uuid import uuid4

import pytest

from orchestrator.llm.client import LlmClient
from orchestrator.llm.providers import estimate_cost
from orchestrator.sessions import graph_access
from servicekit.auth.tokens import Role
from tests.harness.customers import customer_at
from tests.harness.model_servers import INPUT_TOKENS, OUTPUT_TOKENS, Answer, Status
from tests.llm.asking import JAPAN, RIDDLE, admin, outcomes, reading, route, usage


async def routes_of(stack):
    listed = (await stack.http.get("/api/model-routes", headers=admin(stack))).json()
    return {r["task"]: [c["provider"] for c in r["candidates"]] for r in listed["routes"]}


async def test_default_routes_follow_what_the_operator_configured(stack, modelled):
    assert not any((await routes_of(stack)).values())
    routes = await routes_of(modelled)
    firsts = {task: providers[0] for task, providers in routes.items() if providers}
    assert firsts == {
        "read": "openai",
        "cover": "openai",
        "research": "google",
        "email": "openai",
        "report": "anthropic",
    }
    assert routes["research"] == ["google", "openai", "anthropic", "bedrock"]


async def test_a_call_records_its_fallbacks_tokens_and_cost(modelled, servers):
    servers.next("openai", Status(429))
    servers.always("anthropic", JAPAN)
    customer = await customer_at(modelled, "NEEDS")

    await customer.answer({"text": RIDDLE})

    spent = await usage(customer)
    [call] = spent["calls"]
    failed, answered = call["attempts"]
    assert (call["task"], call["used"]) == ("read", True)
    assert (failed["provider"], failed["outcome"]) == ("openai", "RATE_LIMITED")
    assert (answered["provider"], answered["outcome"]) == ("anthropic", "ANSWERED")
    assert (spent["input_tokens"], spent["output_tokens"]) == (INPUT_TOKENS, OUTPUT_TOKENS)
    cost = estimate_cost("anthropic", answered["model"], INPUT_TOKENS, OUTPUT_TOKENS)
    assert Decimal(spent["cost_usd"]) == cost > 0


async def test_a_session_keeps_the_route_and_prompt_that_it_started_with(modelled, servers):
    async def publish(text, key):
        headers = admin(modelled) | {"Idempotency-Key": key}
        published = await modelled.http.post(
            "/api/model-prompts/read", json={"text": text}, headers=headers
        )
        return published.raise_for_status().json()["version"]

    key = str(uuid4())
    first = await publish("First instructions.", key)
    await route(modelled, "read", "google")
    earlier = await customer_at(modelled, "NEEDS")
    assert await publish("Second instructions.", str(uuid4())) == first + 1
    assert await publish("First instructions.", key) == first
    await route(modelled, "read", "anthropic")
    later = await customer_at(modelled, "NEEDS")

    for customer in (earlier, later):
        await customer.answer({"text": RIDDLE})

    asked = [(request.provider, request.system.split(".")[0]) for request in servers.requests]
    assert asked == [("google", "First instructions"), ("anthropic", "Second instructions")]
    assert (await usage(earlier))["calls"][0]["prompt_version"] == first
    versions, token = [], ""
    while token is not None:
        query = {"page_size": 2, "page_token": token}
        page = (
            await modelled.http.get(
                "/api/model-prompts/read", params=query, headers=admin(modelled)
            )
        ).json()
        versions, token = (
            versions + [p["version"] for p in page["prompts"]],
            page["next_page_token"],
        )
    assert versions == list(range(first + 1, -1, -1))


async def test_a_failing_model_is_rested_and_then_tried_again(modelled, servers):
    await route(modelled, "read", "openai", model="flaky")
    servers.always("openai", Status(500))
    customer = await customer_at(modelled, "DECISION")
    for _ in range(4):
        await customer.answer({"text": RIDDLE})
    servers.always("openai", Answer(reading()))
    modelled.clock.advance(timedelta(seconds=31))
    for _ in range(2):
        await customer.answer({"text": RIDDLE})

    expected = ["UNAVAILABLE"] * 3 + ["CIRCUIT_OPEN"] + ["ANSWERED"] * 2
    assert await outcomes(customer) == [[outcome] for outcome in expected]
    assert len(servers.requests) == 5


async def test_a_session_that_has_spent_its_budget_goes_on_without_models(modelled, servers):
    await route(modelled, "read", "openai")
    servers.always("openai", Answer(reading()))
    customer = await customer_at(modelled, "DECISION")
    await customer.answer({"text": RIDDLE})
    nearly_all = "UPDATE orchestration.model_calls SET input_tokens = 29500 WHERE thread_id = $1"
    await modelled.query(nearly_all, customer.session_id)

    await customer.answer({"text": RIDDLE})

    assert await outcomes(customer) == [["ANSWERED"], ["OVER_BUDGET"]]
    assert customer.view["session"]["waiting_for"] == "DECISION"


async def test_a_node_that_is_run_again_does_not_ask_again(modelled, servers, monkeypatch):
    servers.next("openai", JAPAN)
    customer = await customer_at(modelled, "NEEDS")
    save, failures = graph_access.GraphAccess.replace_input, [ConnectionError(), ConnectionError()]

    async def fail_twice(*arguments):
        if failures:
            raise failures.pop()
        await save(*arguments)

    monkeypatch.setattr(graph_access.GraphAccess, "replace_input", fail_twice)
    await customer.answer({"text": RIDDLE})

    assert not failures
    assert "Destination: Japan" in customer.view["prompt"]["text"]
    assert len(servers.requests) == 1


async def test_calls_made_at_the_same_moment_all_add_up(modelled, servers, monkeypatch):
    """As parallel workers would make them: one thread, several calls in flight."""
    ask, everyone = LlmClient.ask, asyncio.Barrier(3)

    async def three_at_once(self, client, _, question):
        return (await asyncio.gather(*(ask(self, client, uuid4(), question) for _ in range(3))))[0]

    async def when_all_have_asked(_):
        await everyone.wait()
        return JAPAN.output

    monkeypatch.setattr(LlmClient, "ask", three_at_once)
    servers.always("openai", Answer(when_all_have_asked))
    customer = await customer_at(modelled, "NEEDS")
    await customer.answer({"text": RIDDLE})

    assert (await usage(customer))["input_tokens"] == 3 * INPUT_TOKENS


@pytest.mark.parametrize(
    ("task", "candidates", "field"),
    [
        ("reed", [], "task"),
        ("read", [{"provider": "skynet", "model": "t-800"}], "candidates.0.provider"),
        ("read", [{"provider": "google", "model": "../../other"}], "candidates.0"),
        ("read", [{"provider": "openai", "model": "m", "base_url": "x"}], "candidates.0.base_url"),
        ("read", [{"provider": "openai", "model": "m"}] * 6, "candidates"),
    ],
)
async def test_a_bad_route_is_refused_by_its_field(stack, task, candidates, field):
    body = {"candidates": candidates}
    refused = await stack.http.put(f"/api/model-routes/{task}", json=body, headers=admin(stack))
    assert (refused.status_code, refused.json()["errors"][0]["field"]) == (422, field)


async def test_only_an_admin_changes_routes_and_only_their_own_tenants(modelled):
    def bearer(token):
        return {"Authorization": f"Bearer {token}"}

    customer, stranger = await customer_at(modelled, "IDENTITY_INFO"), uuid4()
    http, none = modelled.http, {"candidates": []}
    for token in (modelled.staff_token(Role.MANAGER), customer.token):
        put = await http.put("/api/model-routes/read", json=none, headers=bearer(token))
        post = await http.post("/api/model-prompts/read", json={"text": "x"}, headers=bearer(token))
        assert (put.status_code, post.status_code) == (403, 403)
    theirs = bearer(modelled.staff_token(tenant_id=stranger))
    assert (await http.put("/api/model-routes/read", json=none, headers=theirs)).is_success
    assert (await routes_of(modelled))["read"]
    assert (await http.get(f"{customer.path}/model-usage", headers=theirs)).status_code == 404
    assert (
        await http.get(f"{customer.path}/model-usage", headers=customer.headers())
    ).status_code == 403
