"""A release's recording as a backup. Every session in it is finished, and then taken back."""

import asyncio
from contextlib import asynccontextmanager
from datetime import timedelta
from shutil import copytree

import pytest

from cli.play.conversation import checked
from cli.play.player import follow
from cli.play.script import Step
from tests.gateway.customers import bearer
from tests.harness.clock import MovableClock
from tests.harness.customers import said
from tests.harness.database import new_database
from tests.harness.stack import running_stack
from tests.upgrades.release import RELEASES

pytestmark = pytest.mark.system

BACKUP = RELEASES[-1]
PAUSES = BACKUP.notes["sessions"]
ACTIONS = {"say", "fill", "press", "choose", "decide", "desk"}
# Until a manager or an agent takes them up, which finds the sale, they are never deleted.
WITH_STAFF = {"referred to a manager", "with a refund before a manager", "after a node failed"}


def outcome(view):
    application, withdrawal = view["application"] or {}, view["withdrawal"] or {}
    references = application.get("submission_ref"), withdrawal.get("cancellation_ref")
    return view["session"]["status"], *references


@pytest.fixture(scope="module")
async def restore(cluster_url, tmp_path_factory):
    """Starts a stack on the backup. The outside world is the same each time."""
    outside = copytree(BACKUP.sandbox, tmp_path_factory.mktemp("restore") / "sandbox")

    @asynccontextmanager
    async def running(after):
        url, clock = await new_database(cluster_url), MovableClock()
        await BACKUP.restore(url)
        clock.set(BACKUP.moment + after)
        async with running_stack(
            url, outside, BACKUP.keys, clock, retention_sweep_seconds=0
        ) as stack:
            yield stack, {name: await BACKUP.customer(stack, name) for name in PAUSES}

    return running


@pytest.fixture(scope="module")
async def lost(restore):
    """How each session ended after the backup."""
    async with restore(after=timedelta()) as (_, customers):
        for name, customer in customers.items():
            assert await follow(customer, [Step(**step) for step in PAUSES[name]["then"]]) is None
        return {name: outcome(customer.view) for name, customer in customers.items()}


async def take(customer, step):
    """Does as the step says, and expects nothing of it."""
    deed = Step(**{key: step[key] for key in step.keys() & {*ACTIONS, "by"}})
    assert await follow(customer, [deed]) is None, step


async def test_one_who_goes_through_it_again_ends_as_they_did(restore, lost):
    async with restore(after=timedelta(minutes=15)) as (stack, customers):
        for name, customer in customers.items():
            for step in PAUSES[name]["then"]:
                if ACTIONS & step.keys() and outcome(customer.view) != lost[name]:
                    await take(customer, step)
                    if "That code has expired" in said(customer):
                        await take(customer, step)
            assert outcome(customer.view) == lost[name], name
            held = await stack.sandbox.submissions(customer.view["application"]["application_id"])
            assert len(held) == 1, name


async def test_one_who_cannot_get_past_the_code_ends_on_the_sale_too(restore, lost):
    async with restore(after=timedelta()) as (_, customers):
        mistypes = customers["with a code on its way"]
        for _ in range(3):
            await take(mistypes, {"fill": {"code": "<wrong code>"}})
        assert mistypes.view["session"]["waiting_for"] == "IDENTITY_INFO"
        await take(mistypes, {"press": "PERSON"})
        await take(mistypes, {"by": "agent", "fill": {"resolution": "END"}})
        assert outcome(mistypes.view) == lost["with a code on its way"]

        asks = customers["price first, with a code on its way"]
        for _ in range(6):
            await take(asks, {"fill": {"resend": True}})
        assert "too many codes" in said(asks)
        await take(asks, {"press": "STOP"})
        await take(asks, {"fill": {"confirmed": True}})
        assert outcome(asks.view) == lost["price first, with a code on its way"]


async def test_one_who_never_comes_back_is_not_recorded_as_having_left(restore, lost):
    async with restore(after=timedelta(minutes=15)) as (stack, customers):

        async def until_true(name):
            staff = bearer(stack.staff_token(tenant_id=PAUSES[name].get("tenant_id")))
            async with asyncio.timeout(60):
                while True:
                    view = checked(await stack.http.get(customers[name].path, headers=staff))
                    if outcome(view) == lost[name]:
                        return view
                    assert view["session"]["status"] != "EXPIRED", name
                    await asyncio.sleep(0.2)

        stack.clock.advance(timedelta(hours=1))  # When a reminder to buy would be drafted.
        for name in "with a code on its way", "at an offer", "handed over by a partner":
            view = await until_true(name)
            assert "already has an application" in view["messages"][-1]["text"], name
            assert view["session"]["agent_wanted_time"], name

        buyer = customers["at an offer"]
        await buyer.refresh()
        await take(buyer, {"say": "I want to cancel my policy"})
        await take(buyer, {"fill": {"claim_made": False}})
        assert "only the insurer has its details" in said(buyer)

        stack.clock.advance(timedelta(days=31))  # When a conversation would be deleted.
        for name in PAUSES.keys() - WITH_STAFF:
            await until_true(name)
