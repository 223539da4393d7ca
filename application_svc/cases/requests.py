"""What each call takes, once it has been read off the wire and checked."""

from datetime import datetime
from typing import Annotated
from uuid import UUID

from pydantic import StringConstraints

from application_svc.approvals.model import ApprovalKind, ApprovalStatus, Decision
from application_svc.cases.model.case import Step
from application_svc.cases.model.needs import Needs, Purchase, Source
from application_svc.cases.model.offers import Offer
from application_svc.cases.model.outcomes import ReportedOutcome
from application_svc.cases.model.parties import Applicant, PolicyParties, SellingPartner
from application_svc.cases.model.product_snapshot import Evidence, Lookup
from application_svc.cases.model.withdrawals import Adjudication, AdjudicationQuestion
from servicekit.db.request_digests import WriteRequest
from servicekit.i18n.translator import LocaleCode
from servicekit.types.brand import COVERLINE, Brand
from servicekit.types.facts import Facts
from servicekit.types.markets import MarketCode
from servicekit.types.money import Money
from servicekit.types.page_request import PageRequest
from servicekit.types.record import Record

_Note = Annotated[str, StringConstraints(strip_whitespace=True, max_length=2000)]


class CaseRequest(WriteRequest):
    case_id: UUID


class OpenCase(CaseRequest):
    stored_name = "OpenCase"
    market: MarketCode
    partner: SellingPartner | None = None


class RecordApplicant(CaseRequest):
    stored_name = "RecordApplicant"
    applicant: Applicant | None = None


class RecordObjects(CaseRequest):
    stored_name = "RecordObjects"
    objects: tuple[Purchase, ...]


class RecordNeeds(CaseRequest):
    stored_name = "RecordNeeds"
    needs: Needs


class RunLookup(CaseRequest):
    stored_name = "RunLookup"
    lookup: Lookup


class RecordOffers(CaseRequest):
    stored_name = "RecordOffers"
    revision: int
    offers: tuple[Offer, ...]


class AcceptOffer(CaseRequest):
    stored_name = "AcceptOffer"
    recommendation_id: UUID


class DeclineOffers(CaseRequest):
    stored_name = "DeclineOffers"


class RecordParties(CaseRequest):
    stored_name = "RecordParties"
    parties: PolicyParties


class RecordAnswers(CaseRequest):
    stored_name = "RecordAnswers"
    answers: Facts
    sources: dict[str, Source]


class ReopenStep(CaseRequest):
    stored_name = "ReopenStep"
    step: Step


class ConfirmApplication(CaseRequest):
    stored_name = "ConfirmApplication"
    revision: int
    locale: LocaleCode
    shown_disclosures: tuple[str, ...]
    acknowledged_fields: tuple[str, ...]
    confirmation_wording: str | None = None
    evidence: Evidence
    customer_note: _Note | None = None


class SubmitApplication(CaseRequest):
    stored_name = "SubmitApplication"


class WithdrawCase(CaseRequest):
    stored_name = "WithdrawCase"


class SettleCase(CaseRequest):
    stored_name = "SettleCase"
    reference: Annotated[str, StringConstraints(pattern=r"^[^\x00-\x1f]{1,100}$")] | None = None


class RecordOutcome(ReportedOutcome):
    application_id: UUID


class RecordAdjudication(CaseRequest):
    stored_name = "RecordAdjudication"
    question: AdjudicationQuestion
    adjudication: Adjudication


class ConfirmWithdrawal(CaseRequest):
    stored_name = "ConfirmWithdrawal"
    withdrawal_id: UUID


class DropWithdrawal(CaseRequest):
    stored_name = "DropWithdrawal"


class DecideApproval(WriteRequest):
    stored_name = "DecideApproval"
    decision: Decision
    approval_id: UUID
    note: _Note | None = None
    content_hash: str | None = None
    refund: Money | None = None
    validate_only: bool


class ListApprovals(PageRequest):
    statuses: tuple[ApprovalStatus, ...]
    kind: ApprovalKind | None = None
    case_id: UUID | None = None


class GetSaleSummary(Record):
    locale: LocaleCode | None = None
    brand: Brand = COVERLINE


class StreamRatingFacts(Record):
    market: MarketCode | None = None
    objective: str | None = None
    start_time: datetime | None = None
