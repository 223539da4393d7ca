"""A product, section by section, as its file states it. docs/products.md is the manual."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, model_validator
from pydantic import Field as Constraint

from catalog_svc.rules.fields import Field
from catalog_svc.rules.flaws import unknown
from catalog_svc.rules.operations import COMPARISONS, OPERATIONS, TABLE_OPERATIONS
from catalog_svc.rules.sections import (
    NOT_EMPTY,
    UPPER,
    Code,
    Name,
    Section,
    Several,
    Text,
    split_verb,
)
from servicekit.markets import MARKETS

BillingPeriod = Literal["PER_TRIP", "MONTHLY", "ANNUAL", "ONE_TIME"]


class Objective(Section):
    code: Code
    label: Text
    cues: Several[str] = ()
    implied_by: Several[Name] = ()


class Step(Section):
    """Written `{multiply: [cost, rate]}`."""

    operation: str
    operands: Annotated[Several[str], NOT_EMPTY]
    table: Mapping[str, str] = {}

    @model_validator(mode="before")
    @classmethod
    def _split(cls, written: Any) -> Any:
        operations = [*OPERATIONS, *TABLE_OPERATIONS]
        return split_verb(written, "operation", operations, ["table"], "operands")


class Condition(Section):
    """Written `{fact: cost, at_most: 500 USD}`."""

    fact: str
    comparison: str
    limits: Annotated[Several[str], NOT_EMPTY]

    @model_validator(mode="before")
    @classmethod
    def _split(cls, written: Any) -> Any:
        keys = [key for key in cls.model_fields if key not in {"comparison", "limits"}]
        return split_verb(written, "comparison", list(COMPARISONS), keys, "limits")


class EligibilityRule(Condition):
    reason: Text  # Why not, with {actual} and {limit}.


class TargetMarket(Section):
    when: Several[Condition] = ()  # All must hold.
    weight: Annotated[int, Constraint(ge=0, le=1000)]
    reason: Text


class Clause(Section):
    title: Text
    text: Text
    cues: Several[str] = ()


class Example(Section):
    given: Mapping[str, Any] = {}
    premium: str | None = None
    fails: Several[Name] = ()

    @model_validator(mode="after")
    def _expects_one_outcome(self) -> Self:
        if bool(self.premium) == bool(self.fails):
            raise ValueError("Give either 'premium' or 'fails'.")
        return self


class Examples(Section):
    given: Mapping[str, Any] = {}  # What holds in every case that does not say otherwise.
    cases: Annotated[Mapping[str, Example], NOT_EMPTY]


def _on_sale(market: str) -> str:
    if market not in MARKETS:
        raise unknown("a market", market, MARKETS)
    return market


class Product(Section):
    code: Code
    market: Annotated[str, UPPER, AfterValidator(_on_sale)]
    objective: Objective
    name: Text
    cover: Annotated[list[Text], NOT_EMPTY]
    billing_period: Annotated[BillingPeriod, UPPER]
    cover_starts: str | None = None
    needs: Mapping[Name, Field]
    questions: Mapping[Name, Field] = {}
    derived: Mapping[Name, Step] = {}
    eligibility: Mapping[Name, EligibilityRule] = {}
    target_markets: Mapping[Name, TargetMarket] = {}
    rating: Annotated[Mapping[Name, Step], NOT_EMPTY]
    clauses: Mapping[Name, Clause] = {}
    disclosures: Mapping[Name, Text] = {}
    examples: Examples
