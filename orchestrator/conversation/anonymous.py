"""Selling to someone who is not yet verified: what is asked instead, and what is assumed. No I/O.

Their age stands in for a birth date, and nothing is looked up about them.
"""

from functools import cache

from coverline.application.v1.application_pb2 import Case
from orchestrator.nlu import SlotType
from orchestrator.product_cache import FieldDefinition, Lookup, Product, ProductSet, Topic
from servicekit.i18n.translator import LOCALES, translator_for
from servicekit.types.applicant_age import AGES, APPLICANT_AGE
from servicekit.types.facts import Facts
from servicekit.types.markets import Market


def with_age(product_set: ProductSet, market: Market, age: int | None = None) -> ProductSet:
    """The products, with the applicant's age among the needs of those whose terms read it.

    `age` is given if a birth date has been mentioned, so that it is not asked for.
    """
    need = _age_field(market.adult_age).but(default=age)
    products = (_asking(need, p) if p.reads_age else p for p in product_set.products)
    return ProductSet(tuple(products), product_set.retired)


def can_estimate(product_set: ProductSet, objective: str) -> bool:
    """Whether each look-up about a person says what to assume in its place."""
    return all(lookup.assumed for lookup in _about_people(product_set, objective))


def assumed_facts(case: Case, product_set: ProductSet) -> Facts:
    """What is taken for granted, for want of the look-ups that wait for an applicant."""
    lookups = () if case.HasField("applicant") else _about_people(product_set, case.needs.objective)
    return {name: fact for lookup in lookups for name, fact in lookup.assumed.items()}


def may_look_up(case: Case, lookup: Lookup) -> bool:
    return lookup.subject != "PERSON" or case.HasField("applicant")


def is_estimate(case: Case, product: Product) -> bool:
    """Whether a product's price rests on something that is not yet verified."""
    if case.HasField("applicant"):
        return False
    return product.reads_age or any(lookup.subject == "PERSON" for lookup in product.lookups)


def _about_people(product_set: ProductSet, objective: str) -> list[Lookup]:
    return [each for each in product_set.lookups(objective).values() if each.subject == "PERSON"]


def _asking(need: FieldDefinition, product: Product) -> Product:
    """With topics, the age opens the one about the people insured, or else the first."""
    people = {each.name for each in product.needs if each.lists_insured}
    about_people = [topic for topic in product.topics if people.intersection(topic.needs)]
    host: Topic | None = next(iter([*about_people, *product.topics]), None)
    topics = (t.but(needs=(need.name, *t.needs)) if t is host else t for t in product.topics)
    needs = list(product.needs)
    place = next(
        (i for i, each in enumerate(needs) if host and each.name in host.needs), len(needs)
    )
    needs.insert(place, need)
    return product.but(needs=tuple(needs), topics=tuple(topics))


@cache
def _age_field(adult_age: int) -> FieldDefinition:
    texts = {
        part: {each: translator_for(each)(f"conversation.age.{part}") for each in LOCALES}
        for part in ("label", "question", "example", "why")
    }
    return FieldDefinition(
        name=APPLICANT_AGE,
        type="INTEGER",
        sense=SlotType.AGE,
        required=True,
        minimum=adult_age,
        maximum=max(AGES),
        cues=(),
        choices=(),
        fields=(),
        depends_on=(),
        **texts,
    )
