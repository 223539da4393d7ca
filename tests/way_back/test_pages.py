"""Coming back in a browser, on a phone: the same one, and another."""

import re

import pytest
from playwright.async_api import expect

from servicekit.i18n.translator import translator_for
from tests.gateway.customer.steps import say, tap
from tests.gateway.customers import TRIP, new_customer
from tests.harness.axe import violations
from tests.harness.browser import PHONE
from tests.way_back.inbox import mails, texts


def link_in(text):
    return re.search(r"http\S+/s/\S+", text)[0]


async def ask_for_link(page, market, phone, born):
    await page.locator("#market").select_option(market)
    await page.locator("#phone").fill(phone)
    await page.locator("#date_of_birth").fill(born)
    await page.locator("main button").click()


@pytest.mark.parametrize(
    ("locale", "market", "needs", "has_script"),
    [("en", "US", TRIP, False), ("ko", "KR", "3월 3일부터 10일까지 일본 여행, 경비 200만원", True)],
)
async def test_a_conversation_goes_on_from_a_second_device(
    new_page, stack, locale, market, needs, has_script
):
    customer, t = await new_customer(stack, market), translator_for(locale)
    await customer.verify()
    first, second = [await new_page(locale=locale, java_script_enabled=has_script) for _ in "12"]
    await first.goto(customer.link)
    await say(first, needs)
    price = await first.locator(".price strong").first.inner_text()

    await second.goto("/")
    await expect(second.locator("#continue")).to_have_count(0)
    await second.get_by_role("link", name=t("way_back.recover.open")).click()
    national = customer.details["phone"].replace("+82", "0").removeprefix("+1")
    await ask_for_link(second, market, national, customer.details["date_of_birth"])
    await expect(second.locator("h1")).to_have_text(t("way_back.recover.sent.title"))
    await second.goto(link_in(*await texts(customer)))

    await expect(second.locator(".price strong").first).to_have_text(price)
    await second.get_by_role("button", name=t("pages.offer.choose")).first.click()
    await tap(second, "true")
    assert (await customer.view())["session"]["stage"] == "APPLICATION"


async def test_the_start_page_continues_this_browsers_conversation_or_forgets_it(new_page, stack):
    customer, page = await new_customer(stack), await new_page(java_script_enabled=False)
    await page.goto(customer.link)
    address = page.url

    await page.goto("/")
    await page.get_by_role("link", name="Continue it").click()
    await expect(page.locator("#conversation")).to_be_visible()
    assert page.url == address

    await page.goto("/")
    await page.get_by_role("button", name="Forget it").click()
    await expect(page.locator("#continue")).to_have_count(0)
    assert (await page.goto(address)).status == 401
    await expect(page.locator("#recover")).to_be_visible()


async def test_the_receipts_mail_leads_to_the_summary_after_a_code(page, stack):
    customer = await new_customer(stack, locale="ko")
    reference = (await customer.buy_trip())["application"]["submission_ref"]
    [mail] = await mails(customer)
    assert reference in mail["subject"]

    await page.goto(link_in(mail["text"]))
    assert reference not in await page.content()
    await page.locator("#send button").click()
    await page.locator("#code").wait_for()
    await page.locator("#code").fill(await customer.code())
    await page.keyboard.press("Enter")

    await expect(page.locator("#reference")).to_have_text(reference)


@pytest.mark.parametrize("locale", ["en", "ko"])
async def test_no_page_breaks_wcag_or_overflows_a_phone(new_page, stack, locale):
    customer, page = await new_customer(stack, locale=locale), await new_page(locale=locale)

    async def check(shown):
        await expect(page.locator(shown)).to_be_visible()
        for scheme in "light", "dark":
            await page.emulate_media(color_scheme=scheme)
            assert await violations(page) == [], (shown, scheme)
        assert await page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]

    await page.goto(customer.link)
    await page.goto("/")
    await check("#continue")
    await page.locator("#recover").click()
    await check("#phone")
    await ask_for_link(page, "KR", "<b>12", "")
    await check("#problem")
    await expect(page.locator("#problem a")).to_have_count(2)
    await expect(page.locator("#phone")).to_have_value("<b>12")
    await ask_for_link(page, "KR", "010-5555-0100", "1990-03-27")
    await check(".lead:has-text('010-5555-0100')")
