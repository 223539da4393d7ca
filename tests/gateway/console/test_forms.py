"""The console's forms over plain HTTP: who may post them, and what comes of it."""

import re
from urllib.parse import urlsplit

import pytest

from servicekit.auth.tokens import Role
from tests.gateway.console.desks import clerk, handed_off, hidden, path_of, routes
from tests.harness.customers import TRIP, customer_at, go_on
from tests.identity.staffing import new_workspace

_ANY_ID = "00000000-0000-4000-8000-000000000000"


def addresses(method):
    return [re.sub(r"\{[^}]+\}", _ANY_ID, path) for path in routes(method)]


def actions(page):
    """Where a page's forms post to, but for the two in the masthead."""
    posts = re.findall(r'<form method="post" action="[^"]*/([\w-]+)', page.text)
    return set(posts) - {"language", "sign-out"}


async def test_no_post_is_taken_from_another_site_or_without_its_token(stack):
    admin, other = await clerk(stack, Role.ADMIN), await clerk(stack, Role.ADMIN)
    from_elsewhere = admin.headers | {"Sec-Fetch-Site": "cross-site"}
    for address in addresses("POST"):
        forged = [await stack.http.post(address, data={"csrf": admin.csrf}, headers=from_elsewhere)]
        # Nobody has a token before they sign in.
        if not address.startswith(("/console/sign-in", "/console/invitations")):
            forged.append(await stack.http.post(address, headers=admin.headers))
            forged.append(await admin.post(address, {"csrf": other.csrf}))
        for response in forged:
            assert response.status_code == 403, address
            assert "That form has expired" in response.text, address


async def test_a_stranger_is_sent_to_sign_in_and_told_the_way_back(stack):
    response = await stack.http.get("/console/dashboard?days=7")
    back = "%2Fconsole%2Fdashboard%3Fdays%3D7"
    assert response.headers["location"] == f"/console/sign-in?next={back}"
    assert (await stack.http.get("/console/")).headers["location"] == "/console"


async def test_a_viewer_is_offered_no_action_and_can_take_none(stack):
    customer, viewer = await handed_off(stack, "IDENTITY_INFO"), await clerk(stack, Role.VIEWER)
    path = path_of(customer)

    page = await viewer.get(path)
    assert actions(page) == set()
    assert [link for link in ("/new", "/link", "/staff", "/audit") if link + '"' in page.text] == []
    assert actions(await viewer.get("/console/models/read")) == set()
    assert actions(await (await clerk(stack)).get(path)) == {"claim", "messages", "notes", "inputs"}
    assert (await viewer.post(f"{path}/claim")).status_code == 403
    assert (await viewer.post(f"{path}/notes", {"note": "Hello"})).status_code == 403
    assert (await viewer.get(f"{path}/link")).status_code == 403


@pytest.mark.parametrize("market", ["US", "KR"])
async def test_an_agent_can_give_details_and_consent_is_left_to_the_customer(stack, market):
    customer, agent = await customer_at(stack, "IDENTITY_INFO", market), await clerk(stack)
    page = await agent.get(path_of(customer))
    controls = set(re.findall(r'name="fields\.(\w+)"', page.text))
    assert controls == customer.details.keys()

    form = {f"fields.{name}": value for name, value in customer.details.items()}
    form["prompt_id"] = hidden(page, "prompt_id")
    assert (await agent.post(f"{path_of(customer)}/inputs", form)).status_code == 303
    await customer.refresh()
    assert "consent_processing" in [field["name"] for field in customer.view["prompt"]["fields"]]


async def test_an_agent_gives_the_code_reopens_the_summary_and_answers_a_stop(stack):
    async def fill_in(name, value):
        page = await agent.get(path_of(customer))
        assert f'name="fields.{name}"' in page.text
        form = {"prompt_id": hidden(page, "prompt_id"), f"fields.{name}": value}
        assert (await agent.post(f"{path_of(customer)}/inputs", form)).status_code == 303
        await customer.refresh()
        return customer.view["session"]["waiting_for"]

    customer, agent = await customer_at(stack, "OTP_CODE"), await clerk(stack)
    assert await fill_in("code", await customer.code()) == "NEEDS"
    await go_on(customer, "CONFIRM")
    assert await fill_in("change", "PARTIES") == "PARTIES"
    await customer.answer({"action": "STOP"})
    assert await fill_in("confirmed", "false") == "PARTIES"


async def test_the_form_is_in_the_agents_language_and_speaks_of_the_customer(stack):
    async def form(agent):
        return (
            (await agent.get(path_of(customer)))
            .text.partition('id="controls"')[2]
            .split("</form>")[0]
        )

    customer, korean = await customer_at(stack, "NEEDS"), await clerk(stack, locale="ko")
    for answer in (
        {"action": "REPEAT"},
        {"fields": {"objective": "AUTO"}},
        {"action": "START_OVER"},
        TRIP,
    ):
        await customer.answer(answer)
        assert not re.findall(r"[A-Za-z]{3,}", re.sub(r"<[^>]*>|^[^>]*>", "", await form(korean)))
    assert "Wants to change the details" in await form(await clerk(stack))


