"""Decides what a customer is owed on withdrawing from a sale."""

from collections.abc import Mapping, Sequence
from datetime import date
from decimal import Decimal

from catalog_svc.rules.conditions import verdict
from catalog_svc.rules.figures import Figures
from catalog_svc.rules.market import Rulebook
from catalog_svc.rules.periods import Period, cover_period, paid_period
from catalog_svc.rules.product import WithdrawalOutcome, WithdrawalRule
from catalog_svc.rules.rating import PriceLine, WorkingStep
from catalog_svc.rules.terms import Terms
from servicekit.errors import invalid
from servicekit.i18n.translator import LOCALES, translator_for
from servicekit.types.facts import Facts, VagueDate
from servicekit.types.money import Money
from servicekit.types.record import Record

_NO_RULE = "no_rule"
_YEARS = range(1900, 2200)
_MOST_MINOR = 10**15


class SoldPrice(Record):
    premium: Money
    inputs: Facts
    lines: Sequence[PriceLine] = ()


class WithdrawalRequest(Record):
    price: SoldPrice
    applied_date: date
    requested_date: date
    policy_received_date: date | None = None
    claim_made: bool = False


class Adjudication(Record):
    outcome: WithdrawalOutcome
    refund: Money
    paid: Money
    rule: str
    reason: Mapping[str, str]
    working: list[WorkingStep]
    kept: Sequence[PriceLine] = ()


def adjudicate(terms: Terms, rulebook: Rulebook, asked: WithdrawalRequest) -> Adjudication:
    """`rulebook` is the version of the market's rules under which it was sold."""
    premium = asked.price.premium
    if premium.currency != terms.currency or premium.amount_minor < 0:
        raise invalid("price.premium", f"Must be an amount in {terms.currency}, and not negative.")
    _check_range(asked)
    if asked.requested_date < asked.applied_date:
        raise invalid("requested_date", "Must not be before applied_date.")
    figures = terms.figures_in(asked.price.inputs)
    cover = cover_period(terms.product, figures, asked.applied_date)
    name, rule = _deciding(terms, rulebook, asked, {**figures, **_circumstances(asked, cover)})
    count, period = paid_period(terms.product, cover, asked.requested_date)
    keeps_fees = not rule.returns_fees and rule.outcome != "REFUSE"
    kept = [line for line in asked.price.lines if keeps_fees and not line.refundable]
    refundable, deduction = _less(premium, kept)
    refund, working = _refund(rule.outcome, refundable, count, period, asked.requested_date)
    return Adjudication(
        outcome=rule.outcome,
        refund=refund,
        paid=Money(premium.amount_minor * count, premium.currency),
        rule=name,
        reason=rule.reason,
        working=[*deduction, *working],
        kept=kept,
    )


def _check_range(asked: WithdrawalRequest) -> None:
    """Checks that no period can run off the calendar, and no sum of premiums overflow."""
    if (premium := asked.price.premium).amount_minor >= _MOST_MINOR:
        raise invalid("price.premium", "Is too large.")
    amounts = [line.amount for line in asked.price.lines]
    if amounts and (
        any(
            each.currency != premium.currency or abs(each.amount_minor) >= _MOST_MINOR
            for each in amounts
        )
        or sum(each.amount_minor for each in amounts) != premium.amount_minor
    ):
        raise invalid("price.lines", "Must add up to the premium.")
    inputs = {f"price.inputs.{name}": fact for name, fact in asked.price.inputs.items()}
    for name, value in (vars(asked) | inputs).items():
        for day in (value.earliest, value.latest) if isinstance(value, VagueDate) else (value,):
            if isinstance(day, date) and day.year not in _YEARS:
                raise invalid(name, f"Must be in the years {_YEARS[0]} to {_YEARS[-1]}.")


def _circumstances(asked: WithdrawalRequest, cover: Period) -> dict[str, Decimal | bool]:
    today, received = asked.requested_date, asked.policy_received_date or asked.applied_date
    return {
        "days_since_applying": Decimal((today - asked.applied_date).days),
        "days_since_policy": Decimal((today - received).days),
        "cover_days": Decimal(cover.days),
        "cover_started": today >= cover.start,
        "cover_ended": today >= cover.beyond,
        "claim_made": asked.claim_made,
        "premium": asked.price.premium.amount,
    }


def _deciding(
    terms: Terms, rulebook: Rulebook, asked: WithdrawalRequest, figures: Figures
) -> tuple[str, WithdrawalRule]:
    """The first rule that applies: a market's right, a product's rule, or else a review."""
    product = terms.product
    rights = [
        (name, right.but(returns_fees=True), when)  # The law's refund is of all that was paid.
        for name, right, when in rulebook.rights
        if right.binds(product, asked.applied_date)
    ]
    own = [(name, product.withdrawal[name], when) for name, when in terms.withdrawal.items()]
    for name, rule, when in (*rights, *own):
        if (applies := verdict(when, figures)) is not False:
            return name, rule if applies else _review("withdrawal_unchecked")
    return _NO_RULE, _review("no_withdrawal_rule")


def _review(why: str) -> WithdrawalRule:
    reason = {locale: translator_for(locale)(f"reasons.{why}") for locale in LOCALES}
    return WithdrawalRule(outcome="REVIEW", reason=reason)


def _less(premium: Money, kept: Sequence[PriceLine]) -> tuple[Money, list[WorkingStep]]:
    """What can be refunded of one period's payment."""
    if not kept:
        return premium, []
    left = premium.amount_minor - sum(line.amount.amount_minor for line in kept)
    refundable = Money(min(max(left, 0), premium.amount_minor), premium.currency)
    formula = " − ".join(map(_written, [premium, *(line.amount for line in kept)]))
    return refundable, [WorkingStep(name="refundable", formula=formula, result=refundable)]


def _written(money: Money) -> str:
    return f"{money.amount} {money.currency}"


def _refund(
    outcome: WithdrawalOutcome, premium: Money, count: int, period: Period, on: date
) -> tuple[Money, list[WorkingStep]]:
    paid = _written(premium)
    working = []
    if outcome == "REFUSE":
        minor, formula = 0, f"{paid} × 0"
    elif outcome == "FULL":
        minor, formula = premium.amount_minor * count, f"{paid} × {count}"
    else:
        left, days = period.days_left(on), period.days
        working = [
            WorkingStep(
                name="days_paid_for",
                formula=f"days_between({period.start}, {period.beyond})",
                result=days,
            ),
            WorkingStep(name="days_left", formula=f"{days} − {days - left}", result=left),
        ]
        minor = (2 * premium.amount_minor * left + days) // (2 * days)  # Half rounds up.
        formula = f"{paid} × {left} ÷ {days}"
    refund = Money(minor, premium.currency)
    return refund, [*working, WorkingStep(name="refund", formula=formula, result=refund)]
