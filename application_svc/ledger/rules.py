"""The entries that a sale file makes. They come from it alone, so the two always agree."""

from collections import Counter
from collections.abc import Sequence
from datetime import date, datetime, timedelta
from fractions import Fraction
from math import floor

from dateutil.relativedelta import relativedelta

from application_svc.cases.model.offers import Price, PriceLine, PriceLineKind
from application_svc.cases.model.withdrawals import Withdrawal
from application_svc.ledger.model import Amounts, Entry, EntryKind
from application_svc.sale_file.document import SaleFile
from servicekit.types.markets import MARKETS
from servicekit.types.money import Money
from servicekit.types.record import Record

_USUAL_MONTHS = 12

_ByKind = Counter[PriceLineKind]  # Minor units.


class _Period(Record):
    """The keys of a product's stored definition that say how long its cover lasts."""

    cover_ends: str | None = None
    cover_months: int | None = None


def entries(file: SaleFile) -> list[Entry]:
    """The sale, and whatever has undone it."""
    sale, price, outcome = _sale(file), file.price, file.application.outcome

    def undoing(kind: EntryKind, time: datetime, returned: _ByKind) -> Entry:
        day = MARKETS[file.market].day_of(time)
        return sale.but(kind=kind, occur_time=time, day=day, **dict(_amounts(price, returned, -1)))

    if withdrawal := file.cancellation:
        time = withdrawal.cancel_time or file.sign_time
        refund = undoing(EntryKind.REFUND, time, _refunded(price, withdrawal))
        reference = withdrawal.cancellation_ref
        return [sale, refund.but(refund=withdrawal.refund, cancellation_ref=reference)]
    if outcome and file.application.is_declined:
        return [sale, undoing(EntryKind.DECLINE, outcome.report_time, _charged(price))]
    return [sale]


def _sale(file: SaleFile) -> Entry:
    market, application, price = MARKETS[file.market], file.application, file.price
    assert application.submit_time and application.submission_ref, "every file is of a sale"
    day, outcome = market.day_of(application.submit_time), application.outcome
    start = price.cover_start_date or day
    return Entry(
        case_id=file.case_id,
        kind=EntryKind.SALE,
        occur_time=application.submit_time,
        day=day,
        market=file.market,
        submission_ref=application.submission_ref,
        policy_number=outcome and outcome.policy_number,
        status=outcome.status if outcome and not file.cancellation else application.status,
        product_code=file.product.code,
        product_version=file.product.version,
        product_name=market.translator(market.locale).pick(file.product.name),
        tier=file.evaluation.tier,
        carrier=file.case.carrier,
        partner_id=file.partner and file.partner.partner_id,
        partner_name=file.partner and file.partner.name,
        region=price.region,
        cover_start_date=start,
        cover_end_date=_last_day(file, start),
        billing_period=price.billing_period,
        **dict(_amounts(price, _charged(price), 1)),
    )


def _last_day(file: SaleFile, start: date) -> date:
    price = file.price
    last, months = price.cover_end_date, price.cover_months
    if not (last or months):  # Release 0.1.0 had the period in the product alone.
        product = _Period.model_validate_json(file.product_definition)
        stated = price.inputs.get(product.cover_ends or "")
        last = stated if isinstance(stated, date) else None
        months = product.cover_months or _USUAL_MONTHS
    if last:
        return last
    try:
        beyond = start + relativedelta(months=months)
    except ValueError:  # Off the calendar, which must not keep a sale from being signed.
        return date.max
    # A month that is too short to have the same day is covered to its end.
    return beyond - timedelta(days=1) if beyond.day == start.day else beyond


def _amounts(price: Price, minor: _ByKind, sign: int) -> Amounts:
    """Commission goes with the premium: it is given back in the same proportion."""
    premium, charged = _premium(minor), _premium(_charged(price))
    commission = price.commission.amount_minor if price.commission else 0
    amounts = {
        "premium": premium,
        "taxes": minor[PriceLineKind.TAX],
        "fees": minor[PriceLineKind.FEE],
        "total": minor.total(),
        "commission": _share(commission, premium, charged),
    }
    currency = price.premium.currency
    return Amounts(**{name: Money(sign * each, currency) for name, each in amounts.items()})


def _premium(minor: _ByKind) -> int:
    return minor[PriceLineKind.PREMIUM] + minor[PriceLineKind.COVER]


def _charged(price: Price) -> _ByKind:
    return _spread(price.premium.amount_minor, price.itemised)


def _refunded(price: Price, withdrawal: Withdrawal) -> _ByKind:
    """Shares a refund among the refundable lines. Any excess, from a manager, goes on the rest."""
    refund, adjudication = withdrawal.refund, withdrawal.adjudication
    if refund is None or not price.premium.amount_minor:
        return Counter()
    kept = [line for line in price.itemised if not line.refundable]
    periods = 1
    if adjudication:
        kept = [line for line in kept if line in adjudication.kept]
        periods = adjudication.paid.amount_minor // price.premium.amount_minor
    returned = [line for line in price.itemised if line not in kept]
    most = periods * sum(line.amount.amount_minor for line in returned)
    first = min(refund.amount_minor, max(most, 0)) if kept else refund.amount_minor
    minor = _spread(first, returned)
    minor.update(_spread(refund.amount_minor - first, kept))
    return minor


def _spread(amount: int, lines: Sequence[PriceLine]) -> _ByKind:
    """Shares an amount in proportion. It rounds the running sum, so no minor unit is lost."""
    minor: _ByKind = Counter()
    whole, so_far = sum(line.amount.amount_minor for line in lines), 0
    for line in lines:
        so_far += line.amount.amount_minor
        minor[line.kind] += _share(amount, so_far, whole) - minor.total()
    return minor


def _share(amount: int, part: int, whole: int) -> int:
    """Half rounds up."""
    return floor(Fraction(amount * part, whole) + Fraction(1, 2)) if whole else 0
