"""A product, section by section, as its file states it. docs/products.md is the manual."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, model_validator
from pydantic import Field as Constraint

from catalog_svc.rules import literals
from catalog_svc.rules.fields import Field, Finding, read_facts
from catalog_svc.rules.flaws import unknown
from catalog_svc.rules.operations import OPERATIONS, TABLE_OPERATIONS
from catalog_svc.rules.sections import (
    LOWER,
    NOT_EMPTY,
    UPPER,
    Code,
    Condition,
    Name,
    Section,
    Several,
    Text,
    split_verb,
)
from servicekit.types.carriers import CarrierName
from servicekit.types.facts import Fact
from servicekit.types.markets import MARKETS

BillingPeriod = Literal["PER_TRIP", "MONTHLY", "ANNUAL", "ONE_TIME"]
WithdrawalOutcome = Literal["FULL", "PRO_RATA", "REFUSE", "REVIEW"]
LineKind = Literal["PREMIUM", "COVER", "TAX", "FEE"]

MOST_MONTHS = 1200
_LONGEST_QUESTION = 600


class Objective(Section):
    code: Code
    label: Text
    cues: Several[str] = ()
    implied_by: Several[Name] = ()
    example: Text | None = None  # A first sentence that a customer could type.


class Topic(Section):
    label: Text
    introduction: Text | None = None
    needs: Annotated[Several[Name], NOT_EMPTY]
    cues: Several[str] = ()


class Lookup(Section):
    source: Code
    subject: Annotated[Literal["OBJECT", "PERSON"], UPPER]
    label: Text
    after: Name | None = None  # A topic. Without one, all needs come first.
    sends: Several[Name] = ()
    gives: Annotated[Mapping[Name, Finding], NOT_EMPTY]
    assume: Mapping[Name, Any] = {}  # What an estimate takes it to give.

    @property
    def assumed(self) -> dict[str, Fact]:
        return read_facts(self.gives, self.assume)


class Step(Section):
    """Written `{multiply: [cost, rate]}`."""

    operation: str
    operands: Annotated[Several[str], NOT_EMPTY]
    table: Mapping[str, Any] = {}  # With several keys, its rows are tables themselves.
    gives: Annotated[Literal["rate", "class"], LOWER] = "rate"
    when: Several[Condition] = ()
    otherwise: str | None = None  # Where it does not apply, or its table has no row.

    @classmethod
    def of(cls, operation: str, operands: list[str]) -> Self:
        return cls.model_validate({operation: operands})

    @model_validator(mode="before")
    @classmethod
    def _split(cls, written: Any) -> Any:
        operations = [*OPERATIONS, *TABLE_OPERATIONS]
        keys = ["table", "gives", "when", "otherwise"]
        return split_verb(written, "operation", operations, keys, "operands")


class EligibilityRule(Condition):
    when: Several[Condition] = ()  # It applies only if all of these hold.
    otherwise: Annotated[Literal["DECLINE", "REFER", "CONFLICT"], UPPER] = "DECLINE"
    ask_again: Several[Name] = ()  # On a conflict, in place of the needs behind its fact.
    reason: Text  # Why not. It can have {actual} and {limit}.


class Line(Section):
    """One part of what the customer pays."""

    kind: Annotated[LineKind, UPPER]
    label: Text
    amount: str | None = None  # A step or a constant. Without one, the step of the line's name.
    when: Several[Condition] = ()
    refundable: bool = True


class Disclosure(Section):
    """Written as its wording alone, unless it has a `when`."""

    text: Text
    when: Several[Condition] = ()

    @model_validator(mode="before")
    @classmethod
    def _wrap(cls, written: Any) -> Any:
        if not isinstance(written, dict) or "text" in written:
            return written
        text = {key: value for key, value in written.items() if key != "when"}
        return {"text": text, "when": written.get("when", [])}


class Tiers(Section):
    # Both from the least cover to the most. The middle name is for the customer's own choice.
    scales: Annotated[Mapping[Name, Several[str]], NOT_EMPTY]
    names: Mapping[Code, Text]


class WithdrawalRule(Section):
    when: Several[Condition] = ()
    outcome: Annotated[WithdrawalOutcome, UPPER]
    returns_fees: bool = False  # Whether it also refunds the lines that are not refundable.
    reason: Text


class TargetMarket(Section):
    when: Several[Condition] = ()  # All must hold.
    weight: Annotated[int, Constraint(ge=0, le=1000)]
    reason: Text


def _has_words(phrase: str) -> str:
    if not all(any(map(str.isalnum, word)) for word in re.split(r"\s+|/", phrase)):
        raise ValueError(f"'{phrase}' has an empty word. Write alternatives as 'bag/suitcase'.")
    return phrase


Phrases = Several[Annotated[str, Constraint(max_length=300), AfterValidator(_has_words)]]


def _short_lines(text: str) -> str:
    if any(len(line) > _LONGEST_QUESTION for line in text.splitlines()):
        raise ValueError(f"A question can have at most {_LONGEST_QUESTION} characters.")
    return text


Questions = Annotated[str, AfterValidator(_short_lines)]  # One on each line.


class ClauseSubject(Section):
    """Something that a clause covers or excludes."""

    label: Text
    phrases: Phrases = ()
    sample_questions: Questions = ""


class Clause(Section):
    title: Text
    text: Text
    cues: Several[str] = ()
    covers: Mapping[Name, ClauseSubject] = {}
    excludes: Mapping[Name, ClauseSubject] = {}
    about: Phrases = ()
    sample_questions: Questions = ""


class Answer(Section):
    text: Text
    phrases: Phrases = ()


# The conversation recognises these questions itself, so their answers need no phrases.
BUILT_IN_ANSWERS = ("insurer", "payment", "documents", "lower_price", "other_cover", "privacy")


def _can_be_asked_for(answers: Mapping[str, Answer]) -> Mapping[str, Answer]:
    for name, answer in answers.items():
        if not answer.phrases and name not in BUILT_IN_ANSWERS:
            raise ValueError(
                f"'{name}' needs 'phrases', since it is none of {', '.join(BUILT_IN_ANSWERS)}."
            )
    return answers


class GlossaryEntry(Answer):
    """What a term means."""

    phrases: Annotated[Phrases, NOT_EMPTY]


class Example(Section):
    given: Mapping[str, Any] = {}
    premium: str | None = None
    lines: Mapping[Name, str] = {}
    commission: str | None = None
    refers: Several[Name] = ()
    fails: Several[Name] = ()
    asks: Several[str] = ()

    @model_validator(mode="after")
    def _expects_one_outcome(self) -> Self:
        is_priced = self.refers or self.lines or self.commission
        if sum(map(bool, (self.premium, self.fails, self.asks))) != 1 or (
            is_priced and not self.premium
        ):
            raise ValueError("Give either 'premium', with any 'refers', or 'fails', or 'asks'.")
        return self


class Examples(Section):
    given: Mapping[str, Any] = {}  # What holds in every case that does not say otherwise.
    cases: Annotated[Mapping[str, Example], NOT_EMPTY]


def _on_sale(market: str) -> str:
    if market not in MARKETS:
        raise unknown("a market", market, MARKETS)
    return market


def _not_a_market(code: str) -> str:
    if code in MARKETS:
        raise ValueError(f"'{code}' is the code of that market's rules.")
    return code


def _months(written: Any) -> int | str:
    if isinstance(written, str) and written[:1].isalpha():
        return written
    if not 1 <= (months := literals.integer(str(written))) <= MOST_MONTHS:
        raise ValueError(f"Must be from 1 to {MOST_MONTHS}, or name a fact.")
    return months


Market = Annotated[str, UPPER, AfterValidator(_on_sale)]


class Product(Section):
    code: Annotated[Code, AfterValidator(_not_a_market)]
    market: Market
    objective: Objective
    name: Text
    cover: Annotated[list[Text], NOT_EMPTY]
    billing_period: Annotated[BillingPeriod, UPPER]
    carrier: CarrierName | None = None
    cover_starts: str | None = None
    cover_ends: str | None = None
    cover_months: Annotated[int | str, BeforeValidator(_months)] | None = None
    needs: Mapping[Name, Field]
    topics: Mapping[Name, Topic] = {}
    lookups: Mapping[Name, Lookup] = {}
    questions: Mapping[Name, Field] = {}
    derived: Mapping[Name, Step] = {}
    eligibility: Mapping[Name, EligibilityRule] = {}
    target_markets: Mapping[Name, TargetMarket] = {}
    rating: Annotated[Mapping[Name, Step], NOT_EMPTY]
    lines: Mapping[Name, Line] = {}
    commission: Mapping[Name, Step] = {}  # The last step gives it.
    tiers: Tiers | None = None
    withdrawal: Mapping[Name, WithdrawalRule] = {}
    clauses: Mapping[Name, Clause] = {}
    not_in_wording: Phrases = ()
    unanswered_questions: Questions = ""
    answers: Annotated[Mapping[Name, Answer], AfterValidator(_can_be_asked_for)] = {}
    glossary: Mapping[Name, GlossaryEntry] = {}
    disclosures: Mapping[Name, Disclosure] = {}
    examples: Examples

    @property
    def wordings(self) -> Mapping[str, Text]:
        """Of its disclosures, by ID."""
        return {name: each.text for name, each in self.disclosures.items()}

    @property
    def findings(self) -> dict[str, Field]:
        return {
            name: each for lookup in self.lookups.values() for name, each in lookup.gives.items()
        }
