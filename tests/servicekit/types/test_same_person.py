"""One person under two spellings is one, and twins are two."""

from datetime import date
from types import SimpleNamespace

import pytest

from servicekit.types.same_person import is_same_person

BORN = date(1990, 4, 2)


def named(name, born=BORN):
    return SimpleNamespace(full_name=name, date_of_birth=born)


# fmt: off
@pytest.mark.parametrize(("one", "other"), [
    *(("Dana Reyes", each) for each in (
        "Dana M. Reyes", "Reyes, Dana", "REYES,DANA M", "Reyes Dana", "Dana Maria Reyes", "Dana",
        "Ms. Dana Reyes", "Dana Reyes, Jr.", "D. Reyes", "Dana R.", "Dána Reyes García",
    )),
    ("Dana M. Reyes", "Reyes, Dana Maria"), ("Kim Min Jun", "Min-jun Kim"),
    *(("김민준", each) for each in ("김 민준", "민준 김", "민준", "김민준님")),
])
def test_one_person(one, other):
    assert is_same_person(named(one), named(other))
    assert is_same_person(named(other), named(one))
    assert not is_same_person(named(one), named(other, date(1962, 4, 2)))
    assert not is_same_person(named(one, None), named(other, None))


@pytest.mark.parametrize(("one", "other"), [
    *(("Dana Reyes", each) for each in ("Dan Reyes", "Reyes, Mia", "M. Reyes", "Ana Dana Reyes")),
    ("Maria Elena Reyes", "Maria Sofia Reyes"), ("Dana M. Reyes", "Dana K. Reyes"),
    ("Kim Min Jun", "Kim Jun Min"), ("Kim Min Jun", "Kim Min Seo"), ("Min Kim", "Min-jun Kim"),
    *(("김민준", each) for each in ("김민서", "김준민", "김민", "김준", "김 준")),
])
def test_twins(one, other):
    assert not is_same_person(named(one), named(other))
    assert not is_same_person(named(other), named(one))
# fmt: on
