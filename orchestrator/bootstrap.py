"""Wires the orchestrator."""

import asyncio
import os
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from datetime import timedelta
from functools import partial

from coverline.common.v1 import audit_pb2
from coverline.orchestrator.v1 import (
    delivery_pb2,
    desk_pb2,
    leads_pb2,
    lifecycle_pb2,
    models_pb2,
    orchestrator_pb2,
    outcomes_pb2,
    privacy_pb2,
    recovery_pb2,
    runs_pb2,
    texts_pb2,
    webhooks_pb2,
)
from orchestrator import clients, nlu, tables
from orchestrator.brand_cache import BrandCache
from orchestrator.desk.approvals import Approvals
from orchestrator.desk.claims import Claims
from orchestrator.desk.dashboard import Dashboard
from orchestrator.desk.handlers import DeskHandlers
from orchestrator.desk.outcomes import OutcomeHandlers
from orchestrator.desk.session_detail import SessionDetails
from orchestrator.desk.stuck_sessions import StuckSessions
from orchestrator.events.feed import Feed
from orchestrator.events.handlers import LifecycleHandlers
from orchestrator.events.webhooks import http_client
from orchestrator.events.webhooks.actions import WebhookActions
from orchestrator.events.webhooks.delivery_store import RetryWebhook, SendWebhook
from orchestrator.events.webhooks.handlers import WebhookHandlers
from orchestrator.events.webhooks.jobs import WebhookSender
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
from orchestrator.outreach.delivery.replies import MailboxReader
from orchestrator.outreach.delivery.text_statuses import TextStatusHandlers
from orchestrator.outreach.leads.actions import LeadActions
from orchestrator.outreach.leads.from_sessions import MakeLead, SessionSweeper
from orchestrator.outreach.leads.handlers import LeadHandlers
from orchestrator.outreach.leads.import_job import ImportRows, Imports
from orchestrator.outreach.leads.store import ImportStore
from orchestrator.outreach.notices.jobs import Notices
from orchestrator.outreach.recovery.actions import Recovery, TextLinks
from orchestrator.outreach.recovery.handlers import RecoveryHandlers
from orchestrator.outreach.retired_products import OffSale
from orchestrator.outreach.runs import status_cache
from orchestrator.outreach.runs.actions import AdvanceRun, RunActions
from orchestrator.outreach.runs.handlers import RunHandlers
from orchestrator.outreach.runs.jobs import RunWorker
from orchestrator.outreach.runs.lead_profiles import Profiles
from orchestrator.privacy.actions import PrivacyActions, ServePrivacyRequest
from orchestrator.privacy.erase import Eraser
from orchestrator.privacy.export import Exporter
from orchestrator.privacy.handlers import PrivacyHandlers
from orchestrator.privacy.lead_retention import ExpireLeads, LeadRetention
from orchestrator.privacy.purge import Purger
from orchestrator.privacy.retention import ExpireSession, PurgeSession, Retention
from orchestrator.privacy.store import RequestStore
from orchestrator.product_cache import ProductCache
from orchestrator.runtime import checkpointer, jobs, notifications
from orchestrator.runtime.job_metrics import survey_jobs
from orchestrator.runtime.leases import Leases
from orchestrator.runtime.periodic import PeriodicTask, repeating
from orchestrator.runtime.threads import Threads
from orchestrator.sessions import metrics as session_metrics
from orchestrator.sessions.actions import SessionActions
from orchestrator.sessions.create import SessionCreator
from orchestrator.sessions.handlers import SessionHandlers
from orchestrator.sessions.inputs import InputService
from orchestrator.sessions.link_codes import LinkCodes
from orchestrator.sessions.link_texts import LinkTexts
from orchestrator.sessions.links import Links
from orchestrator.sessions.lost_sales import LostSales
from orchestrator.sessions.notices import SendSaleNotice, TellOfAnswer
from orchestrator.sessions.queue import Queue
from orchestrator.sessions.retries import Retries
from orchestrator.sessions.store import SessionStore
from orchestrator.sessions.storefront import Storefront
from orchestrator.sessions.stream_limits import StreamLimits
from orchestrator.sessions.turn_runner import TurnRunner
from orchestrator.sessions.views import Views
from orchestrator.settings import OrchestratorSettings
from servicekit.audit.handlers import AuditHandlers
from servicekit.audit.log import Audit
from servicekit.auth.revocation import identity_token_check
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
    clients: clients.Clients
    products: ProductCache
    brands: BrandCache
    llm: LlmClient
    store: SessionStore
    links: Links
    lost_sales: LostSales
    leases: Leases
    threads: Threads
    audit: Audit
    hasher: Hasher


