"""`coverline up`, run for real. A start takes seconds, so each one is put to several uses."""

import signal
import stat
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Self
from urllib.parse import urlsplit

import httpx
import psutil
import pytest
from cryptography.hazmat.primitives.serialization import load_pem_public_key

from cli.keys.key_set import Keys
from cli.services import Service
from cli.stack.folder import DataFolder
from servicekit.crypto.keys import public_key_of
from tests.harness.command import Up, coverline, coverline_up, eventually
from tests.harness.database import connection
from tests.harness.http import http_client
from tests.harness.sandbox import SandboxClient

PHONE = "+14155550188"
DETAILS = {
    "full_name": "Dana Lee",
    "email": "dana@example.com",
    "phone": PHONE,
    "date_of_birth": "1992-06-15",
    "consent_processing": True,
}


@dataclass(frozen=True, slots=True)
class Session:
    """One that can be taken from stack to stack."""

    path: str
    token: str

    @classmethod
    async def start(cls, up: Up) -> Self:
        async with http_client(up.manifest.url) as http:
            started = (await http.post("/api/sessions", json={"market": "US"})).json()
        return cls(f"/api/sessions/{started['session_id']}", started["token"])

    async def view(self, up: Up) -> dict[str, Any]:
        async with self.client(up) as http:
            return (await http.get(self.path)).raise_for_status().json()

    async def answer(self, up: Up, **answer: object) -> dict[str, Any]:
        body = {"prompt_id": (await self.view(up))["prompt"]["id"], **answer}
        async with self.client(up) as http:
            return (await http.post(f"{self.path}/inputs", json=body)).raise_for_status().json()

    @asynccontextmanager
    async def client(self, up: Up) -> AsyncIterator[httpx.AsyncClient]:
        async with http_client(up.manifest.url) as http:
            http.headers["Authorization"] = f"Bearer {self.token}"
            yield http


async def texted_code(up: Up) -> str:
    async with http_client(up.manifest.sandbox_url) as http:
        return await SandboxClient(http).code(PHONE)


async def signs_in(up: Up, **credential: str) -> bool:
    async with http_client(up.manifest.url) as http:
        return (await http.post("/api/tokens", json=credential)).is_success


def descendants(up: Up) -> list[psutil.Process]:
    return psutil.Process(up.process.pid).children(recursive=True)


def alive(processes: Iterable[psutil.Process]) -> list[psutil.Process]:
    """One that has ended can stay a zombie for good in a container with no init."""
    ended = {psutil.STATUS_ZOMBIE, None}
    statuses = {each: each.info["status"] for each in psutil.process_iter(["status"])}
    return [process for process in processes if statuses.get(process) not in ended]


async def test_it_says_where_everything_is(up: Up) -> None:
    manifest = up.manifest

    for shown in (manifest.url, manifest.sandbox_url, manifest.admin.password, "/openapi.json"):
        assert shown in up.output
    assert manifest.pids.keys() == {*Service, "postgres"}
    assert manifest.grpc.keys() == {"orchestrator", "identity", "catalog", "application"}
    assert await signs_in(up, api_key=manifest.api_key)
    assert await signs_in(up, email=manifest.admin.email, password=manifest.admin.password)


def test_only_its_owner_can_read_what_it_keeps(up: Up) -> None:
    folder = up.folder
    assert {stat.S_IMODE(path.stat().st_mode) for path in (folder.manifest, folder.keys)} == {0o600}
    private = (folder.logs, folder.sandbox, folder.postgres)
    assert {stat.S_IMODE(path.stat().st_mode) for path in private} == {0o700}


def test_the_sale_file_key_is_the_public_half_of_one_that_is_kept(up: Up) -> None:
    public = load_pem_public_key(Path(up.manifest.sale_file_key).read_bytes())
    private = Keys.kept_in(up.folder.keys).sale_file_signing_key
    assert public.public_bytes_raw().hex() == public_key_of(private)


def test_everything_listens_on_loopback_only(up: Up) -> None:
    addresses = [
        socket.laddr
        for pid in up.manifest.pids.values()
        for socket in psutil.Process(pid).net_connections("tcp")
        if socket.status == psutil.CONN_LISTEN
    ]
    assert len(addresses) == len(up.manifest.pids) + 1  # The sandbox takes SMTP too.
    assert {address.ip.removeprefix("::ffff:") for address in addresses} == {"127.0.0.1"}


