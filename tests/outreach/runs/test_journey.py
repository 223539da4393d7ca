"""From a quote that was left, through a manager's desk and an inbox, to a sale: in Chromium."""

import asyncio
import re
from datetime import timedelta

from playwright.async_api import expect

from orchestrator.graphs.followup import research
from servicekit.auth.tokens import Role
from tests.gateway.console.desks import at_desk, press
from tests.gateway.customer import steps
from tests.outreach.runs.follow_ups import FollowUp, leaver


async def swept(stack, customer):
    """The run that starts by itself."""
    follow_up, party_id = FollowUp(stack), customer.view["session"]["party_id"]
    async with asyncio.timeout(30):
        while True:
            for lead in (await follow_up.records("ListLeads", party_ids=[party_id]))["leads"]:
                for run in (await follow_up.manager("ListRuns", lead_id=lead["lead_id"]))["runs"]:
                    follow_up.run, follow_up.records.ids["run_id"] = run, run["run_id"]
                    await follow_up.at_rest()
                    return follow_up
            await asyncio.sleep(0.1)


async def only_mail(stack, customer, follow_up):
    """Once its provider has reported it, and with nothing else due."""
    async with asyncio.timeout(30):
        while (await follow_up.recorded())["messages"][0]["status"] != "DELIVERED":  # noqa: ASYNC110
            await asyncio.sleep(0.1)
    [mail] = await stack.sandbox.inbox(customer.contact["email"])
    return mail, re.findall(r"http\S+/s/\S+", mail["text"])[0]


async def unlock(page, link, customer):
    await page.goto(link)
    await page.get_by_role("button", name="Text me a code").click()
    await expect(page.locator("#code")).to_be_focused()
    await page.locator("#code").fill(await customer.code())
    await page.locator("#code").press("Enter")
    await page.wait_for_url("**/c/*")


async def test_an_abandoned_quote_becomes_one_approved_email_and_then_a_sale(stack, new_page):
    customer = await leaver(stack)
    stack.clock.advance(timedelta(days=2))
    follow_up = await swept(stack, customer)

    manager = await at_desk(stack, new_page, Role.MANAGER)
    for note in ("Shorter, please", "More formal", 'Add "We are here all weekend."'):
        await manager.goto(f"/console/runs/{follow_up.run['run_id']}")
        await manager.get_by_role("link", name="See the draft").click()
        await manager.get_by_label("Ask for a new draft").check()
        await manager.locator("#note").fill(note)
        await manager.locator(".decision button").click()
        await expect(manager.locator(".flash")).to_be_visible()
        await follow_up.at_rest()
    assert await stack.sandbox.inbox(customer.contact["email"]) == []
    await manager.goto(f"/console/approvals/{follow_up.run['approval_id']}")
    await manager.get_by_label("Approve and send").check()
    # A browser may swallow a double click, so the twin is sent beside it.
    await asyncio.gather(
        manager.locator(".decision button").dblclick(), follow_up.decide("APPROVE")
    )
    assert await follow_up.at_rest() == "COMPLETED"

    mail, link = await only_mail(stack, customer, follow_up)
    for words in ("Dear Dana Lee", "$144.00", "We are here all weekend."):
        assert words in mail["text"]
    page = await new_page()
    await unlock(page, link, customer)
    await expect(page.locator("#transcript")).to_contain_text("Welcome back")
    await steps.press(page, "Choose this plan")
    for answer in ("just me", "yes", "yes"):
        await steps.say(page, answer)

    await expect(page.locator("#reference")).not_to_be_empty()


async def test_someone_who_declined_asks_for_a_fresh_price_themselves(stack, new_page):
    customer = await leaver(stack)
    await customer.answer({"fields": {"decision": "DECLINE"}})
    follow_up = await swept(stack, customer)
    await follow_up.decide("APPROVE")
    _, link = await only_mail(stack, customer, follow_up)

    page = await new_page()
    await unlock(page, link, customer)
    await customer.refresh()
    assert customer.view["session"]["status"] == "DECLINED"
    await steps.press(page, "Get a fresh price")

    await expect(page.get_by_role("button", name="Choose this plan")).to_be_visible()


async def test_a_failed_run_shows_why_and_is_retried_by_its_button(stack, new_page, monkeypatch):
    follow_up = await FollowUp(stack).of(await leaver(stack))
    with monkeypatch.context() as broken:
        broken.delattr(research, "from_records")
        await follow_up.start()
    agent = await at_desk(stack, new_page)
    await agent.goto("/console/runs?status=FAILED")
    await agent.locator(f'a[href$="{follow_up.run["run_id"]}"]').click()
    await expect(agent.get_by_role("row", name="Research")).to_contain_text("AttributeError")

    await press(agent, "Retry")

    await expect(agent.locator(".flash")).to_be_visible()
    assert await follow_up.at_rest() == "AWAITING_APPROVAL"
