"""A real Redis: running, behind, and killed."""

import asyncio
import json
import subprocess

import pytest
from pydantic import SecretStr
from redis.asyncio import Redis

from cli.stack.ports import LOOPBACK, free_port
from orchestrator.outreach.runs import status_cache
from orchestrator.runtime import node_attempts
from tests.harness.replica import replica
from tests.outreach.runs.follow_ups import FollowUp, leaver


@pytest.fixture
def server(tmp_path):
    port = free_port()
    command = ["redis-server", "--bind", LOOPBACK, "--port", str(port), "--save", ""]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE) as process:
        try:
            next(line for line in process.stdout if b"Ready to accept" in line)
            yield process, f"redis://{LOOPBACK}:{port}"
        finally:
            process.kill()


async def test_redis_saves_a_read_and_changes_no_answer(stack, server, monkeypatch):
    process, url = server
    monkeypatch.setattr(status_cache, "_TIMEOUT_SECONDS", 10)  # A busy machine is not an outage.
    async with replica(stack, redis_url=SecretStr(url)) as cached, Redis.from_url(url) as redis:
        follow_up = await FollowUp(cached).of(await leaver(stack))
        await follow_up.start()
        key = f"coverline:run:{stack.tenant_id}:{follow_up.run['run_id']}"
        waiting = await redis.get(key)
        assert json.loads(waiting)["status"] == "AWAITING_APPROVAL"
        assert 3_500 < await redis.ttl(key) <= 3_600
        with monkeypatch.context() as without:
            without.delattr(node_attempts, "latest")
            await follow_up.at_rest()
        assert follow_up.nodes()[-1] == "approval_gate"

        await follow_up.decide("REQUEST_CHANGES", note="Shorter")
        await redis.set(key, waiting)  # As if it had missed every write since.
        await follow_up.at_rest()
        assert follow_up.nodes().count("draft_message") == 2

        process.kill()
        await asyncio.to_thread(process.wait)
        assert await follow_up.decide("APPROVE") == "COMPLETED"
        assert follow_up.nodes()[-1] == "finish"
