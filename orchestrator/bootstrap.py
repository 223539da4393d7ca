"""Wires the orchestrator."""

import asyncio
import os
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from datetime import timedelta

from pydantic import Field, SecretStr

from coverline.orchestrator.v1 import desk_pb2, models_pb2, orchestrator_pb2
from orchestrator import reading, services, tables
from orchestrator.desk.approvals import Approvals
from orchestrator.desk.claims import Claims
from orchestrator.desk.dashboard import Dashboard
from orchestrator.desk.dossier import Dossiers
from orchestrator.desk.handlers import DeskHandlers
from orchestrator.desk.queue import Queue
from orchestrator.engine import checkpoints
from orchestrator.engine.leases import Leases
from orchestrator.handlers import SessionHandlers
from orchestrator.models import providers
from orchestrator.models.breaker import Breaker
from orchestrator.models.chain import Chain
from orchestrator.models.consultant import Consultant
from orchestrator.models.handlers import ModelHandlers
from orchestrator.onboarding import graph as onboarding
from orchestrator.products import Products
from orchestrator.sessions import changes
from orchestrator.sessions.answering import Answering
from orchestrator.sessions.door import Door
from orchestrator.sessions.links import Links
from orchestrator.sessions.runner import Runner
from orchestrator.sessions.starting import Starter
from orchestrator.sessions.store import SessionStore
from orchestrator.sessions.views import Views
from orchestrator.withdrawal import graph as withdrawal
from servicekit import database, server
from servicekit.audit import Audit
from servicekit.audit_service import audit_service
from servicekit.auth import Signer, Verifier
from servicekit.clock import Clock, system_clock
from servicekit.idempotency import Ledger
from servicekit.limits import Limit
from servicekit.sealing import Hasher, Sealer
from servicekit.settings import SealingSettings

_SESSIONS = orchestrator_pb2.DESCRIPTOR.services_by_name["SessionService"]
_DESK = desk_pb2.DESCRIPTOR.services_by_name["DeskService"]
_MODELS = models_pb2.DESCRIPTOR.services_by_name["ModelService"]
# What a node gets on top of a model's time, so that a slow model never makes it time out.
_NODE_SECONDS = 20


class OrchestratorSettings(SealingSettings):
    signing_key: SecretStr
    identity_address: str
    catalog_address: str
    application_address: str
    lease_seconds: float = 10
    retry_seconds: float = 0.5  # Before a node's second try. It doubles for the third and fourth.
    turn_wait_seconds: float = 10
    self_serve_per_minute: int = 60
    model_timeout_seconds: float = 8  # For each candidate.
    model_route_seconds: float = 20  # For all of a route's candidates together.
    model_token_budget: int = 30_000  # For each session.
    model_countries: dict[providers.Provider, str] = Field(default_factory=dict)


@asynccontextmanager
async def running(
    settings: OrchestratorSettings,
    clock: Clock = system_clock,
    environ: Mapping[str, str] = os.environ,
) -> AsyncIterator[None]:
    """`environ` holds the model providers' own variables."""
    url = settings.database_url.get_secret_value()
    seal_keys = settings.seal_keys.get_secret_value()
    signer = Signer("orchestrator", settings.signing_key.get_secret_value())
    addresses = settings.identity_address, settings.catalog_address, settings.application_address
    async with (
        database.connected(url, settings.database_pool_size) as engine,
        checkpoints.pool(url, settings.database_pool_size) as pool,
        changes.listening(url) as changed,
        services.connected(*addresses, signer, clock) as domain,
        providers.connected(environ) as models,
    ):
        hasher = Hasher(settings.hmac_key.get_secret_value())
        verifier = Verifier(settings.identity_public_key, settings.orchestrator_public_key, clock)
        store = SessionStore(Sealer(seal_keys, "transcripts"), Sealer(seal_keys, "inputs"))
        leases = Leases(engine, timedelta(seconds=settings.lease_seconds))
        audit = Audit(tables.audit_events, clock)
        links = Links(engine, store, audit, hasher, verifier, clock)
        products = Products(domain, clock)

        route_seconds = settings.model_route_seconds
        consultant = Consultant(
            engine=engine,
            chain=Chain(models, Breaker(clock), settings.model_timeout_seconds, route_seconds),
            sealer=Sealer(seal_keys, "model-output"),
            clock=clock,
            token_budget=settings.model_token_budget,
            countries=settings.model_countries,
        )
        runner = Runner(
            engine=engine,
            store=store,
            leases=leases,
            checkpoints=checkpoints.Checkpoints(pool, Sealer(seal_keys, "checkpoints")),
            audit=audit,
            onboarding=onboarding.build(settings.retry_seconds, route_seconds + _NODE_SECONDS),
            withdrawal=withdrawal.build(settings.retry_seconds, _NODE_SECONDS),
            services=domain,
            products=products,
            consultant=consultant,
            clock=clock,
        )
        door = Door(
            engine=engine,
            store=store,
            leases=leases,
            audit=audit,
            hasher=hasher,
            runner=runner,
            changes=changed,
            clock=clock,
            patience_seconds=settings.turn_wait_seconds,
        )
        starter = Starter(
            engine=engine,
            store=store,
            leases=leases,
            links=links,
            audit=audit,
            hasher=hasher,
            services=domain,
            consultant=consultant,
            door=door,
            clock=clock,
            self_serve=Limit(
                tables.rate_limits, settings.self_serve_per_minute, timedelta(minutes=1)
            ),
        )
        views = Views(engine, store, domain, products, changed, links, clock)
        queue = Queue(engine, store, changed, clock)
        claims = Claims(engine, store, door, audit, clock)
        ledger = Ledger(engine, tables.requests, Sealer(seal_keys, "results"), hasher, clock)
        handlers = {
            _SESSIONS: SessionHandlers(starter, Answering(door, products, clock), views, queue),
            _DESK: DeskHandlers(
                door=door,
                views=views,
                claims=claims,
                links=links,
                approvals=Approvals(domain, door),
                dossiers=Dossiers(engine, store, domain, products),
                queue=queue,
                dashboard=Dashboard(engine, clock),
                clock=clock,
            ),
            _MODELS: ModelHandlers(engine, store, ledger, audit, models.configured),
            **audit_service(engine, tables.audit_events),
        }
        async with (
            runner.running(claims.requeue_abandoned),
            server.serving(settings, links.authenticate, handlers),
        ):
            warming = asyncio.create_task(asyncio.to_thread(reading.warm_up))
            yield
            await warming
