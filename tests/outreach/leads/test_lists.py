"""Working a whole list: correcting it, following it all up, and approving its drafts."""

import asyncio
import csv
import io
from uuid import uuid4

import pytest
from playwright.async_api import expect

from gateway.console.request_context import COOKIE
from servicekit.auth.tokens import Role
from tests.harness.axe import violations
from tests.harness.browser import DESKTOP
from tests.identity.staffing import hire
from tests.outreach.leads.people import People
from tests.privacy.people import Someone

HEADER = "Name,Email,Phone,Company,Country,Marketing consent,WhatsApp consent\n"
ANA = "Ana Ruiz,ana@example.com,212-555-0142,Acme,US,yes,yes\n"


async def until(condition):
    async with asyncio.timeout(120):
        while not (found := await condition()):  # noqa: ASYNC110
            await asyncio.sleep(0.2)
    return found


async def api(people, route, **body):
    method, path = route.split()
    return await people.stack.http.request(method, path, json=body or None, headers=people.headers)


async def at_desk(people, new_page, role=Role.MANAGER, **device):
    member = await hire(people.stack, role, tenant=people.tenant_id)
    page = await new_page(viewport=DESKTOP, **device)
    cookie = {"name": COOKIE, "value": member.secret, "url": people.stack.url}
    await page.context.add_cookies([cookie])
    await page.goto("/console/leads")
    return page


async def drafts(people, count):
    async def waiting():
        found = (await api(people, "GET /api/approvals?page_size=500")).json()["approvals"]
        return found if len(found) == count else None

    return await until(waiting)


async def test_a_corrected_row_updates_its_lead_and_ends_a_consent_for_the_old_number(people):
    await people.upload(HEADER + ANA)
    await people.upload(HEADER + "Anna Ruiz,ana@example.com,212-555-0199,,US,,\n")
    [ana] = await people.leads()
    assert (ana["full_name"], ana["phone"], ana["company"]) == ("Anna Ruiz", "+12125550199", "Acme")
    assert (ana["marketing_consent"], ana["whatsapp_consent"]) == (True, False)


async def test_a_row_that_opts_out_with_a_new_number_bars_the_old_one_too(people):
    await people.upload(HEADER + ANA)
    await people.upload("Name,Email,Phone,Opted out\nAna Ruiz,ana@example.com,212-555-0199,yes\n")
    await people.upload(HEADER + "Bo,bo@example.com,212-555-0142,,US,yes,yes\n")
    assert [lead["whatsapp_consent"] for lead in await people.leads()] == [False, False]


async def test_a_bad_optional_cell_is_left_out_and_an_unreadable_consent_ends_a_yes(people):
    await people.upload(HEADER + ANA)
    outcome = (await people.upload(HEADER + "Ana Ruiz,ana@example.com,555,Zed,US,maybe,\n")).json()
    assert (outcome["duplicates"], outcome["rejected"]) == (1, [])
    assert outcome["warnings"][0]["causes"] == ["PHONE_INVALID", "MARKETING_CONSENT_INVALID"]
    [ana] = await people.leads()
    assert (ana["phone"], ana["company"], ana["marketing_consent"]) == (
        "+12125550142",
        "Zed",
        False,
    )


async def test_a_customers_own_no_overrules_a_file_and_the_lead_says_that_they_bought(stack):
    dana, people = Someone(stack), People(stack, stack.tenant_id)
    await dana.visit(None, consent_marketing=False)
    rows = f"Name,Email,Country,Opt-in\nDana Lee,{dana.details['email']},US,yes\n"
    imported = (await people.upload(rows)).json()
    assert [each["causes"] for each in imported["warnings"]] == [["CONSENT_OVERRULED"]]

    listed = await api(people, f"GET /api/leads?import_id={imported['import_id']}")
    path = f"/console/leads/{listed.json()['leads'][0]['lead_id']}"
    cookie = {"Cookie": f"{COOKIE}={(await hire(stack, Role.VIEWER)).secret}"}
    page = (await stack.http.get(path, headers=cookie)).text
    assert ("Bought cover" in page, "left unticked" in page) == (True, True)


async def test_a_correction_cannot_carry_a_consent_over_or_escape_an_opt_out(people):
    await people.upload(HEADER + ANA + "Ben Ode,ben@example.com,,,US,yes,\n")
    ana, ben = sorted(await people.leads(), key=lambda lead: lead["full_name"])

    async def corrected(lead, **changes):
        answer = await api(people, f"PATCH /api/leads/{lead['lead_id']}", **changes)
        now = (await api(people, f"GET /api/leads/{lead['lead_id']}")).json()
        return answer.json().get("reason"), now["email"], now["marketing_consent"]

    assert await corrected(ana, company="", intent_score="90") == (None, ana["email"], True)
    [now] = [lead for lead in await people.leads() if lead["lead_id"] == ana["lead_id"]]
    assert (now["company"], now["intent_score"]) == (None, 90)
    assert now["score"]["score"] > ana["score"]["score"]
    assert await corrected(ana, email="ana@") == ("INVALID_FIELD", ana["email"], True)
    assert await corrected(ana, email=ben["email"]) == ("ALREADY_LISTED", ana["email"], True)
    again = {"email": "a2@example.com", "marketing_consent": True}
    assert await corrected(ana, **again) == (None, "a2@example.com", True)
    assert await corrected(ana, email="a3@example.com") == (None, "a3@example.com", False)
    await api(people, f"POST /api/parties/{ben['party_id']}/opt-out")
    assert await corrected(ben, **again) == ("OPTED_OUT", ben["email"], False)


