"""What a customer does on the page."""

from playwright.async_api import Locator, Page, expect

from tests.harness.stack import Stack


def control(page: Page, name: str) -> Locator:
    return page.locator(f'[id="fields.{name}"]')


def composer(page: Page) -> Locator:
    return page.locator("#text")


async def settled(page: Page) -> None:
    await expect(page.locator("#conversation:not(.sending, [data-state=working])")).to_be_visible()


async def press(page: Page, name: str) -> None:
    await page.get_by_role("button", name=name).click()
    await settled(page)


async def say(page: Page, text: str) -> None:
    await composer(page).fill(text)
    await page.locator("#send").click()
    await settled(page)


async def fill_in(page: Page, values: dict[str, str]) -> None:
    for name, value in values.items():
        await control(page, name).fill(value)


async def send_form(page: Page) -> None:
    await page.locator("#answer .button:not(.secondary)").click()
    await settled(page)


async def verify(page: Page, stack: Stack, details: dict[str, str]) -> None:
    await fill_in(page, details)
    await control(page, "consent_processing").check()
    await send_form(page)
    await expect(control(page, "code")).to_have_attribute("autocomplete", "one-time-code")
    await control(page, "code").fill(await stack.sandbox.code(details["phone"]))
    await send_form(page)


async def tap(page: Page, value: str) -> None:
    """Presses a button under the question by what it sends, in whatever language."""
    await page.locator(f'#question button[value="{value}"]').first.click()
    await settled(page)
