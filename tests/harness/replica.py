"""One more orchestrator, with a gateway of its own, on a stack's database and services."""

from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import replace

from cli.stack.ports import LOOPBACK, free_port
from gateway import bootstrap as gateway
from orchestrator import bootstrap as orchestrator
from servicekit.rpc import client
from tests.harness.http import http_client
from tests.harness.stack import Stack


@asynccontextmanager
async def replica(
    stack: Stack, environ: Mapping[str, str] | None = None, **settings: object
) -> AsyncIterator[Stack]:
    """`environ` configures model providers, and `settings` change the orchestrator's."""
    own = stack.settings.orchestrator.model_copy(update={"port": free_port(), **settings})
    address = f"{LOOPBACK}:{own.port}"
    front = stack.settings.gateway.model_copy(
        update={"port": free_port(), "orchestrator_address": address}
    )
    url = f"http://{LOOPBACK}:{front.port}"
    async with (
        orchestrator.running(own, stack.clock, environ or {}),
        gateway.running(front),
        client.channel(address) as channel,
        http_client(url) as http,
    ):
        yield replace(
            stack, url=url, http=http, channels={**stack.channels, "orchestrator": channel}
        )
