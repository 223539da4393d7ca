"""What each write takes, once it has been read off the wire and checked."""

import unicodedata
from typing import Annotated
from uuid import UUID

from pydantic import BeforeValidator, Field

from identity_svc.rules import Choice, Details, DocumentType, Vouched
from servicekit.markets import MarketCode
from servicekit.records import Record
from servicekit.wording import LocaleCode


def _compact(number: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", number).upper()))


class SearchParties(Record):
    query: str = Field(default="", max_length=200)


class PartyRequest(Record):
    request_id: UUID
    party_id: UUID


class CloseAttempt(PartyRequest):
    pass


class CreateParty(PartyRequest):
    market: MarketCode
    vouched: Vouched | None = None


class RecordDetails(PartyRequest):
    details: Details
    consents: tuple[Choice, ...]


class RecordDocument(PartyRequest):
    type: DocumentType
    number: Annotated[str, BeforeValidator(_compact), Field(min_length=4, max_length=30)]
    consents: tuple[Choice, ...]


class MatchPartner(PartyRequest):
    pass


class SendCode(PartyRequest):
    locale: LocaleCode


class CheckCode(PartyRequest):
    code: str = Field(pattern="^[0-9]{6}$")


class CheckDocument(PartyRequest):
    pass


class VerifyByAgent(PartyRequest):
    pass


class ResetVerification(PartyRequest):
    pass
