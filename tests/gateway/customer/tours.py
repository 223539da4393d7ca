"""Between them, these visit every customer page and every wait. Each yields wherever it stops."""

from playwright.async_api import expect

from tests.gateway.customer.steps import control, fill_in, press, say, send_form, settled, tap
from tests.gateway.customers import CAR, IMEI, PHONE, car_needs, new_customer


async def before_a_sale(page, stack, locale):
    await page.goto(f"/?lang={locale}")
    yield "start"
    await page.goto(f"/s/cut-short?lang={locale}")
    yield "trouble"
    customer = await new_customer(stack, "KR", locale)
    await page.goto(customer.link)
    await page.locator("summary").click()
    yield "IDENTITY_INFO"
    await fill_in(page, customer.details | {"email": "nowhere"})
    await send_form(page)
    yield "errors"
    await customer.give_details()
    await expect(control(page, "code")).to_be_visible()
    yield "OTP_CODE"
    await tap(page, "STOP")
    yield "CONFIRM_STOP"
    await tap(page, "false")
    await tap(page, "PERSON")
    yield "AGENT"
    await customer.agent_does("claim")
    await customer.hear_from_agent("Hello, this is Mina.")
    await expect(page.locator(".from-agent")).to_be_visible()
    yield "with an agent"
    await page.locator("#save").click()
    yield "link"


async def a_phone_sold(page, stack, locale):
    customer = await new_customer(stack, "KR", locale)
    await customer.verify()
    await page.goto(customer.link)
    yield "NEEDS"
    await customer.answer(fields={"objective": "DEVICE"})
    await expect(page.locator("#suggested button")).to_have_count(7)
    yield "suggestions"
    await say(page, "갤럭시 S24 500원에 샀어요")
    await expect(page.locator("#suggested .lead")).to_be_visible()
    yield "proposal"
    await page.locator("#suggested button").last.click()
    await settled(page)
    await say(page, PHONE)
    yield "DECISION"
    await page.locator("[name='fields.recommendation_id']").first.click()
    await page.locator("summary").click()
    yield "PARTIES"
    await tap(page, "true")
    yield "ANSWERS"
    await customer.answer(fields={"imei": IMEI, "undamaged": True})
    await control(page, "explanation_understood").check()
    yield "CONFIRM"
    await send_form(page)
    yield "submitted"
    await press(page, "가입 취소하기" if locale == "ko" else "Cancel this cover")
    while await page.locator("[name='fields.claim_made']").count():
        await tap(page, "false")
    yield "WITHDRAWAL"
    await tap(page, "true")
    await expect(page.locator("#refund")).to_be_visible()
    yield "cancelled"


async def a_car_referred(page, stack, locale):
    customer = await new_customer(stack, "US", locale)
    await customer.verify()
    await customer.answer(fields={"objective": "AUTO"})
    await page.goto(customer.link)
    await tap(page, "fields.other_drivers")
    yield "drivers"
    await customer.answer(fields={"years_licensed": 12, "other_drivers": []} | CAR)
    await expect(control(page, "months_uninsured")).to_be_visible()
    yield "history"
    await customer.answer(fields=car_needs(stack, months_uninsured=9))
    await expect(page.get_by_role("article")).to_have_count(3)
    yield "tiers"
    await page.locator(".best button").click()
    await page.locator("[type=radio][value=true]").check()
    await send_form(page)
    await send_form(page)
    yield "APPROVAL"
