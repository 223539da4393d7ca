"""What customers meet when a product goes off sale."""

from datetime import timedelta

import pytest

from cli.play.conversation import Conversation, StackClients, checked
from servicekit.auth.tokens import Role
from tests.catalog.insurers import edited
from tests.gateway.customers import car_needs, new_customer
from tests.harness.customers import TRIP, go_on, said
from tests.harness.periodic import hurry
from tests.orchestrator.agents import Agent
from tests.outreach.delivery.calls import Run
from tests.outreach.runs.follow_ups import FollowUp
from tests.privacy.people import eventually

GONE = "no longer on sale"


@pytest.fixture
def at(stack, insurer):
    async def customer_at(wait):
        token = stack.staff_token(tenant_id=insurer.tenant_id)
        customer = Conversation(
            StackClients(stack.http, stack.sandbox.http, token), "US", insurer.today
        )
        await customer.start()
        await go_on(customer, wait)
        return customer

    return customer_at


async def retire(insurer, code="US-TRAVEL"):
    """And waits until the orchestrator has noticed."""
    await insurer("RetireProduct", code=code)
    insurer.stack.clock.advance(timedelta(minutes=1))


def offered(customer):
    [field] = customer.view["prompt"]["fields"]
    return {choice["value"] for choice in field["choices"]}


async def test_an_open_quote_stands_through_every_wait_and_can_be_cancelled(at, insurer):
    customer = await at("DECISION")
    await retire(insurer)

    checked(await customer.answer({"text": "actually the trip cost $3,000"}))
    assert "can't price a change" in said(customer)
    checked(await customer.answer({"fields": {"decision": "CHANGE"}}))
    checked(await customer.answer({"fields": {"trip_cost": "$3,000"}}))
    assert "can't price a change" in said(customer)
    await go_on(customer, "PARTIES")
    checked(await customer.answer({"text": "my wife Ann Lee, born 1990-02-03, is coming too"}))
    assert "can't price a change" in said(customer)
    await go_on(customer, None)

    assert customer.view["application"]["submission_ref"]
    assert customer.view["needs"]["trip_cost"]["amount_minor"] == 240_000
    checked(await customer.answer({"text": "I want to cancel my policy"}))
    while customer.view["prompt"]:
        [box, *_] = (field["name"] for field in customer.view["prompt"]["fields"])
        checked(await customer.answer({"fields": {box: box == "confirmed"}}))
    assert customer.view["session"]["status"] == "CANCELLED"


async def test_a_car_quote_stands_through_a_referral(stack, insurer):
    customer = await new_customer(stack, staff_token=stack.staff_token(tenant_id=insurer.tenant_id))
    await customer.verify()
    view = await customer.answer(fields=car_needs(stack, months_uninsured=9))
    await retire(insurer, "US-AUTO")

    offer = view["recommendations"][0]["recommendation_id"]
    await customer.answer(fields={"decision": "ACCEPT", "recommendation_id": offer})
    await customer.answer(fields={"details_true": True})
    await customer.answer(fields={"confirmed": True})
    await customer.be_approved()

    assert (await customer.view())["application"]["submission_ref"]


async def test_whoever_has_no_quote_is_told_and_offered_what_is_left(at, insurer):
    stale, by_form, midway = [await at("NEEDS") for _ in range(3)]
    checked(await midway.answer({"text": "I'm going to Japan"}))
    await insurer("RetireProduct", code="US-TRAVEL")  # The orchestrator has not noticed.

    for customer, answer in (
        (stale, TRIP),
        (stale, TRIP),
        (by_form, {"fields": {"objective": "TRAVEL"}}),
        (midway, {"fields": {"trip_cost": "$2,400"}}),
    ):
        checked(await customer.answer(answer))
        assert said(customer).count(GONE) == 1
        assert "AUTO" in offered(customer)
        assert "TRAVEL" not in offered(customer)

    await insurer.publish(edited("US-TRAVEL"))
    await go_on(stale, "DECISION")


async def test_a_quote_that_has_expired_is_not_renewed(at, stack, insurer):
    customer = await at("CONFIRM")
    await retire(insurer)
    stack.clock.advance(timedelta(days=1))

    checked(await customer.answer({"fields": {"confirmed": True}}))

    assert "Your quote is no longer valid" in said(customer)
    assert "TRAVEL" not in offered(customer)


async def test_an_expired_choice_gives_way_to_another_product_for_the_purpose(at, stack, insurer):
    customer = await at("CONFIRM")
    await insurer.publish(edited("US-TRAVEL", ("code: US-TRAVEL", "code: US-VOYAGE")))
    await retire(insurer)
    stack.clock.advance(timedelta(days=1))

    checked(await customer.answer({"fields": {"confirmed": True}}))

    assert "The cover that you chose is no longer on sale" in said(customer)
    assert [each["product_code"] for each in customer.view["recommendations"]] == ["US-VOYAGE"]


async def test_a_market_with_nothing_on_sale_says_so(at, insurer):
    for product in (await insurer("ListProducts", market="US"))["products"]:
        await insurer("RetireProduct", code=product["code"])
    customer = await at("NEEDS")
    assert "no cover on sale" in said(customer)

    checked(await customer.answer(TRIP))
    assert GONE in said(customer)


async def test_reminders_stop_wherever_they_have_got_to(at, stack, insurer, monkeypatch):
    hurry(monkeypatch, "review_waiting_drafts", 0.05)

    async def follow_up():
        customer = await at("IDENTITY_INFO")
        agreed = {"consent_processing": True, "consent_marketing": True}
        await customer.answer({"fields": customer.details | agreed})
        await go_on(customer, "DECISION")
        run = FollowUp(stack)
        run.manager = Agent(stack, role=Role.MANAGER, tenant_id=insurer.tenant_id)
        run.records = Run(stack, insurer.tenant_id)
        return customer, await run.of(customer)

    async def has_statuses(run, *expected):
        return tuple(each["status"] for each in (await run.recorded())["messages"]) == expected

    (customer, queued), (_, waiting), (_, unstarted) = [await follow_up() for _ in range(3)]
    await waiting.start()
    await queued.start()
    await queued.decide("APPROVE")
    await eventually(lambda: has_statuses(queued, "DELIVERED", "QUEUED", "QUEUED"))
    await retire(insurer)

    assert await unstarted.start() == "COMPLETED"
    assert (await unstarted.recorded())["approvals"] == []
    assert await waiting.at_rest("AWAITING_APPROVAL") == "CANCELLED"
    assert GONE in (await waiting.recorded())["approvals"][-1]["note"]
    stack.clock.advance(timedelta(days=3))
    await eventually(lambda: has_statuses(queued, "DELIVERED", "STOPPED", "STOPPED"))
    assert (await queued.recorded())["messages"][-1]["reason"] == "OFF_SALE"
    assert len(await stack.sandbox.inbox(customer.contact["email"])) == 1
