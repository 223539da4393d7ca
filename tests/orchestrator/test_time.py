"""What expires: codes and quotes."""

from datetime import UTC, datetime, timedelta

import pytest

from tests.harness.customers import ANSWERS, customer_at, go_on, said


@pytest.fixture(autouse=True)
def _a_january_morning(stack):
    stack.clock.set(datetime(2027, 1, 14, 14, tzinfo=UTC))


async def test_an_expired_code_is_replaced_and_costs_no_try(stack):
    customer = await customer_at(stack, "OTP_CODE")
    old = await customer.code()
    stack.clock.advance(timedelta(minutes=10, seconds=1))

    await customer.answer({"fields": {"code": old}})
    assert "expired" in said(customer)
    await customer.answer({"fields": {"code": old}})
    assert "2 tries left" in said(customer)
    await customer.answer({"fields": {"code": await customer.code()}})
    assert customer.view["session"]["waiting_for"] == "NEEDS"


async def test_a_quote_that_expired_at_the_summary_must_be_confirmed_again(stack):
    customer = await customer_at(stack, "CONFIRM")
    stack.clock.advance(timedelta(hours=24, seconds=1))

    await customer.answer(ANSWERS["CONFIRM"])
    assert customer.view["session"]["waiting_for"] == "CONFIRM"
    assert "expired" in said(customer)
    assert await stack.sandbox.submissions(customer.view["application"]["application_id"]) == []
    await customer.answer(ANSWERS["CONFIRM"])
    assert customer.view["session"]["status"] == "SUBMITTED"


async def test_a_renewed_quote_shows_the_old_and_the_new_price(stack):
    customer = await customer_at(stack, "IDENTITY_INFO", "KR")
    # Insurance age goes from 59 to 60 on January 15, six months after the birthday.
    details = customer.details | {"date_of_birth": "1967-07-16", "consent_processing": True}
    stack.clock.set(datetime(2027, 1, 15, 3, tzinfo=UTC))
    await customer.answer({"fields": details})
    await go_on(customer, "NEEDS")
    await customer.answer({"text": "3월 3일부터 7일까지 일본 가요"})
    stack.clock.advance(timedelta(hours=25))

    await customer.answer(ANSWERS["DECISION"])
    assert "₩6,750" in said(customer)
    assert "₩10,120" in said(customer)


async def test_a_quote_for_a_trip_today_ends_with_the_markets_day(stack):
    customer = await customer_at(stack, "NEEDS")
    await customer.answer({"text": "Leaving for Mexico today, back on January 20, $1,000"})
    assert customer.view["recommendations"][0]["quote"]["expire_time"] == "2027-01-15T05:00:00Z"
    await go_on(customer, "CONFIRM")
    stack.clock.set(datetime(2027, 1, 15, 5, 0, 1, tzinfo=UTC))

    await customer.answer(ANSWERS["CONFIRM"])
    assert customer.view["session"]["handoff_reason"] == "NO_ELIGIBLE_PRODUCT"


async def test_a_quote_that_expired_during_an_error_handoff_is_not_submitted(stack):
    customer = await customer_at(stack, "CONFIRM")
    await stack.sandbox.fail("contract", count=4)
    await customer.answer(ANSWERS["CONFIRM"])
    stack.clock.advance(timedelta(hours=25))

    await customer.answer({"fields": {"resolution": "CONTINUE"}}, by="agent")
    assert customer.view["session"]["waiting_for"] == "CONFIRM"
    assert await stack.sandbox.submissions(customer.view["application"]["application_id"]) == []