@dataclass(slots=True)
class _Registry:
    rpcs: server.Services = field(default_factory=dict)
    workers: dict[type[jobs.Job], jobs.Handler] = field(default_factory=dict)
    every_second: list[PeriodicTask] = field(default_factory=list)
    housekeeping: list[PeriodicTask] = field(default_factory=list)  # Every few seconds.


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
        schema_check.connect_migrated(settings, tables.MIGRATIONS) as engine,
        tables.keyring.holding(engine, settings) as replica,
        checkpointer.connected(url) as checkpoint_pool,
        notifications.listening(url) as changed,
        clients.connected(*addresses, settings.tls_dir, signer, clock) as domain,
        providers.connected(environ) as models,
        status_cache.connected(engine, redis_url) as statuses,
        http_client.connected(settings.webhook_origins, clock) as webhook_client,
    ):
        hasher = Hasher(settings.hmac_key.get_secret_value())
        verifier = Verifier(settings.identity_public_key, settings.orchestrator_public_key, clock)
        store = SessionStore(Sealer(seal_keys, "transcripts"), Sealer(seal_keys, "inputs"))
        audit = Audit(tables.audit_events, clock)
        patience = settings.model_timeout_seconds, settings.model_route_seconds
        shared = _Dependencies(
            settings=settings,
            clock=clock,
            engine=engine,
            clients=domain,
            products=ProductCache(domain, clock),
            brands=BrandCache(domain, settings.public_url),
            llm=LlmClient(
                engine=engine,
                chain=FallbackChain(models, Breaker(clock), *patience),
                sealer=Sealer(seal_keys, "model-output"),
                clock=clock,
                token_budget=settings.model_token_budget,
                countries=settings.model_countries,
            ),
            store=store,
            links=Links(engine, store, audit, hasher, verifier, clock),
            lost_sales=LostSales(engine, store, domain, clock),
            leases=Leases(engine, timedelta(seconds=settings.lease_seconds)),
            threads=Threads(
                checkpoint_pool, Sealer(seal_keys, "checkpoints"), PARALLEL_CHANNELS, upgrade_thread
            ),
            audit=audit,
            hasher=hasher,
        )
        registry = _Registry({audit_pb2: AuditHandlers(engine, tables.audit_events)})
        registry.every_second.append(shared.brands.follow_brands)
        idempotency = IdempotencyStore(
            engine, tables.requests, Sealer(seal_keys, "results"), hasher, clock
        )
        registry.rpcs[models_pb2] = ModelHandlers(
            engine, store.get_for, idempotency, audit, models.configured
        )
        off_sale = OffSale(engine, domain, shared.products)
        runs = _wire_follow_ups(shared, registry, statuses, off_sale)
        _wire_delivery(shared, registry, off_sale)
        _wire_leads(shared, registry, runs, Sealer(seal_keys, "imports"))
        _wire_privacy(shared, registry, Sealer(seal_keys, "privacy"))
        registry.rpcs[lifecycle_pb2] = LifecycleHandlers(Feed(engine, changed, clock))
        _wire_webhooks(shared, registry, webhook_client, idempotency, Sealer(seal_keys, "webhooks"))
        link_texts = _wire_way_back(shared, registry)
        runner = _wire_sessions(shared, registry, changed, runs, link_texts)
        stream_limits = StreamLimits(engine, replica, settings.streams_per_caller)
        registry.every_second.append(stream_limits.delete_ended)
        drain = Drain(settings.drain_seconds)
        async with (
            runner.running(drain),
            jobs.working(
                url, registry.workers, shared.leases.term * 1.5, drain
            ) as stop_taking_jobs,
            identity_token_check(settings.identity_address, settings.tls_dir) as check_token,
            server.serving(
                settings,
                shared.links.authenticate,
                registry.rpcs,
                stream_limits.taken,
                check_token=check_token,
                engine=engine,
            ),
            repeating(registry.every_second, every_seconds=1),
            repeating(registry.housekeeping, settings.housekeeping_seconds),
            metrics.surveying(
                partial(survey_jobs, engine, registry.workers),
                partial(session_metrics.survey_queue, engine, clock),
            ),
        ):
            session_metrics.start_at_zero()
            warming = asyncio.create_task(asyncio.to_thread(nlu.warm_up))
            yield
            drain.begin()
            stop_taking_jobs()
            await warming


