"""A case and its parts. application.proto says what each field means."""

from datetime import date, datetime
from enum import StrEnum
from typing import Annotated
from uuid import UUID

from pydantic import AfterValidator, Field

from servicekit.auth import Actor
from servicekit.contacts import clean_name
from servicekit.facts import Facts, StoredFact
from servicekit.money import Money
from servicekit.records import Record

MAX_PARTIES = 20


class CaseStatus(StrEnum):
    OPEN = "OPEN"
    SUBMITTED = "SUBMITTED"
    DECLINED = "DECLINED"
    WITHDRAWN = "WITHDRAWN"


class RecommendationStatus(StrEnum):
    OFFERED = "OFFERED"
    INELIGIBLE = "INELIGIBLE"
    ACCEPTED = "ACCEPTED"
    DECLINED = "DECLINED"
    EXPIRED = "EXPIRED"


class ApplicationStatus(StrEnum):
    DRAFT = "DRAFT"
    CONFIRMED = "CONFIRMED"
    SUBMITTING = "SUBMITTING"
    SUBMITTED = "SUBMITTED"
    WITHDRAWN = "WITHDRAWN"


class Role(StrEnum):
    INSURED = "INSURED"
    PAYER = "PAYER"


class Step(StrEnum):
    START = "START"
    NEEDS = "NEEDS"
    DECISION = "DECISION"
    PARTIES = "PARTIES"
    ANSWERS = "ANSWERS"


class Verification(Record):
    method: str
    verify_time: datetime


class Consent(Record):
    purpose: str
    granted: bool
    wording: str
    wording_version: str
    record_time: datetime


class Applicant(Record):
    party_id: UUID
    full_name: str
    date_of_birth: date
    verification: Verification
    consents: tuple[Consent, ...]


class Purchase(Record):
    order_id: str
    facts: Facts


class InsurableObject(Purchase):
    object_id: UUID


class Source(Record):
    origin: str
    captured_by: Actor
    event_sequence: int
    start: int
    end: int


class Needs(Record):
    objective: str | None = None
    facts: Facts = Field(default_factory=dict)
    sources: dict[str, Source] = Field(default_factory=dict)
    missing_fields: tuple[str, ...] = ()
    insured_count: int | None = Field(default=None, ge=1, le=MAX_PARTIES)
    object_id: UUID | None = None


class NeedsAssessment(Needs):
    needs_assessment_id: UUID
    version: int
    complete: bool


class RuleResult(Record):
    rule: str
    passed: bool
    actual: StoredFact | None = None
    limit: StoredFact | None = None


class Working(Record):
    name: str
    formula: str
    result: StoredFact


class Price(Record):
    premium: Money
    billing_period: str
    inputs: Facts
    working: tuple[Working, ...]
    cover_start_date: date | None = None


class Evaluation(Record):
    product_code: str
    product_version: int
    eligible: bool
    rule_results: tuple[RuleResult, ...]
    score: int
    reasons: tuple[dict[str, str], ...]
    price: Price | None = None


class Requirement(Record):
    name: str
    required: bool
    declaration: bool
    depends_on: tuple[str, ...]


class Offer(Record):
    evaluation: Evaluation
    requirements: tuple[Requirement, ...]
    disclosures: tuple[str, ...]


class Quote(Record):
    quote_id: UUID
    expire_time: datetime
    previous_premium: Money | None = None
    renewal: bool = False


class Recommendation(Record):
    recommendation_id: UUID
    needs_assessment_id: UUID
    status: RecommendationStatus
    offer: Offer
    quote: Quote | None = None
    decided_by: Actor | None = None

    @property
    def product_code(self) -> str:
        return self.offer.evaluation.product_code


class Party(Record):
    role: Role
    full_name: Annotated[str, AfterValidator(clean_name)] | None = None
    date_of_birth: date | None = None


class Parties(Record):
    applicant_insured: bool
    others: tuple[Party, ...] = Field(max_length=MAX_PARTIES)
    captured_by: Actor | None = None

    @property
    def insured_others(self) -> list[Party]:
        return [party for party in self.others if party.role is Role.INSURED]

    @property
    def insured_count(self) -> int:
        return self.applicant_insured + len(self.insured_others)


class Application(Record):
    application_id: UUID
    status: ApplicationStatus = ApplicationStatus.DRAFT
    product_code: str | None = None
    parties: Parties | None = None
    answers: Facts = Field(default_factory=dict)
    sources: dict[str, Source] = Field(default_factory=dict)
    reopened: Step | None = None
    confirm_time: datetime | None = None
    submission_ref: str | None = None
    submit_time: datetime | None = None


class Progress(Record):
    offers_current: bool
    parties_complete: bool
    missing_answers: tuple[str, ...]
    inexact_needs: tuple[str, ...]
    insured_birth_dates: tuple[date, ...]


class Case(Record):
    case_id: UUID
    market: str
    status: CaseStatus = CaseStatus.OPEN
    revision: int = 1
    applicant: Applicant | None = None
    objects: tuple[InsurableObject, ...] = ()
    needs: NeedsAssessment
    recommendations: tuple[Recommendation, ...] = ()
    application: Application

    @property
    def chosen(self) -> Recommendation | None:
        """The latest recommendation of the accepted product, even if it has expired."""
        accepted = self.application.product_code
        return next((r for r in self.recommendations if r.product_code == accepted), None)

    def with_application(self, **changes: object) -> "Case":
        return self.but(application=self.application.but(**changes))
