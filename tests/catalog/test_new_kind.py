"""A product of a new kind, with a list of records, needs nothing but its file."""

from datetime import date

import pytest

from catalog_svc.rules.evaluation import Enquiry, evaluate
from catalog_svc.rules.ranking import Evaluation
from catalog_svc.rules.rating import price
from servicekit.errors import ServiceError
from servicekit.types.facts import Fact, VagueDate
from tests.catalog.enquiries import BICYCLE, TODAY, terms_in, usd

TERMS = terms_in(BICYCLE)
ROAD = {"style": "ROAD", "value": usd(1000), "rider_born": date(1990, 1, 1)}
ELECTRIC = {
    "style": "ELECTRIC",
    "value": usd(2499),
    "locked": True,
    "frame_number": "WTU123",
    "rider_born": date(2007, 1, 1),
}


def quote(*bikes: Fact, **others: Fact) -> Evaluation:
    facts = {"start_date": date(2027, 6, 1), "bikes": list(bikes)} | others
    enquiry = Enquiry(objective="BICYCLE", facts=facts, insured_birth_dates=[])
    [evaluation] = evaluate([TERMS], enquiry, TODAY).evaluations
    return evaluation


def test_each_record_is_rated_and_the_results_are_summed() -> None:
    offer = quote(ROAD, ELECTRIC, claims=1)
    # 1000 × 4% + 2499 × 7.5% × 0.9 × 1.25 + 20 − 5 = 265.853125
    assert offer.price.premium == usd(266)
    assert (offer.price.billing_period, offer.score) == ("ANNUAL", 10)


def test_records_in_a_price_lose_what_is_personal_and_still_give_the_price() -> None:
    offer = quote(ROAD, ELECTRIC).price
    assert offer.inputs["rider_ages"] == [37, 20]
    assert offer.inputs["bikes"] == [
        {"style": "ROAD", "value": usd(1000), "locked": False},
        {"style": "ELECTRIC", "value": usd(2499), "locked": True},
    ]
    assert price(TERMS, offer.inputs) == offer


def test_a_rule_applies_to_every_record_and_english_stands_in() -> None:
    [reason] = quote(ROAD, ROAD | {"style": "RACING"}).reasons
    assert reason["en"] == "We cover Road bike and E-bike, not Racing bike."
    assert reason["ko"].startswith("We cover")


def test_no_is_norway_where_a_country_is_meant() -> None:
    [reason] = quote(ROAD, kept_in=["NO"]).reasons
    assert reason["en"] == "They are kept in Norway, and we exclude Norway and Sweden."


@pytest.mark.parametrize(
    ("bike", "reason"),
    [
        ({"style": "ROAD", "value": usd(1000)}, "until we know: Rider's date of birth."),
        (ROAD | {"rider_born": date(2020, 1, 1)}, "We have no price for these details."),
        (ROAD | {"value": usd(10)}, "We have no price for these details."),
    ],
    ids=["a fact is lacking", "below the first band", "discounted below zero"],
)
def test_what_cannot_be_priced_is_not_offered(bike: Fact, reason: str) -> None:
    refused = quote(bike)
    assert [result.rule for result in refused.rule_results if not result.passed] == ["premium"]
    assert refused.reasons[0]["en"].endswith(reason)


@pytest.mark.parametrize(
    ("bike", "field"),
    [
        ("a bike", "facts.bikes.1"),
        (ROAD | {"value": 1000}, "facts.bikes.1.value"),
        (ROAD | {"bell": True}, "facts.bikes.1.bell"),
        (ROAD | {"rider_born": date(2030, 1, 1)}, "facts.bikes.1.rider_born"),
        (ROAD | {"rider_born": VagueDate(date.min, TODAY)}, "facts.bikes.1.rider_born"),
    ],
)
def test_a_wrong_record_is_refused_by_its_path(bike: Fact, field: str) -> None:
    with pytest.raises(ServiceError) as raised:
        quote(ROAD, bike)
    assert [violation.field for violation in raised.value.violations] == [field]
