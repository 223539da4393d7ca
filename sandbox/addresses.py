"""Phone numbers and email addresses, in the one form in which the sandbox compares them."""

from contextlib import suppress
from typing import Annotated

import phonenumbers
from pydantic import AfterValidator

from servicekit.types.markets import MARKETS


def normal_phone(text: str) -> str:
    """E.164. A number with no country code is read as that of the market where it is valid."""
    readings = []
    for region in MARKETS:
        with suppress(phonenumbers.NumberParseException):
            readings.append(phonenumbers.parse(text, region))
    possible = list(filter(phonenumbers.is_possible_number, readings))
    if not possible:
        raise ValueError("This is not a phone number.")
    best = max(possible, key=phonenumbers.is_valid_number)
    return phonenumbers.format_number(best, phonenumbers.PhoneNumberFormat.E164)


def normal_email(text: str) -> str:
    if "@" not in text:
        raise ValueError("This is not an email address.")
    return text.strip().lower()


def _from_query(text: str) -> str:
    # A plus sign that was not escaped in a URL arrives as a space.
    if "@" in text:
        return normal_email(text.strip().replace(" ", "+"))
    return normal_phone(f"+{text.lstrip(' +')}" if text.startswith(" ") else text)


Phone = Annotated[str, AfterValidator(normal_phone)]
Email = Annotated[str, AfterValidator(normal_email)]
QueriedAddress = Annotated[str, AfterValidator(_from_query)]
