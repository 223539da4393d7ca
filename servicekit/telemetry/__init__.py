"""Traces, metrics and JSON logs. All hold IDs and enums only.

An exception's message can quote what a customer typed, so only its type and its place are kept.
That is why the spans are our own: the usual instrumentations record messages, paths and queries.
"""

from servicekit.telemetry.spans import error_kind, fail, link, span, traceparent

__all__ = ["error_kind", "fail", "link", "span", "traceparent"]
