"""Wires the application service."""

from collections.abc import AsyncIterator, Mapping
from contextlib import AsyncExitStack, asynccontextmanager

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from pydantic import SecretStr

from application_svc import tables
from application_svc.approvals.actions import Approvals
from application_svc.approvals.handlers import ApprovalHandlers
from application_svc.approvals.model import Approval, ApprovalKind, CaseApproval
from application_svc.approvals.store import ApprovalStore
from application_svc.cases.actions.cases import Cases
from application_svc.cases.actions.lookups import Lookups, LookupSource
from application_svc.cases.actions.outcomes import Outcomes
from application_svc.cases.actions.reconciliation import Reconciliation
from application_svc.cases.actions.submission import Submissions
from application_svc.cases.actions.withdrawals import Withdrawals
from application_svc.cases.adapters import carriers, configured_sources
from application_svc.cases.adapters.carriers import Carriers, Connection
from application_svc.cases.adapters.driving_records import DrivingRecords
from application_svc.cases.adapters.vehicle_registry import VehicleRegistry
from application_svc.cases.handlers.cases import ApplicationHandlers
from application_svc.cases.handlers.withdrawals import WithdrawalHandlers
from application_svc.cases.store.cases import CaseStore
from application_svc.cases.store.named_people import MentionStore
from application_svc.ledger.actions import Ledger
from application_svc.ledger.handlers import LedgerHandlers
from application_svc.outreach.bootstrap import outreach_services
from application_svc.outreach.model.drafts import DraftApproval
from application_svc.outreach.store.leads import LeadStore
from application_svc.outreach.store.messages import MessageStore
from application_svc.outreach.store.runs import RunStore
from application_svc.privacy.erase import Eraser
from application_svc.privacy.export import Exporter
from application_svc.privacy.handlers import PrivacyHandlers
from application_svc.sale_file.actions import Archive
from application_svc.sale_file.handlers import ArchiveHandlers
from application_svc.sale_file.store import SaleFileStore
from application_svc.settings import ApplicationSettings
from application_svc.store_helpers import RecordSealer
from coverline.application.v1 import (
    application_pb2,
    approvals_pb2,
    archive_pb2,
    ledger_pb2,
    records_pb2,
    withdrawals_pb2,
)
from coverline.common.v1 import audit_pb2
from servicekit.audit.handlers import AuditHandlers
from servicekit.audit.log import Audit
from servicekit.auth.revocation import identity_token_check
from servicekit.auth.tokens import Verifier
from servicekit.clock import Clock, system_clock
from servicekit.crypto.keys import key_bytes
from servicekit.crypto.sealing import Hasher, Sealer
from servicekit.db import schema_check
from servicekit.db.engine import Engine
from servicekit.db.idempotency import IdempotencyStore
from servicekit.http import client
from servicekit.rpc import server
from servicekit.types.carriers import DEFAULT_CARRIER

_APPROVAL_KINDS: Mapping[ApprovalKind, type[Approval]] = {
    ApprovalKind.REFERRAL: CaseApproval,
    ApprovalKind.WITHDRAWAL: CaseApproval,
    ApprovalKind.MESSAGE: DraftApproval,
}


@asynccontextmanager
async def running(
    settings: ApplicationSettings, clock: Clock = system_clock
) -> AsyncIterator[None]:
    async with AsyncExitStack() as opened:

        async def reach(name: str, url: str, token: SecretStr) -> client.OutsideSystem:
            timeout = settings.outside_timeout_seconds
            system = client.connected(name, url, client.Bearer(token), timeout)
            return await opened.enter_async_context(system)

        engine = await opened.enter_async_context(
            schema_check.connect_migrated(settings, tables.MIGRATIONS)
        )
        await opened.enter_async_context(tables.keyring.holding(engine, settings))
        default = Connection(url=settings.contract_url, token=settings.contract_token)
        connections = {DEFAULT_CARRIER: default} | settings.carriers
        contracts = await opened.enter_async_context(
            carriers.connected(connections, settings.outside_timeout_seconds)
        )
        sources: dict[str, LookupSource] = {}
        if url := settings.vehicle_registry_url:
            vehicles = await reach("vehicles", url, settings.vehicle_registry_token)
            sources["VEHICLE_REGISTRY"] = VehicleRegistry(vehicles)
        if url := settings.driving_records_url:
            driving = await reach("driving", url, settings.driving_records_token)
            sources["DRIVING_RECORDS"] = DrivingRecords(driving)
        sources |= await opened.enter_async_context(
            configured_sources.connected(settings.lookup_sources, settings.outside_timeout_seconds)
        )

        cases = _cases(settings, engine, clock)
        seal_keys = settings.seal_keys.get_secret_value()
        files = SaleFileStore(RecordSealer(Sealer(seal_keys, "sale_files")))
        ledger = Ledger(engine, files)
        await opened.enter_async_context(ledger.catching_up())
        services = _services(settings, cases, files, contracts, sources)
        services[ledger_pb2] = LedgerHandlers(ledger)
        services |= await opened.enter_async_context(outreach_services(settings, cases))
        verifier = Verifier(settings.identity_public_key, settings.orchestrator_public_key, clock)
        async with (
            identity_token_check(settings.identity_address, settings.tls_dir) as check_token,
            server.serving(
                settings, verifier.authenticate, services, check_token=check_token, engine=engine
            ),
        ):
            yield


def _cases(settings: ApplicationSettings, engine: Engine, clock: Clock) -> Cases:
    seal_keys = settings.seal_keys.get_secret_value()
    hasher = Hasher(settings.hmac_key.get_secret_value())
    return Cases(
        engine=engine,
        store=CaseStore(RecordSealer(Sealer(seal_keys, "cases")), MentionStore(hasher)),
        idempotency=IdempotencyStore(
            engine, tables.requests, Sealer(seal_keys, "results"), hasher, clock
        ),
        audit=Audit(tables.audit_events, clock),
        clock=clock,
    )


def _services(
    settings: ApplicationSettings,
    cases: Cases,
    files: SaleFileStore,
    contracts: Carriers,
    sources: Mapping[str, LookupSource],
) -> server.Services:
    clock = cases.clock
    signing_key = key_bytes(settings.sale_file_signing_key.get_secret_value())
    archive = Archive(cases, files, Ed25519PrivateKey.from_private_bytes(signing_key))
    reconciliation = Reconciliation(cases, archive, contracts, start_time=clock())
    submissions = Submissions(cases, archive, contracts, reconciliation)
    withdrawals = Withdrawals(cases, contracts, reconciliation)
    sealer = cases.store.sealer
    outreach = LeadStore(sealer), RunStore(sealer), MessageStore(sealer, cases.idempotency.hasher)
    return {
        application_pb2: ApplicationHandlers(
            cases,
            Lookups(cases, sources),
            submissions,
            reconciliation,
            Outcomes(cases, archive),
            clock,
        ),
        approvals_pb2: ApprovalHandlers(
            Approvals(cases, ApprovalStore(sealer, _APPROVAL_KINDS), reconciliation), clock
        ),
        withdrawals_pb2: WithdrawalHandlers(withdrawals, clock),
        archive_pb2: ArchiveHandlers(archive, clock),
        records_pb2: PrivacyHandlers(
            Exporter(cases, files, *outreach), Eraser(cases, files, submissions, withdrawals)
        ),
        audit_pb2: AuditHandlers(cases.engine, tables.audit_events),
    }
