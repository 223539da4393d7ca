"""Look-up sources that an operator describes in a setting: any system that speaks JSON."""

import json
from collections.abc import AsyncIterator, Mapping
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from typing import Annotated, Any, Literal

import httpx
from pydantic import BeforeValidator, ConfigDict, Field
from pydantic_core import to_jsonable_python
from pydantic_settings import NoDecode

from application_svc.cases.model.case import Case
from application_svc.cases.model.product_snapshot import FieldDefinition, Lookup
from application_svc.cases.rules.preconditions import verified
from servicekit.http import client
from servicekit.types.facts import Fact, Facts
from servicekit.types.header_token import HeaderToken
from servicekit.types.markets import MARKETS
from servicekit.types.money import Money
from servicekit.types.record import Record

_MOST_DIGITS = 15
_LONGEST_TEXT = 200


class SourceSettings(Record):
    """docs/outside-systems.md says what each key means."""

    model_config = ConfigDict(extra="forbid")

    url: str = Field(pattern=r"^https?://\S+$")
    method: Literal["POST", "GET"] = "POST"
    token: HeaderToken | None = None
    token_header: str | None = Field(default=None, pattern=r"^[A-Za-z0-9-]+$")
    request: dict[str, str] | None = None
    response: dict[str, str] = Field(default_factory=dict)

    @property
    def headers(self) -> dict[str, str]:
        if self.token is None:
            return {}
        token = self.token.get_secret_value()
        return (
            {self.token_header: token}
            if self.token_header
            else {"Authorization": f"Bearer {token}"}
        )


SourcesByName = Annotated[
    dict[Annotated[str, Field(pattern=r"^[A-Z][A-Z0-9_]*$")], SourceSettings],
    NoDecode,
    BeforeValidator(lambda given: json.loads(given or "{}") if isinstance(given, str) else given),
]


@dataclass(frozen=True, slots=True)
class ConfiguredSource:
    settings: SourceSettings
    system: client.OutsideSystem

    async def ask(self, case: Case, lookup: Lookup) -> Facts:
        response = await self._send(self._question(case, lookup))
        currency, paths = MARKETS[case.market].currency, self.settings.response
        try:
            answer = response.json(parse_float=Decimal)
            return {
                field.name: _fact(field, _at(answer, paths.get(field.name, field.name)), currency)
                for field in lookup.gives
            }
        except (ValueError, ArithmeticError):
            raise self.system.malformed() from None

    def _question(self, case: Case, lookup: Lookup) -> dict[str, Any]:
        known = to_jsonable_python(case.needs.among(lookup.sends))
        if lookup.subject == "PERSON":
            named = {"full_name", "date_of_birth"}
            known["applicant"] = verified(case).model_dump(mode="json", include=named)
        if (paths := self.settings.request) is None:
            return dict(known)
        found = {key: _at(known, path) for key, path in paths.items()}
        return {key: value for key, value in found.items() if value is not None}

    async def _send(self, question: dict[str, Any]) -> httpx.Response:
        url, headers = httpx.URL(self.settings.url), self.settings.headers
        if self.settings.method == "POST":
            return await self.system.post(str(url), json=question, headers=headers)
        flat = {k: json.dumps(v) if isinstance(v, dict | list) else v for k, v in question.items()}
        return await self.system.get(str(url.copy_merge_params(flat)), headers=headers)


@asynccontextmanager
async def connected(
    by_name: Mapping[str, SourceSettings], timeout_seconds: float
) -> AsyncIterator[dict[str, ConfiguredSource]]:
    async with AsyncExitStack() as opened:
        sources = {}
        for name, settings in by_name.items():
            system = client.connected(name.lower(), "", httpx.Auth(), timeout_seconds)
            sources[name] = ConfiguredSource(settings, await opened.enter_async_context(system))
        yield sources


def _at(document: Any, path: str) -> Any:
    """What stands at a path such as `results.0.zone`, or None."""
    for step in path.split("."):
        if isinstance(document, list) and step.isdecimal() and int(step) < len(document):
            document = document[int(step)]
        elif isinstance(document, dict):
            document = document.get(step)
        else:
            return None
    return document


def _fact(field: FieldDefinition, value: Any, currency: str) -> Fact:
    """A JSON value as the type that the product declares. Raises ValueError if it is not one."""
    match field.type, value:
        case "BOOLEAN", bool():
            return bool(value)
        case _, bool():
            pass
        case "INTEGER", int() | Decimal() | str() if (number := _number(value)) % 1 == 0:
            return int(number)
        case "DECIMAL", int() | Decimal() | str():
            return _number(value)
        case "MONEY", int() | Decimal() | str():
            return Money.of(_number(value), currency)
        case "MONEY", {"amount_minor": int(minor), "currency": given} if given == currency:
            return Money(int(_number(minor)), currency)
        case "DATE", str():
            return date.fromisoformat(value)
        case "TEXT", str() if len(value) <= _LONGEST_TEXT and value.isprintable():
            return str(value)
        case "CHOICE", str() | int():
            for choice in field.choices:
                if choice.value.casefold() == str(value).casefold():
                    return choice.value
    raise ValueError(f"not a {field.type}")


def _number(value: int | Decimal | str) -> Decimal:
    number = Decimal(value)
    if not number.is_finite() or abs(number.adjusted()) > _MOST_DIGITS:
        raise ValueError("not a number of a usable size")
    return number
