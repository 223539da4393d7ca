"""Plays every conversation in this folder, as `coverline play` would."""

from datetime import UTC, datetime
from pathlib import Path

import pytest

from cli.play.conversation import StackClients
from cli.play.player import play_script
from cli.play.script import load
from orchestrator.graphs.onboarding.context import Work
from servicekit.errors import unavailable
from tests.conversations import own_products

OF_TEST_PRODUCTS = {"cabin", "life", "pets"}  # The other files need only the samples.
SCRIPTS = [
    pytest.param(file.stem, script, id=f"{file.stem}: {script.name}")
    for file in sorted(Path(__file__).parent.glob("*.yaml"))
    for script in load(file)
]


@pytest.mark.parametrize(("topic", "script"), SCRIPTS)
async def test_conversation(stack, topic, script):
    await _play(stack, topic, script)


@pytest.mark.system
@pytest.mark.parametrize(("topic", "script"), [each for each in SCRIPTS if ".ko:" not in each.id])
async def test_conversation_with_every_node_run_again_after_each_write(
    stack, topic, script, monkeypatch
):
    """As after a crash, the node starts afresh, with its write made and nothing else to show."""
    call, answered = Work.call, set()

    async def lose_first_reply(work, method, request):
        reply = await call(work, method, request)
        if (request_id := getattr(request, "request_id", None)) and request_id not in answered:
            answered.add(request_id)
            raise unavailable("UNAVAILABLE", "The reply was lost.")
        return reply

    monkeypatch.setattr(Work, "call", lose_first_reply)
    await _play(stack, topic, script)


async def _play(stack, topic, script):
    stack.clock.set(datetime(2027, 1, 14, 14, tzinfo=UTC))
    is_own = topic in OF_TEST_PRODUCTS
    token = await own_products.staff_token(stack) if is_own else stack.staff_token()
    stage = StackClients(stack.http, stack.sandbox.http, token)

    performance = await play_script(stage, script, stack.clock())

    transcript = "\n".join(f"{m['role']}: {m['text']}" for m in performance.transcript)
    assert performance.failure is None, f"{performance.failure}\n\n{transcript}"
