"""What each write takes, once it has been read off the wire and checked."""

import unicodedata
from typing import Annotated
from uuid import UUID

from pydantic import BeforeValidator, Field

from identity_svc.parties.model import ConsentChoice, Details, DocumentType, VouchedContact
from identity_svc.parties.texting import TextRequest
from servicekit.db.request_digests import WriteRequest
from servicekit.types.markets import MarketCode
from servicekit.types.record import Record


def _compact(number: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", number).upper()))


class SearchParties(Record):
    query: str = Field(default="", max_length=200)


class PartyRequest(WriteRequest):
    party_id: UUID


class CloseAttempt(PartyRequest):
    stored_name = "CloseAttempt"


class CreateParty(PartyRequest):
    stored_name = "CreateParty"
    market: MarketCode
    vouched: VouchedContact | None = None


class RecordDetails(PartyRequest):
    stored_name = "RecordDetails"
    details: Details
    consents: tuple[ConsentChoice, ...]


class RecordDocument(PartyRequest):
    stored_name = "RecordDocument"
    type: DocumentType
    number: Annotated[str, BeforeValidator(_compact), Field(min_length=4, max_length=30)]
    consents: tuple[ConsentChoice, ...]


class MatchPartner(PartyRequest):
    stored_name = "MatchPartner"


class SendCode(TextRequest, PartyRequest):
    stored_name = "SendCode"


class CheckCode(PartyRequest):
    stored_name = "CheckCode"
    code: str = Field(pattern="^[0-9]{6}$")


class CheckDocument(PartyRequest):
    stored_name = "CheckDocument"


class VerifyByAgent(PartyRequest):
    stored_name = "VerifyByAgent"


class ResetVerification(PartyRequest):
    stored_name = "ResetVerification"
