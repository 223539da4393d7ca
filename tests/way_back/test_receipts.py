"""The text and the mail that follow a sale and a cancellation."""

from uuid import UUID

import pytest

from orchestrator.sessions.notices import SendSaleNotice
from servicekit.auth.tokens import Role
from tests.gateway.console.desks import clerk
from tests.gateway.customers import TRIP, bearer, new_customer
from tests.way_back.inbox import (
    all_sent,
    cancel,
    mails,
    opened_by,
    texts,
    tokens_in,
    verified_by_an_agent,
)


async def outbox_of(customer):
    await all_sent(customer)
    listed = await customer.stack.http.get("/api/messages", headers=bearer(customer.agent))
    theirs = (m for m in listed.json()["messages"] if m["session_id"] == customer.session_id)
    return {message["channel"]: message for message in theirs}


async def test_a_sale_and_its_cancellation_are_each_told_once_without_marketing_consent(stack):
    customer = await new_customer(stack)
    sold = await customer.buy_trip()
    terms = sold["application"]["submission_ref"], sold["recommendations"][0]["name"], "$144.00"

    [text], [mail] = await texts(customer), await mails(customer)
    assert all(term in text and term in mail["text"] for term in terms)
    assert text.startswith("Coverline: ")
    assert "List-Unsubscribe" not in mail["headers"]
    assert await opened_by(stack, *tokens_in(text)) == customer.session_id
    assert await opened_by(stack, *tokens_in(mail["text"])) == "LINK_LOCKED"

    again = SendSaleNotice(session_id=UUID(customer.session_id), notice="SUBMITTED")
    await stack.query(
        "INSERT INTO orchestration.pgqueuer (entrypoint, payload, priority, status)"
        " VALUES ($1, $2, 0, 'queued')",
        again.name,
        again.model_dump_json().encode(),
    )
    cancelled = await cancel(customer)

    [_, text], [_, mail] = await texts(customer), await mails(customer)
    assert all(term in text and term in mail["text"] for term in (*terms, "cancelled"))
    assert cancelled["withdrawal"]["cancellation_ref"] in mail["text"]


@pytest.mark.parametrize("status", ["ISSUED", "DECLINED"])
async def test_the_carriers_outcome_is_told_once_and_its_links_stay_behind_the_code(stack, status):
    customer = await new_customer(stack)
    sold = (await customer.buy_trip())["application"]
    await all_sent(customer)
    kept = {"policy_number": "P-7734"} if status == "ISSUED" else {}
    more = {"payment_url": "https://pay.example/1"} if status == "ISSUED" else {"reason": "A risk"}

    for _ in range(2):
        path, outcome = (
            f"/api/applications/{sold['application_id']}/outcome",
            {"status": status} | kept,
        )
        told = await stack.http.post(path, json=outcome | more, headers=bearer(customer.agent))
        told.raise_for_status()

    [_, text], [_, mail] = await texts(customer), await mails(customer)
    assert status.lower() in text
    assert status.lower() in mail["subject"]
    assert all(number in text and number in mail["text"] for number in kept.values())
    assert not any(private in mail["text"] for private in more.values())


async def test_a_phone_that_was_never_verified_is_not_texted(stack):
    customer = await new_customer(stack)
    await verified_by_an_agent(customer)
    await customer.accept(TRIP)
    for fields in {"only_me": True}, {"fit_to_travel": True}, {"confirmed": True}:
        await customer.answer(fields=fields)

    assert (len(await texts(customer)), len(await mails(customer))) == (0, 1)
    text = (await outbox_of(customer))["SMS"]
    assert (text["status"], text["reason"]) == ("STOPPED", "NO_ADDRESS")


async def test_a_text_that_was_turned_away_goes_again_and_one_in_doubt_waits_for_a_manager(stack):
    customer = await new_customer(stack)
    await customer.verify()
    await customer.accept(TRIP)
    await stack.sandbox.fail("sms")
    for fields in {"only_me": True}, {"fit_to_travel": True}, {"confirmed": True}:
        await customer.answer(fields=fields)
    assert (len(await texts(customer)), (await outbox_of(customer))["SMS"]["attempts"]) == (1, 2)

    await stack.sandbox.fail("sms", "lost_reply")
    await cancel(customer)
    await all_sent(customer)
    dead = await stack.http.get("/api/messages?status=DEAD", headers=bearer(customer.agent))
    lost = dead.json()["messages"][0]
    assert (lost["notice"], lost["reason"]) == ("CANCELLED", "IN_DOUBT")
    assert len(await texts(customer)) == 2

    manager, path = await clerk(stack, Role.MANAGER), f"/console/messages/{lost['message_id']}"
    assert "Receipt for a cancellation" in (await manager.get("/console/messages")).text
    page = (await manager.get(path)).text
    assert all(part in page for part in ("Text to Dana Reyes", "[their link]", "Send it again"))
    resend = f"/api/messages/{lost['message_id']}/resend"
    (await stack.http.post(resend, headers=bearer(customer.agent))).raise_for_status()
    assert len(await texts(customer)) == 3