def _wire_sessions(
    shared: _Dependencies,
    registry: _Registry,
    changed: notifications.Notifications,
    runs: RunActions,
    link_texts: LinkTexts,
) -> TurnRunner:
    settings, engine, store, clock = shared.settings, shared.engine, shared.store, shared.clock
    runner = TurnRunner(
        engine=engine,
        store=store,
        leases=shared.leases,
        threads=shared.threads,
        node_seconds=settings.node_seconds,
        audit=shared.audit,
        onboarding=onboarding.build(settings.retry_seconds),
        withdrawal=withdrawal.build(settings.retry_seconds),
        clients=shared.clients,
        products=shared.products,
        llm=shared.llm,
        clock=clock,
        link_texts=link_texts,
        brands=shared.brands,
        arrivals=Capacity(settings.max_turns),
    )
    inputs = InputService(
        engine=engine,
        store=store,
        leases=shared.leases,
        audit=shared.audit,
        hasher=shared.hasher,
        runner=runner,
        notifications=changed,
        clock=clock,
        wait_seconds=settings.turn_wait_seconds,
        inputs_per_session=settings.inputs_per_session,
    )
    creator = SessionCreator(
        engine=engine,
        store=store,
        leases=shared.leases,
        links=shared.links,
        audit=shared.audit,
        hasher=shared.hasher,
        storefront=Storefront(shared.clients, shared.products),
        products=shared.products,
        llm=shared.llm,
        inputs=inputs,
        clock=clock,
        self_serve=Limit(tables.rate_limits, settings.self_serve_per_minute, timedelta(minutes=1)),
    )
    views = Views(
        engine, store, shared.clients, shared.products, shared.brands, changed, shared.links, clock
    )
    queue = Queue(engine, store, changed, clock)
    claims = Claims(engine, store, inputs, shared.clients, shared.audit, clock)
    actions = SessionActions(inputs, shared.products, shared.clients, clock)
    link_codes = LinkCodes(shared.links, shared.clients, shared.products)
    sessions = SessionHandlers(creator, actions, link_codes, views, queue, runner)
    registry.rpcs[orchestrator_pb2] = sessions
    desk = DeskHandlers(
        inputs=inputs,
        actions=actions,
        views=views,
        claims=claims,
        stuck_sessions=StuckSessions(
            engine, store, shared.leases, inputs, shared.clients, shared.audit, clock
        ),
        links=shared.links,
        approvals=Approvals(shared.clients, inputs, runs),
        details=SessionDetails(engine, store, shared.clients, shared.products),
        queue=queue,
        dashboard=Dashboard(engine, clock),
        clock=clock,
    )
    registry.rpcs[desk_pb2] = desk
    registry.rpcs[texts_pb2] = TextStatusHandlers(shared.clients, inputs)
    registry.rpcs[outcomes_pb2] = OutcomeHandlers(engine, store, inputs, shared.clients, clock)
    registry.every_second += runner.adopt_abandoned, runner.drop_old_cases
    registry.housekeeping.append(Retries(engine, inputs, clock).start_due_retries)
    registry.housekeeping += claims.requeue_abandoned, claims.requeue_revoked
    return runner


def _wire_follow_ups(
    shared: _Dependencies,
    registry: _Registry,
    status_cache: status_cache.StatusCache,
    off_sale: OffSale,
) -> RunActions:
    settings, engine, clock = shared.settings, shared.engine, shared.clock
    runs = RunActions(engine, shared.clients, shared.llm, status_cache, shared.audit, clock)
    profiles = Profiles(engine, shared.store, shared.clients, shared.products, off_sale)
    worker = RunWorker(
        engine=engine,
        leases=shared.leases,
        threads=shared.threads,
        node_seconds=settings.node_seconds,
        graph=follow_up.build(settings.retry_seconds),
        dependencies=Dependencies(shared.clients, profiles.of, shared.llm, clock),
        off_sale=off_sale,
        status_cache=status_cache,
        audit=shared.audit,
        clock=clock,
    )
    registry.rpcs[runs_pb2] = RunHandlers(engine, runs, status_cache)
    registry.workers[AdvanceRun] = jobs.Watched(worker.advance, worker.give_up)
    registry.housekeeping.append(off_sale.review_waiting_drafts)
    return runs


