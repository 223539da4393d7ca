"""Getting a link by phone number and birth date."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from uuid import uuid4

import pytest

from orchestrator.outreach.recovery.actions import worth_a_link
from orchestrator.sessions.model import Session
from tests.gateway.customers import new_customer
from tests.way_back.inbox import opened_by, recover, texts, tokens_in, verified_by_an_agent


async def test_only_a_verified_phone_with_its_birth_date_gets_a_link_and_no_reply_says_so(stack):
    known, unverified, trusted = [await new_customer(stack) for _ in range(3)]
    await known.verify()
    await unverified.give_details()
    await verified_by_an_agent(trusted)

    replies = [
        await recover(known, date_of_birth="1971-02-03"),
        await recover(known, phone="+14155550142"),
        await recover(unverified),
        await recover(trusted),
    ]
    assert [await texts(each) for each in (known, unverified, trusted)] == [[], [], []]
    replies.append(await recover(known, phone=known.details["phone"].removeprefix("+1")))

    assert {(reply.status_code, reply.text) for reply in replies} == {(202, "{}")}
    [text] = await texts(known)
    assert await opened_by(stack, *tokens_in(text)) == known.session_id
    assert await opened_by(stack, known.token) == known.session_id


async def test_the_reply_waits_for_no_text_and_an_outage_costs_none_of_the_five(stack):
    customer = await new_customer(stack)
    await customer.verify()
    await stack.sandbox.fail("sms")

    replies = [await recover(customer)]
    assert len(await texts(customer)) == 1
    replies += [await recover(customer) for _ in range(6)]

    assert {reply.status_code for reply in replies} == {202}
    assert len(await texts(customer)) == 5


async def test_one_text_leads_to_a_policy_and_to_an_unfinished_conversation(stack):
    buyer = await new_customer(stack)
    await buyer.buy_trip()
    shopper = replace(await new_customer(stack), details=buyer.details)
    await texts(buyer)
    await shopper.verify()

    await recover(buyer)

    opened = [await opened_by(stack, token) for token in tokens_in((await texts(buyer))[-1])]
    assert opened == [shopper.session_id, buyer.session_id]


async def test_malformed_details_are_refused_by_name(stack):
    body = {"market": "KR", "phone": "12", "date_of_birth": "soon"}
    refused = await stack.http.post("/api/link/recover", json=body)

    assert refused.status_code == 422
    assert [each["field"] for each in refused.json()["errors"]] == ["phone", "date_of_birth"]


@pytest.mark.parametrize(
    ("stages", "chosen"),
    [
        (["PROFILING", "APPLICATION", "SUBMITTED", "SUBMITTED"], [0, 2, 3]),
        (["DECLINED", "CANCELLED", "HANDOFF", "WITHDRAWN"], [0, 2]),
        (["SUBMITTED"] * 9, list(range(8))),
    ],
)
def test_which_sessions_get_a_link_given_the_newest_first(stages, chosen):
    now, ids = datetime.now(UTC), dict.fromkeys(("tenant_id", "party_id"), uuid4())
    first = Session(
        session_id=uuid4(), market="US", locale="en", create_time=now, update_time=now, **ids
    )
    theirs = [
        first.but(stage=stage, update_time=now - timedelta(days=age))
        for age, stage in enumerate(stages)
    ]

    assert worth_a_link(theirs[::-1]) == [theirs[index] for index in chosen]
