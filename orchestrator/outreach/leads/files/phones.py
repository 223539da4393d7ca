"""Phone numbers as lists have them: with no country code, or with a zero or a plus sign lost."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from decimal import Decimal
from typing import NamedTuple

import phonenumbers
from phonenumbers import PhoneNumber, PhoneNumberFormat, PhoneNumberType

from servicekit.types.contact_details import digits_of, parse_phone
from servicekit.types.markets import MARKETS

_PLAIN = re.compile(r"\+?\(?\d[\d ()-]{6,20}\d")
_NUMBER = re.compile(r"(\d{8,15})[.,]0+")
_EXPONENT = re.compile(r"(\d[.,]\d+)E\+?(\d\d?)", re.IGNORECASE)
_BETWEEN = re.compile(r":::|[;/|]|, |,(?=[+(])|\bor\b")
_WITHIN = re.compile(r"\+?\(?\+?\d[\d ().\u2010-\u2015-]{6,20}\d")
_FAX = re.compile(r"fax|팩스", re.IGNORECASE)
_MOST_IN_A_CELL = 5


class DigitsLost(ValueError):
    """A spreadsheet rounded it, as in 8.21012E+11."""


class Phone(NamedTuple):
    number: str  # In E.164 form.
    market: str | None  # That of its country, if it is one.


def is_fax(text: str) -> bool:
    return bool(_FAX.search(text))


def numbers_in(text: str) -> list[str]:
    """The numbers in a cell, without the words beside them, which would be dialled as digits."""
    if _PLAIN.fullmatch(text) or _NUMBER.fullmatch(text) or _EXPONENT.fullmatch(text):
        return [text]
    pieces = (piece for piece in _BETWEEN.split(text) if not is_fax(piece))
    found = [number for piece in pieces for number in _WITHIN.findall(piece)]
    # A slash can also stand inside one number, as in 212/555-0142.
    whole = [text] if re.fullmatch(r"[\d\W]+", text) and text not in found else []
    return [*found, *whole][:_MOST_IN_A_CELL]


def first_phone(texts: Iterable[str], market: str | None) -> Phone:
    """The first number in these cells that can be read."""
    error = ValueError("not a phone number")
    for number in (number for text in texts for number in numbers_in(text)):
        try:
            return read_phone(number, market)
        except DigitsLost as lost:
            error = lost
        except ValueError:
            continue
    raise error


def read_phone(text: str, market: str | None) -> Phone:
    """Parses a number, preferring a reading that is valid to one that is only possible."""
    text = _digits_restored(text)
    # 0412 345 678 is both a mobile in Australia and a landline in Korea.
    is_anyones = not market and text.lstrip("(").startswith("0") and not text.startswith("010")
    valid, possible = set(), set()
    for region, number in _readings(text, market):
        main = phonenumbers.region_code_for_country_code(number.country_code or 0)
        if country := _valid_in(number, main):
            valid.add(_phone(number, country))
            if not is_anyones:
                break
        elif region and market in {region, None}:
            possible.add(_phone(number, main))
    if len(found := valid or possible) != 1:
        raise ValueError("not a phone number")
    return found.pop()


def _valid_in(number: PhoneNumber, main: str) -> str | None:
    """Its country, if it is valid. Most are of their code's main one, which takes half the work."""
    if phonenumbers.is_valid_number_for_region(number, main):
        return main
    is_valid = phonenumbers.is_valid_number(number)
    return phonenumbers.region_code_for_number(number) if is_valid else None


def _phone(number: PhoneNumber, country: str | None) -> Phone:
    written = phonenumbers.format_number(number, PhoneNumberFormat.E164)
    return Phone(written, country if country in MARKETS else None)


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
    regions = [code for code, each in MARKETS.items() if each.offered or code == market]
    for region in sorted(regions, key=lambda region: region != likely):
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
