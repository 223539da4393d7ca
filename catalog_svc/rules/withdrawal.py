"""Decides what a customer is owed on withdrawing from a sale."""

from collections.abc import Mapping
from datetime import date
from decimal import Decimal

from catalog_svc.rules.figures import Figures
from catalog_svc.rules.market import Rulebook
from catalog_svc.rules.periods import Period, cover_period, paid_period
from catalog_svc.rules.product import WithdrawalOutcome, WithdrawalRule
from catalog_svc.rules.rating import WorkingStep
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


def adjudicate(terms: Terms, rulebook: Rulebook, asked: WithdrawalRequest) -> Adjudication:
    """`rulebook` is the version of the market's rules under which it was sold."""
    premium = asked.price.premium
    if premium.currency != terms.currency or premium.amount_minor < 0:
        raise invalid("price.premium", f"Must be an amount in {terms.currency}, and not negative.")
    _check_range(asked)
    if asked.requested_date < asked.applied_date:
        raise invalid("requested_date", "Must not be before applied_date.")
    figures = terms.figures_of(asked.price.inputs)
    cover = cover_period(terms.product, figures, asked.applied_date)
    name, rule = _deciding(terms, rulebook, asked, figures | _circumstances(asked, cover))
    count, period = paid_period(terms.product, cover, asked.requested_date)
    refund, working = _refund(rule.outcome, premium, count, period, asked.requested_date)
    return Adjudication(
        outcome=rule.outcome,
        refund=refund,
        paid=Money(premium.amount_minor * count, premium.currency),
        rule=name,
        reason=rule.reason,
        working=working,
    )


def _check_range(asked: WithdrawalRequest) -> None:
    """Checks that no period can run off the calendar, and no sum of premiums overflow."""
    if asked.price.premium.amount_minor >= _MOST_MINOR:
        raise invalid("price.premium", "Is too large.")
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
    rights = [each for each in rulebook.rights if each[1].binds(product, asked.applied_date)]
    own = [(name, product.withdrawal[name], when) for name, when in terms.withdrawal.items()]
    for name, rule, when in (*rights, *own):
        unmet = [condition.offenders(figures) for condition in when]
        if not any(unmet):
            return name, _review("withdrawal_unchecked") if None in unmet else rule
    return _NO_RULE, _review("no_withdrawal_rule")


def _review(why: str) -> WithdrawalRule:
    reason = {locale: translator_for(locale)(f"reasons.{why}") for locale in LOCALES}
    return WithdrawalRule(outcome="REVIEW", reason=reason)


def _refund(
    outcome: WithdrawalOutcome, premium: Money, count: int, period: Period, on: date
) -> tuple[Money, list[WorkingStep]]:
    paid = f"{premium.amount} {premium.currency}"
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
