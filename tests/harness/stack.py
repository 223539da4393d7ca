"""Every service in the test's own process, on real ports and a real database.

They are wired as `coverline up` wires them, but share a clock that the test can move.
"""

from collections.abc import AsyncIterator, Mapping
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path
from typing import Any
from unittest.mock import AsyncMock, patch
from uuid import UUID, uuid4

import grpc
import httpx
from argon2 import PasswordHasher
from argon2.profiles import CHEAPEST

from application_svc import bootstrap as application
from catalog_svc import bootstrap as catalog
from cli.keys.key_set import Keys
from cli.migrate import MigrateSettings, migrate
from cli.services import BACKENDS, Service
from cli.stack import ports
from cli.stack.manifest import SignIn
from cli.stack.wiring import ADMIN_EMAIL, Wiring
from gateway import bootstrap as gateway
from identity_svc import bootstrap as identity
from identity_svc.access.model import DEFAULT_TENANT_ID
from orchestrator import bootstrap as orchestrator
from orchestrator.sessions import notices
from sandbox import bootstrap as sandbox
from servicekit.auth.tokens import Caller, Issuer, Role, Signer
from servicekit.rpc import client
from tests.harness.clock import MovableClock
from tests.harness.database import connection
from tests.harness.http import http_client
from tests.harness.sandbox import SandboxClient

_ARGON2 = "identity_svc.access.passwords._ARGON2"
NEXT_RETRY_WAIT = "orchestrator.sessions.retry_schedule.next_wait"
QUEUE_NOTICES = notices.queue_for_change  # For a test that wants them to put back.
# Longer than any test moves the clock.
_TOKEN_LIFETIME = timedelta(days=36_500)


@dataclass(frozen=True, slots=True)
class StackSettings:
    sandbox: sandbox.SandboxSettings
    identity: identity.IdentitySettings
    catalog: catalog.CatalogSettings
    application: application.ApplicationSettings
    orchestrator: orchestrator.OrchestratorSettings
    gateway: gateway.GatewaySettings


@dataclass(frozen=True, slots=True)
class Stack:
    """Shared by all tests: each makes its own sessions, and uses phone numbers of its own."""

    url: str
    sandbox_url: str
    database_url: str  # The administrator's, who reads every schema.
    role_urls: Mapping[str, str]  # This and the next two are by service: "identity", ...
    grpc: Mapping[str, str]
    channels: Mapping[str, grpc.aio.Channel]
    api_key: str
    admin: SignIn
    keys: Keys
    settings: StackSettings
    clock: MovableClock
    http: httpx.AsyncClient  # To the gateway.
    sandbox: SandboxClient
    tenant_id: UUID = DEFAULT_TENANT_ID

    def sign(self, caller: Caller) -> str:
        """A token that a service reads back as `caller`."""
        issuer: Issuer = "orchestrator" if caller.via_orchestrator else "identity"
        key = self.keys.for_service(Service(issuer))["signing_key"]
        return Signer(issuer, key).sign(caller, caller.expires_at or self.clock() + _TOKEN_LIFETIME)

    def staff_token(self, role: Role = Role.ADMIN, tenant_id: UUID | None = None) -> str:
        return self.sign(Caller(tenant_id or self.tenant_id, role, uuid4()))

    def orchestrator_token(
        self,
        session_id: UUID | None = None,
        role: Role = Role.CUSTOMER,
        tenant_id: UUID | None = None,
    ) -> str:
        tenant_id = tenant_id or self.tenant_id
        return self.sign(Caller(tenant_id, role, uuid4(), session_id, via_orchestrator=True))

    async def query(self, sql: str, *arguments: object) -> list[dict[str, Any]]:
        """Runs a statement as the administrator. Name each table with its schema."""
        async with connection(self.database_url) as db:
            return [dict(row) for row in await db.fetch(sql, *arguments)]

    async def reset(self) -> None:
        self.clock.reset()
        self.http.cookies.clear()
        await self.sandbox.clear_faults()


