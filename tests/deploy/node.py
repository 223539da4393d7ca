"""Stands in for a node: it runs each pod of a namespace as a plain process.

A process gets its pod's arguments, variables, Secrets and probes, and nothing else. Three things
are translated: mount paths go under a folder, the address to listen on becomes the pod's own on
loopback, and cluster names are asked of a name server here.
"""

import asyncio
import itertools
import os
import re
import secrets
from base64 import b64decode
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

import httpx
from grpc_health.v1 import health_pb2, health_pb2_grpc

from servicekit.clock import system_clock
from servicekit.errors import ServiceError
from servicekit.rpc import client
from tests.deploy.chart import Json
from tests.deploy.control_plane import ControlPlane
from tests.deploy.names import name_server
from tests.harness.command import COVERLINE
from tests.harness.http import http_client


@dataclass(slots=True)
class Pod:
    manifest: Json
    ip: str
    folder: Path
    is_ready: bool = False
    is_deleted: asyncio.Event = field(default_factory=asyncio.Event)
    exit_code: int | None = None

    @property
    def name(self) -> str:
        return self.manifest["metadata"]["name"]

    @property
    def container(self) -> Json:
        [container] = self.manifest["spec"]["containers"]
        return container

    @property
    def log(self) -> str:
        return (self.folder / "log").read_text()

    def port(self, port: int | str) -> int:
        named = {each["name"]: each["containerPort"] for each in self.container["ports"]}
        return named.get(port, port)


