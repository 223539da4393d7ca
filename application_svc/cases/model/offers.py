"""Offers: the catalog's evaluations, with their quotes and what the customer chose."""

from datetime import date, datetime
from enum import StrEnum
from uuid import UUID

from pydantic import Field

from application_svc.cases.model.product_snapshot import Text
from servicekit.auth.tokens import Actor
from servicekit.types.conditions import Condition
from servicekit.types.facts import Facts, StoredFact
from servicekit.types.money import Money
from servicekit.types.record import Record


class RecommendationStatus(StrEnum):
    OFFERED = "OFFERED"
    INELIGIBLE = "INELIGIBLE"
    ACCEPTED = "ACCEPTED"
    DECLINED = "DECLINED"
    EXPIRED = "EXPIRED"


class RuleResult(Record):
    rule: str
    passed: bool
    outcome: str | None = None
    actual: StoredFact | None = None
    limit: StoredFact | None = None


class WorkingStep(Record):
    name: str
    formula: str
    result: StoredFact


class PriceLineKind(StrEnum):
    PREMIUM = "PREMIUM"
    COVER = "COVER"
    TAX = "TAX"
    FEE = "FEE"


class PriceLine(Record):
    id: str
    kind: PriceLineKind
    label: Text
    amount: Money
    refundable: bool


class Price(Record):
    premium: Money
    billing_period: str
    inputs: Facts
    working: tuple[WorkingStep, ...]
    cover_start_date: date | None = None
    lines: tuple[PriceLine, ...] = ()
    commission: Money | None = None
    region: str | None = None
    cover_end_date: date | None = None
    cover_months: int = 0

    @property
    def itemised(self) -> tuple[PriceLine, ...]:
        """Its lines, or else the whole of it as one."""
        kind = PriceLineKind.PREMIUM
        whole = PriceLine(id="premium", kind=kind, label={}, amount=self.premium, refundable=True)
        return self.lines or (whole,)


class Disclosure(Record):
    id: str
    text: Text
    version: str
    field: str | None = None
    label: Text


class Evaluation(Record):
    product_code: str
    product_version: int
    market_rules_version: int = 0
    eligible: bool
    rule_results: tuple[RuleResult, ...]
    score: int
    reasons: tuple[dict[str, str], ...]
    price: Price | None = None
    referred: bool = False
    referral_reasons: tuple[dict[str, str], ...] = ()
    tier: str | None = None
    tier_label: Text
    changed_facts: Facts = Field(default_factory=dict)
    disclosures: tuple[Disclosure, ...] = ()
    retention_years: int = 0
    declined_inputs: Facts = Field(default_factory=dict)
    skipped_questions: tuple[str, ...] = ()
    carrier: str | None = None

    @property
    def key(self) -> tuple[str, str | None]:
        """Identifies an offer from one pricing to the next."""
        return self.product_code, self.tier


class Requirement(Record):
    name: str
    required: bool
    declaration: bool
    depends_on: tuple[str, ...]
    wording_version: str | None = None
    when: tuple[Condition, ...] = ()


class Offer(Record):
    evaluation: Evaluation
    requirements: tuple[Requirement, ...]


class Quote(Record):
    quote_id: UUID
    create_time: datetime
    expire_time: datetime
    previous_premium: Money | None = None
    renewal: bool = False
    released: bool = False  # It no longer holds its product version, even if it is in date.


class RecommendationOutline(Record):
    """All of a recommendation but its offer, which is large and never changes."""

    recommendation_id: UUID
    needs_assessment_id: UUID
    status: RecommendationStatus
    quote: Quote | None = None
    decided_by: Actor | None = None
    staff_id: UUID | None = None


class Recommendation(RecommendationOutline):
    offer: Offer

    @property
    def evaluation(self) -> Evaluation:
        return self.offer.evaluation
