"""The chart in a real API server, whose controllers make its pods and roll them."""

import asyncio
import json
from collections.abc import AsyncIterator
from functools import partial
from pathlib import Path
from urllib.parse import urlsplit

import httpx
import pytest

from cli.play.conversation import Conversation, StackClients, checked
from servicekit.clock import system_clock
from servicekit.types.markets import MARKETS
from tests.deploy.chart import (
    CHART,
    TEST_VALUES,
    Json,
    Refused,
    by_component,
    component_of,
    connection_budget,
    rendered,
)
from tests.deploy.control_plane import ControlPlane, control_plane
from tests.deploy.node import Ingress, Node, Pod, running_node
from tests.deploy.surroundings import NAMESPACE, Surroundings, surroundings
from tests.harness.command import coverline, eventually
from tests.harness.customers import ANSWERS, answer_for
from tests.harness.database import connection

pytestmark = pytest.mark.system

SERVICES = ["application", "catalog", "gateway", "identity", "orchestrator"]
# A pool of one is always full, so the connections in use are the most that a replica can hold.
SMALL = {
    "defaults": {"poolSize": 1, "autoscaling": {"enabled": False}},
    "rollout": {"minReadySeconds": 0, "pauseSeconds": 1},
}


@pytest.fixture(scope="module")
async def plane(tmp_path_factory: pytest.TempPathFactory) -> AsyncIterator[ControlPlane]:
    async with control_plane(tmp_path_factory.mktemp("kubernetes")) as plane:
        yield plane


async def test_the_restricted_level_admits_every_pod_and_refuses_a_bad_one(
    plane: ControlPlane,
) -> None:
    await plane.restricted_namespace("admission")
    here = "--namespace", "admission"

    # With no node, the migration would never end. Its pod is tried below.
    await plane.helm("install", "coverline", CHART, "--values", TEST_VALUES, "--no-hooks", *here)

    async with asyncio.timeout(150):
        pods = []
        while sorted(map(component_of, pods)) != sorted(SERVICES * 2):
            await asyncio.sleep(0.5)
            pods = (await plane.get("/api/v1/namespaces/admission/pods"))["items"]

    async def admit(spec: Json) -> httpx.Response:
        pod = {"metadata": {"name": "trial"}, "spec": spec}
        return await plane.api.post("/api/v1/namespaces/admission/pods?dryRun=All", json=pod)

    await plane.kubectl("create", "serviceaccount", "coverline-migrate", *here)
    objects = rendered()
    job = by_component(objects, "Job")["migrate"]["spec"]["template"]["spec"]
    for spec in [job, *(pod["spec"] for pod in by_component(objects, "Pod").values())]:
        assert (answer := await admit(spec)).status_code == 201, answer.text
    del job["containers"][0]["securityContext"]["capabilities"]
    assert 'violates PodSecurity "restricted' in (await admit(job)).json()["message"]


async def test_pods_of_0_1_0_are_stopped_before_the_migration(plane: ControlPlane) -> None:
    await plane.restricted_namespace("older")
    here = "--namespace", "older"
    upgrade = partial(plane.helm, "upgrade", "coverline", CHART, "--values", TEST_VALUES, *here)

    async def serving(count: int) -> set[str]:
        """Waits until there are that many servers' pods, and gives their names."""
        listing = "get", "pods", "--selector=coverline/runs=serve", "--output=name", *here
        async with asyncio.timeout(150):
            while len(pods := set((await plane.kubectl(*listing)).split())) != count:  # noqa: ASYNC110
                await asyncio.sleep(0.2)
        return pods

    async def end_the_migration() -> None:
        """With no node, it lasts until it is said to be over."""
        waiting = "--for=create", "--selector=app.kubernetes.io/component=migrate", "--timeout=150s"
        pod = await plane.kubectl("wait", "pod", *waiting, "--output=name", *here)
        status = json.dumps({"status": {"phase": "Succeeded"}})
        await plane.kubectl("patch", pod.strip(), "--subresource=status", "--patch", status, *here)

    await upgrade("--install", "--no-hooks")
    first = await serving(10)
    await asyncio.gather(upgrade(), end_the_migration())
    assert await serving(10) == first

    await plane.kubectl("annotate", "deployments", "--all", "coverline/mixes-with-", *here)
    await plane.kubectl("delete", "pods", "--selector=app.kubernetes.io/component=migrate", *here)
    upgrading = asyncio.create_task(upgrade())
    await serving(0)
    await end_the_migration()
    await upgrading
    assert not await serving(10) & first


