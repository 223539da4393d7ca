"""Wires the orchestrator."""

import asyncio
import os
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from datetime import timedelta
from functools import partial
from types import ModuleType

from google.protobuf.descriptor import ServiceDescriptor

from coverline.orchestrator.v1 import (
    delivery_pb2,
    desk_pb2,
    leads_pb2,
    lifecycle_pb2,
    models_pb2,
    orchestrator_pb2,
    privacy_pb2,
    runs_pb2,
    webhooks_pb2,
)
from orchestrator import clients as services
from orchestrator import nlu, tables
from orchestrator.desk.approvals import Approvals
from orchestrator.desk.claims import Claims
from orchestrator.desk.dashboard import Dashboard
from orchestrator.desk.handlers import DeskHandlers
from orchestrator.desk.session_detail import SessionDetails
from orchestrator.desk.stuck_sessions import StuckSessions
from orchestrator.events.feed import Feed
from orchestrator.events.handlers import LifecycleHandlers
from orchestrator.events.webhooks import http_client
from orchestrator.events.webhooks.actions import WebhookActions
from orchestrator.events.webhooks.delivery_store import RetryWebhook, SendWebhook
from orchestrator.events.webhooks.handlers import WebhookHandlers
from orchestrator.events.webhooks.jobs import Sender
from orchestrator.events.webhooks.store import EndpointStore
from orchestrator.graphs.followup import graph as follow_up
from orchestrator.graphs.followup.context import Dependencies
from orchestrator.graphs.onboarding import graph as onboarding
from orchestrator.graphs.onboarding.state import PARALLEL_CHANNELS
from orchestrator.graphs.upgrade import upgrade_thread
from orchestrator.graphs.withdrawal import graph as withdrawal
from orchestrator.llm import providers
from orchestrator.llm.breaker import Breaker
from orchestrator.llm.client import LlmClient
from orchestrator.llm.fallback import FallbackChain
from orchestrator.llm.handlers import ModelHandlers
from orchestrator.outreach.delivery.handlers import DeliveryHandlers
from orchestrator.outreach.delivery.jobs import DeliverMessage, OutboxDispatcher
from orchestrator.outreach.delivery.opt_outs import OptOuts
from orchestrator.outreach.leads.actions import LeadActions
from orchestrator.outreach.leads.from_sessions import MakeLead, Sweeper
from orchestrator.outreach.leads.handlers import LeadHandlers
from orchestrator.outreach.leads.import_job import ImportRows, Imports
from orchestrator.outreach.leads.store import ImportStore
from orchestrator.outreach.off_sale import OffSale
from orchestrator.outreach.runs import status_cache
from orchestrator.outreach.runs.actions import AdvanceRun, RunActions
from orchestrator.outreach.runs.handlers import RunHandlers
from orchestrator.outreach.runs.jobs import RunWorker
from orchestrator.outreach.runs.lead_profiles import Profiles
from orchestrator.privacy.actions import PrivacyActions, ServePrivacyRequest
from orchestrator.privacy.erase import Eraser
from orchestrator.privacy.export import Exporter
from orchestrator.privacy.handlers import PrivacyHandlers
from orchestrator.privacy.purge import Purger
from orchestrator.privacy.retention import ExpireSession, PurgeSession, Retention
from orchestrator.privacy.store import RequestStore
from orchestrator.product_cache import ProductCache
from orchestrator.runtime import checkpointer, jobs, notifications
from orchestrator.runtime.job_metrics import survey_jobs
from orchestrator.runtime.leases import Leases
from orchestrator.runtime.periodic import PeriodicTask, repeating
from orchestrator.runtime.threads import Threads
from orchestrator.sessions import metrics as measures
from orchestrator.sessions.actions import SessionActions
from orchestrator.sessions.create import SessionCreator
from orchestrator.sessions.handlers import SessionHandlers
from orchestrator.sessions.inputs import InputService
from orchestrator.sessions.link_codes import LinkCodes
from orchestrator.sessions.links import Links
from orchestrator.sessions.queue import Queue
from orchestrator.sessions.retries import Retries
from orchestrator.sessions.store import SessionStore
from orchestrator.sessions.stream_limits import StreamLimits
from orchestrator.sessions.turn_runner import TurnRunner
from orchestrator.sessions.views import Views
from orchestrator.settings import OrchestratorSettings
from servicekit.audit.handlers import audit_service
from servicekit.audit.log import Audit
from servicekit.auth.revocation import asking_identity
from servicekit.auth.tokens import Signer, Verifier
from servicekit.clock import Clock, system_clock
from servicekit.crypto.sealing import Hasher, Sealer
from servicekit.db import schema_check
from servicekit.db.engine import Engine
from servicekit.db.idempotency import IdempotencyStore
from servicekit.db.rate_limit import Limit
from servicekit.rpc import server
from servicekit.rpc.capacity import Capacity, Drain
from servicekit.telemetry import metrics


