"""How a party gives consent and comes to be verified. No I/O."""

import hashlib
from collections.abc import Iterable
from datetime import datetime, timedelta
from uuid import UUID

from identity_svc.parties.model import (
    PROVING_THE_PHONE,
    Challenge,
    Consent,
    ConsentChoice,
    Details,
    Method,
    Outcome,
    PartnerCustomer,
    Party,
    Purpose,
    Verification,
)
from servicekit.auth.tokens import Actor
from servicekit.errors import denied, not_ready
from servicekit.types.contact_details import name_key
from servicekit.types.markets import MARKETS

CODE_LIFETIME = timedelta(minutes=10)


def as_consent(choice: ConsentChoice, now: datetime, by: UUID | None = None) -> Consent:
    version = hashlib.sha256(choice.wording.encode()).hexdigest()[:12]
    return Consent(**vars(choice), wording_version=version, record_time=now, asserted_by=by)


def record_consents(
    party: Party, choices: Iterable[ConsentChoice], actor: Actor, now: datetime
) -> Party:
    """Records consents. The same answer to the same wording is not a new one."""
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
    party: Party, details: Details, choices: Iterable[ConsentChoice], actor: Actor, now: datetime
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
    """Whether verification proved the phone theirs, which a document or an agent does not."""
    verification = party.verification
    return verification is not None and verification.method in PROVING_THE_PHONE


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
    """In some markets, such as Korea, an ID number needs a consent of its own."""
    is_asked = "unique_id" in MARKETS[party.market].consents
    needed = [Purpose.PROCESSING, *([Purpose.UNIQUE_ID] if is_asked else [])]
    return all(map(party.consented_at, needed))


def may_use_document(party: Party) -> bool:
    """A document is the fallback for a failed code."""
    return may_keep_document(party) and not party.tries_left


def reset(party: Party) -> Party:
    return party.but(verification=None, challenge_id=None, wrong_codes=0)
