"""The engine against the terms worked out separately, in whole numbers, on generated cases."""

from datetime import date, timedelta
from decimal import Decimal
from math import prod

from hypothesis import given, settings
from hypothesis import strategies as st

from catalog_svc.rules.rating import price
from catalog_svc.rules.rehearsal import Replayer
from catalog_svc.rules.withdrawal import WithdrawalRequest, adjudicate
from servicekit.types.facts import VagueDate
from servicekit.types.money import Money
from tests.catalog.enquiries import TODAY, ask, car, krw, phone, rulebook, samples, trip

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=100)
parties = st.lists(st.integers(1, 82), min_size=1, max_size=5)


def born_to_be(ages: list[int]) -> list[date]:
    """A January birthday gives one age, and the same insurance age, until July."""
    return [date(TODAY.year - age, 1, 10) for age in ages]


def by_age(age: int, young: int, sixties: int, seventies: int) -> int:
    return young if age < 60 else sixties if age < 70 else seventies


@seeded
@given(parties, st.integers(0, 5_200_000))
def test_us_travel_is_exact_to_the_cent(ages: list[int], cents: int) -> None:
    facts = trip(trip_cost=Money(cents, "USD"), travellers=len(ages))
    [result] = ask("US", "TRAVEL", facts, born_to_be(ages)).evaluations
    assert result.eligible == (max(ages) < 80 and cents <= 5_000_000)
    if result.eligible:
        expected = max(5000, (cents * by_age(max(ages), 6, 8, 11) + 50) // 100)
        assert result.price.premium == result.price.working[-1].result == Money(expected, "USD")
        assert price(samples()["US-TRAVEL"], result.price.inputs) == result.price


@seeded
@given(parties, st.integers(1, 95))
def test_korean_travel_is_exact_to_the_won(ages: list[int], days: int) -> None:
    back = date(2027, 3, 3) + timedelta(days - 1)
    facts = trip(trip_cost=None, return_date=back, travellers=len(ages))
    [result] = ask("KR", "TRAVEL", facts, born_to_be(ages)).evaluations
    assert result.eligible == (max(ages) < 80 and days <= 90)
    if result.eligible:
        expected = sum(1350 * days * by_age(age, 10, 15, 22) // 100 * 10 for age in ages)
        assert result.price.premium == result.price.working[-1].result == krw(expected)
        assert price(samples()["KR-TRAVEL"], result.price.inputs) == result.price


@seeded
@given(st.sampled_from(["PHONE", "LAPTOP"]), st.integers(50, 95), st.integers(1, 8))
def test_a_vague_date_is_quoted_on_just_when_every_day_agrees(
    category: str, ago: int, length: int
) -> None:
    def outcome(bought: date | VagueDate) -> frozenset[tuple[str, Money | None]]:
        verdict = ask("US", "DEVICE", phone(device_category=category, purchase_date=bought))
        return frozenset((e.product_code, e.price and e.price.premium) for e in verdict.evaluations)

    days = [TODAY - timedelta(ago - n) for n in range(length + 1)]
    exact = set(map(outcome, days))
    assert outcome(VagueDate(days[0], days[-1])) == (exact.pop() if len(exact) == 1 else set())


LIMITS, DEDUCTIBLES = ["25_50", "50_100", "100_300", "250_500"], ["2000", "1000", "500", "250"]
births = st.dates(date(1930, 1, 1), date(2008, 1, 1))
incident = st.fixed_dictionaries(
    {
        "kind": st.sampled_from(["AT_FAULT_ACCIDENT", "NOT_AT_FAULT_ACCIDENT", "SPEEDING", "DUI"]),
        "date": st.dates(date(2020, 1, 1), TODAY),
    }
)
driver = st.fixed_dictionaries({"date_of_birth": births, "years_licensed": st.integers(0, 5)})
cars = st.builds(
    car,
    years_licensed=st.integers(0, 5),
    other_drivers=st.lists(driver, max_size=4),
    annual_miles=st.integers(0, 200_000),
    incidents=st.lists(incident, max_size=4),
    months_uninsured=st.integers(0, 36),
    liability_limit=st.sampled_from(LIMITS),
    damage_cover=st.sampled_from(["FULL", "LIABILITY_ONLY"]),
    deductible=st.sampled_from(DEDUCTIBLES),
    vehicle_value=st.builds(Money, st.integers(0, 200_000_00), st.just("USD")),
    safety_rating=st.integers(1, 5),
    theft_risk=st.sampled_from(["LOW", "MEDIUM", "HIGH"]),
    record_violations=st.integers(0, 1),  # With four accidents, any more is declined.
)
few = settings(seeded, max_examples=40)


def figure(text: str) -> Decimal:
    return Decimal(text.removesuffix(" USD"))


@few
@given(cars, births)
def test_a_car_has_three_tiers_that_are_positive_repeatable_and_dearer_for_more(facts, born):
    tiers = ask("US", "AUTO", facts, [born]).evaluations
    assert tiers == ask("US", "AUTO", dict(reversed(facts.items())), [born]).evaluations
    assert len({each.tier for each in tiers}) == 3
    order = list(samples()["US-AUTO"].product.tiers.names)
    by_cover = sorted(tiers, key=lambda each: order.index(each.tier))
    premiums = [each.price.premium.amount_minor for each in by_cover]
    assert premiums == sorted(premiums)
    assert premiums[0] > 0


@few
@given(cars, births)
def test_a_cars_working_adds_up_and_its_inputs_give_the_price_again(facts, born):
    terms = samples()["US-AUTO"]
    for offer in ask("US", "AUTO", facts, [born]).evaluations:
        results = {}
        for step in offer.price.working:
            result = results[step.name] = getattr(step.result, "amount", step.result)
            if " × " in step.formula:
                assert result == prod(map(figure, step.formula.split(" × ")))
            elif " + " in step.formula:
                assert result == sum(map(figure, step.formula.split(" + ")))
        assert (
            results["incident_factor"]
            == 1 + sum(results["surcharges"]) + results["unlisted_surcharge"]
        )
        assert (
            offer.price.premium.amount
            == results["premium"]
            == int(results["loaded"] + Decimal("0.5"))
        )
        assert price(terms, offer.price.inputs) == offer.price
        replayed = Replayer(terms).replay(offer.price.inputs)
        assert (replayed.premium, replayed.referred) == (offer.price.premium, offer.referred)


@few
@given(st.integers(0, 10**7), st.integers(0, 400), st.booleans())
def test_a_refund_is_never_negative_or_more_than_was_paid_and_never_grows(cents, days, claimed):
    def refund(after: int) -> int:
        asked = WithdrawalRequest(
            price={"premium": Money(cents, "USD"), "inputs": car()},
            applied_date=TODAY,
            requested_date=TODAY + timedelta(after),
            claim_made=claimed,
        )
        return adjudicate(samples()["US-AUTO"], rulebook("US"), asked).refund.amount_minor

    assert 0 <= refund(days + 1) <= refund(days) <= cents
