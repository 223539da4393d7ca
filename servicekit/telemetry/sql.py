"""A span for each SQL statement of a sampled trace. It has the text, and none of the values."""

import re
from contextlib import AbstractContextManager, nullcontext
from typing import Any

from opentelemetry import trace
from sqlalchemy import Engine, event

from servicekit.telemetry import spans

_MOST_TEXT_LENGTH = 1_000
_TABLE = re.compile(r"\b(?:FROM|INTO|UPDATE) ([a-z_.]+)\b(?!\()")
_NOTHING = nullcontext()


def running(sql: str) -> AbstractContextManager[object]:
    """A span for a statement that goes straight to the driver."""
    if not (spans.tracer and trace.get_current_span().is_recording()):
        return _NOTHING
    name, attributes = _described(sql)
    return spans.span(name, kind=trace.SpanKind.CLIENT, parent=None, **attributes)


def watch(engine: Engine) -> None:
    """Traces SQLAlchemy's statements. Only if spans are exported, since any listener slows it."""
    if spans.tracer:
        event.listen(engine, "before_cursor_execute", _begin, named=True)
        event.listen(engine, "after_cursor_execute", _end, named=True)
        event.listen(engine, "handle_error", _fail)


def _begin(statement: str, context: Any, **_: Any) -> None:
    if spans.tracer and trace.get_current_span().is_recording():
        name, attributes = _described(statement)
        context.span = spans.tracer.start_span(name, None, trace.SpanKind.CLIENT, attributes)


def _end(context: Any, **_: Any) -> None:
    getattr(context, "span", trace.INVALID_SPAN).end()


def _fail(failure: Any) -> None:
    span = getattr(failure.execution_context, "span", trace.INVALID_SPAN)
    if span.is_recording():
        spans.fail(span, failure.original_exception)
        span.end()


def _described(sql: str) -> tuple[str, dict[str, str]]:
    name = " ".join([*sql.split(maxsplit=1)[:1], *dict.fromkeys(_TABLE.findall(sql))])
    return name, {"db.system.name": "postgresql", "db.query.text": sql[:_MOST_TEXT_LENGTH]}
