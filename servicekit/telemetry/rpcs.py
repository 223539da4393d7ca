"""A span and a duration for each RPC, at both of its ends."""

import time
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from typing import Any

import grpc
from opentelemetry.trace import Span, SpanKind, StatusCode

from servicekit.errors import Code, ServiceError
from servicekit.telemetry import metrics, spans

_SERVED = metrics.duration("rpc.server.call.duration", "RPCs that were served, streams aside.")
_CALLED = metrics.duration("rpc.client.call.duration", "RPCs that were made, streams aside.")
_STATUS = "rpc.response.status_code"


def serving(method: Any, metadata: Mapping[str, str]) -> AbstractContextManager[object]:
    """Observes a served RPC, given its descriptor. The block should raise only ServiceError."""
    parent = metadata.get("traceparent", "")
    return _serving(method, parent) if _is_observed() else spans.span("", parent=parent)


def interceptors() -> list[grpc.aio.ClientInterceptor]:
    return [_Calling()] if _is_observed() else []


def _is_observed() -> bool:
    return bool(spans.tracer or metrics.export_seconds)


@contextmanager
def _serving(method: Any, parent: str) -> Iterator[None]:
    name = f"{method.containing_service.full_name}/{method.name}"
    began, status = time.perf_counter(), "CANCELLED"
    with spans.span(name, kind=SpanKind.SERVER, parent=parent) as span:
        try:
            yield
            status = "OK"
        except ServiceError as error:
            status = error.code.name
            raise
        finally:
            labels = _described(span, name, status)
            if not method.server_streaming:  # A stream lasts for as long as its caller likes.
                _SERVED.record(time.perf_counter() - began, labels)


class _Calling(grpc.aio.UnaryUnaryClientInterceptor):
    """Observes outgoing calls, since only the caller can report a service that is down."""

    async def intercept_unary_unary(self, continuation: Any, details: Any, request: Any) -> Any:
        name, began = details.method.decode().lstrip("/"), time.perf_counter()
        is_traced = bool(spans.traceparent())
        with spans.span(name, kind=SpanKind.CLIENT) if is_traced else spans.untraced() as span:
            details.metadata["traceparent"] = spans.traceparent()
            call = await continuation(details, request)
            try:
                status = (await call.code()).name
            finally:
                call.cancel()  # Awaiting `code()` does not pass on our own cancellation.
            if status != "OK" and Code[status] in spans.FAULTS:
                span.set_status(StatusCode.ERROR, status)
            _CALLED.record(time.perf_counter() - began, _described(span, name, status))
            return call


def _described(span: Span, name: str, status: str) -> dict[str, str]:
    labels = {"rpc.system.name": "grpc", "rpc.method": name, _STATUS: status}
    span.set_attributes(labels)
    return labels