async def test_an_install_sells_and_an_upgrade_under_load_loses_no_turn(
    plane: ControlPlane, tmp_path: Path
) -> None:
    await plane.restricted_namespace(NAMESPACE)
    async with (
        surroundings(plane, tmp_path) as around,
        running_node(plane, NAMESPACE, tmp_path / "pods") as node,
        httpx.AsyncClient(
            base_url="https://insure.example.com",
            transport=Ingress(node, "coverline-gateway"),
            timeout=60,
        ) as http,
    ):
        await release(plane, node, around, tag="old")
        token = checked(await http.post("/api/tokens", json={"api_key": around.api_key}))
        admin = {"Authorization": f"Bearer {token['access_token']}"}
        assert checked(await http.get("/api/products", headers=admin))["products"] == []
        await add_samples(around)
        stage = StackClients(http, around.sandbox.http, token["access_token"])
        await buy(stage, around)
        old = servers(node)

        is_over, sales = asyncio.Event(), []

        async def keep_buying() -> None:
            while not is_over.is_set():
                sales.append(await buy(stage, around))

        async with asyncio.TaskGroup() as customers:
            for _ in range(3):
                customers.create_task(keep_buying())
            await release(plane, node, around, tag="new")
            await eventually(lambda: all(pod.exit_code is not None for pod in old))
            new = servers(node)
            await eventually(lambda: all(has_served(pod, around) for pod in new))
            is_over.set()

        assert [pod.exit_code for pod in old] == [0] * 10
        assert sorted(component_of(pod.manifest) for pod in new) == sorted(SERVICES * 2)
        assert len(set(sales)) == len(sales) >= 3
        # The budget is for four replicas of each service, and five connections to spare.
        assert await connections(around) * 2 + 5 == connection_budget(rendered(**SMALL))
        await helm(plane, node, "test", "coverline")
        reports = [pod.log for pod in node.pods.values() if pod.name.endswith("-doctor")]
        assert len(reports) == 5
        assert "".join(reports).count("over mutual TLS") == 9
        assert "".join(reports).count(", over TLS") == 4


async def release(plane: ControlPlane, node: Node, around: Surroundings, tag: str) -> None:
    values = json.dumps(around.values | SMALL | {"image": {"tag": tag}})
    files = "--values", TEST_VALUES, "--values", "-"
    await helm(
        plane,
        node,
        "upgrade",
        "--install",
        "--wait",
        "--timeout=10m",
        "coverline",
        CHART,
        *files,
        stdin=values,
    )


async def helm(plane: ControlPlane, node: Node, *arguments: object, stdin: str = "") -> None:
    try:
        await plane.helm(*arguments, "--namespace", NAMESPACE, stdin=stdin)
    except Refused as refusal:
        for pod in node.pods.values():
            if pod.exit_code:
                refusal.add_note(f"{pod.name}:\n{pod.log}")
        raise


def has_served(pod: Pod, around: Surroundings) -> bool:
    """Whether it has sent a span of a request to itself. Each pod reports under its own name."""
    own = (
        "POST /api/" if (kind := component_of(pod.manifest)) == "gateway" else f"coverline.{kind}."
    )
    spans = around.collector.spans
    return any(f"coverline-{s.service}" == pod.name and s.name.startswith(own) for s in spans)


def servers(node: Node) -> list[Pod]:
    return [pod for name in SERVICES for pod in node.endpoints(f"coverline-{name}")]


async def buy(stage: StackClients, around: Surroundings) -> str:
    """No request is tried twice, and each answer must lead straight to the next question."""
    customer = Conversation(stage, "US", MARKETS["US"].day_of(system_clock()))
    await customer.start()
    for wait in ["IDENTITY_INFO", "OTP_CODE", *ANSWERS]:
        assert customer.view["session"]["waiting_for"] == wait, customer.view
        checked(await customer.answer(await answer_for(customer, wait)))
        await asyncio.sleep(0.2)  # It leaves the starting replicas some CPU.
    application = customer.view["application"]
    [submission] = await around.sandbox.submissions(application["application_id"])
    assert application["submission_ref"] == submission["submission_ref"]
    return submission["submission_ref"]


async def connections(around: Surroundings) -> int:
    async with connection(around.database_url) as db:
        return await db.fetchval(
            "SELECT count(*) FROM pg_stat_activity WHERE datname = 'insurance' AND usename NOTNULL"
        )


async def add_samples(around: Surroundings) -> None:
    url = urlsplit(around.database_url)._replace(path="/insurance").geturl()
    added = await asyncio.to_thread(coverline, "tenants", "add-samples", COVERLINE_DATABASE_URL=url)
    assert added.returncode == 0, added.stderr
