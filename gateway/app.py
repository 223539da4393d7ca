"""The web application: the API, the customer's pages and the console."""

from importlib.metadata import version
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from gateway.api import health
from gateway.api.routes import (
    access,
    cases,
    catalog,
    desk,
    distribution,
    events,
    leads,
    models,
    outreach,
    privacy,
    session_stream,
    sessions,
    workflows,
)
from gateway.assistants import endpoint as mcp
from gateway.clients import Clients
from gateway.console import app as console
from gateway.customer import (
    branding,
    conversation,
    embedding,
    open_link,
    start,
    unsubscribe,
    way_back,
)
from gateway.customer.render import error_page, wants_page
from gateway.customer.sites import Sites
from gateway.middleware.asgi import GatewayMiddleware
from gateway.middleware.limits import Load
from gateway.problems import MEDIA_TYPE, Problem, problem_of
from gateway.reference import routes as reference
from gateway.settings import GatewaySettings
from servicekit.errors import ServiceError
from servicekit.http.server import NO_TELEMETRY

_ROUTES = (
    *(distribution, branding, embedding, mcp, reference),
    *(sessions, desk, cases, catalog, models, access, session_stream),
    *(leads, workflows, outreach, privacy, events, health),
    *(start, open_link, conversation, unsubscribe, way_back),
)


class _Gateway(FastAPI):
    def openapi(self) -> dict[str, Any]:
        """Lists errors as problem documents. FastAPI would give them the route's media type."""
        document = super().openapi()
        for path in document["paths"].values():
            for operation in path.values():
                schema = {"$ref": "#/components/schemas/Problem"}
                operation["responses"]["default"]["content"] = {MEDIA_TYPE: {"schema": schema}}
        return document


def create_app(clients: Clients, settings: GatewaySettings) -> FastAPI:
    app = _Gateway(
        title="Coverline",
        summary="Sell insurance by conversation.",
        version=version("coverline"),
        responses={"default": {"model": Problem, "description": "Refused, or failed."}},
        generate_unique_id_function=lambda route: route.name,
        exception_handlers=dict.fromkeys(
            (ServiceError, RequestValidationError, HTTPException), _error_response
        ),
        redirect_slashes=False,
        # FastAPI's own pages load their code from a CDN, so /docs is ours.
        docs_url=None,
        redoc_url=None,
        telemetry=NO_TELEMETRY,
    )
    app.state.clients = clients
    app.state.sites = Sites(clients)
    app.state.sandbox_url = settings.sandbox_url
    app.state.gateway_key = settings.gateway_key.get_secret_value()
    app.add_middleware(
        GatewayMiddleware, error_response=_error_response, load=Load(settings.max_calls)
    )
    for module in _ROUTES:
        app.include_router(module.router)
    app.include_router(conversation.router, prefix=embedding.PREFIX)
    static = StaticFiles(packages=[("gateway.ui", "static"), ("gateway.customer", "static")])
    app.mount("/static", static)
    console.install(app)
    return app


async def _error_response(request: Request, error: Exception) -> Response:
    problem = problem_of(error)
    if console.serves(request):
        return await console.error_page(request, problem)
    return error_page(request, problem) if wants_page(request) else problem.response()
