"""What staff can do about a turn that always fails, and a contract system that always refuses."""

import asyncio
import json

import pytest

from cli.play.conversation import checked
from orchestrator.runtime.threads import Thread
from orchestrator.sessions import turn_runner
from orchestrator.sessions.inputs import InputService
from servicekit.auth.tokens import Role
from tests.gateway.console.desks import clerk, path_of
from tests.harness.customers import ANSWERS, customer_at, said
from tests.harness.periodic import hurry
from tests.harness.refusals import refused
from tests.orchestrator.agents import Agent

END, CANCEL = {"fields": {"resolution": "END"}}, {"text": "I want to cancel my policy"}


async def get_stuck(stack, customer, answer, monkeypatch, owner=Thread, step="run"):
    async def broken(*_):
        raise ValueError

    async def do_not_wait(*_):
        return None

    hurry(monkeypatch, "adopt_abandoned", 0.01)
    monkeypatch.setattr(owner, step, broken)
    prompt = customer.view["prompt"]
    body = answer | ({"prompt_id": prompt["id"]} if prompt else {})
    with monkeypatch.context() as patch:
        patch.setattr(InputService, "wait_for_turn", do_not_wait)
        await stack.http.post(f"{customer.path}/inputs", json=body, headers=customer.headers())
    async with asyncio.timeout(60):
        while not (await Agent(stack)("GetSession", session_id=customer.session_id))["session"][
            "stuck"
        ]:
            await stack.query("SELECT pg_sleep(0.1)")


async def in_doubt(stack, customer):
    """The contract system takes what is confirmed, never says so, and then refuses everything."""
    await stack.sandbox.fail("contract", "lost_reply", 4)
    checked(await customer.answer(ANSWERS["CONFIRM"]))
    await stack.sandbox.fail("contract", "refusal", 1_000)


async def test_an_agent_ends_a_session_whose_turn_always_fails(stack, monkeypatch):
    customer, agent = await customer_at(stack, "NEEDS"), await clerk(stack)
    assert "moved on" in (await agent.post(f"{path_of(customer)}/abandon")).text
    await get_stuck(stack, customer, ANSWERS["NEEDS"], monkeypatch)
    page = (await agent.get(path_of(customer))).text
    assert all(words in page for words in ("Assistant stuck", "keeps failing", "Give up"))

    for _ in range(2):
        assert (await agent.post(f"{path_of(customer)}/abandon")).status_code == 303

    await customer.refresh()
    session = customer.view["session"]
    assert (session["status"], session["stuck"]) == ("WITHDRAWN", False)
    assert session["agent_wanted_time"] is None
    assert said(customer).count("nothing has been submitted") == 1
    case = await stack.http.get(f"{customer.path}/case", headers=customer.headers("agent"))
    assert case.json()["status"] == "WITHDRAWN"
    lease = "SELECT expires_at FROM orchestration.leases WHERE thread_id = $1"
    assert await stack.query(lease, customer.session_id) == [{"expires_at": None}]


async def test_giving_up_on_a_turn_undoes_no_sale_and_bars_no_cancellation(stack, monkeypatch):
    customer = await customer_at(stack, "CONFIRM")
    agent = Agent(stack, customer)
    with monkeypatch.context() as patch:
        await get_stuck(
            stack, customer, ANSWERS["CONFIRM"], patch, turn_runner.TurnRunner, "_commit"
        )
        await agent("AbandonTurn")
        assert customer.view["application"]["submission_ref"] in said(customer)
        await get_stuck(stack, customer, CANCEL, patch, turn_runner.TurnRunner, "_commit")
        await agent("AbandonTurn")
        assert "your cover stays" in said(customer)

    for answer in (CANCEL, {"fields": {"claim_made": False}}, ANSWERS["CONFIRM"]):
        checked(await customer.answer(answer))
    assert customer.view["session"]["status"] == "CANCELLED"


async def test_a_manager_records_the_reference_that_the_contract_system_withholds(stack):
    customer, manager = await customer_at(stack, "CONFIRM"), await clerk(stack, Role.MANAGER)
    await in_doubt(stack, customer)
    await customer.answer(END, by="agent")
    assert customer.view["session"]["handoff_reason"] == "ERROR"
    assert "Settle with the insurer" in (await manager.get(path_of(customer))).text
    assert "Settle with" not in (await (await clerk(stack)).get(path_of(customer))).text
    [held] = await stack.sandbox.submissions(customer.view["application"]["application_id"])
    settle, reference = f"{path_of(customer)}/settle", held["submission_ref"]

    assert "Enter the insurer’s reference" in (await manager.post(settle, {"reference": " "})).text
    assert (await manager.post(settle, {"reference": f" {reference} "})).status_code == 303

    await customer.refresh()
    assert customer.view["session"]["status"] == "SUBMITTED"
    assert f"Your reference is {reference}." in said(customer)
    file = await stack.http.get(f"{customer.path}/sale-file", headers=customer.headers("agent"))
    assert "application.submitted_by_hand" in json.dumps(file.json())


async def test_a_session_can_end_once_a_manager_says_that_the_insurer_has_nothing(stack):
    customer = await customer_at(stack, "CONFIRM")
    manager = Agent(stack, customer, Role.MANAGER)
    with refused("NOT_STUCK"):
        await manager("SettleByHand", reference="CL-UNCONFIRMED")
    await in_doubt(stack, customer)
    with refused("INVALID_FIELD"):
        await manager("SettleByHand", reference="x" * 101)

    await manager("SettleByHand", request_id="once")
    with refused("REQUEST_ID_REUSED"):
        await manager("SettleByHand", request_id="once", reference="CL-SECONDTHOUGHTS")
    await customer.answer(END, by="agent")
    assert customer.view["session"]["status"] == "WITHDRAWN"


@pytest.mark.parametrize("kind", ["refusal", "lost_reply"])
async def test_a_manager_records_a_cancellation_that_was_made_by_hand(stack, kind):
    customer = await customer_at(stack, None)
    for answer in (CANCEL, {"fields": {"claim_made": False}}):
        checked(await customer.answer(answer))
    await stack.sandbox.fail("contract", kind, 1_000)
    checked(await customer.answer(ANSWERS["CONFIRM"]))

    await Agent(stack, customer, Role.MANAGER)("SettleByHand", reference="CX-BYPHONE")

    assert customer.view["session"]["status"] == "CANCELLED"
    assert "refund of $144.00. The reference for this is CX-BYPHONE." in said(customer)
