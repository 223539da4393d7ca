"""What a market requires of every sale. docs/markets.md is the manual."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Annotated, Self

from pydantic import BeforeValidator, model_validator
from pydantic import Field as Constraint

from catalog_svc.rules import literals
from catalog_svc.rules.conditions import Comparison, bind_conditions
from catalog_svc.rules.flaws import Flaw, at
from catalog_svc.rules.operands import Scope
from catalog_svc.rules.periods import CIRCUMSTANCES
from catalog_svc.rules.product import Market, Product, WithdrawalRule
from catalog_svc.rules.sections import Code, Name, Section, Several, Text
from servicekit.types.markets import MARKETS
from servicekit.types.record import Record

Day = Annotated[date, BeforeValidator(lambda written: literals.day(str(written)))]


class Dated(Section):
    first: Day = Constraint(date.min, alias="from")
    until: Day = date.max  # The last day.
    objectives: Several[Code] = ()  # Every product's, if there are none.
    basis: str | None = None  # The law behind it, for counsel.

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.until < self.first:
            raise ValueError("'until' is before 'from'.")
        return self

    def concerns(self, product: Product) -> bool:
        return not self.objectives or product.objective.code in self.objectives

    def binds(self, product: Product, day: date) -> bool:
        return self.first <= day <= self.until and self.concerns(product)

    def overlaps(self, other: "Dated") -> bool:
        ours, theirs = set(self.objectives), set(other.objectives)
        is_shared = not ours or not theirs or bool(ours & theirs)
        return is_shared and self.first <= other.until and other.first <= self.until


class Acknowledgement(Section):
    field: Name
    label: Text


class RequiredDisclosure(Dated):
    text: Text | None = None  # Without it, each product words its own.
    acknowledgement: Acknowledgement | None = None


class WithdrawalRight(Dated, WithdrawalRule):
    pass


class RecordKeeping(Dated):
    years: Annotated[int, Constraint(ge=1, le=100)]


class MarketRules(Section):
    """A market's rules. A rule that has changed is a list of dated entries."""

    market_rules: Market
    disclosures: Mapping[Name, Several[RequiredDisclosure]] = {}
    withdrawal: Mapping[Name, Several[WithdrawalRight]] = {}
    record_keeping: Several[RecordKeeping] = ()


class Disclosure(Record):
    id: str
    text: Mapping[str, str]
    version: str
    field: str | None = None
    label: Mapping[str, str] | None = None


@dataclass(frozen=True, slots=True)
class Rulebook:
    """A market's rules, bound and ready to apply."""

    rules: MarketRules
    rights: Sequence[tuple[str, WithdrawalRight, tuple[Comparison, ...]]]

    def disclosures(self, product: Product, day: date) -> list[Disclosure]:
        """The disclosures in force. Where both have wording for one, the market's is used."""
        found = {each.id: each for each in own_disclosures(product)}
        for name, entries in self.rules.disclosures.items():
            for entry in entries:
                text = entry.text or product.wordings.get(name)
                if text and entry.binds(product, day):
                    found[name] = _disclosure(name, text, entry.acknowledgement)
        return list(found.values())

    def retention_years(self, product: Product, day: date) -> int:
        return next(
            (each.years for each in self.rules.record_keeping if each.binds(product, day)), 0
        )

    def check_worded(self, product: Product, today: date) -> None:
        """Checks that a product has wording for each disclosure that the market leaves to it."""
        for name, entries in self.rules.disclosures.items():
            left = [e for e in entries if not e.text and e.concerns(product) and e.until >= today]
            if left and name not in product.wordings:
                cause = f"The rules of {product.market} require {product.code} to word '{name}'."
                raise Flaw(("disclosures", name), cause)


def rulebook_of(rules: MarketRules) -> Rulebook:
    """Raises the first Flaw that it finds."""
    scope = Scope(CIRCUMSTANCES, MARKETS[rules.market_rules].currency)
    rights = []
    for name, entries in rules.withdrawal.items():
        for right in entries:
            with at("withdrawal", name):
                rights.append((name, right, bind_conditions(right.when, scope)))
    return Rulebook(rules, rights)


def own_disclosures(product: Product) -> list[Disclosure]:
    return [_disclosure(name, text, None) for name, text in product.wordings.items()]


def _disclosure(name: str, text: Mapping[str, str], by: Acknowledgement | None) -> Disclosure:
    field, label = (by.field, by.label) if by else (None, None)
    version = hashlib.sha256(json.dumps([text, label], sort_keys=True).encode()).hexdigest()[:12]
    return Disclosure(id=name, text=text, version=version, field=field, label=label)
