"""A span and a duration for each HTTP request, under its route: the path can hold a token."""

import time
from contextlib import AbstractContextManager
from http import HTTPMethod

from fastapi import Request
from opentelemetry.trace import Span, SpanKind, StatusCode
from starlette.types import Scope

from gateway.console.render import ROOT
from gateway.middleware.limits import PROBES
from servicekit.telemetry import metrics, spans

_REQUESTS = metrics.duration("http.server.request.duration", "Until the answer began.")


class RequestMetrics:
    def __init__(self, request: Request) -> None:
        self._request, self._began = request, time.perf_counter()
        self._method = request.method if request.method in HTTPMethod.__members__ else "_OTHER"
        self._is_probe = request.scope["path"] in PROBES

    def span(self) -> AbstractContextManager[Span]:
        if self._is_probe:
            return spans.untraced()
        parent = self._request.headers.get("traceparent", "")
        return spans.span(self._method, kind=SpanKind.SERVER, parent=parent)

    def answered(self, span: Span, status: int) -> None:
        """Records the request when its response starts, since a stream can stay open for hours."""
        if self._is_probe:
            return
        route = route_of(self._request.scope)
        labels: dict[str, str | int] = {
            "http.request.method": self._method,
            "http.route": route,
            "http.response.status_code": status,
        }
        _REQUESTS.record(time.perf_counter() - self._began, labels)
        span.update_name(f"{self._method} {route}".strip())
        span.set_attributes(labels)
        if status >= 500:
            span.set_status(StatusCode.ERROR)


def route_of(scope: Scope) -> str:
    route: str = getattr(scope.get("route"), "path", "")
    # A route does not know the prefix that its router was included under.
    is_prefixed = route and scope["path"].startswith(ROOT) and not route.startswith(ROOT)
    return ROOT + route if is_prefixed else route
