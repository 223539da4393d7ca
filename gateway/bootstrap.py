"""Wires the gateway to the services behind it."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from gateway.app import create_app
from gateway.clients import Clients
from gateway.settings import GatewaySettings
from servicekit.http import server
from servicekit.rpc import client

__all__ = ["GatewaySettings", "running"]


@asynccontextmanager
async def running(settings: GatewaySettings) -> AsyncIterator[None]:
    addresses = {
        "orchestrator": settings.orchestrator_address,
        "identity": settings.identity_address,
        "catalog": settings.catalog_address,
        "application": settings.application_address,
    }
    async with AsyncExitStack() as stack:
        channels = {
            name: await stack.enter_async_context(client.channel(address, settings.tls_dir))
            for name, address in addresses.items()
        }
        clients = Clients(channels, settings.max_streams)
        await stack.enter_async_context(
            server.serving(
                settings,
                create_app(clients, settings),
                proxy_headers=bool(settings.trusted_proxies),
                forwarded_allow_ips=settings.trusted_proxies,
            )
        )
        stack.callback(clients.close_streams)
        yield
