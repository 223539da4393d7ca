"""What the chart renders, and which values it refuses."""

import json
from itertools import permutations

import pytest
import yaml

from orchestrator.outreach.leads.files.limits import MOST_MEMORY_BYTES
from tests.deploy.chart import (
    CHART,
    TEST_VALUES,
    Json,
    Refused,
    by_component,
    connection_budget,
    helm,
    rendered,
)

pytestmark = pytest.mark.system

DOMAIN = ["identity", "catalog", "application"]
BACKENDS = ["orchestrator", *DOMAIN]


@pytest.fixture(scope="module")
def objects() -> list[Json]:
    return rendered()


def templates(objects: list[Json]) -> dict[str, Json]:
    workloads = by_component(objects, "Deployment", "Job")
    return {name: each["spec"]["template"] for name, each in workloads.items()}


def variables(template: Json) -> dict[str, str]:
    return {each["name"]: each.get("value") for each in template["spec"]["containers"][0]["env"]}


def selects(selector: Json, template: Json) -> bool:
    return selector["matchLabels"].items() <= template["metadata"]["labels"].items()


def rules(objects: list[Json], template: Json, direction: str) -> list[Json]:
    policies = [each["spec"] for each in objects if each["kind"] == "NetworkPolicy"]
    own = [policy for policy in policies if selects(policy["podSelector"], template)]
    assert any(direction.title() in policy["policyTypes"] for policy in own)
    return [rule for policy in own for rule in policy.get(direction, ())]


@pytest.mark.parametrize("values", [(), ("--values", TEST_VALUES)])
def test_it_passes_lint(values: tuple) -> None:
    assert "0 chart(s) failed" in helm("lint", "--strict", CHART, *values)


@pytest.mark.parametrize(("direction", "side"), [("egress", "to"), ("ingress", "from")])
def test_each_end_allows_only_the_calls_of_the_design(objects, direction: str, side: str) -> None:
    pods = templates(objects)

    allowed = {
        (here, there) if side == "to" else (there, here)
        for here, there in permutations(pods, 2)
        for rule in rules(objects, pods[here], direction)
        for peer in rule[side]
        if peer.keys() == {"podSelector"} and selects(peer["podSelector"], pods[there])
    }

    assert allowed == {
        *(("gateway", backend) for backend in BACKENDS),
        *(("orchestrator", domain) for domain in DOMAIN),
        ("catalog", "identity"),
        ("application", "identity"),
    }


def test_each_pod_reaches_only_its_own_ports_and_no_rule_is_open_to_all() -> None:
    peer = {"podSelector": {"matchLabels": {"app": "other"}}}
    objects = rendered(
        telemetry={"collector": [peer], "ports": [4317]},
        services={"orchestrator": {"egress": [{"to": [peer], "ports": [{"port": 8443}]}]}},
    )

    ports = {}
    for name, pod in templates(objects).items():
        leaving, arriving = rules(objects, pod, "egress"), rules(objects, pod, "ingress")
        assert all(rule["to"] for rule in leaving)
        assert all(rule["from"] and rule["ports"] for rule in arriving)
        ports[name] = {port["port"] for rule in leaving for port in rule["ports"]} - {53}

    assert ports == {
        "gateway": {50051, 4317},
        "orchestrator": {50051, 5432, 4317, 443, 8443},
        "identity": {5432, 4317, 443},
        "catalog": {50051, 5432, 4317},
        "application": {50051, 5432, 4317, 443, 587, 993},
        "migrate": {5432},
    }


def test_webhook_origins_reach_the_orchestrator_and_open_their_ports() -> None:
    origins = ["https://crm.example.com", "https://*.corp.example:8443"]
    private = {"ipBlock": {"cidr": "10.30.0.0/24"}}
    objects = rendered(webhooks={"origins": origins, "privateReceivers": [private]})

    orchestrator = templates(objects)["orchestrator"]
    assert variables(orchestrator)["COVERLINE_WEBHOOK_ORIGINS"] == ",".join(origins)
    [rule] = [rule for rule in rules(objects, orchestrator, "egress") if private in rule["to"]]
    assert rule["ports"] == [{"port": 443}, {"port": 8443}]


