"""A manager's pages, with no JavaScript: a draft, a dead letter and a report."""

import pytest
from playwright.async_api import expect

from servicekit.auth.tokens import Role
from tests.gateway.console.desks import at_desk, clerk, hidden
from tests.outreach.delivery.recipients import Recipient, recipient
from tests.outreach.leads.people import People
from tests.outreach.runs.follow_ups import FollowUp, leaver


@pytest.fixture
async def drafted(stack):
    """A real run at its gate."""
    customer = await leaver(stack)
    follow_up = await FollowUp(stack).of(customer)
    await follow_up.start()
    follow_up.records.ids["approval_id"] = follow_up.run["approval_id"]
    return Recipient(stack, follow_up.records, customer.details)


async def test_a_manager_edits_a_draft_and_only_their_words_go(stack, new_page, drafted):
    page = await at_desk(stack, new_page, Role.MANAGER, java_script_enabled=False)
    await page.goto(f"/console/approvals/{drafted.run.ids['approval_id']}")
    await expect(page.locator(".letter").first).to_contain_text("Unsubscribe: [their link")
    await expect(page.locator(".envelope").first).to_contain_text(f"<{drafted.email}>")
    await expect(page.get_by_text("Unverified").first).to_be_visible()

    await page.get_by_text("Edit and approve").click()
    await page.get_by_label("Subject").first.fill("A word from Mina")
    await page.get_by_label("Message", exact=True).first.fill("Hello,\n\n{link}")
    await page.get_by_label("Leave this one out").first.check()
    days = page.get_by_label("Days after").last
    await days.fill("soon")
    await page.get_by_role("button", name="Approve my version").click()
    await expect(days).to_have_attribute("aria-invalid", "true")
    await days.fill("5 days")
    await page.get_by_role("button", name="Approve my version").click()
    await expect(page.get_by_role("status")).to_contain_text("Approved.")

    first, second = await drafted.reaches("DELIVERED", "QUEUED")
    assert (second["due_time"] - first["send_time"]).days == 5
    [mail] = await drafted.mails()
    assert mail["subject"] == "A word from Mina"
    assert mail["text"].startswith(f"Hello,\n\n{stack.url}/s/")

    await People(stack, stack.tenant_id).ask("OptOut", party_id=second["party_id"])
    await drafted.reaches("DELIVERED", "STOPPED OPTED_OUT")
    for path in (f"leads/{second['lead_id']}", f"messages/{second['message_id']}"):
        await page.goto(f"/console/{path}")
        await expect(page.get_by_text("They opted out").first).to_be_visible()


async def test_a_rejected_draft_ends_in_a_report_that_a_viewer_can_download(stack, drafted):
    manager, viewer = await clerk(stack, Role.MANAGER), await clerk(stack, Role.VIEWER)
    path = f"/console/approvals/{drafted.run.ids['approval_id']}"
    seen = {"content_hash": hidden(await manager.get(path), "content_hash")}

    async def decide(who, decision):
        return (await who.post(path, seen | {"decision": decision})).status_code

    assert await decide(viewer, "APPROVE") == 403
    assert await decide(manager, "REQUEST_CHANGES") == 422  # It has no note.
    assert await decide(manager, "REJECT") == 303
    assert await decide(manager, "APPROVE") == 409

    await drafted.run("RecordReport")  # Whether or not the run has got there yet, it has one.
    report = f"/console/reports/{drafted.run.ids['run_id']}"
    assert "Rejected" in (await viewer.get(report)).text
    assert (await viewer.get(f"{report}/pdf")).content.startswith(b"%PDF")
    assert await drafted.messages() == []


async def test_a_dead_letter_is_listed_and_a_double_click_resends_it_once(stack):
    them, manager = await recipient(stack), await clerk(stack, Role.MANAGER)
    await stack.sandbox.fail("mail", "refusal")
    [message] = await them.send(until=["DEAD REFUSED"])
    path = f"/console/messages/{message['message_id']}"
    assert path in (await manager.get("/console/messages", status="DEAD")).text

    form = {"request_id": hidden(await manager.get(path), "request_id")}
    assert [(await manager.post(path, form)).status_code for _ in range(2)] == [303, 303]
    await them.reaches("DELIVERED")
    assert len(await them.mails()) == 1
