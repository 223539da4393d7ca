"""What each call takes, once it has been read off the wire and checked."""

from datetime import datetime
from typing import Annotated
from uuid import UUID

from pydantic import StringConstraints

from application_svc.model.approvals import ApprovalKind, ApprovalStatus, Decision
from application_svc.model.case import Step
from application_svc.model.needs import Needs, Purchase, Source
from application_svc.model.offers import Offer
from application_svc.model.people import Applicant, Parties
from application_svc.model.products import Evidence, Lookup
from application_svc.model.withdrawals import Adjudication, Question
from servicekit.facts import Facts
from servicekit.markets import MarketCode
from servicekit.money import Money
from servicekit.records import Record
from servicekit.wording import LocaleCode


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


class RunLookup(CaseRequest):
    lookup: Lookup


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
    locale: LocaleCode
    shown_disclosures: tuple[str, ...]
    acknowledged_fields: tuple[str, ...]
    confirmation_wording: str | None = None
    evidence: Evidence


class SubmitApplication(CaseRequest):
    pass


class WithdrawCase(CaseRequest):
    pass


class SettleCase(CaseRequest):
    reference: Annotated[str, StringConstraints(pattern=r"^[^\x00-\x1f]{1,100}$")] | None = None


class RecordAdjudication(CaseRequest):
    question: Question
    adjudication: Adjudication


class ConfirmWithdrawal(CaseRequest):
    withdrawal_id: UUID


class DropWithdrawal(CaseRequest):
    pass


class DecideApproval(Record):
    request_id: UUID
    decision: Decision
    approval_id: UUID
    note: Annotated[str, StringConstraints(strip_whitespace=True, max_length=2000)] | None = None
    content_hash: str | None = None
    refund: Money | None = None
    validate_only: bool


class ListApprovals(Record):
    statuses: tuple[ApprovalStatus, ...]
    kind: ApprovalKind | None = None
    case_id: UUID | None = None


class GetSaleSummary(Record):
    locale: LocaleCode | None = None


class StreamRatingFacts(Record):
    market: MarketCode | None = None
    objective: str | None = None
    start_time: datetime | None = None
