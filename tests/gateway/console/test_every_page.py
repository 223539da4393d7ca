"""What must hold on every page of the console, whoever wrote it."""

from itertools import chain

import pytest
from playwright.async_api import expect

from servicekit.auth.tokens import Role
from tests.gateway.console.desks import at_desk, clerk, handed_off, press, routes, take_over
from tests.gateway.console.sweep import faults, sweep
from tests.gateway.console.tour import MARKUP, NOT_PAGES, tour
from tests.harness.browser import PHONE


@pytest.fixture(scope="module")
async def pages(shared_stack):
    return await tour(shared_stack)


def test_the_tour_takes_in_every_page(pages):
    assert pages.keys() | NOT_PAGES == set(routes("GET"))


async def test_every_page_is_accessible_fits_and_keeps_markup_as_text(stack, new_page, pages):
    seen = await sweep(await at_desk(stack, new_page, Role.ADMIN), [*chain(*pages.values())])
    assert {address: found for address, (_, found) in seen.items() if found} == {}
    assert sum(MARKUP in text for text, _ in seen.values()) > 5


async def test_every_page_is_in_korean_too(stack, pages):
    admin = await clerk(stack, Role.ADMIN, locale="ko")
    for address in chain(*pages.values()):
        page = await stack.http.get(address, headers=admin.headers | {"Accept-Language": "ko"})
        assert '<html lang="ko">' in page.text, address
        assert page.is_success, address


async def test_so_are_the_pages_that_only_an_action_leads_to(stack, new_page):
    page, found = await at_desk(stack, new_page), []
    await take_over(page, await handed_off(stack))
    await page.get_by_role("radio", name="Private note").check()
    await press(page, "Resolve")
    found += await faults(page)
    await page.get_by_label("Go on from where it stopped").check()
    await press(page, "Resolve")
    await page.locator("#account-menu summary").click()
    await page.keyboard.press("Escape")
    found += await faults(page)

    await page.goto("/console/sessions/new")
    await page.get_by_label("United States").check()
    await press(page, "Create link")
    found += await faults(page)
    await page.goto("/console/staff")  # Which is not for an agent.
    assert found + await faults(page) == []


async def test_on_a_phone_the_sections_are_a_menu_that_needs_no_script(stack, new_page):
    page = await at_desk(stack, new_page, viewport=PHONE, java_script_enabled=False)
    await page.goto("/console")
    await expect(page.get_by_role("link", name="Dashboard")).to_be_hidden()

    await page.get_by_role("button", name="Menu").click()
    await page.get_by_role("link", name="Dashboard").click()

    await expect(page.get_by_role("heading", level=1)).to_have_text("Dashboard")
