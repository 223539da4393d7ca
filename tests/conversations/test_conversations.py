"""Plays every conversation in this folder, as `coverline play` would."""

from datetime import UTC, datetime
from pathlib import Path

import pytest

from cli.play.conversation import Stage
from cli.play.player import perform
from cli.play.script import load

SCRIPTS = [
    pytest.param(script, id=f"{file.stem}: {script.name}")
    for file in sorted(Path(__file__).parent.glob("*.yaml"))
    for script in load(file)
]


@pytest.mark.parametrize("script", SCRIPTS)
async def test_conversation(stack, script):
    stack.clock.set(datetime(2027, 1, 14, 14, tzinfo=UTC))
    stage = Stage(stack.http, stack.sandbox.http, stack.staff_token())

    performance = await perform(stage, script, stack.clock())

    transcript = "\n".join(f"{m['role']}: {m['text']}" for m in performance.transcript)
    assert performance.failure is None, f"{performance.failure}\n\n{transcript}"
