"""The engine against the terms worked out separately, in whole numbers, on generated cases."""

from datetime import date, timedelta

from hypothesis import given, settings
from hypothesis import strategies as st

from catalog_svc.rules.rating import price
from servicekit.facts import VagueDate
from servicekit.money import Money
from tests.catalog.enquiries import TODAY, ask, krw, phone, samples, trip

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
