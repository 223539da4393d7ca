"""The console's approvals pages, with a real conversation waiting behind them."""

import asyncio
from datetime import timedelta

import pytest
from playwright.async_api import expect

from cli.play.conversation import checked
from gateway.console.forms import amount_of
from servicekit.auth.tokens import Role
from servicekit.types.money import Money
from tests.application.cases import CaseClient
from tests.gateway.console.desks import at_desk, clerk, hidden
from tests.harness.axe import violations
from tests.harness.customers import customer_at

CAR = {
    "objective": "AUTO",
    "years_licensed": 12,
    "other_drivers": [
        {"full_name": "Mary Lee", "date_of_birth": "1990-05-04", "years_licensed": 10}
    ],
    "vehicle_year": 2022,
    "vehicle_make": "Toyota",
    "vehicle_model": "<b>Camry</b>",
    "ownership": "OWNED",
    "annual_miles": 12_000,
    "incidents": [{"kind": "DUI", "date": "2025-06-01"}],
    "months_uninsured": 0,
    "liability_limit": "100_300",
    "damage_cover": "FULL",
    "deductible": "500",
    "start_date": "2027-02-01",
}


async def referred(stack):
    customer = await customer_at(stack, "NEEDS")
    checked(await customer.answer({"fields": CAR}))
    choice = customer.view["recommendations"][0]["recommendation_id"]
    accept = {"decision": "ACCEPT", "recommendation_id": choice}
    for fields in (accept, {"details_true": True}, {"confirmed": True}):
        checked(await customer.answer({"fields": fields}))
    return customer


async def in_review(stack):
    customer = await customer_at(stack, None)
    stack.clock.advance(timedelta(days=11))
    asked = {"claim_made": False}
    checked(
        await stack.http.post(f"{customer.path}/withdrawal", json=asked, headers=customer.headers())
    )
    return customer


async def case_of(stack, customer):
    return await CaseClient(stack, customer.session_id)("GetCase")


async def path_of(stack, customer):
    return f"/console/approvals/{(await case_of(stack, customer)).approval.approval_id}"


async def test_a_manager_reads_a_referral_and_approves_it(stack, new_page):
    customer, page = await referred(stack), await at_desk(stack, new_page, Role.MANAGER)
    await page.goto("/console/approvals?status=ALL")
    assert await violations(page) == []
    await page.locator(f'a[href="{await path_of(stack, customer)}"]').click()
    for shown in (
        "<b>Camry</b>",
        "2022",
        "Mary Lee",
        "June 1, 2025",
        "How the premium was worked out",
    ):
        await expect(page.locator("#statement")).to_contain_text(shown)
    assert await violations(page) == []

    await page.get_by_label("Approve and submit").check()
    await page.get_by_role("button", name="Send decision").dblclick()
    await expect(page.locator(".flash")).to_contain_text("the application is submitted")
    await customer.refresh()
    assert len(await stack.sandbox.submissions(customer.view["application"]["application_id"])) == 1
    await page.goto(await path_of(stack, customer))
    await expect(page.locator(".verdict")).to_contain_text("Mina Park")
    await expect(page.locator("#sequel")).to_contain_text(
        customer.view["application"]["submission_ref"]
    )
    assert await violations(page) == []

    await page.get_by_role("link", name="Open the conversation").click()
    await expect(page.locator("#approvals")).to_contain_text("Approved")
    await expect(page.locator("#offers .tag", has_text="Needs approval")).to_have_count(0)
    await page.locator("#approvals").get_by_role("link", name="Referral").click()
    await expect(page.locator("#sequel")).to_be_visible()


async def decided(stack, customer, manager, decision="APPROVE"):
    """The answer to the post, and the approval's page afterwards."""
    path = await path_of(stack, customer)
    answer = await manager.post(path, {"decision": decision, "note": "Why?"})
    await customer.refresh()
    return answer, (await manager.get(path)).text


async def test_an_approval_whose_submission_fails_says_so(stack):
    customer, manager = await referred(stack), await clerk(stack, Role.MANAGER)
    await stack.sandbox.fail("contract", count=20)
    answer, page = await decided(stack, customer, manager)
    assert answer.headers["location"] == await path_of(stack, customer)
    assert "The next step failed" in page
    assert "tried again by itself" in page

    await stack.sandbox.clear_faults()
    checked(await customer.answer({"action": "RETRY"}))
    assert "The application was submitted" in (await manager.get(answer.headers["location"])).text