class Node:
    def __init__(self, plane: ControlPlane, namespace: str, folder: Path) -> None:
        self.pods: dict[str, Pod] = {}  # By UID, with those that have ended.
        self.resolver = ""
        self._plane, self._folder, self._namespace = plane, folder, namespace
        self._path = f"/api/v1/namespaces/{namespace}"
        self._services: dict[str, Json] = {}
        network = f"127.{secrets.randbelow(200) + 2}.{secrets.randbelow(250)}"
        self._addresses = (f"{network}.{n}" for n in itertools.count(1))

    def endpoints(self, service: str) -> list[Pod]:
        """The ready pods that a Service selects."""
        if service not in self._services:
            return []
        selector = self._services[service]["selector"].items()
        ready = (pod for pod in self.pods.values() if pod.is_ready)
        return [pod for pod in ready if selector <= pod.manifest["metadata"]["labels"].items()]

    def resolve(self, name: str) -> list[str]:
        service = name.removesuffix(f".{self._namespace}.svc.cluster.local")
        is_headless = self._services.get(service, {}).get("clusterIP") == "None"
        return [pod.ip for pod in self.endpoints(service)] if is_headless else []

    async def work(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            while True:
                services = (await self._plane.get(f"{self._path}/services"))["items"]
                self._services = {each["metadata"]["name"]: each["spec"] for each in services}
                for manifest in (await self._plane.get(f"{self._path}/pods"))["items"]:
                    if (uid := manifest["metadata"]["uid"]) not in self.pods:
                        self.pods[uid] = Pod(manifest, next(self._addresses), self._folder / uid)
                        tasks.create_task(self._run(self.pods[uid]))
                    if "deletionTimestamp" in manifest["metadata"]:
                        self.pods[uid].is_ready = False
                        self.pods[uid].is_deleted.set()
                await asyncio.sleep(0.5)

    async def _run(self, pod: Pod) -> None:
        path = f"{self._path}/pods/{pod.name}"
        binding = {"metadata": {"name": pod.name}, "target": {"kind": "Node", "name": "here"}}
        (await self._plane.api.post(f"{path}/binding", json=binding)).raise_for_status()
        process = await self._start(pod)
        try:
            if pod.manifest["spec"]["restartPolicy"] == "Always":
                await self._serve(pod, process)
            pod.exit_code = await process.wait()
        finally:
            if process.returncode is None:
                process.kill()
                await process.wait()
        await self._report(pod, "Failed" if pod.exit_code else "Succeeded")
        if pod.is_deleted.is_set():
            await self._plane.api.delete(path, params={"gracePeriodSeconds": 0})

    async def _serve(self, pod: Pod, process: asyncio.subprocess.Process) -> None:
        for probe in ("startupProbe", "livenessProbe", "readinessProbe"):
            while not await _passes(pod, pod.container[probe]):
                assert process.returncode is None, pod.log
                await asyncio.sleep(0.5)
        pod.is_ready = not pod.is_deleted.is_set()
        await self._report(pod, "Running")
        await pod.is_deleted.wait()
        async with asyncio.timeout(pod.manifest["spec"]["terminationGracePeriodSeconds"]):
            await asyncio.sleep(pod.container["lifecycle"]["preStop"]["sleep"]["seconds"])
            process.terminate()
            await process.wait()

    async def _report(self, pod: Pod, phase: str) -> None:
        now = f"{system_clock():%Y-%m-%dT%H:%M:%SZ}"
        ready = {"type": "Ready", "status": str(pod.is_ready), "lastTransitionTime": now}
        reported = await self._plane.api.patch(
            f"{self._path}/pods/{pod.name}/status",
            json={"status": {"phase": phase, "conditions": [ready]}},
            headers={"Content-Type": "application/merge-patch+json"},
        )
        reported.raise_for_status()

    async def _start(self, pod: Pod) -> asyncio.subprocess.Process:
        volumes = {each["name"]: each for each in pod.manifest["spec"]["volumes"]}
        for mount in pod.container["volumeMounts"]:
            (folder := pod.folder / mount["mountPath"].lstrip("/")).mkdir(parents=True)
            for name, content in (await self._files(volumes[mount["name"]])).items():
                (folder / name).write_text(content)
        variables = {
            name: value.replace("/etc/coverline/", f"{pod.folder}/etc/coverline/")
            .replace("dns:///", self.resolver)
            .replace("0.0.0.0", pod.ip)
            for name, value in (await self._variables(pod)).items()
        }
        image = {"PATH": os.defpath, "HOME": str(pod.folder / "tmp")}
        with (pod.folder / "log").open("w") as log:
            return await asyncio.create_subprocess_exec(
                *(COVERLINE, *pod.container["args"]),
                env=image | variables,
                cwd=pod.folder,
                stdout=log,
                stderr=log,
            )

    async def _variables(self, pod: Pod) -> dict[str, str]:
        fields, found = {"metadata.name": pod.name, "status.hostIP": "127.0.0.1"}, {}
        for source in pod.container["envFrom"]:
            found |= await self._secret(source["secretRef"]["name"])
        for each in pod.container["env"]:
            match each.get("valueFrom"):
                case {"secretKeyRef": {"name": name, "key": key}}:
                    value = (await self._secret(name))[key]
                case {"fieldRef": {"fieldPath": path}}:
                    value = fields[path]
                case None:
                    value = re.sub(r"\$\((\w+)\)", lambda m: found[m[1]], each.get("value", ""))
            found[each["name"]] = value
        return found

    async def _files(self, volume: Json) -> dict[str, str]:
        match volume:
            case {"secret": {"secretName": name}}:
                return await self._secret(name)
            case {"configMap": {"name": name}}:
                return (await self._plane.get(f"{self._path}/configmaps/{name}"))["data"]
        return {}

    async def _secret(self, name: str) -> dict[str, str]:
        secret = await self._plane.get(f"{self._path}/secrets/{name}")
        return {key: b64decode(value).decode() for key, value in secret["data"].items()}


async def _passes(pod: Pod, probe: Json) -> bool:
    """As the kubelet probes: without TLS."""
    with suppress(ServiceError, httpx.TransportError):
        if get := probe.get("httpGet"):
            async with http_client(f"http://{pod.ip}:{pod.port(get['port'])}") as http:
                return (await http.get(get["path"])).is_success
        async with client.channel(f"{pod.ip}:{probe['grpc']['port']}") as channel:
            check, request = (
                health_pb2_grpc.HealthStub(channel).Check,
                health_pb2.HealthCheckRequest(),
            )
            health = await client.call(check, request, None, deadline=probe["timeoutSeconds"])
            return health.status == health_pb2.HealthCheckResponse.SERVING
    return False


@asynccontextmanager
async def running_node(plane: ControlPlane, namespace: str, folder: Path) -> AsyncIterator[Node]:
    """A pod that dies by itself ends the block."""
    node = Node(plane, namespace, folder)
    async with name_server(node.resolve) as node.resolver, asyncio.TaskGroup() as tasks:
        working = tasks.create_task(node.work())
        yield node
        working.cancel()


class Ingress(httpx.AsyncHTTPTransport):
    """Sends each request to the next ready pod of a Service, and never tries one again."""

    def __init__(self, node: Node, service: str) -> None:
        super().__init__()
        self._node, self._service, self._turns = node, service, itertools.count()

    async def handle_async_request(self, request: httpx.Request) -> httpx.Response:
        pods = self._node.endpoints(self._service)
        pod = pods[next(self._turns) % len(pods)]
        request.url = request.url.copy_with(scheme="http", host=pod.ip, port=pod.port("http"))
        return await super().handle_async_request(request)