def test_a_second_stack_cannot_use_the_same_folder(up: Up) -> None:
    before = up.manifest

    second = coverline("up", "--port", "0", "--data-dir", up.folder.path)

    assert second.returncode == 1
    assert f"A stack is already running in {up.folder.path}" in second.stderr
    assert up.manifest == before


def test_a_port_that_is_taken_is_refused(up: Up, data_folder: DataFolder) -> None:
    port = str(urlsplit(up.manifest.url).port)

    second = coverline("up", "--port", port, "--data-dir", data_folder.path)

    assert second.returncode == 1
    assert f"Port {port} cannot be used: address already in use" in second.stderr


def test_with_no_postgresql_it_says_how_to_get_it(data_folder: DataFolder) -> None:
    nowhere = str(data_folder.path)

    up = coverline("up", "--port", "0", "--data-dir", nowhere, COVERLINE_POSTGRES_BIN=nowhere)

    assert up.returncode == 1
    assert "apt-get install postgresql" in up.stderr
    assert "brew install postgresql" in up.stderr


def test_a_folder_that_cannot_be_made_is_refused(tmp_path: Path) -> None:
    (tmp_path / "file").touch()

    up = coverline("up", "--data-dir", tmp_path / "file" / "folder")

    assert up.returncode == 1
    assert up.stderr.endswith(f"{tmp_path}/file/folder: Not a directory.\n")


@pytest.mark.system
async def test_a_second_stack_runs_beside_it_on_an_outside_database(
    up: Up, data_folder: DataFolder, empty_database: str
) -> None:
    async with coverline_up(data_folder, COVERLINE_DATABASE_URL=empty_database) as other:
        await Session.start(other)

        assert "postgres" not in other.manifest.pids
        assert not await signs_in(other, api_key=up.manifest.api_key)
        assert await signs_in(up, api_key=up.manifest.api_key)
        async with connection(empty_database) as db:
            assert await db.fetchval("SELECT count(*) FROM orchestration.sessions") == 1
        for pid in other.manifest.pids.values():
            assert empty_database not in psutil.Process(pid).environ().values()


@pytest.mark.system
async def test_a_conversation_outlives_every_way_of_stopping(data_folder: DataFolder) -> None:
    async with coverline_up(data_folder) as up:
        session = await Session.start(up)
        asked = await session.answer(up, fields=DETAILS)
        assert asked["prompt"]["waiting_for"] == "OTP_CODE"
        first, family = up.manifest, descendants(up)

        assert await up.stop(signal.SIGINT) == 0
        assert alive(family) == []
        assert not data_folder.manifest.exists()

    port = urlsplit(first.url).port
    async with coverline_up(data_folder, port) as up:
        assert await session.view(up) == asked
        assert (up.manifest.api_key, up.manifest.admin) == (first.api_key, first.admin)
        family = descendants(up)
        await up.stop(signal.SIGKILL)

    async with coverline_up(data_folder, port) as up:
        await eventually(lambda: not alive(family))
        assert await session.view(up) == asked

        before = up.manifest
        for name in ("postgres", "orchestrator", "sandbox"):
            await up.kill_child(name)
            assert f"{name} was ended by signal 9" in up.output
        assert replace(up.manifest, pids=before.pids) == before
        assert up.manifest.pids["gateway"] == before.pids["gateway"]

        verified = await session.answer(up, text=await texted_code(up))
        assert verified["prompt"]["waiting_for"] == "NEEDS"
        assert await up.stop(signal.SIGTERM) == 0


@pytest.mark.system
def test_the_demo_reaches_a_reference_and_leaves_nothing(tmp_path: Path) -> None:
    unused = "postgresql://nobody@127.0.0.1/never_reached"

    demo = coverline("demo", TMPDIR=str(tmp_path), COVERLINE_DATABASE_URL=unused)

    assert demo.returncode == 0, demo.stdout + demo.stderr
    assert "$144.00" in demo.stdout
    assert "CL-" in demo.stdout
    assert list(tmp_path.iterdir()) == []
