"""A passing failure mends by itself, with no staff."""

import asyncio
from datetime import UTC, date, datetime, timedelta
from uuid import UUID, uuid4

import pytest

from cli.play.conversation import checked
from orchestrator.conversation.context import TurnContext, WorkerContext
from orchestrator.sessions import messages_during_outage
from orchestrator.sessions.model import Session
from orchestrator.sessions.retry_schedule import next_wait
from servicekit.errors import unavailable
from servicekit.types.markets import MARKETS
from tests.harness.customers import ANSWERS, answer_for, customer_at, said
from tests.harness.periodic import hurry
from tests.harness.stack import NEXT_RETRY_WAIT
from tests.orchestrator.agents import Agent
from tests.privacy.people import eventually

FOR_GOOD = 10_000
CANCEL = {"text": "I want to cancel my policy"}


@pytest.fixture
async def retrying(stack, monkeypatch):
    """Retries are due at once. None outlives the test."""
    hurry(monkeypatch, "start_due_retries", 0.02)
    monkeypatch.setattr(NEXT_RETRY_WAIT, lambda _: timedelta())
    yield
    await stack.sandbox.clear_faults()
    busy = "SELECT 1 FROM orchestration.sessions WHERE retry_time <= now() AND mode = 'AUTO'"
    async with asyncio.timeout(30):
        while await stack.query(busy):
            await stack.query("SELECT pg_sleep(0.05)")


async def down(*_):
    raise unavailable("DOWN", "Try again.")


async def answer_between_retries(customer, answer):
    """An input waits out one retry. These have no pause between them, so the next may be first."""
    async with asyncio.timeout(30):
        while "RETRY_RUNNING" in (response := await customer.answer(answer)).text:
            pass
    checked(response)


async def until(customer, **expected):
    async with asyncio.timeout(30):
        while not expected.items() <= customer.view["session"].items():
            await asyncio.sleep(0.02)
            await customer.refresh()


async def until_row(stack, customer, condition):
    row = f"SELECT 1 FROM orchestration.sessions WHERE id = $1 AND {condition}"
    await eventually(lambda: stack.query(row, customer.session_id))
    await customer.refresh()


async def confirmed_in_an_outage(stack, kind="error"):
    customer = await customer_at(stack, "CONFIRM")
    await stack.sandbox.fail("contract", kind, FOR_GOOD)
    checked(await customer.answer(ANSWERS["CONFIRM"]))
    return customer


async def cancelled_in_an_outage(stack):
    customer = await customer_at(stack, None)
    for answer in (CANCEL, {"fields": {"claim_made": False}}):
        checked(await customer.answer(answer))
    await stack.sandbox.fail("contract", "error", FOR_GOOD)
    checked(await customer.answer(ANSWERS["CONFIRM"]))
    return customer


async def submissions(stack, customer):
    return await stack.sandbox.submissions(customer.view["application"]["application_id"])


@pytest.mark.parametrize("kind", ["error", "lost_reply"])
async def test_a_confirmed_sale_is_submitted_once_after_an_outage(stack, retrying, kind):
    customer, agent = await confirmed_in_an_outage(stack, kind), Agent(stack)
    told, prompt = said(customer), customer.view["prompt"]
    assert "Your answer is saved" in told

    await until_row(stack, customer, "failure_count >= 4")
    session = customer.view["session"]
    assert (said(customer), customer.view["prompt"]) == (told, prompt)
    assert (session["handoff_reason"], session["turn_running"]) == ("ERROR", False)
    assert session["retry_time"]
    assert customer.session_id in await agent.listed(inbox="WAITING", id_prefix=customer.session_id)

    await stack.sandbox.clear_faults()
    await until(customer, status="SUBMITTED")
    [held] = await submissions(stack, customer)
    assert f"Your reference is {held['submission_ref']}" in said(customer)
    assert customer.view["session"]["agent_wanted_time"] is None