@dataclass(frozen=True, slots=True)
class _Dependencies:
    """What both sessions and follow-ups are built from."""

    settings: OrchestratorSettings
    clock: Clock
    engine: Engine
    services: services.Clients
    products: ProductCache
    consultant: LlmClient
    store: SessionStore
    links: Links
    leases: Leases
    threads: Threads
    audit: Audit
    hasher: Hasher


@dataclass(slots=True)
class _Registry:
    rpcs: dict[ServiceDescriptor, object] = field(default_factory=dict)
    workers: dict[type[jobs.Job], jobs.Handler] = field(default_factory=dict)
    chores: list[PeriodicTask] = field(default_factory=list)
    housekeeping: list[PeriodicTask] = field(
        default_factory=list
    )  # Chores that no customer waits for.

    def serve(self, module: ModuleType, handlers: object) -> None:
        [service] = module.DESCRIPTOR.services_by_name.values()
        self.rpcs[service] = handlers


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
    redis_url = settings.redis_url.get_secret_value() if settings.redis_url else None
    if settings.probe_port:
        # A replica that passes its probe gets a full share of turns, which warming would starve.
        await asyncio.to_thread(nlu.warm_up)
    async with (
        schema_check.connected(settings, tables.MIGRATIONS) as engine,
        tables.keyring.holding(engine, settings) as replica,
        checkpointer.connected(url) as checkpoint_pool,
        notifications.listening(url) as changed,
        services.connected(*addresses, settings.tls_dir, signer, clock) as domain,
        providers.connected(environ) as models,
        status_cache.connected(engine, redis_url) as statuses,
        http_client.connected(settings.webhook_origins, clock) as poster,
    ):
        hasher = Hasher(settings.hmac_key.get_secret_value())
        verifier = Verifier(settings.identity_public_key, settings.orchestrator_public_key, clock)
        store = SessionStore(Sealer(seal_keys, "transcripts"), Sealer(seal_keys, "inputs"))
        audit = Audit(tables.audit_events, clock)
        patience = settings.model_timeout_seconds, settings.model_route_seconds
        parts = _Dependencies(
            settings=settings,
            clock=clock,
            engine=engine,
            services=domain,
            products=ProductCache(domain, clock),
            consultant=LlmClient(
                engine=engine,
                chain=FallbackChain(models, Breaker(clock), *patience),
                sealer=Sealer(seal_keys, "model-output"),
                clock=clock,
                token_budget=settings.model_token_budget,
                countries=settings.model_countries,
            ),
            store=store,
            links=Links(engine, store, audit, hasher, verifier, clock),
            leases=Leases(engine, timedelta(seconds=settings.lease_seconds)),
            threads=Threads(
                checkpoint_pool, Sealer(seal_keys, "checkpoints"), PARALLEL_CHANNELS, upgrade_thread
            ),
            audit=audit,
            hasher=hasher,
        )
        duties = _Registry(dict(audit_service(engine, tables.audit_events)))
        ledger = IdempotencyStore(
            engine, tables.requests, Sealer(seal_keys, "results"), hasher, clock
        )
        duties.serve(
            models_pb2, ModelHandlers(engine, store.get_for, ledger, audit, models.configured)
        )
        off_sale = OffSale(engine, domain, parts.products)
        runs = _wire_follow_ups(parts, duties, statuses, off_sale)
        _wire_delivery(parts, duties, off_sale)
        _wire_leads(parts, duties, runs, Sealer(seal_keys, "imports"))
        _wire_privacy(parts, duties, Sealer(seal_keys, "privacy"))
        duties.serve(lifecycle_pb2, LifecycleHandlers(Feed(engine, changed, clock)))
        _wire_webhooks(parts, duties, poster, ledger, Sealer(seal_keys, "webhooks"))
        runner = _wire_sessions(parts, duties, changed, runs)
        seats = StreamLimits(engine, replica, settings.streams_per_caller)
        duties.chores.append(seats.free_seats)
        drain = Drain(settings.drain_seconds)
        async with (
            runner.running(drain),
            jobs.working(url, duties.workers, parts.leases.term * 1.5, drain) as stop_taking_jobs,
            asking_identity(settings.identity_address, settings.tls_dir) as check_token,
            server.serving(
                settings,
                parts.links.authenticate,
                duties.rpcs,
                seats.taken,
                check_token=check_token,
                engine=engine,
            ),
            repeating(duties.chores, every_seconds=1),
            repeating(duties.housekeeping, settings.housekeeping_seconds),
            metrics.surveying(
                partial(survey_jobs, engine, duties.workers),
                partial(measures.survey_queue, engine, clock),
            ),
        ):
            measures.start_at_zero()
            warming = asyncio.create_task(asyncio.to_thread(nlu.warm_up))
            yield
            drain.begin()
            stop_taking_jobs()
            await warming


