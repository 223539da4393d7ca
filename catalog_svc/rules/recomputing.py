"""Works a price out again from what a sale file holds, with no catalog at hand."""

import json
from collections.abc import Mapping

from catalog_svc.rules.flaws import Flaw
from catalog_svc.rules.product import Product
from catalog_svc.rules.rating import Price, premium_of, price
from catalog_svc.rules.terms import terms_of
from servicekit.facts import Fact


def recompute(definition: str, inputs: Mapping[str, Fact]) -> Price:
    """Raises ValueError if the definition is no product, or the inputs give no price."""
    try:
        terms = terms_of(Product.model_validate(json.loads(definition)))
    except Flaw as flaw:
        raise ValueError(f"The definition is not a sound product: {flaw}") from None
    figures = terms.figures_of(inputs)
    if strange := sorted(inputs.keys() - figures.keys()):
        raise ValueError(f"The product could not have been priced on {', '.join(strange)}.")
    if premium_of(terms, figures) is None:
        raise ValueError("The inputs give no price.")
    return price(terms, inputs)
