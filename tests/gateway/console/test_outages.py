"""What staff see while a service is not answering."""

import re

from orchestrator.clients import Clients
from orchestrator.desk.dashboard import Dashboard
from servicekit.errors import unavailable
from tests.gateway.console.desks import clerk, path_of
from tests.harness.customers import customer_at


async def refuse(*_):
    """As a call to a service that is down does, but without the wait for its deadline."""
    raise unavailable("UNAVAILABLE", "It is down.")


async def test_a_page_that_cannot_be_drawn_says_so_and_offers_another_try(stack, monkeypatch):
    agent = await clerk(stack)
    monkeypatch.setattr(Dashboard, "of", refuse)
    page = await agent.get("/console/dashboard", days="7")
    assert page.status_code == 503
    assert "A service is not answering" in page.text
    assert re.search(r'href="/console/dashboard\?days=7">Try again', page.text)
    assert "Sign out" in page.text


async def test_a_session_opens_without_the_part_that_is_missing(stack, monkeypatch):
    customer, agent = await customer_at(stack, "DECISION"), await clerk(stack)
    monkeypatch.setattr(Clients, "case", refuse)
    page = (await agent.get(path_of(customer))).raise_for_status().text
    assert "these services are not answering: application." in page
    assert customer.contact["email"].partition("@")[0] in page
    assert 'id="offers"' not in page
