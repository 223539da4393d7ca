"""What a production install needs around it, all over TLS, and the Secrets that the docs make."""

import asyncio
import shutil
import ssl
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path
from unittest.mock import patch
from urllib.parse import urlsplit

import httpx

from cli.keys.certificates import Authority
from cli.services import BACKENDS, Service
from cli.stack.ports import LOOPBACK, free_port
from sandbox import bootstrap
from servicekit.crypto.keys import new_key
from servicekit.http import server
from tests.deploy.chart import Json
from tests.deploy.control_plane import ControlPlane
from tests.harness.collector import Collector, collecting
from tests.harness.command import coverline
from tests.harness.database import connection, private_cluster
from tests.harness.sandbox import SandboxClient

NAMESPACE = "coverline"
_OWNER_PASSWORD = "needs/escaping: 100%@"
_TOKENS = {"identity": ["PARTNER", "DOCUMENTS", "SMS"], "application": ["CONTRACT"]}


@dataclass(frozen=True, slots=True)
class Surroundings:
    values: Json  # They lead the chart here.
    api_key: str
    database_url: str
    sandbox: SandboxClient
    collector: Collector


@asynccontextmanager
async def surroundings(plane: ControlPlane, folder: Path) -> AsyncIterator[Surroundings]:
    tls = folder / "outside/server"
    Authority.kept_in(tls.parent).issue(tls, ["localhost"], timedelta(days=1))
    api_key = await _make_secrets(plane, folder, tls / "ca.crt")
    with private_cluster() as url:
        await _prepare_database(url, tls)
        async with _outside_systems(tls) as (outside, sandbox), collecting() as collector:
            identity = {f"COVERLINE_{n}_URL": f"{outside}/{n.lower()}" for n in _TOKENS["identity"]}
            values = {
                "database": {
                    "host": "localhost",
                    "port": urlsplit(url).port,
                    "name": "insurance",
                    "owner": {"user": "insurance_owner"},
                },
                "tls": {"outsideAuthoritiesConfigMap": "coverline-database-ca"},
                "services": {
                    "identity": {"env": identity},
                    "application": {"env": {"COVERLINE_CONTRACT_URL": f"{outside}/contract"}},
                },
                "telemetry": {
                    "collector": [{"ipBlock": {"cidr": "127.0.0.1/32"}}],
                    "env": {
                        "OTEL_EXPORTER_OTLP_ENDPOINT": collector.endpoint.replace(
                            LOOPBACK, "$(NODE_IP)"
                        ),
                        "OTEL_SERVICE_NAME": "$(POD_NAME)",
                        "OTEL_BSP_SCHEDULE_DELAY": 1_000,
                        "OTEL_METRICS_EXPORTER": "none",
                    },
                },
            }
            yield Surroundings(values, api_key, url, sandbox, collector)


async def _make_secrets(plane: ControlPlane, folder: Path, authority: Path) -> str:
    """Returns the first API key."""
    keys, certificates = folder / "secrets", folder / "secrets/tls"
    for arguments in [("generate", keys), ("certificates", certificates)]:
        (await asyncio.to_thread(coverline, "keys", *arguments)).check_returncode()
    for service, systems in _TOKENS.items():
        with (keys / f"{service}.env").open("a") as file:
            file.writelines(f"COVERLINE_{system}_TOKEN={new_key()}\n" for system in systems)

    services = [Service.GATEWAY, *BACKENDS]
    sources = {name: f"--from-env-file={keys / name}.env" for name in [*services, "migrate"]}
    sources |= {f"{name}-tls": f"--from-file={certificates / name}" for name in services}
    sources["database"] = f"--from-literal=password={_OWNER_PASSWORD}"
    create = "create", "--namespace", NAMESPACE
    for name, source in sources.items():
        await plane.kubectl(*create, "secret", "generic", f"coverline-{name}", source)
    await plane.kubectl(*create, "configmap", "coverline-database-ca", f"--from-file={authority}")
    lines = (keys / "migrate.env").read_text().splitlines()
    return dict(line.split("=", 1) for line in lines)["COVERLINE_API_KEY"]


async def _prepare_database(url: str, tls: Path) -> None:
    """An owner who is no superuser, as a hosted PostgreSQL gives."""
    async with connection(url) as db:
        await db.execute(
            f"CREATE ROLE insurance_owner LOGIN CREATEROLE PASSWORD '{_OWNER_PASSWORD}'"
        )
        await db.execute("CREATE DATABASE insurance OWNER insurance_owner")
        _install_certificate(tls, Path(await db.fetchval("SHOW data_directory")))
        await db.execute("ALTER SYSTEM SET ssl = on")
        await db.execute("SELECT pg_reload_conf()")


def _install_certificate(tls: Path, data: Path) -> None:
    for suffix in ("crt", "key"):
        copy = shutil.copy(tls / f"tls.{suffix}", data / f"server.{suffix}")
        shutil.chown(copy, data.stat().st_uid)


@asynccontextmanager
async def _outside_systems(tls: Path) -> AsyncIterator[tuple[str, SandboxClient]]:
    """The sandbox, over TLS and without the header by which `doctor` would know it."""
    settings = bootstrap.SandboxSettings(port=free_port())
    url = f"https://localhost:{settings.port}"
    trust = ssl.create_default_context(cafile=tls / "ca.crt")

    def serving(settings, app, headers):
        return server.serving(
            settings, app, ssl_certfile=tls / "tls.crt", ssl_keyfile=tls / "tls.key"
        )

    with patch.object(bootstrap, "serving", serving):
        async with (
            bootstrap.running(settings),
            httpx.AsyncClient(base_url=url, verify=trust, trust_env=False, timeout=60) as http,
        ):
            yield url, SandboxClient(http)
