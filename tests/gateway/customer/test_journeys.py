"""Whole conversations, from a link to a reference, on a screen 360 px wide."""

import pytest
from playwright.async_api import Page, expect

from gateway.clients import Clients
from gateway.schemas.models import Decoded
from tests.gateway.customer.steps import control, fill_in, press, say, send_form, verify
from tests.gateway.customers import (
    CAR,
    IMEI,
    PHONE,
    TRIP,
    car_needs,
    new_customer,
    new_details,
)
from tests.harness.browser import DESKTOP, NewPage
from tests.harness.stack import Stack


async def shows_the_reference(page: Page, stack: Stack) -> bool:
    reference = await page.locator("#reference").inner_text()
    stored = (await stack.sandbox.http.get("/contract/applications")).json()["applications"]
    return reference in [application["submission_ref"] for application in stored]


@pytest.mark.parametrize("has_script", [True, False], ids=["with script", "without script"])
async def test_a_trip_is_sold(new_page: NewPage, stack: Stack, has_script: bool) -> None:
    page = await new_page(java_script_enabled=has_script)
    await page.goto((await new_customer(stack)).link)
    await verify(page, stack, new_details(stack, "US"))

    await say(page, TRIP)
    await expect(page.get_by_role("article")).to_contain_text("$144.00")
    await expect(page.locator("[aria-current=step]")).to_have_text("Your price")
    await press(page, "Choose this plan")
    await press(page, "Just me")
    await expect(page.get_by_role("radio", checked=True)).to_have_count(0)
    await page.get_by_role("radio", name="Yes").check()
    await send_form(page)
    await press(page, "Confirm and submit")

    assert await shows_the_reference(page, stack)
    assert await page.evaluate("document.documentElement.scrollWidth") == 360


async def test_phone_cover_is_sold_in_korean(new_page: NewPage, stack: Stack) -> None:
    page = await new_page(locale="ko-KR")
    await page.goto((await new_customer(stack, "KR")).link)
    await verify(page, stack, new_details(stack, "KR"))

    await say(page, PHONE)
    await expect(page.get_by_role("article").first).to_contain_text("₩15,990")
    await press(page, "이 상품 선택하기")
    await press(page, "본인만")
    await control(page, "imei").fill(IMEI)
    await page.get_by_role("radio", name="예").check()
    await send_form(page)
    await press(page, "확인하고 제출")
    await page.locator("#problem").get_by_role("link").click()
    await expect(control(page, "explanation_understood")).to_be_focused()
    await page.keyboard.press("Space")
    await press(page, "확인하고 제출")

    assert await shows_the_reference(page, stack)


async def test_forms_alone_insure_several_people(page: Page, stack: Stack) -> None:
    customer, year = await new_customer(stack), stack.clock().year + 1
    await customer.verify()
    await page.goto(customer.link)

    await page.locator("button[value=TRAVEL]").click()
    dates = {"departure_date": f"{year}-03-03", "return_date": f"{year}-03-10"}
    await fill_in(page, {"destinations": "Japan, Thailand", "trip_cost": "2,400", **dates})
    await send_form(page)
    await press(page, "Choose this plan")
    await page.get_by_text("Add other people").click()
    for row, name in enumerate(["Sam Reyes", "Ada Reyes"]):
        await control(page, f"parties.{row}.role").select_option("INSURED")
        person = {"full_name": name, "date_of_birth": "1990-04-12" if row else "soon"}
        await fill_in(page, {f"parties.{row}.{key}": value for key, value in person.items()})
        await press(page, "Add another")
        await expect(control(page, f"parties.{row + 1}.role")).to_be_focused()
    await send_form(page)
    await page.locator("#problem").get_by_role("link").click()
    await expect(control(page, "parties.0.date_of_birth")).to_be_focused()
    await control(page, "parties.0.date_of_birth").fill("1991-02-03")
    await page.keyboard.press("Enter")
    await page.get_by_role("radio", name="Yes").check()
    await send_form(page)

    summary = page.locator(".from-assistant .tabled").last
    for expected in ("Japan, Thailand", "Dana Reyes", "Sam Reyes", "Ada Reyes"):
        await expect(summary).to_contain_text(expected)
    await page.locator("button[value=PARTIES]").click()
    await expect(control(page, "parties.1.full_name")).to_have_value("Ada Reyes")


async def test_a_saved_link_resumes_on_another_device(new_page: NewPage, stack: Stack) -> None:
    customer, phone, laptop = await new_customer(stack), await new_page(), await new_page()
    await customer.give_details()
    await phone.goto(customer.link)
    assert customer.token not in phone.url + await phone.content()

    await phone.get_by_role("link", name="Save link").click()
    await laptop.goto(await phone.get_by_label("Your link").input_value())

    await expect(control(laptop, "code")).to_be_visible()
    await expect(laptop.get_by_role("link", name="demo inbox")).to_be_visible()


async def test_stopping_asks_first(page: Page, stack: Stack) -> None:
    await page.goto((await new_customer(stack)).link)
    for name in ("Stop", "No, keep going", "Stop", "Yes, stop"):
        await press(page, name)

    await expect(page.get_by_role("link", name="Start a new conversation")).to_be_visible()
    await expect(page.get_by_role("textbox")).to_have_count(0)


