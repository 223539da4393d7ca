"""What one member typed and did not send is never shown to the next one at the same browser."""

import pytest
from playwright.async_api import expect

from tests.gateway.console.desks import path_of, press
from tests.gateway.customer import steps
from tests.harness.browser import DESKTOP
from tests.harness.customers import customer_at
from tests.identity.staffing import hire


async def sign_in(tab, member, customer):
    await tab.goto(f"/console/sign-in?next={path_of(customer)}")
    await tab.get_by_label("Email address").fill(member.email)
    await tab.get_by_label("Password").fill(member.password)
    await press(tab, "Sign in")
    await expect(tab.locator("#session")).to_be_visible()


async def type_unsent(tab):
    await steps.control(tab, "full_name").fill("Unsent Name")
    await tab.locator("#noting").check()
    await tab.locator("#note").fill("Unsent note")
    await tab.locator("#replying").check()
    await tab.locator("#reply").fill("Unsent reply")


async def unsent_in(tab):
    everything = """() => [
        ...Object.values(sessionStorage),
        ...Object.values(localStorage),
        ...[...document.querySelectorAll("input, textarea")].map(({ value }) => value),
        document.body.innerText,
    ]"""
    return [text for text in await tab.evaluate(everything) if "Unsent" in text]


@pytest.fixture
async def customer(stack):
    return await customer_at(stack, "IDENTITY_INFO")


@pytest.fixture
async def tabs(stack, new_page, customer):
    """Two tabs of one browser, in each of which the same member has typed."""
    first = await new_page(viewport=DESKTOP)
    await sign_in(first, await hire(stack), customer)
    await press(first, "Take over")
    second = await first.context.new_page()
    await second.goto(path_of(customer))
    for tab in first, second:
        await type_unsent(tab)
    return first, second


async def test_signing_out_empties_every_tab_and_its_history(stack, customer, tabs):
    first, second = tabs
    await first.locator("#account-menu summary").click()
    await press(first, "Sign out")
    for tab in tabs:
        await tab.wait_for_url("**/sign-in*")
        assert await unsent_in(tab) == []

    await sign_in(first, await hire(stack), customer)
    await second.goto(path_of(customer))
    assert [await unsent_in(tab) for tab in tabs] == [[], []]
    async with first.expect_navigation():
        await first.evaluate("history.go(-3)")
    await expect(first.locator("#session")).to_be_visible()
    assert await unsent_in(first) == []


async def test_words_from_a_sign_in_that_ran_out_go_when_another_member_signs_in(
    stack, customer, tabs
):
    first, second = tabs
    await first.context.clear_cookies()
    await sign_in(first, await hire(stack, name="Sam Ito"), customer)
    assert await unsent_in(first) == []
    await expect(second.locator("#account-menu summary")).to_contain_text("Sam Ito")
    assert await unsent_in(second) == []
