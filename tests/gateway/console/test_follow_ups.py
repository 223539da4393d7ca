"""An agent fills in a form that has follow-ups."""

from playwright.async_api import expect

from gateway.console.request_context import COOKIE
from tests.conversations import own_products
from tests.conversations.test_own_products import having_said
from tests.gateway.console.desks import take_over
from tests.gateway.customer.steps import control, fill_in
from tests.harness.browser import DESKTOP
from tests.identity.staffing import hire


async def test_an_agent_is_asked_what_the_customer_would_be(stack, new_page):
    customer = await having_said(stack, {"objective": "PETS"})
    agent = await hire(stack, tenant=await own_products.tenant(stack))
    page = await new_page(viewport=DESKTOP)
    await page.context.add_cookies([{"name": COOKIE, "value": agent.secret, "url": stack.url}])
    await take_over(page, customer)

    await expect(control(page, "pets.0.indoor")).to_be_hidden()
    await control(page, "pets.0.species").select_option("CAT")
    await control(page, "pets.0.breed").select_option("SIAMESE")
    await control(page, "pets.0.indoor-true").check()
    await control(page, "wellness-false").check()
    await fill_in(page, {"pets.0.pet_name": "Luna", "pets.0.pet_age": "2"})
    await fill_in(page, {"pet_home": "9 Elm St, Boston 02134"})
    await page.locator("#answer-button").click()

    await expect(page.locator("#answer-DECISION")).to_be_visible()
    await expect(
        page.locator(".facts").filter(has_text="9 Elm St, Boston, MA 02134")
    ).to_be_visible()
