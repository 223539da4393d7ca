"""axe-core on every page and wait, and what a screen reader is told."""

import pytest
from playwright.async_api import expect

from coverline.orchestrator.v1.orchestrator_pb2 import Wait
from tests.gateway.console.sweep import faults
from tests.gateway.customer import tours
from tests.gateway.customer.steps import composer, say
from tests.gateway.customers import TRIP, car_needs, new_customer
from tests.harness.axe import violations
from tests.harness.browser import DESKTOP, PHONE

# Each tour, and the waits that it must stop at.
WAITS = {
    tours.before_a_sale: {"IDENTITY_INFO", "OTP_CODE", "CONFIRM_STOP", "AGENT"},
    tours.a_phone_sold: {"NEEDS", "DECISION", "PARTIES", "ANSWERS", "CONFIRM", "WITHDRAWAL"},
    tours.a_car_referred: {"APPROVAL"},
}


def test_the_tours_stop_at_every_wait():
    every = {value.name.removeprefix("WAIT_") for value in Wait.DESCRIPTOR.values[1:]}
    assert set().union(*WAITS.values()) == every


@pytest.mark.parametrize(
    ("tour", "locale"),
    [(tours.before_a_sale, "en"), (tours.a_phone_sold, "ko"), (tours.a_car_referred, "en")],
)
async def test_no_page_breaks_wcag_or_overflows_a_phone(page, stack, tour, locale):
    found = {}
    async for stop in tour(page, stack, locale):
        found[stop] = []
        await expect(page.locator(".sending")).to_have_count(0)  # It dims the question.
        for scheme in ("light", "dark"):
            await page.emulate_media(color_scheme=scheme)
            found[stop] += await violations(page)
        assert await page.evaluate("document.documentElement.scrollWidth") == PHONE["width"], stop

    assert found.keys() >= WAITS[tour]
    assert {stop: each for stop, each in found.items() if each} == {}


async def test_prices_side_by_side_fit_their_cards_with_the_longest_currency_sign(new_page, stack):
    customer, page = await new_customer(stack, "US", "ko"), await new_page(viewport=DESKTOP)
    await customer.verify()
    await customer.answer(fields=car_needs(stack) | {"objective": "AUTO"})
    await page.goto(customer.link)

    await expect(page.locator(".tiers .price strong")).to_contain_text(["US$"] * 3)
    assert await faults(page) == []


async def test_axe_reports_a_fault(page):
    await page.goto("/")
    await page.evaluate("document.querySelector('main').append(document.createElement('input'))")

    [found] = await violations(page)
    assert found.startswith("label at main > input")


async def test_someone_who_goes_on_typing_hears_each_reply(page, stack):
    customer = await new_customer(stack)
    await customer.verify()
    await page.goto(customer.link)

    await say(page, TRIP)

    await expect(composer(page)).to_be_focused()
    heard = page.locator("[aria-live=polite]")
    await expect(heard).to_contain_text("$144.00")
    await expect(heard).to_contain_text((await customer.view())["prompt"]["text"])
    await expect(heard).not_to_contain_text(TRIP)
    await expect(page).to_have_title("Your price – Coverline")


async def test_the_first_tab_stop_leads_to_the_question(page, stack):
    await page.goto((await new_customer(stack)).link)

    await page.keyboard.press("Tab")
    await page.keyboard.press("Enter")
    await page.keyboard.press("Tab")

    await expect(page.get_by_role("button", name="Show me a price first")).to_be_focused()
    await page.keyboard.press("Tab")
    await expect(page.get_by_label("Full name")).to_be_focused()


async def test_a_conversation_that_outgrows_its_page_leads_to_the_rest(page, stack, monkeypatch):
    monkeypatch.setattr("gateway.customer.conversation._MESSAGES_SHOWN", 4)
    customer = await new_customer(stack)
    await customer.agent_does("claim")
    await page.goto(customer.link)
    earlier = page.get_by_role("link", name="Read earlier messages")
    await expect(earlier).to_have_count(0)
    await composer(page).fill("Half a thought")

    for number in range(5):
        await customer.hear_from_agent(f"Line {number}")
    await expect(page.locator(".message .bubble")).to_have_text([f"Line {n}" for n in range(1, 5)])
    await expect(composer(page)).to_have_value("Half a thought")
    assert await violations(page) == []

    await earlier.click()
    await expect(page.get_by_role("heading", name="The whole conversation")).to_be_visible()
    await expect(page.get_by_text("Line 0")).to_be_visible()
    assert await violations(page) == []
