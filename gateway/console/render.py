"""Draws a console page, in its reader's language and time zone."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from functools import cache, cached_property
from typing import Any
from urllib.parse import urlencode
from uuid import uuid4
from zoneinfo import ZoneInfo, available_timezones

from fastapi import Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from gateway.console.formats import Formats
from gateway.console.forms import FormBuilder
from gateway.console.navigation import section_of
from gateway.problems import problem_of
from gateway.ui.controls import FormState
from gateway.ui.templating import jinja_environment, language_of
from servicekit.errors import ServiceError
from servicekit.i18n.translator import LOCALES, Translator, translator_for
from servicekit.rpc.convert import enum_name
from servicekit.types.markets import MARKETS

ROOT = "/console"

_FLASH = "coverline_flash"
_ZONE = "coverline_zone"  # Set by the script, since no header says it.

_INSIDE = re.compile(rf"{ROOT}(/[\w-]+)*(\?[!-~]*)?", re.ASCII)

_JINJA = jinja_environment("gateway.console", "gateway.customer")
_JINJA.filters |= {"enum": enum_name, "moment": lambda stamp: stamp.ToDatetime(UTC)}
_JINJA.globals["timedelta"] = timedelta
_zones = cache(available_timezones)


def within_console(address: str | None) -> str:
    """A supplied address if it is within the console, or else the inbox's."""
    return address if address and _INSIDE.fullmatch(address) else ROOT


@dataclass(frozen=True)
class Page:
    request: Request
    posted: Mapping[str, str] = field(default_factory=dict)

    @property
    def locale(self) -> str:
        return language_of(self.request)

    @property
    def words(self) -> Translator:
        return translator_for(self.locale)

    @cached_property
    def formats(self) -> Formats:
        if (name := self.request.cookies.get(_ZONE, "")) in _zones():
            zone = ZoneInfo(name)
        else:
            homes = (market.zone for market in MARKETS.values() if market.locale == self.locale)
            zone = next(homes, ZoneInfo("UTC"))
        return Formats(self.words.locale, zone, datetime.now(UTC))

    @property
    def address(self) -> str:
        """The address to return to. After a POST it is the inbox: the target may have no page."""
        return self.link() if self.request.method == "GET" else ROOT

    def link(self, path: str | None = None, /, **changes: object) -> str:
        """This page, or another, with the same query but for `changes`. Blanks are left out."""
        query = {**self.request.query_params, **changes}
        kept = urlencode({name: value for name, value in query.items() if value})
        return (path or self.request.url.path) + (f"?{kept}" if kept else "")

    def render(
        self,
        template: str,
        /,
        *,
        error: ServiceError | None = None,
        field_errors: Mapping[str, str] | None = None,
        catalog: str | None = None,
        notice: str | None = None,
        status: int | None = None,
        **context: object,
    ) -> Response:
        """Draws a page. With errors, it explains them and its controls keep what was typed.

        `catalog` is the prefix of the phrases that translate the service's field errors.
        """
        if error and catalog:
            field_errors = self.translate_violations(error, catalog)
        form_state = self._form_state(error, field_errors, notice)
        flash = self.words.phrases.get(self.request.cookies.get(_FLASH, ""))
        own = {"form_state": form_state, "form_builder": FormBuilder(form_state), "flash": flash}
        html = _JINJA.get_template(template).render(self.context() | own | context)
        problem = problem_of(error) if error else None
        usual = problem.status if problem else 422 if field_errors else 200
        response = HTMLResponse(html, status or usual, problem.headers if problem else None)
        if flash:
            response.delete_cookie(_FLASH, ROOT)
        return response

    def redirect(self, address: str, flash: str | None = None) -> Response:
        """Redirects. `flash` is the key of a phrase that the next page shows once."""
        response = RedirectResponse(address, 303)
        if flash:
            self.set_cookie(response, _FLASH, flash, max_age=60)
        return response

    def set_cookie(self, response: Response, name: str, value: str, **lifetime: Any) -> None:
        is_secure = self.request.url.scheme == "https"
        # Strict would withhold it from someone who has followed a colleague's link.
        response.set_cookie(
            name, value, path=ROOT, secure=is_secure, httponly=True, samesite="lax", **lifetime
        )

    def translate_violations(self, error: ServiceError, catalog: str) -> dict[str, str]:
        """Each field's error: the phrase for the reason, for a blank, or else for the field."""

        def translated(field: str, why: str) -> str:
            is_blank = not self.posted.get(field, "").strip()
            keys = [error.reason, *[f"blank.{field}"] * is_blank, field]
            phrases = (self.words.phrases.get(f"{catalog}.{key}") for key in keys)
            return next(filter(None, phrases), why)

        return {field: translated(field, why) for field, why in error.violations}

    def _form_state(
        self, error: ServiceError | None, field_errors: Mapping[str, str] | None, notice: str | None
    ) -> FormState:
        if notice:
            return FormState(self.posted, notice=notice)
        if error is None or field_errors or error.violations:
            return FormState(self.posted, field_errors or dict(error.violations if error else ()))
        return FormState(self.posted, notice=self._explain(error))

    def _explain(self, error: ServiceError) -> str:
        """An error in the reader's language, from any catalog that has `refusals.<REASON>`."""
        reason = "UNAVAILABLE" if error.transient else error.reason
        keys = (key for key in self.words.phrases if key.endswith(f".refusals.{reason}"))
        return self.words.phrases.get(next(keys, ""), error.message)

    def context(self) -> dict[str, object]:
        words = self.words
        return {
            "page": self,
            "member": None,
            "csrf": "",
            "locale": self.locale,
            "words": words,
            "t": lambda key, **values: words(f"pages.{key}", **values),
            "c": lambda key, **values: words(f"console.{key}", **values),
            # For a value from a set that can grow, which is shown as it is until it has a phrase.
            "named": lambda kind, value: words.phrases.get(f"console.{kind}.{value}", value),
            "section": section_of(self.request.url.path),
            "query": self.request.query_params,
            "new_id": uuid4,
            "markets": {code: words.country(code) for code in MARKETS},
            "languages": {code: translator_for(code)("values.language") for code in LOCALES},
        }
