"""What each write takes, once it has been read off the wire and checked."""

from uuid import UUID

from application_svc.case import Applicant, Needs, Offer, Parties, Purchase, Source, Step
from servicekit.facts import Facts
from servicekit.markets import MarketCode
from servicekit.records import Record


class CaseRequest(Record):
    request_id: UUID
    case_id: UUID


class OpenCase(CaseRequest):
    market: MarketCode


class RecordApplicant(CaseRequest):
    applicant: Applicant | None = None


class RecordObjects(CaseRequest):
    objects: tuple[Purchase, ...]


class RecordNeeds(CaseRequest):
    needs: Needs


class RecordOffers(CaseRequest):
    revision: int
    offers: tuple[Offer, ...]


class AcceptOffer(CaseRequest):
    recommendation_id: UUID


class DeclineOffers(CaseRequest):
    pass


class RecordParties(CaseRequest):
    parties: Parties


class RecordAnswers(CaseRequest):
    answers: Facts
    sources: dict[str, Source]


class ReopenStep(CaseRequest):
    step: Step


class ConfirmApplication(CaseRequest):
    revision: int


class SubmitApplication(CaseRequest):
    pass


class WithdrawCase(CaseRequest):
    pass
