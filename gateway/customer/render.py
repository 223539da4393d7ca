"""Draws a page in a language, and in its tenant's brand."""

from collections.abc import Mapping

from fastapi import Request, Response

from gateway.customer.page import Owned, Page, Site
from gateway.problems import Problem
from gateway.ui.templating import jinja_environment, language_of
from servicekit.i18n.translator import LOCALES, translator_for
from servicekit.types.markets import Market

_JINJA = jinja_environment("gateway.customer")

_ERROR_KINDS = {
    401: "no_link",
    403: "refused",
    404: "not_found",
    429: "too_many",
    503: "unavailable",
}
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
    market: Market | None = None,
    about: Owned | None = None,
    **context: object,
) -> Response:
    def draw(site: Site) -> str:
        words = (market.translator(locale) if market else translator_for(locale)).branded(
            site.brand
        )
        return _JINJA.get_template(template).render(
            context,
            site=site,
            locale=locale,
            market=market,
            words=words,
            t=lambda key, **values: words(f"pages.{key}", **values),
            other_languages={
                other: translator_for(other)("values.language")
                for other in LOCALES
                if other != locale
            },
        )

    return Page(draw, about, status, headers)


def wants_page(request: Request) -> bool:
    path = request.scope["path"]
    is_browser = "text/html" in request.headers.get("accept", "")
    return path.startswith(("/s/", "/c/", "/embed/")) or (
        is_browser and not path.startswith("/api/")
    )


def error_page(request: Request, problem: Problem) -> Response:
    error_kind = _ERROR_KINDS.get(
        problem.status, "refused" if problem.status < 500 else "unavailable"
    )
    return render(
        "error.html",
        language_of(request),
        problem.status,
        problem.headers,
        error_kind=_BY_REASON.get(problem.reason, error_kind),
    )
