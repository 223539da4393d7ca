"""Mutual TLS, with real handshakes."""

import shutil
from collections.abc import AsyncIterator
from datetime import timedelta
from pathlib import Path

import grpc
import pytest
from grpc_health.v1 import health_pb2, health_pb2_grpc

from cli.keys.certificates import Authority, write_certificates
from cli.stack.ports import LOOPBACK, free_port
from servicekit.errors import Code, Misconfigured, ServiceError
from servicekit.rpc import client
from servicekit.rpc.tls import Credentials
from tests.deploy.replicas import replica, who_answers
from tests.harness.command import coverline

DAY = timedelta(days=1)
NAMES = "--namespace", "test", "--cluster-domain", "local"


@pytest.fixture
def folder(tmp_path: Path) -> Path:
    write_certificates(tmp_path, "coverline", "test.svc.local", ["crm"], DAY)
    return tmp_path


@pytest.fixture
async def ports(folder: Path) -> AsyncIterator[dict[str, int]]:
    numbers = {"port": free_port(), "probe_port": free_port()}
    async with replica(tls_dir=folder / "identity", **numbers):
        yield numbers


async def connects(channel: grpc.aio.Channel) -> bool:
    async with channel:
        try:
            await health_pb2_grpc.HealthStub(channel).Check(health_pb2.HealthCheckRequest())
        except grpc.aio.AioRpcError as error:
            if error.code() is not grpc.StatusCode.UNAVAILABLE:
                raise
            return False
        return True


@pytest.mark.parametrize("caller", ["gateway", "orchestrator", "crm"])
async def test_a_certificate_from_the_authority_gets_in(ports, folder: Path, caller: str) -> None:
    async with client.channel(f"localhost:{ports['port']}", folder / caller) as channel:
        assert await who_answers(channel) == LOOPBACK


async def test_no_other_caller_does(ports, folder: Path) -> None:
    address = f"localhost:{ports['port']}"
    anonymous = grpc.ssl_channel_credentials((folder / "ca.crt").read_bytes())
    Authority.kept_in(folder).issue(folder / "expired", [], -timedelta(minutes=1))
    Authority.kept_in(folder / "other").issue(folder / "stranger", [], DAY)
    shutil.copy(folder / "ca.crt", folder / "stranger")

    assert await connects(client.channel(address, folder / "crm"))
    assert not await connects(client.channel(address))
    assert not await connects(grpc.aio.secure_channel(address, anonymous))
    assert not await connects(client.channel(address, folder / "expired"))
    assert not await connects(client.channel(address, folder / "stranger"))


async def test_a_caller_refuses_a_server_of_another_name_or_authority(ports, folder: Path) -> None:
    assert not await connects(client.channel(f"{LOOPBACK}:{ports['port']}", folder / "crm"))

    Authority.kept_in(folder / "other").issue(folder / "impostor", ["localhost"], DAY)
    shutil.copy(folder / "ca.crt", folder / "impostor")
    async with replica(tls_dir=folder / "impostor", port=(port := free_port())):
        assert not await connects(client.channel(f"localhost:{port}", folder / "crm"))


async def test_the_probe_port_answers_health_checks_and_nothing_else(ports) -> None:
    address = f"{LOOPBACK}:{ports['probe_port']}"
    assert await connects(client.channel(address))

    async with client.channel(address) as channel:
        with pytest.raises(ServiceError) as refused:
            await who_answers(channel)
    assert refused.value.code is Code.UNIMPLEMENTED


async def test_a_renewed_certificate_works_with_an_old_one(ports, folder: Path) -> None:
    before = Credentials.read(folder / "gateway")

    assert coverline("keys", "certificates", folder, *NAMES).returncode == 0

    assert Credentials.read(folder / "gateway").chain != before.chain
    assert await connects(client.channel(f"localhost:{ports['port']}", folder / "gateway"))


async def test_both_ends_take_up_new_files_without_a_restart(
    folder: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setattr("servicekit.rpc.tls._REREAD_SECONDS", 0)
    address, own = f"localhost:{(port := free_port())}", folder / "identity"
    shutil.copytree(folder / "crm", folder / "stale")
    async with client.channel(address, folder / "gateway") as channel:
        async with replica(tls_dir=own, port=port):
            assert await who_answers(channel)

            (own / "tls.key").write_text("half written")
            assert await connects(client.channel(address, folder / "stale"))

            (folder / "ca.crt").unlink()
            write_certificates(folder, "coverline", "test.svc.local", ["crm"], DAY)
            assert await connects(client.channel(address, folder / "crm"))
            assert not await connects(client.channel(address, folder / "stale"))

        async with replica(tls_dir=own, port=port):  # So that the channel must shake hands again.
            assert await who_answers(channel)


@pytest.mark.parametrize(
    ("name", "source", "cause"),
    [
        ("ca.crt", None, "ca.crt: No such file"),
        ("tls.crt", "identity/tls.key", "tls.crt is not unencrypted PEM"),
        ("tls.key", "catalog/tls.key", "tls.key is not the key of tls.crt"),
    ],
)
def test_a_bad_file_is_named(folder: Path, name: str, source: str | None, cause: str) -> None:
    (folder / "identity" / name).unlink()
    if source:
        shutil.copy(folder / source, folder / "identity" / name)

    with pytest.raises(Misconfigured, match=cause):
        Credentials.read(folder / "identity")
