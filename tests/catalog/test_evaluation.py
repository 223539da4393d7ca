"""Eligibility, reasons, ranking and working, on exact and on vague facts."""

from datetime import date, timedelta
from decimal import Decimal

import pytest

from catalog_svc.rules.eligibility import RuleResult
from catalog_svc.rules.ranking import rank
from servicekit.errors import Code, ServiceError
from servicekit.types.facts import Fact, VagueDate
from tests.catalog.enquiries import BORN, TODAY, ask, krw, phone, trip, usd


def days_from_today(first: int, last: int) -> VagueDate:
    return VagueDate(TODAY + timedelta(first), TODAY + timedelta(last))


def test_a_price_shows_its_inputs_and_working() -> None:
    [offer] = ask("US", "TRAVEL", trip()).evaluations
    assert offer.price.billing_period == "PER_TRIP"
    assert offer.price.cover_start_date == date(2027, 3, 3)
    assert offer.price.inputs == trip(
        today=TODAY, travellers=1, trip_days=5, ages=[34], oldest_age=34
    )
    assert [(step.name, step.formula, step.result) for step in offer.price.working] == [
        ("rate", "band(34)", Decimal("0.06")),
        ("share", "2400.00 USD × 0.06", Decimal(144)),
        ("rounded", "round_half_up(144.00 USD, 0.01 USD)", usd(144)),
        ("premium", "greater_of(144.00 USD, 50.00 USD)", usd(144)),
    ]


def test_a_price_holds_no_free_text() -> None:
    price = ask("US", "DEVICE", phone()).evaluations[0].price
    assert price.inputs == phone(device_model=None, today=TODAY, days_owned=1)
    assert (price.billing_period, price.cover_start_date) == ("MONTHLY", None)


def test_every_product_of_the_objective_is_judged_and_explained() -> None:
    offered, refused = ask("US", "DEVICE", phone()).evaluations
    assert (offered.product_code, offered.eligible, offered.score) == ("US-PHONE", True, 100)
    assert offered.reasons[0]["en"].startswith("It is made for phones")
    assert (refused.product_code, refused.eligible, refused.price) == ("US-LAPTOP", False, None)
    assert refused.rule_results[0] == RuleResult(
        rule="category", passed=False, actual="PHONE", limit=["LAPTOP", "TABLET"]
    )
    assert refused.reasons == [
        {
            "en": "This plan is for another kind of device "
            "(yours: Phone; covered: Laptop and Tablet).",
            "ko": "가입 대상 기기가 아닙니다(고객님의 기기: 휴대폰, 가입 대상: 노트북 및 태블릿).",
        }
    ]


def test_every_failed_rule_is_given_with_both_values() -> None:
    facts = trip(departure_date=date(2027, 1, 30), return_date=date(2027, 5, 9))
    born = [date(1940, 1, 1)]
    [refused] = ask("US", "TRAVEL", facts | {"trip_cost": usd(60_000)}, born).evaluations
    assert [reason["en"] for reason in refused.reasons] == [
        "Your departure date (January 30, 2027) has passed. "
        "The earliest we can cover is February 1, 2027.",
        "Your trip lasts 100 days, and we cover trips of up to 90 days.",
        "Your trip costs $60,000.00, and we cover trips of up to $50,000.00.",
        "The oldest traveler will be 87 on departure, and everyone must be under 80.",
    ]


def test_a_reason_names_only_the_countries_at_fault() -> None:
    [refused] = ask("KR", "TRAVEL", trip(trip_cost=None, destinations=["JP", "KR"])).evaluations
    assert refused.reasons[0]["en"].startswith("Your trip includes South Korea, and")
    assert refused.reasons[0]["ko"].startswith("여행지(대한민국)")


def test_ranking_is_by_eligibility_then_score_then_price() -> None:
    offer, refused = ask("US", "DEVICE", phone()).evaluations
    cheaper = offer.but(product_code="Z", price=offer.price.but(premium=usd(5)))
    cheapest_but_unsuited = offer.but(score=1, price=offer.price.but(premium=usd(1)))
    best_first = [cheaper, offer, cheapest_but_unsuited, refused.but(score=999)]
    assert rank([each] for each in reversed(best_first)) == best_first


@pytest.mark.parametrize(
    ("facts", "born", "rule", "label"),
    [
        (trip(trip_cost=None), [BORN], "trip_cost", "Trip cost"),
        (trip(return_date=None), [BORN], "trip_length", "Return date"),
        (trip(), [], "age", "Date of birth of each person insured"),
    ],
)
def test_a_rule_that_lacks_its_fact_does_not_pass(
    facts: dict[str, Fact], born: list[date], rule: str, label: str
) -> None:
    [refused] = ask("US", "TRAVEL", facts, born).evaluations
    assert [(r.rule, r.actual) for r in refused.rule_results if not r.passed] == [(rule, None)]
    assert [r["en"] for r in refused.reasons] == [f"We can't offer this until we know: {label}."]


