"""The image builds, and its services, read-only and unprivileged, make a sale.

`make release-check` runs this.
"""

import asyncio
import json
import os
import shutil
from pathlib import Path

import psutil
import pytest

from cli.keys.key_set import Keys
from cli.play.conversation import Conversation, StackClients, checked
from cli.play.player import follow
from cli.play.script import Step
from cli.services import Service
from cli.stack import ports
from cli.stack.folder import temporary_folder
from cli.stack.launch import Stack
from cli.stack.postgres import Cluster
from cli.stack.supervisor import supervising
from cli.stack.wiring import Wiring
from servicekit.clock import system_clock
from servicekit.types.markets import MARKETS
from tests.harness.http import http_client
from tests.harness.sandbox import SandboxClient
from tests.release import containers

DETAILS = {"full_name": "<name>", "email": "<email>", "phone": "<phone>", "date_of_birth": "<born>"}
TRIPS = {
    "US": "Going to Japan from <today+30> to <today+37>, the trip cost $2,400. I'm 34",
    "KR": "<today+30>부터 <today+34>까지 일본 여행 가요. 만 34세예요",
}
CONFIRMATIONS = {"US": {}, "KR": {"explanation_understood": True}}


@pytest.fixture(scope="module")
def image(tmp_path_factory):
    storage = tmp_path_factory.mktemp("buildah")
    try:
        yield containers.build(storage)
    finally:
        shutil.rmtree(storage)  # Gigabytes, which pytest would keep.


@pytest.fixture(scope="module")
def stack(image):
    with temporary_folder() as folder, supervising(folder.logs) as supervisor:
        keys = Keys()
        cluster = Cluster(folder.postgres, keys.cluster_password, durable=False)
        cluster.start(supervisor)
        numbers = {service: ports.free_port() for service in Service}
        wiring = Wiring(keys, numbers, cluster.url, sandbox_dir=Path("/tmp"))
        supervisor.run(image.program("migrate", "migrate", settings=wiring.for_migrate()))
        for service, port in numbers.items():
            program = image.program(service, "serve", service, settings=wiring.for_service(service))
            supervisor.start(program, lambda _pid, port=port: ports.accepts(port))
        supervisor.wait_for(*Service)
        yield Stack(folder, wiring, supervisor)
        supervisor.stop(Service)


@pytest.fixture(scope="module")
async def clients(stack):
    manifest = stack.manifest
    async with http_client(manifest.url) as api, http_client(manifest.sandbox_url) as sandbox:
        token = checked(await api.post("/api/tokens", json={"api_key": manifest.api_key}))
        yield StackClients(api, sandbox, token["access_token"])


@pytest.mark.parametrize("service", Service)
def test_a_service_is_the_images_and_is_confined(image, stack, service):
    process = psutil.Process(stack.supervisor.pids[service])
    about = Path(f"/proc/{process.pid}")

    assert process.cmdline()[0].startswith("/opt/coverline/")
    assert (about / "root").samefile(image.root)
    assert os.statvfs(about / "root").f_flag & os.ST_RDONLY
    assert 0 not in (*process.uids(), *process.gids())
    assert f"CapEff:\t{0:016}" in (about / "status").read_text()


@pytest.mark.parametrize("market", TRIPS)
async def test_a_sale_is_made_and_has_its_papers(clients, market):
    customer = Conversation(clients, market, MARKETS[market].day_of(system_clock()))
    await customer.start(price_first=True)
    steps = [
        Step(say=TRIPS[market], waits="DECISION"),
        Step(fill={"decision": "ACCEPT"}),
        Step(fill=DETAILS | {"consent_processing": True}),
        Step(say="<code>"),
        Step(fill={"only_me": True}),
        Step(fill={"fit_to_travel": True}),
        Step(fill={"confirmed": True} | CONFIRMATIONS[market], status="SUBMITTED"),
    ]

    assert await follow(customer, steps) is None

    held = checked(await clients.sandbox.get("/contract/applications"))["applications"]
    assert customer.view["application"]["submission_ref"] in [a["submission_ref"] for a in held]
    summary = await clients.api.get(f"{customer.path}/summary", headers=customer.headers())
    assert summary.content.startswith(b"%PDF")
    checked(await clients.api.get(f"{customer.path}/sale-file", headers=customer.headers("agent")))
    async with asyncio.timeout(60):
        while not await SandboxClient(clients.sandbox).inbox(customer.contact["email"]):  # noqa: ASYNC110
            await asyncio.sleep(0.2)


@pytest.mark.parametrize("path", ["/readyz", "/", "/console", "/docs", "/embed.js"])
async def test_a_page_is_served(clients, path):
    assert (await clients.api.get(path, follow_redirects=True)).status_code == 200


def test_the_services_stop_cleanly_and_have_had_nothing_to_complain_of(stack):
    stack.supervisor.stop([Service.GATEWAY, Service.ORCHESTRATOR])
    stack.supervisor.stop(Service)

    for service in Service:
        lines = (stack.folder.logs / f"{service}.log").read_text().splitlines()
        complaints = [line for line in lines if '"level": "INFO"' not in line]
        assert not complaints, "\n".join(complaints)
        assert json.loads(lines[-1])["message"] == "stopped"
