"""The application service's own policy, for a caller that does not go through the graph."""

from datetime import timedelta
from uuid import UUID, uuid4

import pytest

from coverline.application.v1 import application_pb2 as pb
from servicekit.auth.tokens import Role
from servicekit.types.money import Money
from tests.application.cases import METHODS, CaseClient
from tests.harness.customers import ANSWERS, customer_at, go_on
from tests.harness.refusals import refused

WRITES = [name for name, m in METHODS.items() if "request_id" in m.input_type.fields_by_name]


async def case_at(stack, wait):
    """The case of a new customer, who has come that far in a real conversation."""
    customer = await customer_at(stack, wait)
    rpc = CaseClient(stack, UUID(customer.session_id))
    rpc.customer = customer
    return rpc


@pytest.mark.parametrize(
    ("wait", "reason"),
    [
        ("OTP_CODE", "NOT_VERIFIED"),
        ("DECISION", "NOT_ACCEPTED"),
        ("PARTIES", "APPLICATION_INCOMPLETE"),
        ("ANSWERS", "APPLICATION_INCOMPLETE"),
        ("CONFIRM", "NOT_CONFIRMED"),
    ],
)
async def test_no_step_can_be_skipped(stack, wait, reason):
    rpc = await case_at(stack, wait)
    with refused(reason):
        await rpc("SubmitApplication")
    assert await stack.sandbox.submissions((await rpc("GetCase")).application.application_id) == []


async def test_only_the_customer_confirms_and_only_what_they_saw(stack):
    rpc = await case_at(stack, "CONFIRM")
    with refused("CUSTOMER_ONLY"):
        await rpc.confirm(role=Role.ADMIN)
    with refused("CASE_CHANGED"):
        await rpc.confirm(revision=(await rpc("GetCase")).revision - 1)


@pytest.mark.parametrize(
    ("change", "fields", "reason"),
    [
        ("RecordApplicant", {}, "NOT_VERIFIED"),
        ("ReopenStep", {"step": "NEEDS"}, "QUOTE_EXPIRED"),
        ("RecordAnswers", {"answers": {"fit_to_travel": False}}, "APPLICATION_INCOMPLETE"),
        (
            "RecordParties",
            {
                "parties": {
                    "applicant_insured": True,
                    "others": [
                        {"role": "PAYER", "full_name": "Robin", "date_of_birth": "1970-01-01"}
                    ],
                }
            },
            "NOT_CONFIRMED",
        ),
    ],
)
async def test_any_change_voids_a_confirmation(stack, change, fields, reason):
    rpc = await case_at(stack, "CONFIRM")
    await rpc.confirm()
    assert (await rpc(change, **fields)).application.status == pb.APPLICATION_STATUS_DRAFT
    with refused(reason):
        await rpc("SubmitApplication")


async def test_a_confirmed_quote_still_expires(stack):
    rpc = await case_at(stack, "CONFIRM")
    await rpc.confirm()
    stack.clock.advance(timedelta(hours=24, seconds=1))
    with refused("QUOTE_EXPIRED"):
        await rpc("SubmitApplication")


async def test_complete_needs_get_a_next_version_and_what_rested_on_them_expires(stack):
    rpc = await case_at(stack, "CONFIRM")
    case_id = UUID(rpc.customer.session_id)
    first = "SELECT sealed FROM application.needs_assessments WHERE case_id = $1 AND version = 1"
    before = await stack.query(first, case_id)

    await rpc.customer.answer({"text": "it cost $3,000"})

    assert await stack.query(first, case_id) == before
    quotes = """
        SELECT version, status, premium_minor FROM application.recommendations r
        JOIN application.quotes q ON q.recommendation_id = r.id
        JOIN application.needs_assessments n ON n.id = r.needs_assessment_id
        WHERE r.case_id = $1 ORDER BY version
    """
    history = [tuple(row.values()) for row in await stack.query(quotes, case_id)]
    assert history == [(1, "EXPIRED", 14400), (2, "ACCEPTED", 18000)]


