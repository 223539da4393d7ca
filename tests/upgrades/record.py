"""`make record-release VERSION=…`: pauses a conversation at every wait, and keeps the database."""

import asyncio
import gzip
import json
import re
import shutil
import sys
from contextlib import ExitStack
from dataclasses import asdict
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from uuid import UUID

import yaml

from cli.play.conversation import Conversation
from cli.play.player import follow, prepare
from cli.play.script import Script, Step
from servicekit.types.markets import MARKETS
from tests.conversations import own_products
from tests.distribution.partners import Partner, new_partner
from tests.harness.clock import MovableClock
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
    own_products: bool = False  # Whether its tenant is the one that sells the test products.
    from_partner: bool = False  # Whether a partner's key starts it, with a trip's needs.
    during: Step | None = None  # A step whose turn is still running when the dump is taken.


async def record(release: Release, url: str) -> None:
    clock = MovableClock()
    clock.set(_START)
    release.sandbox.mkdir(parents=True)
    async with running_stack(url, release.sandbox, clock=clock) as stack:
        await own_products.tenant(stack)  # First, since it turns the clock back for a moment.
        partner = await new_partner(stack, stack.staff_token())
        script = yaml.load(Path(__file__).with_name("pauses.yaml").read_bytes(), yaml.BaseLoader)
        pauses = [Pause(**each) for each in script]
        paused = [(pause, await _paused(stack, partner, pause)) for pause in pauses]
        sessions = {pause.name: await _noted(stack, pause, customer) for pause, customer in paused}
        follow_up = await FollowUp(stack).of(lead := await leaver(stack))
        assert await follow_up.start() == "AWAITING_APPROVAL"
        await names.plant_specimens(url)
        await _dump_in_turns(stack, release, [(p.during, c) for p, c in paused if p.during])
        notes = {
            "moment": clock().isoformat(),
            "sample_keys": asdict(stack.keys),
            "sessions": sessions,
            "partners_sample_key": partner.key["secret"],
            "run": {"run_id": follow_up.run["run_id"], "email": lead.contact["email"]},
            "fields": sorted(names.fields()),
            "surface": sorted(await names.surface(stack)),
        }
    text = json.dumps(notes, indent=1, ensure_ascii=False)
    (release.folder / "recording.json").write_text(text + "\n")


async def _paused(stack: Stack, partner: Partner, pause: Pause) -> Conversation:
    stage = await stage_of(stack, await _other_tenant(stack, pause))
    today = MARKETS[pause.market].day_of(stack.clock())
    customer = Conversation(stage, pause.market, today, pause.age)
    if pause.from_partner:
        order = {"metadata": {"order": customer.serial}, "return_url": "https://shop.example.com/"}
        link = await partner.hand_over(customer=customer.contact, **order)
        customer.session_id, customer.token = link.session_id, link.token
        await customer.refresh()
    else:
        await prepare(customer, pause)
    failure = await follow(customer, pause.steps)
    assert failure is None, f"{pause.name}: {failure}"
    return customer


async def _dump_in_turns(
    stack: Stack, release: Release, turns: list[tuple[Step, Conversation]]
) -> None:
    """The dump is taken while each turn waits on an outside system, as a crash leaves it."""

    async def are_running() -> list[bool]:
        views = [await stack.http.get(c.path, headers=c.headers()) for _, c in turns]
        return [view.json()["session"]["turn_running"] for view in views]

    for system in "contract", "sms":
        await stack.sandbox.fail(system, "timeout", count=1_000)
    async with asyncio.TaskGroup() as tasks:
        for step, customer in turns:
            tasks.create_task(customer.answer({"fields": await customer.filled(step.fill)}))
        async with asyncio.timeout(30):
            while not all(await are_running()):  # noqa: ASYNC110
                await asyncio.sleep(0.05)
        dump = await postgres("pg_dump", "--no-owner", "--no-privileges", stack.database_url)
        assert all(await are_running()), "A turn ended before the dump did."
    release.dump.write_bytes(gzip.compress(_RESTRICTIONS.sub(b"", dump), mtime=0))


async def _other_tenant(stack: Stack, pause: Pause) -> UUID | None:
    return await own_products.tenant(stack) if pause.own_products else None


async def _noted(stack: Stack, pause: Pause, customer: Conversation) -> dict:
    identity = ("market", "age", "serial", "session_id", "token")
    tenant_id, session = await _other_tenant(stack, pause), customer.view["session"]
    return {
        "customer": {name: getattr(customer, name) for name in identity},
        "tenant_id": tenant_id and str(tenant_id),
        "metadata": session["metadata"],
        # What a turn that is under way will wait for, once another replica has finished it.
        "waits": pause.during.waits if pause.during else session["waiting_for"],
        "transcript": [message["text"] for message in customer.view["messages"]],
        "then": [step.model_dump(exclude_unset=True) for step in pause.then],
    }


def main(number: str) -> None:
    release = Release(FOLDER / number)
    if number != (installed := version("coverline")):
        sys.exit(f"This is version {installed}. Set {number} in pyproject.toml first.")
    if release.folder.exists():
        sys.exit(f"{release.folder} exists, and a recording is never changed.")
    with ExitStack() as unless_whole, private_cluster() as url:
        unless_whole.callback(shutil.rmtree, release.folder)
        asyncio.run(record(release, url))
        unless_whole.pop_all()


if __name__ == "__main__":
    main(sys.argv[1])
