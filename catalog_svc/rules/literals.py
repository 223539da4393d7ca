"""How a product file writes values. Each arrives as text, so that none is ever a float."""

import re
from collections.abc import Collection
from datetime import date
from decimal import Decimal

from babel import Locale

from catalog_svc.rules.flaws import unknown
from servicekit.types.money import Money

_NUMBER = r"-?(?:[1-9][0-9]{0,2}(?:,[0-9]{3})+|[0-9]+)(?:\.[0-9]+)?"
_BOOLEANS = {"true": True, "yes": True, "y": True, "false": False, "no": False, "n": False}
MOST_DIGITS = 15  # Before the point, so that any amount fits the wire's 64 bits in cents.

# Unicode's list also has continents, groups such as the EU, and placeholders.
COUNTRIES = frozenset(filter(str.isalpha, Locale("en").territories)) - {
    *("EU", "EZ", "QO", "UN", "XA", "XB", "ZZ")
}


def number(text: str) -> Decimal:
    if not (match := re.fullmatch(rf"({_NUMBER}) ?(%?)", text)):
        raise ValueError(f"'{text}' is not a number. Write it in full, like 1000, 1.5 or 6%.")
    value = Decimal(match[1].replace(",", "")).scaleb(-2 if match[2] else 0)
    if value and abs(value.adjusted()) >= MOST_DIGITS:
        raise ValueError(f"'{text[:40]}' is too large or too small to be a rate.")
    return value


def integer(text: str) -> int:
    if (value := number(text)) != int(value):
        raise ValueError(f"'{text}' is not a whole number.")
    return int(value)


def money(text: str) -> Money:
    if not (match := re.fullmatch(rf"({_NUMBER}) ?([A-Za-z]{{3}})", text)):
        raise ValueError(f"'{text}' is not an amount. Write it like 7.99 USD or 5,990 KRW.")
    return Money.of(number(match[1]), match[2].upper())


def day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise ValueError(f"'{text}' is not a date. Write it like 2027-03-31.") from None


def boolean(text: str) -> bool:
    if text.lower() not in _BOOLEANS:
        raise ValueError(f"'{text}' is neither true nor false.")
    return _BOOLEANS[text.lower()]


def country(text: str) -> str:
    if text.upper() not in COUNTRIES:
        raise ValueError(f"'{text}' is not a two-letter ISO 3166 country code.")
    return text.upper()


def postal_code(text: str, digits: int) -> str:
    """A spreadsheet drops the leading zeros of 02134."""
    if not (text.isascii() and text.isdigit() and len(text) <= digits):
        raise ValueError(f"'{text[:40]}' is not a postal code of {digits} digits.")
    return text.zfill(digits)


def choice(text: str, choices: Collection[str]) -> str:
    if text.upper() not in choices:
        raise unknown("one of the choices", text.upper(), choices)
    return text.upper()
