"""Sales in the console: the search, a session's outcome, the dashboard and its export."""

from playwright.async_api import expect

from cli.play.conversation import checked
from servicekit.auth.tokens import Role
from tests.application.test_outcomes import ISSUED, report
from tests.gateway.console.desks import at_desk
from tests.harness.axe import violations
from tests.harness.customers import customer_at


async def test_a_manager_finds_a_policy_by_its_number_and_exports_it(stack, new_page):
    customer = await customer_at(stack, None)
    number = f"<i>P-{customer.session_id[:8]}</i>"
    checked(await report(customer, ISSUED | {"policy_number": number}))
    page = await at_desk(stack, new_page, Role.MANAGER)

    await page.goto("/console")
    await page.get_by_role("searchbox").fill(number)
    await page.keyboard.press("Enter")
    found = page.get_by_role("link", name="Dana Lee")
    await expect(found).to_have_count(1)
    await found.click()
    await expect(page.locator("#sale")).to_contain_text(f"Policy number {number}")
    link = page.get_by_role("link", name="Payment page")
    await expect(link).to_have_attribute("href", ISSUED["payment_url"])
    assert await violations(page) == []

    await page.goto("/console/dashboard?days=1")
    await expect(page.get_by_role("row", name="US-TRAVEL")).to_be_visible()
    await expect(page.get_by_role("row", name="Direct").first).to_be_visible()
    assert await violations(page) == []
    async with page.expect_download() as download:
        await page.get_by_role("button", name="Download CSV").click()
    assert number in (await (await download.value).path()).read_text("utf-8-sig")
