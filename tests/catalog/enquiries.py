"""The sample products, and short ways to ask them something."""

from collections.abc import Sequence
from datetime import date
from decimal import Decimal
from functools import cache
from pathlib import Path

from catalog_svc.product_files import SAMPLES, load_folder
from catalog_svc.rules.evaluation import Enquiry, Verdict, evaluate
from catalog_svc.rules.terms import Terms
from servicekit.facts import Fact
from servicekit.money import Money

BICYCLE = Path(__file__).parent / "products" / "US-BICYCLE.yaml"
TODAY = date(2027, 2, 1)
BORN = date(1992, 6, 15)  # 34, and of insurance age 35.


@cache
def samples() -> dict[str, Terms]:
    return {file.terms.product.code: file.terms for file in load_folder(SAMPLES)}


def usd(amount: str | int) -> Money:
    return Money.of(Decimal(amount), "USD")


def krw(amount: int) -> Money:
    return Money(amount, "KRW")


def trip(**changes: "Fact | None") -> dict[str, Fact]:
    """None leaves a fact out."""
    usual = {
        "destinations": ["JP"],
        "departure_date": date(2027, 3, 3),
        "return_date": date(2027, 3, 7),
        "trip_cost": usd(2400),
    }
    return {name: fact for name, fact in (usual | changes).items() if fact is not None}


def phone(**changes: "Fact | None") -> dict[str, Fact]:
    usual = {
        "device_category": "PHONE",
        "device_model": "iPhone 15 Pro",
        "purchase_date": date(2027, 1, 31),
        "purchase_price": usd(999),
    }
    return {name: fact for name, fact in (usual | changes).items() if fact is not None}


def ask(
    market: str,
    objective: str,
    facts: dict[str, Fact],
    born: Sequence[date] = (BORN,),
    today: date = TODAY,
) -> Verdict:
    on_sale = [terms for terms in samples().values() if terms.product.market == market]
    enquiry = Enquiry(objective=objective, facts=facts, insured_birth_dates=list(born))
    return evaluate(on_sale, enquiry, today)
