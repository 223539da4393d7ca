"""The Jinja environment for pages, and the choice of a page's language."""

import re

from fastapi import Request
from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined

from gateway.schemas.models import money_of
from servicekit.i18n.translator import LOCALES

_ACCEPTED = re.compile(r"([a-z]+)[^,;]*(?:;\s*q=([01](?:\.\d*)?))?")


def jinja_environment(*packages: str) -> Environment:
    """Looks for a template in each of these packages in turn, and then among the shared ones."""
    environment = Environment(
        loader=ChoiceLoader([PackageLoader(name) for name in (*packages, "gateway.ui")]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters["money"] = money_of
    return environment


def language_of(request: Request) -> str:
    """For a page with no session: the language that was asked for, or else the browser's."""
    accepted = _ACCEPTED.findall(request.headers.get("accept-language", "").lower())
    accepted.sort(key=lambda entry: -float(entry[1] or 1))
    wanted = [request.query_params.get("lang"), *(language for language, _ in accepted)]
    return next((language for language in wanted if language in LOCALES), "en")
