"""What real processes send over OTLP, and write in their logs, through a busy day."""

import asyncio
import json
import re
import secrets
from collections import defaultdict
from datetime import date
from types import SimpleNamespace

import httpx
import pytest

from cli.play.conversation import Conversation, StackClients, checked
from cli.stack.folder import temporary_folder
from tests.harness.collector import collecting
from tests.harness.command import coverline_up, eventually
from tests.harness.model_servers import Status, model_servers
from tests.llm.asking import JAPAN, RIDDLE
from tests.stack import test_personal_data as planted
from tests.telemetry import monitoring

pytestmark = pytest.mark.system

SERVICES = {"gateway", "orchestrator", "identity", "catalog", "application"}
CALLERS_SPAN = "00f067aa0ba902b7"
LEADS = "name,email,market\nPerpetua Loamshire,p.loamshire@example.com,US\n"


@pytest.fixture(scope="module")
async def day():
    async with collecting() as collector, model_servers() as models:
        variables = {name: value for name, value in models.environ.items() if "OPENAI" in name} | {
            "OTEL_EXPORTER_OTLP_ENDPOINT": collector.endpoint,
            "OTEL_BSP_SCHEDULE_DELAY": "500",
            "OTEL_METRIC_EXPORT_INTERVAL": "3000",
            "COVERLINE_LEASE_SECONDS": "5",
        }
        with temporary_folder() as folder:
            async with coverline_up(folder, **variables) as up:
                day = SimpleNamespace(collector=collector, traces={}, secrets=[up.manifest.api_key])
                await live_through(day, up, models)
            day.logs = {log.stem: log.read_text() for log in folder.logs.iterdir()}
    return day


async def live_through(day, up, models):
    async with (
        httpx.AsyncClient(base_url=up.manifest.url, timeout=60, trust_env=False) as api,
        httpx.AsyncClient(base_url=up.manifest.sandbox_url, trust_env=False) as sandbox,
    ):

        def trace(name):
            day.traces[name] = secrets.token_hex(16)
            api.headers["traceparent"] = f"00-{day.traces[name]}-{CALLERS_SPAN}-01"

        api.headers["baggage"] = api.headers["tracestate"] = f"who={planted.SURNAME.lower()}"
        token = checked(await api.post("/api/tokens", json={"api_key": up.manifest.api_key}))
        staff = {"Authorization": f"Bearer {token['access_token']}"}
        stage = StackClients(api, sandbox, token["access_token"])
        customer, riddler = (Conversation(stage, "US", date.today()) for _ in range(2))  # noqa: DTZ011
        await customer.start()
        checked(await customer.answer({"text": "Cover for Japan March 3-10, the trip cost $2,400"}))

        trace("interrupted")
        silent_sms = {"target": "sms", "kind": "timeout", "count": 9}
        checked(await sandbox.post("/faults", json=silent_sms))
        details = customer.details | {"consent_processing": True}
        body = {"prompt_id": customer.view["prompt"]["id"], "fields": details}
        answering = asyncio.create_task(
            api.post(f"{customer.path}/inputs", json=body, headers=customer.headers())
        )
        await eventually(
            lambda: any(span.name.startswith("node") for span in spans_of(day, "interrupted"))
        )
        await up.kill_child("orchestrator")
        checked(await sandbox.post("/faults", json=silent_sms | {"count": 0}))
        await answering
        trace("waiting")
        await customer.refresh()
        trace("offer")  # One request checks the code, and prices what was asked for at the start.
        checked(await customer.answer({"fields": {"code": (code := await customer.code())}}))

        trace("read")
        route = {"candidates": [{"provider": "openai", "model": "gpt-4o-mini"}]}
        checked(await api.put("/api/model-routes/read", json=route, headers=staff))
        models.next("openai", JAPAN)
        await riddler.start()
        await riddler.verify()
        checked(await riddler.answer({"text": RIDDLE}))

        trace("import")
        checked(await api.post("/api/leads/import", content=LEADS, headers=staff))

        trace("other")
        await api.get(f"/s/{customer.token}?name={planted.SURNAME}", follow_redirects=True)
        await api.get(f"/unsubscribe/{customer.token}")
        await api.get(f"/{planted.EMAIL}")
        await api.get(f"/console/leads?q={planted.EMAIL}")
        await api.request("PURGE", "/")
        models.always("openai", Status(400))
        day.secrets += await planted.converse(up)
        day.secrets += [code, customer.token, token["access_token"], "Loamshire", RIDDLE]
        day.secrets += customer.details.values()


def spans_of(day, name):
    return [span for span in day.collector.spans if span.trace_id == day.traces[name]]


