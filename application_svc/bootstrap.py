"""Wires the application service."""

from collections.abc import AsyncIterator, Mapping
from contextlib import AsyncExitStack, asynccontextmanager

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from google.protobuf.descriptor import ServiceDescriptor
from pydantic import SecretStr

from application_svc import tables
from application_svc.actions.approvals import Approvals
from application_svc.actions.archive import Archive
from application_svc.actions.cases import Cases
from application_svc.actions.lookups import Lookups, LookupSource
from application_svc.actions.reconciliation import Reconciliation
from application_svc.actions.submission import Submissions
from application_svc.actions.withdrawals import Withdrawals
from application_svc.adapters.contract import ContractSystem
from application_svc.adapters.driving import DrivingRecords
from application_svc.adapters.vehicles import VehicleRegistry
from application_svc.handlers.approvals import ApprovalHandlers
from application_svc.handlers.archive import ArchiveHandlers
from application_svc.handlers.cases import ApplicationHandlers
from application_svc.handlers.withdrawals import WithdrawalHandlers
from application_svc.outreach.bootstrap import outreach_services
from application_svc.outreach.settings import OutreachSettings
from application_svc.outreach.store.leads import LeadStore
from application_svc.outreach.store.messages import MessageStore
from application_svc.outreach.store.runs import RunStore
from application_svc.records.erasing import Eraser
from application_svc.records.exporting import Exporter
from application_svc.records.handlers import RecordHandlers
from application_svc.store.approvals import ApprovalStore
from application_svc.store.cases import CaseStore
from application_svc.store.mentions import MentionStore
from application_svc.store.rows import RecordSealer
from application_svc.store.sale_files import SaleFileStore
from coverline.application.v1 import (
    application_pb2,
    approvals_pb2,
    archive_pb2,
    records_pb2,
    withdrawals_pb2,
)
from servicekit import migrated, outside, server
from servicekit.audit import Audit
from servicekit.audit_service import audit_service
from servicekit.auth import Verifier
from servicekit.clock import Clock, system_clock
from servicekit.connections import Engine
from servicekit.idempotency import Ledger
from servicekit.keys import key_bytes
from servicekit.revocation import asking_identity
from servicekit.sealing import Hasher, Sealer
from servicekit.settings import SealingSettings


class ApplicationSettings(SealingSettings, OutreachSettings):
    identity_address: str
    sale_file_signing_key: SecretStr
    contract_url: str
    contract_token: SecretStr
    # Needed only where a product makes that look-up.
    vehicle_registry_url: str | None = None
    vehicle_registry_token: SecretStr = SecretStr("")
    driving_records_url: str | None = None
    driving_records_token: SecretStr = SecretStr("")
    outside_timeout_seconds: float = 4


@asynccontextmanager
async def running(
    settings: ApplicationSettings, clock: Clock = system_clock
) -> AsyncIterator[None]:
    async with AsyncExitStack() as opened:

        async def reach(name: str, url: str, token: SecretStr) -> outside.OutsideSystem:
            timeout = settings.outside_timeout_seconds
            system = outside.connected(name, url, outside.Bearer(token), timeout)
            return await opened.enter_async_context(system)

        engine = await opened.enter_async_context(migrated.connected(settings, tables.MIGRATIONS))
        await opened.enter_async_context(tables.keyring.holding(engine, settings))
        contract = await reach("contract", settings.contract_url, settings.contract_token)
        sources: dict[str, LookupSource] = {}
        if url := settings.vehicle_registry_url:
            vehicles = await reach("vehicles", url, settings.vehicle_registry_token)
            sources["VEHICLE_REGISTRY"] = VehicleRegistry(vehicles)
        if url := settings.driving_records_url:
            driving = await reach("driving", url, settings.driving_records_token)
            sources["DRIVING_RECORDS"] = DrivingRecords(driving)

        cases = _cases(settings, engine, clock)
        services = _services(settings, cases, ContractSystem(contract), sources)
        services |= await opened.enter_async_context(outreach_services(settings, cases))
        verifier = Verifier(settings.identity_public_key, settings.orchestrator_public_key, clock)
        async with (
            asking_identity(settings.identity_address, settings.tls_dir) as check_token,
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
        ledger=Ledger(engine, tables.requests, Sealer(seal_keys, "results"), hasher, clock),
        audit=Audit(tables.audit_events, clock),
        clock=clock,
    )


def _services(
    settings: ApplicationSettings,
    cases: Cases,
    contract: ContractSystem,
    sources: Mapping[str, LookupSource],
) -> dict[ServiceDescriptor, object]:
    seal_keys, clock = settings.seal_keys.get_secret_value(), cases.clock
    signing_key = key_bytes(settings.sale_file_signing_key.get_secret_value())
    files = SaleFileStore(RecordSealer(Sealer(seal_keys, "sale_files")))
    archive = Archive(cases, files, Ed25519PrivateKey.from_private_bytes(signing_key))
    reconciliation = Reconciliation(cases, archive, contract, start_time=clock())
    submissions = Submissions(cases, archive, contract, reconciliation)
    withdrawals = Withdrawals(cases, contract, reconciliation)
    sealer = cases.store.sealer
    outreach = LeadStore(sealer), RunStore(sealer), MessageStore(sealer, cases.ledger.hasher)
    return {
        application_pb2.DESCRIPTOR.services_by_name["ApplicationService"]: ApplicationHandlers(
            cases, Lookups(cases, sources), submissions, clock
        ),
        approvals_pb2.DESCRIPTOR.services_by_name["ApprovalService"]: ApprovalHandlers(
            Approvals(cases, ApprovalStore(cases.store.sealer), reconciliation), clock
        ),
        withdrawals_pb2.DESCRIPTOR.services_by_name["WithdrawalService"]: WithdrawalHandlers(
            withdrawals, clock
        ),
        archive_pb2.DESCRIPTOR.services_by_name["ArchiveService"]: ArchiveHandlers(archive, clock),
        records_pb2.DESCRIPTOR.services_by_name["RecordService"]: RecordHandlers(
            Exporter(cases, files, *outreach), Eraser(cases, files, submissions, withdrawals)
        ),
        **audit_service(cases.engine, tables.audit_events),
    }
