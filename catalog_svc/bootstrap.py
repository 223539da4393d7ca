"""Wires the catalog service together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from catalog_svc.handlers import CatalogHandlers
from coverline.catalog.v1 import catalog_pb2
from servicekit.auth import Verifier
from servicekit.clock import Clock, system_clock
from servicekit.database import connected
from servicekit.server import serving
from servicekit.settings import ServiceSettings


class CatalogSettings(ServiceSettings):
    """The catalog holds no personal data, so it has no keys of its own."""


@asynccontextmanager
async def running(settings: CatalogSettings, clock: Clock = system_clock) -> AsyncIterator[None]:
    verifier = Verifier(settings.identity_public_key, settings.orchestrator_public_key, clock)
    service = catalog_pb2.DESCRIPTOR.services_by_name["CatalogService"]
    async with (
        connected(settings.database_url.get_secret_value(), settings.database_pool_size) as engine,
        serving(settings, verifier.authenticate, {service: CatalogHandlers(engine, clock)}),
    ):
        yield