@asynccontextmanager
async def running_stack(
    database_url: str,
    sandbox_dir: Path,
    keys: Keys | None = None,
    clock: MovableClock | None = None,
    # Never, or one test's leap in time would delete what the others have made.
    retention_sweep_seconds: float = 86_400,
    for_application: Mapping[str, object] | None = None,
) -> AsyncIterator[Stack]:
    keys, clock = keys or Keys(), clock or MovableClock()
    async with AsyncExitStack() as running:
        # Argon2's cost is deliberate, and `coverline up` is tested with it.
        running.enter_context(patch(_ARGON2, PasswordHasher.from_parameters(CHEAPEST)))
        # Or a session that one test left failing would use up the faults that the next injects.
        running.enter_context(patch(NEXT_RETRY_WAIT, lambda _: _TOKEN_LIFETIME))
        # And so would the receipt for a test's last sale.
        running.enter_context(patch.object(notices, "queue_for_change", AsyncMock()))
        with ports.reserved(dict.fromkeys(Service, ports.ANY_PORT)) as numbers:
            wiring = Wiring(keys, numbers, database_url, sandbox_dir)
            await migrate(MigrateSettings(**wiring.for_migrate()))
        settings = _settings(wiring, retention_sweep_seconds, for_application or {})

        enter = running.enter_async_context
        await enter(sandbox.running(settings.sandbox, clock))
        await enter(identity.running(settings.identity, clock))
        await enter(catalog.running(settings.catalog, clock))
        await enter(application.running(settings.application, clock))
        await enter(orchestrator.running(settings.orchestrator, clock, environ={}))
        await enter(gateway.running(settings.gateway))

        url, sandbox_url = wiring.url(Service.GATEWAY), wiring.url(Service.SANDBOX)
        yield Stack(
            url=url,
            sandbox_url=sandbox_url,
            database_url=database_url,
            role_urls={name: wiring.role_url(name) for name in BACKENDS},
            grpc={name: wiring.address(name) for name in BACKENDS},
            channels={name: await enter(client.channel(wiring.address(name))) for name in BACKENDS},
            api_key=keys.api_key,
            admin=SignIn(ADMIN_EMAIL, keys.admin_password),
            keys=keys,
            settings=settings,
            clock=clock,
            http=await enter(http_client(url)),
            sandbox=SandboxClient(await enter(http_client(sandbox_url))),
        )


def _settings(
    wiring: Wiring, retention_sweep_seconds: float, for_application: Mapping[str, object]
) -> StackSettings:
    wired = wiring.for_service
    return StackSettings(
        sandbox=sandbox.SandboxSettings(**wired(Service.SANDBOX)),
        identity=identity.IdentitySettings(
            **wired(Service.IDENTITY)
            | {"sms_status_url": f"{wiring.url(Service.GATEWAY)}/api/webhooks/sms"},
            outside_timeout_seconds=1,
            codes_per_address=100_000,
            codes_per_tenant=100_000,
        ),
        catalog=catalog.CatalogSettings(**wired(Service.CATALOG)),
        application=application.ApplicationSettings(
            **{**wired(Service.APPLICATION), **for_application},
            outside_timeout_seconds=1,
            lookup_sources={
                "FLOOD_MAP": {
                    "url": f"{wiring.url(Service.SANDBOX)}/registers/lookups",
                    "token": "any",
                }
            },
        ),
        orchestrator=orchestrator.OrchestratorSettings(
            **wired(Service.ORCHESTRATOR),
            retry_seconds=0.01,
            housekeeping_seconds=1,
            drain_seconds=5,
            self_serve_per_minute=100_000,
            retention_sweep_seconds=retention_sweep_seconds,
        ),
        gateway=gateway.GatewaySettings(**wired(Service.GATEWAY)),
    )
