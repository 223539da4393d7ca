"""How long a policy runs, and how much of what was paid for has been used."""

from dataclasses import dataclass
from datetime import date, timedelta

from catalog_svc.rules.ages import months_after, whole_months
from catalog_svc.rules.figures import Figures, Kind, Type
from catalog_svc.rules.flaws import Flaw
from catalog_svc.rules.product import MOST_MONTHS, Product

# What a withdrawal rule can read.
CIRCUMSTANCES = {
    "days_since_applying": Type(Kind.NUMBER),
    "days_since_policy": Type(Kind.NUMBER),
    "cover_days": Type(Kind.NUMBER),
    "cover_started": Type(Kind.BOOLEAN),
    "cover_ended": Type(Kind.BOOLEAN),
    "claim_made": Type(Kind.BOOLEAN),
    "premium": Type(Kind.AMOUNT),
}

_MONTHS_PAID_FOR = {"MONTHLY": 1, "ANNUAL": 12}
_USUAL_MONTHS = 12


@dataclass(frozen=True, slots=True)
class Period:
    start: date
    beyond: date  # The day after its last.

    @property
    def days(self) -> int:
        return (self.beyond - self.start).days

    def days_left(self, on: date) -> int:
        """The day itself counts as used."""
        return min(max((self.beyond - on).days - 1, 0), self.days)


def check_period(product: Product) -> None:
    if product.cover_ends and product.cover_months:
        raise Flaw(("cover_months",), "Give either 'cover_ends' or 'cover_months'.")
    is_paid_once = product.billing_period not in _MONTHS_PAID_FOR
    if product.withdrawal and is_paid_once and not (product.cover_ends or product.cover_months):
        raise Flaw(("withdrawal",), "A refund needs a period. Give 'cover_ends' or 'cover_months'.")


def cover_period(product: Product, figures: Figures, applied: date) -> Period:
    start: date = figures.get(product.cover_starts or "", applied)
    if last := figures.get(product.cover_ends or ""):
        return Period(start, max(last, start) + timedelta(1))
    return Period(start, months_after(start, cover_months(product, figures) or _USUAL_MONTHS))


def cover_months(product: Product, figures: Figures) -> int | None:
    """None if a fact should give it and gives none that can be sold."""
    months = product.cover_months or _USUAL_MONTHS
    if isinstance(months, int):
        return months
    found = figures.get(months)
    return int(found) if found is not None and 1 <= found <= MOST_MONTHS else None


def paid_period(product: Product, cover: Period, on: date) -> tuple[int, Period]:
    """How many premiums have been due by a day, and the period that the last of them is for."""
    if (months := _MONTHS_PAID_FOR.get(product.billing_period)) is None:
        return 1, cover
    within = min(max(on, cover.start), cover.beyond - timedelta(1))
    earlier = whole_months(cover.start, within) // months
    start, beyond = (months_after(cover.start, n * months) for n in (earlier, earlier + 1))
    return earlier + 1, Period(start, min(beyond, cover.beyond))
