"""One turn at a time, each applied once, whatever happens to the replica that runs it."""

import asyncio
from uuid import UUID, uuid4

import pytest

from coverline.orchestrator.v1 import orchestrator_pb2 as pb
from coverline.orchestrator.v1.orchestrator_pb2_grpc import SessionServiceStub
from identity_svc.parties.actions import Parties
from orchestrator.graphs.onboarding.context import Work
from orchestrator.runtime.checkpointer import FencedSaver
from orchestrator.runtime.leases import PROMPT_TRIES
from orchestrator.runtime.threads import Thread
from orchestrator.sessions import secrets_to_identity, turn_runner
from servicekit.errors import ServiceError, unavailable
from servicekit.rpc import client
from tests.harness.command import eventually
from tests.harness.customers import ANSWERS, TRIP, answer_for, customer_at, go_on, said
from tests.harness.database import connection
from tests.harness.periodic import hurry
from tests.harness.replica import replica


@pytest.fixture(autouse=True)
def _quick_sweeps(monkeypatch):
    hurry(monkeypatch, "adopt_abandoned", 0.05)


def stubs(*stacks):
    return [SessionServiceStub(stack.channels["orchestrator"]) for stack in stacks]


def request_for(customer, answer, **more):
    prompt_id = customer.view["prompt"]["id"]
    return pb.SubmitInputRequest(
        session_id=customer.session_id, prompt_id=prompt_id, **answer, **more
    )


def transcript(customer):
    """Less what differs from one customer to the next."""
    texts = [m["text"] for m in customer.view["messages"] if m["role"] == "assistant"]
    return [text.split("held until")[0] for text in texts[3:-1]]


async def test_of_inputs_that_race_through_two_replicas_one_wins(stack):
    customer = await customer_at(stack, "NEEDS")
    async with replica(stack) as other:
        replicas = stubs(stack, other) * 3
        calls = [
            client.call(each.SubmitInput, request_for(customer, TRIP), customer.token)
            for each in replicas
        ]
        results = await asyncio.gather(*calls, return_exceptions=True)

    reasons = sorted(r.reason if isinstance(r, ServiceError) else "OK" for r in results)
    assert reasons == ["OK"] + ["STALE_PROMPT"] * 5
    await customer.refresh()
    assert [m["text"] for m in customer.view["messages"]].count(TRIP["text"]) == 1


async def test_repeats_that_race_through_two_replicas_all_get_the_one_result(stack):
    customer = await customer_at(stack, "CONFIRM")
    request = request_for(customer, ANSWERS["CONFIRM"], request_id=str(uuid4()))
    async with replica(stack) as other:
        replicas = stubs(stack, other) * 3
        views = await asyncio.gather(
            *(client.call(each.SubmitInput, request, customer.token) for each in replicas)
        )

    [submission] = await stack.sandbox.submissions(views[0].application.application_id)
    assert {view.application.submission_ref for view in views} == {submission["submission_ref"]}


async def test_a_turn_outlives_the_caller_who_began_it(stack, monkeypatch):
    customer = await customer_at(stack, "NEEDS")
    reached, go, run = asyncio.Event(), asyncio.Event(), Thread.run

    async def held(*arguments):
        reached.set()
        await go.wait()
        return await run(*arguments)

    monkeypatch.setattr(Thread, "run", held)
    submit = SessionServiceStub(stack.channels["orchestrator"]).SubmitInput
    call = asyncio.create_task(client.call(submit, request_for(customer, TRIP), customer.token))
    await reached.wait()
    call.cancel()
    during = (await stack.http.get(customer.path, headers=customer.headers())).json()
    go.set()

    assert (during["prompt"], during["session"]["turn_running"]) == (None, True)
    await customer.refresh()
    assert customer.view["session"]["waiting_for"] == "DECISION"


async def test_a_crash_after_each_node_changes_nothing_that_is_said_or_sold(stack, monkeypatch):
    """Each node does its work, and the run then dies before anything of it is saved."""
    calm = await customer_at(stack, None)
    put, crashed = FencedSaver.aput, set()

    async def lose_first(saver, config, checkpoint, *rest):
        ran = {node for node in checkpoint["versions_seen"] if not node.startswith("__")}
        if fresh := ran - crashed:
            crashed.update(fresh)
            raise ConnectionError
        return await put(saver, config, checkpoint, *rest)

    monkeypatch.setattr(FencedSaver, "aput", lose_first)
    rough = await customer_at(stack, None)

    assert {"send_code", "recommend", "submit"} <= crashed
    assert transcript(rough) == transcript(calm)
    assert len(await stack.sandbox.texts(rough.contact["phone"])) == 1
    assert len(await stack.sandbox.submissions(rough.view["application"]["application_id"])) == 1


