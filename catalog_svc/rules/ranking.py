"""How well a product suits a customer, and the order in which to offer several."""

from collections.abc import Iterable, Sequence

from catalog_svc.rules.eligibility import RuleResult
from catalog_svc.rules.figures import Figures
from catalog_svc.rules.product import TargetMarket
from catalog_svc.rules.rating import Price
from catalog_svc.rules.terms import Terms
from servicekit.records import Record
from servicekit.wording import Text


class Evaluation(Record):
    product_code: str
    eligible: bool
    rule_results: list[RuleResult]
    score: int
    reasons: list[Text]
    price: Price | None


def matched_targets(terms: Terms, cases: Sequence[Figures]) -> list[TargetMarket]:
    """Those that the customer is in whichever day a vague date is, the weightiest first."""
    matched = [
        terms.product.target_markets[name]
        for name, conditions in terms.target_markets.items()
        if all(condition.holds(figures) for condition in conditions for figures in cases)
    ]
    return sorted(matched, key=lambda target: -target.weight)


def rank(evaluations: Iterable[Evaluation]) -> list[Evaluation]:
    def order(each: Evaluation) -> tuple[bool, int, int, str]:
        premium = each.price.premium.amount_minor if each.price else 0
        return not each.eligible, -each.score, premium, each.product_code

    return sorted(evaluations, key=order)