async def test_changing_an_address_stops_what_is_queued_for_it_at_once(stack, people):
    lead_id = (await people.add(email=f"{uuid4().hex}@example.com", marketing_consent=True)).json()[
        "lead_id"
    ]
    await api(people, "POST /api/workflows", lead_id=lead_id)
    [draft] = await drafts(people, 1)
    manager = {"Authorization": f"Bearer {stack.staff_token(Role.MANAGER, people.tenant_id)}"}
    path = f"/api/approvals/{draft['approval_id']}/decision"
    await stack.http.post(path, json={"decision": "APPROVE"}, headers=manager)

    async def count(*statuses):
        found = (await api(people, f"GET /api/messages?lead_id={lead_id}")).json()["messages"]
        return sum(each["status"] in statuses for each in found)

    await until(lambda: count("SENT", "DELIVERED"))
    await api(people, f"PATCH /api/leads/{lead_id}", email="another@example.com")
    assert await until(lambda: count("STOPPED")) == 2


async def test_a_batch_names_those_whom_it_skips_and_is_safe_to_repeat(people):
    await people.add(email="other@example.com", marketing_consent=True)
    rows = "Name,Email,Country,Consent,Opted out\nA,a@example.com,US,y,\nB,b@example.com,US,,\n"
    imported = (await people.upload(rows + "C,c@example.com,US,y,y\n")).json()
    names = {lead["lead_id"]: lead["full_name"] for lead in await people.leads()}

    async def batch(key, **which):
        headers = people.headers | {"Idempotency-Key": key}
        answer = await people.stack.http.post("/api/workflows/batch", json=which, headers=headers)
        assert answer.status_code == 202, answer.text
        done = answer.json()
        skipped = {names.get(each["lead_id"]): each["reason"] for each in done["skipped"]}
        return [(names[run["lead_id"]], run["run_id"]) for run in done["started"]], skipped

    started, skipped = await batch("one", import_id=imported["import_id"])
    assert ([name for name, _ in started], skipped) == (
        ["A"],
        {"B": "NO_CONSENT", "C": "OPTED_OUT"},
    )
    assert (await batch("one", import_id=imported["import_id"]))[0] == started
    started, skipped = await batch("two", lead_ids=[*names, str(uuid4())])
    assert ([name for name, _ in started], skipped["A"], skipped[None]) == (
        ["Ana Ruiz"],
        "HAS_RUN",
        "NOT_FOUND",
    )
    assert (await api(people, "POST /api/workflows/batch", lead_ids=[])).status_code == 422


@pytest.mark.parametrize("locale", ["en", "ko"])
async def test_rejected_rows_are_downloaded_corrected_and_imported_with_their_opt_outs(
    stack, people, locale
):
    rows = "=Ana,ana@,+12125550142,US,yes,\nBen,ben@,,US,yes,yes\nCy,cy@example.com,,US,,\n"
    imported = (
        await people.upload("Name,Email,Phone,Country,Consent,Unsubscribed\n" + rows)
    ).json()
    member = await hire(stack, Role.MANAGER, tenant=people.tenant_id, locale=locale)
    path = f"/console/leads/imports/{imported['import_id']}/rejected.csv"
    file = (await stack.http.get(path, headers={"Cookie": f"{COOKIE}={member.secret}"})).text
    _, ana, _ = csv.reader(io.StringIO(file))
    assert (ana[0], ana[2:5]) == ("2", ["'=Ana", "ana@", "'+12125550142"])

    again = (await people.upload(file.replace('@"', '@example.com"'))).json()
    assert (again["imported"], again["opt_outs"], again["ignored_columns"]) == (2, 1, [])
    consents = {lead["full_name"]: lead["marketing_consent"] for lead in await people.leads()}
    assert consents == {"=Ana": True, "Ben": False, "Cy": False}

    headers = {"Authorization": f"Bearer {stack.staff_token(Role.ADMIN, people.tenant_id)}"}
    subject = {"subject": {"email": "ana@example.com"}}
    assert (await stack.http.post("/api/people/erase", json=subject, headers=headers)).is_success

    async def forgotten():
        listed = await api(people, f"GET /api/leads/imports/{imported['import_id']}/rejections")
        return [each["values"] for each in listed.json()["rejections"]] == [{}, {}]

    await until(forgotten)