def test_each_pod_has_its_own_account_and_only_its_own_secrets(objects) -> None:
    for name, pod in templates(objects).items():
        spec, [container] = pod["spec"], pod["spec"]["containers"]
        whole = {source["secretRef"]["name"] for source in container["envFrom"]}
        whole |= {each["secret"]["secretName"] for each in spec["volumes"] if "secret" in each}
        sources = [each.get("valueFrom", {}) for each in container["env"]]
        keys = {each["secretKeyRef"]["key"] for each in sources if "secretKeyRef" in each}

        own = f"coverline-{name}"
        assert (spec["serviceAccountName"], spec["automountServiceAccountToken"]) == (own, False)
        assert whole == ({own} if name == "migrate" else {own, f"{own}-tls"})
        password = {f"COVERLINE_{name.upper()}_DATABASE_PASSWORD"}
        assert keys == {"gateway": set(), "migrate": {"password"}}.get(name, password)
    assert not by_component(objects, "Secret")


def test_no_service_or_budget_selects_a_test_pod(objects) -> None:
    for name, doctor in by_component(objects, "Pod").items():
        service = {"matchLabels": by_component(objects, "Service")[name]["spec"]["selector"]}
        budget = by_component(objects, "PodDisruptionBudget")[name]["spec"]["selector"]

        for selector in (service, budget):
            assert selects(selector, templates(objects)[name])
            assert not selects(selector, doctor)


def test_the_connection_budget_is_the_one_in_the_docs(objects) -> None:
    assert connection_budget(objects) == 160
    assert "| Total | | | 160 |" in (CHART.parents[2] / "docs/kubernetes.md").read_text()


def test_an_orchestrator_has_the_memory_to_refuse_two_workbooks_at_once(objects) -> None:
    resources = templates(objects)["orchestrator"]["spec"]["containers"][0]["resources"]
    limit = int(resources["limits"]["memory"].removesuffix("Gi")) << 30
    request = int(resources["requests"]["memory"].removesuffix("Mi")) << 20

    assert limit > request + 2 * MOST_MEMORY_BYTES


def test_a_service_can_undo_a_default_and_numbers_stay_whole() -> None:
    objects = rendered(
        defaults={"env": {"COVERLINE_MAX_STREAMS": 2_000_000}, "internetPorts": [8443]},
        services={
            "catalog": {"autoscaling": {"enabled": False}, "replicas": 1, "internetPorts": []}
        },
    )

    catalog = templates(objects)["catalog"]
    assert variables(catalog)["COVERLINE_MAX_STREAMS"] == "2000000"
    assert by_component(objects, "Deployment")["catalog"]["spec"]["replicas"] == 1
    assert "catalog" not in by_component(objects, "HorizontalPodAutoscaler")
    assert "8443" not in json.dumps(rules(objects, catalog, "egress"))


def test_placement_and_labels_reach_every_kind_of_pod() -> None:
    placed = {"nodeSelector": {"pool": "apps"}, "tolerations": [{"operator": "Exists"}]}
    image = {"digest": f"sha256:{'0' * 64}", "pullSecrets": ["pull"]}
    objects = rendered(defaults=placed | {"podLabels": {"team": "sales"}}, image=image)

    for pod in [*templates(objects).values(), *by_component(objects, "Pod").values()]:
        assert pod["metadata"]["labels"]["team"] == "sales"
        assert (placed | {"imagePullSecrets": [{"name": "pull"}]}).items() <= pod["spec"].items()
        assert pod["spec"]["containers"][0]["image"].endswith(f"coverline@{image['digest']}")


