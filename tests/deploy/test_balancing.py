"""One channel, and replicas that come and go behind one name."""

import asyncio
from collections import Counter
from contextlib import AsyncExitStack

import pytest

from cli.stack.ports import free_port
from servicekit.rpc import client
from tests.deploy.names import name_server
from tests.deploy.replicas import replica, who_answers

# Each replica has a loopback address of its own, as only Linux gives them unasked.
pytestmark = pytest.mark.system


async def test_calls_are_shared_evenly_and_a_new_replica_is_found() -> None:
    port, hosts = free_port(), ["127.0.1.1"]
    settings = {"port": port, "max_connection_age_seconds": 2}
    async with (
        asyncio.timeout(120),
        name_server(lambda _: hosts) as resolver,
        replica(host="127.0.1.1", **settings),
        replica(host="127.0.1.2", **settings),
        client.channel(f"{resolver}identity.test:{port}") as channel,
    ):
        assert {await who_answers(channel) for _ in range(10)} == {"127.0.1.1"}

        hosts.append("127.0.1.2")

        shares = Counter()
        while shares != dict.fromkeys(hosts, 5):
            shares = Counter([await who_answers(channel) for _ in range(10)])


async def test_no_call_fails_while_replicas_stop_in_turn() -> None:
    port, hosts, answered = free_port(), [f"127.0.1.{n}" for n in range(1, 13)], Counter()

    async def keep_calling() -> None:
        while len(hosts) > 1:
            answered[await who_answers(channel)] += 1

    async with AsyncExitStack() as running, asyncio.timeout(120):
        stops = {host: await running.enter_async_context(AsyncExitStack()) for host in hosts}
        for host, stop in stops.items():
            await stop.enter_async_context(replica(host=host, port=port))
        resolver = await running.enter_async_context(name_server(lambda _: hosts[:2]))
        address = f"{resolver}identity.test:{port}"
        channel = await running.enter_async_context(client.channel(address))

        async with asyncio.TaskGroup() as callers:
            for _ in range(20):
                callers.create_task(keep_calling())
            while len(hosts) > 1:
                while answered[hosts[1]] < 20:  # noqa: ASYNC110
                    await asyncio.sleep(0.01)
                await stops[hosts.pop(0)].aclose()

    assert answered.keys() == stops.keys()
