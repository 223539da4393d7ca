"""Every page of the console, and the page for whatever goes wrong on one."""

from urllib.parse import urlencode

from fastapi import APIRouter, Depends, FastAPI, Request, Response
from fastapi.responses import RedirectResponse
from fastapi.staticfiles import StaticFiles

from gateway.console import (
    account,
    api_keys,
    approvals,
    audit,
    catalog,
    dashboard,
    inbox,
    language,
    leads,
    links,
    messages,
    models,
    reports,
    runs,
    sales,
    signing_in,
    staff,
    working,
)
from gateway.console.pages import ROOT, Page, within_console
from gateway.console.visits import anyone, signed_in
from gateway.problems import Problem

_FOR_MEMBERS = (
    inbox,
    working,
    links,
    leads,
    runs,
    messages,
    reports,
    sales,
    approvals,
    dashboard,
    catalog,
    models,
    staff,
    api_keys,
    audit,
    account,
    language,
)
_TROUBLES = {403: "denied", 404: "not_found", 413: "too_large", 429: "too_many"}


def install(app: FastAPI) -> None:
    console = APIRouter(include_in_schema=False)
    console.include_router(signing_in.router, prefix=ROOT, dependencies=[Depends(anyone)])
    for module in _FOR_MEMBERS:
        console.include_router(module.router, prefix=ROOT, dependencies=[Depends(signed_in)])
    app.include_router(console)
    app.mount(f"{ROOT}/static", StaticFiles(packages=[("gateway.console", "static")]))


def serves(request: Request) -> bool:
    return f"{request.scope['path']}/".startswith(f"{ROOT}/")


def trouble_page(request: Request, problem: Problem) -> Response:
    page: Page = getattr(request.state, "visit", None) or Page(request)
    if "text/event-stream" in request.headers.get("accept", ""):
        return problem.response()
    if problem.status == 404 and request.url.path.endswith("/"):
        return RedirectResponse(within_console(request.url.path.rstrip("/")), 303)
    if problem.status == 401:
        return RedirectResponse(f"{ROOT}/sign-in?{urlencode({'next': page.address})}", 303)
    trouble = _TROUBLES.get(problem.status, "refused" if problem.status < 500 else "unavailable")
    response = page.render(
        "mishap.html",
        status=problem.status,
        trouble="forged" if problem.reason == "FORGED_FORM" else trouble,
        detail=problem.detail,
    )
    response.headers.update(problem.headers)
    return response
