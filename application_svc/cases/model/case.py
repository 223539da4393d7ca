"""A case: its application, and all the other parts together."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime
from enum import StrEnum
from typing import Self
from uuid import UUID

from pydantic import Field

from application_svc.approvals.model import CaseApproval
from application_svc.cases.model.needs import InsurableObject, LookupResult, NeedsAssessment, Source
from application_svc.cases.model.offers import (
    Evaluation,
    Offer,
    Price,
    Quote,
    Recommendation,
    RecommendationOutline,
)
from application_svc.cases.model.outcomes import CarrierOutcome, OutcomeStatus
from application_svc.cases.model.parties import (
    Applicant,
    PolicyParties,
    PolicyParty,
    SellingPartner,
)
from application_svc.cases.model.withdrawals import Withdrawal
from servicekit.types.carriers import DEFAULT_CARRIER
from servicekit.types.facts import Facts
from servicekit.types.ids import derive_id
from servicekit.types.record import Record


class CaseStatus(StrEnum):
    OPEN = "OPEN"
    SUBMITTED = "SUBMITTED"
    DECLINED = "DECLINED"
    WITHDRAWN = "WITHDRAWN"
    CANCELLED = "CANCELLED"


class ApplicationStatus(StrEnum):
    DRAFT = "DRAFT"
    CONFIRMED = "CONFIRMED"
    SUBMITTING = "SUBMITTING"
    SUBMITTED = "SUBMITTED"
    WITHDRAWN = "WITHDRAWN"
    CANCELLED = "CANCELLED"
    REJECTED = "REJECTED"


class Step(StrEnum):
    START = "START"
    NEEDS = "NEEDS"
    DECISION = "DECISION"
    PARTIES = "PARTIES"
    ANSWERS = "ANSWERS"


class ShownDisclosure(Record):
    id: str
    version: str
    wording: str
    field_wording: str | None = None
    acknowledged: bool


class Application(Record):
    application_id: UUID
    status: ApplicationStatus = ApplicationStatus.DRAFT
    product_code: str | None = None
    tier: str | None = None
    parties: PolicyParties | None = None
    answers: Facts = Field(default_factory=dict)
    sources: dict[str, Source] = Field(default_factory=dict)
    declaration_versions: dict[str, str | None] = Field(default_factory=dict)  # As last asked.
    reopened: Step | None = None
    locale: str | None = None
    disclosures: tuple[ShownDisclosure, ...] = ()
    confirmation_wording: str | None = None
    confirm_time: datetime | None = None
    submission_ref: str | None = None
    submit_time: datetime | None = None
    carrier: str | None = None
    outcome: CarrierOutcome | None = None

    @property
    def is_declined(self) -> bool:
        return self.outcome is not None and self.outcome.status is OutcomeStatus.DECLINED

    def unacknowledged(self, evaluation: Evaluation) -> list[str]:
        """The IDs of the disclosures that the offer requires and this application lacks."""
        taken = {(d.id, d.version) for d in self.disclosures if d.acknowledged}
        return [d.id for d in evaluation.disclosures if (d.id, d.version) not in taken]


class Progress(Record):
    offers_current: bool
    parties_complete: bool
    missing_answers: tuple[str, ...]
    inexact_needs: tuple[str, ...]
    insured_birth_dates: tuple[date, ...]
    awaiting_approval: bool
    held_versions: dict[str, int]
    answered_lookups: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Sale:
    """The parts of a case that are certain to be set once its application is complete."""

    applicant: Applicant
    parties: list[PolicyParty]
    evaluation: Evaluation
    price: Price
    quote: Quote
    needs: Facts  # As the accepted tier has them.


class _CaseParts(Record):
    case_id: UUID
    market: str
    partner: SellingPartner | None = None
    status: CaseStatus = CaseStatus.OPEN
    revision: int = 1
    applicant: Applicant | None = None
    objects: tuple[InsurableObject, ...] = ()
    needs: NeedsAssessment
    lookups: tuple[LookupResult, ...] = ()
    application: Application
    approval: CaseApproval | None = None
    withdrawal: Withdrawal | None = None


class Case(_CaseParts):
    recommendations: tuple[Recommendation, ...] = ()

    @property
    def chosen(self) -> Recommendation | None:
        """The latest recommendation of the accepted product and tier, even if it has expired."""
        accepted = self.application.product_code, self.application.tier
        return next((r for r in self.recommendations if r.evaluation.key == accepted), None)

    @property
    def carrier(self) -> str:
        """The one that has the application, or to which it would go."""
        named = self.chosen.evaluation.carrier if self.chosen else None
        return self.application.carrier or named or DEFAULT_CARRIER

    @property
    def next_withdrawal_id(self) -> UUID:
        return derive_id(self.case_id, "withdrawal", self.revision)

    @property
    def looked_up(self) -> Facts:
        return {name: fact for result in self.lookups for name, fact in result.facts.items()}

    @property
    def sale(self) -> Sale:
        applicant, parties, chosen = self.applicant, self.application.parties, self.chosen
        assert applicant and parties, "checked at confirmation"
        assert chosen and chosen.quote and chosen.evaluation.price, "checked at confirmation"
        return Sale(
            applicant=applicant,
            parties=parties.everyone(applicant),
            evaluation=chosen.evaluation,
            price=chosen.evaluation.price,
            quote=chosen.quote,
            needs=self.needs.facts | chosen.evaluation.changed_facts,
        )

    def with_application(self, **changes: object) -> "Case":
        return self.but(application=self.application.but(**changes))


class CaseOutline(_CaseParts):
    """A case less its offers. This is what is kept as the result of each write."""

    recommendations: tuple[RecommendationOutline, ...] = ()

    @classmethod
    def of(cls, case: Case) -> Self:
        return cls(**vars(case))

    def with_offers(self, offers: Mapping[UUID, Offer]) -> Case:
        whole = tuple(
            Recommendation(**vars(each), offer=offers[each.recommendation_id])
            for each in self.recommendations
        )
        return Case(**vars(self) | {"recommendations": whole})


class History(Record):
    case: Case
    needs_versions: tuple[NeedsAssessment, ...]
    recommendations: tuple[Recommendation, ...]
    approvals: tuple[CaseApproval, ...]
    withdrawals: tuple[Withdrawal, ...]
