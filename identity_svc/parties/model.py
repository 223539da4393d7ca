"""A party, its consents, and the records that its verification leaves."""

from datetime import date, datetime
from enum import StrEnum
from typing import Annotated
from uuid import UUID

from pydantic import AfterValidator

from servicekit.errors import not_ready
from servicekit.types.contact_details import clean_email, clean_name, clean_phone, name_key
from servicekit.types.facts import Facts
from servicekit.types.record import Record

CODE_TRIES = 3


class Purpose(StrEnum):
    PROCESSING = "PROCESSING"
    PARTNER_LOOKUP = "PARTNER_LOOKUP"
    MARKETING = "MARKETING"
    UNIQUE_ID = "UNIQUE_ID"
    OVERSEAS_TRANSFER = "OVERSEAS_TRANSFER"
    WHATSAPP = "WHATSAPP"


class Method(StrEnum):
    PARTNER = "PARTNER"
    OTP = "OTP"
    DOCUMENT = "DOCUMENT"
    AGENT = "AGENT"


PROVING_THE_PHONE = (Method.PARTNER, Method.OTP)


class Outcome(StrEnum):
    MATCHED = "MATCHED"
    NOT_MATCHED = "NOT_MATCHED"
    CODE_SENT = "CODE_SENT"
    CODE_LIMITED = "CODE_LIMITED"
    CODE_UNDELIVERABLE = "CODE_UNDELIVERABLE"
    CODE_WRONG = "CODE_WRONG"
    CODE_EXPIRED = "CODE_EXPIRED"
    OTP_OK = "OTP_OK"
    OTP_FAILED = "OTP_FAILED"
    DOC_RECORDED = "DOC_RECORDED"
    DOC_NEEDED = "DOC_NEEDED"
    DOC_OK = "DOC_OK"
    DOC_FAILED = "DOC_FAILED"
    AGENT_OK = "AGENT_OK"


class DocumentType(StrEnum):
    PASSPORT = "PASSPORT"
    DRIVER_LICENSE = "DRIVER_LICENSE"
    NATIONAL_ID = "NATIONAL_ID"


Phone = Annotated[str, AfterValidator(lambda text: clean_phone(text))]


class Addressee(Record):
    """A name and addresses: all that is known of someone from a list."""

    full_name: Annotated[str, AfterValidator(clean_name)]
    email: Annotated[str, AfterValidator(clean_email)]
    phone: Phone | None = None


class VouchedContact(Addressee):
    phone: Phone

    @property
    def key(self) -> tuple[str, str, str]:
        """The same for two spellings of the same details."""
        return name_key(self.full_name), self.email, self.phone


class Details(VouchedContact):
    date_of_birth: date


class ConsentChoice(Record):
    """A yes or no to a consent, as it is given."""

    purpose: Purpose
    granted: bool
    wording: str


class Consent(ConsentChoice):
    wording_version: str
    record_time: datetime
    asserted_by: UUID | None = None  # Who says so, if not the person themselves.


class Verification(Record):
    method: Method
    verify_time: datetime
    staff_id: UUID | None = None  # The agent who vouched, if one did.


class Party(Record):
    party_id: UUID
    market: str
    details: Details | Addressee | None = None
    verification: Verification | None = None
    consents: tuple[Consent, ...] = ()
    voucher: str | None = None  # A digest of the contact details that a caller vouched for.
    proof: str | None = None  # A digest of what was verified. One person's parties share it.
    challenge_id: UUID | None = None  # The one code that can be used.
    wrong_codes: int = 0

    @property
    def tries_left(self) -> int:
        return max(0, CODE_TRIES - self.wrong_codes)

    def consented_at(self, purpose: Purpose) -> datetime | None:
        granted = (c.record_time for c in self.consents if c.purpose is purpose and c.granted)
        return next(granted, None)

    def known_details(self) -> Details:
        if not isinstance(self.details, Details):
            raise not_ready("DETAILS_NEEDED", "The party has given no details yet.")
        return self.details


class Challenge(Record):
    challenge_id: UUID
    code_digest: bytes
    expires_at: datetime
    sent_at: datetime | None = None
    turned_away: bool = False  # At the last try the provider was down, and certainly sent nothing.


class Document(Record):
    type: DocumentType
    number: str


class Purchase(Record):
    order_id: str
    facts: Facts


class PartnerCustomer(Record):
    full_name: str
    phone: str
    date_of_birth: date
    purchases: tuple[Purchase, ...]


class Attempt(Record):
    attempt_id: UUID
    outcome: Outcome
    tries_left: int
