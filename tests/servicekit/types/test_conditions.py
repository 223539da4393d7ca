from datetime import date
from decimal import Decimal
from typing import NamedTuple

import pytest

from servicekit.types.addresses import Address
from servicekit.types.conditions import Condition, statuses
from servicekit.types.facts import VagueDate
from servicekit.types.money import Money

MARCH = VagueDate(date(2027, 3, 1), date(2027, 3, 31))


def condition(fact, comparison, *limits):
    return Condition(fact=fact, comparison=comparison, limits=limits)


class Asked(NamedTuple):
    name: str
    when: tuple = ()


@pytest.mark.parametrize(
    ("when", "value", "holds"),
    [
        (condition("it", "one_of", True), False, False),
        (condition("it", "none_of", "CAT"), "DOG", True),
        (condition("it", "over", 7), Decimal("7.1"), True),
        (condition("it", "over", 7), "seven", None),
        (condition("it", "at_most", Money(100, "USD")), Money(101, "USD"), False),
        (condition("it", "under", date(2027, 4, 1)), MARCH, True),
        (condition("it", "under", date(2027, 3, 9)), MARCH, None),
        (condition("it.state", "one_of", "NY"), Address(state="NY"), True),
        (condition("it.state", "none_of", "NY"), Address(street="1 Main St"), None),
        (condition("it.kind", "one_of", "DOG"), [{"kind": "DOG"}, {"kind": "CAT"}], False),
        (condition("it.kind", "any_of", "DOG"), [{"kind": "DOG"}, {"kind": "CAT"}], True),
        (condition("it.kind", "any_of", "DOG"), [{}, {"kind": "CAT"}], None),
        (condition("other", "none_of", 1), 1, None),
    ],
)
def test_a_condition_holds_fails_or_waits_for_its_fact(when, value, holds):
    assert when.holds({"it": value}) is holds


@pytest.mark.parametrize(
    ("facts", "insulin", "dose"),
    [
        ({"insulin": True}, None, None),
        ({"diabetes": True}, True, None),
        ({"diabetes": True, "insulin": True}, True, True),
        ({"diabetes": False, "insulin": True}, False, False),
    ],
)
def test_a_follow_up_of_a_follow_up_goes_with_it(facts, insulin, dose):
    fields = [
        Asked("diabetes"),
        Asked("insulin", (condition("diabetes", "one_of", True),)),
        Asked("dose", (condition("insulin", "one_of", True),)),
    ]
    assert statuses(fields, facts) == {"diabetes": True, "insulin": insulin, "dose": dose}