@pytest.mark.parametrize("has_script", [True, False], ids=["with script", "without script"])
async def test_a_cars_topics_are_filled_in_by_forms(
    new_page: NewPage, stack: Stack, has_script: bool
) -> None:
    customer, page = await new_customer(stack), await new_page(java_script_enabled=has_script)
    await customer.verify()
    await customer.answer(fields={"objective": "AUTO"} | CAR)
    await page.goto(customer.link)
    await expect(page.locator("#whereabouts")).to_have_text("Drivers (1 of 4)")

    await fill_in(page, {"years_licensed": "12", "other_drivers.0.full_name": "Not Driving"})
    await press(page, "Add another")
    driver = {"full_name": "Sam Reyes", "date_of_birth": "1990-04-12", "years_licensed": "9"}
    await fill_in(page, {f"other_drivers.1.{name}": value for name, value in driver.items()})
    await page.get_by_role("button", name="Remove").first.click()
    await expect(control(page, "other_drivers")).to_be_focused()
    await expect(page.locator(".row")).to_have_count(1)
    await expect(control(page, "other_drivers.0.full_name")).to_have_value("Sam Reyes")
    await send_form(page)

    await expect(page.locator("#whereabouts")).to_contain_text("(3 of 4)")
    await control(page, "incidents.0.kind").select_option("DUI")
    await control(page, "incidents_none").check()
    await expect(page.locator(".row")).to_be_hidden()
    await control(page, "months_uninsured").fill("0")
    await send_form(page)

    needs = (await customer.view())["needs"]
    assert needs["other_drivers"] == [driver | {"years_licensed": 9}]
    assert (needs["years_licensed"], needs["incidents"]) == (12, [])


async def test_one_of_three_tiers_is_chosen_and_waits_for_a_manager(
    new_page: NewPage, stack: Stack
) -> None:
    customer, page = await new_customer(stack), await new_page(viewport=DESKTOP)
    await customer.verify()
    view = await customer.answer(fields=car_needs(stack, months_uninsured=9))
    cheapest = min(view["recommendations"], key=lambda r: r["quote"]["premium"]["amount_minor"])
    await page.goto(customer.link)

    cards = page.get_by_role("article")
    await expect(cards.get_by_role("heading")).to_have_text(["Your choice", "Saver", "Plus"])
    assert len({(await card.bounding_box())["y"] for card in await cards.all()}) == 1
    await expect(page.get_by_text("A manager reviews this")).to_have_count(1)
    await cards.nth(1).get_by_role("button").click()
    await expect(cards.nth(1)).to_contain_text("Selected")
    await expect(cards.nth(1)).to_contain_text(cheapest["quote"]["text"])
    await page.get_by_role("radio", name="Yes").check()
    await send_form(page)
    await send_form(page)
    await expect(page.locator("#whereabouts")).to_have_text("With a manager for review")

    await customer.be_approved()
    assert await shows_the_reference(page, stack)


async def test_rival_products_are_marked_best_match_and_show_a_changed_price(
    page: Page, stack: Stack
) -> None:
    """No two sample products compete, so the page is drawn with a made-up rival."""
    customer = await new_customer(stack)
    await customer.verify()
    await customer.answer(text=TRIP)
    drawn = Clients.view

    async def with_rival(backend: Clients, *asked: object) -> Decoded:
        view = await drawn(backend, *asked)
        [offer] = view.recommendations
        assert offer.quote
        quote = offer.quote.but(previous_text="$99.00 for the trip")
        rival = offer.but(recommendation_id="rival", product_code="RIVAL", quote=quote)
        both = ["rival", offer.recommendation_id]
        messages = [m.but(recommendation_ids=m.recommendation_ids and both) for m in view.messages]
        return view.but(recommendations=[rival, offer], messages=messages)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Clients, "view", with_rival)
        await page.goto(customer.link)
    cards = page.get_by_role("article")
    await expect(cards.first).to_contain_text("Best match")
    await expect(cards.first).to_contain_text("Previous price: $99.00 for the trip")
    await cards.last.get_by_role("button").click()

    await expect(cards).to_contain_text(["Your choice"])
    assert (await customer.view())["recommendations"][0]["accepted"]


async def test_a_sale_is_downloaded_and_cancelled_on_the_same_link(
    page: Page, stack: Stack
) -> None:
    customer = await new_customer(stack)
    await customer.buy_trip()
    await page.goto(customer.link)

    async with page.expect_download() as saved:
        await page.get_by_role("link", name="Download summary").click()
    assert (await (await saved.value).path()).read_bytes().startswith(b"%PDF")

    await press(page, "Cancel this cover")
    await press(page, "No, I haven")
    await press(page, "No, keep my cover")
    await expect(page.locator("#reference")).to_be_visible()
    await say(page, "I want to cancel")
    await press(page, "No, I haven")
    await press(page, "Yes, cancel it")

    await expect(page.locator("#refund")).to_have_text("$144.00")
    await expect(page.get_by_role("textbox")).to_have_count(0)
    assert (await customer.view())["application"]["status"] == "CANCELLED"


async def test_someone_who_declined_can_ask_for_a_fresh_price(page: Page, stack: Stack) -> None:
    customer = await new_customer(stack)
    await customer.verify()
    await customer.answer(text=TRIP)
    await customer.answer(fields={"decision": "DECLINE"})
    await page.goto(customer.link)

    await press(page, "Get a fresh price")

    await expect(page.get_by_role("button", name="Choose this plan")).to_be_visible()
    await expect(page.get_by_label("Your message")).to_be_visible()
