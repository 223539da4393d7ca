"""Works out a premium, and shows the working."""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from decimal import Decimal

from babel.numbers import get_currency_precision

from catalog_svc.rules.conditions import verdict
from catalog_svc.rules.expressions import Formula, work_through
from catalog_svc.rules.fields import Field
from catalog_svc.rules.figures import INAPPLICABLE, Figure, Figures, Kind, as_decimal, fact_of
from catalog_svc.rules.operations import OPERATIONS
from catalog_svc.rules.periods import cover_months, cover_period
from catalog_svc.rules.product import BillingPeriod, LineKind
from catalog_svc.rules.terms import LINE, PREMIUM, TODAY, Terms
from servicekit.i18n.translator import Text
from servicekit.types.addresses import Address
from servicekit.types.facts import Fact, Facts, StoredFact
from servicekit.types.money import Money
from servicekit.types.record import Record


class WorkingStep(Record):
    name: str
    formula: str
    result: StoredFact


class PriceLine(Record):
    id: str
    kind: LineKind
    label: Text
    amount: Money
    refundable: bool


class Price(Record):
    premium: Money
    billing_period: BillingPeriod
    inputs: Facts
    working: list[WorkingStep]
    cover_start_date: date | None
    cover_end_date: date | None = None
    cover_months: int | None = None
    lines: Sequence[PriceLine] = ()
    commission: Money | None = None
    region: str | None = None


def premium_of(terms: Terms, figures: Figures) -> Decimal | None:
    """None if a fact is lacking, a table has no row, or discounts take it below zero."""
    premium = work_through(terms.rating, figures).get(PREMIUM)
    is_priced = isinstance(premium, Decimal) and premium >= 0
    return premium if is_priced and cover_months(terms.product, figures) else None


def inputs_of(terms: Terms, facts: Mapping[str, Fact], figures: Figures) -> dict[str, Fact]:
    """All that a price can rest on, with nothing that could identify anyone."""
    derived = {
        name: fact_of(figures[name], formula.type, terms.currency)
        for name, formula in terms.derived.items()
        if figures.get(name, INAPPLICABLE) is not INAPPLICABLE
    }
    return {TODAY: facts[TODAY]} | _impersonal(terms.fields, facts, figures) | derived


def price(terms: Terms, inputs: Mapping[str, Fact]) -> Price:
    """Reads nothing but the inputs that it returns, so a price can always be worked out again."""
    product, currency = terms.product, terms.currency
    figures = work_through(terms.rating, terms.figures_in(inputs))
    start = inputs.get(product.cover_starts or "")
    addresses = (fact for fact in inputs.values() if isinstance(fact, Address))
    return Price(
        premium=Money.of(figures[PREMIUM], currency),
        billing_period=product.billing_period,
        inputs=dict(inputs),
        working=[
            WorkingStep(
                name=name,
                formula=_written(formula, figures, currency),
                result=fact_of(figures[name], formula.type, currency),
            )
            for name, formula in terms.rating.items()
            if figures.get(name, INAPPLICABLE) is not INAPPLICABLE and not name.startswith(LINE)
        ],
        cover_start_date=start if isinstance(start, date) else None,
        cover_end_date=_last_day(terms, inputs, figures),
        cover_months=None if product.cover_ends else cover_months(product, figures),
        lines=[
            PriceLine(
                id=name,
                kind=line.kind,
                label=line.label,
                amount=Money.of(amount, currency),
                refundable=line.refundable,
            )
            for name, line in product.lines.items()
            if isinstance(amount := figures.get(LINE + name), Decimal) and amount
        ],
        commission=_commission(terms, figures),
        region=next((each.state for each in addresses), None),
    )


def _last_day(terms: Terms, inputs: Mapping[str, Fact], figures: Figures) -> date | None:
    product = terms.product
    day = inputs.get(product.cover_ends or product.cover_starts or "")
    if not isinstance(day, date):
        return None
    try:
        return cover_period(product, figures, day).beyond - timedelta(1)
    except (ValueError, OverflowError):  # Off the calendar.
        return None


def _commission(terms: Terms, figures: Figures) -> Money | None:
    if not terms.commission:
        return None
    amount = work_through(terms.commission, figures).get(next(reversed(list(terms.commission))))
    return Money.of(amount, terms.currency) if isinstance(amount, Decimal) else None


def _impersonal(
    fields: Mapping[str, Field], facts: Mapping[str, Fact], figures: Figures
) -> dict[str, Fact]:
    """The facts that apply, less text and birth dates, and of an address only what is rated."""
    kept: dict[str, Fact] = {}
    for name, field in fields.items():
        fact = facts.get(name)
        if fact is None or figures.get(name) is INAPPLICABLE:
            continue
        if isinstance(fact, Address):
            kept[name] = Address(state=fact.state, postal_code=fact.postal_code)
        elif isinstance(fact, list) and field.fields:
            columns = {key: figures.get(f"{name}.{key}") for key in field.fields}
            kept[name] = [
                _impersonal(field.fields, record, {k: c[row] for k, c in columns.items() if c})
                for row, record in enumerate(fact)
                if isinstance(record, dict)
            ]
        elif not field.is_personal:
            kept[name] = fact
    return kept


def _written(formula: Formula, figures: Figures, currency: str) -> str:
    values = [(each.among(figures), each.type.kind) for each in formula.operands]
    operands = [_shown(*each, currency) for each in values if each[0] is not INAPPLICABLE]
    if (fallback := formula.otherwise) and not formula.type.per:
        is_whole = len(operands) == len(values) and all(each[0] is not None for each in values)
        if not (is_whole and verdict(tuple(c for c in formula.when if not c.per), figures)):
            return f"otherwise({_shown(fallback.among(figures), fallback.type.kind, currency)})"
    if (operation := OPERATIONS.get(formula.operation)) and operation.sign:
        return f" {operation.sign} ".join(operands)
    return f"{formula.operation}({', '.join(operands)})"


def _shown(figure: Figure, kind: Kind, currency: str) -> str:
    if figure is None or figure is INAPPLICABLE:
        return "–"
    if kind is Kind.RECORD:
        return f"{len(figure)} records"
    if isinstance(figure, list):
        return f"[{', '.join(_shown(item, kind, currency) for item in figure)}]"
    if kind is Kind.AMOUNT:
        figure = as_decimal(figure)
        # Zeros are shown down to the minor unit and no further.
        places = max(get_currency_precision(currency), -figure.normalize().as_tuple().exponent)
        return f"{figure:.{places}f} {currency}"
    return f"{as_decimal(figure):f}" if kind is Kind.NUMBER else str(figure)
