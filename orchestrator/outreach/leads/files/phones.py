"""Phone numbers as lists have them: with no country code, or with a zero or a plus sign lost."""

import re
from collections.abc import Iterator
from contextlib import suppress
from decimal import Decimal
from typing import NamedTuple

import phonenumbers
from phonenumbers import PhoneNumber, PhoneNumberFormat, PhoneNumberType

from servicekit.types.contact_details import digits_of, parse_phone
from servicekit.types.markets import MARKETS

_NUMBER = re.compile(r"(\d{8,15})[.,]0+")
_EXPONENT = re.compile(r"(\d[.,]\d+)E\+?(\d\d?)", re.IGNORECASE)
_MARKET_OF = {phonenumbers.country_code_for_region(market): market for market in MARKETS}


class DigitsLost(ValueError):
    """A spreadsheet rounded it, as in 8.21012E+11."""


class Phone(NamedTuple):
    number: str  # In E.164 form.
    market: str | None  # That of its country, if it is one.


def read_phone(text: str, market: str | None) -> Phone:
    """Parses a number, preferring a reading that is valid to one that is only possible."""
    possible = set()
    for region, number in _readings(_digits_restored(text), market):
        written = phonenumbers.format_number(number, PhoneNumberFormat.E164)
        home = _MARKET_OF.get(number.country_code or 0)
        if home and phonenumbers.is_valid_number_for_region(number, home):
            return Phone(written, home)
        if phonenumbers.is_valid_number(number):  # Such as Canada's, with the US's country code.
            return Phone(written, None)
        if region and market in {region, None}:
            possible.add(Phone(written, home))
    if len(possible) != 1:
        raise ValueError("not a phone number")
    return possible.pop()


def _digits_restored(text: str) -> str:
    if whole := _NUMBER.fullmatch(text):
        return whole[1]
    if rounded := _EXPONENT.fullmatch(text):
        digits = rounded[1].replace(",", ".")
        if len(digits) - 2 < int(rounded[2]):
            raise DigitsLost
        return f"{Decimal(digits).scaleb(int(rounded[2])):.0f}"
    return text


def _readings(text: str, market: str | None) -> Iterator[tuple[str | None, PhoneNumber]]:
    """Each way to read a number, with the region that it assumes. The lead's own comes first."""
    digits = digits_of(text)
    # A Korean mobile number, with its zero, can be nobody else's.
    likely = market or ("KR" if digits.startswith("010") else None)
    for region in sorted(MARKETS, key=lambda region: region != likely):
        with suppress(ValueError):
            number = parse_phone(text, region)
            if region == market or _is_plainly(number, digits):
                yield region, number
    if len(digits) > 10:
        with suppress(ValueError):
            yield None, parse_phone(f"+{text.removeprefix('00')}")


def _is_plainly(number: PhoneNumber, digits: str) -> bool:
    """False for a Korean landline that lacks its zero, since many US numbers look like one."""
    lacks_zero = number.country_code != 1 and digits.startswith(str(number.national_number))
    return not lacks_zero or phonenumbers.number_type(number) == PhoneNumberType.MOBILE