@pytest.mark.system
async def test_columns_are_mapped_and_leads_selected_corrected_and_deleted(people, new_page):
    page = await at_desk(people, new_page, Role.ADMIN)
    await page.get_by_role("link", name="Import leads").click()
    rows = b"Who;Reach at;Fine\nAna;ana@example.com;y\nBen;ben@example.com;y\nCy;cy@example.com;\n"
    file = {"name": "fair.csv", "mimeType": "text/csv", "buffer": rows}
    await page.get_by_label("File", exact=True).set_input_files(file)
    await page.get_by_label("Market").select_option("US")
    await page.get_by_role("button", name="Import").click()
    await page.get_by_label("“Who”").select_option("full_name")
    await page.get_by_label("“Fine”").select_option("consent")
    await page.get_by_role("button", name="Import").click()
    await expect(page.get_by_role("alert")).to_contain_text("the name and the email address")
    assert await violations(page) == []
    await page.get_by_label("“Reach at”").select_option("email")
    await page.get_by_role("button", name="Import").click()

    await page.get_by_role("link", name="See the leads").click()
    await page.get_by_label("Marketing").select_option("given")
    await page.get_by_role("search").get_by_role("button").click()
    await expect(page.get_by_role("button", name="Follow up all 2")).to_be_visible()
    await page.get_by_label("Select Ana").check()
    await page.get_by_role("button", name="Follow up those selected").click()
    await expect(page.get_by_role("heading", level=1)).to_have_text("1 follow-up started")
    await drafts(people, 1)
    await page.goto("/console/leads?followed_up=no&consent=given")
    await expect(page.get_by_role("rowheader")).to_have_count(1)

    await page.get_by_role("link", name="Ben").click()
    await page.get_by_role("link", name="Correct the details").click()
    await page.get_by_label("Name", exact=True).fill("Ben Ode")
    await page.get_by_label("Email address", exact=True).fill("cy@example.com")
    await page.get_by_role("button", name="Save").click()
    await expect(page.get_by_role("alert")).to_contain_text("Another lead has")
    await page.get_by_label("Email address", exact=True).fill("ben@example.com")
    await page.get_by_role("button", name="Save").click()
    await expect(page.get_by_role("heading", level=1)).to_have_text("Ben Ode")
    await page.get_by_text("Delete this lead").click()
    await page.get_by_role("button", name="Delete for good").click()

    async def is_gone():
        return sorted(lead["full_name"] for lead in await people.leads()) == ["Ana", "Cy"]

    await until(is_gone)
    await page.goto("/console/leads/imports")
    await expect(page.get_by_role("row", name="fair.csv")).to_contain_text("Mina Park")


async def test_approving_many_takes_only_the_drafts_that_were_shown(stack, people, new_page):
    rows = "".join(f"{name},{name}@example.com,US,y\n" for name in ("ana", "ben", "cy"))
    await people.upload("Name,Email,Country,Consent\n" + rows)
    await api(people, "POST /api/workflows/batch", all=True)
    await drafts(people, 3)
    leads = {lead["full_name"]: lead for lead in await people.leads()}
    await api(people, f"POST /api/parties/{leads['cy']['party_id']}/opt-out")
    page = await at_desk(people, new_page)
    await page.get_by_role("link", name="Review drafts").click()
    assert await violations(page) == []

    shown = page.get_by_role("region", name="ben").locator("[name^='plain.']")
    await shown.evaluate("box => box.value = '0'.repeat(64)")  # As if it had been other words.
    await page.get_by_role("button", name="Approve all 2 on this page").click()
    await expect(page.get_by_role("alert")).to_contain_text("Approved: 1. Not approved: 1")
    statuses = {each["lead_id"]: each["status"] for each in await drafts(people, 3)}
    assert [statuses[leads[name]["lead_id"]] for name in ("ana", "ben")] == ["APPROVED", "PENDING"]
    assert statuses[leads["cy"]["lead_id"]] != "APPROVED"


@pytest.mark.system  # It runs the follow-up graph 200 times.
async def test_a_file_of_200_leads_becomes_sent_mail_in_under_15_actions(stack, people, new_page):
    emails = [f"{uuid4().hex}@example.com" for _ in range(200)]
    rows = "".join(f"Lead {n},{email},US,yes,x\n" for n, email in enumerate(emails))
    file = f"Name,Email,Country,Marketing consent,Stand\n{rows}".encode()
    page, actions = await at_desk(people, new_page), []
    page.set_default_timeout(150_000)

    async def press(role, name):
        actions.append(name)
        async with page.expect_navigation():
            await page.get_by_role(role, name=name).click()

    await press("link", "Import leads")
    actions.append("Choose the file")
    chosen = {"name": "fair.csv", "mimeType": "text/csv", "buffer": file}
    await page.get_by_label("File", exact=True).set_input_files(chosen)
    await press("button", "Import")
    await press("button", "Import")  # Leaves the unknown column as it is.
    await page.get_by_role("heading", name="Import finished").wait_for()
    await press("button", "Follow them all up")
    await expect(page.get_by_role("heading", level=1)).to_have_text("200 follow-ups started")
    await drafts(people, 200)
    await press("link", "Review drafts")
    await press("button", "Approve all 100 on this page")
    await press("button", "Approve all 100 on this page")

    for email in emails:
        assert len(await until(lambda to=email: stack.sandbox.inbox(to))) == 1
    assert len(actions) < 15
