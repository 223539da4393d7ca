"""Cancelling after submission, when things go wrong. The plain ways are conversation tests."""

import asyncio
from datetime import UTC, datetime, timedelta

from servicekit.auth.tokens import Role
from servicekit.errors import ServiceError
from tests.harness.customers import customer_at, said
from tests.harness.refusals import refused
from tests.orchestrator.agents import Agent

YES = {"fields": {"confirmed": True}}


async def cancelling(stack, **request):
    customer = await customer_at(stack, None)
    agent = Agent(stack, customer)
    await agent("RequestWithdrawal", **request)
    return customer, agent


async def cancellations(stack, customer):
    return await stack.sandbox.cancellations(customer.view["application"]["submission_ref"])


async def test_staff_can_ask_by_api_and_only_the_customer_can_confirm(stack):
    customer, agent = await cancelling(stack, claim_made=False)
    assert customer.view["withdrawal"]["refund"] == {"amount_minor": 14400, "currency": "USD"}
    with refused("WITHDRAWAL_UNDER_WAY"):
        await agent("RequestWithdrawal")
    with refused("CUSTOMER_ONLY"):
        await agent.answer(YES)
    assert await cancellations(stack, customer) == []

    await customer.answer(YES)

    assert customer.view["session"]["status"] == customer.view["application"]["status"]
    assert customer.view["session"]["status"] == "CANCELLED"
    assert len(await cancellations(stack, customer)) == 1
    with refused("NOT_SUBMITTED"):
        await agent("RequestWithdrawal")


async def test_a_cancellation_whose_replies_are_lost_is_seen_through_once(stack):
    customer, agent = await cancelling(stack, claim_made=False)
    await stack.sandbox.fail("contract", "error", count=99)
    await customer.answer(YES)
    assert await agent.listed(inbox="WAITING", id_prefix=customer.session_id)

    await stack.sandbox.fail("contract", "lost_reply", count=1)
    await agent.answer({"fields": {"retry": True}})

    assert customer.view["session"]["status"] == "CANCELLED"
    assert len(await cancellations(stack, customer)) == 1


async def test_a_refund_from_an_earlier_day_is_worked_out_and_confirmed_again(stack):
    customer, _ = await cancelling(stack, claim_made=False)
    stack.clock.advance(timedelta(days=1))

    await customer.answer(YES)

    assert "worked it out again" in said(customer)
    assert customer.view["session"]["waiting_for"] == "WITHDRAWAL"
    assert await cancellations(stack, customer) == []


async def test_other_words_after_a_sale_go_to_a_person(stack):
    customer = await customer_at(stack, None)
    body = {"text": "When does my policy arrive?"}
    await stack.http.post(f"{customer.path}/inputs", json=body, headers=customer.headers())
    agent = Agent(stack, customer)
    assert await agent.listed(inbox="WAITING", id_prefix=customer.session_id)

    await agent("ClaimSession")
    await agent("ReleaseSession", to_queue=True)
    assert await agent.listed(inbox="WAITING", id_prefix=customer.session_id)

    await agent("SendMessage", text="Within a day.")

    assert customer.view["prompt"] is None
    assert customer.view["messages"][-1]["text"] == "Within a day."
    assert not await agent.listed(inbox="WAITING", id_prefix=customer.session_id)


async def test_of_managers_who_race_one_decision_stands_and_is_told_once(stack):
    stack.clock.set(datetime(2027, 1, 14, 15, tzinfo=UTC))
    customer = await customer_at(stack, None)
    agent = Agent(stack, customer)
    stack.clock.advance(timedelta(days=20))  # Past the free look, and before the trip.
    await agent("RequestWithdrawal", claim_made=False)
    approval_id = (await agent("GetSession"))["approval_id"]
    with refused("NOT_ALLOWED"):
        await agent("DecideApproval", approval_id=approval_id, decision="APPROVE")
    manager = Agent(stack, role=Role.MANAGER)
    with refused("CONTENT_CHANGED"):
        await manager(
            "DecideApproval", approval_id=approval_id, decision="REJECT", content_hash="0"
        )

    decisions = ["APPROVE", "REJECT"] * 2
    results = await asyncio.gather(
        *(
            manager("DecideApproval", approval_id=approval_id, decision=decision, note="Seen")
            for decision in decisions
        ),
        return_exceptions=True,
    )

    outcomes = [r.reason if isinstance(r, ServiceError) else r["status"] for r in results]
    assert outcomes in (["APPROVED", "ALREADY_DECIDED"] * 2, ["ALREADY_DECIDED", "REJECTED"] * 2)
    await customer.refresh()
    assert said(customer).count("Seen") == 1