async def test_a_turn_that_ran_but_was_never_shown_is_shown_once(stack, monkeypatch):
    commit, lost = turn_runner.TurnRunner._commit, set()

    async def lose_first(self, turn, *rest):
        if turn.input.input_id not in lost:
            lost.add(turn.input.input_id)
            raise ConnectionError
        return await commit(self, turn, *rest)

    calm = await customer_at(stack, None)
    monkeypatch.setattr(turn_runner.TurnRunner, "_commit", lose_first)
    rough = await customer_at(stack, None)

    assert len(lost) == 8
    assert len(rough.view["messages"]) == len(calm.view["messages"])
    assert rough.view["session"]["status"] == "SUBMITTED"


@pytest.mark.parametrize(("reached_identity", "wait"), [(True, "NEEDS"), (False, "OTP_CODE")])
async def test_a_recovered_turn_asks_identity_what_became_of_the_code(
    stack, monkeypatch, reached_identity, wait
):
    customer = await customer_at(stack, "OTP_CODE")
    hand_over = secrets_to_identity.hand_over

    async def die_with_the_secret(services, session, received, secret):
        if secret is None:
            return await hand_over(services, session, received, None)
        if reached_identity:
            await hand_over(services, session, received, secret)
        raise ConnectionError

    monkeypatch.setattr(secrets_to_identity, "hand_over", die_with_the_secret)
    await customer.answer(await answer_for(customer, "OTP_CODE"))

    assert customer.view["session"]["waiting_for"] == wait
    assert ("couldn't check" in said(customer)) is not reached_identity


async def test_a_code_outlasts_an_identity_service_that_dies_before_it_checks(stack, monkeypatch):
    customer = await customer_at(stack, "OTP_CODE")
    check_code = Parties.check_code

    async def die_once(*_):
        monkeypatch.setattr(Parties, "check_code", check_code)
        raise ConnectionError

    monkeypatch.setattr(Parties, "check_code", die_once)
    await customer.answer(await answer_for(customer, "OTP_CODE"))
    assert customer.view["session"]["waiting_for"] == "NEEDS"


@pytest.mark.parametrize(
    ("owner", "step", "complaint"),
    [
        (Thread, "run", "passed to another runner"),
        (Work, "change_case", "passed to another runner"),
        (turn_runner.TurnRunner, "_commit", "LeaseLost"),
    ],
)
async def test_a_runner_that_wakes_after_its_lease_can_write_nothing(
    stack, monkeypatch, caplog, owner, step, complaint
):
    customer = await customer_at(stack, "NEEDS")
    proceed, stalled, wake = getattr(owner, step), asyncio.Event(), asyncio.Event()

    async def stall_once(*arguments, **keywords):
        if not stalled.is_set():
            stalled.set()
            await wake.wait()
        return await proceed(*arguments, **keywords)

    async def saved_rows():
        query = "SELECT count(*) FROM checkpoint.{} WHERE thread_id = $1"
        tables = "checkpoints", "checkpoint_blobs", "checkpoint_writes"
        return [await stack.query(query.format(table), customer.session_id) for table in tables]

    monkeypatch.setattr(owner, step, stall_once)
    submit = SessionServiceStub(stack.channels["orchestrator"]).SubmitInput
    request = request_for(customer, TRIP)
    call = asyncio.create_task(client.call(submit, request, customer.token, deadline=60))
    await stalled.wait()
    lapse = "UPDATE orchestration.leases SET expires_at = now() WHERE thread_id = $1"
    await stack.query(lapse, UUID(customer.session_id))
    await customer.refresh()
    await go_on(customer, "ANSWERS")
    before = customer.view, await saved_rows()

    wake.set()
    await eventually(lambda: "turn given up" in caplog.text)
    await call
    await customer.refresh()
    assert complaint in caplog.text
    assert (customer.view, await saved_rows()) == before
    await go_on(customer, None)
    assert customer.view["session"]["status"] == "SUBMITTED"


async def test_a_replica_that_freezes_in_a_transaction_loses_its_locks(stack):
    customer = await customer_at(stack, "IDENTITY_INFO")
    async with connection(stack.role_urls["orchestrator"]) as frozen:
        await frozen.execute("BEGIN")
        await frozen.execute("SELECT FROM sessions WHERE id = $1 FOR UPDATE", customer.session_id)
        await go_on(customer, "OTP_CODE")
        await eventually(frozen.is_closed)


