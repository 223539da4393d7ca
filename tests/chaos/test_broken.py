"""The checker catches a product whose defences have been taken away, and passes it with them."""

import asyncio
import re
from uuid import uuid4

import pytest

from tests.chaos.checks import violations
from tests.chaos.fleet import running_fleet
from tests.chaos.journeys import PHONE
from tests.chaos.run import Load, rehearsed
from tests.harness.command import eventually
from tests.harness.database import connection

pytestmark = pytest.mark.system

LOAD = Load(conversations=2, at_once=2, journeys=(PHONE,), repeats=0)
FREEZES = 3  # What harm one does, if any, depends on the write at which it falls.
# Whoever has ever held a lease goes on holding it.
UNFENCE = """
    CREATE FUNCTION orchestration.unfence() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
        NEW.fence = OLD.fence;
        NEW.expires_at = coalesce(NEW.expires_at, 'infinity');
        RETURN NEW;
    END $$;
    CREATE TRIGGER unfenced BEFORE UPDATE ON orchestration.leases
    FOR EACH ROW EXECUTE FUNCTION orchestration.unfence()
"""


@pytest.fixture(scope="module")
async def fleet(tmp_path_factory):
    logs = tmp_path_factory.mktemp("logs")
    async with running_fleet(logs, lease_seconds=2, retry_seconds=0.05) as fleet:
        yield fleet


async def failed_checks(fleet, fault) -> set[str]:
    async with rehearsed(fleet, LOAD) as run:
        return {violation.check for violation in violations(await run.drive(fault(run)))}


async def lose_a_submissions_reply(run):
    """At the tap, since the sandbox's own fault might fall on a cancellation."""
    lost = asyncio.Event()

    def trap(effect, _replica):
        is_first = effect.name == "contract/applications" and not lost.is_set()
        if is_first:
            lost.set()
        return is_first

    run.fleet.taps.trap = trap
    await lost.wait()


async def freeze_mid_turn(run):
    await run.saboteur().freeze(mid_turn=True)
    started = len(run.visits)  # Conversations that begin after it wakes give it time to do harm.
    await eventually(lambda: len(run.visits) > started + LOAD.at_once)


async def test_a_submission_with_a_new_key_for_each_try_is_caught(fleet, monkeypatch):
    def new_key(request: bytes) -> bytes:
        return re.sub(rb"(?i)(?<=idempotency-key: )\S+", str(uuid4()).encode(), request)

    assert await failed_checks(fleet, lose_a_submissions_reply) == set()
    monkeypatch.setattr(fleet.taps, "tamper", new_key)
    assert await failed_checks(fleet, lose_a_submissions_reply) == {"submitted_once"}


async def test_a_lease_that_fences_nobody_is_caught(fleet):
    assert await failed_checks(fleet, freeze_mid_turn) == set()
    async with connection(fleet.wiring.database_url) as db:
        await db.execute(UNFENCE)
        try:
            failed = set()
            for _ in range(FREEZES):
                if "applied_once" in (failed := await failed_checks(fleet, freeze_mid_turn)):
                    break
            assert "applied_once" in failed
        finally:
            await db.execute("DROP FUNCTION orchestration.unfence CASCADE")
