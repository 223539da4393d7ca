"""Schemathesis sends what the OpenAPI document allows, and what it does not. Nothing is a 5xx.

FUZZ_EXAMPLES (for each operation), FUZZ_SEED and FUZZ_PHASES make a longer or a different run.
"""

import asyncio
import json
import os
import sys
from pathlib import Path

import pytest

from tests.gateway.access.world import new_world
from tests.gateway.customers import new_customer
from tests.harness.database import new_database
from tests.harness.stack import running_stack

pytestmark = pytest.mark.system

OPTIONS = {
    "--checks": "not_a_server_error",
    "--max-examples": os.environ.get("FUZZ_EXAMPLES", "5"),
    "--seed": os.environ.get("FUZZ_SEED", "1"),
    "--phases": os.environ.get("FUZZ_PHASES", "fuzzing"),
    "--exclude-path-regex": "/(events|stream)$",  # These streams never end.
    "--max-redirects": "0",
    "--request-timeout": "120",
    "--suppress-health-check": "all",
    "--warnings": "off",
    "--generation-database": "none",
}


@pytest.fixture(scope="module")
async def world(cluster_url, tmp_path_factory):
    """On a stack of its own, since the fuzzer retires products and revokes keys."""
    database, sandbox = await new_database(cluster_url), tmp_path_factory.mktemp("sandbox")
    async with running_stack(database, sandbox) as stack:
        yield await new_world(stack)


@pytest.mark.parametrize("who", ["customer", "admin"])
async def test_no_request_is_a_server_error(world, who, tmp_path):
    token, known = world.callers[who].token, world.objects
    if who == "customer":
        customer = await new_customer(world.stack)
        await customer.verify()
        token, known = customer.token, known | {"session_id": customer.session_id}
    fuzzer = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "schemathesis.cli", "run", f"{world.stack.url}/openapi.json"),
        *("--header", f"Authorization: Bearer {token}", "--no-shrink", "--continue-on-failure"),
        *(word for option in OPTIONS.items() for word in option),
        cwd=tmp_path,
        env=os.environ
        | {
            "SCHEMATHESIS_HOOKS": str(Path(__file__).with_name("aiming.py")),
            "FUZZ_KNOWN": json.dumps(known),
            "FUZZ_TOKEN": token,
        },
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
    )
    report = (await fuzzer.communicate())[0].decode()
    print(report)
    assert fuzzer.returncode == 0
    # A fuzzer that was turned away at the door would pass too.
    succeeded = set((tmp_path / "succeeded").read_text().splitlines())
    print(f"{len(succeeded)} operations succeeded at least once.")
    assert "GET /api/sessions/{session_id}" in succeeded