@pytest.mark.parametrize("wait", ["IDENTITY_INFO", "NEEDS", "DECISION", "PARTIES", "CONFIRM"])
async def test_continue_runs_a_failed_node_on_the_input_that_it_failed_on(stack, monkeypatch, wait):
    customer = await customer_at(stack, wait)
    call, calls = Work.call, []

    async def lose_replies(self, method, request):
        reply = await call(self, method, request)
        if not hasattr(request, "request_id"):
            return reply
        calls.append(type(request))
        raise unavailable("UNAVAILABLE", "The reply was lost.")

    with monkeypatch.context() as patch:
        patch.setattr(Work, "call", lose_replies)
        await customer.answer(await answer_for(customer, wait))
    assert customer.view["session"]["handoff_reason"] == "ERROR"
    assert len(calls) == 4
    assert len(set(calls)) == 1

    await customer.answer({"fields": {"resolution": "CONTINUE"}}, by="agent")
    assert customer.view["session"]["waiting_for"] not in {wait, "AGENT"}
    await go_on(customer, None)
    assert customer.view["recommendations"][0]["quote"]["premium"]["amount_minor"] == 14400


async def test_a_contract_system_that_loses_its_reply_gets_one_submission(stack):
    customer = await customer_at(stack, "CONFIRM")
    await stack.sandbox.fail("contract", "lost_reply", 2)

    await customer.answer(ANSWERS["CONFIRM"])

    application = customer.view["application"]
    [submission] = await stack.sandbox.submissions(application["application_id"])
    assert submission["submission_ref"] == application["submission_ref"]


async def test_a_question_passed_to_a_person_is_answered_without_a_handoff(stack):
    customer = await customer_at(stack, "DECISION")
    messages, answer = f"{customer.path}/messages", {"text": "No, pets are not covered."}
    early = await stack.http.post(messages, json=answer, headers=customer.headers("agent"))
    await customer.answer({"text": "is my parrot's boarding fee covered?"})
    prompt, waiting = customer.view["prompt"], customer.view["session"]["agent_wanted_time"]

    await stack.http.post(messages, json=answer, headers=customer.headers("agent"))

    await customer.refresh()
    assert early.status_code == 409
    assert waiting is not None
    assert customer.view["messages"][-1]["text"] == answer["text"]
    assert (customer.view["prompt"], customer.view["session"]["agent_wanted_time"]) == (
        prompt | {"suggestions": []},
        None,
    )
    again = await stack.http.post(messages, json={"text": "And a cat?"}, headers=customer.headers())
    await customer.refresh()
    assert again.is_success
    assert customer.view["session"]["agent_wanted_time"] is not None


async def test_a_second_failure_during_a_handoff_does_not_lose_the_first_input(stack, monkeypatch):
    async def down(*_):
        raise unavailable("UNAVAILABLE", "It is down.")

    customer = await customer_at(stack, "NEEDS")
    with monkeypatch.context() as patch:
        patch.setattr(Work, "call", down)
        for text in (TRIP["text"], "stop", "no"):
            await customer.answer({"text": text})

    await customer.answer({"fields": {"resolution": "CONTINUE"}}, by="agent")
    assert customer.view["session"]["waiting_for"] == "DECISION"


async def test_a_turn_that_cannot_end_is_rested_and_shown_to_staff(stack, monkeypatch):
    async def broken(*_):
        raise ValueError

    async def lease():
        query = "SELECT failures, expires_at > now() AS rests FROM orchestration.leases"
        return (await stack.query(f"{query} WHERE thread_id = $1", customer.session_id))[0]

    customer = await customer_at(stack, "DECISION")
    with monkeypatch.context() as patch:
        patch.setattr(turn_runner.TurnRunner, "_commit", broken)
        [sessions], request = stubs(stack), request_for(customer, {"action": pb.ACTION_REPEAT})
        call = asyncio.create_task(
            client.call(sessions.SubmitInput, request, customer.token, deadline=60)
        )
        get = pb.GetSessionRequest(session_id=customer.session_id)
        async with asyncio.timeout(60):
            while not (
                await client.call(sessions.GetSession, get, customer.token)
            ).session.HasField("agent_wanted_time"):
                await stack.query("SELECT pg_sleep(0.1)")
        assert await lease() == {"failures": PROMPT_TRIES + 1, "rests": True}

    lapse = "UPDATE orchestration.leases SET expires_at = now() WHERE thread_id = $1"
    await stack.query(lapse, customer.session_id)
    await call
    await customer.refresh()
    session = customer.view["session"]
    assert (session["waiting_for"], session["agent_wanted_time"]) == ("DECISION", None)
