"""The two things that a catalog has versions of: a product, and a market's rules."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

from catalog_svc.rules.market import MarketRules, Rulebook, rulebook_of
from catalog_svc.rules.product import Product
from catalog_svc.rules.terms import Terms, terms_of

Definition = Terms | Rulebook
VersionKind = Literal["PRODUCT", "MARKET_RULES"]


class Identity(NamedTuple):
    code: str
    kind: VersionKind
    market: str


def bind(content: Mapping[str, Any]) -> Definition:
    """Raises a ValidationError or a Flaw."""
    if "market_rules" in content:
        return rulebook_of(MarketRules.model_validate(content))
    return terms_of(Product.model_validate(content))


def identify(definition: Definition) -> Identity:
    if isinstance(definition, Terms):
        return Identity(definition.product.code, "PRODUCT", definition.product.market)
    return Identity(definition.rules.market_rules, "MARKET_RULES", definition.rules.market_rules)
