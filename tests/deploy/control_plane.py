"""A real etcd, API server and controller manager on loopback. There is no scheduler or kubelet."""

import asyncio
import json
import ssl
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path
from subprocess import PIPE, STDOUT

import httpx

from cli.keys.certificates import Authority
from cli.stack.ports import LOOPBACK, accepts, free_port
from cli.stack.supervisor import Program, supervising
from servicekit.crypto.keys import new_key
from tests.deploy.chart import Refused
from tests.harness.tools import tool

_CONTROLLERS = "deployment,replicaset,job,horizontalpodautoscaling,disruption,garbagecollector"


@dataclass(frozen=True, slots=True)
class ControlPlane:
    api: httpx.AsyncClient
    kubeconfig: Path

    async def helm(self, *arguments: object, stdin: str = "") -> str:
        return await self._run("helm", arguments, stdin)

    async def kubectl(self, *arguments: object, stdin: str = "") -> str:
        return await self._run("kubectl", arguments, stdin)

    async def restricted_namespace(self, name: str) -> None:
        await self.kubectl("create", "namespace", name)
        level = "pod-security.kubernetes.io/enforce=restricted"
        await self.kubectl("label", "namespace", name, level)

    async def get(self, path: str) -> dict:
        return (await self.api.get(path)).raise_for_status().json()

    async def _run(self, program: str, arguments: tuple[object, ...], stdin: str) -> str:
        own = "--kubeconfig", self.kubeconfig
        if program == "kubectl":
            own += "--cache-dir", self.kubeconfig.with_name("cache")
        process = await asyncio.create_subprocess_exec(
            tool(program), *map(str, own + arguments), stdin=PIPE, stdout=PIPE, stderr=STDOUT
        )
        try:
            said = (await process.communicate(stdin.encode()))[0].decode()
        finally:
            if process.returncode is None:
                process.kill()
        if process.returncode:
            raise Refused(said)
        return said


@asynccontextmanager
async def control_plane(folder: Path) -> AsyncIterator[ControlPlane]:
    port, store, token, tls = free_port(), free_port(), new_key(), folder / "apiserver"
    url, etcd = f"https://localhost:{port}", f"http://{LOOPBACK}:{store}"
    Authority.kept_in(folder).issue(tls, ["localhost"], timedelta(days=1))
    (folder / "tokens.csv").write_text(f"{token},admin,admin,system:masters\n")
    kubeconfig = _kubeconfig(folder, url, token)
    commands = {
        "etcd": [
            f"--data-dir={folder / 'etcd'}",
            f"--listen-client-urls={etcd}",
            f"--advertise-client-urls={etcd}",
            f"--listen-peer-urls=http://{LOOPBACK}:{free_port()}",
        ],
        "kube-apiserver": [
            f"--etcd-servers={etcd}",
            f"--bind-address={LOOPBACK}",
            f"--advertise-address={LOOPBACK}",
            f"--secure-port={port}",
            f"--tls-cert-file={tls / 'tls.crt'}",
            f"--tls-private-key-file={tls / 'tls.key'}",
            f"--token-auth-file={folder / 'tokens.csv'}",
            f"--service-account-issuer={url}",
            f"--service-account-key-file={tls / 'tls.crt'}",
            f"--service-account-signing-key-file={tls / 'tls.key'}",
            "--service-cluster-ip-range=10.96.0.0/16",
            "--endpoint-reconciler-type=none",
            "--authorization-mode=RBAC",
        ],
        "kube-controller-manager": [
            f"--kubeconfig={kubeconfig}",
            f"--controllers={_CONTROLLERS}",
            "--leader-elect=false",
            "--secure-port=0",
            "--horizontal-pod-autoscaler-sync-period=2s",
        ],
    }
    client = {
        "base_url": url,
        "headers": {"Authorization": f"Bearer {token}"},
        "verify": ssl.create_default_context(cafile=folder / "ca.crt"),
        "trust_env": False,
        "timeout": 60,
    }

    def answers(_pid: int) -> bool:
        with suppress(httpx.TransportError):
            return accepts(port) and probe.get("/readyz").is_success
        return False

    with supervising(folder / "logs") as supervisor, httpx.Client(**client) as probe:
        for (name, arguments), is_ready in zip(
            commands.items(), [lambda _: accepts(store), answers, answers], strict=True
        ):
            supervisor.start(Program(name, [tool(name), *arguments]), is_ready)
            await asyncio.to_thread(supervisor.wait_for, name)
        async with httpx.AsyncClient(**client) as api:
            yield ControlPlane(api, kubeconfig)


def _kubeconfig(folder: Path, url: str, token: str) -> Path:
    cluster = {"server": url, "certificate-authority": str(folder / "ca.crt")}
    config = {
        "apiVersion": "v1",
        "kind": "Config",
        "clusters": [{"name": "test", "cluster": cluster}],
        "users": [{"name": "test", "user": {"token": token}}],
        "contexts": [{"name": "test", "context": {"cluster": "test", "user": "test"}}],
        "current-context": "test",
    }
    (path := folder / "kubeconfig").touch(mode=0o600)
    path.write_text(json.dumps(config))
    return path
