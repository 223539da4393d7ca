"""Wires the identity service."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

import httpx
from pydantic import SecretStr

from coverline.identity.v1 import access_pb2, identity_pb2
from identity_svc import tables
from identity_svc.access import Access
from identity_svc.actions import Parties
from identity_svc.adapters.documents import DocumentRegistry
from identity_svc.adapters.partner import Partner
from identity_svc.adapters.sms import Sms
from identity_svc.handlers import AccessHandlers, IdentityHandlers
from servicekit import database, outside, server
from servicekit.audit import Audit
from servicekit.audit_service import audit_service
from servicekit.auth import Signer, Verifier
from servicekit.clock import Clock, system_clock
from servicekit.idempotency import Ledger
from servicekit.sealing import Hasher, Sealer
from servicekit.settings import SealingSettings


class IdentitySettings(SealingSettings):
    signing_key: SecretStr
    partner_url: str
    partner_token: SecretStr
    sms_url: str = "https://api.twilio.com"
    sms_account: str
    sms_token: SecretStr
    sms_from: str
    documents_url: str
    documents_token: SecretStr
    outside_timeout_seconds: float = 4


@asynccontextmanager
async def running(settings: IdentitySettings, clock: Clock = system_clock) -> AsyncIterator[None]:
    async with AsyncExitStack() as stack:
        enter = stack.enter_async_context
        engine = await enter(
            database.connected(
                settings.database_url.get_secret_value(), settings.database_pool_size
            )
        )

        async def reach(name: str, url: str, auth: httpx.Auth) -> outside.OutsideSystem:
            return await enter(outside.connected(name, url, auth, settings.outside_timeout_seconds))

        twilio = httpx.BasicAuth(settings.sms_account, settings.sms_token.get_secret_value())
        sms = await reach("sms", settings.sms_url, twilio)
        partner = await reach(
            "partner", settings.partner_url, outside.Bearer(settings.partner_token)
        )
        registry = await reach(
            "documents", settings.documents_url, outside.Bearer(settings.documents_token)
        )

        seal_keys = settings.seal_keys.get_secret_value()
        hasher = Hasher(settings.hmac_key.get_secret_value())
        audit = Audit(tables.audit_events, clock)
        parties = Parties(
            engine=engine,
            ledger=Ledger(engine, tables.requests, Sealer(seal_keys, "results"), hasher, clock),
            audit=audit,
            id_numbers=Sealer(seal_keys, "id-numbers"),
            hasher=hasher,
            clock=clock,
            partner=Partner(partner),
            sms=Sms(sms, settings.sms_account, settings.sms_from),
            registry=DocumentRegistry(registry),
        )
        signer = Signer("identity", settings.signing_key.get_secret_value())
        access = Access(engine, audit, hasher, signer, clock)

        verifier = Verifier(settings.identity_public_key, settings.orchestrator_public_key, clock)
        services = {
            identity_pb2.DESCRIPTOR.services_by_name["IdentityService"]: IdentityHandlers(parties),
            access_pb2.DESCRIPTOR.services_by_name["AccessService"]: AccessHandlers(access),
            **audit_service(engine, tables.audit_events),
        }
        await enter(server.serving(settings, verifier.authenticate, services))
        yield
