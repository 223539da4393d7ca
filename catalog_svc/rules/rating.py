"""Works out a premium, and shows the working."""

from collections.abc import Mapping
from datetime import date
from decimal import Decimal

from babel.numbers import get_currency_precision

from catalog_svc.rules.expressions import Formula, work_through
from catalog_svc.rules.fields import Field
from catalog_svc.rules.figures import Figure, Figures, Kind, fact_of
from catalog_svc.rules.operations import OPERATIONS
from catalog_svc.rules.product import BillingPeriod
from catalog_svc.rules.terms import PREMIUM, TODAY, Terms
from servicekit.types.facts import Fact, Facts, StoredFact
from servicekit.types.money import Money
from servicekit.types.record import Record


class WorkingStep(Record):
    name: str
    formula: str
    result: StoredFact


class Price(Record):
    premium: Money
    billing_period: BillingPeriod
    inputs: Facts
    working: list[WorkingStep]
    cover_start_date: date | None


def premium_of(terms: Terms, figures: Figures) -> Decimal | None:
    """None if a fact is lacking, a table has no row, or discounts take it below zero."""
    premium: Decimal | None = work_through(terms.rating, figures).get(PREMIUM)
    return None if premium is None or premium < 0 else premium


def inputs_of(terms: Terms, facts: Mapping[str, Fact], figures: Figures) -> dict[str, Fact]:
    """All that a price can rest on, with nothing that could identify anyone."""
    derived = {
        name: fact_of(figures[name], formula.type, terms.currency)
        for name, formula in terms.derived.items()
        if name in figures
    }
    return {TODAY: facts[TODAY]} | _impersonal(terms.fields, facts) | derived


def price(terms: Terms, inputs: Mapping[str, Fact]) -> Price:
    """Reads nothing but the inputs that it returns, so a price can always be worked out again."""
    figures = work_through(terms.rating, terms.figures_of(inputs))
    start = inputs.get(terms.product.cover_starts or "")
    return Price(
        premium=Money.of(figures[PREMIUM], terms.currency),
        billing_period=terms.product.billing_period,
        inputs=dict(inputs),
        working=[
            WorkingStep(
                name=name,
                formula=_written(formula, figures, terms.currency),
                result=fact_of(figures[name], formula.type, terms.currency),
            )
            for name, formula in terms.rating.items()
            if name in figures
        ],
        cover_start_date=start if isinstance(start, date) else None,
    )


def _impersonal(fields: Mapping[str, Field], facts: Mapping[str, Fact]) -> dict[str, Fact]:
    kept = {name: facts[name] for name in fields if name in facts and not fields[name].is_personal}
    for name, fact in kept.items():
        if isinstance(fact, list):
            inner = fields[name].fields
            kept[name] = [_impersonal(inner, it) if isinstance(it, dict) else it for it in fact]
    return kept


def _written(formula: Formula, figures: Figures, currency: str) -> str:
    operands = [_shown(each.among(figures), each.type.kind, currency) for each in formula.operands]
    if (operation := OPERATIONS.get(formula.operation)) and operation.sign:
        return f" {operation.sign} ".join(operands)
    return f"{formula.operation}({', '.join(operands)})"


def _shown(figure: Figure, kind: Kind, currency: str) -> str:
    if kind is Kind.RECORD:
        return f"{len(figure)} records"
    if isinstance(figure, list):
        return f"[{', '.join(_shown(item, kind, currency) for item in figure)}]"
    if kind is Kind.AMOUNT:
        # Zeros are shown down to the minor unit and no further.
        places = max(get_currency_precision(currency), -figure.normalize().as_tuple().exponent)
        return f"{figure:.{places}f} {currency}"
    return f"{figure:f}" if kind is Kind.NUMBER else str(figure)
