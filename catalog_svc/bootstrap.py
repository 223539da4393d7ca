"""Wires the catalog service together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from catalog_svc import tables
from catalog_svc.handlers.adjudication import AdjudicationHandlers
from catalog_svc.handlers.catalog import CatalogHandlers
from catalog_svc.handlers.publishing import PublishingHandlers
from catalog_svc.settings import CatalogSettings
from coverline.catalog.v1 import adjudication_pb2, catalog_pb2, publishing_pb2
from coverline.common.v1 import audit_pb2
from servicekit.audit.handlers import AuditHandlers
from servicekit.auth.revocation import identity_token_check
from servicekit.auth.tokens import Verifier
from servicekit.clock import Clock, system_clock
from servicekit.db import schema_check
from servicekit.rpc.server import serving
from servicekit.types.draft_limits import MOST_DRAFT_REQUEST_BYTES


@asynccontextmanager
async def running(settings: CatalogSettings, clock: Clock = system_clock) -> AsyncIterator[None]:
    verifier = Verifier(settings.identity_public_key, settings.orchestrator_public_key, clock)
    async with (
        schema_check.connect_migrated(settings, tables.MIGRATIONS) as engine,
        identity_token_check(settings.identity_address, settings.tls_dir) as check_token,
    ):
        services = {
            catalog_pb2: CatalogHandlers(engine, clock),
            adjudication_pb2: AdjudicationHandlers(engine, clock),
            publishing_pb2: PublishingHandlers(engine, clock, settings.carriers),
            audit_pb2: AuditHandlers(engine, tables.audit_events),
        }
        async with serving(
            settings,
            verifier.authenticate,
            services,
            check_token=check_token,
            engine=engine,
            max_request_bytes=MOST_DRAFT_REQUEST_BYTES,
        ):
            yield
