"""How long the rules take over 10,000 generated cases of a product.

Rating is what a rehearsal does to a case: derived facts, every rule and the premium. A quote also
checks the facts, and builds each tier with its working, reasons and disclosures.

Run it: .venv/bin/python benchmarks/rating.py
"""

import random
import sys
import time
from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

from catalog_svc.migrate import read_samples
from catalog_svc.rules.definitions import Definition, content_of, restore, serialize
from catalog_svc.rules.evaluation import Enquiry, evaluate
from catalog_svc.rules.facts import checked_facts
from catalog_svc.rules.market import Rulebook
from catalog_svc.rules.rating import inputs_of
from catalog_svc.rules.rehearsal import Replayer
from catalog_svc.rules.terms import Terms
from servicekit.types.addresses import address_of, state_of_zip
from servicekit.types.facts import Fact, Facts
from servicekit.types.money import Money

CASES = 10_000
QUOTES = 200
RUNS = 3
TARGET_SECONDS = 2
TODAY = date(2027, 2, 1)
ZIP_CODES = [code for n in range(0, 100_000, 2) if state_of_zip(code := f"{n:05}")][:41_000]


def born(chance: random.Random) -> date:
    return TODAY - timedelta(chance.randint(19 * 365, 82 * 365))


def trip(chance: random.Random) -> Enquiry:
    leaving = TODAY + timedelta(chance.randint(0, 200))
    party = [born(chance) for _ in range(chance.randint(1, 4))]
    facts: dict[str, Fact] = {
        "destinations": ["JP"],
        "departure_date": leaving,
        "return_date": leaving + timedelta(chance.randint(0, 95)),
        "travellers": len(party),
        "trip_cost": Money(chance.randint(100_00, 20_000_00), "USD"),
    }
    return Enquiry(objective="TRAVEL", facts=facts, insured_birth_dates=party)


def car(chance: random.Random) -> Enquiry:
    pick, some = chance.choice, [0, 0, 1, 1, 2]
    kinds = ["AT_FAULT_ACCIDENT", "NOT_AT_FAULT_ACCIDENT", "SPEEDING", "DUI"]
    facts: dict[str, Fact] = {
        "years_licensed": chance.randint(0, 4),
        "other_drivers": [
            {"full_name": "Sam Lee", "date_of_birth": born(chance), "years_licensed": 3}
            for _ in range(pick(some))
        ],
        "vehicle_year": chance.randint(2005, 2027),
        "ownership": "OWNED",
        "annual_miles": chance.randint(0, 30_000),
        "incidents": [
            {"kind": pick(kinds), "date": TODAY - timedelta(chance.randint(0, 2000))}
            for _ in range(pick(some))
        ],
        "months_uninsured": pick([0, 0, 0, 2, 9]),
        "liability_limit": pick(["25_50", "50_100", "100_300", "250_500"]),
        "damage_cover": pick(["FULL", "LIABILITY_ONLY"]),
        "deductible": pick(["250", "500", "1000", "2000"]),
        "start_date": TODAY + timedelta(chance.randint(0, 60)),
        "vehicle_value": Money(chance.randint(2_000_00, 110_000_00), "USD"),
        "safety_rating": chance.randint(1, 5),
        "theft_risk": pick(["LOW", "MEDIUM", "HIGH"]),
        "salvage_title": chance.random() < 0.02,
        "record_accidents": 0,
        "record_violations": pick(some),
        "record_major_violations": 0,
        "license_status": "VALID",
    }
    return Enquiry(objective="AUTO", facts=facts, insured_birth_dates=[born(chance)])


def home(chance: random.Random) -> Enquiry:
    pick = chance.choice
    facts: dict[str, Fact] = {
        "rental_address": address_of(postal_code=pick(ZIP_CODES)),
        "belongings_limit": Money(chance.randint(10, 150) * 1000_00, "USD"),
        "start_date": TODAY + timedelta(chance.randint(0, 60)),
        "scheduled_valuables": [
            {
                "kind": pick(["JEWELRY", "ART"]),
                "value": Money(chance.randint(2, 11) * 1000_00, "USD"),
            }
            for _ in range(pick([0, 0, 1, 3]))
        ],
        "home_claims": pick([0, 0, 0, 1, 2]),
        "water_backup": pick([True, False]),
        "water_backup_limit": pick(["5000", "10000"]),
        "earthquake_cover": pick([True, False]),
    }
    return Enquiry(objective="RENTERS", facts=facts, insured_birth_dates=[born(chance)])


def sample(code: str) -> Definition:
    return read_samples().entries[code].definition


def renters_by_zip_code() -> Definition:
    """The sample, with a factor for each of 41,000 ZIP codes, opened as a stored version is."""
    content = content_of(read_samples().entries["US-RENTERS"].text)
    chance = random.Random(1)
    table = {code: f"{chance.uniform(0.7, 1.6):.3f}" for code in ZIP_CODES}
    content["rating"]["area_factor"] = {"lookup": "rental_address.postal_code", "table": table}
    stored, started = serialize(content), time.process_time()
    definition, opening = restore(stored), time.process_time() - started
    print(
        f"By ZIP code, renters is stored in {len(stored) // 1000} kB and opens in {opening:.2f} s."
    )
    return definition


def rated_on(terms: Terms, enquiry: Enquiry) -> Facts:
    """What a quote would have stored, without the cost of making one."""
    facts = checked_facts(terms, enquiry.facts, enquiry.insured_birth_dates, TODAY)
    return inputs_of(terms, facts, terms.figures_for(facts))


def measure(name: str, terms: Definition, generate: Callable[[random.Random], Enquiry]) -> float:
    """Prints a row, and gives the median time to rate. CPU time, so that a busy machine will do."""
    rulebook = sample("US")
    assert isinstance(terms, Terms)
    assert isinstance(rulebook, Rulebook)
    chance = random.Random(1)
    enquiries = [generate(chance) for _ in range(CASES)]
    quote = partial(evaluate, [terms], today=TODAY, rulebook=rulebook)

    started = time.process_time()
    prices = [quote(enquiry).evaluations[0].price for enquiry in enquiries[:QUOTES]]
    quoting = time.process_time() - started

    cases = [rated_on(terms, enquiry) for enquiry in enquiries]
    replayer, runs = Replayer(terms), []
    for _ in range(RUNS):
        started = time.process_time()
        premiums = [replayer.replay(inputs).premium for inputs in cases]
        runs.append(time.process_time() - started)
        assert premiums[:QUOTES] == [price and price.premium for price in prices]
    rating = sorted(runs)[RUNS // 2]
    priced = sum(premium is not None for premium in premiums)
    print(f"{name:<12} {priced:>7,} {rating:>9.2f} s {quoting / QUOTES * 1000:>9.2f} ms")
    return rating


if __name__ == "__main__":
    by_zip_code = renters_by_zip_code()
    print(f"{'Product':<12} {'Priced':>7} {f'Rate {CASES:,}':>11} {'One quote':>12}")
    slowest = max(
        measure("US-TRAVEL", sample("US-TRAVEL"), trip),
        measure("US-AUTO", sample("US-AUTO"), car),
        measure("US-RENTERS", sample("US-RENTERS"), home),
        measure("By ZIP code", by_zip_code, home),
    )
    sys.exit(f"That is over the target of {TARGET_SECONDS} s." if slowest > TARGET_SECONDS else 0)
