"""What every request passes through: a span, a limit on its size, and protective headers."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from fastapi import Request, Response
from opentelemetry.trace import SpanKind, StatusCode
from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from gateway.problems import Unreadable
from servicekit import telemetry
from servicekit.errors import Violation

log = logging.getLogger(__name__)

# Room for the longest message, 4,000 characters, with every one of them escaped.
MAX_BODY_BYTES = 64 * 1024
_LIMIT = "x-max-body-bytes"
# The `openapi_extra` of a route that takes files. What fits here fits in one gRPC message.
UPLOAD = {_LIMIT: 1_000_000}
# Likewise for a file that is streamed to its service, with room for a form around it.
LARGE_UPLOAD = {_LIMIT: 50_000_000 + MAX_BODY_BYTES}

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


@dataclass(frozen=True)
class Door:
    app: ASGIApp
    refuse: Callable[[Request, Exception], Awaitable[Response]]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope)
        status: int | None = None

        async def send_protected(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                # Only a static file has an ETag, and only it is the same for everyone.
                headers["Cache-Control"] = "no-cache" if "etag" in headers else "no-store"
            await send(message)

        # Only the trace's identity: baggage and trace state are a stranger's words.
        parent = {"traceparent": request.headers.get("traceparent", "")}
        with telemetry.span(request.method, kind=SpanKind.SERVER, parent=parent) as span:
            try:
                await self.app(scope, _limited(request, receive), send_protected)
            except ClientDisconnect:
                span.add_event("client left")
            except Exception as error:
                log.error("request failed", exc_info=error, extra={"route": _route(scope)})
                if status is None:
                    response = await self.refuse(request, error)
                    await response(scope, receive, send_protected)
            span.update_name(f"{request.method} {_route(scope)}".strip())
            span.set_attributes(
                {"http.request.method": request.method, "http.route": _route(scope)}
            )
            if status is not None:
                span.set_attribute("http.response.status_code", status)
                span.set_status(StatusCode.ERROR if status >= 500 else StatusCode.UNSET)


def _route(scope: Scope) -> str:
    """The template, since the path itself can hold a token."""
    return getattr(scope.get("route"), "path", "")


def _limited(request: Request, receive: Receive) -> Receive:
    """Refuses a body that is declared too large before reading any, and others as they overflow."""
    declared = int(request.headers.get("content-length", 0))
    received = 0

    async def receive_within_limit() -> Message:
        nonlocal received
        stated = getattr(request.scope.get("route"), "openapi_extra", None) or {}
        most = stated.get(_LIMIT, MAX_BODY_BYTES)
        if declared <= most:
            message = await receive()
            received += len(message.get("body", b""))
            if received <= most:
                return message
        limit = Violation("body", f"Must be at most {most:,} bytes.")
        raise Unreadable(413, "BODY_TOO_LARGE", limit)

    return receive_within_limit
