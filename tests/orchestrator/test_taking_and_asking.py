"""A node that takes an answer also asks the next question, without risk to the answer."""

from orchestrator.graphs.onboarding import needs_prompts
from tests.harness.customers import answer_for, customer_at


async def test_what_was_taken_stands_if_the_question_fails(stack, monkeypatch):
    customer = await customer_at(stack, "OTP_CODE")

    def broken(*_):
        raise RuntimeError

    monkeypatch.setattr(needs_prompts, "ask", broken)
    await customer.answer(await answer_for(customer, "OTP_CODE"))

    assert customer.view["session"]["status"] == "HANDOFF"
    failed = "SELECT node FROM orchestration.node_attempts WHERE thread_id::text = $1"
    rows = await stack.query(f"{failed} AND error IS NOT NULL", customer.session_id)
    assert [row["node"] for row in rows] == ["ask_needs"]
