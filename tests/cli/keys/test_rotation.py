"""Changing every key of a stack that has one of everything in it."""

import asyncio
from dataclasses import replace
from functools import partial

import pytest

from cli.keys.key_set import Keys
from cli.keys.sealed_columns import SEALED
from servicekit.errors import Misconfigured
from tests.gateway.access.world import new_world
from tests.gateway.customers import TRIP, bearer, new_customer
from tests.harness.command import coverline, coverline_up
from tests.harness.stack import running_stack

pytestmark = pytest.mark.system

run = partial(asyncio.to_thread, coverline)


def without_old(keys):
    names = [f"{service}_seal_keys" for service in SEALED]
    return replace(keys, **{name: getattr(keys, name).partition(",")[0] for name in names})


async def test_each_service_is_resealed_while_it_sells(empty_database, tmp_path):
    stack_with = partial(running_stack, empty_database, tmp_path)
    old = Keys()
    both = old.with_new_seal_keys()
    async with stack_with(old) as stack:
        world, paused = await new_world(stack), await new_customer(stack)
        await paused.verify()
        sale_file = f"/api/sessions/{world.objects['session_id']}/sale-file"
        admin = bearer(world.callers["admin"].token)
        signed = (await stack.http.get(sale_file, headers=admin)).raise_for_status().text

    with pytest.raises(Misconfigured, match="lacks key 1"):
        async with stack_with(without_old(both)):
            pass

    async with stack_with(both) as stack:
        selling = asyncio.create_task((await new_customer(stack)).buy_trip())
        for service in SEALED:
            rotated = await run(
                *("keys", "rotate"),
                COVERLINE_DATABASE_URL=stack.role_urls[service],
                COVERLINE_SEAL_KEYS=both.for_service(service)["seal_keys"],
            )
            assert (rotated.returncode, rotated.stderr) == (0, "")
            assert f"{service}: key 1 can be dropped" in rotated.stdout
            assert "requests.result: " in rotated.stdout or "events.sealed: " in rotated.stdout
        assert (await selling)["session"]["status"] == "SUBMITTED"

    async with stack_with(without_old(both)) as stack:
        assert (await stack.http.get(sale_file, headers=admin)).text == signed
        assert (await replace(paused, stack=stack).answer(text=TRIP))["recommendations"]


async def test_a_local_stack_is_rotated_whole(data_folder):
    folder = "--data-dir", data_folder.path
    async with coverline_up(data_folder):
        assert (await run("keys", "add", *folder)).returncode == 0
        early = await run("keys", "rotate", *folder)
        assert (early.returncode, "seals with key 1, not 2" in early.stderr) == (1, True)

    async with coverline_up(data_folder):
        assert (await run("keys", "status", *folder)).stdout.count("1, 2") == len(SEALED)
        rotated = await run("keys", "rotate", *folder)
        assert rotated.stdout.count("key 1 can be dropped") == len(SEALED)
