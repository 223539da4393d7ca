"""Spans. With nowhere to export them none is made, and only a trace's ID is carried along."""

import random
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext

from opentelemetry import context, trace
from opentelemetry.trace import NonRecordingSpan, Span, SpanContext, SpanKind, StatusCode
from opentelemetry.trace.propagation.tracecontext import TraceContextTextMapPropagator

from servicekit.errors import Code, ServiceError

# The codes that mean that the service failed. The others mean that the request was wrong.
FAULTS = {Code.UNKNOWN, Code.DEADLINE_EXCEEDED, Code.INTERNAL, Code.UNAVAILABLE, Code.DATA_LOSS}

_W3C = TraceContextTextMapPropagator()
_NOTHING = nullcontext(trace.INVALID_SPAN)

tracer: trace.Tracer | None = None  # Set if spans are exported.


def span(
    name: str, *, kind: SpanKind = SpanKind.INTERNAL, parent: str | None = None, **attributes: str
) -> AbstractContextManager[Span]:
    """Opens a span. `parent` is an incoming `traceparent`; an empty one starts a new trace."""
    if tracer:
        return _recorded(tracer, name, kind, parent, attributes)
    return _NOTHING if parent is None else _Unrecorded(_context_of(parent))


def untraced() -> AbstractContextManager[Span]:
    """Suspends tracing, so that polling does not start a trace in each service that it calls."""
    return _Unrecorded(trace.INVALID_SPAN_CONTEXT)


def traceparent() -> str:
    """The current span as W3C Trace Context writes it. Empty if there is none."""
    if not (it := trace.get_current_span().get_span_context()).is_valid:
        return ""
    return f"00-{it.trace_id:032x}-{it.span_id:016x}-{it.trace_flags:02x}"


def link(current: Span, parent: str) -> None:
    if (cause := _context_of(parent)).is_valid:
        current.add_link(cause)


def fail(current: Span, error: BaseException) -> None:
    current.set_attribute("error.type", error_kind(error))
    if not isinstance(error, ServiceError) or error.code in FAULTS:
        current.set_status(StatusCode.ERROR, error_kind(error))


def error_kind(error: BaseException) -> str:
    """A name for an error that is safe to store and to log."""
    return error.reason if isinstance(error, ServiceError) else type(error).__name__


@contextmanager
def _recorded(
    by: trace.Tracer, name: str, kind: SpanKind, parent: str | None, attributes: dict[str, str]
) -> Iterator[Span]:
    within = None if parent is None else _extracted(parent)
    with by.start_as_current_span(
        name, within, kind, attributes, record_exception=False, set_status_on_exception=False
    ) as current:
        try:
            yield current
        except Exception as error:
            fail(current, error)
            raise


class _Unrecorded:
    """A span that is not exported. It only gives a trace ID to logs, audit rows and calls."""

    __slots__ = ("_span", "_token")

    def __init__(self, known: SpanContext) -> None:
        if not known.is_valid:
            known = SpanContext(random.getrandbits(128), random.getrandbits(64), is_remote=False)
        self._span = NonRecordingSpan(known)

    def __enter__(self) -> Span:
        self._token = context.attach(trace.set_span_in_context(self._span))
        return self._span

    def __exit__(self, *_: object) -> None:
        context.detach(self._token)


def _extracted(parent: str) -> context.Context:
    """Reads only the `traceparent`. Baggage and trace state are untrusted input."""
    return _W3C.extract({"traceparent": parent})


def _context_of(parent: str) -> SpanContext:
    return trace.get_current_span(_extracted(parent)).get_span_context()
