"""`coverline play`: its checks can fail, and say where."""

import asyncio

import pytest

from cli.failure import Failure
from cli.play.conversation import StackClients
from cli.play.player import play_script
from cli.play.script import Script, load
from tests.harness.command import coverline

TRIP = "Japan from <today+30> to <today+37>, $2,400"


@pytest.mark.parametrize(
    ("check", "complaint"),
    [
        ({"waits": "NEEDS"}, "expected waits NEEDS, but it is DECISION"),
        ({"offers": {"US-TRAVEL": "145.00"}}, "but it is {'US-TRAVEL': '144.00'}"),
        ({"needs": {"destinations": ["TH"]}}, "but it is ['JP']"),
        ({"says": "Thailand", "never_says": "Japan"}, "'Thailand'; did not expect to hear 'Japan'"),
        ({"refused": "text"}, "it was accepted"),
        ({"say": None, "fill": {"colour": "red"}}, "refused with 422"),
    ],
)
async def test_each_check_can_fail(stack, check, complaint):
    script = Script(name="wrong", steps=[{"say": TRIP} | check])
    stage = StackClients(stack.http, stack.sandbox.http, stack.staff_token())
    failure = (await play_script(stage, script, stack.clock())).failure
    assert failure.startswith("step 1: ")
    assert complaint in failure


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("- name: a\n  steps:\n    - sya: hello", "conversation 1 step 1 sya"),
        ("- name: a\n  steps:\n    - {say: a, press: STOP}", "only one of"),
        ("- name: a\n  steps:\n    - {say: why?, a", "line 3"),
        ("", "the file"),
    ],
)
def test_a_mistake_in_a_file_is_named(tmp_path, text, complaint):
    (tmp_path / "bad.yaml").write_text(text)
    with pytest.raises(Failure, match=complaint):
        load(tmp_path / "bad.yaml")


async def test_the_command_plays_a_file_against_a_running_stack(up, tmp_path):
    file = tmp_path / "mine.yaml"
    file.write_text(
        f"- name: right\n  steps:\n    - say: {TRIP}\n      offers: {{US-TRAVEL: 144.00}}\n"
        "- name: wrong\n  steps:\n    - say: no\n      waits: confirm\n"
    )
    played = await asyncio.to_thread(coverline, "play", file, "--data-dir", up.folder.path)
    assert played.returncode == 1
    assert "passed right\nFAILED wrong" in played.stdout
    assert "step 1: expected waits CONFIRM, but it is NEEDS" in played.stdout
    assert "No stack is running" in coverline("play", file, "--data-dir", tmp_path).stderr