async def test_a_code_is_texted_however_often_the_provider_has_failed(stack, retrying):
    customer = await customer_at(stack, "IDENTITY_INFO")
    await stack.sandbox.fail("sms", "error", FOR_GOOD)
    checked(await customer.answer(await answer_for(customer, "IDENTITY_INFO")))
    await until_row(stack, customer, "failure_count >= 7")  # More than a phone is allowed.

    await stack.sandbox.clear_faults()
    await until(customer, waiting_for="OTP_CODE")
    checked(await customer.answer(await answer_for(customer, "OTP_CODE")))
    assert customer.view["session"]["waiting_for"] == "NEEDS"


async def test_a_confirmed_cancellation_is_seen_through(stack, retrying):
    customer = await cancelled_in_an_outage(stack)
    await until_row(stack, customer, "failure_count >= 3")
    assert said(customer).count("Your answer is saved") == 1
    assert customer.view["session"]["agent_wanted_time"]

    await stack.sandbox.clear_faults()
    await until(customer, status="CANCELLED", agent_wanted_time=None)


async def test_a_claim_stops_the_retries_and_handing_back_resumes_them(stack, retrying):
    customer = await confirmed_in_an_outage(stack)
    agent = Agent(stack, customer)
    await agent("ClaimSession")
    assert customer.view["session"]["retry_time"] is None
    await until_row(stack, customer, "turn_id IS NULL")
    await stack.sandbox.clear_faults()

    witness = await confirmed_in_an_outage(stack)
    await stack.sandbox.clear_faults()
    await until(witness, status="SUBMITTED")
    assert await submissions(stack, customer) == []
    assert (await customer.answer({"action": "RETRY"})).status_code == 422

    await agent("ReleaseSession")
    await until(customer, status="SUBMITTED")


async def test_a_customer_who_stops_during_an_outage_is_sold_nothing(stack, retrying):
    """Their first try is in doubt, so not even the stop can be settled until the outage ends."""
    customer = await customer_at(stack, "CONFIRM")
    await stack.sandbox.fail("contract", "timeout", FOR_GOOD)
    confirming = asyncio.create_task(customer.answer(ANSWERS["CONFIRM"]))
    await asyncio.wait([confirming], timeout=1.5)
    await stack.sandbox.fail("contract", "error", FOR_GOOD)
    checked(await confirming)
    await answer_between_retries(customer, {"action": "STOP"})
    assert customer.view["session"]["retry_time"] is None
    checked(await customer.answer(ANSWERS["CONFIRM"]))
    assert customer.view["session"]["handoff_reason"] == "ERROR"

    await stack.sandbox.clear_faults()
    await until(customer, status="WITHDRAWN")
    assert await submissions(stack, customer) == []


async def test_a_typed_yes_to_stopping_needs_no_service(stack, retrying, monkeypatch):
    customer = await confirmed_in_an_outage(stack)
    await answer_between_retries(customer, {"text": "stop"})
    with monkeypatch.context() as outage:
        outage.setattr(WorkerContext, "call", down)
        await answer_between_retries(customer, {"text": "yes, stop"})
        await stack.sandbox.clear_faults()

    await until(customer, status="WITHDRAWN")
    assert await submissions(stack, customer) == []


@pytest.mark.parametrize(
    ("text", "pauses"),
    [
        ("don't submit it", True),
        ("I changed my mind", True),
        ("wait, the dates are wrong", True),
        ("sorry wrong number, my number is 415-236-7788", True),
        ("I forgot, I had an accident in June 2025", True),
        ("가입 안 할래요", True),
        ("ok thanks", False),
        ("hello?", False),
        ("did it go through?", False),
    ],
)
def test_what_may_be_an_objection(text, pauses):
    assert messages_during_outage.may_object(text, MARKETS["US"], date(2027, 1, 4)) is pauses


async def test_an_objection_pauses_the_retries_until_the_customer_tries_again(stack, retrying):
    customer = await confirmed_in_an_outage(stack)
    await answer_between_retries(customer, {"text": "wait, the dates are wrong"})
    assert "paused" in said(customer)
    await until_row(stack, customer, "turn_id IS NULL")
    assert customer.view["session"]["retry_time"] is None
    assert customer.view["session"]["agent_wanted_time"]

    await stack.sandbox.clear_faults()
    checked(await customer.answer({"action": "RETRY"}))
    assert customer.view["session"]["status"] == "SUBMITTED"
    assert customer.view["session"]["agent_wanted_time"], "Nobody has read the message yet."


