"""Wires the orchestrator."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import timedelta

from pydantic import SecretStr

from coverline.orchestrator.v1 import orchestrator_pb2
from orchestrator import services, tables
from orchestrator.engine import checkpoints
from orchestrator.engine.leases import Leases
from orchestrator.handlers import SessionHandlers
from orchestrator.onboarding import graph
from orchestrator.products import Products
from orchestrator.sessions import changes
from orchestrator.sessions.door import Door
from orchestrator.sessions.links import Links
from orchestrator.sessions.runner import Runner
from orchestrator.sessions.starting import Starter
from orchestrator.sessions.store import SessionStore
from orchestrator.sessions.views import Views
from servicekit import database, server
from servicekit.audit import Audit
from servicekit.auth import Signer, Verifier
from servicekit.clock import Clock, system_clock
from servicekit.limits import Limit
from servicekit.sealing import Hasher, Sealer
from servicekit.settings import SealingSettings


class OrchestratorSettings(SealingSettings):
    signing_key: SecretStr
    identity_address: str
    catalog_address: str
    application_address: str
    lease_seconds: float = 10
    retry_seconds: float = 0.5  # Before a node's second try. It doubles for the third and fourth.
    turn_wait_seconds: float = 10
    self_serve_per_minute: int = 60


@asynccontextmanager
async def running(
    settings: OrchestratorSettings, clock: Clock = system_clock
) -> AsyncIterator[None]:
    url = settings.database_url.get_secret_value()
    seal_keys = settings.seal_keys.get_secret_value()
    signer = Signer("orchestrator", settings.signing_key.get_secret_value())
    addresses = settings.identity_address, settings.catalog_address, settings.application_address
    async with (
        database.connected(url, settings.database_pool_size) as engine,
        checkpoints.pool(url, settings.database_pool_size) as pool,
        changes.listening(url) as changed,
        services.connected(*addresses, signer, clock) as domain,
    ):
        hasher = Hasher(settings.hmac_key.get_secret_value())
        verifier = Verifier(settings.identity_public_key, settings.orchestrator_public_key, clock)
        store = SessionStore(Sealer(seal_keys, "transcripts"), Sealer(seal_keys, "inputs"))
        saved = checkpoints.Checkpoints(pool, Sealer(seal_keys, "checkpoints"))
        leases = Leases(engine, timedelta(seconds=settings.lease_seconds))
        audit = Audit(tables.audit_events, clock)
        links = Links(engine, hasher, verifier, clock)
        products = Products(domain, clock)
        onboarding = graph.build(settings.retry_seconds)
        starts = Limit(tables.rate_limits, settings.self_serve_per_minute, timedelta(minutes=1))
        patience = settings.turn_wait_seconds

        runner = Runner(engine, store, leases, saved, audit, onboarding, domain, products, clock)
        door = Door(
            engine, store, leases, audit, hasher, products, runner, changed, clock, patience
        )
        starter = Starter(engine, store, leases, links, audit, hasher, domain, door, clock, starts)
        views = Views(engine, store, domain, products, changed, clock)

        service = orchestrator_pb2.DESCRIPTOR.services_by_name["SessionService"]
        handlers = {service: SessionHandlers(starter, door, views)}
        async with runner.running(), server.serving(settings, links.authenticate, handlers):
            yield
