"""Normalises names, email addresses and phone numbers. A malformed one raises ValueError."""

import re
import unicodedata
from functools import lru_cache

import phonenumbers
from email_validator import validate_email

MAX_NAME_LENGTH = 100

# The libraries take most of a millisecond for each value, and a list has hundreds of thousands.
# So the forms that nearly everyone writes are read here, to the same result.
_USUAL_EMAIL = re.compile(r"(?=[^@]{1,64}@)([a-z0-9_+-]+(?:\.[a-z0-9_+-]+)*)@([a-z0-9.-]{1,60})")
_USUAL_PHONES = {
    "US": (1, re.compile(r"(?:(\+1)|1?)([2-9][0-9]{9})")),
    "KR": (82, re.compile(r"(?:(\+82)|0)(10[0-9]{8})")),
}
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_ACCENTS = re.compile(r"[\u0300-\u036f]")
_PHONE_MARKS = re.compile(r"(?<=[0-9])(?:[.-]|\) ?| \(?)(?=[0-9])|^\((?=[0-9])")


def clean_name(text: str) -> str:
    name = " ".join(unicodedata.normalize("NFKC", text).split())
    if _CONTROL.search(name) or len(name) > MAX_NAME_LENGTH or not any(map(str.isalpha, name)):
        raise ValueError("not a name")
    return name


def name_key(name: str) -> str:
    """A key that is equal for spellings of one name, such as "José O'Neil" and "jose oneil"."""
    if not name.isascii():
        name = unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFD", name)))
    return "".join(filter(str.isalnum, name.casefold()))


def clean_email(text: str) -> str:
    # Lower case can be longer, as for "İ", so it is what must be checked.
    address = unicodedata.normalize("NFKC", text).strip().lower()
    if usual := _USUAL_EMAIL.fullmatch(address):
        return f"{usual[1]}@{_clean_domain(usual[2])}"
    return _checked_email(address)


@lru_cache(maxsize=4096)
def _clean_domain(domain: str) -> str:
    return _checked_email(f"a@{domain}").removeprefix("a@")


def _checked_email(address: str) -> str:
    return validate_email(address, check_deliverability=False, test_environment=True).normalized


def digits_of(text: str) -> str:
    if text.isascii():
        return "".join(filter(str.isdigit, text))
    return phonenumbers.normalize_digits_only(text)


def clean_phone(text: str, region: str | None = None) -> str:
    return phonenumbers.format_number(
        parse_phone(text, region), phonenumbers.PhoneNumberFormat.E164
    )


def parse_phone(text: str, region: str | None = None) -> phonenumbers.PhoneNumber:
    """A number needs only to be possible: new ranges open before the library knows them."""
    bare = _PHONE_MARKS.sub("", text)
    for home, (code, form) in _USUAL_PHONES.items():
        if (usual := form.fullmatch(bare)) and (usual[1] or region == home):
            return phonenumbers.PhoneNumber(code, int(usual[2]))
    try:
        number = phonenumbers.parse(text, region)
    except phonenumbers.NumberParseException:
        raise ValueError("not a phone number") from None
    verdict = phonenumbers.is_possible_number_with_reason(number)
    if verdict != phonenumbers.ValidationResult.IS_POSSIBLE:
        raise ValueError("not a whole phone number")
    return number