@pytest.mark.parametrize(
    "text", ["Actually don't cancel, I want to keep my cover", "no, I'll wait"]
)
async def test_words_about_a_cancellation_that_is_being_retried_decide_nothing(stack, text):
    customer = await cancelled_in_an_outage(stack)
    checked(await customer.answer({"text": text}))
    session = customer.view["session"]
    assert (session["waiting_for"], session["retry_time"]) == ("WITHDRAWAL", None)
    assert "paused" in said(customer)


async def test_a_turn_whose_handoff_fails_too_is_run_again(stack, monkeypatch):
    hurry(monkeypatch, "adopt_abandoned", 0.02)
    customer = await customer_at(stack, "CONFIRM")
    ask, failures = TurnContext.ask, [ValueError()] * 2

    def fail_twice(*arguments, **keywords):
        if failures:
            raise failures.pop()
        ask(*arguments, **keywords)

    monkeypatch.setattr(TurnContext, "ask", fail_twice)
    await stack.sandbox.fail("contract", "error", FOR_GOOD)
    checked(await customer.answer(ANSWERS["CONFIRM"]))
    assert (failures, customer.view["session"]["waiting_for"]) == ([], "AGENT")


async def test_a_cancellation_that_was_confirmed_in_time_outlasts_its_day(stack):
    customer = await cancelled_in_an_outage(stack)

    await stack.sandbox.clear_faults()
    stack.clock.advance(timedelta(days=1))
    checked(await customer.answer({"action": "RETRY"}))
    assert customer.view["session"]["status"] == "CANCELLED"


async def test_a_refusal_is_left_to_staff(stack):
    customer = await confirmed_in_an_outage(stack, "refusal")
    assert customer.view["session"]["handoff_reason"] == "ERROR"
    assert customer.view["session"]["retry_time"] is None
    assert "keep trying" not in said(customer)


@pytest.mark.parametrize(
    "answer", [{"action": "RETRY"}, {"text": "try again please"}, {"text": "다시 시도해 주세요"}]
)
async def test_the_customer_can_try_again_at_once(stack, answer):
    customer = await confirmed_in_an_outage(stack)
    checked(await customer.answer(answer))
    assert "Your answer is saved" in said(customer)

    await stack.sandbox.clear_faults()
    checked(await customer.answer(answer))
    assert customer.view["session"]["status"] == "SUBMITTED"


async def test_only_a_failure_can_be_tried_again(stack):
    customer = await customer_at(stack, "IDENTITY_INFO")
    checked(await customer.answer({"action": "PERSON"}))
    assert "nothing to try again" in (await customer.answer({"action": "RETRY"})).text


async def test_the_page_offers_to_try_again(stack, page):
    customer = await confirmed_in_an_outage(stack)
    await page.goto(f"/s/{customer.token}")
    await page.get_by_text("I’m trying again by myself").wait_for()
    await stack.sandbox.clear_faults()
    await page.get_by_role("button", name="Try again").click()
    await page.get_by_role("heading", name="Application submitted").wait_for()
    assert len(await submissions(stack, customer)) == 1


def waits(resume_stage, spread=0):
    now = datetime.now(UTC)
    ids = {"session_id": UUID(int=spread), "tenant_id": uuid4(), "party_id": uuid4()}
    session = Session(
        **ids,
        market="US",
        locale="en",
        create_time=now,
        update_time=now,
    )
    for count in range(1, 10_000):
        if (wait := next_wait(session.but(failure_count=count, resume_stage=resume_stage))) is None:
            return
        yield wait.total_seconds()


def test_the_waits_grow_and_a_sale_is_tried_for_days():
    sale = list(waits("APPLICATION"))
    assert sale[:7] == [2, 4, 8, 16, 32, 60, 60]
    assert sale == sorted(sale)
    assert 3 < sum(sale) / 86_400 < 4


def test_no_code_is_texted_to_someone_who_left_long_ago():
    assert 20 < sum(waits("IDENTITY")) / 60 < 30


def test_sessions_that_failed_together_are_tried_apart():
    assert next(waits("APPLICATION", 50)) == 1.75
