"""Prices whatever can be priced from the facts that a partner's checkout happens to have."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date

from catalog_svc.rules.evaluation import CustomerFacts, Verdict, assess, check_known
from catalog_svc.rules.market import Rulebook
from catalog_svc.rules.terms import BIRTH_DATES, Terms
from servicekit.errors import ServiceError, invalid
from servicekit.i18n.translator import Text
from servicekit.types.applicant_age import AGES, APPLICANT_AGE, assumed_birth_date


class PricedProduct(Verdict):
    code: str
    name: Text
    cover: Sequence[Text]


def price_all(
    market: Sequence[Terms], given: CustomerFacts, today: date, rulebook: Rulebook
) -> list[PricedProduct]:
    """Those with a price come first, then those that were refused, then those that lack facts."""
    given = _with_age_as_birth_date(market, given, today)
    check_known(market, given.facts)
    priced = []
    for terms in market:
        product, verdict = terms.product, _priced(terms, given, today, rulebook)
        priced.append(
            PricedProduct(
                **vars(verdict), code=product.code, name=product.name, cover=product.cover
            )
        )
    return sorted(priced, key=_order)


def _priced(terms: Terms, given: CustomerFacts, today: date, rulebook: Rulebook) -> Verdict:
    """A product has no evaluation while it lacks a fact that its rules or rates read."""
    read = terms.facts_read()
    if BIRTH_DATES in read:  # Some of them come from a list of people.
        people = {name: need for name, need in terms.fields.items() if need.lists_insured}
        read |= {f"{name}.{need.column('birth_date')}" for name, need in people.items()}
    read |= {fact.partition(".")[0] for fact in read}
    missing, verdict = _unasked(terms, given, read), Verdict()
    if not missing:
        verdict = assess(terms, given, today, rulebook)
    elif terms.gates:  # Follow-ups that are already due are named too.
        with suppress(ServiceError):  # The facts may be meant for another product.
            verdict = assess(terms, given, today, rulebook)
    missing += (path for path in verdict.missing_facts if re.sub(r"\.\d+", "", path) in read)
    return (
        Verdict(missing_facts=list(dict.fromkeys(missing)))
        if missing
        else verdict.but(missing_facts=())
    )


def _with_age_as_birth_date(
    market: Sequence[Terms], given: CustomerFacts, today: date
) -> CustomerFacts:
    """An applicant's age stands in for their birth date, as it does in a conversation."""
    facts = dict(given.facts)
    if APPLICANT_AGE not in facts or any(APPLICANT_AGE in terms.fields for terms in market):
        return given
    age = facts.pop(APPLICANT_AGE)
    if type(age) is not int or age not in AGES:
        raise invalid(f"facts.{APPLICANT_AGE}", f"Must be a whole number from 0 to {AGES[-1]}.")
    assumed = [assumed_birth_date(given.facts, today)]
    return given.but(facts=facts, insured_birth_dates=given.insured_birth_dates or assumed)


def _unasked(terms: Terms, given: CustomerFacts, read: set[str]) -> list[str]:
    """What every conversation gathers before it prices, as far as the rules and rates read it."""
    missing = [
        name
        for name, field in terms.fields.items()
        if name in read and name not in given.facts
        if field.required and field.default is None and not field.when
    ]
    return missing + [BIRTH_DATES] * (BIRTH_DATES in read and not given.insured_birth_dates)


def _order(each: PricedProduct) -> tuple[bool, bool, int, str]:
    best = next((offer for offer in each.evaluations if offer.eligible), None)
    return best is None, bool(each.missing_facts), -best.score if best else 0, each.code
