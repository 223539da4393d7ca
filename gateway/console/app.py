"""Every page of the console, and the page for whatever goes wrong on one."""

from contextlib import suppress
from urllib.parse import urlencode

from fastapi import APIRouter, Depends, FastAPI, Request, Response
from fastapi.responses import RedirectResponse
from fastapi.staticfiles import StaticFiles

from gateway.console import (
    approvals,
    audit,
    brand,
    dashboard,
    language,
    llm,
    partners,
    privacy,
    webhooks,
)
from gateway.console.access import account, api_keys, second_factor, sign_in, staff
from gateway.console.catalog import routes as catalog
from gateway.console.inbox import actions, links, sales
from gateway.console.inbox import routes as inbox
from gateway.console.outreach import leads, outbox, reports, runs
from gateway.console.render import ROOT, Page, within_console
from gateway.console.request_context import anyone, signed_in
from gateway.middleware.client_address import client_address_of
from gateway.problems import Problem
from servicekit.errors import ServiceError

_FOR_MEMBERS = (
    inbox,
    actions,
    links,
    leads,
    runs,
    outbox,
    reports,
    sales,
    approvals,
    dashboard,
    catalog,
    llm,
    staff,
    brand,
    partners,
    api_keys,
    webhooks,
    audit,
    privacy,
    account,
    language,
)
_ERROR_KINDS = {403: "denied", 404: "not_found", 413: "too_large", 429: "too_many"}


def install(app: FastAPI) -> None:
    console = APIRouter(include_in_schema=False)
    for module in sign_in, second_factor:
        console.include_router(module.router, prefix=ROOT, dependencies=[Depends(anyone)])
    for module in _FOR_MEMBERS:
        console.include_router(module.router, prefix=ROOT, dependencies=[Depends(signed_in)])
    app.include_router(console)
    app.mount(f"{ROOT}/static", StaticFiles(packages=[("gateway.console", "static")]))


def serves(request: Request) -> bool:
    return f"{request.scope['path']}/".startswith(f"{ROOT}/")


async def error_page(request: Request, problem: Problem) -> Response:
    if "text/event-stream" in request.headers.get("accept", ""):
        return problem.response()
    if problem.status == 404 and request.url.path.endswith("/"):
        return RedirectResponse(within_console(request.url.path.rstrip("/")), 303)
    page = await _page_for(request, problem)
    if problem.status == 401:
        step = second_factor.NEXT_STEPS.get(problem.reason)
        way_in = f"{ROOT}/sign-in/{step}" if step else f"{ROOT}/sign-in"
        return RedirectResponse(f"{way_in}?{urlencode({'next': page.address})}", 303)
    error_kind = _ERROR_KINDS.get(
        problem.status, "refused" if problem.status < 500 else "unavailable"
    )
    response = page.render(
        "error.html",
        status=problem.status,
        error_kind="forged" if problem.reason == "FORGED_FORM" else error_kind,
        detail=problem.detail,
    )
    response.headers.update(problem.headers)
    return response


async def _page_for(request: Request, problem: Problem) -> Page:
    """The page to show an error on. An unknown address has had no sign-in check, so one is made."""
    if problem.status == 404 and request.method == "GET" and not hasattr(request.state, "ctx"):
        with suppress(ServiceError):
            await signed_in(request, request.app.state.clients, await client_address_of(request))
    page: Page = getattr(request.state, "ctx", None) or Page(request)
    return page
