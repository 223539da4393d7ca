"""Recommendations as cards. A product's tiers stand side by side, with what they share below."""

import re
from dataclasses import dataclass
from itertools import groupby

from gateway.schemas.models import Decoded

_TIER_NAME = re.compile(r"(?P<product>.+?) ?\((?P<tier>[^()]+)\)")


@dataclass(frozen=True, slots=True)
class Group:
    """One product's offers. What the customer asked for comes first."""

    offers: list[Decoded]
    # What every tier says, and so no card repeats.
    shared: Decoded | None = None


def groups_of(offers: list[Decoded]) -> list[Group]:
    by_product = groupby(offers, lambda offer: offer.product_code)
    return [_group(list(tiers)) for _, tiers in by_product]


def _group(tiers: list[Decoded]) -> Group:
    first, *others = tiers
    if not others:
        return Group(tiers)
    shared = first.but(
        name=_TIER_NAME.sub(r"\g<product>", first.name),
        referred=all(each.referred for each in tiers),
        cover=[line for line in first.cover if all(line in each.cover for each in others)],
        reasons=[line for line in first.reasons if all(line in each.reasons for each in others)],
    )
    cards = [
        tier.but(
            name=_TIER_NAME.sub(r"\g<tier>", tier.name),
            referred=tier.referred and not shared.referred,
            cover=[line for line in tier.cover if line not in shared.cover],
            reasons=[line for line in tier.reasons if line not in shared.reasons],
        )
        for tier in tiers
    ]
    return Group(cards, shared)