async def test_an_approval_says_when_it_waits_for_a_hand_back(stack):
    customer, manager = await referred(stack), await clerk(stack, Role.MANAGER)
    checked(await customer.answer({"action": "PERSON"}))
    answer, page = await decided(stack, customer, manager)
    assert (answer.headers["location"], "handed back" in page) == (
        await path_of(stack, customer),
        True,
    )
    assert customer.view["application"]["submission_ref"] is None

    for action in ("claim", "release"):
        checked(await customer.at_desk(action))
    assert "The application was submitted" in (await manager.get(answer.headers["location"])).text


async def test_one_that_was_sent_back_leads_to_the_next(stack):
    customer, manager = await referred(stack), await clerk(stack, Role.MANAGER)
    first = await path_of(stack, customer)
    _, page = await decided(stack, customer, manager, "REQUEST_CHANGES")
    assert "waits for the customer" in page
    checked(await customer.answer({"text": customer.view["prompt"]["suggestions"][0]["text"]}))
    while customer.view["session"]["waiting_for"] != "APPROVAL":
        checked(await customer.answer({"fields": {"confirmed": True}}))
    assert f'href="{await path_of(stack, customer)}"' in (await manager.get(first)).text


@pytest.mark.parametrize("decision", ["APPROVE", "REJECT"])
async def test_the_second_of_two_managers_is_told_of_the_first(stack, decision):
    customer = await referred(stack)
    await decided(stack, customer, await clerk(stack, Role.MANAGER, name="Sam Ito"))
    late, _ = await decided(stack, customer, await clerk(stack, Role.MANAGER), decision)
    assert late.status_code == 409
    assert "Sam Ito had already decided this (Approved)" in late.text


async def test_a_refund_is_set_once_by_a_manager_and_by_nobody_else(stack):
    customer = await in_review(stack)
    path = await path_of(stack, customer)
    agent, manager = await clerk(stack, Role.AGENT), await clerk(stack, Role.MANAGER)
    form = {"decision": "APPROVE", "refund": "$100", "note": ""}
    form["content_hash"] = hidden(await manager.get(path), "content_hash")
    assert "Only a manager" in (await agent.get(path)).text
    assert (await agent.post(path, form)).status_code == 403

    for wrong, status, says in [
        ({"decision": ""}, 422, "Choose one."),
        ({"decision": "REJECT"}, 422, "Tell the customer why"),
        ({"refund": "lots"}, 422, "Enter an amount"),
        ({"refund": "144.01"}, 422, "Enter an amount"),
        ({"content_hash": "0"}, 409, "other details"),
    ]:
        refused = await manager.post(path, form | wrong)
        assert (refused.status_code, says in refused.text) == (status, True), wrong

    twice = await asyncio.gather(manager.post(path, form), manager.post(path, form))
    assert [each.status_code for each in twice] == [303, 303]
    assert (await case_of(stack, customer)).withdrawal.refund.amount_minor == 10_000
    assert "waits for the customer" in (await manager.get(path)).text
    late = await manager.post(path, form | {"decision": "REJECT", "note": "No."})
    assert (late.status_code, "That decision stands" in late.text) == (409, True)
    await customer.refresh()
    checked(await customer.answer({"fields": {"confirmed": True}}))
    assert customer.view["withdrawal"]["cancellation_ref"] in (await manager.get(path)).text


@pytest.mark.parametrize(
    ("typed", "currency", "minor"),
    [
        ("1,250.5", "USD", 125_050),
        (" US$ 70 ", "USD", 7_000),
        ("70 usd", "USD", 7_000),
        ("０", "USD", 0),
        ("13,500원", "KRW", 13_500),
        ("￦13500", "KRW", 13_500),
        *((typed, "USD", None) for typed in ("", "70,50", "1.234", "-5", "1e3", "NaN", "₩70")),
    ],
)
def test_an_amount_is_read_as_typed_or_not_at_all(typed, currency, minor):
    assert amount_of(typed, currency) == (None if minor is None else Money(minor, currency))
