"""From the start page to a price in one message, and on to a reference, 360 px wide."""

import pytest
from playwright.async_api import expect

from tests.gateway.customer.steps import control, send_form, settled, tap, verify
from tests.gateway.customer.test_journeys import shows_the_reference
from tests.gateway.customers import car_needs, new_customer, new_details
from tests.harness.axe import violations

OPENINGS = {
    "US": ("en-US", "Going to Japan March 3-10, about $2,400, I'm 34", "$144.00"),
    "KR": ("ko-KR", "3월 3일부터 10일까지 일본 여행 가요. 34살이에요", "₩"),
}


@pytest.mark.parametrize("has_script", [True, False], ids=["with script", "without script"])
@pytest.mark.parametrize("market", OPENINGS)
async def test_one_message_gives_a_price_and_it_is_sold(new_page, stack, market, has_script):
    locale, opening, price = OPENINGS[market]
    page = await new_page(locale=locale, java_script_enabled=has_script)
    await page.goto("/")
    await page.locator("#text").fill(opening)
    await page.locator(".opening button").click()

    await expect(page.get_by_role("article").first).to_contain_text(price)
    await expect(page.locator(".price").first).to_be_in_viewport()
    steps = page.locator("#progress li")
    await expect(steps.nth(1)).to_have_attribute("aria-current", "step")
    await page.locator("button[name='fields.recommendation_id']").first.click()
    await settled(page)
    await expect(steps.nth(2)).to_have_attribute("aria-current", "step")
    await verify(page, stack, new_details(stack, market))
    await tap(page, "true")
    for yes in await page.locator("#answer input[type=radio][value=true]").all():
        await yes.check()
    await send_form(page)
    if market == "KR":
        await control(page, "explanation_understood").check()
    await tap(page, "true")

    assert await shows_the_reference(page, stack)
    assert await page.evaluate("document.documentElement.scrollWidth") == 360


@pytest.mark.parametrize("scheme", ["light", "dark"])
async def test_the_start_page_offers_what_is_on_sale_in_each_market(new_page, scheme):
    page = await new_page(color_scheme=scheme)
    await page.goto("/")
    assert await violations(page) == []
    in_the_us = await page.locator(".option").count()

    await page.get_by_role("link", name="Change to South Korea").click()
    assert 0 < await page.locator(".option").count() < in_the_us
    await page.locator(".option", has_text="Japan").click()

    await expect(control(page, "destinations")).to_be_visible()
    assert await violations(page) == []


async def test_a_first_message_that_is_too_long_comes_back_and_starts_nothing(stack):
    text = "<b>Japan</b> " * 400
    page = await stack.http.post("/", data={"market": "US", "text": text})

    assert page.status_code == 422
    assert "4,000" in page.text
    assert page.text.count("&lt;b&gt;Japan") == 400


async def test_the_first_car_card_is_what_they_asked_for(page, stack):
    customer = await new_customer(stack)
    await customer.verify()
    view = await customer.answer(fields=car_needs(stack))
    await page.goto(customer.link)

    [chosen] = [each for each in view["recommendations"] if each["tier"] == "CHOSEN"]
    await expect(page.get_by_role("article").first).to_contain_text(chosen["quote"]["text"])


async def test_a_plan_that_does_not_fit_is_folded_under_those_that_do(page):
    await page.goto("/")
    await page.locator("#text").fill("Insure my iPhone 15, bought yesterday for $799")
    await page.keyboard.press("Enter")

    await expect(page.get_by_role("article")).to_contain_text(["Phone Protection"])
    await expect(page.get_by_text("Not available")).to_be_hidden()
    await page.get_by_text("Plans that don’t fit").click()
    await expect(page.get_by_text("Not available")).to_be_visible()
