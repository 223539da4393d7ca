"""`/mcp`, through the official client."""

from contextlib import asynccontextmanager

import httpx2
import pytest
from mcp import Client
from mcp.client.streamable_http import streamable_http_client

from servicekit.auth.tokens import Role
from tests.distribution.partners import buy, new_partner, trip
from tests.gateway.customers import CAR, Customer, bearer, new_customer, new_details


@asynccontextmanager
async def assistant(stack, token, **options):
    async with (
        httpx2.AsyncClient(headers=bearer(token), trust_env=False, timeout=60) as http,
        Client(streamable_http_client(f"{stack.url}/mcp", http_client=http), **options) as client,
    ):
        yield client


async def use(client, tool, **arguments):
    result = await client.call_tool(tool, arguments)
    assert not result.is_error, result.content
    return result.structured_content


@pytest.fixture
async def shop(stack):
    return await new_partner(stack, stack.staff_token())


@pytest.mark.system
@pytest.mark.parametrize("mode", ["auto", "legacy"])
async def test_an_assistant_gets_a_price_and_a_link_that_completes(stack, shop, mode):
    details, needs = new_details(stack, "US"), trip(stack)
    async with assistant(stack, shop.token, mode=mode) as client:
        listed = (await use(client, "list_products", market="US"))["products"]
        [travel] = [product for product in listed if product["code"] == "US-TRAVEL"]
        facts = {need["name"]: needs[need["name"]] for need in travel["needs"] if need["required"]}
        born = [details["date_of_birth"]]
        priced = await use(client, "get_prices", market="US", facts=facts, insured_birth_dates=born)
        [offer] = priced["products"][0]["offers"]
        quoted = await use(client, "quote_clause", product_code="US-TRAVEL", clause_id="baggage")
        link = await use(client, "create_checkout_link", market="US", needs=needs)

        path = link["url"].removeprefix(stack.url)
        token = path.removeprefix("/s/")
        sold = await buy(Customer(stack, link["session_id"], token, path, details, shop.admin))
        status = await use(client, "get_checkout_status", session_id=link["session_id"])

    assert offer["premium_text"] == "$144.00"
    assert offer["premium"] == link["price"]["premium"] == status["price"]["premium"]
    assert "$1,500" in quoted["clauses"][0]["text"]
    assert (link["status"], status["status"]) == ("ACTIVE", "SUBMITTED")
    assert status["reference"] == sold["application"]["submission_ref"]


async def test_it_is_told_how_tiers_differ_and_not_to_ask_for_what_is_looked_up(stack, shop):
    renting = {
        "start_date": trip(stack)["departure_date"],
        "rental_address": {
            "street": "1 Main St",
            "city": "Austin",
            "state": "TX",
            "postal_code": "78701",
        },
        "belongings_limit": {"amount_minor": 3_000_000, "currency": "USD"},
        "scheduled_valuables": [],
        "home_claims": 0,
        "water_backup": False,
    }
    async with assistant(stack, shop.token) as client:

        async def priced(code, facts):
            given = {"market": "US", "facts": facts, "insured_birth_dates": ["1990-01-01"]}
            products = (await use(client, "get_prices", **given))["products"]
            return next(each for each in products if each["code"] == code)

        car = await priced("US-AUTO", CAR)
        chosen, *others = (await priced("US-RENTERS", renting))["offers"]
    assert car["priced_at_checkout"]
    assert "years_licensed" in car["missing_facts"]
    assert "vehicle_value" not in car["missing_facts"]
    assert (bool(chosen["lines"]), "changed_facts" in chosen) == (True, False)
    assert others
    assert all(offer["tier"] and offer["changed_facts"] for offer in others)


async def test_it_has_its_tokens_rights_and_no_way_to_answer_for_a_customer(stack, shop):
    another = await new_customer(stack)
    checkout = {"market": "US", "needs": trip(stack)}
    async with assistant(stack, shop.token) as client:
        tools = (await client.list_tools()).tools
        writers = [tool.name for tool in tools if not tool.annotations.read_only_hint]
        assert writers == ["create_checkout_link"]
        for tool, arguments, why in [
            ("get_checkout_status", {"session_id": another.session_id}, "NOT_FOUND"),
            ("create_checkout_link", checkout | {"needs": {"consent_processing": True}}, "needs."),
            ("create_checkout_link", checkout | {"needs": {"fit_to_travel": True}}, "needs."),
            ("get_prices", {"market": "US", "facts": {"trip_cost": None}}, "facts.trip_cost"),
            ("quote_clause", {"product_code": "US-TRAVEL", "clause_id": "x"}, "baggage"),
        ]:
            refused = await client.call_tool(tool, arguments)
            assert (refused.is_error, why in refused.content[0].text) == (True, True), refused
    async with assistant(stack, stack.staff_token(Role.VIEWER)) as client:
        refused = await client.call_tool("create_checkout_link", checkout)
        assert "NOT_ALLOWED" in refused.content[0].text
