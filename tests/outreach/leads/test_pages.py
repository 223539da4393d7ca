"""The unsubscribe page, and the console's pages for leads."""

import pytest
from playwright.async_api import expect

from gateway.console.request_context import COOKIE
from servicekit.auth.tokens import Role
from tests.identity.staffing import Browser, hire, new_workspace
from tests.outreach.leads.people import ANA, People
from tests.outreach.leads.test_create_and_import import FILE


async def test_a_link_unsubscribes_on_a_post_alone_in_the_messages_language(stack, people):
    [ana] = await people.record(ANA | {"marketing_consent": True})
    path = f"/unsubscribe/{(await people.authorize(ana, locale='ko'))['unsubscribe_token']}"

    asked = await stack.http.get(path, headers={"Accept-Language": "en"})
    assert ">수신 거부</button>" in asked.text
    assert (await people.authorize(ana))["verdict"] == "ALLOWED"

    for _ in range(2):
        done = await stack.http.post(path, data={"List-Unsubscribe": "One-Click"})
        assert (done.status_code, "수신 거부가 완료되었습니다" in done.text) == (200, True)
    assert (await people.authorize(ana))["verdict"] == "OPTED_OUT"
    audited = "SELECT 1 FROM identity.audit_events WHERE action = $1 AND entity_id = $2"
    assert len(await stack.query(audited, "contact.opted_out", ana["party_id"])) == 1


@pytest.mark.parametrize("token", ["cut-short", "%00", "한글"])
async def test_a_broken_link_says_so(stack, token):
    page = await stack.http.post(f"/unsubscribe/{token}")
    assert (page.status_code, "This link does not work" in page.text) == (404, True)


async def test_an_agent_adds_finds_and_opts_out_a_lead_with_no_javascript(stack):
    acme = await new_workspace(stack)
    await People(stack, acme.tenant_id).add(full_name="Ben Ode", email="ben@example.com")
    async with Browser(stack, acme) as browser:
        browser.become(await hire(stack, Role.AGENT, tenant=acme.tenant_id))
        form = await browser.get("/console/leads/new")
        wrong = await browser.submit(form, **ANA, intent_score="high")
        assert "Enter an intent score from 0 to 100." in wrong.text

        lead = await browser.submit(wrong, **ANA, marketing_consent="true")
        assert "Recorded by Mina Park" in lead.text
        found = await browser.get("/console/leads?q=ruiz")
        assert ("Ana Ruiz" in found.text, "Ben Ode" in found.text) == (True, False)
        assert "No lead matches" in (await browser.get("/console/leads?q=nobody")).text

        run = await browser.submit(lead, f"{lead.url.path}/follow-up")
        assert run.url.path.startswith("/console/runs/")
        stopped = await browser.submit(lead, f"{lead.url.path}/opt-out")
        assert "They have opted out" in stopped.text


@pytest.mark.parametrize("has_javascript", [True, False])
async def test_an_import_is_watched_to_its_end(stack, people, new_page, has_javascript):
    agent = await hire(stack, Role.AGENT, tenant=people.tenant_id, locale="ko")
    page = await new_page(java_script_enabled=has_javascript)
    await page.context.add_cookies([{"name": COOKIE, "value": agent.secret, "url": stack.url}])
    await page.goto("/console/leads/import")
    file = {"name": "리드.csv", "mimeType": "text/csv", "buffer": FILE.decode().encode("cp949")}

    for encoding in ("utf-8", ""):
        await page.get_by_label("파일", exact=True).set_input_files(file)
        await page.get_by_label("인코딩").select_option(encoding)
        await page.get_by_role("button", name="가져오기").click()
        if encoding == "utf-8":
            await expect(page.get_by_role("alert")).to_contain_text("UTF-8 형식이 아닙니다")
    await expect(page.get_by_label("Notes")).to_be_visible()
    await page.get_by_role("button", name="가져오기").click()

    await expect(page.get_by_role("heading", level=1)).to_have_text("가져오기 완료")
    await expect(page.get_by_role("row").last).to_contain_text(
        "4행Ben Ode · ben@ 이메일 주소가 올바르지 않습니다"
    )


async def test_an_import_asks_what_a_column_means_and_takes_the_answer(stack, people, new_page):
    agent = await hire(stack, Role.AGENT, tenant=people.tenant_id)
    page = await new_page(java_script_enabled=False)
    await page.context.add_cookies([{"name": COOKIE, "value": agent.secret, "url": stack.url}])
    await page.goto("/console/leads/import")
    content = b"Name,Email,Market,No <b>contact\nAna,ana@example.com,US,Y\n"

    file = {"name": "leads.csv", "mimeType": "text/csv", "buffer": content}
    await page.get_by_label("File", exact=True).set_input_files(file)
    await page.get_by_role("button", name="Import").click()
    await expect(page.get_by_role("alert")).to_contain_text("“No <b>contact” may list people")
    await page.get_by_label("What does “No <b>contact” mean?").select_option("opt_out")
    await page.get_by_role("button", name="Import").click()

    await expect(page.locator("#tally")).to_contain_text("Opt-outs recorded: 1")
