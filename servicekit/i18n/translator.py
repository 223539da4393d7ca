"""Every sentence that a customer sees, and how values are written, in each language.

A language's catalog is its folder under `locales`. A key is the file's name and the path within
it: `pages.start.title`. A phrase is a `str.format` template, or one for each plural form.
Any phrase can say `{brand.name}`, or `{brand.company}` for the legal name.
"""

from calendar import monthrange
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import date
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal

import yaml
from babel import Locale
from babel.dates import format_date, format_interval, format_skeleton
from babel.lists import format_list
from babel.numbers import format_currency, format_decimal
from pydantic import AfterValidator

from servicekit.types.addresses import Address
from servicekit.types.brand import COVERLINE, Brand
from servicekit.types.facts import Fact, VagueDate
from servicekit.types.money import Money

_CATALOGS = Path(__file__).parent / "locales"
LOCALES = tuple(sorted(folder.name for folder in _CATALOGS.iterdir() if folder.is_dir()))

Text = Mapping[str, str]  # The same words by locale, as product files hold them.


def _known(locale: str) -> str:
    if locale not in LOCALES:
        raise ValueError(f"must be one of {', '.join(LOCALES)}")
    return locale


LocaleCode = Annotated[str, AfterValidator(_known)]


@dataclass(frozen=True)
class Translator:
    locale: Locale
    phrases: Mapping[str, str]
    brand: Brand = COVERLINE

    def __call__(self, key: str, /, **values: object) -> str:
        """A phrase with its values filled in. `count` chooses among plural forms."""
        if key not in self.phrases and isinstance(count := values.get("count"), int):
            key = f"{key}.{self.locale.plural_form(count)}"
        return self.phrases[key].format(brand=self.brand, **values)

    def branded(self, brand: Brand) -> "Translator":
        """The same words, as a tenant says them to its customers."""
        return replace(self, brand=brand)

    def pick(self, text: Text) -> str:
        return text.get(self.locale.language) or text.get("en", "")

    def join(self, items: list[str], style: Literal["standard", "or"] = "standard") -> str:
        return format_list(items, style, self.locale)

    def country(self, code: str) -> str:
        name: str = self.locale.territories.get(code, code)
        return name

    def value(self, fact: Fact) -> str:
        match fact:
            case bool():
                return self("values.yes" if fact else "values.no")
            case str() | Address():
                return str(fact)
            case date():
                return format_date(fact, "long", self.locale)
            case VagueDate(earliest, latest) if skeleton := _whole_period(earliest, latest):
                period = format_skeleton(skeleton, earliest, locale=self.locale)
                return self("values.during", period=period)
            case VagueDate(earliest, latest):
                stretch = format_interval(earliest, latest, "yMMMd", locale=self.locale)
                return self("values.sometime", stretch=stretch)
            case Money():
                return format_currency(fact.amount, fact.currency, locale=self.locale)
            case list():
                return ", ".join(map(self.value, fact))
            case dict():
                return " · ".join(map(self.value, fact.values()))
            case _:
                return format_decimal(fact, locale=self.locale, decimal_quantization=False)


@cache
def translator_for(locale: str) -> Translator:
    phrases = {
        key: phrase
        for file in (_CATALOGS / locale).glob("*.yaml")
        # The base loader reads every scalar as a string, so "yes" and "no" stay words.
        for key, phrase in _flatten(file.stem, yaml.load(file.read_bytes(), yaml.CBaseLoader))
    }
    return Translator(Locale.parse(locale), phrases)


def _flatten(key: str, node: Any) -> Iterator[tuple[str, str]]:
    if isinstance(node, dict):
        for name, child in node.items():
            yield from _flatten(f"{key}.{name}", child)
    else:
        yield key, node


def _whole_period(first: date, last: date) -> str | None:
    """The date skeleton for a range that is exactly one month or one year, or else None."""
    if (
        first.year != last.year
        or first.day != 1
        or last.day != monthrange(last.year, last.month)[1]
    ):
        return None
    return {0: "yMMM", 11: "y"}.get(last.month - first.month)
