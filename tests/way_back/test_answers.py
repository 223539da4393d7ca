"""The text that tells a customer who has left that staff have answered."""

from datetime import timedelta

from tests.gateway.customers import bearer, new_customer
from tests.way_back.inbox import opened_by, texts, tokens_in


async def waiting_for_a_person(stack):
    customer = await new_customer(stack)
    await customer.verify()
    await customer.answer(text="I want to talk to a person")
    return customer


async def test_they_are_texted_once_for_each_time_that_they_leave(stack):
    customer = await waiting_for_a_person(stack)
    await customer.agent_does("claim")
    await customer.agent_does("notes", text="Looking into it.")
    assert await texts(customer) == []

    for line in "Hello, this is Sam.", "How can I help?":
        await customer.hear_from_agent(line)
        [text] = await texts(customer)
    assert "Sam" not in text
    assert await opened_by(stack, *tokens_in(text)) == customer.session_id

    stack.clock.advance(timedelta(minutes=11))
    await customer.answer(text="Could you ring me about it")
    await customer.hear_from_agent("Of course.")
    assert len(await texts(customer)) == 2

    await customer.answer(text="Any time after six")
    await customer.hear_from_agent("Noted.")
    assert len(await texts(customer)) == 2, "so soon after the last, it waits"


async def test_not_while_their_page_is_open(stack):
    customer = await waiting_for_a_person(stack)

    async with stack.http.stream("GET", f"{customer.path}/events", headers=customer.headers):
        await customer.hear_from_agent("Hello, this is Sam.")
        assert await texts(customer) == []


async def test_not_at_a_number_that_is_unverified(stack):
    customer = await new_customer(stack)
    await customer.give_details()
    await customer.answer(text="I want to talk to a person")

    await customer.hear_from_agent("Hello, this is Sam.")

    assert await texts(customer) == []


async def test_a_managers_decision_is_an_answer(stack):
    customer = await new_customer(stack)
    path = f"/api/approvals/{(await customer.be_referred())['approval_id']}/decision"

    await stack.http.post(path, json={"decision": "REJECT"}, headers=bearer(customer.agent))

    [text] = await texts(customer)
    assert "has answered" in text
