"""How well a product suits a customer, and the order in which to offer several."""

from collections.abc import Iterable, Sequence

from catalog_svc.rules.conditions import verdict
from catalog_svc.rules.eligibility import RuleResult
from catalog_svc.rules.figures import Figures
from catalog_svc.rules.market import Disclosure
from catalog_svc.rules.product import TargetMarket
from catalog_svc.rules.rating import Price
from catalog_svc.rules.terms import Terms
from servicekit.i18n.translator import Text
from servicekit.types.facts import Facts
from servicekit.types.record import Record


class Evaluation(Record):
    product_code: str
    eligible: bool
    rule_results: list[RuleResult]
    score: int
    reasons: list[Text]
    price: Price | None = None
    referred: bool = False
    referral_reasons: Sequence[Text] = ()
    tier: str | None = None
    tier_label: Text | None = None
    changed_facts: Facts = {}  # noqa: RUF012
    disclosures: Sequence[Disclosure] = ()
    retention_years: int = 0
    skipped_questions: Sequence[str] = ()
    carrier: str | None = None
    declined_inputs: Facts = {}  # noqa: RUF012


def matched_targets(terms: Terms, cases: Sequence[Figures]) -> list[TargetMarket]:
    """The target markets that match on every possible day, by descending weight."""
    matched = [
        terms.product.target_markets[name]
        for name, conditions in terms.target_markets.items()
        if all(verdict(conditions, figures) for figures in cases)
    ]
    return sorted(matched, key=lambda target: -target.weight)


def rank(products: Iterable[Sequence[Evaluation]]) -> list[Evaluation]:
    """Sorts products by their first evaluation, keeping each one's tiers together."""

    def order(tiers: Sequence[Evaluation]) -> tuple[bool, int, int, str]:
        first = tiers[0]
        premium = first.price.premium.amount_minor if first.price else 0
        return not first.eligible, -first.score, premium, first.product_code

    return [each for tiers in sorted(products, key=order) for each in tiers]
