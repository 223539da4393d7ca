"""Asking for a link in the conversation."""

from datetime import timedelta

import pytest

from tests.gateway.customers import new_customer
from tests.way_back.inbox import opened_by, texts, tokens_in, verified_by_an_agent


async def answer_to(customer, text):
    """What is said in reply. The wait must stay as it was."""
    before = await customer.view()
    prompt_id = before["prompt"] and before["prompt"]["id"]
    after = await customer.answer(text=text, prompt_id=prompt_id)
    assert after["session"]["waiting_for"] == before["session"]["waiting_for"]
    return " ".join(each["text"] for each in after["messages"][len(before["messages"]) + 1 :])


@pytest.mark.parametrize(
    ("market", "text", "told"),
    [
        ("US", "Text me a link", "texted you a link"),
        ("US", "I'll finish later", "texted you a link"),
        ("KR", "링크 문자로 보내 주세요", "문자로 보내 드렸"),
        ("KR", "나중에 이어서 할게요", "문자로 보내 드렸"),
    ],
)
async def test_a_verified_customer_is_texted_once_however_often_they_ask(stack, market, text, told):
    customer = await new_customer(stack, market)
    await customer.verify()

    for _ in range(4):
        assert told in await answer_to(customer, text)

    [sent] = await texts(customer)
    assert await opened_by(stack, *tokens_in(sent)) == customer.session_id


async def test_it_works_while_they_wait_for_a_person_and_after_the_sale(stack):
    waiting, buyer = await new_customer(stack), await new_customer(stack)
    await waiting.verify()
    await waiting.answer(text="I want to talk to a person")
    await buyer.buy_trip()

    for customer, receipts in (waiting, 0), (buyer, 1):
        assert "texted you a link" in await answer_to(customer, "Can you text me a link?")
        assert len(await texts(customer)) == receipts + 1


async def test_a_repeated_request_sends_no_second_text_however_late(stack):
    customer = await new_customer(stack)
    await customer.buy_trip()

    for _ in range(2):
        asked = await customer.post({"Idempotency-Key": "a"}, text="Text me a link", prompt_id=None)
        asked.raise_for_status()
        sent = await texts(customer)
        stack.clock.advance(timedelta(minutes=2))

    assert len(sent) == 2  # With the receipt.


async def test_anyone_who_is_not_texted_is_told_so_and_how_else_to_come_back(stack):
    anonymous, trusted, unlucky = [await new_customer(stack) for _ in range(3)]
    await verified_by_an_agent(trusted)
    await unlucky.verify()
    await stack.sandbox.fail("sms")

    for customer in anonymous, trusted, unlucky:
        said = await answer_to(customer, "Text me a link")
        assert "I can't" in said
        assert "“Save link”" in said
        assert await texts(customer) == []

    assert "I've texted you" in await answer_to(unlucky, "Text me a link")
