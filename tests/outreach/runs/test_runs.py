"""A run does each thing once, and goes on from wherever it stopped."""

from datetime import timedelta

import pytest

from coverline.orchestrator.v1.orchestrator_pb2 import ResumeSessionRequest
from coverline.orchestrator.v1.orchestrator_pb2_grpc import SessionServiceStub
from orchestrator.graphs.followup.context import Step
from orchestrator.outreach.runs import actions
from orchestrator.outreach.runs.jobs import RunWorker
from servicekit.errors import unavailable
from servicekit.rpc import client
from servicekit.types.markets import MARKETS
from tests.harness.customers import customer_at, go_on, said
from tests.harness.refusals import refused
from tests.outreach.runs.follow_ups import FollowUp, leaver


@pytest.fixture
async def follow_up(stack):
    return await FollowUp(stack).of(await leaver(stack))


async def test_a_run_drafts_from_the_real_quote_waits_and_then_reports(stack, follow_up):
    assert await follow_up.start(request_id="once") == "AWAITING_APPROVAL"
    recorded, draft = await follow_up.recorded(), await follow_up.draft()
    assert (recorded["score"]["score"], recorded["messages"]) == (80, [])
    today = MARKETS["US"].day_of(stack.clock())
    assert f"On {today:%B} {today.day}, {today.year} the price was $144.00" in draft["body"]
    first = follow_up.run["run_id"]
    await follow_up.start()
    assert follow_up.run["run_id"] == first

    assert await follow_up.decide("APPROVE") == "COMPLETED"

    assert follow_up.nodes() == [
        *("score_lead", "research_lead", "draft_message", "approval_gate", "read_decision"),
        *("queue_messages", "write_report", "finish"),
    ]
    checks = [holds for a in follow_up.run["attempts"] for holds in a["checks"].values()]
    assert checks == [True] * 7
    assert len((await follow_up.recorded())["messages"]) == 3
    audited = await stack.query(
        "SELECT action FROM orchestration.audit_events WHERE entity_id = $1", first
    )
    assert audited.count({"action": "node.completed"}) == 8
    await follow_up.start(request_id="once")
    assert follow_up.run["run_id"] == first
    with refused("NOT_FAILED"):
        await follow_up.manager("RetryRun", run_id=first)


async def test_a_rejected_draft_cancels_the_run_and_queues_nothing(follow_up):
    await follow_up.start()

    assert await follow_up.decide("REJECT") == "CANCELLED"

    assert (await follow_up.recorded())["messages"] == []
    with refused("ALREADY_DECIDED"):
        await follow_up.decide("APPROVE")


async def test_a_failed_run_is_retried_from_the_node_that_failed(follow_up, monkeypatch):
    record, lead = Step.record, Step.lead

    async def reply_lost(step, *arguments, **values):
        await record(step, *arguments, **values)
        raise unavailable("SERVICE_UNAVAILABLE", "Dana Lee's record was lost.")

    async def down_for_drafts(step):
        if step.node == "draft_message":
            raise unavailable("SERVICE_UNAVAILABLE", "Dana Lee is not there.")
        return await lead(step)

    monkeypatch.setattr(Step, "record", reply_lost)
    with monkeypatch.context() as broken:
        broken.setattr(Step, "lead", down_for_drafts)
        assert await follow_up.start() == "FAILED"
    failures = [a for a in follow_up.run["attempts"] if a["node"] == follow_up.run["failed_node"]]
    assert [(a["node"], a["number"], a["category"]) for a in failures] == [
        ("draft_message", number, "UNAVAILABLE") for number in (1, 2, 3, 4)
    ]
    assert "Dana" not in str(follow_up.run)

    await follow_up.manager("RetryRun", run_id=follow_up.run["run_id"])

    assert await follow_up.at_rest() == "AWAITING_APPROVAL"
    before, after = ["score_lead", "research_lead", "finish"], ["draft_message", "approval_gate"]
    assert follow_up.nodes() == before + after
    assert len((await follow_up.recorded())["approvals"]) == 1


async def test_giving_up_a_failed_run_frees_its_lead_for_another(follow_up, monkeypatch):
    with monkeypatch.context() as broken:
        broken.delattr(Step, "lead")
        assert await follow_up.start() == "FAILED"
    failed = follow_up.run
    assert [attempt["category"] for attempt in failed["attempts"][:1]] == ["INTERNAL"]

    await follow_up.manager("CancelRun", run_id=failed["run_id"])

    assert await follow_up.start() == "AWAITING_APPROVAL"
    assert follow_up.run["run_id"] != failed["run_id"]


async def test_a_run_whose_job_is_given_up_has_failed_and_can_be_retried(follow_up, monkeypatch):
    with monkeypatch.context() as broken:
        broken.delattr(RunWorker, "_conclude")
        broken.setattr("orchestrator.runtime.jobs._MOST_ATTEMPTS", 0)
        assert await follow_up.start() == "FAILED"
    assert not follow_up.run.get("failed_node")

    await follow_up.manager("RetryRun", run_id=follow_up.run["run_id"])

    assert await follow_up.at_rest() == "AWAITING_APPROVAL"
    assert follow_up.nodes().count("draft_message") == 1


async def test_a_decision_is_acted_on_though_its_replica_dies_before_waking_the_run(
    follow_up, monkeypatch
):
    async def died(*_):
        raise unavailable("DIED", "The replica died.")

    await follow_up.start()
    monkeypatch.setattr(actions.RunActions, "wake", died)
    with refused("DIED"):
        await follow_up.decide("APPROVE")
    await follow_up.stack.query(
        "UPDATE orchestration.pgqueuer SET execute_after = now() WHERE entrypoint = 'AdvanceRun'"
    )

    assert await follow_up.at_rest("AWAITING_APPROVAL") == "COMPLETED"
    assert follow_up.nodes().count("queue_messages") == 1


async def test_a_run_whose_job_dies_at_its_last_step_is_finished_by_the_next(
    follow_up, monkeypatch
):
    conclude = RunWorker._conclude

    async def died(*_):
        monkeypatch.setattr(RunWorker, "_conclude", conclude)
        raise OSError

    monkeypatch.setattr(RunWorker, "_conclude", died)

    assert await follow_up.start() == "AWAITING_APPROVAL"
    assert follow_up.nodes().count("draft_message") == 1


@pytest.mark.parametrize("has_declined", [False, True])
async def test_a_session_resumes_at_todays_price_and_a_decline_only_when_asked(stack, has_declined):
    customer = await customer_at(stack, "DECISION")
    if has_declined:
        await customer.answer({"fields": {"decision": "DECLINE"}})
    expired = customer.view["recommendations"][0]["recommendation_id"]
    stack.clock.advance(timedelta(days=2))
    sessions = SessionServiceStub(stack.channels["orchestrator"])

    async def resume(**more):
        request = ResumeSessionRequest(session_id=customer.session_id, **more)
        await client.call(sessions.ResumeSession, request, customer.token)
        await customer.refresh()

    await resume()
    assert customer.view["session"]["status"] == ("DECLINED" if has_declined else "ACTIVE")
    await resume(reopen=True)

    assert said(customer).count("Welcome back") == 1
    assert customer.view["recommendations"][0]["recommendation_id"] != expired
    await go_on(customer, None)
    assert customer.view["session"]["status"] == "SUBMITTED"
