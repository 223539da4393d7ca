"""An insurer's own products, sold by their forms on a screen 360 px wide."""

from datetime import timedelta

from playwright.async_api import Page, expect

from tests.conversations import own_products
from tests.gateway.customer.steps import control, fill_in, press, send_form, tap
from tests.gateway.customer.test_journeys import shows_the_reference
from tests.gateway.customers import TRIP, new_customer
from tests.harness.axe import violations
from tests.harness.browser import PHONE, NewPage
from tests.harness.stack import Stack


async def start(page: Page, stack: Stack, objective: str) -> None:
    customer = await new_customer(stack, staff_token=await own_products.staff_token(stack))
    await customer.verify()
    await customer.answer(fields={"objective": objective})
    await page.goto(customer.link)


async def answer(page: Page, values: dict[str, str]) -> None:
    for name, value in values.items():
        await control(page, f"{name}-{value}").check()


async def is_usable(page: Page) -> bool:
    assert await violations(page) == []
    return await page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


async def test_pets_are_asked_only_what_applies_to_each(page: Page, stack: Stack) -> None:
    await start(page, stack, "PETS")
    await expect(control(page, "pets.0.indoor")).to_be_hidden()
    await control(page, "pets.0.breed").select_option("SIAMESE")
    await control(page, "pets.0.species").select_option("DOG")
    await expect(control(page, "pets.0.breed")).to_have_value("")
    offered = control(page, "pets.0.breed").locator("option:not([hidden])")
    await expect(offered).to_have_text(
        ["Choose…", "Labrador", "Beagle", "Bulldog", "Mixed or other"]
    )
    await control(page, "pets.0.breed").select_option("LABRADOR")
    await fill_in(page, {"pets.0.pet_name": "Max", "pets.0.pet_age": "3"})

    await page.locator(".add").click()
    await fill_in(page, {"pets.1.pet_name": "Luna", "pets.1.pet_age": "13"})
    await control(page, "pets.1.species").select_option("CAT")
    await control(page, "pets.1.breed").select_option("SIAMESE")
    await fill_in(page, {"pet_home": "412 Oak Street, Austin, TX 78701"})
    await answer(page, {"wellness": "true"})
    await send_form(page)
    await expect(page.locator("#problem")).to_contain_text("Luna – Lives indoors")
    await expect(control(page, "pets.0.indoor")).to_be_hidden()
    assert await is_usable(page)

    await answer(page, {"pets.1.indoor": "true"})
    await send_form(page)
    await expect(page.get_by_role("article").filter(has_text="$79.73")).to_be_visible()
    await page.get_by_role("article").filter(has_text="$79.73").get_by_role("button").click()
    await press(page, "Just me")
    await press(page, "Confirm and submit")
    assert await shows_the_reference(page, stack)


async def test_without_script_a_column_says_when_it_applies(
    new_page: NewPage, stack: Stack
) -> None:
    page = await new_page(java_script_enabled=False)
    await start(page, stack, "PETS")
    await expect(page.get_by_text("Only if ‘Kind of pet’ is Cat.")).to_be_visible()


async def test_life_cover_is_sold_once_the_shares_add_up(page: Page, stack: Stack) -> None:
    await start(page, stack, "LIFE")
    await expect(page.get_by_role("group", name="tobacco in the last 12 months")).to_be_visible()
    await expect(control(page, "insulin")).to_have_count(0)
    await fill_in(page, {"face_amount": "500,000", "height_in": "5'10\"", "weight_lb": "170"})
    await answer(page, {"term": "10", "sex": "MALE", "smoker": "false", "diabetes": "true"})
    await answer(page, {"cancer": "false"})
    assert await is_usable(page)
    await send_form(page)
    await tap(page, "No")
    await fill_in(page, {"a1c": "6.5"})
    await send_form(page)
    await press(page, "Add Accidental death benefit")
    await expect(page.get_by_role("article").last).to_contain_text("$25.00")
    await press(page, "Choose this plan")
    await press(page, "Just me")

    await fill_in(page, {"beneficiaries.0.beneficiary_name": "Tom", "beneficiaries.0.share": "80"})
    await page.locator(".add").click()
    await fill_in(page, {"beneficiaries.1.beneficiary_name": "Ana", "beneficiaries.1.share": "70"})
    await answer(page, {"replacing": "false"})
    await send_form(page)
    await expect(page.locator("#problem")).to_contain_text("The shares add up to 150%")
    await fill_in(page, {"beneficiaries.1.share": "20"})
    await send_form(page)
    await press(page, "Confirm and submit")
    assert await shows_the_reference(page, stack)


async def test_renters_cover_is_sold_with_its_taxes_and_options(page: Page, stack: Stack) -> None:
    await start(page, stack, "RENTERS")
    tomorrow = (stack.clock() + timedelta(days=1)).date().isoformat()
    await fill_in(page, {"rental_address": "412 Oak Street, Austin, TX 33101", "home_claims": "0"})
    await fill_in(page, {"belongings_limit": "30,000", "start_date": tomorrow})
    await control(page, "scheduled_valuables_none").check()
    await answer(page, {"water_backup": "false"})
    await send_form(page)
    await expect(page.locator("#problem")).to_contain_text("ZIP code and state don't go together")
    assert await is_usable(page)
    await fill_in(page, {"rental_address": "412 Oak Street, Austin, TX 78701"})
    await send_form(page)
    await expect(page.get_by_role("article").filter(has_text="$207.88")).to_contain_text("$2.88")

    await press(page, "Add Water backup cover")
    await tap(page, "$5,000")
    await page.locator(".offer.best").last.get_by_role("button").click()
    await press(page, "Just me")
    await tap(page, "No")
    await press(page, "Confirm and submit")
    assert await shows_the_reference(page, stack)


async def test_a_companion_is_insured_and_can_have_one_name(page: Page, stack: Stack) -> None:
    customer = await new_customer(stack)
    await customer.verify()
    await customer.accept(TRIP)
    await page.goto(customer.link)
    await page.locator("#others summary").click()
    await expect(control(page, "parties.0.role")).to_have_value("INSURED")
    await fill_in(page, {"parties.0.full_name": "Sukarno", "parties.0.date_of_birth": "1990-05-14"})
    await send_form(page)
    await expect(page.locator("#problem")).to_contain_text("Enter the first and last name")
    await control(page, "single_name").check()
    await send_form(page)
    await expect(page.locator("#transcript")).to_contain_text("Insured, Sukarno, May 14, 1990")
