"""Prices whatever can be priced from the facts that a partner's checkout happens to have."""

from collections.abc import Sequence
from datetime import date

from catalog_svc.rules.evaluation import CustomerFacts, Verdict, assess, check_known
from catalog_svc.rules.market import Rulebook
from catalog_svc.rules.terms import BIRTH_DATES, Terms
from servicekit.i18n.translator import Text


class PricedProduct(Verdict):
    code: str
    name: Text
    cover: Sequence[Text]
    missing_facts: Sequence[str]


def price_all(
    market: Sequence[Terms], given: CustomerFacts, today: date, rulebook: Rulebook
) -> list[PricedProduct]:
    """Those with a price come first, then those that were refused, then those that lack facts."""
    check_known(market, given.facts)
    priced = []
    for terms in market:
        missing, product = _missing(terms, given), terms.product
        verdict = Verdict() if missing else assess(terms, given, today, rulebook)
        priced.append(
            PricedProduct(
                **vars(verdict),
                code=product.code,
                name=product.name,
                cover=product.cover,
                missing_facts=missing,
            )
        )
    return sorted(priced, key=_order)


def _missing(terms: Terms, given: CustomerFacts) -> list[str]:
    """The facts that its rules and rates read, and that were not given."""
    read = {fact.partition(".")[0] for fact in terms.facts_read()}
    missing = [
        name
        for name, field in terms.fields.items()
        if name in read and name not in given.facts and field.default is None
    ]
    return missing + [BIRTH_DATES] * (BIRTH_DATES in read and not given.insured_birth_dates)


def _order(each: PricedProduct) -> tuple[bool, bool, int, str]:
    best = next((offer for offer in each.evaluations if offer.eligible), None)
    return best is None, bool(each.missing_facts), -best.score if best else 0, each.code
