"""One spelling for each name, email address and phone number. A bad one is a ValueError."""

import unicodedata

import phonenumbers
from email_validator import validate_email

MAX_NAME_LENGTH = 100


def clean_name(text: str) -> str:
    name = " ".join(unicodedata.normalize("NFKC", text).split())
    has_control = any(unicodedata.category(character) == "Cc" for character in name)
    if has_control or len(name) > MAX_NAME_LENGTH or not any(map(str.isalpha, name)):
        raise ValueError("not a name")
    return name


def clean_email(text: str) -> str:
    # Lower case can be longer, as for "İ", so it is what must be checked.
    address = unicodedata.normalize("NFKC", text).strip().lower()
    checked = validate_email(address, check_deliverability=False, test_environment=True)
    return checked.normalized


def clean_phone(text: str, region: str | None = None) -> str:
    return phonenumbers.format_number(
        parse_phone(text, region), phonenumbers.PhoneNumberFormat.E164
    )


def parse_phone(text: str, region: str | None = None) -> phonenumbers.PhoneNumber:
    """A number needs only to be possible: new ranges open before the library knows them."""
    try:
        number = phonenumbers.parse(text, region)
    except phonenumbers.NumberParseException:
        raise ValueError("not a phone number") from None
    verdict = phonenumbers.is_possible_number_with_reason(number)
    if verdict != phonenumbers.ValidationResult.IS_POSSIBLE:
        raise ValueError("not a whole phone number")
    return number
