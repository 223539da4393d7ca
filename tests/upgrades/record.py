"""`make record-release VERSION=…`: pauses a conversation at every wait, and keeps the database."""

import asyncio
import gzip
import json
import re
import sys
from dataclasses import asdict
from datetime import UTC, datetime
from pathlib import Path

import yaml

from cli.play.conversation import Conversation
from cli.play.player import follow, prepare
from cli.play.script import Script, Step
from servicekit.types.markets import MARKETS
from tests.harness.clock import MovableClock
from tests.harness.customers import customer_at
from tests.harness.database import private_cluster
from tests.harness.stack import Stack, running_stack
from tests.outreach.runs.follow_ups import FollowUp, leaver
from tests.upgrades import names
from tests.upgrades.release import FOLDER, Release, postgres, stage_of

_START = datetime(2027, 1, 14, 17, tzinfo=UTC)
# An older psql does not know these, and they guard only against a dump from a hostile server.
_RESTRICTIONS = re.compile(rb"^\\(un)?restrict .*\n", re.MULTILINE)


class Pause(Script):
    then: list[Step]


async def record(release: Release, url: str) -> None:
    clock = MovableClock()
    clock.set(_START)
    release.sandbox.mkdir(parents=True)
    async with running_stack(url, release.sandbox, clock=clock) as stack:
        script = yaml.load(Path(__file__).with_name("pauses.yaml").read_bytes(), yaml.BaseLoader)
        sessions = {each["name"]: await _paused(stack, Pause(**each)) for each in script}
        follow_up = await FollowUp(stack).of(lead := await leaver(stack))
        assert await follow_up.start() == "AWAITING_APPROVAL"
        await names.plant_specimens(url)
        sessions["in the middle of a turn"] = await _dumped_in_a_turn(stack, release)
        notes = {
            "moment": clock().isoformat(),
            "sample_keys": asdict(stack.keys),
            "sessions": sessions,
            "run": {"run_id": follow_up.run["run_id"], "email": lead.contact["email"]},
            "fields": sorted(names.fields()),
            "surface": sorted(await names.surface(stack)),
        }
    text = json.dumps(notes, indent=1, ensure_ascii=False)
    (release.folder / "recording.json").write_text(text + "\n")


async def _paused(stack: Stack, pause: Pause) -> dict:
    today = MARKETS[pause.market].day_of(stack.clock())
    customer = Conversation(await stage_of(stack), pause.market, today, pause.age)
    await prepare(customer, pause)
    failure = await follow(customer, pause.steps)
    assert failure is None, f"{pause.name}: {failure}"
    return _noted(customer, pause.then)


async def _dumped_in_a_turn(stack: Stack, release: Release) -> dict:
    """The dump is taken while a submission waits on the contract system, as a crash leaves it."""
    customer = await customer_at(stack, "CONFIRM")
    noted = _noted(customer, [Step(status="SUBMITTED")]) | {"waits": None}

    async def is_running() -> bool:
        view = await stack.http.get(customer.path, headers=customer.headers())
        return view.json()["session"]["turn_running"]

    await stack.sandbox.http.post(
        "/faults", json={"target": "contract", "kind": "timeout", "count": 100}
    )
    submitting = asyncio.create_task(customer.answer({"fields": {"confirmed": True}}))
    while not await is_running():  # noqa: ASYNC110
        await asyncio.sleep(0.05)
    dump = await postgres("pg_dump", "--no-owner", "--no-privileges", stack.database_url)
    assert await is_running(), "The turn ended before the dump did."
    await submitting
    release.dump.write_bytes(gzip.compress(_RESTRICTIONS.sub(b"", dump), mtime=0))
    return noted


def _noted(customer: Conversation, then: list[Step]) -> dict:
    identity = ("market", "age", "serial", "session_id", "token")
    return {
        "customer": {name: getattr(customer, name) for name in identity},
        "waits": customer.view["session"]["waiting_for"],
        "transcript": [message["text"] for message in customer.view["messages"]],
        "then": [step.model_dump(exclude_unset=True) for step in then],
    }


if __name__ == "__main__":
    with private_cluster() as cluster_url:
        asyncio.run(record(Release(FOLDER / sys.argv[1]), cluster_url))