def _wire_sessions(
    parts: _Dependencies, duties: _Registry, changed: notifications.Notifications, runs: RunActions
) -> TurnRunner:
    settings, engine, store, clock = parts.settings, parts.engine, parts.store, parts.clock
    runner = TurnRunner(
        engine=engine,
        store=store,
        leases=parts.leases,
        threads=parts.threads,
        node_seconds=settings.node_seconds,
        audit=parts.audit,
        onboarding=onboarding.build(settings.retry_seconds),
        withdrawal=withdrawal.build(settings.retry_seconds),
        services=parts.services,
        products=parts.products,
        consultant=parts.consultant,
        clock=clock,
        arrivals=Capacity(settings.max_turns),
    )
    door = InputService(
        engine=engine,
        store=store,
        leases=parts.leases,
        audit=parts.audit,
        hasher=parts.hasher,
        runner=runner,
        changes=changed,
        clock=clock,
        wait_seconds=settings.turn_wait_seconds,
        inputs_per_session=settings.inputs_per_session,
    )
    starter = SessionCreator(
        engine=engine,
        store=store,
        leases=parts.leases,
        links=parts.links,
        audit=parts.audit,
        hasher=parts.hasher,
        services=parts.services,
        consultant=parts.consultant,
        door=door,
        clock=clock,
        self_serve=Limit(tables.rate_limits, settings.self_serve_per_minute, timedelta(minutes=1)),
    )
    views = Views(engine, store, parts.services, parts.products, changed, parts.links, clock)
    queue = Queue(engine, store, changed, clock)
    claims = Claims(engine, store, door, parts.services, parts.audit, clock)
    answering = SessionActions(door, parts.products, parts.services, clock)
    unlocking = LinkCodes(parts.links, parts.services, parts.products)
    sessions = SessionHandlers(starter, answering, unlocking, views, queue, runner)
    duties.serve(orchestrator_pb2, sessions)
    desk = DeskHandlers(
        door=door,
        answering=answering,
        views=views,
        claims=claims,
        rescue=StuckSessions(engine, store, parts.leases, door, parts.services, parts.audit, clock),
        links=parts.links,
        approvals=Approvals(parts.services, door, runs),
        dossiers=SessionDetails(engine, store, parts.services, parts.products),
        queue=queue,
        dashboard=Dashboard(engine, clock),
        clock=clock,
    )
    duties.serve(desk_pb2, desk)
    duties.chores.append(runner.adopt_abandoned)
    duties.housekeeping.append(Retries(engine, door, clock).start_due_retries)
    duties.housekeeping += claims.requeue_abandoned, claims.requeue_revoked
    return runner


