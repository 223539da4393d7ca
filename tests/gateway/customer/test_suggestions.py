"""Replies to tap, on the customer's page."""

import pytest
from playwright.async_api import expect

from tests.gateway.customer.steps import composer, press, say
from tests.gateway.customers import new_customer


async def opened(new_page, stack, needs, **options):
    customer, page = await new_customer(stack), await new_page(**options)
    await customer.verify()
    await customer.answer(fields=needs)
    await page.goto(customer.link)
    return customer, page


@pytest.mark.parametrize("has_script", [True, False], ids=["with script", "without script"])
async def test_a_choice_and_a_proposal_are_answered_with_a_tap(new_page, stack, has_script):
    needs = {"objective": "DEVICE"}
    customer, page = await opened(new_page, stack, needs, java_script_enabled=has_script)

    await press(page, "Laptop")
    for answer, price in (("No", None), ("Yes", {"amount_minor": 300, "currency": "USD"})):
        await say(page, "it cost $3")
        await page.get_by_role("button", name=answer, exact=True).click()
        await expect(page.locator("#suggested")).to_have_count(0)

        stored = (await customer.view())["needs"]
        assert (stored["device_category"], stored.get("purchase_price")) == ("LAPTOP", price)


async def test_a_tap_leaves_what_is_being_typed(new_page, stack):
    _, page = await opened(new_page, stack, {"objective": "DEVICE"})
    await composer(page).fill("a MacBook")

    await press(page, "Laptop")

    await expect(composer(page)).to_have_value("a MacBook")


async def test_a_reply_is_not_drawn_beside_the_forms_own_button(new_page, stack):
    customer, page = await opened(new_page, stack, {})

    assert "A trip" in [each["label"] for each in (await customer.view())["prompt"]["suggestions"]]
    await expect(page.get_by_role("button", name="A trip")).to_have_count(1)


async def test_replies_go_when_an_agent_writes(new_page, stack):
    customer, page = await opened(new_page, stack, {"objective": "DEVICE"})
    await expect(page.locator("#suggested")).to_be_visible()

    await customer.agent_does("claim")

    await expect(page.locator("#suggested")).to_have_count(0)
