"""What the carrier made of an application."""

from datetime import datetime
from enum import StrEnum
from typing import Annotated
from urllib.parse import urlsplit

from pydantic import AfterValidator, StringConstraints

from servicekit.types.record import Record
from servicekit.types.web_addresses import is_plain_web_address

LONGEST_REASON = 500
_THIS_MACHINE = {"localhost", "127.0.0.1", "::1"}  # Where the sandbox is.


def _one_line(text: str) -> str:
    if not (line := " ".join(text.split())).isprintable():
        raise ValueError("Must hold no control characters.")
    return line


def _link(url: str) -> str:
    """A customer is sent there to pay, so nothing may disguise where it leads."""
    parts = urlsplit(url)
    is_secure = parts.scheme == "https" or parts.hostname in _THIS_MACHINE
    if not (is_secure and is_plain_web_address(url)):
        raise ValueError("Must be an https:// address, with no spaces and no user name.")
    return url


PolicyNumber = Annotated[str, StringConstraints(max_length=100), AfterValidator(_one_line)]
Reason = Annotated[str, StringConstraints(max_length=LONGEST_REASON), AfterValidator(_one_line)]
Link = Annotated[str, StringConstraints(max_length=2000), AfterValidator(_link)]


class OutcomeStatus(StrEnum):
    ISSUED = "ISSUED"
    DECLINED = "DECLINED"


class ReportedOutcome(Record):
    status: OutcomeStatus
    policy_number: PolicyNumber | None = None
    document_url: Link | None = None
    payment_url: Link | None = None
    reason: Reason | None = None

    @property
    def as_reported(self) -> dict[str, str | None]:
        return {name: getattr(self, name) or None for name in ReportedOutcome.model_fields}


class CarrierOutcome(ReportedOutcome):
    report_time: datetime
