"""Phone numbers as lists have them: with no country code, or with a zero or a plus sign lost."""

import re
from collections.abc import Iterator
from contextlib import suppress
from decimal import Decimal

import phonenumbers

from servicekit.contacts import clean_phone
from servicekit.markets import MARKETS

_NUMBER = re.compile(r"(\d{8,15})[.,]0+")
_EXPONENT = re.compile(r"(\d[.,]\d+)E\+?(\d\d?)", re.IGNORECASE)
_MARKET_OF = {phonenumbers.country_code_for_region(market): market for market in MARKETS}


class DigitsLost(ValueError):
    """A spreadsheet rounded it, as in 8.21012E+11."""


def read_phone(text: str, market: str | None) -> str:
    """In E.164 form. A number that is in use somewhere comes before one that is only possible."""
    readings = list(_readings(_digits_restored(text), market))
    in_use = (
        each for _, each in readings if phonenumbers.is_valid_number(phonenumbers.parse(each))
    )
    if phone := next(in_use, None):
        return phone
    possible = {each for region, each in readings if region and market in {region, None}}
    if len(possible) != 1:
        raise ValueError("not a phone number")
    return possible.pop()


def market_of(phone: str) -> str | None:
    number = phonenumbers.parse(phone)
    market = _MARKET_OF.get(number.country_code or 0)
    # Canada has the same country code as the US.
    return market if phonenumbers.region_code_for_number(number) in {market, None} else None


def _digits_restored(text: str) -> str:
    if whole := _NUMBER.fullmatch(text):
        return whole[1]
    if rounded := _EXPONENT.fullmatch(text):
        digits = rounded[1].replace(",", ".")
        if len(digits) - 2 < int(rounded[2]):
            raise DigitsLost
        return f"{Decimal(digits).scaleb(int(rounded[2])):.0f}"
    return text


def _readings(text: str, market: str | None) -> Iterator[tuple[str | None, str]]:
    """By the region that each was dialled in, the lead's own coming first."""
    digits = phonenumbers.normalize_digits_only(text)
    for region in sorted(MARKETS, key=lambda region: region != market):
        with suppress(ValueError):
            phone = clean_phone(text, region)
            if region == market or _is_plainly(phone, digits):
                yield region, phone
    if len(digits) > 10:
        with suppress(ValueError):
            yield None, clean_phone(f"+{text.removeprefix('00')}")


def _is_plainly(phone: str, digits: str) -> bool:
    """With a zero put back, many US numbers are Korean landlines. None is a Korean mobile."""
    number = phonenumbers.parse(phone)
    dialled = phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.NATIONAL)
    is_whole = digits.startswith((phone[1:], phonenumbers.normalize_digits_only(dialled)))
    return is_whole or phonenumbers.number_type(number) == phonenumbers.PhoneNumberType.MOBILE
