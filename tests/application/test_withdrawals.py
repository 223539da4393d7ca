"""Withdrawal after submission."""

import asyncio
from datetime import date, timedelta

import pytest

from coverline.application.v1 import application_pb2 as pb
from servicekit.auth.tokens import Role
from servicekit.types.money import Money
from tests.application.cases import confirmed, sold, usd
from tests.harness.refusals import refused

PREMIUM = usd(14_400)


@pytest.fixture
async def rpc(stack):
    return await sold(stack)


async def refunds(rpc):
    told = await rpc.stack.sandbox.cancellations(rpc.case.application.submission_ref)
    return [each["payload"]["refund"]["amount_minor"] for each in told]


async def test_the_customer_confirms_the_saved_amount_and_it_is_sent_once(rpc):
    await rpc.adjudicate("PRO_RATA", usd(9_000), Role.AGENT)
    with refused("CUSTOMER_ONLY"):
        await rpc.cancel(Role.ADMIN)
    cases = await asyncio.gather(*(rpc.cancel() for _ in range(3)))
    assert {case.application.status for case in cases} == {pb.APPLICATION_STATUS_CANCELLED}
    assert await refunds(rpc) == [9_000]
    assert (await rpc("GetSaleFile")).version == 2
    assert (await rpc("SubmitApplication")).status == pb.CASE_STATUS_CANCELLED
    with refused("ALREADY_CANCELLED"):
        await rpc.adjudicate("FULL", PREMIUM)


@pytest.mark.parametrize("next_try", [None, "refusal"])
async def test_a_lost_reply_is_settled_by_anyone_however_late(stack, rpc, next_try):
    await rpc.adjudicate("FULL", PREMIUM)
    await stack.sandbox.fail("contract", "lost_reply")
    with refused("CONTRACT_UNAVAILABLE"):
        await rpc.cancel()
    with refused("CANCELLATION_IN_DOUBT"):
        await rpc("DropWithdrawal")
    with refused("CANCELLATION_IN_DOUBT"):
        await rpc.adjudicate("FULL", PREMIUM)
    stack.clock.advance(timedelta(days=3))
    if next_try:
        await stack.sandbox.fail("contract", next_try)
    assert (await rpc.cancel(Role.AGENT)).status == pb.CASE_STATUS_CANCELLED
    assert await refunds(rpc) == [14_400]
    assert await rpc.trail("application.cancelled") == [("application.cancelled", "SYSTEM")]


async def test_an_outage_leaves_one_confirmation_and_then_sends(stack, rpc):
    await rpc.adjudicate("FULL", PREMIUM)
    await stack.sandbox.fail("contract", "error", 2)
    for _ in range(2):
        with refused("CONTRACT_UNAVAILABLE"):
            await rpc.cancel()
    await rpc.cancel()
    again = [("withdrawal.not_taken", "SYSTEM"), ("withdrawal.sent", "SYSTEM")]
    assert (await rpc.trail("withdrawal.%"))[1:] == [
        ("withdrawal.confirmed", "CUSTOMER"),
        *again * 2,
    ]
    assert (await rpc("GetSaleFile")).version == 2


async def test_a_cancellation_that_was_not_taken_can_be_given_up(stack, rpc):
    await rpc.adjudicate("FULL", PREMIUM)
    await stack.sandbox.fail("contract", "refusal")
    with refused("CONTRACT_REFUSED"):
        await rpc.cancel()
    assert (await rpc("DropWithdrawal")).status == pb.CASE_STATUS_SUBMITTED
    with refused("WITHDRAWAL_NOT_OFFERED"):
        await rpc.cancel()


async def test_an_adjudication_goes_stale_when_the_markets_day_ends(stack, rpc):
    first = (await rpc.adjudicate("FULL", PREMIUM)).withdrawal
    assert first.expire_time.ToJsonString() == "2027-01-15T05:00:00Z"
    stack.clock.advance(timedelta(hours=15))
    with refused("ADJUDICATION_EXPIRED"):
        await rpc.cancel()
    with refused("ADJUDICATION_EXPIRED"):
        await rpc.adjudicate("FULL", PREMIUM, requested_date=date(2027, 1, 14))
    await rpc.adjudicate("PRO_RATA", usd(14_000))
    with refused("CASE_CHANGED"):
        await rpc("ConfirmWithdrawal", withdrawal_id=first.withdrawal_id)
    await rpc.cancel()
    assert await refunds(rpc) == [14_000]
    statuses = [each.status for each in (await rpc("GetCaseHistory")).withdrawals]
    assert statuses == [pb.WITHDRAWAL_STATUS_DROPPED, pb.WITHDRAWAL_STATUS_COMPLETED]


