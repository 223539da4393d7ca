"""Sends traces and metrics over OTLP, if the standard variables say where to."""

import os
from importlib import import_module
from typing import Any

from opentelemetry import metrics as metrics_api
from opentelemetry import trace

from servicekit.errors import Misconfigured
from servicekit.telemetry import metrics, spans

_PACKAGES = {"grpc": "grpc", "http/protobuf": "http"}


def start(service: str) -> None:
    """Once for each process. The SDK is imported only if needed, and flushes at exit."""
    if exporters := _exporters("TRACES", "trace_exporter"):
        from opentelemetry.sdk.trace import TracerProvider
        from opentelemetry.sdk.trace.export import BatchSpanProcessor

        provider = TracerProvider(resource=_resource(service))
        provider.add_span_processor(BatchSpanProcessor(exporters.OTLPSpanExporter()))
        trace.set_tracer_provider(provider)
        spans.tracer = provider.get_tracer("coverline")
    if exporters := _exporters("METRICS", "metric_exporter"):
        from opentelemetry.sdk.metrics import MeterProvider
        from opentelemetry.sdk.metrics.export import PeriodicExportingMetricReader

        metrics.export_seconds = _export_seconds()
        reader = PeriodicExportingMetricReader(exporters.OTLPMetricExporter())
        metrics_api.set_meter_provider(MeterProvider([reader], _resource(service)))
        metrics.watch_process()


def check() -> None:
    """Raises what `start` would."""
    _exporters("TRACES", "trace_exporter")
    if _exporters("METRICS", "metric_exporter"):
        _export_seconds()


def _export_seconds() -> float:
    interval = _variable("METRIC_EXPORT_INTERVAL") or "60000"
    if not interval.isdecimal() or not int(interval):
        raise Misconfigured("OTEL_METRIC_EXPORT_INTERVAL must be milliseconds, and more than 0.")
    return int(interval) / 1_000


def _exporters(signal: str, module: str) -> Any:
    """The module that exports a signal, or None if it is to go nowhere."""
    if _variable("SDK_DISABLED").lower() == "true":
        return None
    if (exporter := _variable(f"{signal}_EXPORTER") or "otlp") not in {"otlp", "none"}:
        raise Misconfigured(f"OTEL_{signal}_EXPORTER must be otlp or none.")
    if exporter == "none" or not _option(signal, "ENDPOINT"):
        return None
    if (protocol := _option(signal, "PROTOCOL") or "grpc") not in _PACKAGES:
        raise Misconfigured(f"OTEL_EXPORTER_OTLP_PROTOCOL must be {' or '.join(_PACKAGES)}.")
    return import_module(f"opentelemetry.exporter.otlp.proto.{_PACKAGES[protocol]}.{module}")


def _resource(service: str) -> Any:
    from opentelemetry.sdk.resources import Resource

    name = _variable("SERVICE_NAME") or f"coverline-{service}"
    return Resource.create({"service.name": name})


def _option(signal: str, name: str) -> str:
    return _variable(f"EXPORTER_OTLP_{signal}_{name}") or _variable(f"EXPORTER_OTLP_{name}")


def _variable(name: str) -> str:
    return os.environ.get(f"OTEL_{name}", "").strip()
