"""Sessions that come to nothing become leads, with consent only."""

import asyncio
from datetime import UTC, datetime, timedelta
from uuid import UUID

from cli.play.conversation import checked
from servicekit.auth.tokens import Role
from tests.application.test_console import referred
from tests.orchestrator.agents import Agent
from tests.outreach.runs.follow_ups import leaver


async def idle(stack, customer, **how_long):
    """Moving the clock would make every other test's sessions idle too."""
    await stack.query(
        "UPDATE orchestration.sessions SET update_time = update_time - $2::interval,"
        " swept_time = swept_time - $2::interval - interval '1 second' WHERE id = $1",
        *(UUID(customer.session_id), timedelta(**how_long)),
    )


async def swept(stack, *customers):
    """Waits until the sweep has seen these, and its jobs are done."""
    ids = [UUID(customer.session_id) for customer in customers]
    unfinished = """
        SELECT 1 FROM orchestration.sessions
        WHERE id = ANY($1) AND (swept_time IS NULL OR swept_time < update_time)
        UNION ALL SELECT 1 FROM orchestration.pgqueuer WHERE entrypoint = 'MakeLead'
    """
    async with asyncio.timeout(30):
        while await stack.query(unfinished, ids):  # noqa: ASYNC110
            await asyncio.sleep(0.05)


async def made(stack, customer):
    """The source of the customer's lead, once for each of its runs."""
    rows = await stack.query(
        "SELECT source, run_id FROM application.leads"
        " LEFT JOIN orchestration.runs ON lead_id = id WHERE party_id = $1",
        UUID(customer.view["session"]["party_id"]),
    )
    return [row["run_id"] and row["source"] for row in rows]


async def test_only_a_consenting_customer_who_left_or_declined_is_followed_up(stack):
    left, declined = await leaver(stack, "NEEDS"), await leaver(stack)
    busy, stale, helped = [await leaver(stack, "OTP_CODE") for _ in range(3)]
    private = await leaver(stack, "OTP_CODE", consent_marketing=False)
    await Agent(stack)("ClaimSession", session_id=helped.session_id)

    checked(await declined.answer({"fields": {"decision": "DECLINE"}}))
    await idle(stack, busy, minutes=59)
    await idle(stack, stale, days=8)
    for customer in (helped, private, left):
        await idle(stack, customer, minutes=61)
    await swept(stack, left, declined, stale, private)

    assert await made(stack, left) == ["SESSION_IDLE"]
    assert await made(stack, declined) == ["SESSION_DECLINED"]
    assert [await made(stack, each) for each in (busy, stale, helped, private)] == [[]] * 4


async def test_a_session_that_goes_idle_again_is_not_followed_up_again(stack):
    customer, later = await leaver(stack, "NEEDS"), await leaver(stack, "OTP_CODE")
    await idle(stack, customer, hours=2)
    await swept(stack, customer)

    checked(await customer.answer({"text": "Japan"}))
    for each in (customer, later):
        await idle(stack, each, hours=2)
    await swept(stack, customer, later)

    assert await made(stack, customer) == ["SESSION_IDLE"]


async def test_a_customer_whom_a_manager_declined_is_no_lead(stack):
    stack.clock.set(datetime(2027, 1, 14, 14, tzinfo=UTC))  # When that car can be quoted.
    customer = await referred(stack)
    await stack.query(
        "INSERT INTO identity.consents (party_id, purpose, granted, wording, wording_version,"
        " record_time) VALUES ($1, 'MARKETING', true, '', '', now())",
        UUID(customer.view["session"]["party_id"]),
    )
    [approval] = await stack.query(
        "SELECT id FROM application.approvals WHERE case_id = $1", UUID(customer.session_id)
    )

    manager = Agent(stack, role=Role.MANAGER)
    await manager("DecideApproval", approval_id=approval["id"], decision="REJECT", note="No.")
    await swept(stack, customer)

    assert await made(stack, customer) == []
