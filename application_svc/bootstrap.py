"""Wires the application service."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from pydantic import SecretStr

from application_svc import tables
from application_svc.actions import Cases
from application_svc.adapters.contract import ContractSystem
from application_svc.handlers import ApplicationHandlers
from application_svc.store import CaseStore
from coverline.application.v1 import application_pb2
from servicekit import database, outside, server
from servicekit.audit import Audit
from servicekit.auth import Verifier
from servicekit.clock import Clock, system_clock
from servicekit.idempotency import Ledger
from servicekit.sealing import Hasher, Sealer
from servicekit.settings import SealingSettings


class ApplicationSettings(SealingSettings):
    contract_url: str
    contract_token: SecretStr
    sale_file_signing_key: SecretStr | None = None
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
    url = settings.database_url.get_secret_value()
    token = outside.Bearer(settings.contract_token)
    async with (
        database.connected(url, settings.database_pool_size) as engine,
        outside.connected(
            "contract", settings.contract_url, token, settings.outside_timeout_seconds
        ) as contract,
    ):
        seal_keys = settings.seal_keys.get_secret_value()
        hasher = Hasher(settings.hmac_key.get_secret_value())
        cases = Cases(
            engine=engine,
            store=CaseStore(Sealer(seal_keys, "cases")),
            ledger=Ledger(engine, tables.requests, Sealer(seal_keys, "results"), hasher, clock),
            audit=Audit(tables.audit_events, clock),
            clock=clock,
            contract=ContractSystem(contract),
        )
        verifier = Verifier(settings.identity_public_key, settings.orchestrator_public_key, clock)
        service = application_pb2.DESCRIPTOR.services_by_name["ApplicationService"]
        handlers = ApplicationHandlers(cases, clock)
        async with server.serving(settings, verifier.authenticate, {service: handlers}):
            yield