async def test_a_manager_sets_the_amount_within_the_premium(stack, rpc):
    case = await rpc.adjudicate("REVIEW", usd(7_000), claim_made=True)
    assert case.progress.awaiting_approval
    assert not case.withdrawal.HasField("refund")
    with refused("WITHDRAWAL_NOT_OFFERED"):
        await rpc.cancel()
    for wrong in (usd(14_401), usd(-1), Money(100, "KRW")):
        with refused("INVALID_FIELD"):
            await rpc.decide("APPROVE", refund=wrong)
    stack.clock.advance(timedelta(days=2))
    granted = await rpc.decide("APPROVE", refund=usd(0))
    assert await rpc.decide("APPROVE") == await rpc.decide("APPROVE", refund=usd(0)) == granted
    with refused("ALREADY_DECIDED"):
        await rpc.decide("APPROVE", refund=usd(6_000))
    stack.clock.advance(timedelta(days=6))
    await rpc.cancel()
    assert await refunds(rpc) == [0]


async def test_the_cover_stands_after_any_kind_of_no(rpc):
    assert (
        await rpc.adjudicate("REFUSE", usd(0))
    ).withdrawal.status == pb.WITHDRAWAL_STATUS_REFUSED
    with refused("WITHDRAWAL_NOT_OFFERED"):
        await rpc.cancel()
    for decision in ("REJECT", "REQUEST_CHANGES"):
        await rpc.adjudicate("REVIEW", PREMIUM)
        assert (await rpc.decide(decision)).application.status == pb.APPLICATION_STATUS_SUBMITTED
        with refused("WITHDRAWAL_NOT_OFFERED"):
            await rpc.cancel()
    await rpc.adjudicate("REVIEW", PREMIUM)
    await rpc("DropWithdrawal")
    with refused("APPROVAL_SUPERSEDED"):
        await rpc.decide("APPROVE")
    assert await refunds(rpc) == []


@pytest.mark.parametrize("rule", ["earlier_claim", "earlier_rejection"])
async def test_asking_again_does_not_get_round_a_manager(rpc, rule):
    await rpc.adjudicate("REVIEW", PREMIUM, claim_made=rule == "earlier_claim")
    await (rpc("DropWithdrawal") if rule == "earlier_claim" else rpc.decide("REJECT"))
    assert not (await rpc.adjudicate("REFUSE", usd(0))).progress.awaiting_approval
    for outcome in ("FULL", "PRO_RATA"):
        case = await rpc.adjudicate(outcome, PREMIUM)
        assert (case.progress.awaiting_approval, case.withdrawal.adjudication.rule) == (True, rule)
        with refused("WITHDRAWAL_NOT_OFFERED"):
            await rpc.cancel()


async def test_a_refund_can_be_of_every_instalment_paid(rpc):
    await rpc.adjudicate("FULL", usd(28_800), paid=usd(28_800))
    await rpc.cancel()
    assert await refunds(rpc) == [28_800]


async def test_an_adjudication_must_be_of_this_sale(stack, rpc):
    with refused("INVALID_FIELD"):
        await rpc.adjudicate("FULL", usd(14_401))
    with refused("INVALID_FIELD"):
        await rpc.adjudicate("FULL", PREMIUM, applied_date=date(2027, 1, 13))
    with refused("INVALID_FIELD"):
        await rpc.adjudicate("FULL", PREMIUM, market_rules_version=2)
    with refused("NOT_ALLOWED"):
        await rpc.adjudicate("FULL", PREMIUM, Role.VIEWER)
    with refused("NOT_SUBMITTED"):
        await (await confirmed(stack)).adjudicate("FULL", PREMIUM)
