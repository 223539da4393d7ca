"""The queue and the dashboard, in a tenant of its own."""

import re
from datetime import date, timedelta

import pytest

from cli.play.conversation import Conversation, StackClients, checked
from gateway.console.inbox import queue
from tests.gateway.console.desks import clerk, path_of
from tests.gateway.console.tour import record_model_call
from tests.identity.staffing import new_workspace


@pytest.fixture(scope="module")
async def office(shared_stack):
    stack, tenant = shared_stack, (await new_workspace(shared_stack)).tenant_id
    stage = StackClients(stack.http, stack.sandbox.http, stack.staff_token(tenant_id=tenant))
    customers = {}
    for name, market, minutes in [("longest", "KR", 25), ("waiting", "US", 4), ("newest", "US", 0)]:
        stack.clock.advance(timedelta(minutes=-minutes))
        customer = customers[name] = Conversation(stage, market, date(2026, 1, 1))
        await customer.start()
        checked(await customer.answer({"fields": customer.details | {"consent_processing": True}}))
        if minutes:
            checked(await customer.answer({"action": "PERSON"}))
        stack.clock.reset()
    await record_model_call(stack, customer, tenant)
    return await clerk(stack, tenant=tenant), customers


def listed(page, customers):
    names = {customer.session_id: name for name, customer in customers.items()}
    return [names[found] for found in re.findall(r'id="row-([^"]+)"', page.text)]


async def test_those_who_wait_come_first_with_the_time_waited(office):
    agent, customers = office
    page = await agent.get("/console")
    assert listed(page, customers) == ["longest", "waiting", "newest"]
    assert re.search("Waiting 2[5-9] min", page.text)


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ({"inbox": "WAITING"}, ["longest", "waiting"]),
        ({"inbox": "MINE"}, []),
        ({"inbox": "WAITING", "market": "US"}, ["waiting"]),
        ({"status": "ACTIVE", "stage": ""}, ["newest"]),
        ({"handoff_reason": "ERROR"}, []),
        ({"status": "no such status"}, ["longest", "waiting", "newest"]),
        ({"q": "김하늘"}, ["longest"]),
        ({"q": " lee DANA "}, ["waiting", "newest"]),
        ({"q": "nobody"}, []),
        ({"q": "%\0" * 500}, []),
    ],
)
async def test_filters_and_search_narrow_it(office, query, expected):
    agent, customers = office
    page = (await agent.get("/console", **query)).raise_for_status()
    assert listed(page, customers) == expected


async def test_a_session_is_found_by_whatever_is_at_hand(office):
    agent, customers = office
    wanted = customers["waiting"]
    for search in (
        wanted.session_id.upper(),
        wanted.session_id[:8],
        f"Unverified #{wanted.session_id[:4]}",
        f"https://example.com{path_of(wanted)}?inbox=MINE",
        wanted.contact["email"],
        wanted.contact["phone"],
    ):
        assert listed(await agent.get("/console", q=search), customers) == ["waiting"], search


async def test_paging_keeps_the_filter_and_the_open_session(office, monkeypatch):
    agent, customers = office
    monkeypatch.setattr(queue, "PAGE_SIZE", 1)
    first = await agent.get(path_of(customers["newest"]), inbox="WAITING")
    [onward] = re.findall(r'rel="next" href="([^"]+)"', first.text)
    second = await agent.get(onward.replace("&amp;", "&"))

    assert listed(first, customers) + listed(second, customers) == ["longest", "waiting"]
    assert onward.startswith(path_of(customers["newest"]))
    assert 'rel="next"' not in second.text


async def test_another_tenants_session_is_not_found(stack, office):
    _, customers = office
    assert (await (await clerk(stack)).get(path_of(customers["newest"]))).status_code == 404


async def test_the_dashboard_sums_up_a_period_and_a_market(office):
    async def shown(**query):
        page = await agent.get("/console/dashboard", **query)
        return " ".join(re.sub("<[^>]+>", " ", page.text).split())

    agent, _ = office
    week, korea = await shown(days="7"), await shown(days="nonsense", market="KR")
    for figures in ("Started 3 2 handoffs", "Identity 3 100%", "Asked for a person 2 100%"):
        assert figures in week
    assert "Model cost $0.002 100% of calls fell back" in week
    assert "openai/slow 1 1 (100%)" in week
    assert "Started 1 1 handoff" in korea
    assert "No model was called" in korea