def test_cert_manager_is_asked_for_the_names_that_clients_call() -> None:
    objects = rendered(tls={"source": "cert-manager", "issuerRef": {"name": "private"}})

    called = variables(templates(objects)["gateway"])
    for name in BACKENDS:
        asked = by_component(objects, "Certificate")[name]["spec"]
        assert called[f"COVERLINE_{name.upper()}_ADDRESS"] == f"dns:///{asked['dnsNames'][0]}:50051"
        assert asked["secretName"] == f"coverline-{name}-tls"


def test_with_a_mesh_no_certificate_is_mounted() -> None:
    pods = templates(rendered(tls={"source": "mesh"}))

    assert "-tls" not in json.dumps(pods)
    assert variables(pods["identity"])["COVERLINE_TLS_BY_MESH"] == "true"


def test_it_ships_the_dashboard_and_the_alerts() -> None:
    objects = rendered(telemetry={"dashboard": {"enabled": True}, "alerts": {"enabled": True}})

    dashboard = by_component(objects, "ConfigMap")[None]["data"]["coverline.json"]
    alerts = yaml.safe_load((CHART / "monitoring/alerts.yaml").read_text())
    assert dashboard == (CHART / "monitoring/dashboard.json").read_text()
    assert by_component(objects, "PrometheusRule")[None]["spec"] == alerts


def test_with_a_gateway_routes_serve_every_host_in_place_of_the_ingress(
    objects: list[Json],
) -> None:
    listener = {"name": "public", "namespace": "edge", "sectionName": "https"}
    hosts = [f"tenant{number}.example.com" for number in range(20)]
    routed = rendered(ingress={"gateways": [listener], "hosts": hosts})

    routes = {e["metadata"]["name"]: e["spec"] for e in routed if e["kind"] == "HTTPRoute"}
    [own_host] = by_component(objects, "Ingress")[None]["spec"]["tls"][0]["hosts"]
    assert {name: route["hostnames"] for name, route in routes.items()} == {
        "coverline": [own_host, *hosts[:15]],
        "coverline-2": hosts[15:],
    }
    service = by_component(routed, "Service")["gateway"]
    backend = {"name": service["metadata"]["name"], "port": service["spec"]["ports"][0]["port"]}
    for route in routes.values():
        [rule] = route["rules"]
        assert route["parentRefs"] == [listener]
        assert (rule["backendRefs"], rule["timeouts"]) == ([backend], {"request": "0s"})
    assert by_component(routed, "Ingress") == by_component(objects, "HTTPRoute") == {}


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ({"networkPolicy": {"database": []}, "publicUrl": ""}, "networkPolicy.database, publicUrl"),
        ({"publicUrl": "http://insure.example.com"}, "publicUrl"),
        ({"services": {"gateway": {"replica": 3}}}, "replica"),
        ({"defaults": {"replicas": 4}}, "maxReplicas is less than replicas"),
        ({"database": {"host": "db:5432"}}, "database.host"),
        ({"image": {"repository": "registry:5000/coverline:1"}}, "image.repository"),
        ({"ingress": {"trustedProxies": ["10.244/16"]}}, "ingress.trustedProxies"),
        ({"ingress": {"gateways": [{"namespace": "edge"}]}}, "ingress.gateways"),
        ({"defaults": {"poolSize": 20}}, "can need 505 database connections"),
        ({"defaults": {"env": {"COVERLINE_SMS_TOKEN": "x"}}}, "in a Secret"),
        ({"defaults": {"env": {"COVERLINE_DATABASE_POOL_SIZE": 50}}}, "cannot be in env"),
        ({"telemetry": {"env": {"OTEL_EXPORTER_OTLP_ENDPOINT": "a:1"}}}, "telemetry.collector"),
        ({"telemetry": {"env": {"OTEL_EXPORTER_OTLP_TRACES_ENDPOINT": "a:1"}}}, "collector"),
        ({"tls": {"source": "cert-manager"}}, "issuerRef"),
    ],
)
def test_a_mistake_in_the_values_is_named(values: Json, cause: str) -> None:
    with pytest.raises(Refused, match=cause):
        rendered(**values)