@pytest.mark.parametrize(
    ("name", "fact", "cause"),
    [
        ("trip_cost", 2400, "Must be an amount of money."),
        ("trip_cost", krw(2400), "Must be in USD."),
        ("trip_cost", usd(-1), "Must not be negative."),
        ("travellers", True, "Must be a whole number."),
        ("travellers", 0, "Must be at least 1."),
        ("travellers", 21, "Must be at most 20."),
        ("departure_date", "2027-03-03", "Must be a date."),
        ("return_date", date(2027, 3, 2), "Must not be before departure_date."),
        ("destinations", [], "Must be a list of 1 to 100 ISO 3166 country codes."),
        ("destinations", ["ZZ"], "Must be a list of 1 to 100 ISO 3166 country codes."),
        ("destinations", [["JP"]], "Must be a list of 1 to 100 ISO 3166 country codes."),
        ("colour", "red", "No product in this market needs it."),
        ("today", date(2020, 1, 1), "No product in this market needs it."),
        ("oldest_age", 20, "No product in this market needs it."),
    ],
)
def test_a_wrong_fact_is_refused_by_name(name: str, fact: Fact, cause: str) -> None:
    with pytest.raises(ServiceError) as raised:
        ask("US", "TRAVEL", trip() | {name: fact})
    assert raised.value.code is Code.INVALID_ARGUMENT
    assert raised.value.violations == ((f"facts.{name}", cause),)


@pytest.mark.parametrize(
    ("objective", "facts", "born", "field"),
    [
        ("PETS", {}, [], "objective"),
        ("DEVICE", phone(device_category="DRONE"), [], "facts.device_category"),
        ("DEVICE", phone(purchase_date=date(2027, 2, 2)), [], "facts.purchase_date"),
        ("DEVICE", phone(purchase_date=days_from_today(1, 5)), [], "facts.purchase_date"),
        ("TRAVEL", trip(), [date(2027, 2, 2)], "insured_birth_dates"),
        ("TRAVEL", trip(travellers=3), [BORN, BORN], "insured_birth_dates"),
    ],
)
def test_an_impossible_enquiry_is_refused(
    objective: str, facts: dict[str, Fact], born: list[date], field: str
) -> None:
    with pytest.raises(ServiceError) as raised:
        ask("US", objective, facts, born)
    assert [violation.field for violation in raised.value.violations] == [field]


def test_facts_left_over_from_another_objective_are_ignored() -> None:
    assert ask("US", "DEVICE", phone() | trip()) == ask("US", "DEVICE", phone())


def test_a_vague_date_with_one_outcome_is_quoted_on_and_stays_vague() -> None:
    last_week = days_from_today(-7, -1)
    offer = ask("US", "DEVICE", phone(purchase_date=last_week)).evaluations[0]
    assert offer.price.premium == usd("13.99")
    assert offer.price.inputs["purchase_date"] == last_week
    assert offer.rule_results[1].actual == [1, 7]


def test_a_vague_purchase_runs_only_up_to_today() -> None:
    offer = ask("US", "DEVICE", phone(purchase_date=days_from_today(-3, 9000))).evaluations[0]
    assert offer.price.inputs["purchase_date"] == days_from_today(-3, 0)


def test_a_vague_date_across_a_limit_is_asked_for() -> None:
    verdict = ask("US", "DEVICE", phone(purchase_date=days_from_today(-61, -55)))
    assert (list(verdict.evaluations), verdict.inexact_facts) == ([], ["purchase_date"])


def test_a_reason_for_an_offer_must_hold_on_every_possible_day() -> None:
    offer = ask("US", "DEVICE", phone(purchase_date=days_from_today(-35, -25))).evaluations[0]
    assert not any("still new" in reason["en"] for reason in offer.reasons)


def test_a_refusal_does_not_pass_off_a_vague_date_as_exact() -> None:
    refused, _ = ask("US", "DEVICE", phone(purchase_date=days_from_today(-80, -70))).evaluations
    assert refused.reasons[0]["en"].startswith("You bought it 70–80 days ago")
    [refused] = ask("US", "TRAVEL", trip(departure_date=days_from_today(-7, -1))).evaluations
    assert refused.reasons[0]["en"].startswith("Your departure date (some day in Jan 25")
    assert refused.rule_results[0].actual == days_from_today(-7, -1)


def test_only_the_vague_dates_that_matter_are_asked_for() -> None:
    facts = trip(departure_date=days_from_today(28, 34), return_date=days_from_today(30, 40))
    [offer] = ask("US", "TRAVEL", facts).evaluations
    assert (offer.price.premium, offer.price.cover_start_date) == (usd(144), None)
    sixty_that_week = [date(1967, 3, 4)]
    assert ask("US", "TRAVEL", facts, sixty_that_week).inexact_facts == ["departure_date"]
    del facts["trip_cost"]
    assert ask("KR", "TRAVEL", facts).inexact_facts == ["departure_date", "return_date"]


def test_a_date_too_vague_to_try_every_day_of_is_asked_for() -> None:
    ever = VagueDate(date.min, date.max)
    assert ask("US", "DEVICE", phone(purchase_date=ever)).inexact_facts == ["purchase_date"]
