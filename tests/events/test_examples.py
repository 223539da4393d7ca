"""The examples of docs/integrating.md, run as they are written."""

import asyncio
import json
import os
import re
import subprocess
import sys
from contextlib import asynccontextmanager
from pathlib import Path

import pytest

from cli.play.conversation import checked
from tests.events.tenants import PATIENCE, allowing, new_tenant, receiving
from tests.harness.command import eventually
from tests.harness.tools import tool

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs/integrating.md").read_text()


def blocks(language):
    return re.findall(rf"^```{language}\n(.*?)^```", PAGE, re.MULTILINE | re.DOTALL)


[GRPCURL], [FOLLOWER, VERIFIER], [SAMPLE] = blocks("sh"), blocks("python"), blocks("json")


@pytest.fixture
async def tenant(stack):
    return await new_tenant(stack, selling=True)


async def write_manifest(folder, tenant, **rights):
    key = await tenant("POST /api-keys", name="Example", **rights)
    (folder / ".coverline").mkdir()
    manifest = {"api_key": key["secret"], "grpc": tenant.stack.grpc}
    (folder / ".coverline/stack.json").write_text(json.dumps(manifest))


@pytest.mark.system
async def test_grpcurl(tenant, tmp_path):
    await write_manifest(tmp_path, tenant, role="ADMIN")
    ran = await asyncio.to_thread(
        subprocess.run,
        ["bash", "-euo", "pipefail", "-c", GRPCURL],
        cwd=tmp_path,
        env=os.environ | {"PATH": f"{tool('grpcurl').parent}:{os.environ['PATH']}"},
        capture_output=True,
        text=True,
        timeout=PATIENCE,
    )
    assert ran.returncode == 0, ran.stderr
    lines = ran.stdout.splitlines()
    assert {"coverline.orchestrator.v1.WebhookService", "US-TRAVEL"} <= set(lines)
    assert "message CreateSessionRequest {" in lines
    assert lines[-2:] == ["WAIT_IDENTITY_INFO", "LIFECYCLE_EVENT_TYPE_STARTED"]


@asynccontextmanager
async def follower(folder):
    """Yields a way to read its next line."""
    command = [sys.executable, "-c", FOLLOWER]
    environment = os.environ | {"PYTHONPATH": str(ROOT / "protos")}
    process = await asyncio.to_thread(
        subprocess.Popen, command, cwd=folder, env=environment, stdout=subprocess.PIPE, text=True
    )
    with process:
        try:
            async with asyncio.timeout(PATIENCE):
                yield lambda: asyncio.to_thread(process.stdout.readline)
        finally:
            process.kill()


@pytest.mark.system
async def test_the_python_client_carries_on_where_it_stopped(tenant, tmp_path):
    await write_manifest(tmp_path, tenant, role="VIEWER", scopes=["EVENTS"])
    cursor = tmp_path / "cursor.txt"
    async with follower(tmp_path) as line:
        customer = await tenant.customer_at("IDENTITY_INFO")
        assert await line() == f"{customer.session_id} LIFECYCLE_EVENT_TYPE_STARTED\n"
        await eventually(lambda: cursor.exists() and cursor.read_text() == "1")
    checked(await customer.answer({"action": "PERSON"}))
    async with follower(tmp_path) as line:
        assert await line() == f"{customer.session_id} LIFECYCLE_EVENT_TYPE_HANDED_OFF\n"


def shape(value):
    is_object = isinstance(value, dict)
    return {key: shape(each) for key, each in value.items()} if is_object else type(value)


async def test_a_real_webhook_is_like_the_sample_and_passes_the_check(stack, tenant):
    async with receiving() as receiver:
        with allowing(stack, receiver.origin):
            endpoint = await tenant("POST /webhook-endpoints", url=receiver.origin)
            await tenant.customer_at(None)
            await tenant.settled(endpoint)
    [post], example = receiver.posts, {}
    exec(VERIFIER, example)

    assert example["event_of"](endpoint["secret"], post.body, post.headers) == post.json["data"]
    assert shape(post.json) == shape(json.loads(SAMPLE))
