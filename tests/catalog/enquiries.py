"""The sample products, and short ways to ask them something."""

from collections.abc import Sequence
from datetime import date
from decimal import Decimal
from functools import cache
from pathlib import Path

from catalog_svc.files.loader import load
from catalog_svc.migrate import read_samples
from catalog_svc.rules.evaluation import Enquiry, Verdict, evaluate
from catalog_svc.rules.market import Rulebook
from catalog_svc.rules.terms import Terms
from servicekit.types.facts import Fact
from servicekit.types.money import Money

BICYCLE = Path(__file__).parent / "products" / "US-BICYCLE.yaml"
TODAY = date(2027, 2, 1)
BORN = date(1992, 6, 15)  # 34, and of insurance age 35.


@cache
def samples() -> dict[str, Terms]:
    entries = read_samples().entries.items()
    return {code: each.definition for code, each in entries if isinstance(each.definition, Terms)}


def on_disk(path):
    return (path, Path(path).read_bytes()) if Path(path).is_file() else None


def rulebook(market: str) -> Rulebook:
    return read_samples().entries[market].definition


def terms_in(path: Path) -> Terms:
    return load(path.as_posix(), on_disk).definition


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


def car(**changes: "Fact | None") -> dict[str, Fact]:
    """With what the look-ups gave. As it stands, it costs $1,200."""
    usual = {
        "years_licensed": 12,
        "other_drivers": [],
        "vehicle_year": 2022,
        "vehicle_make": "Toyota",
        "vehicle_model": "Camry",
        "ownership": "OWNED",
        "annual_miles": 12_000,
        "incidents": [],
        "months_uninsured": 0,
        "liability_limit": "100_300",
        "damage_cover": "FULL",
        "deductible": "500",
        "start_date": date(2027, 2, 15),
        "vehicle_value": usd(24_000),
        "safety_rating": 4,
        "theft_risk": "MEDIUM",
        "salvage_title": False,
        "record_accidents": 0,
        "record_violations": 0,
        "record_major_violations": 0,
        "license_status": "VALID",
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
    return evaluate(on_sale, enquiry, today, rulebook(market))
