"""The sample products hold what a conversation needs of them, at the published prices."""

from collections.abc import Iterator
from datetime import date

import pytest

from catalog_svc.rules.ages import age, insurance_age
from catalog_svc.rules.examples import wrong_examples
from catalog_svc.rules.fields import SENSES
from orchestrator.nlu.model import SlotType
from servicekit.i18n.translator import LOCALES
from servicekit.types.money import Money
from tests.catalog.enquiries import BORN, TODAY, ask, krw, phone, rulebook, samples, trip, usd

CODES = [f"{m}-{kind}" for m in ("KR", "US") for kind in ("LAPTOP", "PHONE", "TRAVEL", "WARRANTY")]
CODES = sorted([*CODES, "US-AUTO", "US-RENTERS"])


def test_there_are_four_products_in_each_market_and_car_and_renters_insurance() -> None:
    assert list(samples()) == CODES


@pytest.mark.parametrize("code", CODES)
def test_examples_hold_and_show_every_rule_refusing(code: str) -> None:
    terms = samples()[code]
    assert list(wrong_examples(terms)) == []
    cases = terms.product.examples.cases.values()
    refusing = {rule for case in cases for rule in (*case.fails, *case.refers)}
    assert refusing == set(terms.eligibility)


def texts(node: object) -> Iterator[dict[str, str]]:
    if isinstance(node, dict) and "en" in node:
        yield node
    elif isinstance(node, dict | list | tuple):
        for child in node.values() if isinstance(node, dict) else node:
            yield from texts(child)


@pytest.mark.parametrize("code", CODES)
def test_all_wording_and_cues_are_in_every_language(code: str) -> None:
    product = samples()[code].product
    assert {tuple(sorted(text)) for text in texts(product.model_dump())} == {LOCALES}
    for each in [product.objective, *product.needs.values(), *product.questions.values()]:
        assert {cue.isascii() for cue in each.cues} == {True, False}
    assert all(each.covers or each.excludes or each.about for each in product.clauses.values())


@pytest.mark.parametrize("code", CODES)
def test_each_says_what_its_market_requires(code: str) -> None:
    product = samples()[code].product
    required = {"explanation", "withdrawal", "intermediary"}
    if code == "US-AUTO":
        required = {"e_sign", "cancellation"}
    elif code == "US-RENTERS":
        required = {"e_sign", "cancellation", "flood"}
    elif code == "US-TRAVEL":
        required = {"pre_existing_conditions", "free_look"}
    elif product.market == "US":
        required = {"optional", "other_insurance", "deductible", "refurbished", "cancellation"}
    assert required <= {each.id for each in rulebook(product.market).disclosures(product, TODAY)}
    assert "fictional" in product.wordings["insurer"]["en"]


def test_products_can_use_exactly_the_senses_that_the_reader_has() -> None:
    by_type_alone = {SlotType.ADDRESS, SlotType.RECORDS}
    assert {sense for each in SENSES.values() for sense in each} == set(SlotType) - by_type_alone


def premium(market: str, objective: str, facts: dict, born: list[date]) -> Money | None:
    best = ask(market, objective, facts, born).evaluations[0]
    return best.price and best.price.premium


def test_the_published_prices() -> None:
    korean_trip = trip(trip_cost=None)
    assert premium("US", "TRAVEL", trip(), [BORN]) == Money(14400, "USD")
    assert premium("US", "TRAVEL", trip(trip_cost=usd(600)), [BORN]) == Money(5000, "USD")
    assert premium("KR", "TRAVEL", korean_trip | {"travellers": 2}, [BORN, BORN]) == krw(13_500)
    assert premium("KR", "TRAVEL", korean_trip, [date(1962, 1, 15)]) == krw(10_120)
    assert premium("KR", "DEVICE", phone(purchase_price=krw(1_550_000)), []) == krw(15_990)


@pytest.mark.parametrize(
    ("born", "on", "expected"),
    [
        ("1988-10-02", "2014-04-13", 26),
        ("1988-10-20", "2014-04-13", 25),
        ("1988-10-13", "2014-04-13", 26),
        ("1990-08-31", "2027-02-28", 36),
        ("1990-08-31", "2027-03-01", 37),
        ("1992-02-29", "2027-08-28", 35),
        ("1992-02-29", "2027-08-29", 36),
        ("2027-01-01", "2027-01-01", 0),
    ],
)
def test_insurance_age(born: str, on: str, expected: int) -> None:
    assert insurance_age(date.fromisoformat(born), date.fromisoformat(on)) == expected


@pytest.mark.parametrize(
    ("on", "expected"),
    [("2027-02-28", 34), ("2027-03-01", 35), ("2028-02-28", 35), ("2028-02-29", 36)],
)
def test_the_age_of_someone_born_on_a_leap_day(on: str, expected: int) -> None:
    assert age(date(1992, 2, 29), date.fromisoformat(on)) == expected
