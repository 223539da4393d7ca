"""The numbers that identify an insured thing, by the sense that a product gives their field."""

import re
from collections.abc import Callable, Mapping

from stdnum import luhn

from orchestrator.nlu import SlotType


def _imei(text: str) -> str:
    digits = re.sub("[ -]", "", text)
    if not (re.fullmatch("[0-9]{15}", digits) and luhn.is_valid(digits)):
        raise ValueError
    return digits


def _vin(text: str) -> str:
    vin = re.sub("[ -]", "", text).upper()
    if not re.fullmatch("[A-HJ-NPR-Z0-9]{17}", vin):  # ISO 3779 has no I, O or Q.
        raise ValueError
    return vin


# Each gives the one spelling, or raises ValueError.
CLEANERS: Mapping[SlotType | None, Callable[[str], str]] = {
    SlotType.IMEI: _imei,
    SlotType.VIN: _vin,
}
