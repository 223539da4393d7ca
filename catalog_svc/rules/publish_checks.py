"""The checks that a definition must pass to be published, beyond those of binding.

A stored version is only bound. So a check here can be added or tightened without breaking a
published product or a sale file, which is not true of the schema or of binding.
"""

from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import Any

from catalog_svc.rules.binding import terms_of
from catalog_svc.rules.condition_checks import check_conditions
from catalog_svc.rules.definitions import Definition
from catalog_svc.rules.field_checks import check_fields
from catalog_svc.rules.figures import Kind, Type
from catalog_svc.rules.flaws import Flaw, at, check_names
from catalog_svc.rules.market import Dated, MarketRules, rulebook_of
from catalog_svc.rules.operands import Scope, bind_name
from catalog_svc.rules.periods import check_period
from catalog_svc.rules.product import Product
from catalog_svc.rules.rating_checks import check_rating
from catalog_svc.rules.sections import check_reason
from catalog_svc.rules.terms import BIRTH_DATES, PREMIUM, TODAY, Terms
from servicekit.types.markets import MARKETS

_MOST_DATED = 50
_MOST_QUESTIONS = 3_000  # The orchestrator fits a model to them.


def checked(content: Mapping[str, Any]) -> Definition:
    """Raises a ValidationError, or the first Flaw that it finds."""
    if "market_rules" in content:
        rules = MarketRules.model_validate(content)
        _check_market(rules)
        return rulebook_of(rules)
    product = Product.model_validate(content)
    check_fields(product, (TODAY, BIRTH_DATES), MARKETS[product.market].currency)
    terms = terms_of(product)
    check_conditions(terms)
    check_rating(terms)
    _check_cover(terms)
    _check_eligibility(terms)
    for name, target in product.target_markets.items():
        with at("target_markets", name):
            check_reason(target.reason, set())
    _check_withdrawal(product)
    _check_sample_questions(product)
    return terms


def _check_cover(terms: Terms) -> None:
    product, scope = terms.product, Scope(terms.types, terms.currency)
    for key, name in ("cover_starts", product.cover_starts), ("cover_ends", product.cover_ends):
        with at(key):
            if name and bind_name(name, scope).type != Type(Kind.DATE):
                raise ValueError("Must name one date.")
    for name in terms.term_facts:
        with at("cover_months"):
            if bind_name(name, scope).type != Type(Kind.NUMBER):
                raise ValueError("Must name one whole number, which always applies.")
    check_period(product)


def _check_eligibility(terms: Terms) -> None:
    for name, rule in terms.product.eligibility.items():
        with at("eligibility", name):
            if name == PREMIUM:
                raise ValueError("That name is taken.")
            if rule.ask_again and rule.otherwise != "CONFLICT":
                raise ValueError("Only a conflict takes 'ask_again'.")
            is_on_answers = name in terms.application.rules
            if is_on_answers and rule.otherwise == "REFER":
                raise ValueError("A referral is decided with the price. Make its question a need.")
            what = "a question" if is_on_answers else "a need"
            check_names("ask_again", rule.ask_again, what, terms.askable_for(name))
            check_reason(rule.reason, {"actual", "limit"})
            if rule.otherwise == "CONFLICT" and not terms.to_ask_again(name):
                raise ValueError("A conflict needs something to 'ask_again'.")


def _check_withdrawal(product: Product) -> None:
    is_reachable = True
    for name, rule in product.withdrawal.items():
        with at("withdrawal", name):
            if not is_reachable:
                raise ValueError("Can never apply, since an earlier rule has no 'when'.")
            check_reason(rule.reason, set())
        is_reachable = bool(rule.when)


def _check_sample_questions(product: Product) -> None:
    texts = [product.unanswered_questions]
    for name, clause in product.clauses.items():
        texts.append(clause.sample_questions)
        for key, subjects in ("covers", clause.covers), ("excludes", clause.excludes):
            for subject_name, subject in subjects.items():
                if not (subject.phrases or subject.sample_questions):
                    place = "clauses", name, key, subject_name
                    raise Flaw(place, "Give 'phrases' or 'sample_questions'.")
                texts.append(subject.sample_questions)
    if sum(bool(line.strip()) for text in texts for line in text.splitlines()) > _MOST_QUESTIONS:
        raise Flaw(("clauses",), f"Can have {_MOST_QUESTIONS:,} sample questions in all.")


def _check_market(rules: MarketRules) -> None:
    _check_dates(("record_keeping",), rules.record_keeping)
    for name, disclosures in rules.disclosures.items():
        _check_dates(("disclosures", name), disclosures)
    for name, rights in rules.withdrawal.items():
        _check_dates(("withdrawal", name), rights)
        with at("withdrawal", name):
            for right in rights:
                check_reason(right.reason, set())


def _check_dates(place: tuple[str, ...], entries: Sequence[Dated]) -> None:
    if len(entries) > _MOST_DATED:
        raise Flaw(place, f"Can have at most {_MOST_DATED} entries.")
    for (_, earlier), (position, later) in combinations(enumerate(entries), 2):
        if earlier.overlaps(later):
            raise Flaw((*place, position), "Holds on the same day as an earlier entry.")
