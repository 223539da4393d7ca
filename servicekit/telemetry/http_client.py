"""A span and a duration for each call to a system that is not ours."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from opentelemetry.trace import SpanKind

from servicekit.telemetry import metrics, spans

_CALLS = metrics.duration("coverline.outside.call.duration", "Calls to outside systems.")


@contextmanager
def calling(system: str, verb: str) -> Iterator[None]:
    began, outcome = time.perf_counter(), "FAILED"
    try:
        with spans.span(f"{verb} {system}", kind=SpanKind.CLIENT):
            yield
        outcome = "ANSWERED"
    finally:
        _CALLS.record(time.perf_counter() - began, {"system": system, "outcome": outcome})
