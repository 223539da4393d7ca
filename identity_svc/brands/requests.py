"""What setting a brand takes, once it has been checked."""

import re
from typing import Annotated

from pydantic import AfterValidator, Field, ValidationInfo, field_validator

from servicekit.db.request_digests import WriteRequest
from servicekit.types.brand import Brand, Shift, time_zones
from servicekit.types.contact_details import clean_email
from servicekit.types.labels import label_of

_COLOR = re.compile(r"#?([0-9a-f]{3}|[0-9a-f]{6})")
_PHONE = re.compile(r"\+?[0-9(][0-9 ().-]{1,28}[0-9]")


def _clean_color(text: str) -> str:
    if not (found := _COLOR.fullmatch(text.strip().lower())):
        raise ValueError("Must be a colour such as #0b6259.")
    digits = found[1]
    return "#" + (digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))


def _clean_phone(text: str) -> str:
    """It is kept as it was written, since a help line is often a short or a free number."""
    if not _PHONE.fullmatch(phone := text.strip()):
        raise ValueError("Must be a phone number such as (800) 555-0100.")
    return phone


_Email = Annotated[str, AfterValidator(clean_email)]


class NewBrand(Brand):
    name: Annotated[str, label_of(60)]
    legal_name: Annotated[str, label_of(100)] | None = None
    color: Annotated[str, AfterValidator(_clean_color)] | None = None
    support_email: _Email | None = None
    support_phone: Annotated[str, AfterValidator(_clean_phone)] | None = None
    time_zone: str | None = Field(default=None, validate_default=True)
    mail_from: _Email | None = None

    @field_validator("staffed_hours")
    @classmethod
    def _one_for_a_day(cls, shifts: tuple[Shift, ...]) -> tuple[Shift, ...]:
        if len({shift.day for shift in shifts}) < len(shifts):
            raise ValueError("Must have at most one shift for each day.")
        return shifts

    @field_validator("time_zone")
    @classmethod
    def _is_known(cls, zone: str | None, info: ValidationInfo) -> str | None:
        if (zone or info.data.get("staffed_hours")) and zone not in time_zones():
            raise ValueError("Must be a time zone such as America/Chicago.")
        return zone


class UpdateBrand(NewBrand, WriteRequest):
    model_config = Brand.model_config
    stored_name = "UpdateBrand"
