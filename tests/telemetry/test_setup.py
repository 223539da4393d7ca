"""What the standard variables turn on, and what is left when they turn on nothing."""

import asyncio
import json
import logging
import os
import subprocess
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread
from types import SimpleNamespace

import pytest

from orchestrator.llm import metrics as measures
from servicekit import telemetry
from servicekit.errors import Misconfigured
from servicekit.telemetry import export, metrics, rpcs
from servicekit.telemetry.logs import JsonFormatter
from tests.harness.command import eventually

PARENT = "00-4bf92f3577b34da6a3ce929d0e0e4736-00f067aa0ba902b7-01"
NOWHERE = {"OTEL_EXPORTER_OTLP_ENDPOINT": "http://127.0.0.1:9"}
PROGRAM = """
import sys
from servicekit import telemetry
from servicekit.telemetry import export
export.start("catalog")
with telemetry.span("work", parent=""):
    print("opentelemetry.sdk" in sys.modules)
"""


def imports_the_sdk(**variables):
    command = [sys.executable, "-c", PROGRAM]
    ran = subprocess.run(command, env=os.environ | variables, capture_output=True, timeout=120)
    return {b"True": True, b"False": False}[ran.stdout.strip()]


def test_with_no_exporter_a_trace_id_is_carried_into_logs_and_calls_and_no_span_is_made():
    record = logging.makeLogRecord({"msg": "hello"})
    with telemetry.span("request", parent=PARENT) as outer, telemetry.span("node") as inner:
        line, passed_on = (
            json.loads(JsonFormatter("gateway").format(record)),
            telemetry.traceparent(),
        )

    assert (line["trace_id"], passed_on) == (PARENT.split("-")[1], PARENT)
    assert (outer.is_recording(), inner.is_recording(), rpcs.interceptors()) == (False, False, [])
    assert telemetry.traceparent() == ""


async def test_an_error_that_a_library_quotes_is_not_logged(caplog):
    error = ValueError("Dana Lee\nis not a date")
    failed = asyncio.get_running_loop().create_future()
    failed.set_exception(error)
    del failed
    logging.getLogger("langgraph").error(f"Retrying after {error}", exc_info=error)

    lines = [json.loads(JsonFormatter("gateway").format(record)) for record in caplog.records]
    assert [(line["message"], line["error"]) for line in lines] == [
        ("Future exception was never retrieved", "ValueError"),
        ("Retrying after …", "ValueError"),
    ]


@pytest.mark.parametrize("parent", ["", "dana@example.com", f"00-{'0' * 32}-{'0' * 16}-01"])
def test_work_that_brings_no_usable_trace_starts_one(parent):
    with telemetry.span("request", parent=parent) as span:
        assert span.get_span_context().is_valid


@pytest.mark.parametrize(
    "variables",
    [
        {},
        NOWHERE | {"OTEL_SDK_DISABLED": "true"},
        NOWHERE | {"OTEL_TRACES_EXPORTER": "none", "OTEL_METRICS_EXPORTER": "none"},
    ],
)
def test_the_sdk_is_not_even_imported_unless_something_is_exported(variables):
    assert not imports_the_sdk(**variables)


def test_each_signal_can_go_over_http_to_its_own_address_and_is_flushed_at_exit():
    received = set()

    class Receiver(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["Content-Length"]))
            received.add((self.path, self.headers["X-Key"], b"coverline-catalog" in body))
            self.send_response(200)
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Receiver) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}"
        assert imports_the_sdk(
            OTEL_EXPORTER_OTLP_PROTOCOL="http/protobuf",
            OTEL_EXPORTER_OTLP_HEADERS="x-key=k",
            OTEL_EXPORTER_OTLP_ENDPOINT=url,
            OTEL_EXPORTER_OTLP_METRICS_ENDPOINT=f"{url}/api/v1/otlp/v1/metrics",
            no_proxy="127.0.0.1",
        )
        server.shutdown()

    assert received == {("/v1/traces", "k", True), ("/api/v1/otlp/v1/metrics", "k", True)}


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("OTEL_EXPORTER_OTLP_PROTOCOL", "http/json"),
        ("OTEL_METRICS_EXPORTER", "prometheus"),
        ("OTEL_METRIC_EXPORT_INTERVAL", "30s"),
        ("OTEL_METRIC_EXPORT_INTERVAL", "0"),
    ],
)
def test_a_variable_that_cannot_be_followed_is_named(monkeypatch, name, value):
    for each in (NOWHERE | {"OTEL_TRACES_EXPORTER": "none", name: value}).items():
        monkeypatch.setenv(*each)
    with pytest.raises(Misconfigured, match=name):
        export.start("catalog")


async def test_a_gauge_has_no_value_while_its_survey_fails(monkeypatch):
    monkeypatch.setattr(metrics, "export_seconds", 0.02)
    gauge, database = metrics.Gauge("test.level", "", ""), SimpleNamespace(is_up=True)

    async def survey():
        if not database.is_up:
            raise ConnectionRefusedError
        return [(gauge, 3, {})]

    async with metrics.surveying(survey):
        await eventually(lambda: [each.value for each in gauge.observations] == [3])
        database.is_up = False
        await eventually(lambda: not gauge.observations)


def test_names_typed_into_routes_make_only_so_many_series(monkeypatch):
    monkeypatch.setattr(measures, "_named", set())
    labels = [measures._label(f"model-{n % 500}") for n in range(501)]
    assert (len(set(labels)), labels[499], labels[500]) == (51, "other", "model-0")
