"""The markets on sale. Each is a file, and docs/markets.md is the manual.

Every process reads the same files when it starts, so that no turn needs a call to learn a
currency or what day it is. What a tenant's counsel changes by date is in the catalog instead.
"""

from collections.abc import Mapping
from datetime import date, datetime, time, timedelta
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Annotated, Any, Literal, Self
from zoneinfo import ZoneInfo

import yaml
from babel import Locale, localedata
from babel.numbers import is_currency
from phonenumbers import SUPPORTED_REGIONS
from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    PositiveInt,
    ValidationError,
    field_validator,
    model_validator,
)

from servicekit.errors import Misconfigured
from servicekit.i18n.translator import LocaleCode, Translator, translator_for
from servicekit.settings import MarketSettings

_SHIPPED = [Path(__file__).with_name("market_files") / name for name in ("US.yaml", "KR.yaml")]
_CAUSES = {"extra_forbidden": "Is not a known key", "missing": "Is required"}

# Beside the consent to processing, which every market asks for.
Consent = Literal["partner_lookup", "marketing", "unique_id", "overseas_transfer"]
_Zones = Annotated[tuple[ZoneInfo, ...], Field(min_length=1)]


class _Section(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class QuietHours(_Section):
    """The night, in which no marketing is sent."""

    starts: time = Field(alias="from")
    ends: time = Field(alias="until")
    channels: frozenset[Literal["EMAIL", "WHATSAPP"]] = frozenset({"EMAIL", "WHATSAPP"})
    # We cannot tell which one someone is in, so it must be day in all. Else the market's own.
    time_zones: tuple[ZoneInfo, ...] = ()
    by_number: Mapping[Annotated[str, Field(pattern=r"^\+[0-9]+$")], _Zones] = {}

    @model_validator(mode="after")
    def _overnight(self) -> Self:
        if self.starts.tzinfo or self.ends.tzinfo or self.starts <= self.ends:
            raise ValueError("Must run from an evening until a morning, such as 21:00 until 08:00")
        return self


class Marketing(_Section):
    label: str = ""  # Starts every message, whatever its language.
    quiet_hours: QuietHours | None = None


class Market(_Section):
    # ISO 3166, so it is also the country of a phone number that is typed without a prefix.
    code: str = Field(alias="market")
    names: tuple[str, ...] = ()  # What lists of leads call it, beside its code and usual name.
    offered: bool = True  # On the start page.
    locale: LocaleCode = Field(alias="language")
    currency: str
    zone: ZoneInfo = Field(alias="time_zone")
    date_order: Literal["dmy", "mdy", "ymd"]
    distances: Literal["km", "miles"]
    paper: Literal["A4", "letter"]
    adult_age: int = Field(ge=14, le=25)  # From which someone can enter into a contract.
    example_amount: PositiveInt = 1_200
    consents: frozenset[Consent]
    national_id: Literal["any", "resident_registration_number"] = "any"
    marketing: Marketing
    phrases: Mapping[LocaleCode, Mapping[str, str]] = {}  # In place of the language's own.

    def __hash__(self) -> int:
        return hash(self.code)

    @field_validator("code")
    @classmethod
    def _country(cls, code: str) -> str:
        if code not in SUPPORTED_REGIONS:
            raise ValueError("Must be a country's two-letter ISO 3166 code, such as GB")
        return code

    @field_validator("currency")
    @classmethod
    def _currency(cls, code: str) -> str:
        if not is_currency(code):
            raise ValueError("Must be a three-letter ISO 4217 code, such as GBP")
        return code

    @field_validator("phrases")
    @classmethod
    def _replacements(cls, phrases: dict[str, dict[str, str]]) -> dict[str, dict[str, str]]:
        for locale, replacements in phrases.items():
            usual = translator_for(locale).phrases
            for key, phrase in replacements.items():
                if key not in usual:
                    raise ValueError(f"'{key}' is not a phrase")
                if unknown := _placeholders(phrase) - _placeholders(usual[key]) - {"brand.name"}:
                    raise ValueError(f"'{key}' has no {{{min(unknown)}}} to fill in")
        return phrases

    @property
    def restricts_transfer(self) -> bool:
        """Whether a customer's text may be processed abroad only with their consent."""
        return "overseas_transfer" in self.consents

    def translator(self, locale: str) -> Translator:
        """A language as it is written here: "3 March 2027" and "$120.00" in Australia."""
        return _translator(self, locale)

    def day_of(self, moment: datetime) -> date:
        return moment.astimezone(self.zone).date()

    def is_adult(self, born: date, on: date) -> bool:
        """Someone born on 29 February comes of age on 1 March, unless it is a leap year."""
        return (on.year - self.adult_age, on.month, on.day) >= (born.year, born.month, born.day)

    def end_of(self, day: date) -> datetime:
        return datetime.combine(day + timedelta(days=1), time(), self.zone)


def read_markets(folder: Path | None) -> dict[str, Market]:
    """The shipped markets and a folder's. A file for a shipped one replaces the keys it has."""
    if folder and not folder.is_dir():
        raise Misconfigured(f"COVERLINE_MARKETS_DIR: {folder} is not a folder.")
    added = sorted(folder.glob("[!.]*.y*ml")) if folder else []
    written: dict[str, dict[str, Any]] = {}
    markets = {}
    for path in (*_SHIPPED, *added):
        content = _content_of(path)
        if content.get("market") != path.stem:
            raise Misconfigured(f"{path}: Must be named for its 'market', as GB.yaml is for GB.")
        written[path.stem] = written.get(path.stem, {}) | content
        try:
            markets[path.stem] = Market.model_validate(written[path.stem])
        except ValidationError as error:
            faults = (
                f"{path}: {'.'.join(map(str, fault['loc']))}: "
                f"{_CAUSES.get(fault['type']) or fault['msg'].removeprefix('Value error, ')}."
                for fault in error.errors()
            )
            raise Misconfigured("\n".join(faults)) from None
    return markets


def offered_markets(locale: str) -> list[Market]:
    """The markets to offer someone, those of their own language first."""
    offered = (market for market in MARKETS.values() if market.offered)
    return sorted(offered, key=lambda market: market.locale != locale)


def _content_of(path: Path) -> dict[str, Any]:
    try:
        # The base loader reads every scalar as a string, so NO stays Norway and 21:00 a time.
        content = yaml.load(path.read_bytes(), yaml.CBaseLoader)
    except yaml.YAMLError as error:
        raise Misconfigured(f"{path}: Is not valid YAML: {error}") from None
    if not isinstance(content, dict):
        raise Misconfigured(f"{path}: Must be a mapping of keys to values.")
    return content


def _placeholders(phrase: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(phrase) if name is not None}


@cache
def _translator(market: Market, locale: str) -> Translator:
    usual, regional = translator_for(locale), f"{locale}_{market.code}"
    return Translator(
        Locale.parse(regional) if localedata.exists(regional) else usual.locale,
        {**usual.phrases, **market.phrases.get(locale, {})},
    )


def _known(code: str) -> str:
    if code not in MARKETS:
        raise ValueError(f"must be one of {', '.join(MARKETS)}")
    return code


MARKETS = read_markets(MarketSettings().markets_dir)
MarketCode = Annotated[str, AfterValidator(_known)]
