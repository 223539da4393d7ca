"""Which job runs next: urgent ones at once, and the rest with tenants taking turns."""

import asyncio
from datetime import timedelta
from unittest.mock import patch
from uuid import uuid4

import pytest

from orchestrator.events.webhooks.delivery_store import RetryWebhook, SendWebhook
from orchestrator.outreach.delivery.jobs import DeliverMessage
from orchestrator.outreach.leads.actions import LeadActions
from orchestrator.outreach.leads.from_sessions import MakeLead
from orchestrator.outreach.leads.import_job import ImportRows
from orchestrator.outreach.runs.actions import AdvanceRun
from orchestrator.privacy.actions import ServePrivacyRequest
from orchestrator.privacy.retention import ExpireSession, PurgeSession
from orchestrator.runtime import jobs
from servicekit.db.engine import connected
from servicekit.rpc.capacity import Drain
from tests.identity.staffing import new_workspace
from tests.outreach.leads.people import People

BUSY, QUIET = uuid4(), uuid4()


class Routine(jobs.Job):
    name = "Routine"

    label: str = ""


class Serial(Routine):
    name = "Serial"
    most_at_once = 1


class Urgent(Routine):
    name = "Urgent"
    is_urgent = True


@pytest.fixture
async def enqueue(stack):
    async with connected(stack.role_urls["orchestrator"]) as engine:

        async def enqueue(tenant_id, *queued, **options):
            async with engine.begin() as db:
                for job in queued:
                    await jobs.enqueue(db, tenant_id, job, **options)

        yield enqueue
    kinds = [Routine.name, Serial.name, Urgent.name]
    await stack.query("DELETE FROM orchestration.pgqueuer WHERE entrypoint = ANY($1)", kinds)


def working(stack, handlers):
    url = stack.role_urls["orchestrator"]
    return jobs.working(url, handlers, timedelta(seconds=15), Drain(3_600))


async def test_an_urgent_job_runs_while_other_jobs_hold_every_slot(stack, enqueue):
    started, served = asyncio.Queue(), asyncio.Event()

    async def hold(job):
        started.put_nowait(job)
        await served.wait()

    async def serve(_job):
        served.set()

    await enqueue(BUSY, *[Routine()] * 12)
    async with working(stack, {Routine: hold, Urgent: serve}), asyncio.timeout(30):
        for _ in range(8):
            await started.get()
        await enqueue(QUIET, Urgent())
        await served.wait()


async def test_a_tenant_that_comes_late_takes_turns_with_anothers_backlog(stack, enqueue):
    order = asyncio.Queue()

    async def run(job):
        if job.label == "a1":
            await enqueue(QUIET, Serial(label="b0"), Serial(label="b1"))
        order.put_nowait(job.label)

    await enqueue(QUIET, *[Serial(label="tomorrow")] * 3, delay=timedelta(days=1))
    await enqueue(BUSY, *(Serial(label=f"a{n}") for n in range(6)))
    async with working(stack, {Serial: run}), asyncio.timeout(30):
        ran = [await order.get() for _ in range(8)]

    assert ran == ["a0", "a1", "a2", "b0", "a3", "b1", "a4", "a5"]


async def test_long_imports_make_way_for_another_tenants(stack):
    busy, quiet = [People(stack, (await new_workspace(stack)).tenant_id) for _ in range(2)]
    take, order, all_queued = LeadActions.record, [], asyncio.Event()

    async def noting(intake, caller, *arguments, **how):
        await all_queued.wait()
        order.append(caller.tenant_id)
        return await take(intake, caller, *arguments, **how)

    file = "name,email\n" + "".join(f"P{n},p{n}@example.com\n" for n in range(4))
    with (
        patch.object(LeadActions, "record", noting),
        patch("orchestrator.outreach.leads.store._BATCH_SIZE", 1),
        patch("orchestrator.outreach.leads.import_job._BATCHES_PER_JOB", 1),
    ):
        for _ in range(3):
            await busy.upload(file, market="US", wait="false")
        await quiet.upload("name,email\nAna,ana@example.com", market="US", wait="false")
        all_queued.set()
        running = "SELECT 1 FROM orchestration.lead_imports WHERE status = 'RUNNING'"
        async with asyncio.timeout(60):
            while await stack.query(running):  # noqa: ASYNC110
                await asyncio.sleep(0.1)

    assert len(order) == 13
    assert order.index(quiet.tenant_id) <= 4


def test_jobs_keep_the_names_that_released_versions_queued_them_under():
    assert AdvanceRun.name == "AdvanceRun"
    assert DeliverMessage.name == "DeliverMessage"
    assert ExpireSession.name == "ExpireSession"
    assert ImportRows.name == "ImportRows"
    assert MakeLead.name == "MakeLead"
    assert PurgeSession.name == "PurgeSession"
    assert RetryWebhook.name == "RetryWebhook"
    assert SendWebhook.name == "SendWebhook"
    assert ServePrivacyRequest.name == "ServePrivacyRequest"