def test_one_request_is_one_trace_through_all_five_services(day):
    whole = spans_of(day, "offer")
    ids = {span.span_id for span in whole}
    roots = {(span.name, span.parent_id) for span in whole if span.parent_id not in ids}

    # A turn that outlasts the request's patience is then polled for.
    polling = ("GET /api/sessions/{session_id}", CALLERS_SPAN)
    assert roots - {polling} == {("POST /api/sessions/{session_id}/inputs", CALLERS_SPAN)}
    assert {span.service for span in whole} == SERVICES
    assert {"turn", "node"} <= {span.name.split()[0] for span in whole}
    assert {"orchestrator", "application"} <= {
        s.service for s in whole if "db.query.text" in s.attributes
    }
    assert any("checkpoints" in span.name for span in whole)
    assert not [span for span in whole if span.has_failed]


def test_a_model_call_and_a_job_are_in_the_traces_that_led_to_them(day):
    assert "model read" in {span.name for span in spans_of(day, "read")}
    [job] = [span for span in spans_of(day, "import") if span.name == "job ImportRows"]
    called = {span.name for span in spans_of(day, "import") if span.parent_id == job.span_id}
    assert "coverline.identity.v1.ContactService/RecordContacts" in called


def test_a_recovered_turn_links_to_the_request_that_began_it(day):
    [turn] = [s for s in day.collector.spans if day.traces["interrupted"] in s.linked_traces]
    [line] = [
        line for line in entries(day, "orchestrator") if line["message"] == "recovering a turn"
    ]
    assert (turn.name, line["trace_id"]) == ("turn", turn.trace_id)
    assert day.traces["interrupted"] in line["request"]
    assert day.collector.total("coverline_turn_duration_seconds_count", run="RECOVERY") == 1


def test_polling_starts_no_traces(day):
    roots = {span.name for span in day.collector.spans if not span.parent_id}
    assert {name for name in roots if not re.match("[A-Z]+ /api/|turn$", name)} == set()


def entries(day, service):
    return [json.loads(line) for line in day.logs[service].splitlines() if line.startswith("{")]


def test_a_failure_is_logged_with_the_trace_in_which_it_shows(day):
    failed = {span.trace_id for span in day.collector.spans if span.has_failed}
    logged = [line for line in entries(day, "orchestrator") if line["message"] == "node failed"]
    assert logged
    assert {line["trace_id"] for line in logged} <= failed


def test_the_metrics_count_what_happened(day):
    total = day.collector.total
    assert total("coverline_submissions_total", market="US") == 1
    assert (
        total("coverline_handoffs_total", reason="ERROR") == total("coverline_handoffs_total") == 1
    )
    assert total("coverline_queue_wait_seconds_count") == 1
    assert total("coverline_model_attempts_total", task="read", outcome="ANSWERED") == 1
    assert 0 < total("coverline_model_cost_usd_total") < 0.01
    failures = {"system": "contract", "outcome": "FAILED"}
    assert total("coverline_outside_call_duration_seconds_count", **failures) == 4
    assert total("coverline_job_duration_seconds_count", kind="ImportRows") == 1


def test_no_personal_value_token_or_code_leaves_a_process(day):
    values = [*day.secrets, planted.SURNAME, planted.OTHER_NAME, planted.EMAIL, planted.PHONE[2:]]
    values += [planted.BORN, planted.OTHER_BORN, planted.PASSPORT, planted.SSN, planted.IMEI]
    values += [planted.WORDS, planted.MODEL, planted.NOTE]
    places = {name: day.logs[name].encode() for name in SERVICES}
    places["otlp"] = b"\n".join(day.collector.received)

    assert planted.holds(places["otlp"], "/s/{token}")
    assert [
        (v, name) for v in values for name, held in places.items() if planted.holds(held, v)
    ] == []


def test_no_label_holds_an_id_or_what_a_caller_made_up(day):
    series = day.collector.series
    values = {value for s in series for name, value in s.labels.items() if name != "instance"}
    assert not [value for value in values if re.search(r"[0-9a-f]{8}-|PURGE", value)]
    assert {"_OTHER", "/console/leads"} <= values


def test_every_metric_and_label_that_the_dashboard_and_alerts_name_is_emitted(day):
    emitted = defaultdict(set)
    for series in day.collector.series:
        emitted[series.name] |= series.labels.keys()
    for query in monitoring.panels() + monitoring.alerts():
        assert query.metrics, query.title
        for metric in query.metrics:
            assert metric in emitted, query.title
            assert query.labels <= emitted[metric], query.title


def test_every_panel_has_something_to_draw(day, tmp_path):
    """Prometheus's own engine runs each query, on a day like this one repeated every minute."""
    series = {}
    for each in day.collector.series:
        labels = ",".join(f"{name}={json.dumps(value)}" for name, value in each.labels.items())
        values = f"{each.value:f}x5" if each.is_gauge else f"0+{each.value:f}x5"
        series[f"{each.name}{{{labels}}}"] = values
    cases = [(5, f"count({query.expr}) > bool 0", 1) for query in monitoring.panels()]
    monitoring.evaluate(tmp_path, series, cases)
