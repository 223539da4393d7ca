"""The middleware around every request: a span, the limits, and security headers."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from anyio import BrokenResourceError
from fastapi import Request, Response
from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from gateway.middleware.limits import Load, RequestBudget
from gateway.middleware.metrics import RequestMetrics, route_of
from gateway.middleware.security_headers import secure
from servicekit.errors import ServiceError

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class GatewayMiddleware:
    app: ASGIApp
    error_response: Callable[[Request, Exception], Awaitable[Response]]
    load: Load

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope)
        metrics = RequestMetrics(request)
        status: int | None = None
        budget = RequestBudget(self.load, request, receive)

        async def send_with_headers(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                metrics.answered(span, message["status"])
                budget.leave()
                secure(MutableHeaders(scope=message))
            await send(message)

        with metrics.span() as span:
            try:
                budget.enter()
                await self.app(scope, budget.receive, send_with_headers)
            except ClientDisconnect:
                span.add_event("client left")
            except Exception as error:
                if not (isinstance(error, ServiceError) or _is_hang_up(error)):
                    log.error("request failed", exc_info=error, extra={"route": route_of(scope)})
                if status is None:
                    response = await self.error_response(request, error)
                    await response(scope, receive, send_with_headers)
            finally:
                budget.leave()


def _is_hang_up(error: Exception) -> bool:
    """What FastAPI raises when a client leaves a stream with an event on its way."""
    return isinstance(error, ExceptionGroup) and error.split(BrokenResourceError)[1] is None