async def test_each_value_names_its_source_and_each_decision_its_maker(stack):
    rpc = await case_at(stack, "DECISION")
    await rpc.customer.answer(ANSWERS["DECISION"], by="agent")
    await rpc.customer.answer(ANSWERS["PARTIES"], by="agent")
    await go_on(rpc.customer, "CONFIRM")

    case = await rpc("GetCase", token=stack.staff_token(Role.VIEWER))
    source = case.needs.sources["trip_cost"]
    [words] = [
        m["text"] for m in rpc.customer.view["messages"] if m["sequence"] == source.event_sequence
    ]
    assert "$2,400" in words[source.start : source.end]
    assert "Japan" not in words[source.start : source.end]
    assert case.needs.sources["travellers"].origin == pb.ORIGIN_DEFAULT
    agent, customer = case.recommendations[0].decided_by, source.captured_by
    assert (agent, customer) == (2, 1)
    assert case.application.parties.captured_by == agent
    assert case.application.parties.staff_id == case.recommendations[0].staff_id != ""
    assert source.staff_id == ""
    assert case.application.sources["fit_to_travel"].captured_by == customer
    price = case.recommendations[0].offer.evaluation.price
    assert price.working[-1].result.money == price.premium


async def test_a_revision_that_is_not_kept_is_not_found(stack):
    rpc = await case_at(stack, "NEEDS")
    latest = (await rpc("GetCase")).revision
    assert (await rpc("GetCase", revision=latest - 1)).revision == latest - 1
    pruning = "DELETE FROM application.requests WHERE session_id = $1"
    await stack.query(pruning, rpc.customer.session_id)
    for revision in (latest - 1, latest + 1):
        with refused("NOT_FOUND"):
            await rpc("GetCase", revision=revision)
    assert (await rpc("GetCase", revision=latest)).revision == latest


async def test_a_repeated_write_gives_its_first_result_and_one_audit_row(stack):
    rpc = await case_at(stack, "NEEDS")
    needs = {"objective": "TRAVEL", "facts": {"trip_cost": Money(100, "USD")}}
    request_id = uuid4()
    first = await rpc("RecordNeeds", request_id=request_id, needs=needs)
    await rpc("ReopenStep", step="START")
    assert await rpc("RecordNeeds", request_id=request_id, needs=needs) == first
    with refused("REQUEST_ID_REUSED"):
        await rpc("RecordNeeds", request_id=request_id, needs={"objective": "DEVICE"})
    audit = "SELECT action FROM application.audit_events WHERE entity_id = $1 ORDER BY id"
    actions = [row["action"] for row in await stack.query(audit, rpc.customer.session_id)]
    assert actions == ["case.opened", "applicant.recorded", "needs.recorded", "step.reopened"]


async def test_staff_read_their_own_tenants_cases_and_write_none(stack):
    rpc = await case_at(stack, "IDENTITY_INFO")
    with refused("NOT_FOUND"):
        await rpc("GetCase", token=stack.staff_token(tenant_id=uuid4()))
    with refused("NOT_FOUND"):
        await rpc("WithdrawCase", token=stack.orchestrator_token(tenant_id=uuid4()))
    with refused("NOT_FOUND"):
        await rpc("WithdrawCase", token=stack.orchestrator_token(session_id=uuid4()))
    with refused("INVALID_TOKEN"):
        await rpc("GetCase", token=rpc.customer.token)
    for write in WRITES:
        with refused("NOT_ALLOWED"):
            await rpc(write, token=stack.staff_token())


async def test_the_orchestrator_reaches_only_the_session_that_it_acts_for(stack):
    rpc, other = CaseClient(stack), stack.orchestrator_token(session_id=uuid4())
    with refused("NOT_FOUND"):
        await rpc("OpenCase", token=other, market="US")
    await rpc.open()
    again = {"request_id": uuid4(), "step": "NEEDS"}
    await rpc("ReopenStep", **again)
    with refused("NOT_FOUND"):  # Nor does it get the stored result of that session's request.
        await rpc("ReopenStep", token=other, **again)
    with refused("NOT_FOUND"):
        await rpc("GetCaseHistory", token=other)


async def test_a_value_keeps_the_member_of_staff_who_captured_it(stack):
    rpc = await CaseClient(stack).open()
    source = {"origin": "FORM", "captured_by": "AGENT", "staff_id": uuid4()}
    needs = {"facts": {"travellers": 2}, "sources": {"travellers": source}}
    first = (await rpc("RecordNeeds", Role.AGENT, needs=needs)).needs
    assert first.sources["travellers"].staff_id == str(rpc.staff_id)
    first.facts["note"].text = "more"
    assert (await rpc("RecordNeeds", needs=first)).needs.sources == first.sources