async def test_a_failure_shows_the_node_that_failed_and_cannot_just_be_handed_back(stack):
    customer = await customer_at(stack, "CONFIRM")
    await stack.sandbox.fail("contract", count=100)
    await customer.answer({"fields": {"confirmed": True}})

    agent = await clerk(stack)
    await agent.post(f"{path_of(customer)}/claim")
    page = (await agent.get(path_of(customer))).text
    assert "System error" in page
    assert ("Return to queue" in page, "Hand back" in page) == (True, False)
    assert re.search(r'id="steps" open>.*submit\w*</span> <span class="tag bad">', page, re.S)


async def test_an_empty_reply_takes_nothing_over(stack):
    customer, agent = await customer_at(stack, "IDENTITY_INFO"), await clerk(stack)
    refused = await agent.post(f"{path_of(customer)}/messages", {"reply": " \r\n"})
    await customer.refresh()
    assert (refused.status_code, customer.view["session"]["mode"]) == (422, "AUTO")


async def test_a_link_is_created_and_then_replaced(stack):
    def link_on(page):
        return urlsplit(re.findall(r"readonly[^>]*>([^<]+)<", page.text)[0]).path

    agent = await clerk(stack)
    refused = await agent.post("/console/sessions/new", {"market": "KR", "customer.email": "x"})
    assert 'href="#customer.email"' in refused.text

    issued = await agent.post("/console/sessions/new", {"market": "KR"})
    opened = await stack.http.get(link_on(issued))
    session_id = opened.headers["location"].removeprefix("/c/")
    reissued = await agent.post(f"/console/sessions/{session_id}/link")

    assert (await stack.http.get(link_on(issued))).status_code == 401
    assert (await stack.http.get(link_on(reissued))).headers["location"] == f"/c/{session_id}"


async def test_an_admin_sets_a_route_and_publishes_a_prompt(stack):
    admin = await clerk(stack, Role.ADMIN, tenant=(await new_workspace(stack)).tenant_id)
    route = {"row.0.provider": "", "row.0.model": "", "row.1.provider": "google"}

    for model in ("", "two words"):
        refused = await admin.post("/console/models/read/route", route | {"row.1.model": model})
        assert 'href="#row.1.model"' in refused.text
    await admin.post("/console/models/read/route", route | {"row.1.model": " gemini-x "})
    published = await admin.post("/console/models/read/prompts", {"text": "Read.\r\nCarefully."})

    assert "google/gemini-x" in (await admin.get("/console/models")).text
    assert "<pre>Read.\nCarefully.</pre>" in (await admin.get(published.headers["location"])).text
    assert (await admin.get("/console/models/nonsense")).status_code == 404


async def test_a_refused_value_is_explained_in_the_agents_language(stack):
    customer, agent = await customer_at(stack, "IDENTITY_INFO", "KR"), await clerk(stack)
    form = {"prompt_id": customer.view["prompt"]["id"], "fields.email": "nowhere"}

    page = await agent.post(f"{path_of(customer)}/inputs", form)

    assert '<a href="#fields.email">Enter an email address' in page.text


async def test_a_blank_is_asked_for_and_not_called_wrong(stack):
    admin = await clerk(stack, Role.ADMIN)
    for path, name, typed, says in [
        ("account/password", "current_password", "", "Enter your current password."),
        ("staff/new", "name", " ", "Enter a name."),
        ("staff/new", "name", "x" * 101, "Enter a name of up to 100 characters."),
        ("api-keys/new", "name", "", "Enter a name."),
        ("leads/new", "full_name", "", "Enter a name."),
        ("sessions/new", "market", "", "Where does the customer live? Choose a country."),
    ]:
        page = await admin.post(f"/console/{path}", {"market": "US", name: typed})
        assert f'<a href="#{name}">{says}</a>' in page.text, path


async def test_a_member_who_mistypes_an_address_keeps_their_language_and_navigation(stack):
    page = await (await clerk(stack, locale="ko")).get("/console/nowhere")
    assert page.status_code == 404
    assert '<html lang="ko">' in page.text
    assert 'href="/console/dashboard"' in page.text

    stranger = await stack.http.get("/console/nowhere")
    assert (stranger.status_code, "/console/dashboard" in stranger.text) == (404, False)


async def test_the_language_follows_the_member(stack):
    agent = await clerk(stack)
    switched = await agent.post("/console/language", {"locale": "ko", "next": "/console/models"})
    assert '<html lang="ko">' in (await agent.get(switched.headers["location"])).text
