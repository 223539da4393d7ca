"""What staff read: the queue, a session's dossier and the dashboard."""

import json
from contextlib import aclosing
from datetime import timedelta
from operator import itemgetter
from uuid import UUID, uuid4

import pytest

from coverline.orchestrator.v1 import desk_pb2
from orchestrator.runtime.checkpointer import SealedSerializer
from orchestrator.sessions import queue
from servicekit.auth.tokens import Role
from servicekit.rpc import client
from tests.harness.customers import ANSWERS, customer_at, go_on
from tests.harness.refusals import refused
from tests.orchestrator.agents import Agent


async def test_the_queue_puts_those_waiting_first_and_filters_with_no_checkpoint(
    stack, monkeypatch
):
    idle, second, first, korean = [
        await customer_at(stack, "IDENTITY_INFO", market) for market in ("US", "US", "US", "KR")
    ]
    for customer in (first, second):
        await customer.answer({"action": "PERSON"})
    agent = Agent(stack)
    await agent("ClaimSession", session_id=idle.session_id)
    ours = [customer.view["session"]["party_id"] for customer in (idle, second, first, korean)]
    monkeypatch.delattr(SealedSerializer, "loads_typed")

    paged, token = [], ""
    while token is not None:
        page = await agent("ListSessions", party_ids=ours, page_size=1, page_token=token)
        paged += [session["session_id"] for session in page["sessions"]]
        token = page.get("next_page_token")
    assert paged == [customer.session_id for customer in (first, second, korean, idle)]

    for filters, customers in [
        ({"inbox": "WAITING"}, [first, second]),
        ({"inbox": "MINE"}, [idle]),
        ({"status": "ACTIVE"}, [korean, idle]),
        ({"stage": "IDENTITY", "market": "kr"}, [korean]),
        ({"handoff_reason": "CUSTOMER_REQUEST"}, [first, second]),
        ({"handoff_reason": "ERROR"}, []),
        ({"id_prefix": second.session_id[:11].upper()}, [second]),
    ]:
        assert await agent.listed(party_ids=ours, **filters) == [c.session_id for c in customers]
    assert await Agent(stack, tenant_id=uuid4()).listed() == []


@pytest.mark.parametrize("bad", [{"id_prefix": "1' OR"}, {"party_ids": ["x"]}])
async def test_a_filter_that_makes_no_sense_is_refused(stack, bad):
    with refused("INVALID_FIELD"):
        await Agent(stack).listed(**bad)


async def test_the_queue_tells_of_a_change(stack, monkeypatch):
    monkeypatch.setattr(queue, "_PAUSE_SECONDS", 0)
    customer = await customer_at(stack, "IDENTITY_INFO")
    agent = Agent(stack, customer)
    request = desk_pb2.StreamQueueRequest()
    counts = client.stream(agent.desk.StreamQueue, request, agent.token, deadline=20)
    async with aclosing(counts):
        assert (await anext(counts)).mine == 0
        await agent("ClaimSession")
        assert await anext(each.mine async for each in counts if each.mine) == 1


async def test_the_dossier_says_where_each_value_came_from_and_how_the_price_came_about(stack):
    customer = await customer_at(stack, "PARTIES")
    agent = Agent(stack, customer)
    await agent.answer(ANSWERS["PARTIES"])
    await customer.answer({"action": "PERSON"})

    dossier = await Agent(stack, customer, Role.VIEWER)("GetDossier")

    sources = {
        value["name"]: (value["origin"], value["captured_by"], value.get("words"))
        for value in dossier["values"]
    }
    assert sources["email"] == ("FORM", "CUSTOMER", None)
    assert sources["destinations"] == ("TEXT", "CUSTOMER", "Japan")
    assert sources["travellers"][0] == "DEFAULT"
    assert sources["parties"] == ("FORM", "AGENT", None)
    [offer] = dossier["offers"]
    assert offer["working"][-1]["result"] == "$144.00"
    assert dossier["current_node"] == "hand_off"
    assert dossier["brief"][0] == "The customer asked for a person."
    assert "$144.00" in dossier["brief"][-1]
    assert "상담원" in (await agent("GetDossier", locale="ko"))["brief"][0]


