"""A referred application waits for a manager, whose decision is bound to what they saw."""

import asyncio
from datetime import timedelta
from uuid import uuid4

import pytest

from coverline.application.v1 import application_pb2 as pb
from servicekit.auth.tokens import Role
from servicekit.errors import ServiceError
from tests.application.cases import REFERRED, confirmed, usd
from tests.harness.refusals import refused


@pytest.fixture
async def rpc(stack):
    return await confirmed(stack, **REFERRED)


async def test_it_is_submitted_only_once_a_manager_approves(stack, rpc):
    assert rpc.case.progress.awaiting_approval
    for role in (Role.CUSTOMER, Role.AGENT, Role.VIEWER):
        with refused("NOT_ALLOWED"):
            await rpc.decide("APPROVE", role)
    with refused("NOT_ALLOWED"):  # Only through the orchestrator, or the customer would not hear.
        await rpc.decide("APPROVE", token=stack.staff_token(Role.MANAGER))
    with refused("CONTENT_CHANGED"):
        await rpc.decide("APPROVE", content_hash="0" * 64)
    with refused("INVALID_FIELD"):
        await rpc.decide("APPROVE", refund=usd(1))
    assert (await rpc.decide("APPROVE", validate_only=True)).progress.awaiting_approval
    with refused("NOT_APPROVED"):
        await rpc("SubmitApplication")

    approval = (await rpc.decide("APPROVE", content_hash=rpc.case.approval.content_hash)).approval
    assert approval.staff_id == str(rpc.staff_id)
    application = (await rpc("SubmitApplication", Role.MANAGER)).application
    [submission] = await stack.sandbox.submissions(application.application_id)
    assert submission["payload"]["approval_id"] == approval.approval_id


@pytest.mark.parametrize(
    ("decision", "other", "case_status", "application_status"),
    [
        ("APPROVE", "REJECT", "OPEN", "CONFIRMED"),
        ("REJECT", "APPROVE", "DECLINED", "REJECTED"),
        ("REQUEST_CHANGES", "APPROVE", "OPEN", "DRAFT"),
    ],
)
async def test_the_same_decision_again_is_harmless_and_another_conflicts(
    rpc, decision, other, case_status, application_status
):
    first = await rpc.decide(decision, note=" Why. ")
    assert first.status == pb.CaseStatus.Value(f"CASE_STATUS_{case_status}")
    assert pb.ApplicationStatus.Name(first.application.status).endswith(application_status)
    assert first.approval.note == "Why."
    assert await rpc.decide(decision, Role.ADMIN) == first
    with refused("ALREADY_DECIDED"):
        await rpc.decide(other)


async def test_a_customer_can_take_back_their_own_no_but_not_a_managers(stack, rpc):
    await rpc.decide("REJECT")
    with refused("CASE_CLOSED"):
        await rpc("ReopenStep", step="DECISION")

    own = await confirmed(stack)
    await own("DeclineOffers")
    case = await own("ReopenStep", step="DECISION")
    assert (case.status, case.progress.offers_current) == (pb.CASE_STATUS_OPEN, False)
    assert (await own.price()).recommendations[0].status == pb.RECOMMENDATION_STATUS_OFFERED


async def test_of_two_managers_at_once_only_one_prevails(rpc):
    both = rpc.decide("APPROVE"), rpc.decide("REJECT")
    outcomes = await asyncio.gather(*both, return_exceptions=True)
    assert [each.reason for each in outcomes if isinstance(each, ServiceError)] == [
        "ALREADY_DECIDED"
    ]


async def test_a_change_while_waiting_supersedes_the_approval(rpc):
    first = rpc.case.approval
    assert (await rpc.confirm()).approval == first
    await rpc.need(trip_cost=usd(300_000))
    await rpc.price(REFERRED)
    second = (await rpc.confirm()).approval
    assert second.approval_id != first.approval_id
    assert second.content_hash != first.content_hash
    with refused("APPROVAL_SUPERSEDED"):
        await rpc.decide("APPROVE", approval_id=first.approval_id)
    await rpc("WithdrawCase")
    approvals = (await rpc("GetCaseHistory")).approvals
    assert [each.status for each in approvals] == [pb.APPROVAL_STATUS_SUPERSEDED] * 2


async def test_an_approval_outlasts_its_quote_if_the_content_is_the_same(stack, rpc):
    stack.clock.advance(timedelta(days=2))
    approval = (await rpc.decide("APPROVE")).approval
    with refused("QUOTE_EXPIRED"):
        await rpc("SubmitApplication")
    await rpc.price(REFERRED)
    assert (await rpc.confirm()).approval == approval
    assert (await rpc("SubmitApplication")).status == pb.CASE_STATUS_SUBMITTED


async def test_an_approval_does_not_cover_other_content_at_the_same_price(rpc):
    await rpc.decide("APPROVE")
    await rpc.need(destinations=["FR"])
    await rpc.price(REFERRED)
    assert (await rpc.confirm()).progress.awaiting_approval
    with refused("NOT_APPROVED"):
        await rpc("SubmitApplication")


async def test_confirming_after_a_request_for_changes_asks_afresh(rpc):
    first = (await rpc.decide("REQUEST_CHANGES")).approval
    second = (await rpc.confirm()).approval
    assert second.status == pb.APPROVAL_STATUS_PENDING
    assert second.approval_id != first.approval_id


async def test_the_queue_is_oldest_first_and_each_caller_sees_only_their_own(stack):
    tenant_id = uuid4()
    cases = [await confirmed(stack, tenant_id=tenant_id, **REFERRED) for _ in range(3)]
    ids = [each.case.approval.approval_id for each in cases]
    rpc, staff = cases[0], stack.staff_token(Role.VIEWER, tenant_id)

    async def listed(token, **fields):
        page = await rpc("ListApprovals", token=token, case_id=None, **fields)
        return [each.approval_id for each in page.approvals], page

    first, page = await listed(staff, statuses=["PENDING"], page_size=2)
    rest, last = await listed(staff, statuses=["PENDING"], page_token=page.next_page_token)
    assert (first + rest, page.total_size, last.next_page_token) == (ids, 3, "")
    assert (await listed(staff))[0] == ids[::-1]
    assert (await listed(staff, kind="WITHDRAWAL"))[0] == []
    assert (await listed(rpc.token(Role.CUSTOMER)))[0] == ids[:1]
    with refused("NOT_FOUND"):
        await rpc.decide("APPROVE", approval_id=ids[1])
    with refused("NOT_FOUND"):
        await rpc("GetApproval", token=stack.staff_token(), approval_id=ids[0])


async def test_one_that_is_sent_again_shows_the_note_and_the_answer(rpc):
    first = (await rpc.decide("REQUEST_CHANGES", note="Why so long?")).approval
    again = (await rpc.confirm(customer_note=" A wedding. ")).approval
    assert (again.status, again.content_hash) == (pb.APPROVAL_STATUS_PENDING, first.content_hash)
    assert (again.earlier_note, again.customer_note) == ("Why so long?", "A wedding.")

    await rpc("ReopenStep", step="ANSWERS")
    await rpc("RecordAnswers")
    latest = (await rpc.confirm()).approval
    assert latest.approval_id != again.approval_id
    assert (latest.earlier_note, latest.customer_note) == ("Why so long?", "A wedding.")
    with refused("INVALID_FIELD"):
        await rpc.confirm(customer_note="x" * 2001)
