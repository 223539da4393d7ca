"""Ages, counted in whole months.

A month that is too short to have the day of birth is complete on the first of the next. So
someone born on 29 February is a year older on 1 March, unless it is a leap year.
"""

from datetime import date


def age(born: date, on: date) -> int:
    return _whole_months(born, on) // 12


def insurance_age(born: date, on: date) -> int:
    """Korea's 보험나이: the age, plus one from six whole months after a birthday."""
    return (_whole_months(born, on) + 6) // 12


def _whole_months(born: date, on: date) -> int:
    return (on.year - born.year) * 12 + on.month - born.month - (on.day < born.day)
