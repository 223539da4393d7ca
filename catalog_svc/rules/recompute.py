"""Works an offer out again from what a sale file holds, with no catalog at hand."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from catalog_svc.rules.definitions import restore
from catalog_svc.rules.evaluation import outcome_of
from catalog_svc.rules.flaws import Flaw
from catalog_svc.rules.rating import Price, premium_of, price
from catalog_svc.rules.terms import Terms
from servicekit.types.facts import Fact


class Recomputed(NamedTuple):
    price: Price
    referred_by: Sequence[str]


def recompute(definition: str, inputs: Mapping[str, Fact]) -> Recomputed:
    """Raises ValueError if the definition is no product, or would not be sold on these inputs."""
    try:
        terms = restore(definition)
    except Flaw as flaw:
        raise ValueError(f"The definition is not a sound product: {flaw}") from None
    if not isinstance(terms, Terms):
        raise ValueError("The definition is not a product.")
    figures = terms.figures_of(inputs)
    if unknown_names := sorted(inputs.keys() - figures.keys()):
        raise ValueError(f"The product could not have been priced on {', '.join(unknown_names)}.")
    if premium_of(terms, figures) is None:
        raise ValueError("The inputs give no price.")
    for name, formula in terms.derived.items():
        if not formula.reads_birth_dates and formula.work_out(figures) != figures.get(name):
            raise ValueError(f"The other inputs do not give its {name}.")
    outcome = outcome_of(terms, figures)
    if outcome.premium is None:
        raise ValueError(f"The product's rules refuse it: {', '.join(outcome.failed)}.")
    return Recomputed(price(terms, inputs), outcome.failed)
