"""Draws a page in a language."""

import re
from collections.abc import Mapping

from fastapi import Request, Response
from fastapi.responses import HTMLResponse
from jinja2 import Environment, PackageLoader, StrictUndefined

from gateway.problems import Problem
from gateway.schemas import money_of
from servicekit.i18n.translator import LOCALES, translator_for

_JINJA = Environment(
    loader=PackageLoader("gateway.customer"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_JINJA.filters["money"] = money_of
_ACCEPTED = re.compile(r"([a-z]+)[^,;]*(?:;\s*q=([01](?:\.\d*)?))?")
_TROUBLES = {401: "no_link", 403: "refused", 404: "not_found", 429: "too_many", 503: "unavailable"}
_BY_REASON = {
    "LINK_EXPIRED": "link_expired",
    "SESSION_DELETED": "deleted",
    "BODY_TOO_LARGE": "too_large",
}


def render(
    template: str,
    locale: str,
    status: int = 200,
    headers: Mapping[str, str] | None = None,
    /,
    **context: object,
) -> Response:
    words = translator_for(locale)
    page = _JINJA.get_template(template).render(
        context,
        locale=locale,
        words=words,
        t=lambda key, **values: words(f"pages.{key}", **values),
        other_languages={
            other: translator_for(other)("values.language") for other in LOCALES if other != locale
        },
    )
    return HTMLResponse(page, status, headers)


def language_of(request: Request) -> str:
    """For a page with no session: the language that was asked for, or else the browser's."""
    accepted = _ACCEPTED.findall(request.headers.get("accept-language", "").lower())
    accepted.sort(key=lambda entry: -float(entry[1] or 1))
    wanted = [request.query_params.get("lang"), *(language for language, _ in accepted)]
    return next((language for language in wanted if language in LOCALES), "en")


def wants_page(request: Request) -> bool:
    path = request.scope["path"]
    is_browser = "text/html" in request.headers.get("accept", "")
    return path.startswith(("/s/", "/c/")) or (is_browser and not path.startswith("/api/"))


def trouble_page(request: Request, problem: Problem) -> Response:
    trouble = _TROUBLES.get(problem.status, "refused" if problem.status < 500 else "unavailable")
    return render(
        "trouble.html",
        language_of(request),
        problem.status,
        problem.headers,
        trouble=_BY_REASON.get(problem.reason, trouble),
    )
