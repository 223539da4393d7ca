"""Recommendations as cards. A product's tiers stand side by side, with what they share below."""

from dataclasses import dataclass
from itertools import groupby

from gateway.views import Recommendation


@dataclass(frozen=True, slots=True)
class Group:
    """One product's offers, cheapest first."""

    offers: list[Recommendation]
    cover: list[str]  # This and the next are what every tier says, and no card repeats.
    reasons: list[str]

    @property
    def has_tiers(self) -> bool:
        return len(self.offers) > 1


def groups_of(offers: list[Recommendation]) -> list[Group]:
    by_product = groupby(offers, lambda offer: offer.product_code)
    return [_group(sorted(tiers, key=_premium)) for _, tiers in by_product]


def _group(tiers: list[Recommendation]) -> Group:
    first, *others = tiers
    if not others:
        return Group(tiers, [], [])
    cover = [line for line in first.cover if all(line in each.cover for each in others)]
    reasons = [line for line in first.reasons if all(line in each.reasons for each in others)]
    cards = [
        tier.but(
            cover=[line for line in tier.cover if line not in cover],
            reasons=[line for line in tier.reasons if line not in reasons],
        )
        for tier in tiers
    ]
    return Group(cards, cover, reasons)


def _premium(offer: Recommendation) -> int:
    return offer.quote.premium.amount_minor if offer.quote else 0
