"""A party, and the policy by which one comes to be verified. No I/O."""

import hashlib
from collections.abc import Iterable
from datetime import date, datetime, timedelta
from enum import StrEnum
from typing import Annotated
from uuid import UUID

from pydantic import AfterValidator

from servicekit.auth.tokens import Actor
from servicekit.errors import denied, not_ready
from servicekit.types.contact_details import clean_email, clean_name, clean_phone, name_key
from servicekit.types.facts import Facts
from servicekit.types.record import Record

CODE_LIFETIME = timedelta(minutes=10)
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
    """The least that is known of anyone, as of someone on a list."""

    full_name: Annotated[str, AfterValidator(clean_name)]
    email: Annotated[str, AfterValidator(clean_email)]
    phone: Phone | None = None


class Vouched(Addressee):
    phone: Phone

    @property
    def key(self) -> tuple[str, str, str]:
        """The same for two spellings of the same details."""
        return name_key(self.full_name), self.email, self.phone


class Details(Vouched):
    date_of_birth: date


class Choice(Record):
    """A yes or no to a consent, as it is given."""

    purpose: Purpose
    granted: bool
    wording: str


class Consent(Choice):
    wording_version: str
    record_time: datetime
    asserted_by: UUID | None = None  # Who says so, if not the person themselves.


class Verification(Record):
    method: Method
    verify_time: datetime
    staff_id: UUID | None = None  # The agent, if it is on one's word.


class Party(Record):
    party_id: UUID
    market: str
    details: Details | Addressee | None = None
    verification: Verification | None = None
    consents: tuple[Consent, ...] = ()
    voucher: str | None = None  # A digest of the contact details that a caller vouched for.
    proof: str | None = None  # A digest of whom the verification showed them to be, and by what.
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


def as_consent(choice: Choice, now: datetime, by: UUID | None = None) -> Consent:
    version = hashlib.sha256(choice.wording.encode()).hexdigest()[:12]
    return Consent(**vars(choice), wording_version=version, record_time=now, asserted_by=by)


def record_consents(party: Party, choices: Iterable[Choice], actor: Actor, now: datetime) -> Party:
    """The same answer to the same words is not a new consent."""
    consents = {consent.purpose: consent for consent in party.consents}
    for choice in choices:
        if actor is not Actor.CUSTOMER:
            raise denied("CUSTOMER_ONLY", "Only the customer can give or refuse a consent.")
        last = consents.get(choice.purpose)
        if last and (last.granted, last.wording) == (choice.granted, choice.wording):
            continue
        consents[choice.purpose] = as_consent(choice, now)
    return party.but(consents=tuple(consents.values()))


def record_details(
    party: Party, details: Details, choices: Iterable[Choice], actor: Actor, now: datetime
) -> Party:
    party = record_consents(party, choices, actor, now)
    if not party.consented_at(Purpose.PROCESSING):
        raise not_ready("CONSENT_NEEDED", "Details cannot be kept without consent to processing.")
    if details == party.details:
        return party
    # A code that went to the old phone must not vouch for the new one. Wrong codes still count.
    return party.but(details=details, verification=None, challenge_id=None)


def verify(party: Party, method: Method, now: datetime, staff_id: UUID | None = None) -> Party:
    party.known_details()
    verification = Verification(method=method, verify_time=now, staff_id=staff_id)
    return party.but(verification=verification, challenge_id=None, wrong_codes=0)


def is_same_person(details: Details, customer: PartnerCustomer) -> bool:
    return (
        name_key(details.full_name) == name_key(customer.full_name)
        and details.date_of_birth == customer.date_of_birth
        and details.phone == customer.phone
    )


def owns_phone(party: Party) -> bool:
    """A document or an agent shows who someone is, but not that the phone is theirs."""
    return party.verification is not None and party.verification.method in {
        Method.PARTNER,
        Method.OTP,
    }


def check_code(
    party: Party, challenge: Challenge | None, is_right: bool, now: datetime
) -> tuple[Party, Outcome]:
    if not party.tries_left:
        return party, Outcome.OTP_FAILED
    if challenge is None or challenge.expires_at <= now:
        return party, Outcome.CODE_EXPIRED
    if is_right:
        return verify(party, Method.OTP, now), Outcome.OTP_OK
    party = party.but(wrong_codes=party.wrong_codes + 1)
    return party, Outcome.CODE_WRONG if party.tries_left else Outcome.OTP_FAILED


def may_keep_document(party: Party) -> bool:
    """In Korea an ID number needs a consent of its own."""
    needed = [Purpose.PROCESSING, *([Purpose.UNIQUE_ID] if party.market == "KR" else [])]
    return all(map(party.consented_at, needed))


def may_use_document(party: Party) -> bool:
    """A document is the fallback for a failed code."""
    return may_keep_document(party) and not party.tries_left


def reset(party: Party) -> Party:
    return party.but(verification=None, challenge_id=None, wrong_codes=0)
