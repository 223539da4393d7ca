"""An offer is worked out again from a stored definition and the customer's facts."""

from datetime import date

import pytest

from catalog_svc.migrate import read_samples
from catalog_svc.rules.evaluation import CustomerFacts
from catalog_svc.rules.recompute import recompute
from servicekit.types.facts import VagueDate
from tests.catalog.enquiries import BORN, ask, car, trip


def again(code, facts, born, inputs):
    given = CustomerFacts(facts=facts, insured_birth_dates=born)
    return recompute(read_samples().entries[code].text, given, {}, inputs)


def test_each_tier_has_its_price_again_even_with_a_vague_date():
    spring = VagueDate(date(2026, 3, 1), date(2026, 5, 31))
    facts = car(incidents=[{"kind": "SPEEDING", "date": spring}])
    offers = ask("US", "AUTO", facts).evaluations
    assert len(offers) == 3
    for offer in offers:
        found = again("US-AUTO", facts | offer.changed_facts, [BORN], offer.price.inputs)
        assert (found.price, found.referred_by) == (offer.price, [])
    with pytest.raises(ValueError, match="do not give its"):
        again("US-AUTO", facts, [BORN], offers[1].price.inputs)


def test_the_same_people_in_another_order_have_the_same_price():
    facts, born = trip(travellers=2), [BORN, date(1950, 1, 1)]
    [offer] = ask("US", "TRAVEL", facts, born).evaluations
    assert again("US-TRAVEL", facts, born[::-1], offer.price.inputs).price == offer.price
    with pytest.raises(ValueError, match="do not give its ages"):
        again("US-TRAVEL", facts, [BORN, BORN], offer.price.inputs)
