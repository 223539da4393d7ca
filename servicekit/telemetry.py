"""Traces and JSON logs. Both hold IDs and enums only.

An exception's message can quote what a customer typed, so only its type and its place are kept.
"""

import json
import logging
import os
import traceback
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import UTC, datetime

from opentelemetry import propagate, trace
from opentelemetry.sdk.resources import Resource
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor

from servicekit.errors import Refusal

_tracer = trace.get_tracer("coverline")
_STANDARD_FIELDS = vars(logging.makeLogRecord({})).keys() | {"message", "color_message"}


def configure(service: str) -> None:
    """Once for each process. Spans are exported if a standard OTLP variable says where to."""
    provider = TracerProvider(resource=Resource.create({"service.name": f"coverline-{service}"}))
    if {"OTEL_EXPORTER_OTLP_ENDPOINT", "OTEL_EXPORTER_OTLP_TRACES_ENDPOINT"} & os.environ.keys():
        from opentelemetry.exporter.otlp.proto.grpc.trace_exporter import OTLPSpanExporter

        provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter()))
    trace.set_tracer_provider(provider)

    handler = logging.StreamHandler()
    handler.setFormatter(JsonFormatter(service))
    logging.basicConfig(level=logging.INFO, handlers=[handler], force=True)
    for chatty in ("httpx", "alembic"):
        logging.getLogger(chatty).setLevel(logging.WARNING)


@contextmanager
def span(
    name: str,
    *,
    kind: trace.SpanKind = trace.SpanKind.INTERNAL,
    parent: Mapping[str, str] | None = None,
    **attributes: str,
) -> Iterator[trace.Span]:
    """`parent` is the headers or metadata of the request that is being served."""
    with _tracer.start_as_current_span(
        name,
        None if parent is None else propagate.extract(parent),
        kind,
        attributes,
        record_exception=False,
        set_status_on_exception=False,
    ) as current:
        try:
            yield current
        except Exception as error:
            current.set_status(trace.StatusCode.ERROR, error_kind(error))
            raise


def error_kind(error: BaseException) -> str:
    """A name for an error that is safe to store and to log."""
    return error.reason if isinstance(error, Refusal) else type(error).__name__


class JsonFormatter(logging.Formatter):
    def __init__(self, service: str) -> None:
        super().__init__()
        self._service = service

    def format(self, record: logging.LogRecord) -> str:
        entry = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname,
            "service": self._service,
            "logger": record.name,
            "message": record.getMessage(),
            **{key: value for key, value in vars(record).items() if key not in _STANDARD_FIELDS},
        }
        if (context := trace.get_current_span().get_span_context()).is_valid:
            entry["trace_id"] = trace.format_trace_id(context.trace_id)
        if record.exc_info and (error := record.exc_info[1]):
            frames = traceback.extract_tb(error.__traceback__)
            entry["error"] = error_kind(error)
            entry["stack"] = [f"{f.filename}:{f.lineno} {f.name}" for f in frames]
        return json.dumps(entry, default=str, ensure_ascii=False)