def _wire_delivery(shared: _Dependencies, registry: _Registry, off_sale: OffSale) -> None:
    engine, clients, brands, clock = shared.engine, shared.clients, shared.brands, shared.clock
    dispatcher = OutboxDispatcher(engine, clients, shared.links, off_sale, brands, clock)
    notices = Notices(engine, shared.store, clients, shared.products, clock, brands, dispatcher)
    registry.rpcs[delivery_pb2] = DeliveryHandlers(clients, brands)
    registry.workers[DeliverMessage] = dispatcher.attempt
    registry.workers |= {SendSaleNotice: notices.tell_of_sale, TellOfAnswer: notices.tell_of_answer}
    registry.housekeeping.append(MailboxReader(clients).read_mailbox)
    registry.every_second.append(dispatcher.queue_due)
    registry.housekeeping.append(OptOuts(shared.clients, shared.engine).stop_opted_out)


def _wire_way_back(shared: _Dependencies, registry: _Registry) -> LinkTexts:
    settings, engine, store, clock = shared.settings, shared.engine, shared.store, shared.clock
    texts = LinkTexts(shared.links, shared.clients, shared.brands)
    per_address = Limit(tables.rate_limits, settings.self_serve_per_minute, timedelta(minutes=1))
    recovery = Recovery(engine, store, shared.clients, texts, shared.hasher, clock, per_address)
    registry.rpcs[recovery_pb2] = RecoveryHandlers(recovery)
    registry.workers[TextLinks] = recovery.text_links
    return texts


def _wire_leads(
    shared: _Dependencies, registry: _Registry, runs: RunActions, sealer: Sealer
) -> None:
    engine, clock, leads = shared.engine, shared.clock, LeadActions(shared.clients)
    imports = Imports(engine, ImportStore(sealer), leads, shared.audit, shared.hasher, clock)
    idle_after = timedelta(minutes=shared.settings.lead_idle_minutes)
    sweeper = SessionSweeper(
        engine, shared.clients, leads, runs, shared.lost_sales, clock, idle_after
    )
    registry.rpcs[leads_pb2] = LeadHandlers(leads, imports)
    registry.workers[ImportRows] = jobs.Watched(imports.work, imports.give_up)
    registry.workers[MakeLead] = sweeper.make_lead
    registry.housekeeping.append(sweeper.sweep)


def _wire_webhooks(
    shared: _Dependencies,
    registry: _Registry,
    webhook_client: http_client.WebhookClient,
    idempotency: IdempotencyStore,
    sealer: Sealer,
) -> None:
    store = EndpointStore(sealer)
    actions = WebhookActions(store, webhook_client.allowed, idempotency, shared.audit, shared.clock)
    sender = WebhookSender(shared.engine, store, webhook_client, shared.clock)
    registry.rpcs[webhooks_pb2] = WebhookHandlers(shared.engine, store, actions, shared.clients)
    for kind in SendWebhook, RetryWebhook:
        registry.workers[kind] = jobs.Watched(sender.attempt, sender.give_up)


def _wire_privacy(shared: _Dependencies, registry: _Registry, sealer: Sealer) -> None:
    settings, engine, audit, clock = shared.settings, shared.engine, shared.audit, shared.clock
    purger = Purger(shared.store, clock, timedelta(days=settings.record_retention_days))
    eraser = Eraser(engine, purger, shared.clients, audit, clock)
    exporter = Exporter(engine, shared.store, shared.llm.sealer, shared.clients)
    store = RequestStore(sealer, shared.hasher)
    requests = PrivacyActions(engine, store, shared.clients, exporter, eraser, audit, clock)
    leads = LeadRetention(engine, eraser, shared.clients, clock, purger.record_lifetime)
    retention = Retention(
        engine=engine,
        purger=purger,
        eraser=eraser,
        leads=leads,
        lost_sales=shared.lost_sales,
        requests=requests,
        clients=shared.clients,
        audit=audit,
        clock=clock,
        idle_after=timedelta(days=settings.retention_days),
        rest_seconds=settings.retention_sweep_seconds,
    )
    registry.rpcs[privacy_pb2] = PrivacyHandlers(requests)
    registry.workers[ServePrivacyRequest] = requests.serve
    registry.workers |= {PurgeSession: retention.purge, ExpireSession: retention.expire}
    registry.workers[ExpireLeads] = leads.expire
    registry.every_second.append(retention.sweep_expired)
