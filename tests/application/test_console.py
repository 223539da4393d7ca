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
    await expect(page.locator(".flash")).to_contain_text("Approved")
    await customer.refresh()
    assert len(await stack.sandbox.submissions(customer.view["application"]["application_id"])) == 1
    await page.goto(await path_of(stack, customer))
    await expect(page.locator(".verdict")).to_contain_text("Mina Park")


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
    late = await manager.post(path, form | {"decision": "REJECT", "note": "No."})
    assert (late.status_code, "That decision stands" in late.text) == (409, True)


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