async def test_the_insured_and_the_payer_each_cite_only_words_about_them(stack):
    async def cited(customer):
        values = (await Agent(stack, customer)("GetDossier"))["values"]
        return {each["label"]: each.get("words") for each in values if each["name"] == "parties"}

    driver = await customer_at(stack, "NEEDS")
    for words in "I need car insurance", "12 years", "nobody else drives it", "2022 Toyota Camry":
        await driver.answer({"text": words})
    sources = await cited(driver)
    assert "nobody else" in sources["Insured"]
    assert sources["Payer"] is None

    traveller = await customer_at(stack, "PARTIES")
    wife, father = "my wife Ann Lee, born 1990-02-03", "my father Bo Lee pays, born 1950-04-05"
    await traveller.answer({"text": wife})
    assert await cited(traveller) == {"Insured": wife, "Payer": None}
    await traveller.answer({"text": father})
    assert await cited(traveller) == {"Insured": wife, "Payer": father}


async def test_the_dossier_shows_a_refused_offers_rule_and_each_failed_attempt(stack):
    too_dear = await customer_at(stack, "NEEDS")
    await too_dear.answer({"text": "Going to Japan March 3-10, the trip cost $60,000"})
    [offer] = (await Agent(stack, too_dear)("GetDossier"))["offers"]
    failed = [(rule["actual"], rule["limit"]) for rule in offer["rules"] if not rule["passed"]]
    assert failed == [("$60,000.00", "$50,000.00")]

    unlucky = await customer_at(stack, "CONFIRM")
    await stack.sandbox.fail("contract", count=9)
    await unlucky.answer(ANSWERS["CONFIRM"])
    dossier = await Agent(stack, unlucky)("GetDossier")
    assert [a["node"] for a in dossier["attempts"] if "error" in a] == ["submit"] * 4
    assert "submit failed" in dossier["brief"][0]


async def test_the_dashboard_sums_up_its_period_alone(stack):
    # A day of its own, since other tests' sessions share the tenant.
    stack.clock.set(stack.clock().replace(year=2061, month=1, day=10, hour=15))
    sold, asking = await customer_at(stack, "CONFIRM"), await customer_at(stack, "NEEDS")
    await customer_at(stack, "IDENTITY_INFO", "KR")
    await asking.answer({"action": "PERSON"})
    await Agent(stack, asking).answer({"fields": {"resolution": "CONTINUE"}})
    stack.clock.advance(timedelta(minutes=6))
    await go_on(sold, None)
    timed_out = {"provider": "openai", "model": "a", "outcome": "TIMEOUT", "cost_usd": None}
    answered = {"provider": "google", "model": "b", "outcome": "ANSWERED", "cost_usd": "0.002"}
    for attempts in ([answered], [timed_out, answered]):
        await stack.query(
            "INSERT INTO orchestration.model_calls VALUES"
            " (gen_random_uuid(), $1, $2, 'read', 0, $3, true, 1, 1, 0.002, NULL, $4)",
            *(stack.tenant_id, UUID(sold.session_id), json.dumps(attempts), stack.clock()),
        )

    viewer = Agent(stack, role=Role.VIEWER)
    dashboard = await viewer("GetDashboard", days=2)

    assert [step["sessions"] for step in dashboard["funnel"]] == [3, 2, 1, 1, 1]
    assert dashboard["handoffs"] == [{"reason": "CUSTOMER_REQUEST", "sessions": 1}]
    took = dashboard["time_to_submit"]
    assert 360 <= took["median_seconds"] < 600
    assert [band["from_seconds"] for band in took["bands"] if band["sessions"]] == [300]
    calls = "model_calls", "model_fallbacks", "model_cost_usd"
    assert [*map(itemgetter("date", "started", "submitted", *calls), dashboard["days"])] == [
        ("2061-01-09", 0, 0, 0, 0, "0"),
        ("2061-01-10", 3, 1, 2, 1, "0.004"),
    ]
    of_model = itemgetter("provider", "model", "attempts", "failures", "cost_usd")
    assert [*map(of_model, dashboard["models"])] == [
        ("google", "b", 2, 0, "0.004"),
        ("openai", "a", 1, 1, "0"),
    ]
    korea = await viewer("GetDashboard", days=2, market="KR")
    assert (korea["funnel"][0]["sessions"], korea["models"]) == (1, [])
