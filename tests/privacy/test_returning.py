"""Which parties are linked, and what it takes to open a mailed link."""

import re
from datetime import timedelta

from cli.play.conversation import checked
from servicekit.auth.tokens import Role
from tests.gateway.console.desks import clerk
from tests.harness.customers import go_on
from tests.outreach.runs.follow_ups import FollowUp
from tests.privacy.people import Office, Someone, eventually


async def history(visit):
    return [each["session_id"] for each in (await visit.as_staff("/dossier"))["history"]]


async def test_staff_see_the_history_only_while_the_same_proof_stands(stack):
    dana = Someone(stack)
    first = await dana.visit("NEEDS")
    second = await dana.but(full_name="dana  LEE", email="new@example.com").visit("OTP_CODE")
    assert await history(second) == await history(first) == []

    await go_on(second, "NEEDS")

    assert await history(second) == [first.session_id]
    linked = await Office(stack, Role.VIEWER).get(f"/parties/{first.party_id}/linked")
    assert linked.json() == {"party_ids": [second.party_id]}
    page = await (await clerk(stack, Role.VIEWER)).get(f"/console/sessions/{second.session_id}")
    assert f"/sessions/{first.session_id}" in page.text.partition('id="history"')[2]
    assert first.session_id not in str(second.view)

    checked(await second.answer({"text": "my phone number is wrong, it is 415 555 0134"}))
    assert second.view["session"]["stage"] == "IDENTITY"
    assert await history(second) == await history(first) == []


async def test_a_recycled_number_links_nobody(stack):
    dana = Someone(stack)
    await dana.visit("NEEDS")
    for stranger in (dana.but(full_name="Sam Ruiz"), dana.but(date_of_birth="1999-01-01")):
        assert await history(await stranger.visit("NEEDS")) == []


async def test_a_document_links_across_phones_and_an_agents_word_links_nothing(stack):
    dana = Someone(stack)
    passport = {
        "id_document_type": "PASSPORT",
        "id_document_number": "L" + dana.details["phone"][5:],
    }
    holder = {name: dana.details[name] for name in ("full_name", "date_of_birth")}
    checked(await stack.sandbox.http.post("/documents/records", json=passport | holder))

    async def fail_codes(someone, **document):
        visit = await someone.visit("OTP_CODE", **document)
        for _ in range(3):
            checked(await visit.answer({"fields": {"code": await visit.filled("<wrong code>")}}))
        return visit

    first = await fail_codes(dana, **passport)
    second = await fail_codes(Someone(stack), **passport)
    vouched = await fail_codes(dana, **passport | {"id_document_number": "L0000000"})
    checked(await vouched.answer({"fields": {"resolution": "VERIFIED"}}, "agent"))

    assert await history(second) == [first.session_id]
    assert vouched.view["session"]["waiting_for"] == "NEEDS"
    assert await history(vouched) == []


async def mailed_link(stack, visit, follow_up):
    await follow_up.decide("APPROVE")
    [mail] = await eventually(lambda: stack.sandbox.inbox(visit.details["email"]))
    return re.search(r"http://[^/]+(\S+)", mail["text"])[1]


async def followed_up(stack):
    visit = await Someone(stack).visit("DECISION", consent_marketing=True)
    follow_up = await FollowUp(stack).of(visit)
    await follow_up.start()
    return visit, follow_up


async def test_a_mailed_link_shows_nothing_without_a_code_from_the_phone(stack):
    visit, follow_up = await followed_up(stack)
    link, http, first_code = (
        await mailed_link(stack, visit, follow_up),
        stack.http,
        await visit.code(),
    )
    token = re.search(r"/s/([\w-]+)", link)[1]

    async def opens(token):
        return await http.get(visit.path, headers={"Authorization": f"Bearer {token}"})

    page = await http.get(link)
    assert "Text me a code" in page.text
    assert not page.cookies
    assert not any(each in page.text for each in ("Dana", visit.details["phone"][-4:]))
    assert await visit.code() == first_code
    assert (await opens(token)).json()["reason"] == "LINK_LOCKED"

    checked(await http.post("/api/link/code", json={"token": token}))
    code, wrong = await visit.code(), await visit.filled("<wrong code>")
    typed = {"token": token, "code": f"{code[:3]} {code[3:]}"}
    own = checked(await http.post("/api/link/unlock", json=typed))["token"]
    assert (await opens(own)).is_success
    assert (await opens(token)).is_error

    guesses = [(await http.post(link, data={"code": wrong})).status_code for _ in range(5)]
    assert guesses == [422] * 5
    late = await http.post(link, data={"code": code})
    assert (late.status_code, int(late.headers["Retry-After"]) > 80_000) == (429, True)
    texts = [(await http.post(link)).status_code for _ in range(5)]
    assert texts == [200, 200, 200, 200, 429]
    stack.clock.advance(timedelta(days=1))
    assert (await http.post(link, data={"code": code})).status_code == 422


async def test_a_mail_about_a_deleted_conversation_leads_to_the_start_page(stack):
    visit, follow_up = await followed_up(stack)
    stack.clock.advance(timedelta(days=31))

    async def is_purged():
        return (await visit.as_staff())["session"]["purge_time"]

    await eventually(is_purged)
    assert await mailed_link(stack, visit, follow_up) == "/?lang=en"
