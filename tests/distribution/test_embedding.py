"""The conversation inside a partner's page. It sets no cookie, so none can be blocked."""

import csv
import json
import re

import pytest
from playwright.async_api import expect

from tests.distribution.partners import new_partner
from tests.gateway.customer.steps import control, send_form, tap, verify
from tests.gateway.customers import bearer, new_details
from tests.harness.axe import violations
from tests.harness.browser import DESKTOP

LISTEN = "window.heard = []; addEventListener('message', ({data}) => heard.push(data))"


def elsewhere(stack):
    """The sandbox, on another site than the gateway's."""
    return stack.sandbox_url.replace("127.0.0.1", "localhost")


@pytest.mark.system
async def test_a_customer_buys_in_the_sample_shop_through_to_a_policy_in_the_export(
    stack, new_page
):
    page, details = await new_page(viewport=DESKTOP), new_details(stack, "US")
    await page.add_init_script(LISTEN)
    await page.goto(f"{elsewhere(stack)}/shop")
    for label, name in ("Name", "full_name"), ("Email", "email"), ("Mobile", "phone"):
        await page.get_by_label(label).fill(details[name])
    await page.get_by_role("button", name="Check out").click()
    await expect(page.locator("#price")).to_contain_text("$144.00")

    [_, frame] = page.frames
    await frame.locator("button[name='fields.recommendation_id']").first.click()
    await expect(control(frame, "email")).to_have_value(details["email"])
    assert await violations(frame) == []
    await verify(frame, stack, details)
    await tap(frame, "true")
    await frame.locator("#answer input[type=radio][value=true]").check()
    await send_form(frame)
    await tap(frame, "true")
    await expect(page.locator("#outcome")).to_contain_text("SUBMITTED")
    reference = await frame.locator("#reference").inner_text()

    await stack.sandbox.http.post(f"/policies/{reference}", data={"status": "ISSUED"})
    policy = reference.replace("CL-", "POL-")
    await expect(page.locator("#outcome")).to_have_text(f"ISSUED · {reference} · {policy}")
    export = await stack.http.get("/api/sales.csv", headers=bearer(stack.staff_token()))
    [row] = [row for row in csv.reader(export.text.splitlines()) if reference in row]
    assert {policy, "Skyway Travel (sample)", "144.00"} <= set(row)

    heard = json.dumps(await page.evaluate("heard"))
    assert not [each for each in (*details.values(), "Japan", "cl_") if each in heard]
    assert await page.context.cookies() == []
    await frame.locator("#return").click()
    await expect(page.get_by_role("button", name="Check out")).to_be_visible()


async def test_only_the_partners_own_sites_may_frame_it_and_no_other_page(stack):
    admin, origins = stack.staff_token(), ["https://shop.example", "https://m.shop.example"]
    customer = await (await new_partner(stack, admin, origins=origins)).hand_over()
    direct = (await stack.http.post("/api/sessions", json={"market": "US"})).json()

    async def framers(path):
        response = await stack.http.get(path, follow_redirects=True)
        assert response.status_code == 200
        return re.search("frame-ancestors (.*)", response.headers["Content-Security-Policy"])[1]

    assert await framers(f"/embed/{customer.token}") == " ".join(origins)
    for path in customer.link, f"/embed/{direct['token']}", "/", "/console/sign-in":
        assert await framers(path) == "'none'"


async def test_a_link_that_does_not_work_says_so_inside_the_frame(stack):
    response = await stack.http.get("/embed/cl_unknown")
    assert (response.status_code, "<h1>" in response.text) == (401, True)
    assert response.headers["Content-Security-Policy"].endswith("frame-ancestors *")