def _wire_follow_ups(
    parts: _Dependencies, duties: _Registry, statuses: status_cache.StatusCache, off_sale: OffSale
) -> RunActions:
    settings, engine, clock = parts.settings, parts.engine, parts.clock
    runs = RunActions(engine, parts.services, parts.consultant, statuses, parts.audit, clock)
    profiles = Profiles(engine, parts.store, parts.services, parts.products, off_sale)
    advancing = RunWorker(
        engine=engine,
        leases=parts.leases,
        threads=parts.threads,
        node_seconds=settings.node_seconds,
        graph=follow_up.build(settings.retry_seconds),
        means=Dependencies(parts.services, profiles.of, parts.consultant, clock),
        off_sale=off_sale,
        statuses=statuses,
        audit=parts.audit,
        clock=clock,
    )
    duties.serve(runs_pb2, RunHandlers(engine, runs, statuses))
    duties.workers[AdvanceRun] = jobs.Watched(advancing.advance, advancing.give_up)
    duties.housekeeping.append(off_sale.review_waiting_drafts)
    return runs


def _wire_delivery(parts: _Dependencies, duties: _Registry, off_sale: OffSale) -> None:
    public_url = parts.settings.public_url
    courier = OutboxDispatcher(
        parts.engine, parts.services, parts.links, off_sale, public_url, parts.clock
    )
    duties.serve(delivery_pb2, DeliveryHandlers(parts.services))
    duties.workers[DeliverMessage] = courier.attempt
    duties.chores.append(courier.queue_due)
    duties.housekeeping.append(OptOuts(parts.services).stop_opted_out)


def _wire_leads(parts: _Dependencies, duties: _Registry, runs: RunActions, sealer: Sealer) -> None:
    engine, clock, intake = parts.engine, parts.clock, LeadActions(parts.services)
    imports = Imports(engine, ImportStore(sealer), intake, parts.audit, parts.hasher, clock)
    idle_after = timedelta(minutes=parts.settings.lead_idle_minutes)
    sweeper = Sweeper(engine, parts.services, intake, runs, clock, idle_after)
    duties.serve(leads_pb2, LeadHandlers(intake, imports))
    duties.workers[ImportRows] = jobs.Watched(imports.work, imports.give_up)
    duties.workers[MakeLead] = sweeper.make_lead
    duties.housekeeping.append(sweeper.sweep)


def _wire_webhooks(
    parts: _Dependencies,
    duties: _Registry,
    poster: http_client.Poster,
    ledger: IdempotencyStore,
    sealer: Sealer,
) -> None:
    store = EndpointStore(sealer)
    managing = WebhookActions(store, poster.allowed, ledger, parts.audit, parts.clock)
    sender = Sender(parts.engine, store, poster, parts.clock)
    duties.serve(webhooks_pb2, WebhookHandlers(parts.engine, store, managing))
    for kind in SendWebhook, RetryWebhook:
        duties.workers[kind] = jobs.Watched(sender.attempt, sender.give_up)


def _wire_privacy(parts: _Dependencies, duties: _Registry, sealer: Sealer) -> None:
    settings, engine, audit, clock = parts.settings, parts.engine, parts.audit, parts.clock
    purger = Purger(parts.store, clock, timedelta(days=settings.record_retention_days))
    eraser = Eraser(engine, purger, parts.services, audit, clock)
    exporter = Exporter(engine, parts.store, parts.consultant.sealer, parts.services)
    store = RequestStore(sealer, parts.hasher)
    requests = PrivacyActions(engine, store, parts.services, exporter, eraser, audit, clock)
    retention = Retention(
        engine=engine,
        purger=purger,
        eraser=eraser,
        requests=requests,
        services=parts.services,
        audit=audit,
        clock=clock,
        idle_after=timedelta(days=settings.retention_days),
        rest_seconds=settings.retention_sweep_seconds,
    )
    duties.serve(privacy_pb2, PrivacyHandlers(requests))
    duties.workers[ServePrivacyRequest] = requests.serve
    duties.workers |= {PurgeSession: retention.purge, ExpireSession: retention.expire}
    duties.chores.append(retention.sweep_expired)
