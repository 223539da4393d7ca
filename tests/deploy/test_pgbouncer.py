"""What docs/kubernetes.md says of PgBouncer."""

import asyncio
import os
import pwd
import shutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from pydantic import SecretStr

from catalog_svc.settings import CatalogSettings
from cli.doctor import database as doctor
from cli.services import Service
from cli.stack.folder import temporary_folder
from cli.stack.ports import LOOPBACK, accepts, free_port
from cli.stack.supervisor import Program, supervising
from tests.harness.command import coverline
from tests.harness.customers import customer_at
from tests.harness.database import connection
from tests.harness.stack import running_stack

pytestmark = pytest.mark.system


@asynccontextmanager
async def pgbouncer(database_url: str, mode: str) -> AsyncIterator[str]:
    """Yields the same database's URL through it."""
    url, port = urlsplit(database_url), free_port()
    program = shutil.which("pgbouncer") or "/usr/sbin/pgbouncer"
    user = pwd.getpwnam("nobody") if os.geteuid() == 0 else None  # It refuses to run as root.
    with temporary_folder() as folder, supervising(folder.logs) as supervisor:
        (users := folder.path / "users.txt").write_text(f'"{url.username}" "{url.password}"\n')
        (config := folder.path / "pgbouncer.ini").write_text(
            f"[databases]\n* = host={LOOPBACK} port={url.port} auth_user={url.username}\n"
            f"[pgbouncer]\nlisten_addr = {LOOPBACK}\nlisten_port = {port}\nunix_socket_dir =\n"
            f"auth_type = scram-sha-256\nauth_file = {users}\npool_mode = {mode}\n"
        )
        supervisor.start(
            Program("pgbouncer", [program, config], user=user), lambda _: accepts(port)
        )
        await asyncio.to_thread(supervisor.wait_for, "pgbouncer")
        yield database_url.replace(f":{url.port}/", f":{port}/")


async def test_session_mode_carries_the_migration_and_a_whole_sale(
    empty_database: str, tmp_path: Path
) -> None:
    async with (
        pgbouncer(empty_database, "session") as url,
        running_stack(url, tmp_path) as stack,
    ):
        customer = await customer_at(stack, None)
        findings = await doctor.findings(Service.ORCHESTRATOR, stack.settings.orchestrator)
        new = "Acme", "--host", "acme.example.com", "--admin-email", "admin@acme.example.com"
        made = await asyncio.to_thread(
            coverline, "tenants", "create", *new, COVERLINE_DATABASE_URL=url
        )

    assert (made.returncode, made.stderr) == (0, "")
    assert customer.view["application"]["status"] == "SUBMITTED"
    assert {finding.verdict for finding in findings} == {"ok"}


async def test_transaction_mode_loses_notifications_and_doctor_says_so(empty_database: str) -> None:
    async with pgbouncer(empty_database, "transaction") as url:
        heard = []
        async with connection(url) as listener, connection(empty_database) as direct:
            await listener.add_listener("changed", lambda *notice: heard.append(notice))
            await direct.execute("NOTIFY changed")
            settings = CatalogSettings.model_construct(database_url=SecretStr(url))
            *_, finding = await doctor.findings(Service.CATALOG, settings)

    assert heard == []
    assert (finding.verdict, "must be in session mode" in finding.text) == ("FAIL", True)
